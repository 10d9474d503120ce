import json
from functools import partial

import pytest
from websockets.exceptions import ConnectionClosed

from tests.server.harness import (
    PATIENCE,
    finished_record,
    first_position,
    ok,
    receive,
    refusal,
    until,
)


def test_a_guest_may_pick_a_free_seat_and_change_their_name(server):
    table = server.table(seats=["human", "human", "easy"], join=False)
    joined = ok(table.post("/join", name="  Ada\n L. ", seat=1))
    assert table.view()["seats"][1]["name"] == "Ada L."
    for seat in (1, 2, 3, -1):
        assert refusal(table.post("/join", name="Eve", seat=seat)) == (409, "table_full")
    ok(table.put("/name", joined["token"], name="Countess"))
    assert [seat["name"] for seat in table.view()["seats"]] == [None, "Countess", None]


@pytest.mark.parametrize(
    "text", ["<script>alert(1)</script>", "'); DROP TABLE tables;--", "葛飾 🌊"]
)
def test_names_and_chat_stay_text(server, text):
    table = server.table(join=False)
    table.join(text)
    ok(table.post("/chat", table.tokens[0], text=text))
    assert table.view()["seats"][0]["name"] == text
    chat = table.get("/chat")
    assert (chat.json()[0]["text"], chat.headers["content-type"]) == (text, "application/json")


@pytest.mark.parametrize(
    "name", ["", "   ", "x" * 41, "bell\x07", "\x1b[2J", "\u200b", "\u3164 \u2800", 7, None]
)
def test_a_bad_name_is_refused(server, name):
    assert refusal(server.table(join=False).post("/join", name=name)) == (422, "invalid")


def test_nobody_can_take_a_name_that_is_at_the_table(server):
    table = server.table(seats=["human"] * 3, join=False)
    names = [
        ok(table.post("/join", name=name, seat=2 - n)) for n, name in enumerate(["Ada", "ADA"])
    ]
    assert [joined["name"] for joined in names] == ["Ada", "ADA 2"]
    table.join("Eve")
    ok(table.put("/name", table.tokens[0], name="A\u200bda"))
    assert [seat["name"] for seat in table.view()["seats"]] == ["A\u200bda 3", "ADA 2", "Ada"]


def test_chat_that_shows_nothing_is_refused(server):
    table = server.table()
    assert refusal(table.post("/chat", table.host, text="\u200b")) == (422, "invalid")


def test_only_getting_on_with_the_game_restarts_a_players_two_minutes(server):
    record, action = first_position(finished_record("darwins-journey"), keeps_the_turn)
    table = server.table_from(record)
    seat = table.view()["to_move"]
    token = table.tokens[seat]
    held = server.services.registry._cache._alive[table.id]

    def may_be_replaced_after(*requests):
        held.waiting_since = 0
        for request in requests:
            ok(request())
        answer = table.put(f"/seats/{seat}", table.host, bot="easy")
        return answer.is_success

    def move():
        return table.act(table.turn(), action)

    def undo():
        return table.post("/undo", token, revision=table.view()["revision"])

    with table.socket(token) as socket:
        receive(socket)
        revision = table.view()["revision"]
        same = partial(table.put, "/name", token, name=table.view()["seats"][seat]["name"])
        assert ok(same())["revision"] == revision
        assert not may_be_replaced_after(move)
        renamed = partial(table.put, "/name", token, name="Someone else")
        assert may_be_replaced_after(same, renamed, undo, move)


def keeps_the_turn(state, action):
    after = state.clone()
    after.apply(action)
    return not state.reveals(action) and after.to_move() == state.to_move()


def test_a_socket_may_show_its_tokens_in_its_first_message(own_server):
    table = own_server(limits={"hello_seconds": 1}).table()
    with table.socket(hello=True) as socket:
        assert socket.subprotocol == "wayfare.hello"
        socket.send(json.dumps({"type": "hello", "tokens": [table.tokens[1], table.host, "old"]}))
        first = receive(socket)
        assert (first["held"], first["host"]) == ([1], True)
        ok(table.post("/chat", table.host, text="Hello"))
        assert receive(socket, "chat")["text"] == "Hello"
    for wrong in ('{"type": "ping"}', None):
        with table.socket(hello=True) as socket:
            if wrong:
                socket.send(wrong)
            assert json.loads(socket.recv(PATIENCE))["code"] == "invalid"
            with pytest.raises(ConnectionClosed, match="4422"):
                socket.recv(PATIENCE)


