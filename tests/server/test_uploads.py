import asyncio
import json
import sqlite3
import threading
from contextlib import closing

import pytest

from tests.server.harness import cut, finished_record, ok, refusal, until
from wayfare.server.settings import Room
from wayfare.server.store.folder import DATABASE_FILE


def upload(server, record):
    return server.post("/api/replays", record=record)


def stored(server):
    with closing(sqlite3.connect(server.settings.data / DATABASE_FILE)) as database:
        return database.execute("SELECT count(*), total(size) FROM uploads").fetchone()


def test_a_record_is_stored_once_however_it_is_laid_out(own_server):
    server = own_server()
    text = finished_record("tokaido").to_json()
    forms = [text, text, json.loads(text), "\ufeff" + text.replace("\n", "\r\n")]
    ids = {ok(upload(server, form))["id"] for form in forms}
    server.restart()
    assert ids == {ok(upload(server, text))["id"]}
    assert stored(server)[0] == 1
    assert ok(upload(server, finished_record("tokaido", seed=2).to_json()))["id"] not in ids


def test_an_upload_goes_with_its_review_and_its_file_brings_the_link_back(own_server):
    server = own_server()
    text = cut(finished_record("tokaido"), 12).to_json()
    path = "/api/replays/" + ok(upload(server, text))["id"]
    replay = ok(server.http.get(path))
    assert replay["upload"]
    until(lambda: ok(server.post(f"{path}/review"))["status"] == "done")
    assert server.http.delete(path).status_code == 204
    assert refusal(server.http.get(path)) == refusal(server.http.delete(path)) == (404, "not_found")
    assert stored(server) == (0, 0)
    ok(upload(server, text))
    assert ok(server.http.get(path)) == replay
    assert ok(server.http.get(f"{path}/review"))["status"] == "none"


def test_a_delete_is_answered_once_the_review_has_ended(own_server, monkeypatch):
    began, ended = threading.Event(), threading.Event()

    async def slow_to_end(priority, call):
        began.set()
        try:
            await asyncio.Future()
        finally:
            await asyncio.sleep(0.3)
            ended.set()

    server = own_server()
    monkeypatch.setattr(server.services.coach, "run", slow_to_end)
    replay = "/api/replays/" + ok(upload(server, finished_record("tokaido").to_json()))["id"]
    ok(server.post(f"{replay}/review"))
    until(began.is_set)
    ok(server.http.delete(replay))
    assert ended.is_set()


def test_deleting_an_upload_stops_its_review(own_server):
    server = own_server(think_ms=10**6, limits={"queued_reviews": Room(1, 1)})
    first, second = (
        "/api/replays/" + ok(upload(server, finished_record("tokaido", seed=seed).to_json()))["id"]
        for seed in (1, 2)
    )
    ok(server.post(f"{first}/review"))
    assert refusal(server.post(f"{second}/review")) == (503, "busy")
    ok(server.http.delete(first))
    assert ok(server.post(f"{second}/review"))["status"] == "running"


@pytest.mark.parametrize("names", [[], ["Ada", "ada"], ["A" * 60, "A" * 61]])
def test_an_uploads_own_download_has_its_id(server, names):
    record = finished_record("tokaido").model_copy(update={"names": names})
    first = ok(upload(server, record.to_json()))["id"]
    assert ok(upload(server, server.http.get(f"/api/replays/{first}/record").text))["id"] == first


def test_a_finished_table_is_not_an_upload_that_anyone_may_delete(server):
    table = server.table("toko-island", ["random"])
    until(lambda: table.view()["over"])
    assert refusal(server.http.delete(f"/api/replays/{table.id}")) == (404, "not_found")
    assert not ok(server.http.get(f"/api/replays/{table.id}"))["upload"]


def test_uploads_and_tables_each_have_their_own_room(own_server):
    texts = [finished_record("tokaido", seed=seed).to_json() for seed in (1, 2)]
    server = own_server(limits={"stored_tables": 1, "stored_upload_bytes": len(texts[0]) * 5 // 4})
    first = ok(upload(server, texts[0]))["id"]
    server.restart()
    assert refusal(upload(server, texts[1])) == (503, "busy")
    assert ok(upload(server, texts[0]))["id"] == first
    server.table()
    ok(server.http.delete(f"/api/replays/{first}"))
    ok(upload(server, texts[1]))


def test_the_people_of_an_upload_are_visible_and_distinct(server):
    record = finished_record("tokaido", 3).model_copy(update={"names": ["Ada", "Ada", "\u200b"]})
    replay = ok(server.http.get("/api/replays/" + ok(upload(server, record.to_json()))["id"]))
    assert [seat["name"] for seat in replay["seats"]] == ["Ada", "Ada 2", "Player 3"]
