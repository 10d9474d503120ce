"""Each migration, on a released database, with every row compared."""

import json
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest
from alembic.script import ScriptDirectory

from tests.server.harness import ok
from wayfare.server.store import migrations
from wayfare.server.store.folder import DATABASE_FILE
from wayfare.server.store.opening import open_engine

RELEASED = Path(__file__).parents[1] / "recorded/0.1.0/wayfare.db"


def every_row(path):
    with closing(sqlite3.connect(path)) as database:
        database.row_factory = sqlite3.Row
        names = database.execute("SELECT name FROM sqlite_master WHERE type = 'table'").fetchall()
        return {
            name: [dict(row) for row in database.execute(f"SELECT * FROM {name} ORDER BY 1")]
            for (name,) in names
        }


def without_new_columns(rows, old):
    """Those that the `old` rows lack must be empty."""
    new = rows[0].keys() - old[0].keys() if rows and old else set()
    assert all(row[column] is None for row in rows for column in new)
    return [{column: row[column] for column in row.keys() - new} for row in rows]


@pytest.fixture
def released(tmp_path):
    """The recorded database, with a second upload that has custom components, and a damaged one."""
    path = Path(shutil.copyfile(RELEASED, tmp_path / DATABASE_FILE))
    copy = (
        "INSERT INTO tables SELECT :id, 0, 7.5, NULL, 0, replace(setup, 'd\":false', 'd\":true'), "
        "coalesce(:seating, seating), NULL, steps FROM tables JOIN components ON table_id = id"
    )
    with closing(sqlite3.connect(path)) as database, database:
        database.execute(copy, {"id": "custom", "seating": None})
        database.execute(copy, {"id": "damaged", "seating": "{"})
        database.execute("INSERT INTO components SELECT 'custom', text FROM components")
    return path


def test_every_migration_has_a_test_here():
    scripts = ScriptDirectory(str(Path(migrations.__file__).parent)).walk_revisions()
    for script in filter(lambda script: script.down_revision, scripts):
        assert any(name.startswith(f"test_{script.revision}_") for name in globals())


def test_0002_moves_uploads_whole_and_changes_no_other_row(released):
    before = every_row(released)
    open_engine(released).dispose()
    after = every_row(released)
    assert all(before.values())

    moved = {row["id"]: row for row in before["tables"] if '"upload":true' in row["setup"]}
    del moved["damaged"]
    assert len(moved) == 2
    for name in before.keys() - {"alembic_version"}:
        stayed = [row for row in before[name] if row.get("table_id", row.get("id")) not in moved]
        assert without_new_columns(after[name], stayed) == stayed, name

    reviews = {row["table_id"]: row["report"] for row in before["reviews"]}
    components = {row["table_id"]: row["text"] for row in before["components"]}
    assert [upload["id"] for upload in after["uploads"]] == list(moved)
    for upload in after["uploads"]:
        old, record = moved[upload["id"]], json.loads(upload["record"])
        setup = json.loads(old["setup"])
        assert (upload["updated_at"], upload["review"]) == (
            old["updated_at"],
            reviews.get(old["id"]),
        )
        assert upload["size"] == len(upload["record"].encode())
        assert record == {
            **{key: setup[key] for key in ("game", "players", "options", "rules_version")},
            "components": setup["components_id"],
            "custom_components": components.get(old["id"]),
            "names": [seat["name"] for seat in json.loads(old["seating"])["seats"]],
            "actions": old["steps"].split("\n"),
        }


def check_no_row_changes(folder, version, filled):
    path = Path(
        shutil.copyfile(RELEASED.parents[1] / version / "wayfare.db", folder / DATABASE_FILE)
    )
    before = every_row(path)
    open_engine(path).dispose()
    after = every_row(path)
    assert before["tables"] and before[filled]
    for name in after.keys() - {"alembic_version"}:
        old = before.get(name, [])
        assert without_new_columns(after[name], old) == old, name


def test_0003_adds_empty_tables_and_columns_and_changes_no_row(tmp_path):
    check_no_row_changes(tmp_path, "0.2.0", "chat")


def test_0004_adds_an_empty_table_and_changes_no_row(tmp_path):
    check_no_row_changes(tmp_path, "0.6.0", "players")


def test_0005_adds_empty_tables_and_a_column_and_changes_no_row(tmp_path):
    check_no_row_changes(tmp_path, "0.8.0", "puzzle_attempts")


def test_a_player_adopts_what_the_first_releases_tokens_hold(released, own_server):
    server = own_server(released.parent)
    answers = json.loads(RELEASED.with_name("expected.json").read_text())["answers"]
    cases = {case["path"].rpartition("/")[2]: case for case in answers if case["token"]}
    ada = server.player()
    shown = {table_id: [case["token"]] for table_id, case in cases.items()}
    assert ok(ada.send("POST", "/me/adoptions", tables=shown))["tables"] == list(cases)
    listed = {table["id"]: table for table in ada.get("/tables")}
    assert {table["status"] for table in listed.values()} == {"waiting", "playing", "over"}
    for table_id, case in cases.items():
        view, kept = ok(ada.send("GET", f"/tables/{table_id}")), case["answer"]
        assert {key: view[key] for key in kept} == kept
        assert listed[table_id]["your_turn"] == bool(kept["actions"])
        assert listed[table_id]["scores"] == (kept["scores"] if view["over"] else None)


def test_a_moved_upload_keeps_its_link_and_can_be_deleted(released, own_server):
    server = own_server(released.parent)
    assert ok(server.http.get("/api/replays/custom"))["board"]["farm_coins"] == 4
    assert server.http.delete("/api/replays/custom").status_code == 204


def test_stored_names_that_are_alike_or_unseen_are_shown_apart(released, own_server):
    with closing(sqlite3.connect(released)) as database, database:
        query = "SELECT id, seating FROM tables WHERE seating LIKE '%Ada%Ada%' AND revision > 0"
        table_id, seating = database.execute(query).fetchone()
        unseen = seating.replace("Ada", "\u200b", 1)
        database.execute("UPDATE tables SET seating = ? WHERE id = 'custom'", [unseen])
    server = own_server(released.parent)
    for path, names in [
        (f"/api/tables/{table_id}", ["Ada", "Ada 2"]),
        ("/api/replays/custom", ["Player 1", "Ada"]),
    ]:
        assert [seat["name"] for seat in ok(server.http.get(path))["seats"]] == names
