"""What digging would gain in each recess and zone, judged from the faces that have been seen."""

from typing import Final

from mypy_extensions import i64

from wayfare.games.toko_island.bot import queries
from wayfare.games.toko_island.bot.queries import DEEPEST
from wayfare.games.toko_island.bot.trophy_odds import RUIN, TrophyOdds
from wayfare.games.toko_island.bot.weights import Weights
from wayfare.games.toko_island.components.printed import Recess, Token
from wayfare.games.toko_island.components.terms import SIZE_COUNT, ZONE_COUNT, Treasures, Zone
from wayfare.games.toko_island.rules import treasure_cards
from wayfare.games.toko_island.rules.position import Position
from wayfare.kit import sets
from wayfare.kit.types import NONE

HOPELESS: Final = -9.0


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


class ZoneGains:
    def __init__(self) -> None:
        # The best remembered match, the best dig into the unseen, and the three best unseen tops.
        self.fetch = ByDepth()
        self.explore = ByDepth()
        self.tops = ByDepth()
        # The treasures remembered one action down, two at most, and at any depth.
        self.on_top: Treasures = 0
        self.near_top: Treasures = 0
        self.stored: Treasures = 0
        # The tools left for this zone, their actions, and those with more than one action.
        self.tools: i64 = 0
        self.actions: i64 = 0
        self.deep_tools: i64 = 0


