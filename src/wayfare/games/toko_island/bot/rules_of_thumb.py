"""The written policy: a quick judgement of every sensible action, for rollouts and priors."""

import math
from typing import Final

from mypy_extensions import i64

from wayfare.core.rng import Rng
from wayfare.games.toko_island.bot import queries, trophy_odds
from wayfare.games.toko_island.bot.gains import HOPELESS, Gains, deck_share
from wayfare.games.toko_island.bot.queries import DEEPEST
from wayfare.games.toko_island.bot.weights import Values, Weights
from wayfare.games.toko_island.components import terms
from wayfare.games.toko_island.components.loaded import Components
from wayfare.games.toko_island.components.printed import Tool
from wayfare.games.toko_island.components.terms import EXTRA, PILE, SLOT_COUNT, ZONE_COUNT, Slot
from wayfare.games.toko_island.rules import actions as verbs
from wayfare.games.toko_island.rules import (
    collection,
    digging,
    flow,
    legality,
    missions,
    special_tokens,
    treasure_cards,
)
from wayfare.games.toko_island.rules.position import DIG, OVER, PLACE, TOOL, Position
from wayfare.kit import sets
from wayfare.kit.types import NONE, Action

# A margin that no other consideration outweighs.
CERTAIN: Final = 5.0
# Stopping gains nothing, but beats turning a token for nothing.
STOPPING: Final = 0.001


