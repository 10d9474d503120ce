"""Shares and means with 95% intervals. The unit is the game: its seats are not independent."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

from wayfare.core.quantiles import Z, student_t


@dataclass(frozen=True)
class Estimate:
    """The bounds are None where there is too little to tell, such as a mean of one game."""

    value: float
    low: float | None = None
    high: float | None = None

    def minus(self, other: "Estimate") -> "Estimate":
        """The difference of two independent estimates, by Newcombe's method."""
        gap = self.value - other.value
        if self.low is None or self.high is None or other.low is None or other.high is None:
            return Estimate(gap)
        below = math.hypot(self.value - self.low, other.high - other.value)
        above = math.hypot(self.high - self.value, other.value - other.low)
        return Estimate(gap, gap - below, gap + above)


def wilson(share: float, trials: float) -> Estimate:
    pull = Z * Z / trials
    centre = (share + pull / 2) / (1 + pull)
    reach = math.sqrt(pull * share * (1 - share) + pull * pull / 4) / (1 + pull)
    low, high = max(0.0, centre - reach), min(1.0, centre + reach)
    return Estimate(share, min(share, low), max(share, high))


class Tally:
    """Running sums of one quantity, to which each game gives the values of one or more seats."""

    def __init__(self) -> None:
        self.games = 0
        self.seats = 0
        self._total = 0.0
        self._total_squared = 0.0
        self._total_by_seats = 0.0
        self._seats_squared = 0

    def add(self, values: Sequence[float]) -> None:
        total, seats = sum(values), len(values)
        self.games += 1
        self.seats += seats
        self._total += total
        self._total_squared += total * total
        self._total_by_seats += total * seats
        self._seats_squared += seats * seats

    def mean(self) -> Estimate | None:
        if self.games < 2:
            return Estimate(self._total / self.seats) if self.games else None
        value = self._total / self.seats
        reach = student_t(self.games - 1) * math.sqrt(self._variance() / (1 - 1 / self.games))
        return Estimate(value, value - reach, value + reach)

    def share(self) -> Estimate:
        """Wilson's interval, on as many trials as the spread between games is worth."""
        share = min(1.0, self._total / self.seats)
        variance = self._variance()
        worth = share * (1 - share) / variance if variance > 1e-12 else self.games
        return wilson(share, min(max(worth, self.games), self.seats))

    def _variance(self) -> float:
        mean = self._total / self.seats
        spread = (
            self._total_squared - 2 * mean * self._total_by_seats + mean**2 * self._seats_squared
        )
        return max(0.0, spread) / self.seats**2
