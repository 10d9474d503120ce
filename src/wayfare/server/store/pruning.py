"""Removes the tables and uploads that nobody has touched for a long time."""

import sqlite3
from contextlib import closing, nullcontext
from dataclasses import dataclass
from pathlib import Path

from wayfare.server.store import folder
from wayfare.server.store.opening import check_current

# A commit needs room on disk for all that it changes, and the disk may be nearly full.
ROWS_A_COMMIT = 100


@dataclass(frozen=True)
class Pruned:
    finished_tables: int
    unfinished_tables: int
    uploads: int
    freed_bytes: int


def prune(data: Path, before: float, dry_run: bool) -> Pruned:
    """What was last changed before that time goes, with its chat, components and review."""
    with folder.on_failure(f"Cannot prune {data}"):
        path = folder.existing_database(data)
        # A server would go on answering moves at a table that it holds in memory.
        with nullcontext() if dry_run else folder.sole_use(data):
            check_current(path)
            size = _size(path)
            with closing(folder.connect(path)) as database:
                finished = _old(database, "tables", before, "ending IS NOT NULL")
                unfinished = _old(database, "tables", before, "ending IS NULL")
                uploads = _old(database, "uploads", before)
                if not dry_run:
                    _delete(database, "tables", sorted(finished + unfinished))
                    _delete(database, "uploads", uploads)
                    _shrink(database, path)
            freed = 0 if dry_run else max(0, size - _size(path))
    return Pruned(len(finished), len(unfinished), len(uploads), freed)


def _old(database: sqlite3.Connection, table: str, before: float, only: str = "1") -> list[int]:
    query = f"SELECT rowid FROM {table} WHERE updated_at < ? AND {only}"
    return [row for (row,) in database.execute(query, (before,))]


def _delete(database: sqlite3.Connection, table: str, rows: list[int]) -> None:
    for start in range(0, len(rows), ROWS_A_COMMIT):
        some = rows[start : start + ROWS_A_COMMIT]
        database.execute(f"DELETE FROM {table} WHERE rowid IN ({','.join('?' * len(some))})", some)
        database.commit()
        database.execute("PRAGMA wal_checkpoint")


def _shrink(database: sqlite3.Connection, path: Path) -> None:
    try:
        database.execute("VACUUM")
    except sqlite3.OperationalError as error:
        raise folder.StoreError(
            f"The old tables and uploads are gone, and new ones can use their room, but {path} "
            f"cannot be made smaller: {error}. That takes room for two copies of what is left."
        ) from None


def _size(database: Path) -> int:
    return sum(path.stat().st_size for path in folder.with_journals(database) if path.exists())
