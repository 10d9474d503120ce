"""The schedule of self-play and fitting that gives the shipped weights."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path

from wayfare.core.game import Game
from wayfare.games.darwins_journey.bot.network import WEIGHTS_FILE
from wayfare.games.darwins_journey.bot.training.learner import Learner
from wayfare.games.darwins_journey.bot.training.self_play import Job, Samples, play_job
from wayfare.kit.network.training import BATCH

Map = Callable[[Callable[[Job], Samples], Sequence[Job]], list[Samples]]
GAMES = 112
GAMES_A_JOB = 56
# Each position is fitted about PASSES times, over the WINDOW generations after it was played.
PASSES = 2
WINDOW = 12
SEEDS_A_RUN = 10**9


@dataclass(frozen=True)
class Settings:
    """A generation's settings: VP of noise in play, the λ of TD(λ), and Adam's rate."""

    noise: float
    trace: float
    rate: float


SCHEDULE = [
    *[Settings(2.0, 0.95, 0.002)] * 8,
    *[Settings(2.0, 0.85, 0.001)] * 42,
    *[Settings(1.2, 0.8, 0.0005)] * 20,
    *[Settings(0.8, 0.8, 0.0002)] * 10,
]


class Trainer:
    """The first generation plays by rules of thumb, and each later one by the latest network."""

    def __init__(self, kind: type[Game], seed: int) -> None:
        self.kind = kind
        self.learner = Learner(seed)
        self.weights: str | None = None
        self.games = 0
        self.mean_score = 0.0
        self.error = 0.0
        # Clear of the small seeds that matches are played on.
        self._first_seed = (seed + 1) * SEEDS_A_RUN
        self._recent: list[Samples] = []

    def generation(self, settings: Settings, games: int, map: Map) -> None:
        start = self._first_seed + self.games
        jobs = [
            Job(
                self.kind,
                self.weights,
                range(at, min(at + GAMES_A_JOB, start + games)),
                settings.noise,
                settings.trace,
            )
            for at in range(start, start + games, GAMES_A_JOB)
        ]
        fresh = Samples.joined(map(play_job, jobs))
        self._recent = [*self._recent, fresh][-WINDOW:]
        # The network starts from nothing, so its first fit takes longer.
        passes = 6 * PASSES if self.weights is None else PASSES
        batches = 1 + passes * len(fresh.targets) // BATCH
        self.error = self.learner.fit(Samples.joined(self._recent), batches, settings.rate)
        self.weights = self.learner.weights_text()
        self.games += games
        self.mean_score = float(fresh.scores.mean())


def train(
    *, kind: type[Game], out: Path, seed: int, scale: float, map: Map, report: Callable[[str], None]
) -> dict[str, object]:
    """`scale` stretches the schedule; below a tenth it shrinks the generations too."""
    generations = max(2, round(len(SCHEDULE) * scale))
    games = max(1, min(GAMES, round(10 * GAMES * scale)))
    trainer = Trainer(kind, seed)
    for number in range(generations):
        trainer.generation(SCHEDULE[number * len(SCHEDULE) // generations], games, map)
        report(f"Generation {number + 1} of {generations}: {trainer.mean_score:.1f} VP a player.")
    (out / WEIGHTS_FILE).write_text(trainer.learner.weights_text(), "utf-8", newline="\n")
    return {
        "generations": generations,
        "games": trainer.games,
        "last_mean_score": round(trainer.mean_score, 1),
        "last_error": round(trainer.error, 2),
    }
