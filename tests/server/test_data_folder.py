"""Backing up, restoring and pruning, and a database that has been lost."""

import json
import os
import shutil
import sqlite3
import subprocess
import sys
import tempfile
import time
from contextlib import closing
from pathlib import Path
from unittest.mock import Mock

import pytest
from typer.testing import CliRunner

from tests.server.harness import finished_record, ok, refusal
from wayfare.cli.main import app
from wayfare.server.store import backups, opening
from wayfare.server.store.folder import DATABASE_FILE, StoreError, sole_use
from wayfare.server.store.opening import open_engine

RELEASED = Path(__file__).parents[1] / "recorded" / "0.1.0" / DATABASE_FILE
DAY = 24 * 60 * 60
SERVICE_USER = 54_321
AS_ROOT = pytest.mark.skipif(sys.platform == "win32" or os.geteuid(), reason="needs a second user")
# Root's Python may be closed to other users, so this loads everything by a rehearsal first.
AS_SERVICE_USER = f"""
import os, sys, tempfile
from pathlib import Path
from wayfare.server.store import backups, opening

def restore_and_write(backup, folder):
    backups.restore(backup, folder)
    with opening.open_engine(folder / "wayfare.db").begin() as connection:
        connection.exec_driver_sql("DELETE FROM chat")

backup, folder = map(Path, sys.argv[1:])
with tempfile.TemporaryDirectory() as rehearsal:
    restore_and_write(backup, Path(rehearsal))
os.setgroups([])
os.setgid({SERVICE_USER})
os.setuid({SERVICE_USER})
restore_and_write(backup, folder)
"""


@pytest.fixture
def data(tmp_path):
    folder = tmp_path / "data"
    folder.mkdir()
    shutil.copyfile(RELEASED, folder / DATABASE_FILE)
    start(folder)
    return folder


def start(folder):
    with sole_use(folder):
        open_engine(folder / DATABASE_FILE).dispose()


def say(*arguments):
    result = CliRunner().invoke(app, list(map(str, arguments)), catch_exceptions=False)
    assert result.exit_code == 0, result.output
    return result.output


def run(*arguments):
    return json.loads(say(*arguments, "--json"))


def sql(folder, statement, *values):
    with closing(sqlite3.connect(folder / DATABASE_FILE)) as database, database:
        return database.execute(statement, values).fetchall()


def files(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir()}


@pytest.mark.parametrize("name", ["some/new/folder", "games.example/", "data"])
def test_the_same_backup_line_works_again_and_again(data, tmp_path, name):
    made = {run("backup", f"{tmp_path}/{name}", "--data", data)["file"] for _ in range(3)}
    assert made == set(map(str, (tmp_path / name).glob("wayfare-*.db")))
    assert len(made) == 3


def test_a_name_with_an_extension_is_a_file(data, tmp_path):
    run("backup", tmp_path / "copy.bak", "--data", data)
    assert (tmp_path / "copy.bak").is_file()


def test_a_file_in_place_of_the_backup_folder_is_explained_and_kept(data, tmp_path):
    (tmp_path / "backups").write_text("the only backup")
    with pytest.raises(StoreError, match="is a file"):
        run("backup", tmp_path / "backups", "--data", data)
    assert (tmp_path / "backups").read_text() == "the only backup"


@AS_ROOT
def test_root_can_back_up_to_a_disk_that_has_no_owners(data, tmp_path, monkeypatch):
    os.chown(data, SERVICE_USER, SERVICE_USER)
    chown = Mock(side_effect=PermissionError)
    monkeypatch.setattr(os, "chown", chown)
    assert Path(run("backup", tmp_path / "stick", "--data", data)["file"]).is_file()
    assert chown.called


