"""A player: their tables on every device, and what becomes of them."""

import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest
from websockets.exceptions import ConnectionClosed

from tests.server.harness import (
    AS_VISITOR,
    PATIENCE,
    Player,
    bearer,
    finished_record,
    ok,
    receive,
    refusal,
)
from wayfare.server.store.folder import DATABASE_FILE


def ids(player, query=""):
    return [table["id"] for table in player.get(f"/tables{query}")]


def device_id(player):
    return next(device["id"] for device in player.get("/devices") if device["current"])


def finished(ada, ben):
    table = ada.host(ben)
    ok(table.post("/resign", ben.token))
    return table


def test_a_players_token_works_wherever_a_seats_or_the_hosts_does(server):
    ada, ben = server.player(), server.player("Ben")
    table = ada.host(ben, game="toko-island", options={"memory_aid": True})
    view = table.view(0)
    assert (view["held"], view["host"], table.view(1)["host"]) == ([0], True, False)
    assert [seat["name"] for seat in view["seats"]] == ["Ada", "Ben"]
    turn = table.turn()
    ok(table.post("/hint", table.tokens[turn["seat"]], revision=turn["revision"]))
    waiting = table.tokens[1 - turn["seat"]]
    refused = table.post("/actions", waiting, revision=turn["revision"], action=turn["actions"][0])
    assert refusal(refused) == (403, "not_your_turn")
    assert table.play()["over"]
    assert refusal(table.delete(ben.token)) == (403, "not_the_host")
    ok(table.delete(ada.token))
    assert ids(ada) == ids(ben) == []


def test_joining_again_gives_the_same_seat_unless_it_is_for_another_person(server):
    ada = server.player()
    table = ada.host(seats=["human"] * 3)
    assert ada.pair().join(table) == {"seat": 0, "name": "Ada", "token": None}
    assert ada.join(table, name="Cleo", another=True)["seat"] == 1
    table.join("Ben")
    assert ada.join(table)["seat"] == 0
    assert refusal(table.post("/join")) == (422, "invalid")
    moved = set()
    while len(moved) < 3:
        moved.add((view := table.turn())["seat"])
        ok(table.act(view))
    assert ok(table.post("/chat", ada.token, text="Hi", seat=1))["seat"] == 1
    assert refusal(table.post("/chat", ada.token, text="Hi", seat=2)) == (403, "not_a_player")
    shared, public = (ok(table.get("/log", token))["entries"] for token in (ada.token, None))
    assert shared == public != ok(table.get("/log", table.tokens[2]))["entries"]


def test_two_devices_play_one_seat_at_once_and_share_preferences(server):
    phone = server.player()
    laptop, table = phone.pair(), phone.host(server.player("Ben"))
    assert (laptop.id, laptop.token != phone.token) == (phone.id, True)
    with (
        table.socket(phone.token) as first,
        table.socket(social=False, additional_headers=bearer(laptop.token)) as second,
    ):
        views = [receive(first), receive(second)]
        assert views[0]["actions"] == views[1]["actions"] != []
        ok(table.post("/actions", laptop.token, revision=2, action=views[0]["actions"][0]))
        assert receive(first)["revision"] == receive(second)["revision"] == 3
    plan = [{"kind": "here", "name": "", "bot": "easy"}]
    ok(
        phone.send(
            "PATCH", "/me", preferences={"sound": True, "plans": {"tokaido": plan, "chess": plan}}
        )
    )
    ok(laptop.send("PATCH", "/me", name="Adelaide", preferences={"pace": 0.6, "language": "pt-BR"}))
    assert refusal(phone.send("PATCH", "/me", preferences={"language": "../de"})) == (
        422,
        "invalid",
    )
    me = phone.get()
    assert (me["name"], me["preferences"]) == (
        "Adelaide",
        {"sound": True, "pace": 0.6, "language": "pt-BR", "plans": {"tokaido": plan}},
    )
    assert refusal(phone.send("PATCH", "/me", preferences={"pace": -1})) == (422, "invalid")


