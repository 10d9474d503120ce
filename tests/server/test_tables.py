import json
import urllib.request
from concurrent.futures import ThreadPoolExecutor

import pytest
from pydantic import TypeAdapter

import wayfare
from tests.server.harness import PATIENCE, bearer, finished_record, ok, receive, refusal, until
from wayfare.core.record import Record
from wayfare.server.api import answers


def test_play_starts_when_the_last_free_seat_is_taken(server):
    table = server.table(seats=["human", "easy", "human"], join=False)
    assert table.join("Ada") == 0
    waiting = table.view(0)
    assert (waiting["status"], waiting["to_move"], waiting["actions"]) == ("waiting", None, [])
    assert refusal(table.act(waiting, "move 1")) == (409, "not_started")
    assert table.join("Grace") == 2
    playing = table.turn()
    assert playing["revision"] > waiting["revision"]
    assert [(seat["name"], seat["bot"]) for seat in playing["seats"]] == [
        ("Ada", None),
        (None, "easy"),
        ("Grace", None),
    ]
    assert refusal(table.post("/join", name="Late")) == (409, "table_full")


def test_a_refused_move_says_why_and_changes_nothing(server):
    table = server.table()
    view = table.turn()
    move = {"revision": view["revision"], "action": view["actions"][0]}
    assert refusal(table.post("/actions", **move)) == (401, "bad_token")
    assert refusal(table.post("/actions", "guess", **move)) == (401, "bad_token")
    rival = table.tokens[1 - view["seat"]]
    assert refusal(table.post("/actions", rival, **move)) == (403, "not_your_turn")
    for revision in (view["revision"] - 1, view["revision"] + 1):
        assert refusal(table.act({**view, "revision": revision})) == (409, "stale")
    names = wayfare.load("tokaido", 2).action_names
    illegal = next(name for name in names if name not in view["actions"])
    for action in ("fly", "", illegal, names[-1]):
        assert refusal(table.act(view, action)) == (422, "illegal_action")
    assert table.turn() == view


def test_racing_copies_of_a_move_apply_once(server):
    table = server.table()
    view = table.turn()
    with ThreadPoolExecutor(8) as tabs:
        statuses = sorted(tabs.map(lambda _: table.act(view).status_code, range(8)))
    assert statuses == [200] + [409] * 7
    assert table.view()["revision"] == view["revision"] + 1


def test_racing_guests_never_share_a_seat(server):
    table = server.table(seats=["human"] * 3, join=False)
    with ThreadPoolExecutor(6) as guests:
        joins = list(guests.map(lambda _: table.post("/join", name="Guest"), range(6)))
    assert sorted(join.json()["seat"] for join in joins if join.is_success) == [0, 1, 2]


@pytest.mark.parametrize("game", wayfare.game_names())
def test_a_person_and_a_bot_finish_a_game_whose_record_replays(server, game):
    table = server.table(game, ["human", "easy"])
    with table.socket(table.tokens[0]) as socket:
        messages = [receive(socket)]
        while not (last := messages[-1])["over"]:
            if last["actions"]:
                ok(table.act(last, last["actions"][last["revision"] % len(last["actions"])]))
            messages.append(receive(socket))
    first = messages[0]["revision"]
    assert [m["revision"] for m in messages] == list(range(first, first + len(messages)))
    TypeAdapter(list[answers.TableMessage]).validate_python(messages, extra="forbid")
    record = Record.from_json(server.http.get(f"/api/replays/{table.id}/record").text)
    state = wayfare.replay(record)
    assert record.names == ["Ada", "Bolt"]
    assert last["outcome"]["scores"] == state.scores()
    assert last["view"] == state.view(0)
    log = ok(table.get("/log", table.tokens[0]))["entries"]
    assert [(e["step"], e["seat"], e["events"]) for e in log[1 - len(messages) :]] == [
        (m["step"], m["mover"], m["events"]) for m in messages[1:]
    ]
    assert refusal(table.act(last, record.actions[-1])) == (403, "not_your_turn")


def test_a_bare_client_needs_no_content_type(server):
    body = json.dumps({"game": "tokaido", "options": {}, "seats": ["human", "human", "easy"]})
    direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
    with direct.open(f"{server.url}/api/tables", body.encode()) as response:
        assert response.status == 201
        created = json.load(response)
    assert len(created["id"]) >= 22
    TypeAdapter(answers.TableCreated).validate_python(created, extra="forbid")


def test_a_bare_socket_gets_the_view_and_then_only_changes(server):
    table = server.table()
    view = table.turn()
    header = bearer(table.tokens[view["seat"]])
    with (
        table.socket(social=False) as spectator,
        table.socket(social=False, additional_headers=header) as player,
    ):
        assert json.loads(spectator.recv(PATIENCE))["view"] == table.view()["view"]
        assert json.loads(player.recv(PATIENCE))["actions"] == view["actions"]
        ok(table.post("/chat", table.host, text="Good luck"))
        ok(table.act(view))
        change = json.loads(spectator.recv(PATIENCE))
    assert (change["revision"], change["mover"]) == (view["revision"] + 1, view["seat"])
    assert change["events"]


