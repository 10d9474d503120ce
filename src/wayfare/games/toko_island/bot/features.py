"""Reads the forecast's features off a position."""

import math
from typing import Final

from mypy_extensions import i64

from wayfare.games.toko_island.bot import feature_families as families
from wayfare.games.toko_island.bot import queries, trophy_odds
from wayfare.games.toko_island.bot.counts import BySize, Counts, TreasureCounts, ZoneCounts
from wayfare.games.toko_island.bot.feature_sinks import FeatureSink
from wayfare.games.toko_island.bot.queries import DEEPEST
from wayfare.games.toko_island.components import terms
from wayfare.games.toko_island.components.loaded import Components
from wayfare.games.toko_island.rules import missions, special_tokens, treasure_cards
from wayfare.games.toko_island.rules.position import DRAW, Position
from wayfare.kit import sets
from wayfare.kit.types import NONE

# A size is poor or good if it changes the log of the trophy's odds by more than this.
POOR_SHIFT: Final = -0.5
GOOD_SHIFT: Final = 0.15


def _level(odds: float, levels: float) -> i64:
    """0 for no odds at all, and then a level for each `1 / levels`."""
    return 1 + i64(odds * levels) if odds > 0.0 else 0


class FeatureExtractor:
    """Scratch space. After `extract`, `hopeless` says that the trophy's points are out of reach.

    Unless it reads `for_points`, it sees any mission as the standard Lamarck: cards are all.
    """

    def __init__(self, components: Components, for_points: bool = True) -> None:
        self.mission: terms.Mission = components.mission if for_points else terms.LAMARCK
        kept = components.trophy if for_points and components.mission == terms.LAMARCK else 0
        # Only Darwin's network has met a card with three treasures. The others read one as a pair.
        self.counts = Counts(components, kept, self.mission == terms.DARWIN)
        self.trophy_odds = trophy_odds.shared(components)
        self.weighs_sizes = queries.sizes_matter(self.mission)
        self.hopeless = False
        self._good_sizes: terms.Sizes = 0
        self._fresh = BySize()
        self._known_sizes = BySize()

    def extract(self, position: Position, sink: FeatureSink) -> None:
        finds = cards = treasure_cards.to_collect(position)
        self.hopeless = position.tools_left < self.counts.kept
        if self.weighs_sizes:
            self._size_odds(position, cards, sink)
        elif self.mission == terms.DARWIN:
            finds = self._darwin_points(position, sink)
        self.counts.update(position, sink)
        self._supplies(position, max(finds, 1), sink)
        self._treasures(cards, sink)
        self._zones(sink)
        if position.sought:
            self._live_cards(position, sink)
        if position.deck:
            self._deck(position, sink)
        if self.weighs_sizes:
            self._sizes(position, sink)

    def _size_odds(self, position: Position, finds: i64, sink: FeatureSink) -> None:
        components, counts = position.components, self.counts
        standing = self.trophy_odds.standing(position)
        odds = self.trophy_odds.odds(standing, finds)
        self.hopeless = odds == 0.0
        if not self.hopeless:
            sink.note(families.TROPHY_ODDS, finds, max(1, i64(11.0 + 3.0 * math.log(odds))))
        if components.mission == terms.KABLIK:
            medium: i64 = components.size_points[1]
            sink.note(families.SPARE_POINTS, 0, standing + medium * finds - components.trophy + 9)
        counts.ruinous = counts.poor = self._good_sizes = 0
        for size, shift in enumerate(self.trophy_odds.shifts(position)):
            if shift == trophy_odds.RUIN:
                counts.ruinous |= sets.only(size)
                continue
            sink.note(families.SHIFT, size, max(1, i64(10.5 + 6.0 * shift)))
            counts.poor |= sets.only(size) if shift < POOR_SHIFT else 0
            self._good_sizes |= sets.only(size) if shift > GOOD_SHIFT else 0

    def _darwin_points(self, position: Position, sink: FeatureSink) -> i64:
        """Returns the finds that the trophy still needs."""
        unbegun, on_offer = queries.cards_unbegun(position), queries.finds_on_offer(position)
        short = position.components.trophy - missions.points(position) - unbegun
        self.hopeless = short > on_offer - unbegun
        sink.note(families.POINTS_SHORT, min(on_offer - unbegun, 9), max(1, short + 4))
        return unbegun + max(short, 0)

    def _supplies(self, position: Position, finds: i64, sink: FeatureSink) -> None:
        counts = self.counts
        turns = counts.tools + (0 if counts.digging == NONE else 1)
        sink.note(families.FINDS, 0, finds)
        sink.note(families.ACTIONS, 0, counts.actions)
        sink.note(families.TOOLS, 0, counts.tools)
        sink.note(families.ACTIONS_A_FIND, 0, 6 * counts.actions // finds)
        sink.note(families.TOOLS_A_FIND, 0, 6 * turns // finds)
        if special_tokens.is_usable(position):
            sink.note(families.SPECIAL, position.components.special, 1)
        if counts.digging != NONE:
            due: i64 = terms.ZONE_COUNT if position.phase == DRAW else 0
            sink.note(families.TURN, due + counts.digging, position.actions_left)
        live: i64 = 0
        begun: i64 = 0
        for slot, card in enumerate(position.live):
            live += 0 if card is None else 1
            begun += 1 if treasure_cards.has_find(position, slot) else 0
        sought = sets.size(position.sought)
        sink.note(families.LIVE, 0, sought if counts.knows_triples else min(sought, 2 * live))
        # The extra card is due as its turn begins.
        sink.note(families.LIVE, 1, live + (1 if position.phase == DRAW else 0))
        sink.note(families.LIVE, 2, begun)

    def _treasures(self, cards: i64, sink: FeatureSink) -> None:
        self._fresh.clear()
        self._known_sizes.clear()
        short: i64 = 0
        for treasure in self.counts.treasures:
            if treasure.sought or treasure.demand():
                short += self._treasure(treasure, sink)
        sink.note(families.SHORT, cards, short)
        for size in range(i64(terms.SIZE_COUNT)):
            level = _level(self._fresh.at(size), 10.0)
            sink.note(families.FRESH, min(short, 3) * terms.SIZE_COUNT + size, level)

    def _treasure(self, treasure: TreasureCounts, sink: FeatureSink) -> i64:
        """Returns how many of its finds have no known token in reach."""
        live: i64 = 1 if treasure.sought else 0
        needed = treasure.demand() + live
        interest = 2 * needed - live
        known: i64 = 0
        token = treasure.first
        for rank in range(min(needed + 1, 3)):
            thing = rank * families.INTERESTS + interest
            if token is None:
                sink.note(families.UNKNOWN, thing, 1)
                break
            sink.note(families.KNOWN, thing * families.SITES + token.site(), token.tools + 1)
            if token.tools and rank < needed:
                known += 1
                token.zone.load += token.depth
                self._known_sizes.add(token.size, 1.0)
            token = token.next
        short = needed - known
        urgency: i64 = 0 if not live else 1 if known else 2
        for size in range(i64(terms.SIZE_COUNT)):
            odds = treasure.odds.at(size)
            thing = (min(short, 2) * 3 + urgency) * terms.SIZE_COUNT + size
            sink.note(families.HIT, thing, _level(odds, 20.0))
            if short:
                self._fresh.add(size, odds)
        if self.counts.digging != NONE:
            sink.note(families.AT_HAND, interest * 4 + treasure.cost_now, self.counts.actions_now)
        return short

    def _zones(self, sink: FeatureSink) -> None:
        for zone in self.counts.zones:
            number = zone.number
            sink.note(families.ZONE_ACTIONS, number, zone.actions)
            sink.note(families.ZONE_TOOLS, number, zone.tools)
            sink.note(families.UNSEEN_TOPS, number * 4 + min(zone.tools, 3), zone.unseen_tops)
            sink.note(families.LOAD, number * 5 + min(zone.load, 4), zone.actions + 1)
            room = min((zone.unseen_in_reach + 1) // 2, 4)
            sink.note(families.ROOM, number * 5 + room, zone.actions + 1)

    def _live_cards(self, position: Position, sink: FeatureSink) -> None:
        counts = self.counts
        known: i64 = 0
        for treasure in counts.treasures:
            if treasure.sought and treasure.first is not None:
                known |= 1 if treasure.first.tools else 0
        digging: i64 = 0 if counts.digging == NONE else 1
        for zone in counts.zones:
            here: i64 = 1 if zone.number == counts.digging else 0
            actions = position.actions_left if here else zone.longest_turn()
            if actions:
                odds = zone.find_odds(actions, counts.sought_odds)
                thing = (zone.number * DEEPEST + min(actions, DEEPEST) - 1) * 4 + known * 2 + here
                sink.note(families.ZONE_ODDS, thing, 1 + _level(odds, 10.0))
                if here:
                    at_hand: i64 = 1 if self._cost_of_sought() else 0
                    thing = DEEPEST * 4 + known * 2 + at_hand
                    sink.note(families.TOOL_ODDS, thing, 1 + i64(odds * 20.0))
        for bay in range(i64(DEEPEST)):
            odds = 0.0
            for zone in counts.zones:
                if zone.number != counts.digging and zone.stock[bay]:
                    odds = max(odds, zone.find_odds(bay + 1, counts.sought_odds))
            sink.note(families.TOOL_ODDS, bay * 4 + known * 2 + digging, 1 + i64(odds * 20.0))

    def _cost_of_sought(self) -> i64:
        """The fewest actions to a known match in this turn, or 0."""
        cost: i64 = 0
        for treasure in self.counts.treasures:
            if treasure.sought and treasure.cost_now:
                cost = min(cost, treasure.cost_now) if cost else treasure.cost_now
        return cost

    def _deck(self, position: Position, sink: FeatureSink) -> None:
        counts = self.counts
        on_top: terms.Treasures = 0
        near_top: terms.Treasures = 0
        in_reach: terms.Treasures = 0
        at_hand: terms.Treasures = 0
        for number, treasure in enumerate(counts.treasures):
            token = treasure.first
            if token is not None and token.tools:
                on_top |= sets.only(number) if token.depth == 1 else 0
                near_top |= sets.only(number) if token.depth <= 2 else 0
                in_reach |= sets.only(number)
            at_hand |= sets.only(number) if treasure.cost_now else 0
        sink.note(families.SERVED, 0, _eighths_served(position, on_top))
        sink.note(families.SERVED, 1, _eighths_served(position, near_top))
        sink.note(families.SERVED, 2, _eighths_served(position, in_reach))
        if counts.digging != NONE:
            self._rest_of_turn(position, counts.zones[counts.digging], at_hand, sink)

    def _rest_of_turn(
        self, position: Position, zone: ZoneCounts, at_hand: terms.Treasures, sink: FeatureSink
    ) -> None:
        cost = self._cost_of_sought()
        span = self.counts.actions_now - 1
        live: i64 = 0 if not position.sought else 3 if not cost else 2 if cost < span + 1 else 1
        sink.note(families.SERVED_NOW, span * 4 + live, 1 + _eighths_served(position, at_hand))
        actions = position.actions_left - (max(cost, 1) if position.sought else 0)
        if actions == 0:
            return
        served = 0.0
        for treasure in self.counts.treasures:
            cards = treasure.alone_on_cards + treasure.shared_on_cards
            if cards:
                known = 0 < treasure.cost_now <= actions
                served += float(cards) * (1.0 if known else zone.find_odds(actions, treasure.odds))
        thing = span * 3 + (0 if not position.sought else 1 if cost else 2)
        sink.note(families.NEXT_CARD, thing, 1 + i64(14.0 * served / float(len(position.deck))))

    def _sizes(self, position: Position, sink: FeatureSink) -> None:
        counts = self.counts
        for size in range(i64(terms.SIZE_COUNT)):
            sink.note(families.SIZE_KNOWN, self._worth(size), i64(self._known_sizes.at(size)))
            if counts.digging == NONE:
                continue
            if counts.zones[counts.digging].unseen[size].cheapest <= position.actions_left:
                level = 1 + _level(counts.sought_odds.at(size), 14.0)
                sink.note(families.SIZE_AT_HAND, self._worth(size), level)
        for treasure in counts.treasures:
            if treasure.sought and treasure.first is not None:
                sink.note(families.SIZE_SOUGHT, self._worth(treasure.first.size), 1)

    def _worth(self, size: terms.Size) -> i64:
        """The size with its worth, as one thing."""
        worth: i64 = families.GOOD if sets.has(self._good_sizes, size) else families.FAIR
        if sets.has(self.counts.ruinous, size):
            worth = families.RUINOUS
        elif sets.has(self.counts.poor, size):
            worth = families.POOR
        return size * families.WORTHS + worth


def _eighths_served(position: Position, treasures: terms.Treasures) -> i64:
    return 8 * queries.cards_showing(position, treasures) // len(position.deck)
