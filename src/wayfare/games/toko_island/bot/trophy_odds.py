"""How a find of each size changes the odds of reaching the mission's points.

The odds are those of a simple model, in which each find still to come has a random size.
"""

import math
from dataclasses import dataclass
from functools import lru_cache
from typing import Final

from mypy_extensions import i64

from wayfare.games.toko_island.components.loaded import Components
from wayfare.games.toko_island.components.terms import HERSCHEL, KABLIK, SIZE_COUNT, Size, Spaces
from wayfare.games.toko_island.rules import missions
from wayfare.games.toko_island.rules.position import Position
from wayfare.kit import sets

# The shift of a size that would put the trophy out of reach.
RUIN: Final = -99.0
MAX_CACHED: Final = 50_000
# How often a crew that cares finds a small, a medium and a large token.
KABLIK_SIZE_ODDS: Final = [0.45, 0.4, 0.15]
HERSCHEL_SIZE_ODDS: Final = [0.38, 0.38, 0.24]
# What a legendary ending adds, and what a second way to use the same sizes adds.
LEGENDARY_BONUS: Final = 0.2
SPARE_PLAN: Final = 0.2
# Of the plans that can still be filled, only so many are weighed. The standard board has 35.
MOST_PLANS: Final = 48


@dataclass(frozen=True)
class Plan:
    """Some rows and columns of side B that together earn the trophy."""

    spaces: Spaces
    legendary: bool


class TrophyOdds:
    """A *standing* is the points so far for Kablik, and the filled spaces for Herschel."""

    def __init__(self, components: Components) -> None:
        self.components = components
        self.cards: i64 = len(components.cards)
        self.plans = _plans(components) if components.mission == HERSCHEL else []
        # The standard board has none: each of its plans takes every find.
        self.short_plans = [plan for plan in self.plans if sets.size(plan.spaces) < self.cards]
        size_odds = KABLIK_SIZE_ODDS if components.mission == KABLIK else HERSCHEL_SIZE_ODDS
        self.mix_odds = [_mix_odds(finds, *size_odds) for finds in range(int(self.cards) + 1)]
        cached = lru_cache(MAX_CACHED)
        self.odds = cached(self._odds)
        self._cached_shifts = cached(self._shifts)
        self._cached_easy_odds = cached(self._easy_odds)
        self._cached_filling = cached(self._odds_of_filling)

    def standing(self, position: Position) -> i64:
        return missions.points(position) if self.components.mission == KABLIK else position.filled

    def shifts(self, position: Position) -> list[float]:
        """For each size, the log of the factor by which finding it next changes the odds."""
        return self._cached_shifts(self.standing(position), self.cards - len(position.finds))

    def easy_odds(self, position: Position) -> float:
        """The odds of filling one of the `short_plans` with no care for sizes."""
        if not self.short_plans:
            return 0.0
        return self._cached_easy_odds(position.filled, self.cards - len(position.finds))

    def _odds(self, standing: i64, finds: i64) -> float:
        """The odds of the trophy with so many finds to come, and a little more for a legend."""
        if self.components.mission == HERSCHEL:
            return self._grid_odds(self.plans, standing, finds, SPARE_PLAN, LEGENDARY_BONUS)
        small, medium, large = self.components.size_points
        total = 0.0
        for smalls, by_mediums in enumerate(self.mix_odds[finds]):
            for mediums, odds in enumerate(by_mediums):
                final = standing + smalls * small + mediums * medium
                final += (finds - smalls - mediums) * large
                if final >= self.components.trophy:
                    total += odds
                if final >= self.components.legendary:
                    total += odds * LEGENDARY_BONUS
        return total

    def _easy_odds(self, filled: Spaces, finds: i64) -> float:
        return min(1.0, self._grid_odds(self.short_plans, filled, finds, 0.0, 0.0))

    def _shifts(self, standing: i64, finds: i64) -> list[float]:
        before = self.odds(standing, finds)
        if before == 0.0:
            return [0.0] * SIZE_COUNT
        odds = [self._odds_after(standing, finds - 1, size) for size in range(SIZE_COUNT)]
        return [math.log(after / before) if after > 0.0 else RUIN for after in odds]

    def _odds_after(self, standing: i64, finds: i64, size: Size) -> float:
        """After a find of this size, on the best space for it."""
        if self.components.mission == KABLIK:
            return self.odds(standing + self.components.size_points[size], finds)
        free = sets.listed(sets.without(self.components.size_spaces[size], standing))
        placings = [sets.including(standing, space) for space in free] or [standing]
        return max([self.odds(filled, finds) for filled in placings])

    def _grid_odds(
        self, plans: list[Plan], filled: Spaces, finds: i64, repeat: float, legendary: float
    ) -> float:
        """A mix of sizes counts in full for its first plan, and by `repeat` for each other."""
        small, medium, _ = self.components.size_spaces
        # For each number of small finds, the numbers of medium ones that have been counted.
        counted: list[i64] = [0] * (finds + 1)
        total = 0.0
        weighed: i64 = 0
        for plan in plans:
            needed = sets.without(plan.spaces, filled)
            spare = finds - sets.size(needed)
            if spare < 0:
                continue
            smalls, mediums = sets.size(needed & small), sets.size(needed & medium)
            fresh = self._count_mixes(counted, finds, smalls, mediums, spare)
            again = self._cached_filling(finds, smalls, mediums, spare) - fresh
            bonus = legendary if plan.legendary else 0.0
            total += fresh * (1.0 + bonus) + max(0.0, again) * (repeat + bonus)
            weighed += 1
            if weighed == MOST_PLANS:
                break
        return total

    def _count_mixes(
        self, counted: list[i64], finds: i64, smalls: i64, mediums: i64, spare: i64
    ) -> float:
        """Counts the mixes that fill these spaces, and returns the odds of those that are new."""
        total = 0.0
        for more in range(spare + 1):
            row = smalls + more
            fresh = (sets.first(spare - more + 1) << mediums) & ~counted[row]
            counted[row] = counted[row] | fresh
            while fresh:
                total += self.mix_odds[finds][row][sets.lowest(fresh)]
                fresh = sets.rest(fresh)
        return total

    def _odds_of_filling(self, finds: i64, smalls: i64, mediums: i64, spare: i64) -> float:
        return self._count_mixes([0] * (finds + 1), finds, smalls, mediums, spare)


def _mix_odds(finds: int, small: float, medium: float, large: float) -> list[list[float]]:
    """By the small finds, and then by the medium ones. The rest are large."""
    return [
        [
            math.comb(finds, smalls)
            * math.comb(finds - smalls, mediums)
            * math.pow(small, smalls)
            * math.pow(medium, mediums)
            * math.pow(large, finds - smalls - mediums)
            for mediums in range(finds - smalls + 1)
        ]
        for smalls in range(finds + 1)
    ]


def _plans(components: Components) -> list[Plan]:
    """Leaves out any with a line to spare, since a large board has hundreds of those."""
    plans: list[Plan] = []
    for spaces, line_points in components.file.side_b.plans(len(components.cards)):
        points = sum(line_points)
        goal = components.legendary if points >= components.legendary else components.trophy
        if points >= goal and all(points - line < goal for line in line_points):
            plans.append(Plan(sets.set_of(spaces), points >= components.legendary))
    return plans


_latest: Final[dict[int, TrophyOdds]] = {}


def shared(components: Components) -> TrophyOdds:
    """What has been worked out serves every later game of that mission with the same set."""
    latest = _latest.get(components.mission)
    if latest is None or latest.components.file != components.file:
        latest = _latest[components.mission] = TrophyOdds(components)
    return latest