class Policy:
    """Unless it plays `for_points`, it wants only to collect every card."""

    def __init__(self, components: Components, weights: Values, for_points: bool = True) -> None:
        self.weights = Weights(weights)
        self.trophy_odds = trophy_odds.shared(components)
        self.for_points = for_points
        self.gains = Gains(self.weights, self.trophy_odds, for_points)
        self._best: Action = NONE
        self._best_score = 0.0
        self._rated: list[tuple[float, int]] | None = None

    def best_action(self, position: Position) -> Action:
        self._best = NONE
        if position.phase == DIG:
            self._weigh_digging(position)
        elif position.phase == TOOL:
            self._weigh_tools(position)
        elif position.phase == PLACE:
            self._weigh_spaces(position)
        else:
            self._weigh_cards(position)
        return self._best

    def rate(self, position: Position) -> list[tuple[float, int]]:
        """Every sensible action with its score, in no order."""
        rated: list[tuple[float, int]] = []
        self._rated = rated
        self.best_action(position)
        self._rated = None
        return rated

    def next_step(self, position: Position, rng: Rng) -> Action:
        is_draw = flow.is_draw(position)
        return legality.random_outcome(position, rng) if is_draw else self.best_action(position)

    def play_out(self, position: Position, rng: Rng) -> None:
        while position.phase != OVER:
            flow.step(position, self.next_step(position, rng))

    def _offer(self, action: Action, score: float) -> None:
        if self._best == NONE or score > self._best_score:
            self._best = action
            self._best_score = score
        if self._rated is not None:
            self._rated.append((score, action))

    def _weigh_digging(self, position: Position) -> None:
        if digging.may_stop(position):
            self._offer(position.action(verbs.STOP), STOPPING)
        if position.actions_left == 0:
            # Moving on can wait until the next player has seen the tokens.
            return
        gains = self.gains
        gains.begin(position)
        zone = gains.zones[position.zone]
        for recess in position.components.zone_recesses[position.zone]:
            if digging.has_face_down(position, recess):
                gain = gains.rate_recess(position, recess, position.actions_left, zone)
                self._offer(position.action(verbs.TURN_TOKEN, recess.number), gain)
        for token in position.face_up:
            if treasure_cards.matches(position, token):
                gain = gains.match_gain(position, token) * self.weights.fetch_first
                count = position.action(verbs.COUNT_TOKEN, token.place)
                self._offer(count, gain * gains.fetch_factor(1))
        self._weigh_moving_on(position, self._best_score)

    def _weigh_tools(self, position: Position) -> None:
        gains = self.gains
        gains.begin(position)
        special = special_tokens.is_usable(position)
        for number in range(ZONE_COUNT):
            if special or gains.zones[number].tools:
                gains.rate_zone(position, number)
        for tool in position.components.tools:
            if position.stock[tool.number] == 0:
                continue
            price = self._price(position, tool)
            gain = gains.turn_gain(position, gains.zones[tool.zone], tool.actions)
            self._offer(position.action(verbs.CHOOSE_TOOL, tool.number), gain - price)
            if queries.special_helps(position, tool):
                score = self._gain_with_special(position, tool, gain) - price
                self._offer(position.action(verbs.CHOOSE_WITH_SPECIAL, tool.number), score)
        self._weigh_moving_on(position, 0.0)

    def _price(self, position: Position, tool: Tool) -> float:
        """What the crew gives up by not keeping this tool for a later card."""
        weights, horizon = self.weights, self.gains.horizon
        zone = self.gains.zones[tool.zone]
        price = 0.0
        if tool.actions > 1:
            price = weights.price_three * float(tool.actions - 1) / 2.0
            price = weights.price_two if tool.actions == 2 else price
            price *= 1.0 - weights.price_late * (1.0 - horizon)
            price += weights.price_deep * float(tool.zone * (tool.actions - 1)) * horizon
            price += weights.price_last_deep * horizon / float(zone.deep_tools)
        if tool.zone == terms.JUNGLE:
            price += horizon * weights.price_jungle
        elif tool.zone == terms.MOUNTAINS:
            price += horizon * weights.price_mountains
        stored = weights.price_stored * deck_share(position, zone.stored)
        return price + horizon * (weights.price_scarce + stored) / float(zone.tools)

    def _gain_with_special(self, position: Position, tool: Tool, plain_gain: float) -> float:
        """Less the token's own price, which falls as the chances to use it run out."""
        gains, special = self.gains, position.components.special
        patience = gains.horizon * (1.0 - 1.0 / float(position.tools_left))
        if special == terms.EXTRA_CARD:
            # A second card helps most when the first has no remembered match.
            return plain_gain + 0.3 - patience * self.best_fetch()
        zone = gains.zones[special_tokens.zone_of(tool, special)]
        given = special_tokens.actions_of(tool, special)
        gain, added = gains.turn_gain(position, zone, given), max(1, given - tool.actions)
        return gain + STOPPING - self.weights.price_special * patience * math.sqrt(float(added))

    def best_fetch(self) -> float:
        """The best gain an action from a remembered match that a tool in hand can reach."""
        best = 0.0
        for zone in self.gains.zones:
            if zone.tools:
                for depth in range(i64(1), DEEPEST + 1 if zone.deep_tools else 2):
                    if zone.fetch.at(depth) > HOPELESS:
                        best = max(best, zone.fetch.at(depth) / float(depth))
        return best

    def _weigh_moving_on(self, position: Position, gain_here: float) -> None:
        best_staying = self._best_score
        for slot in range(SLOT_COUNT):
            if treasure_cards.has_find(position, slot):
                score = best_staying - self._value_of_staying(position, slot, gain_here)
                self._offer(position.action(verbs.MOVE_ON, slot), score)

    def _value_of_staying(self, position: Position, slot: Slot, gain_here: float) -> float:
        """Positive if the rest of this Darwin card is worth hunting."""
        if not self.for_points:
            return -CERTAIN
        components, weights, gains = position.components, self.weights, self.gains
        # The points from one find on each other card, and what those cards offer beyond that.
        unbegun = queries.cards_unbegun(position)
        sure = missions.points(position) + unbegun
        here = sets.size(treasure_cards.wanted(position, slot))
        beyond = queries.finds_on_offer(position) - here - unbegun
        needed = components.trophy - sure
        if sure >= components.legendary or needed > beyond + here:
            return -CERTAIN
        if needed > beyond or treasure_cards.to_collect(position) == 1:
            return CERTAIN

        if position.phase == DIG:
            for number in range(ZONE_COUNT):
                gains.rate_zone(position, number)
        value = weights.stay_here * gain_here + weights.stay_elsewhere * self.best_fetch()
        value += weights.stay_two_wanted if here > 1 else 0.0
        if needed > 0:
            value += weights.stay + weights.stay_need * float(needed) / float(beyond + 1)
            return value + weights.stay_ahead * gains.lead
        if components.legendary - sure > beyond + here:
            return -CERTAIN
        return value + weights.stay_for_legendary + weights.stay_for_legendary_ahead * gains.lead

    def _weigh_spaces(self, position: Position) -> None:
        finds = treasure_cards.to_collect(position)
        for space in sets.listed(collection.free_spaces(position)):
            odds = self.trophy_odds.odds(sets.including(position.filled, space), finds)
            if odds > 0.0:
                score = math.log(odds)
            else:
                # With the trophy gone, points are still nice to have.
                score = float(missions.points_for(position, space)) / 1000.0 - 1000.0
            self._offer(position.action(verbs.PLACE_TOKEN, space), score)

    def _weigh_cards(self, position: Position) -> None:
        """Serving the pile keeps two cards live; with no pile left, the harder card goes first."""
        pile, extra = position.live_card(PILE), position.live_card(EXTRA)
        easier_by = sets.size(pile.wanted) - sets.size(extra.wanted)
        self._offer(position.action(verbs.SERVE_CARD, PILE), 0.2 if position.deck else 0.0)
        self._offer(position.action(verbs.SERVE_CARD, EXTRA), 0.1 * float(easier_by) - STOPPING)
