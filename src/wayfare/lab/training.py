"""Runs a game's own training recipe, with its self-play spread over a pool."""

import contextlib
import hashlib
import importlib
import io
import pickle
import shutil
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from wayfare.catalog import game_class
from wayfare.core.errors import MissingExtra, OptionError
from wayfare.lab.notepad import Notepad
from wayfare.lab.pool import A, B, Pool
from wayfare.lab.runlog import write_whole
from wayfare.lab.sandbox import Sandboxes, WorkerLost

Recipe = Callable[..., dict[str, object]]
FINISHED_WORK = "self-play"


def recipe_of(name: str) -> Recipe:
    """The function `train` in `training` or `bot.training`, beside the game's own module."""
    kind = game_class(name)
    package = kind.__module__.rpartition(".")[0]
    for module in (f"{package}.training", f"{package}.bot.training") if package else ():
        try:
            recipe: Recipe = importlib.import_module(module).train
            return recipe
        except ModuleNotFoundError as error:
            if error.name == "numpy":
                raise MissingExtra.for_feature("Training", "train") from error
            if not f"{module}.".startswith(f"{error.name}."):
                raise
    raise OptionError(f"{kind.info.title} has nothing to train: its bots use no learned part.")


def check_folder(out: Path, resume: bool) -> None:
    stopped = (out / FINISHED_WORK).is_dir()
    if resume and not stopped:
        raise OptionError(f"There is no stopped training to resume in {out}.")
    if not resume and out.is_dir() and any(out.iterdir()):
        advice = "Add --resume to go on with its training, or name" if stopped else "Name"
        raise OptionError(f"{out} is not empty. {advice} another folder with --out.")


@dataclass
class SelfPlay:
    """The `map` that a recipe is given. Each result is kept on disk until training ends, under a
    digest of its call, so the same command picks up where it was stopped."""

    pool: Pool
    out: Path
    on_progress: Callable[[int, int], None] = lambda done, total: None

    def map(self, function: Callable[[A], B], items: Sequence[A]) -> list[B]:
        folder = self.out / FINISHED_WORK
        folder.mkdir(parents=True, exist_ok=True)
        keys = [_key(function, item) for item in items]
        wanted = dict(zip(keys, items, strict=True))
        missing = [key for key in wanted if not (folder / key).exists()]
        done = len(wanted) - len(missing)
        self.on_progress(done, len(wanted))
        jobs = (_Job(key, function, wanted[key]) for key in missing)
        for key, result in self.pool.run(_supervise, jobs):
            write_whole(folder / key, result)
            done += 1
            self.on_progress(done, len(wanted))
        return [pickle.loads((folder / key).read_bytes()) for key in keys]

    def forget(self) -> None:
        shutil.rmtree(self.out / FINISHED_WORK, ignore_errors=True)


@dataclass(frozen=True)
class _Job:
    key: str
    function: Callable[[Any], Any]
    item: object


def _key(function: Callable[[A], B], item: A) -> str:
    """Without its memo, a pickle depends on values alone and not on which objects are shared."""
    buffer = io.BytesIO()
    pickler = pickle.Pickler(buffer)
    pickler.fast = True
    pickler.dump((function, item))
    return hashlib.blake2s(buffer.getvalue(), digest_size=16).hexdigest()


def _supervise(sandboxes: Sandboxes, job: _Job) -> tuple[str, bytes]:
    """A process that is lost, to the system's memory killer for one, is replaced once."""
    with contextlib.suppress(WorkerLost), sandboxes.borrow() as sandbox:
        return job.key, sandbox.call(_work, job)
    with sandboxes.borrow() as sandbox:
        return job.key, sandbox.call(_work, job)


def _work(notepad: Notepad, job: _Job) -> bytes:
    return pickle.dumps(job.function(job.item))
