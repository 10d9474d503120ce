"""The data folder: who may use it, who owns its files, and whether its database is there."""

import os
import sqlite3
import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

from sqlalchemy.exc import DBAPIError

from wayfare.core.errors import WayfareError

DATABASE_FILE = "wayfare.db"
LOCK_FILE = "server.lock"
# A restored database has this beside its name until the old one is out of the way.
RESTORING = ".restoring"
SMALLEST_DATABASE = 512
# Without `fullfsync`, macOS reports a write as done while it is still in the drive's cache.
# Without `secure_delete`, what a player has erased would stay in the file's free pages.
PRAGMAS = ("synchronous = FULL", "fullfsync = ON", "foreign_keys = ON", "secure_delete = ON")


class StoreError(WayfareError):
    """A data folder, database or backup that cannot be used."""


@contextmanager
def on_failure(words: str) -> Iterator[None]:
    """Raises a `StoreError` with these words and what the system or SQLite says."""
    try:
        yield
    except (OSError, sqlite3.Error, DBAPIError) as error:
        raise StoreError(f"{words}: {getattr(error, 'orig', error)}.") from None


@contextmanager
def sole_use(folder: Path) -> Iterator[None]:
    """Keeps other servers out of the folder. The system frees the lock if this process dies."""
    with ExitStack() as held:
        with on_failure(f"Cannot use the data folder {folder}"):
            folder.mkdir(mode=0o700, parents=True, exist_ok=True)
            with suppress(FileExistsError):
                create_private(folder / LOCK_FILE, folder)
            lock = sqlite3.connect(folder / LOCK_FILE, timeout=1, check_same_thread=False)
            held.callback(lock.close)
            try:
                lock.execute("PRAGMA journal_mode = OFF")
                lock.execute("BEGIN EXCLUSIVE")
            except sqlite3.Error as error:
                if error.sqlite_errorcode != sqlite3.SQLITE_BUSY:
                    raise
                raise StoreError(
                    f"A Wayfare server is using {folder}. Stop it, or choose a folder with --data."
                ) from None
        yield


def connect(database: Path, *pragmas: str) -> sqlite3.Connection:
    connection = sqlite3.connect(database, check_same_thread=False)
    try:
        for pragma in (*PRAGMAS, *pragmas):
            connection.execute(f"PRAGMA {pragma}")
    except sqlite3.Error:
        # Or a damaged file would stay open, with journals beside it.
        connection.close()
        raise
    return connection


def beside(database: Path, suffix: str) -> Path:
    return database.with_name(database.name + suffix)


def with_journals(database: Path) -> list[Path]:
    """These belong together: a journal would corrupt any other database of the same name."""
    return [beside(database, suffix) for suffix in ("", "-wal", "-shm", "-journal")]


def database_exists(database: Path) -> bool:
    """False only if there is no trace of one. A database that was lost must not pass for none.

    Ask before SQLite opens it: that takes an empty file for a new database, and deletes its log.
    """
    log = beside(database, "-wal")
    if beside(database, RESTORING).exists():
        raise StoreError(f"A restore to {database.parent} was cut short. Run it again.")
    if database.exists():
        if database.stat().st_size < SMALLEST_DATABASE:
            raise emptied(database)
        return True
    if log.exists() and log.stat().st_size:
        raise StoreError(
            f"{database} is missing, though its log {log.name} is there. Put it back, or restore "
            f"a backup with `wayfare restore`. To start with no tables, delete {log.name}."
        )
    return False


def existing_database(folder: Path) -> Path:
    if not database_exists(folder / DATABASE_FILE):
        raise StoreError(f"There is no Wayfare database in {folder}. Name its folder with --data.")
    return folder / DATABASE_FILE


def emptied(database: Path) -> StoreError:
    return StoreError(
        f"{database} has been emptied, or is not a Wayfare database. Restore a backup with "
        "`wayfare restore`. To start with no tables, move the file away."
    )


def create_private(file: Path, folder: Path) -> None:
    file.touch(mode=0o600, exist_ok=False)
    hand_over(file, folder)


def hand_over(path: Path, folder: Path) -> None:
    """Gives what root has made to the user whose data `folder` holds.

    SQLite does the same for a database's journals.
    """
    if sys.platform != "win32" and os.geteuid() == 0:
        for owned in (folder, folder / DATABASE_FILE):
            if owned.exists() and (owner := owned.stat()).st_uid != 0:
                # A USB stick or a network share may have no owners, and still takes a backup.
                with suppress(OSError):
                    os.chown(path, owner.st_uid, owner.st_gid, follow_symlinks=False)
                return


def move(source: Path, target: Path) -> None:
    source.replace(target)
    sync_folder(target.parent)


def sync_folder(folder: Path) -> None:
    """Until this, a power cut can take back a new name in the folder."""
    # Windows and some network file systems cannot sync a folder. SQLite lets that pass too.
    with suppress(OSError):
        handle = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(handle)
            if sys.platform == "darwin":
                import fcntl

                fcntl.fcntl(handle, fcntl.F_FULLFSYNC)
        finally:
            os.close(handle)
