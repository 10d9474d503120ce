"""Opens the database, and commits writes in groups without blocking the event loop."""

import asyncio
import logging
import sqlite3
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager
from pathlib import Path
from typing import TypeVar

from sqlalchemy import URL, Connection, Engine, create_engine, event, inspect
from sqlalchemy.exc import DBAPIError

from wayfare.core.errors import WayfareError
from wayfare.server.refusals import Refusal
from wayfare.server.store import schema

DATABASE_FILE = "wayfare.db"
LOCK_FILE = "server.lock"
READERS = 2
# A commit costs more than the move in it, so while writes overlap they gather for this long.
GATHER_SECONDS = 0.02

T = TypeVar("T")
Write = Callable[[Connection], object]
logger = logging.getLogger(__name__)


class StoreError(WayfareError):
    """A data folder, database or backup that cannot be used."""


@contextmanager
def sole_use(folder: Path) -> Iterator[None]:
    """Keeps other servers out of the folder. The system frees the lock if this process dies."""
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        lock = sqlite3.connect(folder / LOCK_FILE, timeout=1, check_same_thread=False)
    except (OSError, sqlite3.Error) as error:
        raise StoreError(f"Cannot use the data folder {folder}: {error}.") from None
    with closing(lock):
        try:
            lock.execute("PRAGMA journal_mode = OFF")
            lock.execute("BEGIN EXCLUSIVE")
        except sqlite3.Error as error:
            if error.sqlite_errorcode != sqlite3.SQLITE_BUSY:
                raise StoreError(f"Cannot use the data folder {folder}: {error}.") from None
            raise StoreError(
                f"A Wayfare server is using {folder}. Stop it, or choose a folder with --data."
            ) from None
        yield


def open_engine(path: Path) -> Engine:
    """An engine on a database that is brought up to this version's schema."""
    # Parameters hold chat and digests, which have no place in a log.
    engine = create_engine(URL.create("sqlite", database=str(path)), hide_parameters=True)

    @event.listens_for(engine, "connect")
    def configure(connection: sqlite3.Connection, _: object) -> None:
        for pragma in ("journal_mode = WAL", "synchronous = FULL", "foreign_keys = ON"):
            connection.execute(f"PRAGMA {pragma}")

    try:
        with engine.connect() as connection:
            version = _version(connection)
        if version != schema.VERSION:
            _migrate(engine, path)
    except (DBAPIError, StoreError) as error:
        engine.dispose()
        if isinstance(error, DBAPIError):
            raise StoreError(f"Cannot open {path}: {error.orig}.") from None
        raise
    return engine


def _version(connection: Connection) -> object:
    if not inspect(connection).has_table("alembic_version"):
        return None
    return connection.exec_driver_sql("SELECT version_num FROM alembic_version").scalar()


def _migrate(engine: Engine, path: Path) -> None:
    # Importing Alembic would be a sixth of every start-up.
    from alembic.util import CommandError

    from wayfare.server.store.migrations.upgrade import OrphanedRows, upgrade

    try:
        upgrade(engine)
    except CommandError:
        raise StoreError(f"{path} is from a newer Wayfare. Upgrade Wayfare to open it.") from None
    except OrphanedRows:
        raise StoreError(
            f"Upgrading {path} would break a foreign key, so it is left as it was. "
            "This is a fault in Wayfare: the version that you had still opens it."
        ) from None


class Database:
    def __init__(self, engine: Engine) -> None:
        self.engine = engine
        self._readers = ThreadPoolExecutor(READERS, "reader")
        self._writer = ThreadPoolExecutor(1, "writer")
        self._connection = engine.connect()
        self._waiting: list[tuple[Write, asyncio.Future[None]]] = []
        self._flusher: asyncio.Task[None] | None = None

    async def read(self, query: Callable[[Connection], T]) -> T:
        def run() -> T:
            with self.engine.connect() as connection:
                return query(connection)

        try:
            return await asyncio.get_running_loop().run_in_executor(self._readers, run)
        except DBAPIError as error:
            logger.error("Cannot read from the database: %s", error.orig)
            # The cause may quote what is stored, so only the host's log has it.
            raise Refusal("damaged", "The server cannot read this. Its log says why.") from None

    async def write(self, change: Write) -> None:
        """Returns once all of `change` is on disk. Writes that wait together share one commit."""
        done = asyncio.get_running_loop().create_future()
        self._waiting.append((change, done))
        if self._flusher is None:
            self._flusher = asyncio.create_task(self._flush())
        await done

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
                for change in changes:
                    change(self._connection)
        except Exception as error:
            if len(changes) == 1:
                return [_explained(error)]
            # One write's failure must not take the others with it.
            return [self._commit([change])[0] for change in changes]
        return [None] * len(changes)

    async def close(self) -> None:
        if self._flusher is not None:
            await self._flusher
        self._readers.shutdown()
        self._writer.shutdown()
        self._connection.close()
        self.engine.dispose()


def _explained(error: Exception) -> Exception:
    if not isinstance(error, DBAPIError):
        return error
    logger.error("Cannot write to the database: %s", error.orig)
    return Refusal(
        "storage",
        f"The server cannot save this ({error.orig}), so nothing has changed. "
        "Ask its host to check the disk.",
    )
