"""A request that is sent again does nothing twice, and succeeds as it did at first."""

import sqlite3
import uuid
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

from tests.server.harness import (
    AS_VISITOR,
    Table,
    bearer,
    finished_record,
    first_position,
    ok,
    refusal,
    until,
)
from tests.server.test_people import keeps_the_turn
from wayfare.server.settings import Rate
from wayfare.server.store import receipts
from wayfare.server.store.folder import DATABASE_FILE


def stored(server, *tables):
    with closing(sqlite3.connect(server.settings.data / DATABASE_FILE)) as database:
        names = tables or [
            name
            for (name,) in database.execute("SELECT name FROM sqlite_master WHERE type = 'table'")
        ]
        return [database.execute(f"SELECT * FROM {name}").fetchall() for name in names]


def sender(server, method, path, token=None, key=None, **body):
    headers = bearer(token) | {"Idempotency-Key": key or str(uuid.uuid4())}
    return lambda **more: server.http.request(method, path, json=body, headers=headers | more)


def test_every_request_that_makes_something_is_safe_at_once_later_and_after_a_restart(own_server):
    server, sent = own_server(), []

    def thrice(method, path, token=None, **body):
        send = sender(server, method, path, token, **body)
        with ThreadPoolExecutor() as tries:
            first, second = tries.map(lambda _: send(), range(2))
        before = stored(server)
        assert ok(first) == ok(second) == ok(send()), path
        assert stored(server) == before, path
        sent.append((send, first))
        return ok(first)

    ada = thrice("POST", "/api/players", name="Ada")["token"]
    thrice("POST", "/api/devices", code=thrice("POST", "/api/me/pairings", ada)["code"])
    thrice("POST", "/api/me/recovery", ada)
    crew = thrice("POST", "/api/crews", ada, game="toko-island", name="Otters")
    thrice(
        "POST", "/api/crews/import", ada, **ok(server.http.get(f"/api/crews/{crew['id']}/export"))
    )
    record, action = first_position(finished_record("darwins-journey"), keeps_the_turn)
    thrice("POST", "/api/replays", record=record.to_json())
    made = thrice("POST", "/api/tables", ada, record=record.to_json(), seats=["human"] * 2)
    table = Table(server, made["id"], ada, {})
    thrice("POST", f"{table.path}/join", name="Eve")
    thrice("DELETE", f"{table.path}/seats/0", ada)
    table.tokens[0] = thrice("POST", f"{table.path}/join", name="Ben")["token"]
    table.tokens[1] = thrice("POST", f"{table.path}/join", ada, another=True)["token"]
    thrice("POST", f"{table.path}/chat", ada, text="Hello")
    code = thrice("POST", f"{table.path}/transfer", table.tokens[0])["code"]
    table.tokens[0] = thrice("POST", f"{table.path}/claim", code=code)["token"]
    view = table.turn()
    mover, other = table.tokens[view["seat"]], table.tokens[1 - view["seat"]]
    thrice("POST", f"{table.path}/nudge", other)
    moved = thrice("POST", f"{table.path}/actions", mover, revision=view["revision"], action=action)
    thrice("POST", f"{table.path}/undo", mover, **moved)
    thrice("POST", f"{table.path}/resign", other)
    thrice("POST", f"{table.path}/rematch", ada)

    counted = ("players", "devices", "crews", "uploads", "tables")
    assert [len(rows) for rows in stored(server, *counted)] == [1, 2, 2, 1, 2]
    assert [line["text"] for line in ok(table.get("/chat"))].count("Hello") == 1
    server.restart()
    before = stored(server, *counted, "chat")
    for send, first in sent:
        again = send()
        lasting = ("id", "host_token") if "host_token" in ok(first) else ok(first)
        assert again.status_code == first.status_code
        assert [ok(again)[key] for key in lasting] == [ok(first)[key] for key in lasting]
        assert again.headers.get("set-cookie") == first.headers.get("set-cookie")
    assert stored(server, *counted, "chat") == before


def test_a_change_and_its_receipt_are_stored_together_or_not_at_all(own_server, monkeypatch):
    server = own_server()
    table = server.table(join=False)
    join = sender(server, "POST", f"{table.path}/join", name="Ada")
    with monkeypatch.context() as failing:
        failing.setattr(receipts, "add_receipt", lambda *args: args[-1].exec_driver_sql("no verb"))
        assert refusal(join()) == (503, "storage")
    assert ok(join())["seat"] == ok(join())["seat"] == 0


def test_a_key_never_gets_one_caller_the_answer_to_another(server):
    table = server.table(seats=["human"] * 5, join=False)
    ada, ben = server.player(), server.player()
    seats = [
        ok(sender(server, "POST", f"{table.path}/join", one.token, "1")())["seat"]
        for one in (ada, ben)
    ]
    guest = sender(server, "POST", f"{table.path}/join", key="1", name="Guest")
    seats += [ok(guest(**address))["seat"] for address in ({}, AS_VISITOR, {})]
    assert seats == [0, 1, 2, 3, 2]


def test_a_random_key_outlasts_a_change_of_address_and_a_cookie_from_the_lost_answer(server):
    create = sender(server, "POST", "/api/players", name="Ada")
    first = create()
    again = create(Cookie=first.headers["set-cookie"].partition(";")[0], **AS_VISITOR)
    assert (ok(again), again.headers["set-cookie"]) == (ok(first), first.headers["set-cookie"])


def test_a_refusal_is_not_remembered(server):
    table = server.table()
    join = sender(server, "POST", f"{table.path}/join", name="Cleo")
    assert refusal(join()) == (409, "table_full")
    ok(table.free(1, table.host))
    assert ok(join())["seat"] == 1


def test_receipts_go_when_they_are_old_or_too_many(own_server, tmp_path):
    for limits, kept in (({"stored_receipts": 2}, 2), ({"receipt_seconds": 0}, 0)):
        server = own_server(tmp_path / str(kept), limits=limits | {"sweep_seconds": 0.01})
        for _ in range(5):
            ok(sender(server, "POST", "/api/players", name="Ada")())
        until(lambda server=server, kept=kept: len(stored(server, "receipts")[0]) == kept)


def test_a_request_that_used_up_an_allowance_is_still_answered_again(own_server):
    server = own_server(limits=dict.fromkeys(["creations", "new_players"], Rate(1, 0.001)))
    for path, body in [
        ("/api/tables", {"game": "tokaido", "seats": ["human"] * 2}),
        ("/api/players", {"name": "Ada"}),
    ]:
        statuses = [
            server.http.post(path, json=body, headers=AS_VISITOR | {"Idempotency-Key": key})
            for key in ("one", "one", "another")
        ]
        assert [answer.status_code for answer in statuses] == [201, 201, 429]
