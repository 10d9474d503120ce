"""Runs tasks on Dask distributed, which hands a lost worker's tasks to the others."""

import importlib
import itertools
import logging
import pickle
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from typing import Any

import wayfare
from wayfare.core.errors import MissingExtra, OptionError, WayfareError
from wayfare.workers import pickling
from wayfare.workers.pool import Pool, T, Task

try:
    import distributed
except ModuleNotFoundError as error:
    raise MissingExtra.for_feature("Running on a cluster", "cluster") from error

CONNECT_SECONDS = 10
WORKER_WAIT_SECONDS = 60
# Enough tasks in flight to hide the round trip to the scheduler.
TASKS_PER_THREAD = 2

# On a Dask worker: the pool that it runs for each client.
_pools: dict[str, Pool] = {}


class ClusterPool:
    def __init__(self, address: str) -> None:
        self._address = address
        dask: Any = distributed
        try:
            # A client that is given a wrong address or no key fails noisily, and late.
            dask.comm.resolve_address(address)
            _check_encryption(address, dask.Security().get_connection_args("client"))
            self._client = dask.Client(address, timeout=CONNECT_SECONDS, set_as_default=False)
        except (OSError, ValueError) as error:
            raise OptionError(f"Cannot reach a Dask scheduler at {address}: {error}") from None
        try:
            self._check_machines()
            self._client.register_plugin(_EndWithClient(self._client.id))
        except BaseException:
            self._client.close()
            raise

    def run(self, tasks: Iterable[Task[T]]) -> Iterator[T]:
        dask: Any = distributed
        waiting = iter(tasks)
        running = dask.as_completed(loop=self._client.loop)
        checked_call = _checked_call(wayfare.__version__)
        try:
            while True:
                room = TASKS_PER_THREAD * max(1, sum(self._client.nthreads().values()))
                for task in itertools.islice(waiting, max(0, room - running.count())):
                    call = pickling.dumps(partial(_serve, self._client.id, task))
                    running.add(self._client.submit(checked_call, call, pure=False))
                if running.is_empty():
                    return
                for future in running.next_batch():
                    version, result = future.result()
                    if version != wayfare.__version__:
                        raise _mismatch(f"Worker {result}", version)
                    yield result
        except dask.KilledWorker as error:
            raise WayfareError(f"The cluster gave up on a task. {error}") from None
        except (OSError, dask.CancelledError, dask.client.ClosedClientError) as error:
            # The client would add a traceback for each of its attempts to connect again.
            logging.getLogger("distributed.client").setLevel(logging.CRITICAL)
            raise WayfareError(f"Lost the Dask scheduler at {self._address}.") from error

    def close(self) -> None:
        self._client.close()

    def _check_machines(self) -> None:
        ours = wayfare.__version__
        version, _ = self._client.run_on_scheduler(_checked_call(ours))
        if version != ours:
            raise _mismatch("The scheduler", version)
        try:
            self._client.wait_for_workers(1, timeout=WORKER_WAIT_SECONDS)
        except TimeoutError:
            raise OptionError(
                f"The cluster has no workers. Start some with: dask worker {self._address}"
            ) from None
        for worker, answer in self._client.run(_checked_call(ours), on_error="return").items():
            # One that cannot answer now is checked with its first task, as a late one is.
            if not isinstance(answer, Exception) and answer[0] != ours:
                raise _mismatch(f"Worker {worker}", answer[0])


def _check_encryption(address: str, settings: dict[str, Any]) -> None:
    encrypted = address.startswith(("tls://", "wss://"))
    if encrypted and settings["ssl_context"] is None:
        raise ValueError("Dask's configuration names no certificate. Is DASK_CONFIG set?")
    if settings["require_encryption"] and not encrypted:
        raise ValueError("Dask's configuration requires encryption, so use a tls:// address.")


def _checked_call(wanted: str) -> Callable[..., tuple[str | None, Any]]:
    """A function that gives its machine's version, and the call's result or else its address.

    Dask sends a nested function as code, so it runs under any version of Wayfare, or none.
    """

    def play(call: bytes | None = None) -> tuple[str | None, Any]:
        try:
            version = importlib.import_module("wayfare").__version__
        except ImportError:
            version = None
        if call is None:
            return version, None
        if version != wanted:
            return version, distributed.get_worker().address
        return version, pickle.loads(call)()

    return play


def _mismatch(machine: str, version: str | None) -> OptionError:
    found = "none" if version is None else f"version {version}"
    return OptionError(f"{machine} needs Wayfare {wayfare.__version__}, and has {found}.")


class _EndWithClient(distributed.SchedulerPlugin):
    """Ends a run's processes when its client goes. One that is killed cannot ask for that."""

    def __init__(self, client: str) -> None:
        self.name = f"wayfare-{client}"
        self._client = client

    def remove_client(self, scheduler: Any, client: str) -> None:
        if client == self._client:
            scheduler.remove_plugin(self.name)
            # The message that `Client.run` sends.
            run = {"op": "run", "function": pickle.dumps(_end_run), "args": pickle.dumps((client,))}
            scheduler.loop.add_callback(scheduler.broadcast, msg=run, on_error="ignore")


def _pool_of(client: str, dask_worker: Any) -> Pool:
    return _pools.get(client) or _pools.setdefault(client, Pool(dask_worker.state.nthreads))


def _serve(client: str, task: Task[T]) -> T:
    return _pool_of(client, distributed.get_worker()).submit(task).result()


def _end_run(client: str, dask_worker: Any) -> None:
    """Dask fills in a parameter of that name."""
    # The closed pool stays, so that a task still queued cannot start a process that nobody ends.
    _pool_of(client, dask_worker).close()
