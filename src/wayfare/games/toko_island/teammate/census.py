"""Counts what the forecast's clues are about: tools by zone, and tokens by place and treasure."""

from typing import Final

from mypy_extensions import i64

from wayfare.games.toko_island.components import Components
from wayfare.games.toko_island.state import TokoState
from wayfare.games.toko_island.teammate import clues
from wayfare.games.toko_island.teammate.clues import DEEPEST
from wayfare.games.toko_island.terms import SIZE_COUNT, TREASURE_COUNT, ZONE_COUNT
from wayfare.kit import sets
from wayfare.kit.network.features import FeatureSink
from wayfare.kit.types import NONE

TOO_DEEP: Final = 99


class BySize:
    """A number for each size. Unlike a list, it holds them unboxed."""

    def __init__(self) -> None:
        self.small = 0.0
        self.medium = 0.0
        self.large = 0.0

    def at(self, size: i64) -> float:
        return self.small if size == 0 else self.medium if size == 1 else self.large

    def add(self, size: i64, amount: float) -> None:
        if size == 0:
            self.small += amount
        elif size == 1:
            self.medium += amount
        else:
            self.large += amount

    def clear(self) -> None:
        self.small = self.medium = self.large = 0.0


class Layer:
    """A zone's unseen tokens of one size."""

    def __init__(self) -> None:
        self.uncovered: i64 = 0
        self.cheapest: i64 = TOO_DEEP


class Ground:
    """One zone. `actions` counts this turn's, and the three counts of tools do not."""

    def __init__(self, number: i64) -> None:
        self.number = number
        self.actions: i64 = 0
        self.tools: i64 = 0
        self.deep_tools: i64 = 0
        self.deepest_tools: i64 = 0
        self.layers = [Layer() for _ in range(SIZE_COUNT)]
        self.unseen_tops: i64 = 0
        self.unseen_in_reach: i64 = 0
        # The actions that its known tokens will take, of those that cards want.
        self.load: i64 = 0

    def tools_for(self, depth: i64) -> i64:
        return self.tools if depth == 1 else self.deep_tools if depth == 2 else self.deepest_tools

    def longest_turn(self) -> i64:
        return DEEPEST if self.deepest_tools else 2 if self.deep_tools else min(self.tools, 1)

    def luck(self, actions: i64, odds: BySize) -> float:
        """The odds of a find from so many actions on unseen tokens, by each size's `odds`."""
        small, medium, large = self.layers[0], self.layers[1], self.layers[2]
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
        luck = 1.0 - miss
        if small.cheapest <= actions and odds.small > luck:
            luck = odds.small
        if medium.cheapest <= actions and odds.medium > luck:
            luck = odds.medium
        if not large.uncovered and large.cheapest <= actions and odds.large > luck:
            luck = odds.large
        return luck


class Token:
    """A cell's token, if it is known: how deep it lies, and the tools that reach it."""

    def __init__(self, ground: Ground, top_size: i64, size: i64) -> None:
        self.ground = ground
        self.top_place = top_size * (top_size + 1) // 2
        self.size = size
        self.depth: i64 = 0
        self.tools: i64 = 0
        # Orders a treasure's tokens, from the one that the crew would fetch first.
        self.trouble: i64 = 0
        self.next: Token | None = None

    def place(self) -> i64:
        return self.top_place + self.depth - 1


