"""Analysis and lines in a replay, and what the coach makes of a player's games."""

import threading

import pytest
from pydantic import TypeAdapter

import wayfare
from tests.server.harness import PATIENCE, cut, finished_record, first_position, ok, refusal, until
from wayfare.server.api import coach_answers
from wayfare.server.settings import Room

GAME = wayfare.load("tokaido", 2, initiation=True)
OPENING = wayfare.Record.of(
    GAME.new_state(), [GAME.parse_action(f"start {pawn}") for pawn in ("neutral", 1, 0)]
)


def upload(server, record):
    return "/api/replays/" + ok(server.post("/api/replays", record=record.to_json()))["id"]


def after(server, path, step, *line):
    return server.http.get(f"{path}/lines/{step}", params={"line": line})


@pytest.mark.parametrize("name", wayfare.game_names())
def test_a_line_can_be_played_for_every_seat_and_each_position_is_rated(server, name):
    path, line, seats = upload(server, cut(finished_record(name), 12)), [], set()
    before = ok(server.http.get(f"{path}/record"))
    while len(seats) < 2:
        frame = ok(after(server, path, 12, *line))
        seats.add(frame["seat"])
        line.append(frame["actions"][-1])
    assert ok(after(server, path, 12, *line[:-1])) == frame
    analysis = ok(server.post(f"{path}/analysis", step=12, line=line[:-1]))
    TypeAdapter(coach_answers.Analysis).validate_python(analysis, extra="forbid")
    assert sorted(move["action"] for move in analysis["moves"]) == sorted(frame["actions"])
    assert ok(server.http.get(f"{path}/record")) == before


def test_a_line_keeps_the_games_draws_until_it_leaves_the_game(server):
    record = finished_record("tokaido")
    path = upload(server, record)
    stops = ok(server.http.get(path))["stops"]
    frame = ok(after(server, path, stops[0]["step"], *(stop["action"] for stop in stops[:20])))
    assert frame["view"] == wayfare.replay(record, stops[20]["step"]).view(stops[20]["seat"])
    end = stops[-1]["step"]
    assert (ok(after(server, path, end))["over"], ok(after(server, path, end))["actions"]) == (
        True,
        [],
    )
    assert ok(server.post(f"{path}/analysis", step=end))["moves"] == []
    assert refusal(
        server.post(f"{path}/verdict", step=end, action="eat none", against="eat none")
    ) == (409, "game_is_over")


def test_toko_island_shows_what_had_been_seen(server):
    def has_seen(state, _):
        return state.view(0)["phase"] == "tool" and len(state.sightings) > 3

    record, _ = first_position(finished_record("toko-island"), has_seen)
    aided = record.model_copy(update={"options": record.options | {"memory_aid": True}})
    frame = ok(after(server, upload(server, record), len(record.actions)))
    assert frame["view"] == wayfare.replay(aided).view(0) != wayfare.replay(record).view(0)


def test_each_request_thinks_longer_until_it_is_done(server):
    path = upload(server, OPENING) + "/analysis"
    slices = [ok(server.post(path, step=3))]
    while slices[-1]["done"] < slices[-1]["total"]:
        slices.append(ok(server.post(path, step=3)))
    assert [answer["done"] for answer in slices] == list(range(1, len(slices) + 1))
    first, last = (answer["moves"][0] for answer in (slices[0], slices[-1]))
    assert last["score_high"] - last["score_low"] < first["score_high"] - first["score_low"]
    assert ok(server.post(path, step=3)) == slices[-1]


def test_a_tried_move_is_compared_with_another(server):
    path = upload(server, OPENING) + "/verdict"
    rushed = ok(server.post(path, step=3, action="move 14", against="move 3"))
    assert rushed["grade"] in ("mistake", "blunder")
    assert rushed["points"] > 3
    assert ok(server.post(path, step=3, action="move 3", against="move 14"))["grade"] == "best"
    assert ok(server.post(path, step=3, action="move 3", against="move 3"))["grade"] == "best"


def test_a_wrong_position_or_move_is_refused_by_name(server):
    path = upload(server, OPENING)
    assert refusal(after(server, path, 4)) == (404, "not_found")
    for line in (["move 99"], ["eat none"], ["move 5", "draw spring-2"]):
        response = server.post(f"{path}/analysis", step=3, line=line)
        assert refusal(response) == (422, "illegal_action")
        assert line[-1] in response.json()["detail"]
    assert refusal(after(server, path, 3, *["move 1"] * 201)) == (422, "invalid")
    two_turns = {"action": "move 3", "then": ["move 4"], "against": "move 4"}
    assert refusal(server.post(f"{path}/verdict", step=3, **two_turns)) == (422, "illegal_action")


def test_nothing_of_it_reaches_a_live_game(server):
    table = server.table()
    path, token = f"/api/replays/{table.id}", table.tokens[0]
    for response in (
        after(server, path, 0),
        server.post(f"{path}/analysis", token, step=0),
        server.post(f"{path}/verdict", table.host, step=0, action="move 1", against="move 2"),
        server.post(f"{path}/review", token),
    ):
        assert refusal(response) == (403, "game_is_live")


def test_analysis_is_limited_and_takes_no_worker_from_the_bots(own_server):
    server = own_server(limits={"queued_analyses": Room(0, 0)}, workers=1)
    assert refusal(server.post(upload(server, OPENING) + "/analysis", step=3)) == (503, "busy")
    release = threading.Event()
    server.services.coach.pool.submit(lambda worker: release.wait(PATIENCE))
    try:
        table = server.table("toko-island", ["easy", "easy"], join=False)
        assert until(lambda: table.view()["step"] > 25)
    finally:
        release.set()


def test_progress_gathers_a_players_own_reviewed_games(server):
    ada, ben = server.player(), server.player("Ben")
    tables = [ada.host(seats=["human", "random"], options={"initiation": True}) for _ in range(2)]
    shared = ada.host()
    ada.join(shared, another=True)
    for table in (*tables, shared):
        table.play()
    ada.host(seats=["human", "random"])
    progress = ada.get("/progress/tokaido")
    assert [(game["id"], game["accuracy"]) for game in progress["games"]] == [
        (table.id, None) for table in tables
    ]

    def reviewed(table):
        path = f"/api/replays/{table.id}/review"
        return until(lambda: (now := ok(server.post(path)))["status"] == "done" and now)

    reports = list(map(reviewed, tables))
    progress = ada.get("/progress/tokaido")
    TypeAdapter(coach_answers.Progress).validate_python(progress, extra="forbid")
    accuracies = [report["seats"][0]["accuracy"] for report in reports]
    assert [game["accuracy"] for game in progress["games"]] == accuracies
    habit = progress["habits"][0]
    times = [
        sum((mark["seat"], mark["habit"]) == (0, habit["name"]) for mark in report["marks"])
        for report in reports
    ]
    assert (habit["by_game"], habit["times"], habit["trend"]) == (times, sum(times), "unknown")
    assert ben.get("/progress/tokaido")["games"] == ada.get("/progress/toko-island")["games"] == []
    assert refusal(ada.send("GET", "/me/progress/chess")) == (422, "invalid")
