"""Every route and socket message, tried by a rival, a spectator and a stranger."""

import itertools
import json
import logging

import pytest

import wayfare
from tests.server.harness import (
    PATIENCE,
    bearer,
    finished_record,
    first_position,
    ok,
    receive,
    refusal,
)
from wayfare.server.store.folder import DATABASE_FILE

TABLE, REPLAY = "/api/tables/{id}", "/api/replays/{id}"
# Each is aimed at seat 0 on its turn. The statuses are a rival's, a spectator's (no token), a
# stranger's (a token of another table) and the host's. None marks a request that is theirs to make.
ROUTES = [
    ("GET", TABLE, None, (200, 200, 401, 200)),
    ("GET", f"{TABLE}/board", None, (200, 200, 200, 200)),
    ("GET", f"{TABLE}/log", None, (200, 200, 401, 200)),
    ("GET", f"{TABLE}/chat", None, (200, 200, 200, 200)),
    ("POST", f"{TABLE}/join", {"name": "Eve", "seat": 0}, (409, 409, 409, 409)),
    ("POST", f"{TABLE}/actions", {"revision": 2, "action": "ACTION"}, (403, 401, 401, 403)),
    ("POST", f"{TABLE}/undo", {"revision": 2}, (409, 401, 401, 403)),
    ("POST", f"{TABLE}/hint", {"revision": 2}, (403, 401, 401, 403)),
    ("POST", f"{TABLE}/rematch", {}, (409, 401, 401, 409)),
    ("PUT", f"{TABLE}/name", {"name": "Eve"}, (None, 401, 401, 403)),
    ("PUT", f"{TABLE}/seats/{{seat}}", {"bot": None}, (403, 401, 401, None)),
    ("DELETE", f"{TABLE}/seats/{{seat}}", None, (403, 401, 401, None)),
    ("POST", f"{TABLE}/resign", {"seat": 0}, (403, 401, 401, 403)),
    ("POST", f"{TABLE}/nudge", None, (None, 401, 401, None)),
    ("PUT", f"{TABLE}/title", {"title": "Mine"}, (403, 401, 401, None)),
    ("POST", f"{TABLE}/transfer", {"seat": 0}, (403, 401, 401, None)),
    ("POST", f"{TABLE}/transfer", {"host": True}, (403, 401, 401, 200)),
    ("PUT", "/api/crews/{id}/name", {"name": "Ours"}, (404, 404, 404, 404)),
    ("POST", f"{TABLE}/transfer", None, (200, 401, 401, 200)),
    ("POST", f"{TABLE}/claim", {"code": "guess"}, (401, 401, 401, 401)),
    ("POST", f"{TABLE}/chat", {"text": "Hello"}, (200, 401, 401, 200)),
    ("DELETE", TABLE, None, (403, 401, 401, None)),
    ("POST", "/api/tables", {"replay": "TABLE", "seats": ["human"] * 2}, (403, 403, 403, 403)),
    ("GET", "/api/tables", None, (200, 200, 200, 200)),
    ("GET", REPLAY, None, (403, 403, 403, 403)),
    ("GET", f"{REPLAY}/frames/{{step}}", None, (403, 403, 403, 403)),
    ("GET", f"{REPLAY}/log", None, (403, 403, 403, 403)),
    ("GET", f"{REPLAY}/record", None, (403, 403, 403, 403)),
    ("GET", f"{REPLAY}/review", None, (403, 403, 403, 403)),
    ("POST", f"{REPLAY}/review", None, (403, 403, 403, 403)),
    ("GET", f"{REPLAY}/lines/{{step}}", None, (403, 403, 403, 403)),
    ("POST", f"{REPLAY}/analysis", {"step": 2}, (403, 403, 403, 403)),
    ("POST", f"{REPLAY}/verdict", {"step": 2, "action": "x", "against": "y"}, (403, 403, 403, 403)),
    ("GET", "/api/puzzles/{id}", None, (404, 404, 404, 404)),
    ("POST", "/api/puzzles/{id}/attempts", {"action": None}, (404, 404, 404, 404)),
    ("DELETE", REPLAY, None, (404, 404, 404, 404)),
    (
        "POST",
        "/api/crews/{id}/trophies",
        {"game": "toko-island", "players": 1, "shared": {"ship.tools": 2}},
        (404, 404, 404, 404),
    ),
    ("GET", "/api/crews/{id}", None, (404, 404, 404, 404)),
    ("GET", "/api/crews/{id}/export", None, (404, 404, 404, 404)),
]
ABOUT_NO_TABLE = {
    ("GET", "/healthz"),
    ("GET", "/api/server"),
    ("GET", "/api/games/{game}/board"),
    ("GET", "/api/puzzles/daily"),
    ("GET", "/api/puzzles/next"),
    ("POST", "/api/bots"),
    ("POST", "/api/qr"),
    ("POST", "/api/replays"),
    ("POST", "/api/crews"),
    ("POST", "/api/crews/import"),
    ("POST", "/api/players"),
    ("POST", "/api/devices"),
    ("POST", "/api/devices/preview"),
    ("POST", "/api/clubs"),
    ("POST", "/api/clubs/join"),
    ("POST", "/api/clubs/preview"),
    ("POST", "/api/box/deal"),
    ("POST", "/api/box/sums"),
}