def test_one_device_with_two_seats_gets_each_seats_eyes(server):
    table = server.table(seats=["human"] * 3)
    mover = table.turn()["seat"]
    other = (mover + 1) % 3
    with table.socket(table.tokens[other], table.tokens[mover], table.host, "expired") as socket:
        message = receive(socket)
    held = sorted([mover, other])
    assert (message["seat"], message["held"], message["host"]) == (mover, held, True)
    assert [(eyes["seat"], eyes["view"]) for eyes in message["perspectives"]] == [
        (seat, table.view(seat)["view"]) for seat in (*held, None)
    ]


def test_the_log_marks_what_came_after_the_askers_last_move(server):
    table = server.table()
    table.play(9)
    for seat in (0, 1):
        log = ok(table.get("/log", table.tokens[seat]))
        own = [entry["step"] for entry in log["entries"] if entry["seat"] == seat]
        assert log["caught_up_to"] == own[-1]


def test_summaries_list_known_tables_newest_first(server):
    older, newer = server.table(), server.table(join=False)
    upload = ok(server.post("/api/replays", record=finished_record("tokaido").to_json()))
    ids = [older.id, "unknown", upload["id"], newer.id]
    summaries = ok(server.http.get("/api/tables", params={"id": ids}))
    assert [(one["id"], one["status"], one["to_move"]) for one in summaries] == [
        (newer.id, "waiting", None),
        (older.id, "playing", older.view()["to_move"]),
    ]
    assert ok(server.http.get("/api/tables")) == []


def test_a_rematch_moves_everyone_to_one_new_table(server):
    assert refusal((live := server.table()).post("/rematch", live.host)) == (409, "not_over")
    table = server.table_from(record := finished_record("tokaido", gastronomy=True), step=0)
    table.play()
    with table.socket() as socket:
        receive(socket)
        asked = {ok(table.post("/rematch", token))["id"] for token in table.tokens.values()}
        assert asked == {receive(socket)["next_table"]}
    again = type(table)(server, asked.pop(), table.host, table.tokens)
    options = wayfare.replay(record).game.options
    assert (again.view()["options"], again.view()["continued"]) == (options, False)
    ok(again.act(again.turn()))
    ok(again.delete(table.host))
    assert ok(table.post("/rematch", table.host))["id"] != again.id


def test_bots_alone_play_to_the_end(server):
    table = server.table(seats=["random", "easy", "normal", "expert"][::3])
    assert until(lambda: table.view()["outcome"])["winners"]


@pytest.mark.parametrize(
    ("body", "words"),
    [
        ({"game": "chess", "seats": ["human"]}, "no game 'chess'"),
        ({"seats": ["human"]}, "Name a game"),
        ({"game": "tokaido", "seats": ["human"]}, "2 to 5 players"),
        ({"game": "tokaido", "seats": ["human", "genius"]}, "no bot 'genius'"),
        ({"game": "tokaido", "seats": ["human"] * 2, "options": {"x": 1}}, "no option 'x'"),
        ({"game": "tokaido", "seats": ["human"] * 2, "options": {"players": 2}}, "no option"),
        ({"game": "tokaido", "seats": ["human"] * 2, "components": "["}, "not valid TOML"),
        ({"game": "tokaido", "seats": ["human"] * 2, "step": 3}, "needs a record"),
        ({"game": "tokaido", "seats": "human"}, "The seats must be a list."),
        ({"game": "tokaido"}, "The seats must be given."),
        ({"game": "tokaido", "seats": [7]}, "The value of seats[0] must be text."),
        ({"seats": ["human"], "title": " "}, "The title may not be blank."),
        ({"seats": ["human"], "title": "x" * 41}, "The title may have at most 40 characters."),
        ({"seats": ["human"], "tilte": "Ours"}, "There is no key 'tilte'."),
        ({"seats": ["human"], "record": 5}, "The record must be text, or hold keys and values."),
        ({"seats": ["human"], "options": {"a": []}}, "options.a must be true or false, or be a"),
        (None, "This request needs a JSON object as its body."),
    ],
)
def test_a_wrong_set_up_is_explained(server, body, words):
    response = server.http.post("/api/tables", json=body)
    assert refusal(response) == (422, "invalid")
    assert words in response.json()["detail"]


def test_a_game_is_listed_with_just_what_the_document_names(server):
    listed = {game["name"]: game for game in ok(server.http.get("/api/server"))["games"]}
    island = listed["toko-island"]
    assert set(island) == set(answers.GameListing.__annotations__)
    assert (island["cooperative"], island["campaign"]) == (True, True)
    assert [option["choices"] for option in island["options"]] == [
        list(option.choices) for option in wayfare.load("toko-island").info.options
    ]
