"""The schedule of self-play and study that gives the shipped weights."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path

from wayfare.games.darwins_journey.bot.network import WEIGHTS_FILE
from wayfare.games.darwins_journey.bot.training.learner import Learner
from wayfare.games.darwins_journey.bot.training.self_play import Job, Lessons, play_job
from wayfare.kit.network.training import BATCH

Map = Callable[[Callable[[Job], Lessons], Sequence[Job]], list[Lessons]]
GAMES = 112
GAMES_A_JOB = 56
# Each position is studied about PASSES times, over the WINDOW generations after it was played.
PASSES = 2
WINDOW = 12
SEEDS_A_RUN = 10**9


@dataclass(frozen=True)
class Term:
    """A generation's settings: VP of doubt in play, the λ of TD(λ), and Adam's rate."""

    doubt: float
    trace: float
    rate: float


SCHEDULE = [
    *[Term(2.0, 0.95, 0.002)] * 8,
    *[Term(2.0, 0.85, 0.001)] * 42,
    *[Term(1.2, 0.8, 0.0005)] * 20,
    *[Term(0.8, 0.8, 0.0002)] * 10,
]


class Course:
    """The first generation plays by rules of thumb, and each later one by the latest network."""

    def __init__(self, seed: int) -> None:
        self.learner = Learner(seed)
        self.weights: str | None = None
        self.games = 0
        self.mean_score = 0.0
        self.error = 0.0
        # Clear of the small seeds that matches are played on.
        self._first_seed = (seed + 1) * SEEDS_A_RUN
        self._recent: list[Lessons] = []

    def generation(self, term: Term, games: int, map: Map) -> None:
        start = self._first_seed + self.games
        jobs = [
            Job(
                self.weights,
                range(at, min(at + GAMES_A_JOB, start + games)),
                term.doubt,
                term.trace,
            )
            for at in range(start, start + games, GAMES_A_JOB)
        ]
        fresh = Lessons.joined(map(play_job, jobs))
        self._recent = [*self._recent, fresh][-WINDOW:]
        # The network starts from nothing, so its first lessons take longer.
        passes = 6 * PASSES if self.weights is None else PASSES
        batches = 1 + passes * len(fresh.targets) // BATCH
        self.error = self.learner.study(Lessons.joined(self._recent), batches, term.rate)
        self.weights = self.learner.weights_text()
        self.games += games
        self.mean_score = float(fresh.scores.mean())


def train(
    *, out: Path, seed: int, scale: float, map: Map, report: Callable[[str], None]
) -> dict[str, object]:
    """`scale` stretches the schedule; below a tenth it shrinks the generations too."""
    generations = max(2, round(len(SCHEDULE) * scale))
    games = max(1, min(GAMES, round(10 * GAMES * scale)))
    course = Course(seed)
    for number in range(generations):
        course.generation(SCHEDULE[number * len(SCHEDULE) // generations], games, map)
        report(f"Generation {number + 1} of {generations}: {course.mean_score:.1f} VP a player.")
    (out / WEIGHTS_FILE).write_text(course.learner.weights_text(), "utf-8", newline="\n")
    return {
        "generations": generations,
        "games": course.games,
        "last_mean_score": round(course.mean_score, 1),
        "last_error": round(course.error, 2),
    }
