"""A training run's folder: the weights, their checkpoints, and what it takes to resume."""

import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import TypeVar

import numpy as np
from pydantic import BaseModel, ValidationError

from wayfare.adapters.payoff import has_rivals
from wayfare.core.errors import MissingExtra, OptionError, WayfareError
from wayfare.core.rng import Rng
from wayfare.kit.network.weights_file import load_weights, pack, unpack
from wayfare.lab.intervals import Estimate, wilson
from wayfare.lab.pools import AnyPool
from wayfare.lab.runlog import write_whole
from wayfare.lab.training import algorithm, matches
from wayfare.lab.training.settings import Settings
from wayfare.workers.process import Worker, WorkerLost

A = TypeVar("A")
B = TypeVar("B")
WEIGHTS, STATE, CHECKPOINTS = "weights.npz", "state.npz", "checkpoints"
CHECKPOINT_COUNT = 5
SECONDS_BETWEEN_SAVES = 10
MOST_POINTS = 100
CYCLES_A_POINT = 4
MATCH_JOB_GAMES = 100
MOST_MATCH_JOBS = 6
# One job of a match for so many games of training, so that matches stay a small part of a run.
GAMES_A_MATCH_JOB = 10_000


class Result(BaseModel):
    """Wins at tables shared with an earlier checkpoint, or in a game with no rivals, alone."""

    checkpoint: int
    against: int | None
    games: int
    win_share: Estimate


class History(BaseModel):
    digests: dict[str, str]
    played: int = 0
    seconds: float = 0
    curve: list[dict[str, float]] = []
    checkpoints: list[int] = []
    matches: list[Result] = []


