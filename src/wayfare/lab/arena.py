"""Plays bots against each other."""

import tempfile
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import islice
from pathlib import Path

from wayfare.catalog import load
from wayfare.core.errors import OptionError
from wayfare.core.game import Game
from wayfare.lab.limits import DEFAULT_GAMES, DEFAULT_TIMEOUT, MAX_GAMES, MAX_TIMEOUT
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
    bots: Sequence[str],
    games: int = DEFAULT_GAMES,
    *,
    seed: int = 0,
    iterations: int | None = None,
    timeout: float = DEFAULT_TIMEOUT,
    workers: int | None = None,
    cluster: str | None = None,
) -> Standings:
    """What `wayfare arena` reports, for the same bot names. It leaves no files."""
    match = Match.plan(load(game), bots, seed=seed, iterations=iterations)
    with tempfile.TemporaryDirectory() as folder, open_pool(workers, cluster) as pool:
        log = RunLog(Path(folder), match)
        play_games(log, games, pool, timeout=timeout)
        return standings_of(match, log.results(games))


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
    if not 0 < timeout <= MAX_TIMEOUT:
        raise OptionError(f"timeout must be above 0 and at most {MAX_TIMEOUT:,.0f}, not {timeout}.")
    missing = (number for number in range(1, games + 1) if number not in log)
    size, count, seconds = 1, 0, 0.0

    def batches() -> Iterator[Batch]:
        while numbers := list(islice(missing, size)):
            yield Batch(log.match, numbers, timeout, records)

    for played in pool.run(partial(supervise, batch) for batch in batches()):
        log.add(played)
        advance(len(played))
        count += len(played)
        seconds += sum(game.seconds or BATCH_SECONDS for game in played)
        size = max(1, min(int(BATCH_SECONDS * count / seconds), count, MAX_BATCH_GAMES))
