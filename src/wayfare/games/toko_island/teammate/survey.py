"""What digging would gain in each recess and zone, judged from the faces that have been seen."""

from typing import Final

from mypy_extensions import i64

from wayfare.games.toko_island import turn
from wayfare.games.toko_island.state import TokoState
from wayfare.games.toko_island.teammate.outlook import RUIN, Outlook
from wayfare.games.toko_island.teammate.weights import Weights
from wayfare.games.toko_island.terms import HERSCHEL, KABLIK, SIZE_COUNT, TREASURE_COUNT, ZONE_COUNT
from wayfare.kit import sets
from wayfare.kit.types import NONE

HOPELESS: Final = -9.0
DEEPEST: Final = 3


class SizeOdds:
    """For one size of token: what a find is worth, and what an unseen one promises."""

    def __init__(self) -> None:
        self.worth = 1.0
        self.hit = 0.0
        self.learning = 1.0


class ByDepth:
    """A gain for one, two and three actions. Unlike a list, it holds its floats unboxed."""

    def __init__(self) -> None:
        self.one = HOPELESS
        self.two = HOPELESS
        self.three = HOPELESS

    def reset(self, gain: float) -> None:
        self.one = self.two = self.three = gain

    def at(self, actions: i64) -> float:
        return self.one if actions == 1 else self.two if actions == 2 else self.three

    def raise_to(self, actions: i64, gain: float) -> None:
        if actions == 1:
            self.one = max(self.one, gain)
        elif actions == 2:
            self.two = max(self.two, gain)
        else:
            self.three = max(self.three, gain)

    def keep_if_among_best(self, gain: float) -> None:
        if gain > self.one:
            self.one, self.two, self.three = gain, self.one, self.two
        elif gain > self.two:
            self.two, self.three = gain, self.two
        elif gain > self.three:
            self.three = gain


class Zone:
    def __init__(self) -> None:
        # The best remembered match, the best dig into the unseen, and the three best unseen tops.
        self.fetch = ByDepth()
        self.explore = ByDepth()
        self.tops = ByDepth()
        # The treasures remembered one action down, two at most, and at any depth.
        self.on_top: i64 = 0
        self.near_top: i64 = 0
        self.stored: i64 = 0
        # The tools left for this zone, their actions, and those with more than one action.
        self.tools: i64 = 0
        self.actions: i64 = 0
        self.deep_tools: i64 = 0