class Run:
    def __init__(
        self, settings: Settings, out: Path, device: str, resume: bool, threads: int | None
    ) -> None:
        self.settings, self.out = settings, out
        self.game = next(filter(has_rivals, settings.games), settings.games[0])
        self.history = History(digests=settings.digests())
        _prepare_torch(device, threads)
        self.learner = algorithm.Learner(settings.start, device)
        if resume:
            self._restore()

    def train(self, pool: AnyPool, on_generation: Callable[[bool], None]) -> None:
        """`on_generation` is told whether the generation ended with a checkpoint."""
        history, settings, plan = self.history, self.settings, self.settings.plan
        play = partial(_map, pool, algorithm.self_play)
        saved = time.monotonic()
        if not history.checkpoints:
            self.out.mkdir(parents=True, exist_ok=True)
            self._save()
            self._checkpoint(pool)
        while history.played < plan.games:
            point = algorithm.generation(
                self.learner, settings.games, plan, history.played, settings.seed, play
            )
            if not self.learner.weights().are_finite():
                raise WayfareError(
                    f"Training diverged after {point['games']:,.0f} games. {self.out / WEIGHTS} "
                    "has the last good weights. Lower the plan's learning_rate, or raise its unit."
                )
            history.played = int(point["games"])
            history.curve.append(point)
            due = history.played * CHECKPOINT_COUNT // plan.games > (
                history.checkpoints[-1] * CHECKPOINT_COUNT // plan.games
            )
            if due:
                self._checkpoint(pool)
            if due or time.monotonic() > saved + SECONDS_BETWEEN_SAVES:
                history.seconds += time.monotonic() - saved
                saved = time.monotonic()
                self._save()
            on_generation(due)

    def smoothed_curve(self) -> list[dict[str, float]]:
        """Each point is a mean over several rounds of the set-ups, whose scores differ."""
        curve = self.history.curve
        cycle = algorithm.GAMES_A_JOB * len(self.settings.games)
        count = max(1, min(MOST_POINTS, self.history.played // (CYCLES_A_POINT * cycle)))
        ends = [0.0, *(point["games"] for point in curve)]
        marks = np.linspace(0, ends[-1], count + 1)
        columns = {"games": marks[1:]}
        for name in list(curve[0])[1:]:
            totals = np.cumsum([0, *(np.diff(ends) * [point[name] for point in curve])])
            columns[name] = np.diff(np.interp(marks, ends, totals)) / np.diff(marks)
        return [{name: float(columns[name][at]) for name in columns} for at in range(count)]

    def finish(self) -> None:
        (self.out / STATE).unlink()

    def _path(self, checkpoint: int) -> Path:
        return self.out / CHECKPOINTS / f"{checkpoint}.npz"

    def _checkpoint(self, pool: AnyPool) -> None:
        history, now = self.history, self.history.played
        self._path(now).parent.mkdir(parents=True, exist_ok=True)
        write_whole(self._path(now), self.learner.weights().to_bytes())
        latest = load_weights(self._path(now))
        count = min(MOST_MATCH_JOBS, 1 + self.settings.plan.games // GAMES_A_MATCH_JOB)
        # The same deals for every match, and none that training has.
        seeds = [Rng(-1 - job).word() for job in range(count)]
        kept = [earlier for earlier in history.checkpoints if self._path(earlier).exists()]
        rivals: Sequence[int | None] = kept if has_rivals(self.game) else [None]
        jobs = [
            matches.Job(self.game, latest, others, MATCH_JOB_GAMES, seed)
            for rival in rivals
            for others in [latest if rival is None else load_weights(self._path(rival))]
            for seed in seeds
        ]
        results, games = iter(_map(pool, matches.play, jobs)), count * MATCH_JOB_GAMES
        for rival in rivals:
            share = wilson(sum(sum(next(results)) for _ in seeds) / games, games)
            history.matches.append(
                Result(checkpoint=now, against=rival, games=games, win_share=share)
            )
        history.checkpoints.append(now)

    def _save(self) -> None:
        write_whole(self.out / STATE, pack(self.history.model_dump_json(), self.learner.state()))
        write_whole(self.out / WEIGHTS, self.learner.weights().to_bytes())

    def _restore(self) -> None:
        instead = f"go on from it with --from {self.out / WEIGHTS} and another --out."
        damaged = OptionError(f"{self.out / STATE} is damaged. You can {instead}")
        try:
            text, arrays = unpack(self.out / STATE)
            history = History.model_validate_json(text)
        except (OptionError, ValidationError):
            raise damaged from None
        for name, digest in self.history.digests.items():
            if history.digests.get(name) != digest:
                raise OptionError(
                    f"The run in {self.out} differs in its {name}. Resume it with the command "
                    f"that began it, or {instead}"
                )
        shapes = {name: array.shape for name, array in arrays.items()}
        if shapes != {name: array.shape for name, array in self.learner.state().items()}:
            raise damaged
        self.history = history
        self.learner.restore(arrays, self.settings.start.header.games + history.played)


def _prepare_torch(device: str, threads: int | None) -> None:
    try:
        import torch
    except ModuleNotFoundError as error:
        raise MissingExtra.for_feature("Training", "train") from error
    try:
        torch.ones(1, device=device).item()
    # Which of these it raises depends on the device and on how PyTorch was built.
    except (RuntimeError, AssertionError, ImportError) as error:
        reason = str(error).partition("\n")[0][:200]
        raise OptionError(f"PyTorch cannot use the device {device!r}: {reason}") from None
    if threads:
        torch.set_num_threads(threads)


def _map(pool: AnyPool, function: Callable[[A], B], jobs: Sequence[A]) -> list[B]:
    tasks = (partial(_supervise, at, partial(function, job)) for at, job in enumerate(jobs))
    results = dict(pool.run(tasks))
    return [results[at] for at in range(len(jobs))]


def _supervise(at: int, call: Callable[[], B], worker: Worker) -> tuple[int, B]:
    return at, call_twice(worker, call)


def call_twice(worker: Worker, call: Callable[[], B]) -> B:
    """A process that is lost, to the system's memory killer for one, is replaced once."""
    with suppress(WorkerLost):
        return worker.call(call)
    return worker.call(call)
