"""Counts what the features are about: tools by zone, and tokens by place and treasure."""

from typing import Final

from mypy_extensions import i64

from wayfare.games.toko_island.bot import feature_families as families
from wayfare.games.toko_island.bot import queries
from wayfare.games.toko_island.bot.feature_sinks import FeatureSink
from wayfare.games.toko_island.bot.queries import DEEPEST
from wayfare.games.toko_island.components import terms
from wayfare.games.toko_island.components.loaded import Components
from wayfare.games.toko_island.components.printed import Recess, Token
from wayfare.games.toko_island.rules.position import Position
from wayfare.kit import deck, sequences, sets
from wayfare.kit.types import NONE

TOO_DEEP: Final = 99


class BySize:
    """A number for each size. Unlike a list, it holds them unboxed."""

    def __init__(self) -> None:
        self.small = 0.0
        self.medium = 0.0
        self.large = 0.0

    def at(self, size: terms.Size) -> float:
        return self.small if size == 0 else self.medium if size == 1 else self.large

    def add(self, size: terms.Size, amount: float) -> None:
        if size == 0:
            self.small += amount
        elif size == 1:
            self.medium += amount
        else:
            self.large += amount

    def clear(self) -> None:
        self.small = self.medium = self.large = 0.0


class UnseenTokens:
    """A zone's unseen tokens of one size."""

    def __init__(self) -> None:
        self.uncovered: i64 = 0
        self.cheapest: i64 = TOO_DEEP


class ZoneCounts:
    """One zone. `actions` counts this turn's, and the three counts of tools do not."""

    def __init__(self, number: terms.Zone) -> None:
        self.number = number
        # Its tools with one action, two, and more.
        self.stock: list[i64] = [0] * DEEPEST
        self.actions: i64 = 0
        self.tools: i64 = 0
        self.deep_tools: i64 = 0
        self.deepest_tools: i64 = 0
        self.unseen = [UnseenTokens() for _ in range(terms.SIZE_COUNT)]
        self.unseen_tops: i64 = 0
        self.unseen_in_reach: i64 = 0
        # The actions that its known tokens will take, of those that cards want.
        self.load: i64 = 0

    def tools_for(self, depth: i64) -> i64:
        return self.tools if depth == 1 else self.deep_tools if depth == 2 else self.deepest_tools

    def longest_turn(self) -> i64:
        return DEEPEST if self.deepest_tools else 2 if self.deep_tools else min(self.tools, 1)

    def find_odds(self, actions: i64, odds: BySize) -> float:
        """The odds of a find from so many actions on unseen tokens, by each size's `odds`."""
        small, medium, large = self.unseen[0], self.unseen[1], self.unseen[2]
        smalls, mediums, larges = small.uncovered, medium.uncovered, large.uncovered
        miss = 1.0
        for _ in range(actions):
            if_small = odds.small if smalls else 0.0
            if_medium = odds.medium if mediums else 0.0
            if_large = odds.large if larges else 0.0
            if if_small > if_medium and if_small > if_large:
                smalls -= 1
                miss *= 1.0 - if_small
            elif if_medium > if_large:
                mediums -= 1
                miss *= 1.0 - if_medium
            elif larges:
                larges -= 1
                miss *= 1.0 - if_large
        best = max(1.0 - miss, odds.small if small.cheapest <= actions else 0.0)
        best = max(best, odds.medium if medium.cheapest <= actions else 0.0)
        return max(best, odds.large if not large.uncovered and large.cheapest <= actions else 0.0)


class KnownToken:
    """The token at one place, if it is known: how deep it lies, and the tools that reach it."""

    def __init__(self, zone: ZoneCounts, top_size: terms.Size, size: terms.Size) -> None:
        self.zone = zone
        self.top_site = top_size * (top_size + 1) // 2
        self.size = size
        self.depth: i64 = 0
        self.tools: i64 = 0
        # Orders a treasure's tokens, from the one that the crew would fetch first.
        self.effort: i64 = 0
        self.next: KnownToken | None = None

    def site(self) -> i64:
        return self.top_site + self.depth - 1


