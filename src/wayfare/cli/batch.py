"""What the commands that play many games share: their flags, progress bar and run folder."""

import hashlib
import json
import secrets
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer
from rich import progress
from rich.console import Console
from rich.table import Table

from wayfare.core.errors import WayfareError

if TYPE_CHECKING:
    from wayfare.lab.match import Match
    from wayfare.lab.runlog import RunLog

INTERRUPTED = 130
BOTS, RUNNING = "Bots", "Running"

AsJson = Annotated[bool, typer.Option("--json", help="Print the result as JSON.")]
Seed = Annotated[int, typer.Option(help="The same seed gives the same results.")]
Iterations = Annotated[
    int | None,
    typer.Option(
        min=1,
        help="The expert's iterations a decision. They can also shorten normal's search.",
        show_default="ten times normal's",
        rich_help_panel=BOTS,
    ),
]
ThinkMs = Annotated[
    int | None,
    typer.Option(
        min=1,
        help="Let the expert think by the clock instead. Results then vary from run to run.",
        rich_help_panel=BOTS,
    ),
]
Timeout = Annotated[
    float,
    typer.Option(help="Seconds that a bot of yours may take to decide.", rich_help_panel=BOTS),
]
Workers = Annotated[
    int | None,
    typer.Option(
        min=1, help="Worker processes.", show_default="one a core", rich_help_panel=RUNNING
    ),
]
Cluster = Annotated[
    str | None,
    typer.Option(
        metavar="ADDRESS", help="Run on this Dask scheduler's workers.", rich_help_panel=RUNNING
    ),
]
Out = Annotated[
    Path | None,
    typer.Option(
        metavar="FOLDER",
        file_okay=False,
        help="Keep the results here, as JSON and CSV.",
        rich_help_panel=RUNNING,
    ),
]
Resume = Annotated[
    bool,
    typer.Option(
        "--resume", help="Go on with the run that this command began.", rich_help_panel=RUNNING
    ),
]

notices = Console(stderr=True, markup=False, emoji=False, highlight=False, soft_wrap=True)


@contextmanager
def progress_bar() -> Iterator[progress.Progress]:
    """On standard error, and only in a terminal, so that it never mixes with a report."""
    with progress.Progress(
        progress.TextColumn("{task.description}", markup=False),
        progress.BarColumn(),
        progress.MofNCompleteColumn(),
        progress.TimeElapsedColumn(),
        progress.TimeRemainingColumn(),
        console=notices,
        transient=True,
        refresh_per_second=4,
        disable=not notices.is_terminal,
    ) as bar:
        yield bar


def print_table(table: Table) -> None:
    """In a pipe there is no width to keep to."""
    console = Console(markup=False, emoji=False, highlight=False)
    if not console.is_terminal:
        console.width = 200
    console.print(table)


@contextmanager
def writing(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise WayfareError(f"Cannot write {error.filename or path}: {error.strerror}.") from None


def open_log(match: "Match", out: Path | None, resume: bool) -> "RunLog":
    """Without `out`, the games go to the user's cache, where the same command finds them."""
    from platformdirs import user_cache_path

    from wayfare.lab.runlog import PLAN, RunLog

    if out is None:
        runs = user_cache_path("wayfare", appauthor=False) / "runs"
        # Only what the command said, so that another release's run is found, and refused as such.
        asked = match.model_dump_json(exclude={"release", "general_strategy"})
        digest = hashlib.blake2s(asked.encode(), digest_size=4).hexdigest()
        prefix = f"{match.game}-{digest}-"
        earlier = sorted(runs.glob(f"{prefix}*/{PLAN}"), key=lambda plan: plan.stat().st_mtime)
        if resume and not earlier:
            raise WayfareError("There is no stopped run with these settings and bots to resume.")
        out = earlier[-1].parent if resume else runs / f"{prefix}{secrets.token_hex(3)}"
    return RunLog(out, match, resume)


def play(
    log: "RunLog",
    games: int,
    workers: int | None,
    cluster: str | None,
    timeout: float,
    records: bool = False,
) -> None:
    """Returns early on Ctrl-C, so that the caller can still report on the finished games."""
    from wayfare.lab.arena import play_games
    from wayfare.lab.pool import open_pool

    try:
        with open_pool(workers, cluster) as pool, progress_bar() as bar, writing(log.folder):
            task = bar.add_task("Games", total=games, completed=log.finished(games))
            advance = partial(bar.advance, task)
            play_games(log, games, pool, timeout=timeout, records=records, advance=advance)
    except KeyboardInterrupt:
        if not log.finished(games):
            raise typer.Exit(INTERRUPTED) from None
    finally:
        if 0 < log.finished(games) < games:
            notices.print(
                f"Stopped after {log.finished(games):,} of {games:,} games. They are kept: "
                "run the same command with --resume to go on."
            )


def save(log: "RunLog", games: int, summary: dict[str, object]) -> None:
    from wayfare.lab.export import game_rows, write_csv
    from wayfare.lab.runlog import GAMES_CSV, SUMMARY

    info = log.match.game_of(1).info
    with writing(log.folder):
        (log.folder / SUMMARY).write_text(json.dumps(summary, indent=2) + "\n", encoding="utf-8")
        rows = game_rows(log.results(games), info.cooperative, info.trophies)
        write_csv(log.folder / GAMES_CSV, rows)


def finish(log: "RunLog", games: int, out: Path | None) -> None:
    """A finished run leaves the cache, unless the report has pointed to records in it."""
    if log.finished(games) < games:
        raise typer.Exit(INTERRUPTED)
    if out is None and not log.record_path(1).parent.exists():
        shutil.rmtree(log.folder)
