"""What a search's iterations say of one move, in terms that a player knows."""

import math
from collections import defaultdict
from collections.abc import Sequence
from statistics import fmean, variance

from wayfare.bots.coach import preview
from wayfare.bots.search import Search
from wayfare.bots.searches import start_search
from wayfare.core.advisor import Advisor
from wayfare.core.evaluator import with_opponent
from wayfare.core.rng import Rng
from wayfare.core.state import State

# Splitting a score by source is slow beside an iteration, so only a sample is split.
SOURCE_SAMPLE_EVERY = 4
CLEAR_STANDARD_ERRORS = 3.0
# Points decide where the result is all but settled either way.
POINT_WORTH = 0.002


class Outlook:
    """Each iteration's result: every seat's chance, and one seat's final score and its sources."""

    def __init__(self, advisor: Advisor, seat: int) -> None:
        self.advisor = advisor
        self._seat = seat
        self._chances: list[list[float]] = []
        self._scores: list[float] = []
        self._endings = 0
        self.is_cooperative = False
        self.has_rival = False
        # Over the best rival or the opponent; with neither, the score itself.
        self.leads: list[float] = []
        self.bonus_chances: list[float] = []
        self.sources: defaultdict[str, list[float]] = defaultdict(list)
        # The move's search, if it was searched alone.
        self.search: Search | None = None

    def add(self, _first_action: int, state: State, scores: list[float]) -> None:
        if len(self._scores) % SOURCE_SAMPLE_EVERY == 0 and state.is_over():
            for source, points in state.score_sources()[self._seat].items():
                self.sources[source].append(points)
        self._chances.append(self.advisor.chances(state, scores))
        self.bonus_chances.append(self.advisor.bonus_chance(state))
        self._scores.append(scores[self._seat])
        self._endings += state.is_over()
        self.is_cooperative = state.game.info.cooperative
        own_side = range(state.game.players) if self.is_cooperative else [self._seat]
        sides = enumerate(with_opponent(state, scores))
        rivals = [score for side, score in sides if side not in own_side]
        self.has_rival = bool(rivals)
        self.leads.append(scores[self._seat] - max(rivals, default=0.0))

    def chances(self) -> list[float]:
        return [fmean(column) for column in zip(*self._chances, strict=True)]

    def own_chances(self) -> list[float]:
        return [chances[self._seat] for chances in self._chances]

    def chance(self) -> float:
        return fmean(self.own_chances())

    def score(self) -> float:
        return fmean(self._scores)

    def lead(self) -> float:
        return fmean(self.leads)

    def counts_wins(self) -> bool:
        """False if its chances were only worked out from estimated leads."""
        return self.is_cooperative or self._is_played_out()

    def knows_sources(self) -> bool:
        """A team plays for a result, so where its points come from explains nothing."""
        return not self.is_cooperative and self._is_played_out()

    def _is_played_out(self) -> bool:
        return 2 * self._endings > len(self._scores)


def clear_gap(sample: Sequence[float], other: Sequence[float]) -> float:
    """The difference of the means, or 0 if luck could explain it."""
    if min(len(sample), len(other)) < 2:
        return 0.0
    gap = fmean(sample) - fmean(other)
    error = math.sqrt(variance(sample) / len(sample) + variance(other) / len(other))
    return gap if abs(gap) >= CLEAR_STANDARD_ERRORS * error else 0.0


def appraise(state: State, advisor: Advisor, action: int, iterations: int, seed: int) -> Outlook:
    """Searches one move alone, so that moves can be compared on equal effort."""
    outlook = Outlook(advisor, state.to_move())
    search = start_search(state, advisor.evaluator, Rng(seed), action, outlook.add)
    search.run(iterations)
    outlook.search = search
    return outlook


def gamble(state: State, outlook: Outlook, rng: Rng) -> list[int]:
    """The turn's own luck is told only where the final score's sources cannot be."""
    if outlook.search is None or outlook.knows_sources():
        return []
    return preview.gamble(state, outlook.search, rng)
