"""Opens the database: makes one if there is none, and brings an older one up to date."""

from contextlib import closing
from functools import partial
from pathlib import Path

from sqlalchemy import Engine, QueuePool, create_engine

from wayfare.server.store import club_schema, folder, schema
from wayfare.server.store.folder import StoreError


def open_engine(path: Path) -> Engine:
    """An engine on a database that has this version's schema. Call it under `sole_use`."""
    with folder.on_failure(f"Cannot open {path}"):
        if folder.database_exists(path):
            bring_up_to_date(path)
        else:
            _create(path)
        engine = engine_on(path, "journal_mode = WAL")
        engine.connect().close()
    return engine


def check_current(path: Path) -> None:
    if version_of(path) != schema.VERSION:
        raise StoreError(
            f"{path} is from another version of Wayfare. If that is an older one, "
            "start the server once to upgrade it."
        )


def bring_up_to_date(path: Path) -> None:
    if version_of(path) != schema.VERSION:
        _migrate(path)


def version_of(path: Path) -> str:
    """Refuses a file that lacks what Wayfare stores, and changes nothing in it."""
    with folder.on_failure(f"Cannot open {path}"), closing(folder.connect(path)) as database:
        found = {name for (name,) in database.execute("SELECT name FROM sqlite_master")}
        if not found >= {"alembic_version", "tables"}:
            raise folder.emptied(path)
        (version,) = database.execute("SELECT max(version_num) FROM alembic_version").fetchone()
    if version is None or (version == schema.VERSION and not found >= club_schema.EVERY_TABLE):
        raise folder.emptied(path)
    return str(version)


def engine_on(path: Path, *pragmas: str) -> Engine:
    connect = partial(folder.connect, path, *pragmas)
    # Parameters hold chat and digests, which have no place in a log.
    return create_engine("sqlite://", creator=connect, poolclass=QueuePool, hide_parameters=True)


def _create(path: Path) -> None:
    """The file gets its name once it is whole, so a crash leaves nothing that looks emptied."""
    draft = folder.beside(path, ".new")
    for leftover in folder.with_journals(draft) + folder.with_journals(path)[1:]:
        leftover.unlink(missing_ok=True)
    folder.create_private(draft, path.parent)
    _migrate(draft)
    folder.move(draft, path)


def _migrate(path: Path) -> None:
    # Importing Alembic would be a sixth of every start-up.
    from wayfare.server.store.migrations.upgrade import upgrade

    with folder.on_failure(f"Cannot set up {path} for this version"):
        upgrade(engine_on(path), path)
