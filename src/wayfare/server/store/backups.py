"""Copies the database while it is in use, and puts a copy back."""

import sqlite3
import time
from contextlib import closing
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory, mkdtemp

from wayfare.server.store.folder import (
    DATABASE_FILE,
    RESTORING,
    StoreError,
    beside,
    configure,
    create_private,
    database_exists,
    existing_database,
    hand_over,
    move,
    sole_use,
    sync_folder,
    with_journals,
)
from wayfare.server.store.opening import bring_up_to_date, version_of


def back_up(folder: Path, target: Path) -> int:
    """Writes one whole, checked file or none. Returns the number of tables in it."""
    try:
        source = existing_database(folder)
        if target.exists():
            raise StoreError(
                f"{target} exists already. Choose another name, or name a folder, ending in /."
            )
        with TemporaryDirectory(prefix=".wayfare-", dir=target.parent) as scratch:
            copy = Path(scratch, DATABASE_FILE)
            tables = _checked_copy(source, copy, folder)
            move(copy, target)
    except (OSError, sqlite3.Error) as error:
        raise StoreError(f"Cannot back up to {target}: {error}.") from None
    return tables


def dated_file(folder: Path, shelf: Path) -> Path:
    """An unused name on `shelf`, which is made if need be, for a backup of `folder`."""
    try:
        existing_database(folder)
        if shelf.is_file():
            raise StoreError(
                f"{shelf} is a file, so backups cannot go in it. Give it another name: "
                "it may be a backup itself."
            )
        for missing in [path for path in (shelf, *shelf.parents) if not path.exists()][::-1]:
            missing.mkdir(mode=0o700, exist_ok=True)
            hand_over(missing, folder)
            sync_folder(missing.parent)
        stem = time.strftime("wayfare-%Y%m%d-%H%M%S")
        files = (shelf / f"{stem}{f'_{number}' if number > 1 else ''}.db" for number in count(1))
        return next(file for file in files if not file.exists())
    except OSError as error:
        raise StoreError(f"Cannot back up to {shelf}: {error}.") from None


def restore(backup: Path, folder: Path) -> tuple[int, Path | None]:
    """Returns the number of tables restored, and where the database that was there has gone."""
    database = folder / DATABASE_FILE
    try:
        if not backup.is_file():
            raise StoreError(f"There is no file {backup}.")
        # SQLite would not say that it is the permission that is missing.
        backup.open("rb").close()
        database_exists(backup)
        with sole_use(folder), TemporaryDirectory(prefix=".restore-", dir=folder) as scratch:
            copy = Path(scratch, DATABASE_FILE)
            tables = _checked_copy(backup, copy, folder)
            try:
                bring_up_to_date(copy)
            except StoreError as error:
                raise StoreError(str(error).replace(str(copy), str(backup))) from None
            # While this is here no server starts, as it would find no database or half of one.
            waiting = beside(database, RESTORING)
            move(copy, waiting)
            replaced = _set_aside(folder)
            move(waiting, database)
    except (OSError, sqlite3.Error) as error:
        raise StoreError(f"Cannot restore from {backup}: {error}.") from None
    return tables, replaced


def _checked_copy(source: Path, target: Path, folder: Path) -> int:
    version_of(source)
    create_private(target, folder)
    with closing(sqlite3.connect(source)) as old, closing(sqlite3.connect(target)) as new:
        configure(old)
        configure(new)
        old.backup(new)
        new.execute("PRAGMA journal_mode = DELETE")
        (verdict,) = new.execute("PRAGMA integrity_check(1)").fetchone()
        if verdict != "ok":
            raise StoreError(f"{source} is damaged: {verdict}")
        return int(new.execute("SELECT count(*) FROM tables").fetchone()[0])


def _set_aside(folder: Path) -> Path | None:
    files = [path for path in with_journals(folder / DATABASE_FILE) if path.exists()]
    if not files:
        return None
    aside = Path(mkdtemp(prefix=time.strftime("replaced-%Y%m%d-%H%M%S-"), dir=folder))
    hand_over(aside, folder)
    for file in files:
        move(file, aside / file.name)
    sync_folder(folder)
    return aside
