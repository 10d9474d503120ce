"""The running server's database: commits writes in groups without blocking the event loop."""

import asyncio
import logging
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from typing import Any, TypeAlias, TypeVar, TypeVarTuple

import sqlalchemy as sa
from sqlalchemy import Connection, Engine, Executable
from sqlalchemy.exc import DBAPIError, OperationalError

from wayfare.server.refusals import Refusal

READERS = 2
# A commit costs more than the move in it, so while writes overlap they gather for this long.
GATHER_SECONDS = 0.02
# Between the steps of a long job, which leaves the interpreter and the disk to moves.
PAUSE_SECONDS = 0.02

T = TypeVar("T")
Args = TypeVarTuple("Args")
# A statement, several, or a function for one that reads first or is too hot to build each time.
Write: TypeAlias = "Executable | Sequence[Write] | Callable[[Connection], object]"
Row: TypeAlias = sa.Row[*tuple[Any, ...]]
logger = logging.getLogger(__name__)


def execute(write: Write, connection: Connection) -> None:
    if isinstance(write, Executable):
        connection.execute(write)
    elif callable(write):
        write(connection)
    else:
        for part in write:
            execute(part, connection)


class Database:
    def __init__(self, engine: Engine) -> None:
        self.engine = engine
        # Those that the disk or the file is to blame for, not the statement.
        self.failed_writes = 0
        self._readers = ThreadPoolExecutor(READERS, "reader")
        self._reporter = ThreadPoolExecutor(1, "reporter")
        self._writer = ThreadPoolExecutor(1, "writer")
        self._connection = engine.connect()
        self._waiting: list[tuple[Write, asyncio.Future[None]]] = []
        self._flusher: asyncio.Task[None] | None = None

    async def read(self, query: Callable[[*Args, Connection], T], *args: *Args) -> T:
        return await self._run(self._readers, lambda connection: query(*args, connection))

    async def report(self, query: Callable[[*Args, Connection], T], *args: *Args) -> T:
        """A read that grows with a club's history, and so may hold up only its own kind."""
        return await self._run(self._reporter, lambda connection: query(*args, connection))

    async def _run(self, threads: ThreadPoolExecutor, query: Callable[[Connection], T]) -> T:
        def run() -> T:
            with self.engine.connect() as connection:
                return query(connection)

        try:
            return await asyncio.get_running_loop().run_in_executor(threads, run)
        except DBAPIError as error:
            logger.error("Cannot read from the database: %s", error.orig)
            # The cause may quote what is stored, so only the host's log has it.
            raise Refusal("damaged_store") from None

    async def write(self, *parts: Write) -> None:
        """Returns once all of the parts are on disk. Writes that wait together share one commit."""
        done = asyncio.get_running_loop().create_future()
        self._waiting.append((parts, done))
        if self._flusher is None:
            self._flusher = asyncio.create_task(self._flush())
        await done

    async def write_apart(self, change: Write) -> None:
        """For the steps of a long job, which would keep moves gathering if they overlapped them."""
        loop = asyncio.get_running_loop()
        (error,) = await loop.run_in_executor(self._writer, self._commit, [change])
        if error is not None:
            raise error

    async def _flush(self) -> None:
        loop = asyncio.get_running_loop()
        while self._waiting:
            group, self._waiting = self._waiting, []
            changes = [change for change, _ in group]
            errors = await loop.run_in_executor(self._writer, self._commit, changes)
            for (_, done), error in zip(group, errors, strict=True):
                if done.cancelled():
                    continue
                if error is None:
                    done.set_result(None)
                else:
                    done.set_exception(error)
            if len(group) > 1 or self._waiting:
                await asyncio.sleep(GATHER_SECONDS)
        self._flusher = None

    def _commit(self, changes: Sequence[Write]) -> list[Exception | None]:
        try:
            with self._connection.begin():
                execute(changes, self._connection)
        except Exception as error:
            if len(changes) == 1:
                self.failed_writes += isinstance(error, OperationalError)
                return [_explained(error)]
            # One write's failure must not take the others with it.
            return [self._commit([change])[0] for change in changes]
        return [None] * len(changes)

    async def close(self) -> None:
        if self._flusher is not None:
            await self._flusher
        for threads in (self._readers, self._reporter, self._writer):
            threads.shutdown()
        self._connection.close()
        self.engine.dispose()


def _explained(error: Exception) -> Exception:
    if not isinstance(error, DBAPIError):
        return error
    logger.error("Cannot write to the database: %s", error.orig)
    return Refusal("not_saved", message=str(error.orig))
