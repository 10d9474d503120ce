"""This machine's workers, lent to tasks in order of priority.

`ProcessPoolExecutor` can neither end one stuck call nor let a hint overtake a review.
"""

import itertools
import threading
from collections.abc import Callable, Iterable, Iterator
from concurrent import futures
from contextlib import contextmanager
from queue import PriorityQueue
from typing import Any, TypeVar

from wayfare.workers.contention import Contention
from wayfare.workers.process import POLL_SECONDS, Worker

T = TypeVar("T")
# A task runs on a thread and only watches: its worker does the work, and it deals with a loss.
Task = Callable[[Worker], T]


class Job(futures.Future[T]):
    def __init__(self, task: Task[T]) -> None:
        super().__init__()
        self.task = task
        self.cancelling = threading.Event()

    def cancel(self) -> bool:
        """One that is running fails soon after, as its worker is ended."""
        self.cancelling.set()
        return super().cancel()


class Pool:
    def __init__(self, size: int) -> None:
        self._size = size
        self._threads = futures.ThreadPoolExecutor(size)
        self.contention = Contention()
        self._workers = [Worker(self.contention) for _ in range(size)]
        # The last one used is taken first, so no more processes start than are needed at once.
        self._idle = list(self._workers)
        self._waiting: PriorityQueue[tuple[int, int, Job[Any]]] = PriorityQueue()
        self._arrivals = itertools.count()
        self._unfinished: set[Job[Any]] = set()

    @property
    def backlog(self) -> float:
        """How many tasks are waiting for each worker."""
        return self._waiting.qsize() / self._size

    def submit(self, task: Task[T], priority: int = 0) -> Job[T]:
        """The lowest `priority` goes first. Raises `RuntimeError` once the pool is closed."""
        job = Job(task)
        self._unfinished.add(job)
        job.add_done_callback(self._unfinished.discard)
        self._waiting.put((priority, next(self._arrivals), job))
        self._threads.submit(self._run_next)
        return job

    def run(self, tasks: Iterable[Task[T]]) -> Iterator[T]:
        """Results as they finish. A task is taken only when there is room for it."""
        waiting = iter(tasks)
        running: set[futures.Future[T]] = set()
        while True:
            # One more than there are workers, so that none waits for the caller.
            room = self._size + 1 - len(running)
            running.update(map(self.submit, itertools.islice(waiting, room)))
            if not running:
                return
            # A wait with no end can sleep through Ctrl-C, if it comes early or to another thread.
            done, running = futures.wait(running, POLL_SECONDS, futures.FIRST_COMPLETED)
            yield from (job.result() for job in done)

    @contextmanager
    def paused(self) -> Iterator[None]:
        """Holds the processes still, so that their owner has the cores."""
        try:
            for worker in self._workers:
                worker.pause(True)
            yield
        finally:
            for worker in self._workers:
                worker.pause(False)

    def close(self) -> None:
        """Stops all work, and returns once every process has ended."""
        # First refuse new tasks, so that none slips in after the others are cancelled.
        self._threads.shutdown(wait=False)
        for job in self._unfinished.copy():
            job.cancel()
        self._threads.shutdown()
        for worker in self._idle:
            worker.end()

    def _run_next(self) -> None:
        *_, job = self._waiting.get()
        if not job.set_running_or_notify_cancel():
            return
        worker = self._idle.pop()
        worker.cancelled = job.cancelling
        try:
            try:
                result = job.task(worker)
            finally:
                self._idle.append(worker)
        except BaseException as error:
            job.set_exception(error)
        else:
            job.set_result(result)
