"""A quick judgement of every sensible action. It plays the rollouts and guides the search."""

import math
from typing import Final

from mypy_extensions import i64

from wayfare.core.rng import Rng
from wayfare.core.state import CHANCE
from wayfare.games.toko_island import chance, legality, missions, turn
from wayfare.games.toko_island.actions import FIRST_TOOL, MOVE_ON, SERVE_CARD, STOP
from wayfare.games.toko_island.state import TokoState
from wayfare.games.toko_island.teammate.outlook import Outlook
from wayfare.games.toko_island.teammate.survey import DEEPEST, HOPELESS, Survey, Zone, deck_share
from wayfare.games.toko_island.teammate.weights import Weights
from wayfare.games.toko_island.terms import (
    AS_RAKE,
    DIG,
    EXTRA,
    EXTRA_CARD,
    OVER,
    PILE,
    PLACE,
    TOOL,
    ZONE_COUNT,
)
from wayfare.kit import sets
from wayfare.kit.types import NONE

# A margin that no other consideration outweighs.
CERTAIN: Final = 5.0
# Stopping gains nothing, but beats turning a token for nothing.
STOPPING: Final = 0.001


class Policy:
    """Unless it plays `for_points`, it wants only to collect every card."""

    def __init__(self, weights: Weights, outlook: Outlook, for_points: bool = True) -> None:
        self.weights = weights
        self.outlook = outlook
        self.for_points = for_points
        self.survey = Survey(weights, outlook, for_points)
        self._best: i64 = NONE
        self._best_score = 0.0
        self._rated: list[tuple[float, int]] | None = None

    def best_action(self, state: TokoState) -> i64:
        self._best = NONE
        if state.phase == DIG:
            self._weigh_digging(state)
        elif state.phase == TOOL:
            self._weigh_tools(state)
        elif state.phase == PLACE:
            self._weigh_spaces(state)
        else:
            self._weigh_cards(state)
        return self._best

    def rate(self, state: TokoState) -> list[tuple[float, int]]:
        """Every sensible action with its score, in no order."""
        rated: list[tuple[float, int]] = []
        self._rated = rated
        self.best_action(state)
        self._rated = None
        return rated

    def play_out(self, state: TokoState, rng: Rng) -> None:
        while state.phase != OVER:
            if state.to_move() == CHANCE:
                turn.step(state, chance.random_outcome(state, rng))
            else:
                turn.step(state, self.best_action(state))

    def _offer(self, action: i64, score: float) -> None:
        if self._best == NONE or score > self._best_score:
            self._best = action
            self._best_score = score
        if self._rated is not None:
            self._rated.append((score, action))

    def _weigh_digging(self, state: TokoState) -> None:
        if legality.may_stop(state):
            self._offer(STOP, STOPPING)
        if state.actions_left == 0:
            # Moving on can wait until the next player has seen the tokens.
            return
        survey = self.survey
        survey.begin(state)
        zone = survey.zones[state.zone]
        for recess in state.parts.zone_recesses[state.zone]:
            if legality.has_face_down(state, recess):
                gain = survey.look_into(state, recess, state.actions_left, zone)
                self._offer(state.actions.turn + recess, gain)
        for cell in state.up:
            if legality.matches(state, cell):
                gain = survey.match_gain(state, cell) * self.weights.fetch_first
                self._offer(state.actions.count + cell, gain * survey.fetch_factor(1))
        self._weigh_moving_on(state, self._best_score)

    def _weigh_tools(self, state: TokoState) -> None:
        parts, survey = state.parts, self.survey
        survey.begin(state)
        special = legality.special_is_usable(state)
        for number in range(i64(ZONE_COUNT)):
            if special or survey.zones[number].tools:
                survey.look_over(state, number)
        for stack in range(i64(len(state.stock))):
            if state.stock[stack] == 0:
                continue
            number = parts.stack_tool[stack]
            actions: i64 = parts.stack_actions[stack]
            zone = survey.zones[number]
            price = self._price(state, number, actions)
            gain = survey.turn_gain(state, zone, actions)
            self._offer(FIRST_TOOL + stack, gain - price)
            if special and parts.special != AS_RAKE + number:
                score = self._gain_with_special(state, stack, gain) - price
                self._offer(state.actions.special_tool + stack, score)
        self._weigh_moving_on(state, 0.0)

    def _price(self, state: TokoState, number: i64, actions: i64) -> float:
        """What the crew gives up by not keeping this tool for a later card."""
        weights, horizon = self.weights, self.survey.horizon
        zone = self.survey.zones[number]
        price = 0.0
        if actions > 1:
            price = weights.price_three * float(actions - 1) / 2.0
            price = weights.price_two if actions == 2 else price
            price *= 1.0 - weights.price_late * (1.0 - horizon)
            price += weights.price_deep * float(number * (actions - 1)) * horizon
            price += weights.price_last_deep * horizon / float(zone.deep_tools)
        if number:
            price += horizon * (weights.price_jungle if number == 1 else weights.price_mountains)
        stored = weights.price_stored * deck_share(state, zone.stored)
        return price + horizon * (weights.price_scarce + stored) / float(zone.tools)

    def _gain_with_special(self, state: TokoState, stack: i64, plain_gain: float) -> float:
        """Less the token's own price, which falls as the chances to use it run out."""
        parts, survey = state.parts, self.survey
        patience = survey.horizon * (1.0 - 1.0 / float(state.tools_left))
        if parts.special == EXTRA_CARD:
            # A second card helps most when the first has no remembered match.
            return plain_gain + 0.3 - patience * self.best_fetch()
        actions = turn.actions_of(parts, stack, True)
        gain = survey.turn_gain(state, survey.zones[turn.zone_of(parts, stack, True)], actions)
        added = max(1, actions - parts.stack_actions[stack])
        return gain + STOPPING - self.weights.price_special * patience * math.sqrt(float(added))

    def best_fetch(self) -> float:
        """The best gain an action from a remembered match that a tool in hand can reach."""
        best = 0.0
        for number in range(i64(ZONE_COUNT)):
            zone: Zone = self.survey.zones[number]
            if zone.tools:
                for depth in range(i64(1), DEEPEST + 1 if zone.deep_tools else 2):
                    if zone.fetch.at(depth) > HOPELESS:
                        best = max(best, zone.fetch.at(depth) / float(depth))
        return best

    def _weigh_moving_on(self, state: TokoState, gain_here: float) -> None:
        best_staying = self._best_score
        for slot in range(i64(PILE), EXTRA + 1):
            if legality.may_move_on(state, slot):
                self._offer(
                    MOVE_ON + slot, best_staying - self._urge_to_stay(state, slot, gain_here)
                )

    def _urge_to_stay(self, state: TokoState, slot: i64, gain_here: float) -> float:
        """Positive if the rest of this Darwin card is worth hunting."""
        if not self.for_points:
            return -CERTAIN
        parts, weights, survey = state.parts, self.weights, self.survey
        # The points from one find on each other card, and what those cards offer beyond that.
        sure = missions.points(state) + len(state.deck)
        beyond: i64 = 0
        for card in state.deck:
            beyond += sets.size(parts.card_treasures[card]) - 1
        other: i64 = EXTRA if slot == PILE else PILE
        if state.live[other] != NONE:
            unstarted: i64 = 0 if legality.may_move_on(state, other) else 1
            sure += unstarted
            beyond += sets.size(state.wanted[other]) - unstarted
        here = sets.size(state.wanted[slot])
        needed = parts.trophy - sure
        if sure >= parts.legendary or needed > beyond + here:
            return -CERTAIN
        if needed > beyond or parts.card_count == len(state.collected) + 1:
            return CERTAIN

        if state.phase == DIG:
            for number in range(i64(ZONE_COUNT)):
                survey.look_over(state, number)
        urge = weights.stay_here * gain_here + weights.stay_elsewhere * self.best_fetch()
        urge += weights.stay_two_wanted if here > 1 else 0.0
        if needed > 0:
            urge += weights.stay + weights.stay_need * float(needed) / float(beyond + 1)
            return urge + weights.stay_ahead * survey.lead
        if parts.legendary - sure > beyond + here:
            return -CERTAIN
        return urge + weights.stay_for_legendary + weights.stay_for_legendary_ahead * survey.lead

    def _weigh_spaces(self, state: TokoState) -> None:
        parts = state.parts
        size: i64 = parts.cell_size[state.held]
        free = missions.free_spaces(state, size)
        finds = parts.card_count - len(state.collected)
        for space in range(i64(len(parts.space_size))):
            if sets.has(free, space):
                odds = self.outlook.odds(state.filled | sets.only(space), finds)
                if odds > 0.0:
                    self._offer(state.actions.place + space, math.log(odds))
                else:
                    # With the trophy gone, points are still nice to have.
                    points = float(missions.points_for(state, size, space))
                    self._offer(state.actions.place + space, points / 1000.0 - 1000.0)

    def _weigh_cards(self, state: TokoState) -> None:
        """Serving the pile keeps two cards live; with no pile left, the harder card goes first."""
        self._offer(SERVE_CARD + PILE, 0.2 if state.deck else 0.0)
        easier_by = sets.size(state.wanted[PILE]) - sets.size(state.wanted[EXTRA])
        self._offer(SERVE_CARD + EXTRA, 0.1 * float(easier_by) - STOPPING)
