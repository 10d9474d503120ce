"""What all parts of a running server share, and where work goes that must not hold up the loop."""

import asyncio
import logging
import sys
from collections.abc import Callable, Coroutine, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from enum import IntEnum
from typing import Any, TypeVar, TypeVarTuple

from wayfare.core.game import Game
from wayfare.server.precedence import hold_back_workers
from wayfare.server.quotas import Quota
from wayfare.server.refusals import Refusal
from wayfare.server.settings import Room, Settings
from wayfare.server.store.database import Database
from wayfare.server.store.rows import Stored
from wayfare.workers.pool import Pool

T = TypeVar("T")
Args = TypeVarTuple("Args")
# On a crowded machine, a move may take this many times as long to get its thinking done.
LONGEST_STRETCH = 3
logger = logging.getLogger(__name__)


class WorkThread:
    """One thread, since they all share the interpreter with the loop, and a bounded queue."""

    def __init__(self, name: str, room: Room) -> None:
        self._thread = ThreadPoolExecutor(1, name)
        self._queue = Quota(room, "games_busy")

    async def run(self, work: Callable[[*Args], T], *args: *Args) -> T:
        with self._queue.holding():
            return await asyncio.get_running_loop().run_in_executor(self._thread, work, *args)

    def close(self) -> None:
        self._thread.shutdown(cancel_futures=True)


class Threads:
    """A visitor's file or components can hold up only others of their kind."""

    def __init__(self, games: Room, files: Room) -> None:
        self._standard = WorkThread("standard", games)
        # A move that is on disk has to be shown, so this one refuses nothing.
        self._custom_moves = WorkThread("custom-moves", Room(sys.maxsize, sys.maxsize))
        self.files = WorkThread("files", files)

    def replaying(self, custom_components: str | None) -> WorkThread:
        """The thread for work that goes through a whole game."""
        return self._standard if custom_components is None else self.files

    async def at_position(self, game: Game, work: Callable[[*Args], T], *args: *Args) -> T:
        """Steps or views. With the standard components they cost less than a change of thread."""
        if game.custom_components is None:
            return work(*args)
        return await self._custom_moves.run(work, *args)

    def close(self) -> None:
        for thread in (self._standard, self._custom_moves, self.files):
            thread.close()


class Priority(IntEnum):
    MOVE = 0
    HINT = 1
    ANALYSIS = 2
    REVIEW = 3


class JobFailed(Exception):
    """The call could not be sent, raised, ran out of time, or took its process down.

    It is no `WayfareError`, as those are shown to visitors and this may name hidden cards.
    """


class JobQueue:
    """The event loop's door to the workers."""

    def __init__(self, workers: int, seconds: float) -> None:
        self.pool = Pool(workers)
        self._clock = lambda: (0, seconds)
        self._unanswered = 0
        self._watch: asyncio.Task[None] | None = None

    def stretched(self, think_ms: float) -> int:
        """The time by the clock in which a worker is likely to think that long.

        With others waiting for a worker, nobody gets extra.
        """
        share = 1 if self.pool.backlog else max(self.pool.contention.share, 1 / LONGEST_STRETCH)
        return max(1, round(think_ms / share))

    async def run(self, priority: Priority, call: Callable[[], T]) -> T:
        """If it is cancelled, it ends once its worker has."""
        job = self.pool.submit(lambda worker: worker.call(call, self._clock), priority)
        answer = asyncio.wrap_future(job)
        try:
            with self._watching():
                await asyncio.wait([answer])
        except asyncio.CancelledError:
            job.cancel()
            await asyncio.gather(answer, return_exceptions=True)
            raise
        if error := answer.exception():
            raise JobFailed(str(error))
        return answer.result()

    @contextmanager
    def _watching(self) -> Iterator[None]:
        """Only while there is work, so that an idle server sleeps."""
        self._unanswered += 1
        self._watch = self._watch or asyncio.create_task(hold_back_workers(self.pool))
        try:
            yield
        finally:
            self._unanswered -= 1
            if not self._unanswered and self._watch is not None:
                self._watch.cancel()
                self._watch = None


class Tasks:
    """Background tasks that log their failures and end with the server."""

    def __init__(self) -> None:
        self._running: set[asyncio.Task[Any]] = set()

    def start(self, work: Coroutine[Any, Any, T]) -> asyncio.Task[T]:
        task = asyncio.create_task(work)
        self._running.add(task)
        task.add_done_callback(self._finished)
        return task

    async def close(self) -> None:
        while self._running:
            for task in self._running:
                task.cancel()
            await asyncio.wait(self._running)

    def _finished(self, task: asyncio.Task[Any]) -> None:
        self._running.discard(task)
        error = None if task.cancelled() else task.exception()
        if error is not None and not isinstance(error, Refusal):
            logger.error("A background task failed.", exc_info=error)


class Runtime:
    def __init__(self, settings: Settings, database: Database, stored: Stored) -> None:
        self.settings = settings
        self.limits = settings.limits
        self.database = database
        self.stored = stored
        self.tasks = Tasks()
        self.threads = Threads(self.limits.queued_games, self.limits.queued_files)
        self.jobs = JobQueue(settings.workers, self.limits.job_seconds)
        # The coach has workers of its own, so that no move ever waits for one of its jobs.
        self.coach = JobQueue(max(1, settings.workers // 2), self.limits.job_seconds)