@AS_ROOT
def test_root_leaves_everything_to_the_services_user(data):
    with tempfile.TemporaryDirectory() as scratch:
        top = Path(scratch)
        top.chmod(0o755)
        folder = top / "service"
        folder.mkdir(mode=0o700)
        os.chown(folder, SERVICE_USER, SERVICE_USER)

        def not_the_services():
            return [path for path in top.rglob("*") if path.stat().st_uid != SERVICE_USER]

        start(folder)
        assert not_the_services() == []
        run("restore", data / DATABASE_FILE, "--data", folder)
        # An open connection keeps the journals there, as one that is killed would.
        with closing(open_engine(folder / DATABASE_FILE).connect()) as held:
            held.exec_driver_sql("SELECT 1 FROM tables").all()
            backup = run("backup", top / "backups" / "wayfare", "--data", folder)["file"]
            run("prune", "--older-than", 1, "--data", folder)
            assert (folder / f"{DATABASE_FILE}-wal").exists()
            assert not_the_services() == []
        held.engine.dispose()
        assert Path(backup).stat().st_mode & 0o077 == 0
        subprocess.run([sys.executable, "-c", AS_SERVICE_USER, backup, folder], check=True)
        assert sql(folder, "SELECT id FROM tables") == sql(data, "SELECT id FROM tables")


def truncate(folder, size):
    os.truncate(folder / DATABASE_FILE, size)


def leave_only_a_log(folder):
    (folder / DATABASE_FILE).replace(folder / f"{DATABASE_FILE}-wal")


def replace_with(folder, statement):
    (folder / DATABASE_FILE).unlink()
    sql(folder, statement)


LOSSES = {
    "no bytes": lambda folder: truncate(folder, 0),
    "one byte": lambda folder: truncate(folder, 1),
    "one page": lambda folder: truncate(folder, 4096),
    "zeros": lambda folder: (truncate(folder, 0), truncate(folder, 8192)),
    "no bytes, and a log": lambda folder: (
        leave_only_a_log(folder),
        (folder / DATABASE_FILE).touch(),
    ),
    "only a log": leave_only_a_log,
    "no schema": lambda folder: replace_with(folder, "VACUUM"),
    "another program's": lambda folder: replace_with(folder, "CREATE TABLE tables (legs)"),
    "no version": lambda folder: sql(folder, "DELETE FROM alembic_version"),
    "a table dropped": lambda folder: sql(folder, "DROP TABLE chat"),
}


@pytest.mark.parametrize("loss", LOSSES)
def test_a_lost_database_never_passes_for_a_new_one(data, tmp_path, loss):
    saved = run("backup", tmp_path / "before.db", "--data", data)
    LOSSES[loss](data)
    left = files(data)
    for attempt in (
        lambda: start(data),
        lambda: run("backup", tmp_path / "after", "--data", data),
        lambda: run("prune", "--older-than", 1, "--data", data),
    ):
        with pytest.raises(StoreError, match=r"wayfare\.db"):
            attempt()
    assert files(data) == left
    assert list(tmp_path.glob("after/*")) == []
    assert run("restore", saved["file"], "--data", data)["tables"] == saved["tables"] > 0
    start(data)


def test_a_crash_in_the_very_first_start_does_not_lock_the_owner_out(tmp_path):
    crash = (
        "import os, sys, pathlib, alembic.op\n"
        "from wayfare.server.store.opening import open_engine\n"
        "alembic.op.create_index = lambda *_, **__: os._exit(9)\n"
        "open_engine(pathlib.Path(sys.argv[1]))"
    )
    assert subprocess.run([sys.executable, "-c", crash, tmp_path / DATABASE_FILE]).returncode == 9
    assert files(tmp_path)
    start(tmp_path)
    assert sql(tmp_path, "SELECT * FROM tables") == []
    assert set(files(tmp_path)) == {DATABASE_FILE, "server.lock"}


def test_a_restore_that_is_cut_short_does_not_leave_a_new_database(data, tmp_path, monkeypatch):
    saved = run("backup", tmp_path / "copy.db", "--data", data)
    set_aside = backups._set_aside
    with monkeypatch.context() as patch, pytest.raises(SystemExit):
        patch.setattr(backups, "_set_aside", lambda folder: sys.exit(set_aside(folder)))
        backups.restore(tmp_path / "copy.db", data)
    with pytest.raises(StoreError, match="cut short"):
        start(data)
    assert run("restore", saved["file"], "--data", data)["tables"] == saved["tables"]
    start(data)