def test_the_list_puts_first_what_waits_and_shows_how_games_ended(own_server):
    server = own_server()
    ada, ben = server.player(), server.player("Ben")
    mine, theirs, lobby = ada.host(ben, title="Tuesdays"), ben.host(ada), ada.host()
    over = ada.host(ben)
    outcome = over.play()["outcome"]
    server.restart()
    listed = ada.get("/tables")
    assert [(table["id"], table["your_turn"]) for table in listed] == [
        (mine.id, True),
        (lobby.id, False),
        (theirs.id, False),
        (over.id, False),
    ]
    assert listed[0]["title"] == "Tuesdays"
    assert (listed[3]["scores"], listed[3]["winners"]) == (outcome["scores"], outcome["winners"])
    assert ids(ada, "?limit=2&offset=1") == [lobby.id, theirs.id]
    assert refusal(ada.send("PATCH", f"/me/tables/{mine.id}", hidden=True)) == (409, "not_over")

    ok(ada.send("PATCH", f"/me/tables/{over.id}", hidden=True))
    again = over.rematch(ben.token)
    assert over.id not in ids(ada) and over.id in ids(ben)
    assert again.id in ids(ada) and again.view(0)["held"] == [0]


def test_chat_is_unread_until_it_is_read_on_any_device(server):
    ada, ben = server.player(), server.player("Ben")
    table = ada.host(ben)
    for player in (ben, ada, ben):
        ok(table.post("/chat", player.token, text="Hello"))
    assert ada.get("/tables")[0]["unread"] == 2
    for number in (3, 1):
        ok(ada.pair().send("PATCH", f"/me/tables/{table.id}", chat_read=number))
    assert (ada.get(f"/tables/{table.id}")["unread"], ben.get("/tables")[0]["unread"]) == (0, 1)
    ok(table.post("/resign", ben.token))
    assert [one.get("/tables")[0]["unread"] for one in (ada, ben)] == [1, 1]


def test_a_pairing_code_lets_in_one_device_however_it_is_typed(own_server):
    server = own_server()
    ada = server.player()
    code = ok(ada.send("POST", "/me/pairings"))["code"]
    assert ok(server.post("/api/devices/preview", code=code)) == {"id": ada.id, "name": "Ada"}
    typed = f" {code.lower().replace('-', ' ')} "
    with ThreadPoolExecutor() as devices:
        answers = devices.map(lambda _: server.post("/api/devices", code=typed), range(4))
    assert sorted(answer.status_code for answer in answers) == [200, 401, 401, 401]


def test_a_pairing_code_runs_out(own_server):
    server = own_server(limits={"pairing_seconds": 0})
    code = ok(server.player().send("POST", "/me/pairings"))["code"]
    assert refusal(server.post("/api/devices", code=code)) == (401, "bad_token")


@pytest.mark.parametrize("guesser", [{}, AS_VISITOR])
def test_guessing_is_stopped_without_shutting_out_others_or_a_recovery_link(own_server, guesser):
    server = own_server()
    ada = server.player()

    def enter(code, headers=guesser, route="/api/devices"):
        return server.http.post(route, json={"code": code}, headers=headers).status_code

    def fresh(route="/me/pairings"):
        return ok(ada.send("POST", route))["code"]

    assert {enter(fresh()) for _ in range(12)} == {200}
    guesses = [
        enter("AAAA-AAAA", route=route) for route in ["/api/devices", "/api/devices/preview"] * 6
    ]
    assert guesses == [401] * 10 + [429] * 2
    assert enter(fresh()) == 429
    assert enter(fresh(), {"X-Forwarded-For": "203.0.113.8"}) == enter(fresh("/me/recovery")) == 200


def test_a_recovery_code_works_until_it_is_replaced_and_past_the_limit_on_devices(own_server):
    server = own_server(limits={"devices_per_player": 2})
    lost = server.player()
    old, code = (ok(lost.send("POST", "/me/recovery"))["code"] for _ in range(2))
    assert refusal(server.post("/api/devices", code=old)) == (401, "bad_token")
    found = [Player(server, **ok(server.post("/api/devices", code=code))) for _ in range(2)]
    assert [player.get()["id"] for player in found] == [lost.id] * 2
    assert refusal(lost.send("GET", "/me")) == (401, "bad_token")


