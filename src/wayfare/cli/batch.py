"""How the commands that play many games run them: a progress bar, Ctrl-C and the run's folder.

It imports the lab, so a command imports it only once it runs, and `--help` stays quick.
"""

import hashlib
import json
import secrets
import shutil
from functools import partial
from pathlib import Path
from typing import Any

import typer
from platformdirs import user_cache_path
from rich import progress

from wayfare.cli.output import stderr, writing
from wayfare.core.errors import WayfareError
from wayfare.lab.admission import admitted
from wayfare.lab.arena import play_games
from wayfare.lab.export import game_rows, write_csv
from wayfare.lab.match import Match
from wayfare.lab.pools import open_pool
from wayfare.lab.runlog import GAMES_CSV, PLAN, SUMMARY, RunLog

INTERRUPTED = 130


def progress_bar() -> progress.Progress:
    """On standard error, and only in a terminal, so that it never mixes with a report."""
    return progress.Progress(
        progress.TextColumn("{task.description}", markup=False),
        progress.BarColumn(),
        progress.MofNCompleteColumn(),
        progress.TimeElapsedColumn(),
        progress.TimeRemainingColumn(),
        console=stderr,
        transient=True,
        refresh_per_second=4,
        disable=not stderr.is_terminal,
    )


def _open_log(match: Match, out: Path | None, resume: bool) -> RunLog:
    """Without `out`, the games go to the user's cache, where the same command finds them."""
    if out is None:
        runs = user_cache_path("wayfare", appauthor=False) / "runs"
        # Only what the command said, so that a run of other code is found, and refused as such.
        checked: dict[str, Any] = dict.fromkeys(
            ("release", "general_strategy", "game_digest"), True
        )
        checked["entrants"] = {"__all__": {"arguments", "files"}}
        asked = match.model_dump_json(exclude=checked)
        digest = hashlib.blake2s(asked.encode(), digest_size=4).hexdigest()
        prefix = f"{match.game}-{digest}-"
        earlier = sorted(runs.glob(f"{prefix}*/{PLAN}"), key=lambda plan: plan.stat().st_mtime)
        if resume and not earlier:
            raise WayfareError("There is no stopped run with these settings and bots to resume.")
        out = earlier[-1].parent if resume else runs / f"{prefix}{secrets.token_hex(3)}"
    return RunLog(out, match, resume)


def play(
    match: Match,
    out: Path | None,
    resume: bool,
    games: int,
    workers: int | None,
    cluster: str | None,
    timeout: float,
    records: bool = False,
) -> RunLog:
    """Returns early on Ctrl-C, so that the caller can still report on the finished games."""
    log = None
    try:
        with open_pool(workers, cluster) as pool:
            log = _open_log(admitted(match, pool, timeout), out, resume)
            with progress_bar() as bar, writing(log.folder):
                task = bar.add_task("Games", total=games, completed=log.finished(games))
                advance = partial(bar.advance, task)
                play_games(log, games, pool, timeout=timeout, records=records, advance=advance)
    except KeyboardInterrupt:
        if log is None or not log.finished(games):
            raise typer.Exit(INTERRUPTED) from None
    finally:
        if log is not None and 0 < log.finished(games) < games:
            stderr.print(
                f"Stopped after {log.finished(games):,} of {games:,} games. They are kept: "
                "run the same command with --resume to go on."
            )
    return log


def save(log: RunLog, games: int, summary: dict[str, object]) -> None:
    with writing(log.folder):
        (log.folder / SUMMARY).write_text(json.dumps(summary, indent=2) + "\n", encoding="utf-8")
        write_csv(log.folder / GAMES_CSV, game_rows(log.results(games), log.match.game_of(1)))


def finish(log: RunLog, games: int, out: Path | None) -> None:
    """A finished run leaves the cache, unless the report has pointed to records in it."""
    if log.finished(games) < games:
        raise typer.Exit(INTERRUPTED)
    if out is None and not log.record_path(1).parent.exists():
        shutil.rmtree(log.folder)
