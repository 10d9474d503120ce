"""Where a run's tasks go: to this machine's cores, or to a cluster."""

import os
from collections.abc import Iterable, Iterator
from contextlib import AbstractContextManager, closing
from typing import Protocol

from wayfare.core.errors import OptionError
from wayfare.lab.limits import MAX_WORKERS
from wayfare.workers.pool import Pool, T, Task


class AnyPool(Protocol):
    def run(self, tasks: Iterable[Task[T]]) -> Iterator[T]: ...


def open_pool(
    workers: int | None = None, cluster: str | None = None
) -> AbstractContextManager[AnyPool]:
    if cluster is not None:
        if workers is not None:
            raise OptionError("Give workers or a cluster, not both: a cluster has its own workers.")
        # Dask is an optional extra.
        from wayfare.workers.cluster import ClusterPool

        return closing(ClusterPool(cluster))
    if workers is not None and not 1 <= workers <= MAX_WORKERS:
        raise OptionError(f"workers must be from 1 to {MAX_WORKERS:,}, not {workers}.")
    return closing(Pool(workers or _core_count()))


def _core_count() -> int:
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1