def test_signing_out_ends_all_that_the_device_had_or_made(server):
    phone = server.player()
    laptop = phone.pair()
    created = ok(phone.send("POST", "/tables", game="tokaido", seats=["human"] * 2))
    table = server.table(join=False)
    seat_token, guest = phone.join(table)["token"], server.table()
    table.join("Ben")
    ok(phone.send("POST", "/me/adoptions", tables={guest.id: [guest.tokens[0]]}))
    hers = laptop.host()
    link, code = ok(hers.post("/transfer", phone.token)), ok(phone.send("POST", "/me/pairings"))
    assert ok(table.get(token=seat_token))["held"] == [0]
    assert refusal(server.player("Eve").send("DELETE", f"/me/devices/{device_id(phone)}"))[0] == 404

    with (
        table.socket(phone.token) as socket,
        table.socket(seat_token) as by_seat,
        table.socket(laptop.token) as other,
    ):
        receive(socket), receive(by_seat), receive(other)
        ok(laptop.send("DELETE", f"/me/devices/{device_id(phone)}"))
        with pytest.raises(ConnectionClosed, match="4401"):
            while True:
                socket.recv(PATIENCE)
        assert (receive(by_seat)["held"], receive(other)["held"]) == ([], [0])
    for refused in (
        phone.send("GET", "/me"),
        table.get(token=phone.token),
        table.get(token=seat_token),
        guest.get(token=guest.tokens[0]),
        server.http.delete(f"/api/tables/{created['id']}", headers=bearer(created["host_token"])),
        hers.post("/claim", **link),
        server.post("/api/devices", code=code["code"]),
    ):
        assert refusal(refused) == (401, "bad_token")
    assert (len(ids(laptop)), len(laptop.get("/devices"))) == (4, 1)


def test_pairing_can_bring_along_the_player_that_the_device_was(server):
    ada, laptop, ben = server.player(), server.player("Laptop"), server.player("Ben")
    tablet, table, over = laptop.pair(), laptop.host(ben), finished(laptop, ben)
    ok(laptop.send("PATCH", f"/me/tables/{over.id}", hidden=True))
    crew = ok(laptop.send("POST", "/crews", game="toko-island", name="Otters"))
    recovery = ok(laptop.send("POST", "/me/recovery"))["code"]
    code = ok(ada.send("POST", "/me/pairings"))["code"]
    paired = Player(server, **ok(laptop.send("POST", "/devices", code=code, previous="merge")))
    for device in (ada, paired):
        assert ids(device) == [table.id]
        assert [one["id"] for one in device.get()["crews"]] == [crew["id"]]
    assert ok(over.get(token=ada.token))["host"]
    assert len(ada.get("/devices")) == 2
    for device in (laptop, tablet):
        assert refusal(device.send("GET", "/me")) == (401, "bad_token")
    assert refusal(server.post("/api/devices", code=recovery)) == (401, "bad_token")


def test_pairing_takes_nothing_from_the_old_player_unless_asked(server):
    ada, ben = server.player(), server.player("Ben")
    other, table = ben.pair(), ben.host()
    code = ok(ada.send("POST", "/me/pairings"))["code"]
    ok(ben.send("POST", "/devices", code=code, previous="sign_out"))
    assert (ids(ada), ids(other), ben.send("GET", "/me").status_code) == ([], [table.id], 401)


def test_adopting_reaches_later_rematches_and_makes_no_move_stale(server):
    first = server.table_from(finished_record("tokaido"))
    second = first.rematch(first.host)
    ok(second.post("/resign", second.tokens[1]))
    third, other = second.rematch(first.host), server.table()
    view, ada = third.turn(), server.player()
    shown = {first.id: [first.tokens[0]], other.id: [first.tokens[0]], "unknown": ["x"]}
    assert ok(ada.send("POST", "/me/adoptions", tables=shown, crews=["unknown"])) == {
        "tables": [first.id],
        "crews": [],
    }
    assert set(ids(ada)) == {first.id, second.id, third.id}
    assert [table["held"] for table in ada.get("/tables")] == [[0]] * 3
    ok(third.act(view))


def test_a_moved_seat_reaches_the_rematch_that_exists(server):
    ada, ben, cleo = (server.player(name) for name in ("Ada", "Ben", "Cleo"))
    over = finished(ada, ben)
    again = over.rematch(ada.token)
    ok(over.post("/claim", cleo.token, **ok(over.post("/transfer", ben.token))))
    assert (set(ids(cleo)), ids(ben)) == ({over.id, again.id}, [])
    assert ok(again.get(token=cleo.token))["held"] == [1]