@pytest.fixture(scope="module")
def twins(server):
    """Two tables that differ only in the travelers dealt to seat 0, who is choosing one."""
    game = wayfare.load("tokaido", 2)
    tables = []
    for end in (0, -1):
        state, actions = game.new_state(), []
        while state.to_move() == wayfare.CHANCE:
            actions.append(state.legal_actions()[end if len(actions) < 2 else 3 if end == 0 else 5])
            state.apply(actions[-1])
        tables.append(server.table_from(wayfare.Record.of(state, actions)))
    first, second = tables
    assert first.view(0)["actions"] != second.view(0)["actions"]
    assert first.view(1)["view"] == second.view(1)["view"]
    return tables


def ask(table, token, method, route, body):
    text = json.dumps(body).replace("TABLE", table.id).replace("ACTION", table.turn()["actions"][0])
    return table.server.http.request(
        method,
        route.format(id=table.id, seat=0, step=2),
        params={"id": table.id, "seat": 0},
        content=None if body is None else text,
        headers=bearer(token),
    )


def anonymous(table, text):
    """Without what differs between any two tables."""
    fresh = ("code", "at", "updated_at")
    return json.loads(
        text.replace(table.id, "ID"),
        object_hook=lambda found: {key: found[key] for key in found if key not in fresh},
    )


def test_no_route_is_left_out(server):
    paths = ok(server.http.get("/openapi.json"))["paths"]
    offered = {(method.upper(), path) for path in paths for method in paths[path]}
    # `test_club_access.py` tries each of a club's own.
    offered = {(method, path) for method, path in offered if not path.startswith("/api/clubs/{id}")}
    own = {(method, path) for method, path in offered if path.startswith("/api/me")}
    assert offered - own == {(method, route) for method, route, _, _ in ROUTES} | ABOUT_NO_TABLE
    seat = server.table().tokens[0]
    for (method, path), token in itertools.product(own, (None, seat, "device.made-up")):
        answer = server.http.request(
            method, path.format(id="x", game="tokaido"), headers=bearer(token)
        )
        assert refusal(answer) == (401, "bad_token"), path


@pytest.mark.parametrize(("method", "route", "body", "statuses"), ROUTES)
def test_a_player_from_another_table_is_only_a_spectator(twins, method, route, body, statuses):
    table, eve = twins[0], twins[0].server.player("Eve")
    before = table.view(0)
    hers, anyones = (ask(table, token, method, route, body) for token in (eve.token, None))
    if anyones.status_code == 401:
        assert hers.status_code in (401, 403)
    else:
        assert hers.json() == anyones.json()
    assert table.view(0) == before


@pytest.mark.parametrize(("method", "route", "body", "statuses"), ROUTES)
def test_nobody_else_can_move_for_a_seat_or_tell_its_cards(twins, method, route, body, statuses):
    answers = []
    for table, other in (twins, twins[::-1]):
        before = table.view(0)
        tokens = (table.tokens[1], None, other.tokens[0], table.host)
        askers = [pair for pair in zip(tokens, statuses, strict=True) if pair[1] is not None]
        responses = [ask(table, token, method, route, body) for token, _ in askers]
        assert [response.status_code for response in responses] == [status for _, status in askers]
        assert table.view(0) == before
        answers.append([anonymous(table, response.text) for response in responses])
    assert answers[0] == answers[1]


