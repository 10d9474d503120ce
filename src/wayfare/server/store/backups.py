"""Copies the database while it is in use, and puts a copy back."""

import time
from contextlib import closing
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory, mkdtemp

from wayfare.server.store import folder
from wayfare.server.store.folder import DATABASE_FILE, StoreError
from wayfare.server.store.opening import bring_up_to_date, version_of


def back_up(data: Path, target: Path) -> int:
    """Writes one whole, checked file or none. Returns the number of tables in it."""
    with folder.on_failure(f"Cannot back up to {target}"):
        source = folder.existing_database(data)
        if target.exists():
            raise StoreError(
                f"{target} exists already. Choose another name, or name a folder, ending in /."
            )
        with TemporaryDirectory(prefix=".wayfare-", dir=target.parent) as scratch:
            copy = Path(scratch, DATABASE_FILE)
            tables = _checked_copy(source, copy, data)
            folder.move(copy, target)
    return tables


def dated_file(data: Path, shelf: Path) -> Path:
    """An unused name on `shelf`, which is made if need be, for a backup of `data`."""
    with folder.on_failure(f"Cannot back up to {shelf}"):
        folder.existing_database(data)
        if shelf.is_file():
            raise StoreError(
                f"{shelf} is a file, so backups cannot go in it. Give it another name: "
                "it may be a backup itself."
            )
        for missing in [path for path in (shelf, *shelf.parents) if not path.exists()][::-1]:
            missing.mkdir(mode=0o700, exist_ok=True)
            folder.hand_over(missing, data)
            folder.sync_folder(missing.parent)
        stem = time.strftime("wayfare-%Y%m%d-%H%M%S")
        files = (shelf / f"{stem}{f'_{number}' if number > 1 else ''}.db" for number in count(1))
        return next(file for file in files if not file.exists())


def restore(backup: Path, data: Path) -> tuple[int, Path | None]:
    """Returns the number of tables restored, and where the database that was there has gone."""
    database = data / DATABASE_FILE
    with folder.on_failure(f"Cannot restore from {backup}"):
        if not backup.is_file():
            raise StoreError(f"There is no file {backup}.")
        # SQLite would not say that it is the permission that is missing.
        backup.open("rb").close()
        folder.database_exists(backup)
        with folder.sole_use(data), TemporaryDirectory(prefix=".restore-", dir=data) as scratch:
            copy = Path(scratch, DATABASE_FILE)
            tables = _checked_copy(backup, copy, data)
            try:
                bring_up_to_date(copy)
            except StoreError as error:
                raise StoreError(str(error).replace(str(copy), str(backup))) from None
            # While this is here no server starts, as it would find no database or half of one.
            waiting = folder.beside(database, folder.RESTORING)
            folder.move(copy, waiting)
            replaced = _set_aside(data)
            folder.move(waiting, database)
    return tables, replaced


def _checked_copy(source: Path, target: Path, data: Path) -> int:
    version_of(source)
    folder.create_private(target, data)
    with closing(folder.connect(source)) as old, closing(folder.connect(target)) as new:
        old.backup(new)
        new.execute("PRAGMA journal_mode = DELETE")
        (verdict,) = new.execute("PRAGMA integrity_check(1)").fetchone()
        if verdict != "ok":
            raise StoreError(f"{source} is damaged: {verdict}")
        return int(new.execute("SELECT count(*) FROM tables").fetchone()[0])


def _set_aside(data: Path) -> Path | None:
    files = [path for path in folder.with_journals(data / DATABASE_FILE) if path.exists()]
    if not files:
        return None
    aside = Path(mkdtemp(prefix=time.strftime("replaced-%Y%m%d-%H%M%S-"), dir=data))
    folder.hand_over(aside, data)
    for file in files:
        folder.move(file, aside / file.name)
    folder.sync_folder(data)
    return aside