class Survey:
    """Scratch space for one policy. Call `begin` for each new position."""

    def __init__(self, weights: Weights, outlook: Outlook, for_points: bool) -> None:
        self.weights = weights
        self.outlook = outlook
        mission = outlook.parts.mission
        self.weighs_sizes = for_points and (mission == KABLIK or mission == HERSCHEL)
        self.sizes = [SizeOdds() for _ in range(SIZE_COUNT)]
        self.zones = [Zone() for _ in range(ZONE_COUNT)]
        # From 0 on the last card towards 1 on the first: how much the future matters.
        self.horizon = 0.0
        # Actions in hand for each card to come, beyond the usual number.
        self.lead = 0.0

    def begin(self, state: TokoState) -> None:
        cards = state.parts.card_count - len(state.collected)
        self.horizon = float(cards - 1) / float(cards + 1)
        self.lead = min(2.0, float(self._count_tools(state)) / float(cards + 1) - 3.0)
        if self.weighs_sizes:
            self._weigh_sizes(state)
        index: i64 = 0
        for odds in self.sizes:
            wanted: i64 = 0
            unseen: i64 = 0
            for treasure in range(i64(TREASURE_COUNT)):
                count: i64 = state.unseen[index]
                unseen += count
                if sets.has(state.sought, treasure):
                    wanted += count
                index += 1
            odds.hit = float(wanted) / float(unseen) if unseen else 0.0

    def _count_tools(self, state: TokoState) -> i64:
        total = state.actions_left
        for number, zone in enumerate(self.zones):
            zone.tools = zone.actions = zone.deep_tools = 0
            stack: i64 = number
            while stack < len(state.stock):
                count: i64 = state.stock[stack]
                actions: i64 = state.parts.stack_actions[stack]
                zone.tools += count
                zone.actions += count * actions
                zone.deep_tools += count if actions > 1 else 0
                stack += ZONE_COUNT
            total += zone.actions
        return total

    def _weigh_sizes(self, state: TokoState) -> None:
        weights = self.weights
        care = max(0.0, weights.size_care + weights.size_care_when_ahead * self.lead)
        for size, shift in enumerate(self.outlook.shifts(state)):
            odds = self.sizes[size]
            odds.worth = -weights.size_ruin if shift == RUIN else 1.0 + care * shift
            odds.learning = 1.0 + weights.learn_good_size * (max(0.0, min(odds.worth, 1.5)) - 1.0)

    def match_gain(self, state: TokoState, cell: i64) -> float:
        """For taking a known token, which a later card might have used instead."""
        treasure: i64 = state.faces[cell]
        gain = self.sizes[state.parts.cell_size[cell]].worth
        for card in state.deck:
            treasures: i64 = state.parts.card_treasures[card]
            if sets.has(treasures, treasure):
                alone = treasures == sets.only(treasure)
                gain -= self.weights.keep_for_later * (1.0 if alone else 0.4)
        return gain

    def fetch_factor(self, actions: i64) -> float:
        weights = self.weights
        if actions == 1:
            return weights.fetch_one
        return weights.fetch_two if actions == 2 else weights.fetch_three

    def look_into(self, state: TokoState, recess: i64, actions: i64, zone: Zone) -> float:
        """The best gain an action from digging here. Adds what it sees to `zone`."""
        parts, weights = state.parts, self.weights
        cell: i64 = state.top[recess]
        end: i64 = parts.end_cell[recess]
        best = HOPELESS
        gain = 0.0
        still_looking = 1.0
        depth: i64 = 0
        while cell < end and depth < actions:
            depth += 1
            face: i64 = state.faces[cell]
            below = turn.next_below(state, cell, end)
            uncovers = weights.uncover * self.horizon if below < end else 0.0
            if face == NONE:
                odds = self.sizes[parts.cell_size[cell]]
                learning = self._learning(state, recess, cell, zone) * odds.learning
                gain += still_looking * odds.hit * (odds.worth + uncovers)
                gain += (1.0 - odds.hit) * learning
                still_looking *= 1.0 - odds.hit
                zone.explore.raise_to(depth, gain)
                if depth == 1:
                    zone.tops.keep_if_among_best(gain)
            elif sets.has(state.sought, face):
                gain = (self.match_gain(state, cell) + uncovers) * self.fetch_factor(depth)
                zone.fetch.raise_to(depth, gain)
                return max(best, gain * weights.fetch_first / float(depth))
            else:
                zone.stored |= sets.only(face)
                zone.near_top |= sets.only(face) if depth <= 2 else 0
                zone.on_top |= sets.only(face) if depth == 1 else 0
                zone.explore.raise_to(depth, 0.0)
            best = max(best, gain / float(depth))
            cell = below
        return best

    def _learning(self, state: TokoState, recess: i64, cell: i64, zone: Zone) -> float:
        """What knowing this token is worth, which is little if no tool could come back for it."""
        covers: i64 = 0
        above: i64 = state.parts.first_cell[recess]
        while above < cell:
            covers += 0 if state.gone[above] else 1
            above += 1
        weights = self.weights
        worth = weights.learn_top
        if covers:
            worth = weights.learn_second if covers == 1 else weights.learn_third
        return worth * self.horizon * float(zone.actions) / float(zone.actions + 2)

    def look_over(self, state: TokoState, number: i64) -> Zone:
        zone = self.zones[number]
        zone.fetch.reset(HOPELESS)
        zone.explore.reset(HOPELESS)
        zone.tops.reset(HOPELESS)
        zone.on_top = zone.near_top = zone.stored = 0
        for recess in state.parts.zone_recesses[number]:
            self.look_into(state, recess, DEEPEST, zone)
        return zone

    def turn_gain(self, state: TokoState, zone: Zone, actions: i64) -> float:
        """What a whole turn would gain in a zone that has been looked over."""
        best = self._exploring(zone, actions)
        for depth in range(i64(1), min(actions, DEEPEST) + 1):
            gain = zone.fetch.at(depth)
            if gain > HOPELESS:
                best = max(best, gain + self._after_find(state, zone, actions - depth))
        # An empty zone gains nothing and risks nothing.
        return 0.0 if best == HOPELESS else best

    def _exploring(self, zone: Zone, actions: i64) -> float:
        explore, tops = zone.explore, zone.tops
        best = explore.one
        if actions >= 2:
            best = max(best, max(explore.two, tops.one + tops.two))
        if actions >= 3:
            best = max(best, max(explore.three, explore.two + tops.two))
            best = max(best, tops.one + tops.two + tops.three)
        if actions > DEEPEST and best > 0.0:
            best *= 1.0 + float(actions - DEEPEST) / float(DEEPEST + 1)
        return best

    def _after_find(self, state: TokoState, zone: Zone, actions: i64) -> float:
        if actions == 0 or not state.deck:
            return 0.0
        known = zone.on_top if actions == 1 else zone.near_top if actions == 2 else zone.stored
        served = deck_share(state, known)
        exploring = max(0.0, self._exploring(zone, actions))
        gain = self.weights.next_known * served
        if actions > 1:
            gain += self.weights.next_known * deck_share(state, zone.on_top) * 0.3
        return gain + self.weights.next_unknown * (1.0 - served) * exploring


def deck_share(state: TokoState, treasures: i64) -> float:
    """The share of the face-down cards that show any of these treasures."""
    served: i64 = 0
    for card in state.deck:
        if treasures & state.parts.card_treasures[card]:
            served += 1
    return float(served) / float(len(state.deck)) if served else 0.0