class Treasure:
    def __init__(self) -> None:
        self.alone_on_cards: i64 = 0
        self.shared_on_cards: i64 = 0
        self.sought = False
        self.odds = BySize()
        # Its known tokens are a chain, by their trouble.
        self.first: Token | None = None
        # The fewest actions to a known token in this turn, or 0.
        self.cost_now: i64 = 0

    def demand(self) -> i64:
        return min(clues.MOST_DEMAND, self.alone_on_cards + (self.shared_on_cards + 1) // 2)

    def add(self, token: Token) -> None:
        before = self.first
        if before is None or token.trouble < before.trouble:
            token.next = before
            self.first = token
            return
        while before.next is not None and before.next.trouble <= token.trouble:
            before = before.next
        token.next = before.next
        before.next = token


class Census:
    """Scratch space. It does not count `kept` of the weakest tools, which must stay unused.

    It reads a recess as the standard one with the same top size, with any missing layer taken.
    """

    def __init__(self, parts: Components, kept: i64, knows_triples: bool) -> None:
        self.kept = kept
        self.knows_triples = knows_triples
        # The tools by their actions up to DEEPEST, and then by zone.
        self.stock: list[i64] = [0] * (DEEPEST * ZONE_COUNT)
        self.tools: i64 = 0
        self.grounds = [Ground(zone) for zone in range(ZONE_COUNT)]
        self.treasures = [Treasure() for _ in range(TREASURE_COUNT)]
        self.tokens = [
            Token(
                self.grounds[parts.recess_zone[recess]],
                parts.cell_size[parts.first_cell[recess]],
                size,
            )
            for recess, size in zip(parts.cell_recess, parts.cell_size, strict=True)
        ]
        # The zone in which this turn has actions left, or NONE, and how many, up to DEEPEST.
        self.digging: i64 = NONE
        self.actions_now: i64 = 0
        self.actions: i64 = 0
        self.in_demand: i64 = 0
        # Sets of sizes, which the caller fills in.
        self.ruinous: i64 = 0
        self.poor: i64 = 0
        self.sought_odds = BySize()

    def take(self, state: TokoState, ear: FeatureSink) -> None:
        """Tells `ear` the clues that it passes on the way: each stack, recess and kind of card."""
        self.digging = state.zone if state.actions_left else NONE
        self.actions_now = min(state.actions_left, DEEPEST)
        self._count_tools(state, ear)
        self._count_cards(state, ear)
        self._count_unseen(state)
        for ground in self.grounds:
            ground.unseen_tops = ground.unseen_in_reach = ground.load = 0
            for layer in ground.layers:
                layer.uncovered = 0
                layer.cheapest = TOO_DEEP
            for recess in state.parts.zone_recesses[ground.number]:
                ear.note(clues.RECESS, self._count_recess(state, ground, recess) - 1, 1)

    def _count_tools(self, state: TokoState, ear: FeatureSink) -> None:
        self._sort_tools(state)
        self.actions = self.tools = 0
        for ground in self.grounds:
            zone = ground.number
            ones = self.stock[zone]
            twos = self.stock[zone + ZONE_COUNT]
            threes = self.stock[zone + 2 * ZONE_COUNT]
            ear.note(clues.STOCK, zone, ones)
            ear.note(clues.STOCK, zone + ZONE_COUNT, twos)
            ear.note(clues.STOCK, zone + 2 * ZONE_COUNT, threes)
            ground.tools = ones + twos + threes
            ground.deep_tools = twos + threes
            ground.deepest_tools = threes
            if zone == self.digging:
                ground.actions += state.actions_left
            self.actions += ground.actions
            self.tools += ground.tools

    def _sort_tools(self, state: TokoState) -> None:
        for kind in range(i64(DEEPEST * ZONE_COUNT)):
            self.stock[kind] = 0
        for ground in self.grounds:
            ground.actions = 0
        for stack in range(i64(len(state.stock))):
            count: i64 = state.stock[stack]
            if count:
                actions: i64 = state.parts.stack_actions[stack]
                zone: i64 = state.parts.stack_tool[stack]
                sets.add(self.stock, (min(actions, DEEPEST) - 1) * ZONE_COUNT + zone, count)
                self.grounds[zone].actions += count * actions
        for _ in range(min(self.kept, state.tools_left)):
            self._set_weakest_aside()

    def _set_weakest_aside(self) -> None:
        """Of equals, the one whose zone has the most actions."""
        for bay in range(i64(DEEPEST)):
            richest: Ground | None = None
            for ground in self.grounds:
                if self.stock[bay * ZONE_COUNT + ground.number] and (
                    richest is None or ground.actions > richest.actions
                ):
                    richest = ground
            if richest is not None:
                sets.add(self.stock, bay * ZONE_COUNT + richest.number, -1)
                richest.actions -= bay + 1
                return

    def _count_cards(self, state: TokoState, ear: FeatureSink) -> None:
        for number in range(i64(TREASURE_COUNT)):
            treasure = self.treasures[number]
            treasure.alone_on_cards = treasure.shared_on_cards = treasure.cost_now = 0
            treasure.first = None
            treasure.sought = sets.has(state.sought, number)
        self.in_demand = 0
        singles: i64 = 0
        pairs: i64 = 0
        for card in state.deck:
            shown: i64 = state.parts.card_treasures[card]
            self.in_demand |= shown
            if not sets.rest(shown):
                singles += 1
                self.treasures[sets.lowest(shown)].alone_on_cards += 1
                continue
            pairs += 0 if self.knows_triples and sets.rest(sets.rest(shown)) else 1
            while shown:
                self.treasures[sets.lowest(shown)].shared_on_cards += 1
                shown = sets.rest(shown)
        ear.note(clues.DECK, 0, singles)
        ear.note(clues.DECK, 1, pairs)
        ear.note(clues.DECK, 2, len(state.deck) - singles - pairs)

    def _count_unseen(self, state: TokoState) -> None:
        self.sought_odds.clear()
        for treasure in self.treasures:
            treasure.odds.clear()
        for size in range(i64(SIZE_COUNT)):
            first = size * TREASURE_COUNT
            total: i64 = 0
            for index in range(first, first + TREASURE_COUNT):
                total += state.unseen[index]
            if total == 0 or sets.has(self.ruinous, size):
                continue
            each = 1.0 / float(total)
            wanted = self.in_demand | state.sought
            while wanted:
                number = sets.lowest(wanted)
                wanted = sets.rest(wanted)
                count: i64 = state.unseen[first + number]
                self.treasures[number].odds.add(size, float(count) * each)
                if sets.has(state.sought, number):
                    self.sought_odds.add(size, float(count) * each)

    def _count_recess(self, state: TokoState, ground: Ground, recess: i64) -> i64:
        """Returns the recess's digits as one number."""
        cell: i64 = state.parts.first_cell[recess]
        end: i64 = state.parts.end_cell[recess]
        digging = ground.number == self.digging
        face_down: i64 = state.top[recess] if digging else cell
        digits: i64 = 0
        depth: i64 = 0
        turns: i64 = 0
        size: i64 = state.parts.cell_size[cell]
        while size >= 0:
            digit: i64 = clues.TAKEN
            has_layer = cell < end and size == state.parts.cell_size[cell]
            if has_layer and not state.gone[cell]:
                depth += 1
                # A face-up token costs one action, and covers none of those below it.
                turns += 1 if cell >= face_down else 0
                cost = max(turns, 1)
                at_hand = digging and cost <= state.actions_left
                digit = self._count_token(state, cell, depth, cost, at_hand)
            digits = digits * clues.SOUGHT + digit
            if has_layer:
                cell += 1
            size -= 1
        return digits

    def _count_token(
        self, state: TokoState, cell: i64, depth: i64, cost: i64, at_hand: bool
    ) -> i64:
        face: i64 = state.faces[cell]
        if face != NONE and not sets.has(self.in_demand | state.sought, face):
            return clues.USELESS
        token = self.tokens[cell]
        ground = token.ground
        tools = ground.tools_for(depth)
        if face == NONE:
            ground.unseen_tops += 1 if depth == 1 else 0
            ground.unseen_in_reach += 1 if tools else 0
            layer = ground.layers[token.size]
            layer.uncovered += 1 if cost == 1 else 0
            layer.cheapest = min(layer.cheapest, cost)
            return clues.UNSEEN
        if not sets.has(self.ruinous, token.size):
            treasure = self.treasures[face]
            token.depth = depth
            token.tools = min(tools, 3)
            steps = depth + (DEEPEST if sets.has(self.poor, token.size) else 0)
            token.trouble = 4 * steps - token.tools if tools else TOO_DEEP + depth
            treasure.add(token)
            if at_hand and (treasure.cost_now == 0 or cost < treasure.cost_now):
                treasure.cost_now = cost
        return clues.SOUGHT if sets.has(state.sought, face) else clues.IN_DEMAND
