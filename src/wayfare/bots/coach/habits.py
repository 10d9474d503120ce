"""The mistakes that recur, in one game or across a player's games, and whether that is changing."""

import math
from collections import defaultdict
from collections.abc import Iterable, Sequence
from statistics import fmean, variance
from typing import Literal

from typing_extensions import TypedDict

# `unknown` is for too few games, and `unclear` for a change that luck could explain.
Trend = Literal["rising", "falling", "unclear", "unknown"]
FEWEST_TIMES = 2
FEWEST_GAMES = 6
STANDARD_ERRORS = 2.0


class Lapse(TypedDict):
    """It lost `cost` of the chance to win, `bonus` of that of a better result, and `points` of the
    player's own final score."""

    habit: str | None
    cost: float
    bonus: float
    points: float


class Habit(TypedDict):
    """`name` is one of the game's own codes. The figures are sums over its `times`."""

    name: str
    times: int
    cost: float
    bonus: float
    points: float


def recurring(lapses: Iterable[Lapse]) -> list[Habit]:
    """The costliest first."""
    kinds: defaultdict[str | None, list[Lapse]] = defaultdict(list)
    for lapse in lapses:
        kinds[lapse["habit"]].append(lapse)
    habits = [
        Habit(
            name=name,
            times=len(found),
            cost=sum(lapse["cost"] for lapse in found),
            bonus=sum(lapse["bonus"] for lapse in found),
            points=round(sum(lapse["points"] for lapse in found), 1),
        )
        for name, found in kinds.items()
        if name is not None and len(found) >= FEWEST_TIMES
    ]
    # Chances count too, since a team's points say little.
    return sorted(habits, key=lambda one: -one["points"] - 10 * one["cost"] - one["bonus"])


def trend(figures: Sequence[float], least_variance: float) -> Trend:
    """The later half of the games against the earlier. A few may be alike by luck."""
    if len(figures) < FEWEST_GAMES:
        return "unknown"
    halves = figures[: len(figures) // 2], figures[len(figures) // 2 :]
    change = fmean(halves[1]) - fmean(halves[0])
    error = math.sqrt(sum(max(least_variance, variance(half)) / len(half) for half in halves))
    if abs(change) <= STANDARD_ERRORS * error:
        return "unclear"
    return "rising" if change > 0 else "falling"
