"""Runs a game's own trainer, with its self-play spread over a pool."""

import hashlib
import importlib
import inspect
import pickle
import shutil
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any, TypeVar

from wayfare.catalog import register
from wayfare.core.errors import OptionError
from wayfare.core.game import Game
from wayfare.core.training_plan import TrainingPlan
from wayfare.lab.pools import AnyPool
from wayfare.lab.runlog import write_whole
from wayfare.lab.training.run import call_twice
from wayfare.user_code import SourceFile, source_of
from wayfare.workers import pickling
from wayfare.workers.process import Worker

A = TypeVar("A")
B = TypeVar("B")
FINISHED_WORK = "self-play"


def prefers_own(kind: type[Game]) -> bool:
    """Whether the game brings a trainer, and no plan for the network."""
    return kind.training_plan() == TrainingPlan() and _find_trainer(kind) is not None


def trainer_of(kind: type[Game]) -> Any:
    """The game's `train`, which is given the game's class if it has a parameter `kind`."""
    train = _find_trainer(kind)
    if train is None:
        raise OptionError(f"{kind.info.title} has no trainer of its own.")
    return partial(train, kind=kind) if "kind" in inspect.signature(train).parameters else train


def _find_trainer(kind: type[Game]) -> Any:
    """The function `train` in `training` or `bot.training`, beside the game's own module."""
    if file := source_of(kind):
        if (beside := Path(file.path).with_name("training.py")).is_file():
            return SourceFile.read(beside).find("train")
    elif package := kind.__module__.rpartition(".")[0]:
        for module in (f"{package}.training", f"{package}.bot.training"):
            try:
                return importlib.import_module(module).train
            except ModuleNotFoundError as error:
                if not f"{module}.".startswith(f"{error.name}."):
                    raise
    return None


@dataclass
class SelfPlay:
    """The `map` that a trainer is given. Each result is kept on disk until training ends, under a
    digest of its call, so the same command picks up where it was stopped."""

    kind: type[Game]
    pool: AnyPool
    out: Path
    on_progress: Callable[[int, int], None] = lambda done, total: None

    def map(self, function: Callable[[A], B], items: Sequence[A]) -> list[B]:
        folder = self.out / FINISHED_WORK
        folder.mkdir(parents=True, exist_ok=True)
        keys = [_digest((function, item)) for item in items]
        wanted = dict(zip(keys, items, strict=True))
        missing = [key for key in wanted if not (folder / key).exists()]
        done = len(wanted) - len(missing)
        self.on_progress(done, len(wanted))
        calls = ((key, pickling.dumps(partial(function, wanted[key]))) for key in missing)
        for key, result in self.pool.run(partial(_supervise, self.kind, *call) for call in calls):
            write_whole(folder / key, result)
            done += 1
            self.on_progress(done, len(wanted))
        return [pickle.loads((folder / key).read_bytes()) for key in keys]

    def forget(self) -> None:
        shutil.rmtree(self.out / FINISHED_WORK, ignore_errors=True)


def _digest(call: object) -> str:
    return hashlib.blake2s(pickling.canonical(call), digest_size=16).hexdigest()


def _supervise(kind: type[Game], key: str, call: bytes, worker: Worker) -> tuple[str, bytes]:
    return key, call_twice(worker, partial(_work, kind, call))


def _work(kind: type[Game], call: bytes) -> bytes:
    # Opening the call imports the trainer, which may ask for its game by name.
    register(kind)
    return pickle.dumps(pickle.loads(call)())
