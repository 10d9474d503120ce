"""Brings a database up to this version's schema, in one transaction."""

from pathlib import Path

from alembic import command
from alembic.config import Config
from alembic.util import CommandError
from sqlalchemy import Connection, Engine

from wayfare.server.store.folder import StoreError

SCRIPTS = "wayfare.server.store:migrations"


def upgrade(engine: Engine, path: Path) -> None:
    """Follows https://sqlite.org/lang_altertable.html#otheralter.

    Alembic alters a table by dropping it for a copy. With foreign keys on, the drop would cascade
    to every row that refers to it. So they are off here, and nothing cascades in a migration.
    """
    with engine.connect() as connection:
        # No query may inherit this connection from the pool, whatever happens to it here.
        connection.detach()
        # This does nothing inside a transaction.
        connection.exec_driver_sql("PRAGMA foreign_keys = OFF")
        # The driver would leave schema changes outside a transaction, and so half done by a crash.
        connection.exec_driver_sql("BEGIN IMMEDIATE")
        # Rows that an owner's own SQL left behind are no reason to lock them out.
        before = _orphans(connection)
        config = Config(attributes={"connection": connection})
        config.set_main_option("script_location", SCRIPTS)
        try:
            command.upgrade(config, "head")
        except CommandError:
            raise StoreError(
                f"{path} is from a newer Wayfare. Upgrade Wayfare to open it."
            ) from None
        if _orphans(connection) > before:
            raise StoreError(
                f"Upgrading {path} would break a foreign key, so it is left as it was. "
                "This is a fault in Wayfare: the version that you had still opens it."
            )
        connection.commit()


def _orphans(connection: Connection) -> int:
    return sum(1 for _ in connection.exec_driver_sql("PRAGMA foreign_key_check"))