class Gains:
    """Scratch space for one policy. Call `begin` for each new position."""

    def __init__(self, weights: Weights, trophy_odds: TrophyOdds, for_points: bool) -> None:
        self.weights = weights
        self.trophy_odds = trophy_odds
        self.weighs_sizes = for_points and queries.sizes_matter(trophy_odds.components.mission)
        self.sizes = [SizeOdds() for _ in range(SIZE_COUNT)]
        self.zones = [ZoneGains() for _ in range(ZONE_COUNT)]
        # From 0 on the last card towards 1 on the first: how much the future matters.
        self.horizon = 0.0
        # Actions in hand for each card to come, beyond the usual number.
        self.lead = 0.0

    def begin(self, position: Position) -> None:
        cards = treasure_cards.to_collect(position)
        self.horizon = float(cards - 1) / float(cards + 1)
        self.lead = min(2.0, float(self._count_tools(position)) / float(cards + 1) - 3.0)
        if self.weighs_sizes:
            self._weigh_sizes(position)
        for size, odds in enumerate(self.sizes):
            wanted: i64 = 0
            unseen: i64 = 0
            for treasure, count in enumerate(position.unseen[size]):
                unseen += count
                if sets.has(position.sought, treasure):
                    wanted += count
            odds.hit = float(wanted) / float(unseen) if unseen else 0.0

    def _count_tools(self, position: Position) -> i64:
        for zone in self.zones:
            zone.tools = zone.actions = zone.deep_tools = 0
        total = position.actions_left
        for tool in position.components.tools:
            zone, count = self.zones[tool.zone], position.stock[tool.number]
            zone.tools += count
            zone.actions += count * tool.actions
            if tool.actions > 1:
                zone.deep_tools += count
            total += count * tool.actions
        return total

    def _weigh_sizes(self, position: Position) -> None:
        weights = self.weights
        care = max(0.0, weights.size_care + weights.size_care_when_ahead * self.lead)
        for size, shift in enumerate(self.trophy_odds.shifts(position)):
            odds = self.sizes[size]
            odds.worth = -weights.size_ruin if shift == RUIN else 1.0 + care * shift
            odds.learning = 1.0 + weights.learn_good_size * (max(0.0, min(odds.worth, 1.5)) - 1.0)

    def match_gain(self, position: Position, token: Token) -> float:
        """For taking a known token, which a later card might have used instead."""
        gain = self.sizes[token.size].worth
        for card in position.deck:
            if sets.has(card.treasures, token.face):
                alone = card.treasures == sets.only(token.face)
                gain -= self.weights.keep_for_later * (1.0 if alone else 0.4)
        return gain

    def fetch_factor(self, actions: i64) -> float:
        weights = self.weights
        if actions == 1:
            return weights.fetch_one
        return weights.fetch_two if actions == 2 else weights.fetch_three

    def rate_recess(
        self, position: Position, recess: Recess, actions: i64, zone: ZoneGains
    ) -> float:
        """The best gain an action from digging here. Adds what it sees to `zone`."""
        weights = self.weights
        token = position.tops[recess.number]
        face_up = queries.face_up_in(position, recess.number)
        best = HOPELESS
        gain = 0.0
        still_looking = 1.0
        depth: i64 = 0
        while token is not None and depth < actions:
            depth += 1
            face = token.face
            uncovers = weights.uncover * self.horizon if token.below is not None else 0.0
            if face == NONE:
                odds = self.sizes[token.size]
                learning = self._learning(face_up + depth - 1, zone) * odds.learning
                gain += still_looking * odds.hit * (odds.worth + uncovers)
                gain += (1.0 - odds.hit) * learning
                still_looking *= 1.0 - odds.hit
                zone.explore.raise_to(depth, gain)
                if depth == 1:
                    zone.tops.keep_if_among_best(gain)
            elif sets.has(position.sought, face):
                gain = (self.match_gain(position, token) + uncovers) * self.fetch_factor(depth)
                zone.fetch.raise_to(depth, gain)
                return max(best, gain * weights.fetch_first / float(depth))
            else:
                zone.stored |= sets.only(face)
                zone.near_top |= sets.only(face) if depth <= 2 else 0
                zone.on_top |= sets.only(face) if depth == 1 else 0
                zone.explore.raise_to(depth, 0.0)
            best = max(best, gain / float(depth))
            token = token.below
        return best

    def _learning(self, covers: i64, zone: ZoneGains) -> float:
        """What it is worth to know a token under so many others, if a tool can come back for it."""
        weights = self.weights
        worth = weights.learn_top
        if covers:
            worth = weights.learn_second if covers == 1 else weights.learn_third
        return worth * self.horizon * float(zone.actions) / float(zone.actions + 2)

    def rate_zone(self, position: Position, number: Zone) -> ZoneGains:
        zone = self.zones[number]
        zone.fetch.reset(HOPELESS)
        zone.explore.reset(HOPELESS)
        zone.tops.reset(HOPELESS)
        zone.on_top = zone.near_top = zone.stored = 0
        for recess in position.components.zone_recesses[number]:
            self.rate_recess(position, recess, DEEPEST, zone)
        return zone

    def turn_gain(self, position: Position, zone: ZoneGains, actions: i64) -> float:
        """What a whole turn would gain in a zone that has been rated."""
        best = self._exploring(zone, actions)
        for depth in range(i64(1), min(actions, DEEPEST) + 1):
            gain = zone.fetch.at(depth)
            if gain > HOPELESS:
                best = max(best, gain + self._after_find(position, zone, actions - depth))
        # An empty zone gains nothing and risks nothing.
        return 0.0 if best == HOPELESS else best

    def _exploring(self, zone: ZoneGains, actions: i64) -> float:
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

    def _after_find(self, position: Position, zone: ZoneGains, actions: i64) -> float:
        if actions == 0 or not position.deck:
            return 0.0
        known = zone.on_top if actions == 1 else zone.near_top if actions == 2 else zone.stored
        served = deck_share(position, known)
        exploring = max(0.0, self._exploring(zone, actions))
        gain = self.weights.next_known * served
        if actions > 1:
            gain += self.weights.next_known * deck_share(position, zone.on_top) * 0.3
        return gain + self.weights.next_unknown * (1.0 - served) * exploring


def deck_share(position: Position, treasures: Treasures) -> float:
    served = queries.cards_showing(position, treasures)
    return float(served) / float(len(position.deck)) if served else 0.0
