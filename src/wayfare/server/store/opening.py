"""Opens the database: makes one if there is none, and brings an older one up to date."""

import sqlite3
from pathlib import Path

from sqlalchemy import URL, Engine, create_engine, event, inspect
from sqlalchemy.exc import DBAPIError

from wayfare.server.store import folder, schema
from wayfare.server.store.folder import StoreError


def open_engine(path: Path) -> Engine:
    """An engine on a database that has this version's schema. Call it under `sole_use`."""
    try:
        if folder.database_exists(path):
            bring_up_to_date(path)
        else:
            _create(path)
        engine = _engine(path, "journal_mode = WAL")
        engine.connect().close()
    except (DBAPIError, OSError) as error:
        cause = error.orig if isinstance(error, DBAPIError) else error
        raise StoreError(f"Cannot open {path}: {cause}.") from None
    return engine


def check_current(path: Path) -> None:
    if version_of(path) != schema.VERSION:
        raise StoreError(
            f"{path} is from another version of Wayfare. If that is an older one, "
            "start the server once to upgrade it."
        )


def current_engine(path: Path) -> Engine:
    """For a command beside a running server, so it migrates nothing."""
    check_current(path)
    return _engine(path)


def bring_up_to_date(path: Path) -> None:
    if version_of(path) != schema.VERSION:
        _migrate(path)


def version_of(path: Path) -> str:
    """Refuses a file that lacks what Wayfare stores, and changes nothing in it."""
    engine = _engine(path)
    try:
        with engine.connect() as connection:
            found = set(inspect(connection).get_table_names())
            if not found >= {"alembic_version", "tables"}:
                raise folder.emptied(path)
            version = connection.exec_driver_sql("SELECT version_num FROM alembic_version").scalar()
    except DBAPIError as error:
        raise StoreError(f"Cannot open {path}: {error.orig}.") from None
    finally:
        engine.dispose()
    if version is None or (version == schema.VERSION and not found >= set(schema.metadata.tables)):
        raise folder.emptied(path)
    return str(version)


def _engine(path: Path, *pragmas: str) -> Engine:
    # Parameters hold chat and digests, which have no place in a log.
    engine = create_engine(URL.create("sqlite", database=str(path)), hide_parameters=True)

    @event.listens_for(engine, "connect")
    def configure(connection: sqlite3.Connection, _: object) -> None:
        try:
            folder.configure(connection)
            for pragma in pragmas:
                connection.execute(f"PRAGMA {pragma}")
        except sqlite3.Error:
            # SQLAlchemy 2.0 would leave a damaged file open, with journals beside it.
            connection.close()
            raise

    return engine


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
    from alembic.util import CommandError

    from wayfare.server.store.migrations.upgrade import OrphanedRows, upgrade

    try:
        upgrade(_engine(path))
    except DBAPIError as error:
        raise StoreError(f"Cannot set up {path} for this version: {error.orig}.") from None
    except CommandError:
        raise StoreError(f"{path} is from a newer Wayfare. Upgrade Wayfare to open it.") from None
    except OrphanedRows:
        raise StoreError(
            f"Upgrading {path} would break a foreign key, so it is left as it was. "
            "This is a fault in Wayfare: the version that you had still opens it."
        ) from None
