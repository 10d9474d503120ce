import gc
import json
import sqlite3
import threading
from contextlib import closing

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from typer.testing import CliRunner

from benchmarks import kills
from tests.server.harness import Table, ok, receive, refusal
from wayfare.cli.main import app
from wayfare.server.store import backups, schema
from wayfare.server.store.folder import DATABASE_FILE, StoreError, sole_use
from wayfare.server.store.opening import open_engine
from wayfare.server.tables.history import BYTES_A_GAME


def edit(folder, statement, *values):
    with closing(sqlite3.connect(folder / DATABASE_FILE)) as database, database:
        database.execute(statement, values)


def test_a_restart_brings_back_every_table_as_it_was(own_server):
    server = own_server()
    waiting, playing = server.table(join=False), server.table()
    waiting.join()
    playing.play(12)
    asked = [(table, route) for table in (waiting, playing) for route in ("", "/log")]
    before = [ok(table.get(route, table.tokens[0])) for table, route in asked]
    server.restart()
    assert [ok(table.get(route, table.tokens[0])) for table, route in asked] == before
    assert waiting.join() == 1
    ok(playing.act(playing.turn()))


def test_being_killed_under_play_loses_nothing(tmp_path):
    tables = kills.run(tmp_path, kills=3)
    assert sum(len(table.moves) for table in tables) >= 3


