"""Plays bots against each other."""

import tempfile
from collections.abc import Callable, Iterator
from functools import partial
from itertools import islice
from pathlib import Path

from wayfare.catalog import load
from wayfare.core.errors import OptionError
from wayfare.core.game import Game
from wayfare.lab.admission import admitted
from wayfare.lab.bot_files import run_with_files
from wayfare.lab.entrants import Entries
from wayfare.lab.limits import DEFAULT_GAMES, DEFAULT_TIMEOUT, MAX_GAMES, check_timeout
from wayfare.lab.match import Match
from wayfare.lab.pools import AnyPool, open_pool
from wayfare.lab.referee import Batch, supervise
from wayfare.lab.runlog import RunLog
from wayfare.lab.standings import Standings, standings_of

# Long enough to hide the cost of a message, and short enough that Ctrl-C loses little.
BATCH_SECONDS = 0.25
MAX_BATCH_GAMES = 500


def arena(
    game: Game | str,
    bots: Entries,
    games: int = DEFAULT_GAMES,
    *,
    seed: int = 0,
    iterations: int | None = None,
    think_ms: int | None = None,
    timeout: float = DEFAULT_TIMEOUT,
    workers: int | None = None,
    cluster: str | None = None,
) -> Standings:
    """What `wayfare arena` reports, and it leaves no files.

    A bot is a name, a class or a factory. In a mapping, its key is its name in the standings.
    """
    match = Match.plan(load(game), bots, seed=seed, iterations=iterations, think_ms=think_ms)
    with tempfile.TemporaryDirectory() as folder, open_pool(workers, cluster) as pool:
        log = RunLog(Path(folder), admitted(match, pool, timeout))
        play_games(log, games, pool, timeout=timeout)
        return standings_of(log.match, log.results(games))


def play_games(
    log: RunLog,
    games: int,
    pool: AnyPool,
    *,
    timeout: float = DEFAULT_TIMEOUT,
    records: bool = False,
    advance: Callable[[int], None] = lambda count: None,
) -> None:
    """Plays those of games 1 to `games` that the log lacks, and adds each as it ends."""
    if not 1 <= games <= MAX_GAMES:
        raise OptionError(f"games must be from 1 to {MAX_GAMES:,}, not {games}.")
    check_timeout(timeout)
    missing = (number for number in range(1, games + 1) if number not in log)
    size, count, seconds = 1, 0, 0.0

    def batches() -> Iterator[Batch]:
        while numbers := list(islice(missing, size)):
            yield Batch(log.match, numbers, timeout, records)

    tasks = (partial(supervise, batch) for batch in batches())
    for played in run_with_files(pool, log.match.files, tasks):
        log.add(played)
        advance(len(played))
        count += len(played)
        seconds += sum(game.seconds or BATCH_SECONDS for game in played)
        size = max(1, min(int(BATCH_SECONDS * count / seconds), count, MAX_BATCH_GAMES))
