"""Signing out, merging and deleting, beside other requests or a table that will not load."""

import asyncio
import sqlite3
import uuid
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest

from tests.server.harness import Player, ok, refusal, until
from wayfare.server.api.english import default_name
from wayfare.server.store.folder import DATABASE_FILE


def code_of(player):
    return ok(player.send("POST", "/me/pairings"))["code"]


def sign_out(device, by):
    (own,) = (one["id"] for one in device.get("/devices") if one["current"])
    return by.send("DELETE", f"/me/devices/{own}")


def merge(old, new):
    return old.send("POST", "/devices", code=code_of(new), previous="merge")


def test_a_signed_out_device_cannot_come_back_by_repeating_its_request(server):
    ada, eve = server.player(), server.player("Eve")
    key, body = {"Idempotency-Key": str(uuid.uuid4())}, {"code": code_of(ada), "previous": "merge"}
    device = Player(server, **ok(server.http.post("/api/devices", json=body, headers=key)))
    ok(sign_out(device, ada))
    cookie = {"Cookie": f"wayfare-x={eve.token}"}
    again = server.http.post("/api/devices", json=body, headers=key | cookie)
    assert refusal(again) == (401, "bad_token")
    assert (len(ada.get("/devices")), eve.get()["name"]) == (1, "Eve")


@pytest.mark.parametrize("ending", ["merge", "delete", "sign_out"])
def test_a_device_that_is_being_ended_takes_no_seat(own_server, monkeypatch, ending):
    server = own_server()
    ada, ben, cleo = (server.player(name) for name in ("Ada", "Ben", "Cleo"))
    table, phone, devices = ada.host(), ben.pair(), server.services.devices
    really_end, reached = devices.end, []

    async def end_slowly(*arguments):
        reached.append(True)
        await asyncio.sleep(0.3)
        await really_end(*arguments)

    monkeypatch.setattr(devices, "end", end_slowly)
    end = {
        "merge": lambda: merge(ben, cleo),
        "delete": lambda: ben.send("DELETE", "/me"),
        "sign_out": lambda: sign_out(phone, ben),
    }[ending]
    with ThreadPoolExecutor() as pool:
        ended = pool.submit(end)
        until(lambda: reached)
        assert refusal(table.post("/join", phone.token)) == (401, "bad_token")
        ok(ended.result())
    assert table.view()["seats"][1]["name"] is None


def test_two_players_who_merge_into_each_other_lose_no_seat(server):
    ada, ben = server.player(), server.player("Ben")
    tables = {ada.host().id, ben.host().id}
    bodies = [{"code": code_of(new), "previous": "merge"} for new in (ben, ada)]
    with ThreadPoolExecutor() as pool:
        answers = pool.map(
            lambda old, body: old.send("POST", "/devices", **body), (ada, ben), bodies
        )
        (left,) = (Player(server, **one.json()) for one in answers if one.is_success)
    assert {table["id"] for table in left.get("/tables")} == tables


def test_a_table_that_is_deleted_meanwhile_does_not_stop_a_sign_out(own_server, monkeypatch):
    server = own_server()
    ada = server.player()
    phone, registry = ada.pair(), server.services.registry
    phone.host()
    really_find = registry.find

    async def find_and_lose(table_id):
        table = await really_find(table_id)
        table.deleted = True
        return table

    monkeypatch.setattr(registry, "find", find_and_lose)
    ok(sign_out(phone, ada))
    assert refusal(phone.send("GET", "/me")) == (401, "bad_token")


def test_a_table_that_will_not_load_is_changed_all_the_same(own_server):
    server = own_server()
    ada, ben, cleo, dev = (server.player(name) for name in ("Ada", "Ben", "Cleo", "Dev"))
    table, phone = ada.host(cleo, seats=["human"] * 3), ben.pair()
    token = phone.join(table)["token"]

    def shift_rules_version(by):
        server.stop()
        shifted = "json_set(setup, :path, json_extract(setup, :path) + :by)"
        with closing(sqlite3.connect(server.settings.data / DATABASE_FILE)) as database, database:
            values = {"path": "$.rules_version", "by": by}
            database.execute(f"UPDATE tables SET setup = {shifted}", values)
        server.start()

    shift_rules_version(1)
    assert refusal(table.get()) == (500, "damaged")
    for answer in (sign_out(phone, ben), merge(ada, dev), cleo.send("DELETE", "/me")):
        ok(answer)
    shift_rules_version(-1)
    assert refusal(table.get(token=token)) == (401, "bad_token")
    assert [ok(table.get(token=one.token))["held"] for one in (dev, ben)] == [[0], [2]]
    assert table.view()["seats"][1]["name"] == "Former player"


def test_a_deleted_player_leaves_the_record_of_a_freed_seat_but_not_their_name(server):
    ada, ben, peeker = (server.player(name) for name in ("Ada", "Ben", "Peeker"))
    table = ada.host(ben)
    ok(table.free(1, ada.token))
    peeker.join(table)
    ok(table.free(1, peeker.token))
    ok(peeker.send("DELETE", "/me"))
    assert table.view()["seats"][1]["name"] == "Former player"
    assert table.notices() == [
        "The host freed Ben's seat.",
        "Former player rejoined, and can see that seat's cards.",
        "Former player left their seat.",
    ]
    former = {"kind": "former_player", "number": None}
    assert table.view()["seats"][1]["default_name"] == former
    assert [line.get("default_name") for line in ok(table.get("/chat"))] == [None, former, former]
    with closing(sqlite3.connect(server.settings.data / DATABASE_FILE)) as database:
        texts = database.execute("SELECT text FROM chat WHERE table_id = ?", [table.id])
        assert texts.fetchall() == [("",)] * 3


@pytest.mark.parametrize(
    ("name", "code"),
    [
        ("Player 2", {"kind": "player", "number": 2}),
        ("Former player 3", {"kind": "former_player", "number": 3}),
        ("Bot 11", {"kind": "bot", "number": 11}),
        *((name, None) for name in ("Bot", "Player 007", "player 2", "Player 2b", "Ada", None)),
    ],
)
def test_only_a_default_name_has_a_code(name, code):
    assert default_name(name) == code


def test_whoever_comes_to_a_table_that_has_lost_its_host_is_its_host(server):
    ada, ben = server.player(), server.player("Ben")
    table = ada.host(ben, seats=["human", "human", "easy"])
    ok(table.free(1, ada.token))
    ok(ada.send("DELETE", "/me"))
    ben.join(table)
    assert ok(table.get(token=ben.token))["host"]
