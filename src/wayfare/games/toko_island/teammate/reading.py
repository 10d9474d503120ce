"""Reads the forecast's clues off a position."""

import math
from typing import Final

from mypy_extensions import i64

from wayfare.games.toko_island import legality, missions
from wayfare.games.toko_island.components import Components
from wayfare.games.toko_island.state import TokoState
from wayfare.games.toko_island.teammate import clues, outlook
from wayfare.games.toko_island.teammate.census import BySize, Census, Ground, Treasure
from wayfare.games.toko_island.teammate.clues import DEEPEST, WORTHS
from wayfare.games.toko_island.terms import (
    DARWIN,
    DRAW,
    EXTRA,
    HERSCHEL,
    KABLIK,
    LAMARCK,
    PILE,
    SIZE_COUNT,
    TREASURE_COUNT,
    ZONE_COUNT,
)
from wayfare.kit import sets
from wayfare.kit.network.features import FeatureSink
from wayfare.kit.types import NONE

# A size is poor or good if it changes the log of the trophy's odds by more than this.
POOR_SHIFT: Final = -0.5
GOOD_SHIFT: Final = 0.15


def _level(odds: float, levels: float) -> i64:
    """0 for no odds at all, and then a level for each `1 / levels`."""
    return 1 + i64(odds * levels) if odds > 0.0 else 0


