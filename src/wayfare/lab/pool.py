"""Where a run's tasks go: to this machine's cores, or to a cluster."""

import itertools
import os
from collections.abc import Callable, Iterable, Iterator
from concurrent import futures
from contextlib import AbstractContextManager, closing
from typing import Protocol, TypeVar

from wayfare.core.errors import OptionError
from wayfare.lab.limits import MAX_WORKERS
from wayfare.lab.sandbox import POLL_SECONDS, Sandboxes

A = TypeVar("A")
B = TypeVar("B")
# A task only watches: it borrows a process for the real work, and deals with losing it.
Task = Callable[[Sandboxes, A], B]


class Pool(Protocol):
    def run(self, task: Task[A, B], items: Iterable[A]) -> Iterator[B]:
        """Results as they finish. An item is taken only when there is room for it."""

    def close(self) -> None:
        """Stops all work at once."""


def open_pool(
    workers: int | None = None, cluster: str | None = None
) -> AbstractContextManager[Pool]:
    if cluster is None:
        return closing(LocalPool(core_count() if workers is None else workers))
    if workers is not None:
        raise OptionError("Give workers or a cluster, not both: a cluster has its own workers.")
    from wayfare.lab.cluster import ClusterPool

    return closing(ClusterPool(cluster))


def core_count() -> int:
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


class LocalPool:
    def __init__(self, workers: int) -> None:
        if not 1 <= workers <= MAX_WORKERS:
            raise OptionError(f"workers must be from 1 to {MAX_WORKERS:,}, not {workers}.")
        self._workers = workers
        self._threads = futures.ThreadPoolExecutor(workers)
        self._sandboxes = Sandboxes()

    def run(self, task: Task[A, B], items: Iterable[A]) -> Iterator[B]:
        waiting = iter(items)
        running: set[futures.Future[B]] = set()
        while True:
            # One item more than there are workers, so that none waits for the caller.
            for item in itertools.islice(waiting, self._workers + 1 - len(running)):
                running.add(self._threads.submit(task, self._sandboxes, item))
            if not running:
                return
            # A wait with no end can sleep through Ctrl-C, if it comes early or to another thread.
            done, running = futures.wait(running, POLL_SECONDS, futures.FIRST_COMPLETED)
            for future in done:
                yield future.result()

    def close(self) -> None:
        self._sandboxes.close()
        self._threads.shutdown(cancel_futures=True)
