import random
import re
from types import SimpleNamespace

import pytest

import wayfare
from tests.server.harness import cut, finished_record, first_position, ok, receive, refusal
from wayfare.server.store.rows import Occupant, Seating
from wayfare.server.tables.history import History
from wayfare.server.tables.turns import retractable_steps


def undo(table, seat, scope="step"):
    return table.post("/undo", table.tokens[seat], revision=table.view()["revision"], scope=scope)


def quiet_run(record, length):
    """The first step from which one seat takes `length` steps that show and draw nothing."""
    game = wayfare.load(record.game, record.players, **record.options)
    state = game.new_state()
    seats = [None if state.reveals(action) else state.to_move() for action in record.steps(state)]
    for step in range(len(seats) - length):
        after = wayfare.replay(cut(record, step + length)) if seats[step] is not None else None
        if after and len(set(seats[step : step + length])) == 1 and after.to_move() >= 0:
            return step
    raise AssertionError("the record has no such run")


def test_a_step_or_a_whole_turn_can_be_taken_back(server):
    record = finished_record("tokaido")
    step = quiet_run(record, 2)
    table = server.table_from(record, step=step)
    seat = table.turn()["seat"]
    views = []
    for action in record.actions[step : step + 2]:
        views.append(table.turn())
        ok(table.act(views[-1], action))
    assert (table.view(seat)["undo_steps"], table.view(1 - seat)["undo_steps"]) == (2, 0)
    assert refusal(undo(table, 1 - seat)) == (409, "nothing_to_undo")
    with table.socket() as socket:
        before = receive(socket)["revision"]
        ok(undo(table, seat))
        message = receive(socket)
    assert (message["cause"], message["revision"], message["events"]) == ("undo", before + 1, [])
    assert table.turn()["view"] == views[1]["view"]
    assert refusal(table.act(views[1])) == (409, "stale")
    assert refusal(table.post("/undo", table.tokens[seat], revision=before)) == (409, "stale")
    ok(table.act(table.turn(), record.actions[step + 1]))
    ok(undo(table, seat, "turn"))
    assert table.turn()["view"] == views[0]["view"]
    assert refusal(undo(table, seat)) == (409, "nothing_to_undo")


@pytest.mark.parametrize("name", wayfare.game_names())
@pytest.mark.parametrize(
    ("other", "passed"),
    [(Occupant("Ben"), False), (Occupant("Ben", "easy"), False), (Occupant(bot="easy"), True)],
    ids=["a person", "a stand-in", "a bot"],
)
def test_undo_stops_at_a_draw_a_reveal_or_another_persons_move(name, other, passed):
    record = finished_record(name)
    game = wayfare.load(name, 2)
    row = SimpleNamespace(
        status="playing",
        is_rated_play=False,
        seating=Seating(None, (Occupant("Ada"), other)),
        setup=SimpleNamespace(first_step=None),
    )
    state, history = game.new_state(), History(game.new_state())
    taken, through_replies = "", 0
    for action in record.steps(state):
        taken += "!" if state.to_move() < 0 or state.reveals(action) else "ab"[state.to_move()]
        history = history.after([action], draw=False)
        turn = re.search("(a+)b*$" if passed else "(a+)$", taken)
        assert retractable_steps(row, history, 0) == (range(*turn.span(1)) if turn else range(0))
        through_replies += bool(turn) and taken.endswith("b")
    assert (through_replies > 0) == passed or name == "toko-island"


def test_alone_with_bots_undo_goes_back_through_their_replies(server):
    table = server.table("darwins-journey", ["human", "easy"])
    rng = random.Random(1)
    while True:
        before = table.turn()
        sent = ok(table.act(before, rng.choice(before["actions"])))
        after = table.turn()
        if after["undo_steps"] and after["revision"] > sent["revision"]:
            break

    def undo_at(revision):
        return table.post("/undo", table.tokens[0], revision=revision)

    assert refusal(undo_at(before["revision"])) == (409, "stale")
    # It was pressed before the replies had arrived.
    ok(undo_at(sent["revision"]))
    assert table.turn()["view"] == before["view"]
    assert refusal(undo_at(sent["revision"])) == refusal(undo_at(after["revision"]))
    assert refusal(undo_at(sent["revision"])) == (409, "stale")


def test_a_move_that_led_to_a_draw_stands(server):
    def draws(state, action):
        after = state.clone()
        after.apply(action)
        return after.to_move() == wayfare.CHANCE and not state.reveals(action)

    position, action = first_position(finished_record("tokaido"), draws)
    table = server.table_from(position)
    ok(table.act(view := table.turn(), action))
    assert refusal(undo(table, view["seat"])) == (409, "nothing_to_undo")


def test_a_finished_game_stays_finished(server):
    record = finished_record("tokaido")
    table = server.table_from(record, step=len(record.actions) - 1)
    seat = table.turn()["seat"]
    assert table.play()["over"]
    assert refusal(undo(table, seat)) == (409, "nothing_to_undo")
