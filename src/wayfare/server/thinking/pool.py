"""Worker processes, started when needed and replaced when they die or hang.

`ProcessPoolExecutor` can neither end one stuck call nor let a move overtake a review.
"""

import asyncio
import heapq
import itertools
import pickle
import sys
from asyncio.subprocess import PIPE, Process
from collections.abc import Callable
from contextlib import suppress
from enum import IntEnum
from typing import Any, TypeVar, cast

from wayfare.server.thinking import process
from wayfare.server.thinking.process import LENGTH, framed

T = TypeVar("T")


class Priority(IntEnum):
    HINT = 0
    MOVE = 1
    REVIEW = 2


class JobFailed(Exception):
    """The call could not be sent, raised, ran out of time, or took its process down."""


class Pool:
    def __init__(self, size: int, seconds: float) -> None:
        self._size = size
        self._free = size
        self._seconds = seconds
        self._idle: list[Process] = []
        self._waiting: list[tuple[Priority, int, asyncio.Future[None]]] = []
        self._arrivals = itertools.count()

    @property
    def backlog(self) -> float:
        """How many calls are waiting for each worker."""
        return len(self._waiting) / self._size

    async def run(self, priority: Priority, call: Callable[[], T]) -> T:
        try:
            question = await asyncio.to_thread(framed, call)
        except Exception as error:
            raise JobFailed(f"The call cannot be sent to a worker: {error!r}") from None
        await self._wait_for_turn(priority)
        try:
            succeeded, result = await self._ask(question)
        finally:
            self._pass_turn()
        if not succeeded:
            raise JobFailed(result)
        return cast(T, result)

    async def close(self) -> None:
        """Call once every `run` has ended or been cancelled."""
        while self._idle:
            await _end(self._idle.pop())

    async def _wait_for_turn(self, priority: Priority) -> None:
        if self._free:
            self._free -= 1
            return
        turn = asyncio.get_running_loop().create_future()
        heapq.heappush(self._waiting, (priority, next(self._arrivals), turn))
        try:
            await turn
        except asyncio.CancelledError:
            if not turn.cancelled():
                self._pass_turn()
            raise

    def _pass_turn(self) -> None:
        while self._waiting:
            turn = heapq.heappop(self._waiting)[-1]
            if not turn.cancelled():
                turn.set_result(None)
                return
        self._free += 1

    async def _ask(self, question: bytes) -> Any:
        worker = await self._take_worker()
        assert worker.stdin is not None and worker.stdout is not None
        try:
            async with asyncio.timeout(self._seconds):
                worker.stdin.write(question)
                header = await worker.stdout.readexactly(LENGTH.size)
                answer = await worker.stdout.readexactly(*LENGTH.unpack(header))
        except BaseException as error:
            await _end(worker)
            if isinstance(error, TimeoutError):
                raise JobFailed(f"No answer came in {self._seconds:g} seconds.") from None
            if isinstance(error, EOFError | OSError | RuntimeError):
                raise JobFailed(f"The worker died with code {worker.returncode}.") from None
            raise
        self._idle.append(worker)
        return pickle.loads(answer)

    async def _take_worker(self) -> Process:
        self._idle = [worker for worker in self._idle if worker.returncode is None]
        if self._idle:
            return self._idle.pop()
        try:
            # -P keeps the current folder off the path, where a stray file could shadow a module.
            command = (sys.executable, "-P", "-m", process.__name__)
            return await asyncio.create_subprocess_exec(*command, stdin=PIPE, stdout=PIPE)
        except OSError as error:
            raise JobFailed(f"Cannot start a worker: {error}") from None


async def _end(worker: Process) -> None:
    with suppress(ProcessLookupError):
        worker.kill()
    await worker.wait()
