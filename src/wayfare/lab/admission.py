"""Makes each outside bot once in each of a run's set-ups, so a mistake shows before any game."""

from contextlib import closing, suppress
from functools import partial

from wayfare.bots.specs import BUDGETS
from wayfare.catalog import register
from wayfare.core.state import NOBODY
from wayfare.lab.bot_files import Copies, run_with_files
from wayfare.lab.limits import check_timeout
from wayfare.lab.match import Match
from wayfare.lab.pools import AnyPool
from wayfare.lab.progress import Progress
from wayfare.lab.referee import Foul, load_bot, seat_bot
from wayfare.workers.process import Worker, WorkerLost


def admitted(match: Match, pool: AnyPool, timeout: float) -> Match:
    """The match without the budgets that its bots do not take, which no report should claim.

    Raises `OptionError` for a bot that cannot be loaded, or does not support a set-up.
    """
    check_timeout(timeout)
    entrants = list(match.entrants)
    outside = [at for at, entrant in enumerate(entrants) if not entrant.built_in]
    tasks = (partial(_supervise, match, at, timeout) for at in outside)
    for at, unused in run_with_files(pool, match.files, tasks):
        entrants[at] = entrants[at].model_copy(update=dict.fromkeys(unused))
    return match.model_copy(update={"entrants": entrants})


def _supervise(
    match: Match, at: int, timeout: float, copies: Copies, worker: Worker
) -> tuple[int, list[str]]:
    with closing(Progress.create()) as progress:
        try:
            return at, worker.call(
                partial(_try, progress, match, at, timeout, copies), progress.clock
            )
        except WorkerLost:
            if progress.thinking_seat() == NOBODY:
                raise
            # The games will show it, as forfeits with records.
            return at, []


def _try(progress: Progress, match: Match, at: int, timeout: float, copies: Copies) -> list[str]:
    register(match.kind)
    entrant, unused = match.entrants[at], []
    with suppress(Foul):
        maker = load_bot(progress, 0, entrant, timeout, copies)
        unused = [budget for budget in BUDGETS if not maker.takes(budget)]
        for number in range(1, match.setups + 1):
            seed = match.seed_of(number, "seat 0")
            seat_bot(progress, 0, entrant, timeout, maker, match.game_of(number), seed)
    return unused
