"""Moves of several steps."""

import pytest

from tests.server.harness import first_in_any_game, ok, receive, refusal
from wayfare.server.tables.history import History
from wayfare.server.tables.moves import after_move


def before_stop(stop, also=lambda state, pawn: True):
    """The record up to a move to such a stop, and that move."""

    def wanted(state, action):
        verb, _, space = state.game.action_name(action).partition(" ")
        if verb != "move" or state.game.board()["spaces"][int(space)]["stop"] != stop:
            return False
        return also(state, state.view(None)["pawns"][state.to_move()])

    return first_in_any_game(wanted)


def send(table, view, action, *then, **body):
    token = table.tokens[view["seat"]]
    return table.post(
        "/actions", token, revision=view["revision"], action=action, then=then, **body
    )


def undo(table, seat):
    return table.post("/undo", table.tokens[seat], revision=table.view()["revision"])


def test_several_steps_are_one_message_and_one_undo_even_after_a_restart(own_server):
    server = own_server()
    position, move = before_stop("temple", lambda _, pawn: pawn["coins"] > 1)
    table = server.table_from(position)
    before = table.turn()
    seat = before["seat"]
    with table.socket() as socket:
        receive(socket)
        ok(send(table, before, move, "donate 2"))
        message = receive(socket)
    assert (message["revision"], message["step"]) == (before["revision"] + 1, before["step"] + 2)
    assert [event["kind"] for event in message["events"]] == ["moved", "gained"]
    server.restart()
    assert table.view(seat)["undo_steps"] == 1
    ok(undo(table, seat))
    assert table.turn()["view"] == before["view"]

    ok(table.act(table.turn(), move))
    ok(table.act(table.turn(), "donate 2"))
    assert table.view(seat)["undo_steps"] == 2


@pytest.mark.parametrize(
    ("stop", "then", "key"),
    [
        ("temple", ["eat none"], "illegal_action"),
        ("temple", ["no such thing"], "illegal_action"),
        ("temple", ["donate 1"] * 5, "bad_fields"),
        ("village", ["buy none"], "then_too_far"),
    ],
)
def test_a_refused_step_takes_the_others_with_it(server, stop, then, key):
    position, move = before_stop(stop)
    table = server.table_from(position)
    before = table.turn()
    answer = send(table, before, move, *then)
    assert (answer.status_code, answer.json()["key"]) == (422, key)
    assert table.turn() == before


def test_a_menu_cannot_be_found_out_by_ordering_ahead(server):
    position, move = before_stop("inn", lambda state, _: state.view(None)["menu_size"] > 0)
    table = server.table_from(position)
    before = table.turn()
    dishes = ok(table.get("/board"))["meals"]
    keys = {send(table, before, move, f"eat {dish}").json()["key"] for dish in dishes}
    assert keys == {"then_too_far"}


def test_a_move_stands_once_it_has_shown_what_spoils_the_rest(monkeypatch):
    position, name = before_stop("temple")
    history = History.of_record(position)
    move = history.game.parse_action(name)
    spoiled = history.game.parse_action("eat none")
    monkeypatch.setattr("wayfare.server.tables.moves.rehearse", lambda *_: None)
    assert after_move(history, [move, spoiled], False, []).actions == (*history.actions, move)


def test_a_forced_answer_passes_only_when_asked_and_undo_does_not_stop_at_it(server):
    position, move = before_stop("temple", lambda _, pawn: pawn["coins"] == 1)
    table = server.table_from(position)
    before = table.turn()
    ok(send(table, before, move, skip_forced=True))
    assert table.view()["step"] == before["step"] + 2
    ok(undo(table, before["seat"]))
    assert table.turn()["view"] == before["view"]
    ok(table.act(table.turn(), move))
    assert table.turn()["actions"] == ["donate 1"]


def test_a_forced_answer_after_a_draw_passes_and_cannot_be_taken_back(server):
    def is_first_and_penniless(state, pawn):
        plain = pawn["traveler"] not in ("chuubei", "hiroshige", "kinko", "satsuki")
        return plain and pawn["coins"] == 0 and state.view(None)["menu_size"] == 0

    position, move = before_stop("inn", is_first_and_penniless)
    table = server.table_from(position)
    before = table.turn()
    ok(send(table, before, move, skip_forced=True))
    *_, last = ok(table.get("/log"))["entries"]
    assert last["events"] == [{"kind": "passed", "pawn": before["seat"], "what": "meal"}]
    assert refusal(undo(table, before["seat"])) == (409, "nothing_to_undo")


def test_a_step_may_follow_an_amulet_but_not_a_look_at_their_stack(server):
    def offers(answer):
        def wanted(state, action):
            stops = state.view(state.to_move())["stops"]
            name = state.game.action_name(action)
            there = next((stop["options"] for stop in stops if stop["action"] == name), [])
            return answer in [option["action"] for option in there]

        position, move = first_in_any_game(wanted, crossroads=True)
        return server.table_from(position), move

    table, move = offers("choose amulet")
    answer = send(table, table.turn(), move, "choose amulet", "take none")
    assert answer.json()["key"] == "then_too_far"

    table, move = offers("use health")
    before = table.turn()
    (stop,) = (stop for stop in before["view"]["stops"] if stop["action"] == move)
    ok(send(table, before, move, "use health", stop["options"][0]["action"]))
    assert table.view()["step"] >= before["step"] + 3