def test_idle_tables_leave_memory_and_a_watched_one_stays(own_server):
    server = own_server(limits={"idle_table_bytes": BYTES_A_GAME * 3 // 2})
    watched, idle = server.table(), server.table()
    view = idle.turn()
    with watched.socket() as socket:
        first = receive(socket)
        latest = server.table()
        gc.collect()
        assert set(server.services.registry._cache._alive) == {watched.id, latest.id}
        ok(watched.act(watched.turn()))
        assert receive(socket)["revision"] == first["revision"] + 1
    assert idle.turn() == view


def test_a_full_disk_refuses_clearly_and_loses_nothing(own_server):
    server = own_server()
    table = server.table()
    writer = server.services.database._connection.connection.driver_connection
    writer.execute("PRAGMA max_page_count = 1")
    kept = []
    while (response := server.post("/api/tables", game="tokaido", seats=["human"] * 2)).is_success:
        kept.append(response.json()["id"])
    assert refusal(response) == (503, "storage")
    assert "disk is full" in response.json()["detail"]

    view = table.turn()
    writer.execute("PRAGMA query_only = ON")
    assert refusal(table.act(view)) == (503, "storage")
    assert table.turn() == view
    writer.execute("PRAGMA query_only = OFF")
    writer.execute("PRAGMA max_page_count = 1000000")
    ok(table.act(view))
    server.restart()
    assert table.view()["revision"] == view["revision"] + 1
    assert len(ok(server.http.get("/api/tables", params={"id": kept}))) == len(kept)


def test_a_bot_carries_on_once_the_disk_has_room(own_server):
    server = own_server(limits={"retry_seconds": 0.01})
    table = server.table(seats=["random", "human"], join=False)
    edit(
        server.settings.data,
        "CREATE TRIGGER failing BEFORE UPDATE ON tables WHEN NEW.revision > 1 "
        "BEGIN SELECT RAISE(ABORT, 'no room'); END",
    )
    with table.socket() as socket:
        receive(socket)
        table.join()
        assert receive(socket, "problem")["code"] == "storage"
        edit(server.settings.data, "DROP TRIGGER failing")
        assert receive(socket)["mover"] == 0


def test_a_damaged_table_says_so_and_leaves_the_rest_alone(own_server, caplog):
    server = own_server()
    damage = [
        "steps = steps || char(10) || 'move 99'",
        "steps = steps || char(10) || 'move 0', awaits_bot = 1",
        "steps = ''",
        "steps = x'ff00'",
        "steps = CAST(x'ff' AS TEXT)",
        "revision = 'many'",
        "setup = replace(setup, 'tokaido-1', 'tokaido-9')",
        "setup = '{'",
        "seating = '[]'",
    ]
    sound, *damaged = [server.table() for _ in range(1 + len(damage))]
    server.stop()
    for table, change in zip(damaged, damage, strict=True):
        edit(server.settings.data, f"UPDATE tables SET {change} WHERE id = ?", table.id)
    server.start()
    for table in damaged:
        assert refusal(table.get()) == (500, "damaged")
        with table.socket() as socket:
            assert receive(socket, "problem")["code"] == "damaged"
    assert "move 99" in caplog.text
    assert "move 99" not in damaged[0].get().text
    ok(sound.act(sound.turn()))
    listed = ok(server.http.get("/api/tables", params={"id": [t.id for t in (sound, *damaged)]}))
    assert sound.id in [summary["id"] for summary in listed]
    assert refusal(damaged[0].delete(damaged[0].tokens[0])) == (403, "not_the_host")
    ok(damaged[0].delete(damaged[0].host))


def test_the_migrations_lead_to_the_schema_that_the_queries_use(tmp_path):
    engine = open_engine(tmp_path / DATABASE_FILE)
    with engine.connect() as connection:
        migrated = MigrationContext.configure(connection)
        assert compare_metadata(migrated, schema.metadata) == []
        assert migrated.get_current_revision() == schema.VERSION
    engine.dispose()


def test_a_database_that_cannot_be_used_is_named_and_left_as_it_is(tmp_path):
    path = tmp_path / DATABASE_FILE
    open_engine(path).dispose()
    edit(tmp_path, "UPDATE alembic_version SET version_num = '9999'")
    with pytest.raises(StoreError, match="newer Wayfare"):
        open_engine(path)
    path.write_text("shopping list" * 100)
    with pytest.raises(StoreError, match="not a database"):
        open_engine(path)
    assert path.read_text() == "shopping list" * 100
    with pytest.raises(StoreError, match="Cannot use the data folder"), sole_use(path):
        pass


def run(*arguments):
    result = CliRunner().invoke(app, [*map(str, arguments), "--json"], catch_exceptions=False)
    return json.loads(result.output)


def test_a_backup_taken_under_play_restores_to_a_working_server(own_server, tmp_path):
    server = own_server()
    quiet, busy = server.table(), server.table()
    quiet.play(5)
    crew = ok(server.post("/api/crews", game="toko-island", name="Us"))
    players = threading.Thread(target=busy.play, args=(30,))
    players.start()
    saved = run("backup", tmp_path, "--data", server.settings.data)
    players.join()
    assert saved["tables"] == 2
    with pytest.raises(StoreError, match="server is using"):
        run("restore", saved["file"], "--data", server.settings.data)

    view, later = quiet.turn(), server.table()
    server.stop()
    restored = run("restore", saved["file"], "--data", server.settings.data)
    server.start()
    assert quiet.turn() == view
    ok(busy.act(busy.turn()))
    assert ok(server.http.get(f"/api/crews/{crew['id']}")) == crew
    assert refusal(later.get()) == (404, "not_found")
    replaced = own_server(tmp_path / restored["replaced"])
    assert Table(replaced, later.id, None, {}).view()["id"] == later.id


def test_backup_and_restore_refuse_what_would_lose_data(tmp_path):
    folder, file = tmp_path / "data", tmp_path / "copy.db"
    with pytest.raises(StoreError, match="no Wayfare database"):
        backups.back_up(folder, file)
    folder.mkdir()
    open_engine(folder / DATABASE_FILE).dispose()
    before = (folder / DATABASE_FILE).read_bytes()
    with pytest.raises(StoreError, match="Cannot back up"):
        backups.back_up(folder, tmp_path / "nowhere" / "copy.db")
    backups.back_up(folder, file)
    with pytest.raises(StoreError, match="exists already"):
        backups.back_up(folder, file)
    whole = file.read_bytes()
    for content in (b"", b"shopping list" * 100, whole[: len(whole) // 2]):
        file.write_bytes(content)
        with pytest.raises(StoreError, match=r"copy\.db"):
            backups.restore(file, folder)
    assert (folder / DATABASE_FILE).read_bytes() == before