class Reader:
    """Scratch space. After `read`, `hopeless` says that the trophy's points are out of reach.

    Unless it reads `for_points`, it sees any mission as the standard Lamarck: cards are all.
    """

    def __init__(self, parts: Components, for_points: bool = True) -> None:
        self.mission: i64 = parts.mission if for_points else LAMARCK
        kept = parts.trophy if for_points and parts.mission == LAMARCK else 0
        # Only Darwin's network has met a card with three treasures. The others read one as a pair.
        self.census = Census(parts, kept, self.mission == DARWIN)
        self.outlook = outlook.shared(parts)
        self.weighs_sizes = self.mission == KABLIK or self.mission == HERSCHEL
        self.hopeless = False
        self._good_sizes: i64 = 0
        self._fresh = BySize()
        self._known_sizes = BySize()

    def read(self, state: TokoState, ear: FeatureSink) -> None:
        cards = state.parts.card_count - len(state.collected)
        finds = cards
        self.hopeless = state.tools_left < self.census.kept
        if self.weighs_sizes:
            self._size_odds(state, cards, ear)
        elif self.mission == DARWIN:
            finds = self._darwin_points(state, ear)
        self.census.take(state, ear)
        self._supplies(state, max(finds, 1), ear)
        self._treasures(cards, ear)
        self._zones(ear)
        if state.sought:
            self._live_cards(state, ear)
        if state.deck:
            self._deck(state, ear)
        if self.weighs_sizes:
            self._sizes(state, ear)

    def _size_odds(self, state: TokoState, finds: i64, ear: FeatureSink) -> None:
        parts, census = state.parts, self.census
        standing = self.outlook.standing(state)
        odds = self.outlook.odds(standing, finds)
        self.hopeless = odds == 0.0
        if not self.hopeless:
            ear.note(clues.TROPHY_ODDS, finds, max(1, i64(11.0 + 3.0 * math.log(odds))))
        if parts.mission == KABLIK:
            medium: i64 = parts.size_points[1]
            ear.note(clues.SPARE_POINTS, 0, standing + medium * finds - parts.trophy + 9)
        census.ruinous = census.poor = self._good_sizes = 0
        for size, shift in enumerate(self.outlook.shifts(state)):
            if shift == outlook.RUIN:
                census.ruinous |= sets.only(size)
                continue
            ear.note(clues.SHIFT, size, max(1, i64(10.5 + 6.0 * shift)))
            census.poor |= sets.only(size) if shift < POOR_SHIFT else 0
            self._good_sizes |= sets.only(size) if shift > GOOD_SHIFT else 0

    def _darwin_points(self, state: TokoState, ear: FeatureSink) -> i64:
        """Returns the finds that the trophy still needs."""
        unbegun: i64 = len(state.deck)
        on_offer: i64 = 0
        for card in state.deck:
            on_offer += sets.size(state.parts.card_treasures[card])
        for slot in range(i64(PILE), EXTRA + 1):
            on_offer += sets.size(state.wanted[slot])
            if state.live[slot] != NONE and not legality.may_move_on(state, slot):
                unbegun += 1
        short = state.parts.trophy - missions.points(state) - unbegun
        self.hopeless = short > on_offer - unbegun
        ear.note(clues.POINTS_SHORT, min(on_offer - unbegun, 9), max(1, short + 4))
        return unbegun + max(short, 0)

    def _supplies(self, state: TokoState, finds: i64, ear: FeatureSink) -> None:
        census = self.census
        turns = census.tools + (0 if census.digging == NONE else 1)
        ear.note(clues.FINDS, 0, finds)
        ear.note(clues.ACTIONS, 0, census.actions)
        ear.note(clues.TOOLS, 0, census.tools)
        ear.note(clues.ACTIONS_A_FIND, 0, 6 * census.actions // finds)
        ear.note(clues.TOOLS_A_FIND, 0, 6 * turns // finds)
        if legality.special_is_usable(state):
            ear.note(clues.SPECIAL, state.parts.special, 1)
        if census.digging != NONE:
            due: i64 = ZONE_COUNT if state.phase == DRAW else 0
            ear.note(clues.TURN, due + census.digging, state.actions_left)
        live: i64 = 0
        begun: i64 = 0
        for slot in range(i64(PILE), EXTRA + 1):
            live += 0 if state.live[slot] == NONE else 1
            begun += 1 if legality.may_move_on(state, slot) else 0
        sought = sets.size(state.sought)
        ear.note(clues.LIVE, 0, sought if census.knows_triples else min(sought, 2 * live))
        # The extra card is due as its turn begins.
        ear.note(clues.LIVE, 1, live + (1 if state.phase == DRAW else 0))
        ear.note(clues.LIVE, 2, begun)

    def _treasures(self, cards: i64, ear: FeatureSink) -> None:
        self._fresh.clear()
        self._known_sizes.clear()
        short: i64 = 0
        for treasure in self.census.treasures:
            if treasure.sought or treasure.demand():
                short += self._treasure(treasure, ear)
        ear.note(clues.SHORT, cards, short)
        for size in range(i64(SIZE_COUNT)):
            level = _level(self._fresh.at(size), 10.0)
            ear.note(clues.FRESH, min(short, 3) * SIZE_COUNT + size, level)

    def _treasure(self, treasure: Treasure, ear: FeatureSink) -> i64:
        """Returns how many of its finds have no known token in reach."""
        live: i64 = 1 if treasure.sought else 0
        needed = treasure.demand() + live
        interest = 2 * needed - live
        known: i64 = 0
        token = treasure.first
        for rank in range(min(needed + 1, 3)):
            thing = rank * clues.INTERESTS + interest
            if token is None:
                ear.note(clues.UNKNOWN, thing, 1)
                break
            ear.note(clues.KNOWN, thing * clues.PLACES + token.place(), token.tools + 1)
            if token.tools and rank < needed:
                known += 1
                token.ground.load += token.depth
                self._known_sizes.add(token.size, 1.0)
            token = token.next
        short = needed - known
        urgency: i64 = 0 if not live else 1 if known else 2
        for size in range(i64(SIZE_COUNT)):
            odds = treasure.odds.at(size)
            thing = (min(short, 2) * 3 + urgency) * SIZE_COUNT + size
            ear.note(clues.HIT, thing, _level(odds, 20.0))
            if short:
                self._fresh.add(size, odds)
        if self.census.digging != NONE:
            ear.note(clues.AT_HAND, interest * 4 + treasure.cost_now, self.census.actions_now)
        return short

    def _zones(self, ear: FeatureSink) -> None:
        for ground in self.census.grounds:
            zone = ground.number
            ear.note(clues.ZONE_ACTIONS, zone, ground.actions)
            ear.note(clues.ZONE_TOOLS, zone, ground.tools)
            ear.note(clues.UNSEEN_TOPS, zone * 4 + min(ground.tools, 3), ground.unseen_tops)
            ear.note(clues.LOAD, zone * 5 + min(ground.load, 4), ground.actions + 1)
            room = min((ground.unseen_in_reach + 1) // 2, 4)
            ear.note(clues.ROOM, zone * 5 + room, ground.actions + 1)

    def _live_cards(self, state: TokoState, ear: FeatureSink) -> None:
        census = self.census
        known: i64 = 0
        for treasure in census.treasures:
            if treasure.sought and treasure.first is not None:
                known |= 1 if treasure.first.tools else 0
        digging: i64 = 0 if census.digging == NONE else 1
        for ground in census.grounds:
            here: i64 = 1 if ground.number == census.digging else 0
            actions = state.actions_left if here else ground.longest_turn()
            if actions:
                luck = ground.luck(actions, census.sought_odds)
                thing = (ground.number * DEEPEST + min(actions, DEEPEST) - 1) * 4 + known * 2 + here
                ear.note(clues.ZONE_LUCK, thing, 1 + _level(luck, 10.0))
                if here:
                    at_hand: i64 = 1 if self._cost_of_sought() else 0
                    thing = DEEPEST * 4 + known * 2 + at_hand
                    ear.note(clues.TOOL_LUCK, thing, 1 + i64(luck * 20.0))
        for bay in range(i64(DEEPEST)):
            luck = 0.0
            for ground in census.grounds:
                zone = ground.number
                if zone != census.digging and census.stock[bay * ZONE_COUNT + zone]:
                    luck = max(luck, ground.luck(bay + 1, census.sought_odds))
            ear.note(clues.TOOL_LUCK, bay * 4 + known * 2 + digging, 1 + i64(luck * 20.0))

    def _cost_of_sought(self) -> i64:
        """The fewest actions to a known match in this turn, or 0."""
        cost: i64 = 0
        for treasure in self.census.treasures:
            if treasure.sought and treasure.cost_now:
                cost = min(cost, treasure.cost_now) if cost else treasure.cost_now
        return cost

    def _deck(self, state: TokoState, ear: FeatureSink) -> None:
        census = self.census
        on_top: i64 = 0
        near_top: i64 = 0
        in_reach: i64 = 0
        at_hand: i64 = 0
        for number in range(i64(TREASURE_COUNT)):
            treasure = census.treasures[number]
            token = treasure.first
            if token is not None and token.tools:
                on_top |= sets.only(number) if token.depth == 1 else 0
                near_top |= sets.only(number) if token.depth <= 2 else 0
                in_reach |= sets.only(number)
            at_hand |= sets.only(number) if treasure.cost_now else 0
        ear.note(clues.SERVED, 0, _eighths_served(state, on_top))
        ear.note(clues.SERVED, 1, _eighths_served(state, near_top))
        ear.note(clues.SERVED, 2, _eighths_served(state, in_reach))
        if census.digging != NONE:
            self._rest_of_turn(state, census.grounds[census.digging], at_hand, ear)

    def _rest_of_turn(
        self, state: TokoState, ground: Ground, at_hand: i64, ear: FeatureSink
    ) -> None:
        cost = self._cost_of_sought()
        span = self.census.actions_now - 1
        live: i64 = 0 if not state.sought else 3 if not cost else 2 if cost < span + 1 else 1
        ear.note(clues.SERVED_NOW, span * 4 + live, 1 + _eighths_served(state, at_hand))
        actions = state.actions_left - (max(cost, 1) if state.sought else 0)
        if actions == 0:
            return
        served = 0.0
        for treasure in self.census.treasures:
            cards = treasure.alone_on_cards + treasure.shared_on_cards
            if cards:
                known = 0 < treasure.cost_now <= actions
                served += float(cards) * (1.0 if known else ground.luck(actions, treasure.odds))
        thing = span * 3 + (0 if not state.sought else 1 if cost else 2)
        ear.note(clues.NEXT_CARD, thing, 1 + i64(14.0 * served / float(len(state.deck))))

    def _sizes(self, state: TokoState, ear: FeatureSink) -> None:
        census = self.census
        for size in range(i64(SIZE_COUNT)):
            ear.note(clues.SIZE_KNOWN, self._worth(size), i64(self._known_sizes.at(size)))
            if census.digging == NONE:
                continue
            if census.grounds[census.digging].layers[size].cheapest <= state.actions_left:
                level = 1 + _level(census.sought_odds.at(size), 14.0)
                ear.note(clues.SIZE_AT_HAND, self._worth(size), level)
        for treasure in census.treasures:
            if treasure.sought and treasure.first is not None:
                ear.note(clues.SIZE_SOUGHT, self._worth(treasure.first.size), 1)

    def _worth(self, size: i64) -> i64:
        """The size with its worth, as one thing."""
        worth: i64 = clues.GOOD if sets.has(self._good_sizes, size) else clues.FAIR
        if sets.has(self.census.ruinous, size):
            worth = clues.RUINOUS
        elif sets.has(self.census.poor, size):
            worth = clues.POOR
        return size * WORTHS + worth


def _eighths_served(state: TokoState, treasures: i64) -> i64:
    """How much of the deck shows any of these treasures."""
    served: i64 = 0
    if treasures:
        for card in state.deck:
            shown: i64 = state.parts.card_treasures[card]
            served += 8 if shown & treasures else 0
    return served // len(state.deck)