class TreasureCounts:
    def __init__(self) -> None:
        self.alone_on_cards: i64 = 0
        self.shared_on_cards: i64 = 0
        self.sought = False
        self.odds = BySize()
        # Its known tokens are a chain, by their effort.
        self.first: KnownToken | None = None
        # The fewest actions to a known token in this turn, or 0.
        self.cost_now: i64 = 0

    def demand(self) -> i64:
        return min(families.MOST_DEMAND, self.alone_on_cards + (self.shared_on_cards + 1) // 2)

    def add(self, token: KnownToken) -> None:
        before = self.first
        if before is None or token.effort < before.effort:
            token.next = before
            self.first = token
            return
        while before.next is not None and before.next.effort <= token.effort:
            before = before.next
        token.next = before.next
        before.next = token


class Counts:
    """Scratch space. It does not count `kept` of the weakest tools, which must stay unused.

    It reads a recess as the standard one with the same top size, with any missing layer taken.
    """

    def __init__(self, components: Components, kept: i64, knows_triples: bool) -> None:
        self.kept = kept
        self.knows_triples = knows_triples
        self.tools: i64 = 0
        self.zones = [ZoneCounts(zone) for zone in range(terms.ZONE_COUNT)]
        self.treasures = [TreasureCounts() for _ in range(terms.TREASURE_COUNT)]
        self.tokens = [
            KnownToken(self.zones[recess.zone], recess.sizes[0], size)
            for recess in components.recesses
            for size in recess.sizes
        ]
        # The zone in which this turn has actions left, or NONE, and how many, up to DEEPEST.
        self.digging: terms.Zone = NONE
        self.actions_now: i64 = 0
        self.actions: i64 = 0
        self.of_use: terms.Treasures = 0
        # The caller fills these in.
        self.ruinous: terms.Sizes = 0
        self.poor: terms.Sizes = 0
        self.sought_odds = BySize()

    def update(self, position: Position, sink: FeatureSink) -> None:
        """Also notes the features that it passes: each kind of tool, recess and kind of card."""
        self.digging = position.zone if position.actions_left else NONE
        self.actions_now = min(position.actions_left, DEEPEST)
        self.of_use = queries.treasures_of_use(position)
        self._count_tools(position, sink)
        self._count_cards(position, sink)
        self._count_unseen(position)
        for zone in self.zones:
            zone.unseen_tops = zone.unseen_in_reach = zone.load = 0
            for layer in zone.unseen:
                layer.uncovered = 0
                layer.cheapest = TOO_DEEP
            for recess in position.components.zone_recesses[zone.number]:
                sink.note(families.RECESS, self._count_recess(position, zone, recess) - 1, 1)

    def _count_tools(self, position: Position, sink: FeatureSink) -> None:
        for zone in self.zones:
            zone.actions = zone.stock[0] = zone.stock[1] = zone.stock[2] = 0
        for tool in position.components.tools:
            count = position.stock[tool.number]
            if count:
                zone = self.zones[tool.zone]
                sequences.add(zone.stock, min(tool.actions, DEEPEST) - 1, count)
                zone.actions += count * tool.actions
        for _ in range(min(self.kept, position.tools_left)):
            self._set_weakest_aside()
        self.actions = self.tools = 0
        for zone in self.zones:
            for bay in range(i64(DEEPEST)):
                sink.note(families.STOCK, bay * terms.ZONE_COUNT + zone.number, zone.stock[bay])
            zone.deepest_tools = zone.stock[2]
            zone.deep_tools = zone.stock[1] + zone.deepest_tools
            zone.tools = zone.stock[0] + zone.deep_tools
            if zone.number == self.digging:
                zone.actions += position.actions_left
            self.actions += zone.actions
            self.tools += zone.tools

    def _set_weakest_aside(self) -> None:
        """Of equals, the one whose zone has the most actions."""
        for bay in range(i64(DEEPEST)):
            richest: ZoneCounts | None = None
            for zone in self.zones:
                if zone.stock[bay] and (richest is None or zone.actions > richest.actions):
                    richest = zone
            if richest is not None:
                sequences.add(richest.stock, bay, -1)
                richest.actions -= bay + 1
                return

    def _count_cards(self, position: Position, sink: FeatureSink) -> None:
        for number, treasure in enumerate(self.treasures):
            treasure.alone_on_cards = treasure.shared_on_cards = treasure.cost_now = 0
            treasure.first = None
            treasure.sought = sets.has(position.sought, number)
        singles: i64 = 0
        pairs: i64 = 0
        for card in position.deck:
            shown = card.treasures
            if not sets.rest(shown):
                singles += 1
                self.treasures[sets.lowest(shown)].alone_on_cards += 1
                continue
            pairs += 0 if self.knows_triples and sets.rest(sets.rest(shown)) else 1
            while shown:
                self.treasures[sets.lowest(shown)].shared_on_cards += 1
                shown = sets.rest(shown)
        sink.note(families.DECK, 0, singles)
        sink.note(families.DECK, 1, pairs)
        sink.note(families.DECK, 2, len(position.deck) - singles - pairs)

    def _count_unseen(self, position: Position) -> None:
        self.sought_odds.clear()
        for treasure in self.treasures:
            treasure.odds.clear()
        for size, unseen in enumerate(position.unseen):
            total = deck.total_weight(unseen)
            if total == 0 or sets.has(self.ruinous, size):
                continue
            each = 1.0 / float(total)
            for number, treasure in enumerate(self.treasures):
                if sets.has(self.of_use, number):
                    treasure.odds.add(size, float(unseen[number]) * each)
                if treasure.sought:
                    self.sought_odds.add(size, float(unseen[number]) * each)

    def _count_recess(self, position: Position, zone: ZoneCounts, recess: Recess) -> i64:
        """Returns the recess's digits as one number."""
        digging = zone.number == self.digging
        token = position.tops[recess.number]
        face_up: i64 = 0
        for turned in reversed(position.face_up):
            if turned.recess == recess.number:
                token = turned.lying_on(token)
                face_up += 1 if digging else 0
        digits: i64 = 0
        depth: i64 = 0
        size = recess.sizes[0]
        while size >= 0:
            digit: i64 = families.TAKEN
            if token is not None and token.size == size:
                depth += 1
                # A face-up token costs one action, and covers none of those below it.
                cost = max(depth - face_up, 1)
                at_hand = digging and cost <= position.actions_left
                digit = self._count_token(position, token, depth, cost, at_hand)
                token = token.below
            digits = digits * families.SOUGHT + digit
            size -= 1
        return digits

    def _count_token(
        self, position: Position, piece: Token, depth: i64, cost: i64, at_hand: bool
    ) -> i64:
        face = piece.face
        if face != NONE and not sets.has(self.of_use, face):
            return families.USELESS
        token = self.tokens[piece.place]
        zone = token.zone
        tools = zone.tools_for(depth)
        if face == NONE:
            zone.unseen_tops += 1 if depth == 1 else 0
            zone.unseen_in_reach += 1 if tools else 0
            layer = zone.unseen[token.size]
            layer.uncovered += 1 if cost == 1 else 0
            layer.cheapest = min(layer.cheapest, cost)
            return families.UNSEEN
        if not sets.has(self.ruinous, token.size):
            treasure = self.treasures[face]
            token.depth = depth
            token.tools = min(tools, 3)
            steps = depth + (DEEPEST if sets.has(self.poor, token.size) else 0)
            token.effort = 4 * steps - token.tools if tools else TOO_DEEP + depth
            treasure.add(token)
            if at_hand and (treasure.cost_now == 0 or cost < treasure.cost_now):
                treasure.cost_now = cost
        return families.SOUGHT if sets.has(position.sought, face) else families.IN_DEMAND