def test_no_socket_can_move_for_a_seat_or_tell_its_cards(twins):
    heard = []
    for table, other in (twins, twins[::-1]):
        before = table.turn()
        move = {"type": "action", "revision": before["revision"], "action": before["actions"][0]}
        heard.append([])
        for tokens in ([table.tokens[1]], [], [other.tokens[0]], [table.host]):
            with table.socket(*tokens) as socket:
                first = receive(socket)
                assert 0 not in first["held"]
                heard[-1].append([first[key] for key in ("view", "events", "actions")])
                for message in (json.dumps(move), "{", b"\xff", '{"type": "ping", "seat": 0}'):
                    socket.send(message)
                    assert receive(socket, "problem")["code"] == "invalid"
                socket.send('{"type": "ping"}')
                assert receive(socket, "pong") == {"type": "pong"}
        assert table.turn()["revision"] == before["revision"]
    assert heard[0] == heard[1]


def test_each_socket_gets_only_its_own_side_of_a_private_event(server):
    table = server.table(join=False)
    table.join()
    with table.socket(table.tokens[0]) as player, table.socket() as spectator:
        receive(player), receive(spectator)
        table.join()
        own, public = receive(player), receive(spectator)
    dealt = [action.removeprefix("traveler ") for action in own["actions"]]
    rivals_log = table.get("/log", table.tokens[1]).text
    assert len(dealt) == 2
    for traveler in dealt:
        assert traveler in json.dumps(own["view"])
        assert traveler not in json.dumps(public) + rivals_log


def test_a_hint_is_announced_but_not_shown_to_the_table(server):
    table = server.table()
    view = table.turn()
    with table.socket(table.tokens[1]) as rival:
        receive(rival)
        ok(table.post("/hint", table.tokens[0], revision=view["revision"]))
        assert json.loads(rival.recv(PATIENCE)) == {"type": "hint", "seat": 0, "hints_used": 1}


def test_nothing_sent_gives_away_a_token_that_was_put_back(server):
    """Two games in which the first token turned had different faces look alike once it is back."""
    record = finished_record("toko-island")
    game = wayfare.load("toko-island", 2)
    opening, turn = first_position(record, lambda _, action: "turn" in game.action_name(action))
    turned = wayfare.replay(opening)
    turned.apply(game.parse_action(turn))
    wanted = turned.view()["cards"][0]["treasures"]
    faces = [game.action_name(action) for action in turned.legal_actions()]
    while_up, afterwards = [], []
    for face in [face for face in faces if face.removeprefix("face ") not in wanted][:2]:
        played = opening.model_copy(update={"actions": [*opening.actions, turn, face]})
        table = server.table_from(played)
        while_up.append((view := table.turn())["view"])
        with table.socket(*table.tokens.values()) as socket:
            receive(socket)
            ok(table.act(view, "stop"))
            texts = [socket.recv(PATIENCE)]
        with table.socket(*table.tokens.values()) as reloaded:
            texts.append(json.dumps(receive(reloaded) | {"seats": None}))
        revision = view["revision"] + 1
        for token in (*table.tokens.values(), table.host, None):
            refused = [
                table.post("/undo", token, revision=revision),
                table.post("/hint", token, revision=revision),
                table.post("/actions", token, revision=revision, action=faces[0]),
                server.http.get(f"/api/replays/{table.id}/record", headers=bearer(token)),
            ]
            assert not any(response.is_success for response in refused)
            texts += [response.text for response in (*refused, table.get("/log", token))]
        afterwards.append([anonymous(table, text) for text in texts])
    assert while_up[0] != while_up[1]
    assert afterwards[0] == afterwards[1]


def test_tokens_reach_neither_the_disk_nor_the_log(own_server, caplog):
    caplog.set_level(logging.INFO)
    server = own_server()
    table = server.table()
    with table.socket(table.tokens[0]) as socket:
        ok(table.act(receive(socket)))
    code = ok(table.post("/transfer", table.tokens[1]))["code"]
    assert refusal(table.post("/actions", table.host, revision=0, action="x"))[0] == 403
    kept = b"".join(file.read_bytes() for file in server.settings.data.glob(f"{DATABASE_FILE}*"))
    assert table.id.encode() in kept
    for secret in (table.host, *table.tokens.values(), code):
        assert secret.encode() not in kept
        assert secret not in caplog.text