def test_a_private_link_moves_a_seat_once_and_shuts_out_the_old_device(server):
    table = server.table()
    old = table.tokens[0]
    replaced = ok(table.post("/transfer", old))["code"]
    code = ok(table.post("/transfer", old))["code"]
    assert refusal(table.post("/claim", code=replaced)) == (401, "bad_token")
    with table.socket(old) as socket:
        assert receive(socket)["held"] == [0]
        claimed = ok(table.post("/claim", code=code))
        shut_out = receive(socket)
    assert (shut_out["held"], shut_out["view"]) == ([], table.view()["view"])
    assert refusal(table.get(token=old)) == (401, "bad_token")
    assert refusal(table.post("/claim", code=code)) == (401, "bad_token")
    table.tokens[claimed["seat"]] = claimed["token"]
    ok(table.act(table.turn()))


def test_the_hosts_role_can_move_too(server):
    table = server.table()
    claimed = ok(table.post("/claim", code=ok(table.post("/transfer", table.host))["code"]))
    assert claimed["seat"] is None
    assert refusal(table.delete(table.host)) == (401, "bad_token")
    ok(table.delete(claimed["token"]))


def test_the_host_gives_an_absent_seat_to_a_bot_and_either_of_them_gives_it_back(server):
    table = server.table()
    ok(table.put("/seats/0", table.host, bot="easy"))
    assert table.turn()["seat"] == 1
    assert table.view()["seats"][0] == {
        "name": "Ada",
        "bot": "easy",
        "bot_name": None,
        "default_name": None,
        "online": False,
        "hints_used": 0,
        "freed": False,
        "resigned": False,
        "removable": False,
        "invited": None,
    }
    ok(table.put("/seats/0", table.tokens[0], bot=None))
    assert table.view()["seats"][0]["bot"] is None
    ok(table.put("/seats/0", table.tokens[0], bot="easy"))
    ok(table.put("/seats/0", table.host, bot=None))
    assert table.play(6)["seats"][0]["bot"] is None


def test_a_player_cannot_move_while_a_bot_stands_in(own_server):
    table = own_server(bot_pace=1000).table()
    actions = table.turn()["actions"]
    ok(table.put("/seats/0", table.host, bot="random"))
    view = table.view(0)
    assert view["actions"] == []
    assert refusal(table.act(view, actions[0])) == (403, "not_your_turn")


def test_a_present_player_is_replaced_only_after_keeping_the_table_waiting(server, own_server):
    for host, status in ((server, 409), (own_server(limits={"patience_seconds": 1e-6}), 200)):
        table = host.table()
        with table.socket(*table.tokens.values()) as socket:
            receive(socket)
            assert refusal(table.put("/seats/1", table.host, bot="easy")) == (409, "player_present")
            assert table.put("/seats/0", table.host, bot="easy").status_code == status


def test_a_bot_can_fill_a_free_seat_but_never_hand_its_cards_to_a_without_cookie(server):
    table = server.table(join=False)
    table.join()
    ok(table.put("/seats/1", table.host, bot="easy"))
    assert table.view()["status"] == "playing"
    assert refusal(table.put("/seats/1", table.host, bot=None)) == (409, "bot_seat")
    assert refusal(table.put("/seats/2", table.host, bot="easy")) == (404, "not_found")


def test_presence_follows_sockets(server):
    table = server.table()
    with table.socket(table.tokens[0]) as first:
        assert [seat["online"] for seat in receive(first)["seats"]] == [True, False]
        with table.socket(table.tokens[1]):
            assert receive(first, "presence")["online"] == [0, 1]
        assert receive(first, "presence")["online"] == [0]
        with table.socket():
            assert receive(first, "presence")["spectators"] == 1
    until(lambda: not table.view()["seats"][0]["online"])


def test_chat_reaches_everyone_keeps_its_last_lines_and_makes_no_move_stale(own_server):
    server = own_server(limits={"chat_lines": 2})
    table = server.table()
    view = table.turn()
    with table.socket() as spectator:
        receive(spectator)
        for token, text in ((table.tokens[0], "a"), (table.tokens[1], "b"), (table.host, "c")):
            line = ok(table.post("/chat", token, text=text))
            assert receive(spectator, "chat") == {"type": "chat", **line}
    server.restart()
    lines = [(line["number"], line["seat"], line["text"]) for line in ok(table.get("/chat"))]
    assert lines == [(2, 1, "b"), (3, None, "c")]
    ok(table.act(view))


def test_deleting_a_table_tells_its_sockets_and_leaves_nothing(server):
    table = server.table(seats=["human", "easy"])
    ok(table.post("/chat", table.host, text="Bye"))
    with table.socket() as socket:
        receive(socket)
        assert table.delete(table.host).status_code == 204
        assert receive(socket, "problem")["code"] == "not_found"
        with pytest.raises(ConnectionClosed, match="4404"):
            socket.recv(PATIENCE)
    assert refusal(table.get()) == refusal(table.delete(table.host)) == (404, "not_found")
    with table.socket() as socket:
        assert receive(socket, "problem")["code"] == "not_found"
