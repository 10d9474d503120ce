"""One address cannot take all of anything that the server shares out."""

import http.client
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import wayfare
from tests.server.harness import AS_VISITOR, PATIENCE, finished_record, ok, receive, refusal, until
from wayfare.server.settings import Room
from wayfare.server.tables import replays
from wayfare.server.tables.history import History

AS_ANOTHER = {"X-Forwarded-For": "203.0.113.8"}
HOUSE_RULES = "# Ours\n" + wayfare.load("tokaido").standard_components()
BUSY = (503, "busy")


def new_table(server, headers, components=HOUSE_RULES):
    body = {"game": "tokaido", "seats": ["human"] * 2, "components": components}
    return server.http.post("/api/tables", json=body, headers=headers)


def test_files_that_never_finish_arriving(own_server):
    server = own_server(limits={"arriving_bytes": Room(10**6, 150_000)})
    large = "#" * 60_000 + HOUSE_RULES
    with closing(http.client.HTTPConnection(server.url.removeprefix("http://"))) as slow:
        slow.request("POST", "/api/replays", b"{", {**AS_VISITOR, "Content-Length": "100000"})
        until(lambda: not new_table(server, AS_VISITOR, large).is_success)
        assert refusal(new_table(server, AS_VISITOR, large)) == BUSY
        ok(new_table(server, AS_VISITOR))
        ok(new_table(server, AS_ANOTHER, large))
    until(lambda: new_table(server, AS_VISITOR, large).is_success)


def test_custom_tables_count_against_their_maker_only_while_in_use(own_server):
    size = History(wayfare.catalog.build("tokaido", 2, {}, HOUSE_RULES).new_state()).size
    server = own_server(limits={"custom_table_bytes": Room(10 * size, size * 3 // 2)})
    table = server.table(join=False)
    for _ in range(3):
        table.path = "/api/tables/" + ok(new_table(server, AS_VISITOR))["id"]
    with table.socket() as socket:
        receive(socket)
        assert refusal(new_table(server, AS_VISITOR)) == BUSY
        ok(new_table(server, AS_ANOTHER))


def test_slow_replays(own_server, monkeypatch):
    server = own_server(limits={"queued_games": Room(2, 1)})
    table = server.table("toko-island", ["random"])
    until(lambda: table.view()["over"])
    started, released = threading.Event(), threading.Event()
    monkeypatch.setattr(replays, "replay_of", lambda _: [started.set(), released.wait(PATIENCE)])
    path = f"/api/replays/{table.id}"
    with ThreadPoolExecutor() as tabs:
        tabs.submit(server.http.get, path, headers=AS_VISITOR)
        started.wait(PATIENCE)
        refused = server.http.get(f"{path}/log", headers=AS_VISITOR)
        other = tabs.submit(server.http.get, f"{path}/log", headers=AS_ANOTHER)
        until(lambda: other.done() or server.services.threads._standard._queue._total == 2)
        released.set()
    assert (refusal(refused), other.result().status_code) == (BUSY, 200)


def test_reviews(own_server):
    server = own_server(think_ms=10**6, limits={"queued_reviews": Room(2, 1)})
    records = [finished_record("tokaido", seed=seed).to_json() for seed in (1, 2)]
    first, second = (
        f"/api/replays/{ok(server.post('/api/replays', record=record))['id']}/review"
        for record in records
    )
    ok(server.http.post(first, headers=AS_VISITOR))
    assert refusal(server.http.post(second, headers=AS_VISITOR)) == BUSY
    ok(server.http.post(second, headers=AS_ANOTHER))
