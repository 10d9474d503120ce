"""Hints, replays, playing on, and reviews."""

import json
import sqlite3
from contextlib import closing

import pytest
from pydantic import TypeAdapter

import wayfare
from tests.server.harness import cut, finished_record, ok, refusal, until
from wayfare.bots import coach
from wayfare.server.api import answers


def upload(server, record):
    return "/api/replays/" + ok(server.post("/api/replays", record=record.to_json()))["id"]


def test_a_hint_names_legal_moves_and_counts_once_a_position(server):
    table = server.table()
    table.play(2)
    view = table.turn()
    token, revision = table.tokens[view["seat"]], view["revision"]
    hints = ok(table.post("/hint", token, revision=revision))
    assert hints["moves"]
    assert all(move["action"] in view["actions"] and move["reason"] for move in hints["moves"])
    best = hints["moves"][0]
    assert best["figures"] == coach.in_english(best["remarks"], wayfare.load("tokaido"))
    assert ok(table.post("/hint", token, revision=revision)) == hints
    assert table.view()["seats"][view["seat"]]["hints_used"] == 1
    assert refusal(table.post("/hint", token, revision=revision - 1)) == (409, "stale")
    ok(table.act(view, hints["moves"][0]["action"]))


def test_a_hint_names_a_crossroads_space_with_its_option_and_both_play_as_one_move(server):
    table = server.table(options={"crossroads": True, "initiation": True}, seats=["human"] * 3)
    view = table.turn()
    token, revision = table.tokens[view["seat"]], view["revision"]
    moves = ok(table.post("/hint", token, revision=revision))["moves"]
    offered = {stop["action"]: stop["options"] for stop in view["view"]["stops"]}
    stops = [move for move in moves if move["action"] in offered]
    for move in stops:
        assert move["then"] in [[option["action"]] for option in offered[move["action"]]]
        assert move["sequel"] is None
    gesture = {"action": stops[0]["action"], "then": stops[0]["then"]}
    ok(table.post("/actions", token, revision=revision, **gesture))
    assert table.view()["view"]["decision"] != "choose"


def test_a_hints_sequel_comes_with_the_view_that_the_move_leads_to(server):
    table = server.table("darwins-journey", options={"first_game": True})
    table.play(2)
    view = table.turn()
    hints = ok(table.post("/hint", table.tokens[view["seat"]], revision=view["revision"]))
    move = next(move for move in hints["moves"] if move["sequel"])
    ok(table.act(view, move["action"]))
    after = table.turn()
    assert move["sequel"]["view"] == after["view"]
    assert move["sequel"]["action"] in after["actions"]


@pytest.mark.parametrize(
    ("game", "setup", "allowed"),
    [
        ("tokaido", {"hints": False}, False),
        ("toko-island", {"hints": True}, False),
        ("toko-island", {"hints": False, "options": {"memory_aid": True}}, False),
        ("toko-island", {"options": {"memory_aid": True}}, True),
    ],
)
def test_hints_need_both_the_table_and_the_game_to_allow_them(server, game, setup, allowed):
    table = server.table(game, **setup)
    view = table.turn()
    response = table.post("/hint", table.tokens[view["seat"]], revision=view["revision"])
    assert (view["hints"], response.status_code) == (allowed, 200 if allowed else 403)