def test_every_connection_that_writes_asks_for_a_full_sync(data, tmp_path, monkeypatch):
    asked = []

    class Watched(sqlite3.Connection):
        def close(self):
            if self.execute("PRAGMA database_list").fetchone()[2].endswith((".db", ".new")):
                pragmas = ("synchronous", "fullfsync")
                asked.append([self.execute(f"PRAGMA {name}").fetchone()[0] for name in pragmas])
            super().close()

    connect = sqlite3.connect
    for module in (sqlite3, sqlite3.dbapi2):
        monkeypatch.setattr(module, "connect", lambda *a, **k: connect(*a, **k, factory=Watched))
    for work in (
        lambda: opening.open_engine(tmp_path / DATABASE_FILE).dispose(),
        lambda: run("backup", tmp_path / "copy.db", "--data", data),
        lambda: run("restore", tmp_path / "copy.db", "--data", data),
        lambda: run("prune", "--older-than", 1, "--data", data),
    ):
        asked.clear()
        work()
        assert asked and asked == [[2, 1]] * len(asked)


@pytest.mark.skipif(sys.platform == "win32", reason="a folder cannot be synced")
def test_a_new_name_is_synced_before_success_is_reported(data, tmp_path, monkeypatch):
    synced = []
    monkeypatch.setattr(os, "fsync", lambda handle: synced.append(set(os.listdir(handle))))
    backup = Path(run("backup", tmp_path / "backups", "--data", data)["file"])
    assert "backups" in synced[0] and backup.name in synced[-1]
    run("restore", backup, "--data", data)
    assert DATABASE_FILE in synced[-1] and f"{DATABASE_FILE}.restoring" not in synced[-1]


def test_prune_removes_what_is_old_with_all_that_belongs_to_it(own_server):
    server = own_server()
    folder = server.settings.data
    kept, old = server.table(), server.table()
    finished = server.table("toko-island", ["random"], join=False)
    finished.turn()
    for table in (kept, old):
        ok(table.post("/chat", table.tokens[0], text="Hello"))
    kept_upload, old_upload = [
        ok(server.post("/api/replays", record=finished_record("tokaido", seed=seed).to_json()))[
            "id"
        ]
        for seed in (1, 2)
    ]
    crew = ok(server.post("/api/crews", game="toko-island", name="Us"))
    for table in ("tables", "uploads"):
        sql(folder, f"UPDATE {table} SET updated_at = ?", time.time() - 31 * DAY)
        recent = (time.time() - 29 * DAY, kept.id, kept_upload)
        sql(folder, f"UPDATE {table} SET updated_at = ? WHERE id IN (?, ?)", *recent)
    sql(folder, "UPDATE chat SET text = hex(zeroblob(500000)) WHERE table_id = ?", old.id)
    prune = ("prune", "--older-than", 30, "--data", folder)

    counts = "Finished tables: 1. Unfinished tables: 1. Uploads: 1."
    assert counts in say(*prune, "--dry-run")
    with pytest.raises(StoreError, match="server is using"):
        run(*prune)
    server.stop()
    assert len(sql(folder, "SELECT id FROM tables")) == 3
    size = (folder / DATABASE_FILE).stat().st_size
    pruned = run(*prune)
    server.start()

    assert [pruned[key] for key in ("finished_tables", "unfinished_tables", "uploads")] == [1] * 3
    assert pruned["freed_bytes"] == size - (folder / DATABASE_FILE).stat().st_size > 900_000
    assert sql(folder, "PRAGMA foreign_key_check") == []
    for path in (old.path, finished.path, f"/api/replays/{old_upload}"):
        assert refusal(server.http.get(path)) == (404, "not_found")
    ok(kept.act(kept.turn()))
    assert [line["text"] for line in ok(kept.get("/chat"))] == ["Hello"]
    ok(server.http.get(f"/api/replays/{kept_upload}"))
    assert ok(server.http.get(f"/api/crews/{crew['id']}")) == crew


def test_prune_leaves_another_versions_database_alone(data):
    sql(data, "UPDATE alembic_version SET version_num = '9999'")
    before = files(data)
    with pytest.raises(StoreError, match="another version"):
        run("prune", "--older-than", 1, "--data", data)
    assert files(data) == before
