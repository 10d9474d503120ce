"""How a find of each size changes the odds of reaching the mission's points.

The odds are those of a simple model, in which each find still to come has a random size.
"""

import math
from typing import Final

from mypy_extensions import i64

from wayfare.games.toko_island import missions
from wayfare.games.toko_island.components import Components
from wayfare.games.toko_island.state import TokoState
from wayfare.games.toko_island.terms import HERSCHEL, KABLIK, SIZE_COUNT
from wayfare.kit import sets

# The shift of a size that would put the trophy out of reach.
RUIN: Final = -99.0
MAX_REMEMBERED: Final = 50_000
# How often a crew that cares finds a small, a medium and a large token.
KABLIK_SIZE_ODDS: Final = [0.45, 0.4, 0.15]
HERSCHEL_SIZE_ODDS: Final = [0.38, 0.38, 0.24]
# What a legendary ending adds, and what a second way to use the same sizes adds.
LEGENDARY_PULL: Final = 0.2
SPARE_DESIGN: Final = 0.2
# Of the designs that can still be filled, only so many are weighed. The standard board has 35.
MOST_DESIGNS: Final = 48


class Design:
    """Some rows and columns of side B that together earn the trophy."""

    def __init__(self, spaces: i64, legendary: bool) -> None:
        self.spaces = spaces
        self.legendary = legendary


class Outlook:
    """A *standing* is the points so far for Kablik, and the filled spaces for Herschel."""

    def __init__(self, parts: Components) -> None:
        self.parts = parts
        self.designs = _designs(parts) if parts.mission == HERSCHEL else []
        # The standard board has none: each of its designs takes every find.
        self.short_designs = [
            design for design in self.designs if sets.size(design.spaces) < parts.card_count
        ]
        small, medium, large = KABLIK_SIZE_ODDS if parts.mission == KABLIK else HERSCHEL_SIZE_ODDS
        # By finds to come, then by small ones, then by medium ones; the rest are large.
        self.mix_odds = [
            [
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
            for finds in range(int(parts.card_count) + 1)
        ]
        self._odds: dict[int, float] = {}
        self._shifts: dict[int, list[float]] = {}
        self._filling: dict[int, float] = {}
        self._easy_odds: dict[int, float] = {}

    def standing(self, state: TokoState) -> i64:
        return missions.points(state) if self.parts.mission == KABLIK else state.filled

    def shifts(self, state: TokoState) -> list[float]:
        """For each size, the log of the factor by which finding it next changes the odds."""
        finds = self.parts.card_count - len(state.finds)
        standing = self.standing(state)
        key = self._key(standing, finds)
        shifts = self._shifts.get(key)
        if shifts is None:
            shifts = [self._shift(standing, finds, size) for size in range(SIZE_COUNT)]
            self._shifts[key] = shifts
        return shifts

    def odds(self, standing: i64, finds: i64) -> float:
        """The odds of the trophy with so many finds to come, and a little more for a legend."""
        key = self._key(standing, finds)
        odds = self._odds.get(key)
        if odds is None:
            if len(self._odds) >= MAX_REMEMBERED:
                self._odds.clear()
                self._shifts.clear()
            if self.parts.mission == HERSCHEL:
                odds = self._grid_odds(self.designs, standing, finds, SPARE_DESIGN, LEGENDARY_PULL)
            else:
                odds = self._sum_odds(standing, finds)
            self._odds[key] = odds
        return odds

    def easy_odds(self, state: TokoState) -> float:
        """The odds of filling one of the `short_designs` with no care for sizes."""
        if not self.short_designs:
            return 0.0
        finds = self.parts.card_count - len(state.finds)
        key = self._key(state.filled, finds)
        odds = self._easy_odds.get(key)
        if odds is None:
            if len(self._easy_odds) >= MAX_REMEMBERED:
                self._easy_odds.clear()
            odds = min(1.0, self._grid_odds(self.short_designs, state.filled, finds, 0.0, 0.0))
            self._easy_odds[key] = odds
        return odds

    def _key(self, standing: i64, finds: i64) -> int:
        return standing * (self.parts.card_count + 1) + finds

    def _shift(self, standing: i64, finds: i64, size: i64) -> float:
        before = self.odds(standing, finds)
        if before == 0.0:
            return 0.0
        after = 0.0
        if self.parts.mission == KABLIK:
            after = self.odds(standing + self.parts.size_points[size], finds - 1)
        else:
            free = ~standing & self.parts.size_spaces[size]
            if not free:
                after = self.odds(standing, finds - 1)
            for space in range(len(self.parts.space_size)):
                if sets.has(free, space):
                    after = max(after, self.odds(standing | sets.only(space), finds - 1))
        return math.log(after / before) if after > 0.0 else RUIN

    def _sum_odds(self, points: i64, finds: i64) -> float:
        small, medium, large = self.parts.size_points
        total = 0.0
        for smalls, by_mediums in enumerate(self.mix_odds[finds]):
            for mediums, odds in enumerate(by_mediums):
                final = points + smalls * small + mediums * medium
                final += (finds - smalls - mediums) * large
                if final >= self.parts.trophy:
                    total += odds
                if final >= self.parts.legendary:
                    total += odds * LEGENDARY_PULL
        return total

    def _grid_odds(
        self, designs: list[Design], filled: i64, finds: i64, repeat: float, pull: float
    ) -> float:
        """A mix of sizes counts in full for its first design, and by `repeat` for each other."""
        small, medium, _ = self.parts.size_spaces
        # For each number of small finds, the numbers of medium ones that have been counted.
        counted: list[i64] = [0] * (finds + 1)
        total = 0.0
        weighed: i64 = 0
        for design in designs:
            needed = design.spaces & ~filled
            spare = finds - sets.size(needed)
            if spare < 0:
                continue
            smalls, mediums = sets.size(needed & small), sets.size(needed & medium)
            fresh = self._count_mixes(counted, finds, smalls, mediums, spare)
            again = self._odds_of_filling(finds, smalls, mediums, spare) - fresh
            bonus = pull if design.legendary else 0.0
            total += fresh * (1.0 + bonus) + max(0.0, again) * (repeat + bonus)
            weighed += 1
            if weighed == MOST_DESIGNS:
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
        key = self._key(self._key(self._key(spare, mediums), smalls), finds)
        odds = self._filling.get(key)
        if odds is None:
            odds = self._count_mixes([0] * (finds + 1), finds, smalls, mediums, spare)
            self._filling[key] = odds
        return odds


def _designs(parts: Components) -> list[Design]:
    """Leaves out any with a line to spare, since a large board has hundreds of those."""
    designs: list[Design] = []
    for spaces, line_points in parts.file.side_b.designs(parts.card_count):
        points = sum(line_points)
        goal = parts.legendary if points >= parts.legendary else parts.trophy
        if points >= goal and all(points - line < goal for line in line_points):
            designs.append(Design(sets.set_of(spaces), points >= parts.legendary))
    return designs


_latest: Final[dict[int, Outlook]] = {}


def shared(parts: Components) -> Outlook:
    """What has been worked out serves every later game of that mission with the same set."""
    outlook = _latest.get(parts.mission)
    if outlook is None or outlook.parts.file is not parts.file:
        outlook = _latest[parts.mission] = Outlook(parts)
    return outlook
