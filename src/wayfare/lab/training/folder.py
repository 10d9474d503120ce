"""Keeps a new training from writing over an old one."""

from pathlib import Path

from wayfare.core.errors import OptionError


def check_folder(out: Path, mark: str, resume: bool) -> None:
    """`mark` is the name of what a stopped training leaves there."""
    stopped = (out / mark).exists()
    if resume and not stopped:
        raise OptionError(f"There is no stopped training to resume in {out}.")
    if not resume and out.is_dir() and any(out.iterdir()):
        advice = "Add --resume to go on with its training, or name" if stopped else "Name"
        raise OptionError(f"{out} is not empty. {advice} another folder with --out.")
