"""How a game is likely to end, and the tally of many such estimates."""

from dataclasses import dataclass
from statistics import fmean
from typing import Any

import numpy as np
from numpy.typing import NDArray

from wayfare.core.setup import Setup

# An estimate as numbers: these two, each seat's chance, each seat's score and any opponent's.
Row = NDArray[np.float64]
REWARD, BONUS, CHANCES = 0, 1, 2
# The actions that a seat takes in a row: one, or a gesture, or all the rest of its turn.
Plan = tuple[int, ...]


@dataclass(frozen=True)
class Outlook:
    """For `seat`. Its `reward` is what the expert plays for, and decides what is best."""

    seat: int
    reward: float
    bonus: float
    chances: list[float]
    scores: list[float]
    rivals: list[float]

    @classmethod
    def of(cls, row: Row, game: Setup, seat: int) -> "Outlook":
        scores = row[CHANCES + game.players :].tolist()
        # Taking the luck out of a trial can carry it a little past what is possible.
        bonus, *chances = row[BONUS : CHANCES + game.players].clip(0, 1).tolist()
        team = range(game.players) if game.info.cooperative else [seat]
        rivals = [score for side, score in enumerate(scores) if side not in team]
        return cls(seat, float(row[REWARD]), bonus, chances, scores, rivals)

    @property
    def chance(self) -> float:
        return self.chances[self.seat]

    @property
    def score(self) -> float:
        return self.scores[self.seat]

    @property
    def margin(self) -> float:
        """Over the rivals' mean; with none, the score itself."""
        return self.score - fmean(self.rivals or [0])


class Tally:
    """Sums are taken about the first row, so that equal rows give no spread at all."""

    def __init__(self, plan: Plan, first: Row) -> None:
        self.plan = plan
        self.count = 1
        self._first = first
        self._sum: Any = np.zeros_like(first)
        self._squares: Any = np.zeros_like(first)

    def add(self, row: Row) -> None:
        gap = row - self._first
        self.count += 1
        self._sum += gap
        self._squares += gap * gap

    def mean(self) -> Row:
        mean: Row = self._first + self._sum / self.count
        return mean

    def scatter(self) -> Row:
        """The sum of squares about the mean."""
        scatter: Row = (self._squares - self._sum * self._sum / self.count).clip(min=0)
        return scatter