def test_a_crew_is_listed_renamed_and_removed_and_a_copy_does_not_take_its_place(server):
    ada, ben = server.player(), server.player("Ben")

    def names(player=ada):
        return [crew["name"] for crew in player.get()["crews"]]

    crew = ok(ada.send("POST", "/crews", game="toko-island", name="Otters"))["id"]
    copy = ok(ada.send("POST", "/crews/import", **ok(server.http.get(f"/api/crews/{crew}/export"))))
    assert names() == ["Otters", "Otters 2"]
    ada.host(game="toko-island", crew=copy["id"])
    ok(ben.send("PUT", f"/me/crews/{crew}"))
    ok(ada.send("PUT", f"/crews/{crew}/name", name="Seals"))
    assert names() == ["Otters 2", "Seals"]
    ok(ada.send("DELETE", f"/me/crews/{crew}"))
    assert (names(), names(ben)) == (["Otters 2"], ["Seals"])


def test_the_export_has_their_own_things_and_no_secret(server):
    ada, ben = server.player(), server.player("Ben")
    table = ada.host(ben)
    ok(ada.send("POST", "/crews", game="toko-island", name="Otters"))
    ok(table.post("/chat", ada.token, text="Mine")), ok(table.post("/chat", ben.token, text="His"))
    answer = ada.send("GET", "/me/export")
    file = ok(answer)
    assert "attachment" in answer.headers["content-disposition"]
    assert (file["player"]["name"], file["tables"][0]["id"], file["crews"][0]["name"]) == (
        "Ada",
        table.id,
        "Otters",
    )
    assert [line["text"] for line in file["chat"][table.id]] == ["Mine"]
    dealt = [action.removeprefix("traveler ") for action in table.turn()["actions"]]
    assert not any(secret in answer.text for secret in (ben.id, "digest", *dealt))


def test_deleting_a_player_leaves_no_trace_and_the_others_keep_their_games(own_server):
    server = own_server()
    ada, ben, cleo = (server.player(name) for name in ("Zebedee", "Ben", "Cleo"))
    other = ada.pair()
    alone, live, over = ada.host(seats=["human", "easy"]), ada.host(ben, cleo), finished(ada, ben)
    lobby, left = ben.host(ada, seats=["human"] * 3), ben.host(ada, seats=["human"] * 3)
    for table in (live, left):
        ok(table.post("/chat", ada.token, text="My address is a secret"))
    ok(left.free(1, ada.token))
    ok(ada.send("DELETE", "/me"))

    assert other.send("GET", "/me").status_code == 401
    assert refusal(alone.get()) == (404, "not_found")
    assert lobby.view()["seats"][1]["name"] is None
    assert over.view()["outcome"]["winners"] == [0]
    assert over.rematch(ben.token).view()["status"] == "waiting"
    del live.tokens[0]
    assert live.view(1)["host"]
    assert ok(live.post("/chat", ben.token, text="Oh"))["number"] == 2
    assert live.play()["outcome"]["winners"] in ([1], [2], [1, 2])
    server.restart()
    stored = b"".join(file.read_bytes() for file in server.settings.data.glob(f"{DATABASE_FILE}*"))
    assert b"Cleo" in stored
    assert not any(trace.encode() in stored for trace in ("Zebedee", "My address", ada.id))


def test_only_hashes_of_tokens_and_codes_are_stored(own_server):
    server = own_server()
    key = {"Idempotency-Key": "a-key-that-is-long-enough"}
    made = ok(server.http.post("/api/players", json={"name": "Ada"}, headers=key))
    key |= bearer(made["token"])
    codes = [
        ok(server.http.post(f"/api/me/{route}", headers=key))["code"]
        for route in ("pairings", "recovery")
    ]
    with closing(sqlite3.connect(server.settings.data / DATABASE_FILE)) as database:
        assert database.execute("SELECT count(*) FROM receipts").fetchone() == (3,)
    stored = b"".join(file.read_bytes() for file in server.settings.data.glob(f"{DATABASE_FILE}*"))
    assert made["id"].encode() in stored
    for secret in (
        made["token"],
        key["Idempotency-Key"],
        *codes,
        *(code.replace("-", "") for code in codes),
    ):
        assert secret.encode() not in stored
