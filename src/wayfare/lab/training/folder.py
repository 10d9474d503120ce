"""Keeps a training from writing over an old one, or beside another."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from filelock import FileLock, Timeout

from wayfare.core.errors import OptionError

LOCK = ".lock"


def check_folder(out: Path, mark: str, resume: bool) -> None:
    """`mark` is the name of what a stopped training leaves there."""
    stopped = (out / mark).exists()
    if resume and not stopped:
        raise OptionError(f"There is no stopped training to resume in {out}.")
    if not resume and out.is_dir() and any(path.name != LOCK for path in out.iterdir()):
        advice = "Add --resume to go on with its training, or name" if stopped else "Name"
        raise OptionError(f"{out} is not empty. {advice} another folder with --out.")


@contextmanager
def claimed(out: Path, mark: str, resume: bool) -> Iterator[None]:
    out.mkdir(parents=True, exist_ok=True)
    try:
        held = FileLock(out / LOCK).acquire(blocking=False)
    except Timeout:
        raise OptionError(f"Another training is running in {out}.") from None
    with held:
        try:
            check_folder(out, mark, resume)
            yield
        finally:
            with suppress(OSError):
                (out / LOCK).unlink()