@pytest.mark.parametrize("name", wayfare.game_names())
def test_a_replay_shows_each_stop_as_the_engine_does(server, name):
    record = finished_record(name)
    path = upload(server, record)
    replay = ok(server.http.get(path))
    TypeAdapter(answers.Replay).validate_python(replay, extra="forbid")
    assert replay["outcome"]["scores"] == record.scores
    assert replay["stops"][-1] == {"step": len(record.actions), "seat": None, "action": None}
    log = ok(server.http.get(f"{path}/log", params={"seat": 1}))["entries"]
    assert [entry["step"] for entry in log] == [stop["step"] for stop in replay["stops"]]
    for index in (0, 1, len(log) // 2, -1):
        stop = replay["stops"][index]
        frame = ok(server.http.get(f"{path}/frames/{stop['step']}", params={"seat": 1}))
        assert frame["view"] == wayfare.replay(cut(record, stop["step"])).view(1)
        assert (frame["events"], frame["to_move"]) == (log[index]["events"], stop["seat"])
    for wrong in (
        "frames/-1",
        f"frames/{len(record.actions) + 1}",
        "frames/0?seat=2",
        "log?seat=2",
    ):
        assert refusal(server.http.get(f"{path}/{wrong}")) == (404, "not_found")
    download = server.http.get(f"{path}/record")
    assert download.headers["content-disposition"] == f'attachment; filename="{name}-record.json"'
    assert wayfare.Record.from_json(download.text).actions == record.actions


def test_an_upload_is_no_table_to_sit_at(server):
    path = upload(server, cut(finished_record("tokaido"), 30)).replace("replays", "tables")
    assert refusal(server.post(f"{path}/join", name="Ada")) == (404, "not_found")
    assert refusal(server.http.delete(path)) == (404, "not_found")


def test_a_damaged_or_newer_record_says_which_step_or_version(server):
    record = json.loads(finished_record("tokaido").to_json())
    damaged = {**record, "actions": [*record["actions"][:9], "move 99"]}
    for file, words in (
        (damaged, "Step 10"),
        ({**record, "version": 2}, "version 2"),
        ("", "not a"),
    ):
        response = server.post("/api/replays", record=file)
        assert refusal(response) == (422, "invalid")
        assert words in response.json()["detail"]


def test_play_goes_on_from_any_step_of_a_replay(server):
    record = finished_record("tokaido")
    path = upload(server, record)
    replay = ok(server.http.get(path))
    stop = replay["stops"][-8]
    seats = ["human" if seat == stop["seat"] else "easy" for seat in range(2)]
    table = server.table(None, seats, replay=replay["id"], step=stop["step"])
    view = table.turn()
    assert view["view"] == wayfare.replay(cut(record, stop["step"])).view(stop["seat"])
    assert (view["continued"], view["undo_steps"]) == (True, 0)
    assert table.play()["over"]
    assert ok(server.http.get(path)) == replay
    for wrong in (
        {"step": len(record.actions) + 1},
        {"seats": ["human"] * 3},
        {"game": "toko-island"},
        {"options": {"gastronomy": True}},
        {"record": record.to_json()},
    ):
        body = {"replay": replay["id"], "seats": seats, **wrong}
        assert refusal(server.post("/api/tables", **body)) == (422, "invalid")


def test_a_review_runs_in_the_background_and_is_kept(own_server):
    server = own_server()
    record = cut(finished_record("tokaido"), 40)
    path = upload(server, record) + "/review"
    assert ok(server.http.get(path))["status"] == "none"
    assert ok(server.post(path))["status"] == "running"
    report = until(lambda: (now := ok(server.http.get(path)))["status"] != "running" and now)
    game = wayfare.load("tokaido", 2)
    actions = [game.parse_action(name) for name in record.actions]
    steps = list(coach.decisions(game, actions))
    assert (report["status"], report["done"], report["total"]) == ("done", len(steps), len(steps))
    choices = [one.step for one in steps[1:] if len(one.state.legal_actions()) > 1]
    assert [point["step"] for point in report["chances"]] == choices
    assert sum(seat["decisions"] for seat in report["seats"]) == len(choices)
    server.restart()
    assert ok(server.post(path)) == report


def stored_review(server, replacement=None):
    with closing(sqlite3.connect(server.settings.data / "wayfare.db")) as database, database:
        if replacement:
            database.execute("UPDATE uploads SET review = ?", [json.dumps(replacement)])
        return json.loads(database.execute("SELECT review FROM uploads").fetchone()[0])


def test_a_review_is_stored_as_codes_and_an_older_one_keeps_its_sentences(own_server):
    server = own_server(think_ms=70)
    game = wayfare.load("tokaido", 2, initiation=True)
    blunder = ["start neutral", "start 1", "start 0", "move 14"]
    record = wayfare.Record.of(game.new_state(), list(map(game.parse_action, blunder)))
    path = upload(server, record) + "/review"
    report = until(lambda: (now := ok(server.post(path)))["status"] == "done" and now)
    (mistake,) = report["mistakes"]
    assert mistake["reason"] == coach.in_english(mistake["remarks"], game)
    assert "to win with the better move" in mistake["reason"]
    assert stored_review(server) == report | {"mistakes": [mistake | {"reason": ""}]}

    # As 0.1.0 to 0.4.0 stored one.
    old = {"step": 3, "seat": 0, "played": "move 14", "better": "move 1", "cost": 0.3}
    old |= {"points": 9.5, "reason": "41% to win with the better move, against 11%."}
    older = {"status": "done", "done": 1, "total": 1, "mistakes": [old]}
    older["chances"] = [{"step": 3, "chances": [0.4, 0.6]}]
    stored_review(server, older)
    assert ok(server.http.get(path)) == ok(server.post(path)) == older
    assert ok(server.post(f"{path}?renew=true"))["status"] == "running"
    assert until(lambda: (now := ok(server.http.get(path)))["status"] == "done" and now) == report


def test_a_table_plays_with_custom_components_that_its_record_carries(own_server):
    server = own_server()
    standard = wayfare.load("tokaido").standard_components()
    text = standard.replace("initiation_coins = 7", "initiation_coins = 9")
    windows = "\ufeff" + text.replace("\n", "\r\n")
    table = server.table(components=windows, options={"initiation": True})
    assert table.view()["custom"]
    view = table.turn()
    server.restart()
    assert table.turn() == view
    for seat in (0, 1):
        ok(table.put(f"/seats/{seat}", table.host, bot="random"))
    until(lambda: table.view()["over"])
    record = wayfare.Record.from_json(server.http.get(f"/api/replays/{table.id}/record").text)
    assert record.custom_components == windows
    assert wayfare.replay(record).scores() == table.view()["scores"]


def test_seats_keep_their_names_in_a_record_and_in_a_game_played_on(server):
    table = server.table("toko-island", ["easy", "random", "easy"], join=False)
    until(lambda: table.view()["over"])

    def bot_names(table):
        return [seat["bot_name"] for seat in table.view()["seats"]]

    record = ok(server.http.get(f"/api/replays/{table.id}/record"))
    assert record["names"] == bot_names(table) == ["Pixel", "Bolt", "Gizmo"]
    record["names"] = ["Ada", "Ben", "Cleo"]
    upload = ok(server.post("/api/replays", record=record))["id"]
    for source in ({"record": record}, {"replay": upload}):
        played_on = server.table("toko-island", ["easy", "human", "easy"], False, step=0, **source)
        assert bot_names(played_on) == ["Ada", None, "Cleo"]
    played_on.join("ADA")
    server.restart()
    assert bot_names(played_on) == ["Pixel", None, "Cleo"]
