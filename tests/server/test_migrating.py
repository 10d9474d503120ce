"""How migrations are run, shown with trial ones on the database of release 0.1.0."""

import shutil
import sqlite3
from contextlib import ExitStack, closing
from pathlib import Path

import pytest

from wayfare.server.store import migrations, schema
from wayfare.server.store.folder import DATABASE_FILE, StoreError
from wayfare.server.store.migrations import upgrade
from wayfare.server.store.opening import open_engine

RELEASED = Path(__file__).parents[1] / "recorded" / "0.1.0" / DATABASE_FILE
SCRIPTS = Path(migrations.__file__).parent
TRIAL = """
import sqlalchemy as sa
from alembic import op

revision, down_revision = "trial", "0001"

def upgrade():
    with op.batch_alter_table("tables", recreate="always") as batch:
        batch.alter_column("to_move", type_=sa.BigInteger)
    {then}
"""


@pytest.fixture
def database(tmp_path):
    return Path(shutil.copyfile(RELEASED, tmp_path / DATABASE_FILE))


@pytest.fixture
def trial(tmp_path, monkeypatch):
    """Makes the only later migration one that rebuilds `tables`, and `then` does more."""

    def install(then=""):
        versions = tmp_path / "scripts" / "versions"
        versions.mkdir(parents=True)
        shutil.copy(SCRIPTS / "env.py", versions.parent)
        shutil.copy(SCRIPTS / "versions" / "v0001_first_schema.py", versions)
        (versions / "trial.py").write_text(TRIAL.format(then=then))
        monkeypatch.setattr(upgrade, "SCRIPTS", str(versions.parent))
        monkeypatch.setattr(schema, "VERSION", "trial")

    return install


def contents(path):
    with closing(sqlite3.connect(path)) as database:
        names = database.execute("SELECT name FROM sqlite_master WHERE type = 'table'").fetchall()
        return {name: set(database.execute(f"SELECT * FROM {name}")) for (name,) in names}


def dump(path):
    with closing(sqlite3.connect(path)) as database:
        return list(database.iterdump())


def test_rebuilding_a_table_keeps_every_row_that_refers_to_it(database, trial):
    before = contents(database)
    assert before["chat"] and before["components"]
    trial()
    open_engine(database).dispose()
    assert contents(database) == before | {"alembic_version": {("trial",)}}


def test_foreign_keys_are_on_again_for_every_connection(database, trial):
    trial()
    engine = open_engine(database)
    with ExitStack() as stack:
        held = [stack.enter_context(engine.connect()) for _ in range(4)]
        assert [one.exec_driver_sql("PRAGMA foreign_keys").scalar() for one in held] == [1] * 4
        held[0].exec_driver_sql("DELETE FROM tables")
        held[0].commit()
    engine.dispose()
    assert contents(database)["chat"] == set()


@pytest.mark.parametrize(
    ("then", "error", "words"),
    [
        ("op.execute('DELETE FROM tables')", StoreError, "would break a foreign key"),
        ("op.execute('DELETE FROM nowhere')", StoreError, "no such table"),
        ("raise KeyboardInterrupt('stopped')", KeyboardInterrupt, "stopped"),
    ],
)
def test_a_migration_that_goes_wrong_changes_nothing(database, trial, then, error, words):
    before = dump(database)
    trial(then)
    with pytest.raises(error, match=words):
        open_engine(database)
    assert dump(database) == before


def test_rows_that_were_orphans_already_do_not_stop_a_migration(database, trial):
    with closing(sqlite3.connect(database)) as by_hand, by_hand:
        by_hand.execute("DELETE FROM tables WHERE id IN (SELECT table_id FROM chat)")
    trial()
    open_engine(database).dispose()
    assert contents(database)["alembic_version"] == {("trial",)}
