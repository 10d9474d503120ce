"""The event loop's door to the workers."""

import asyncio
from collections.abc import Callable
from enum import IntEnum
from typing import TypeVar

from wayfare.workers.pool import Pool

T = TypeVar("T")
# People's moves come before any thinking.
NICENESS = 19


class Priority(IntEnum):
    HINT = 0
    MOVE = 1
    REVIEW = 2


class JobFailed(Exception):
    """The call could not be sent, raised, ran out of time, or took its process down.

    It is no `WayfareError`, as those are shown to visitors and this may name hidden cards.
    """


class JobQueue:
    def __init__(self, workers: int, seconds: float) -> None:
        self.pool = Pool(workers, NICENESS)
        self._clock = lambda: (0, seconds)

    async def run(self, priority: Priority, call: Callable[[], T]) -> T:
        """If it is cancelled, it ends once its worker has."""
        job = self.pool.submit(lambda worker: worker.call(call, self._clock), priority)
        answer = asyncio.wrap_future(job)
        try:
            await asyncio.wait([answer])
        except asyncio.CancelledError:
            job.cancel()
            await asyncio.gather(answer, return_exceptions=True)
            raise
        if error := answer.exception():
            raise JobFailed(str(error))
        return answer.result()
