"""Seats that are left, freed and resigned, and turns that take too long."""

import sqlite3
import time
from contextlib import closing
from dataclasses import replace

import pytest

import wayfare
from tests.server.harness import finished_record, ok, receive, refusal, until
from wayfare.server.settings import DAY, HOUR
from wayfare.server.store.folder import DATABASE_FILE


def three(server, **extra):
    players = [server.player(name) for name in ("Ada", "Ben", "Cleo")]
    return players[0].host(*players[1:], **extra), *players


def test_before_the_start_a_seat_is_left_or_freed_and_its_lines_keep_their_name(server):
    table = server.table(seats=["human", "human", "easy", "human"], join=False)
    table.join("Ada"), table.join("Ben")
    ok(table.post("/chat", table.tokens[0], text="Sorry, must go"))
    assert refusal(table.free(0, table.tokens[1])) == (403, "not_the_host")
    ok(table.free(0, table.tokens[0]))
    with table.socket(table.tokens[1]) as socket:
        receive(socket)
        ok(table.free(1, table.host))
        assert receive(socket)["held"] == []
    ok(table.free(2, table.host))
    assert {(seat["name"], seat["bot"]) for seat in table.view()["seats"]} == {(None, None)}
    assert refusal(table.get(token=table.tokens[0])) == (401, "bad_token")
    assert table.join("Eve") == 0
    assert ok(table.get("/chat"))[0]["name"] == "Ada"
    assert table.notices() == ["Ada left their seat.", "The host freed Ben's seat."]


@pytest.mark.parametrize("game", wayfare.game_names())
def test_a_bot_that_started_the_game_by_mistake_is_removed_with_its_deal(own_server, game):
    server = own_server()
    table = server.table(game, join=False)
    ok(table.post("/join", name="Ada", seat=1))
    undealt = table.view()
    ok(table.put("/seats/0", table.host, bot="easy"))
    until(lambda: table.view()["to_move"] == 1)
    assert table.view()["seats"][0]["removable"]
    ok(table.free(0, table.host))
    server.restart()
    assert table.view() | {"revision": 0} == undealt | {"revision": 0}
    assert (table.join("Ben"), table.view()["status"]) == (0, "playing")


def test_a_bot_stays_once_a_person_has_moved_or_if_it_was_set_up(server):
    called, set_up = server.table(join=False), server.table(seats=["human", "easy"])
    called.join()
    ok(called.put("/seats/1", called.host, bot="easy"))
    called.play(1)
    for table in (called, set_up):
        assert refusal(table.free(1, table.host)) == (409, "bot_seat")


def test_the_host_frees_the_seat_of_someone_who_is_away_and_everyone_is_told(own_server):
    server = own_server(limits={"chat_lines": 2, "patience_seconds": 0})
    table, ada, ben, cleo = three(server)
    table.play(1)
    cards = table.view(1)["actions"]
    with table.socket(ben.token) as socket:
        receive(socket)
        assert refusal(table.free(1, ada.token)) == (409, "player_present")
    until(lambda: not table.view()["seats"][1]["online"])
    assert refusal(table.free(1, cleo.token)) == (403, "not_the_host")
    with table.socket(cleo.token) as socket:
        receive(socket)
        ok(table.free(1, ada.token))
        assert receive(socket)["seats"][1]["freed"]
        assert receive(socket, "chat")["notice"] == "freed"
    server.restart()
    assert (table.view(1)["held"], ben.get("/tables"), table.view()["status"]) == (
        [],
        [],
        "playing",
    )

    assert server.player("Ben").join(table)["seat"] == 1
    assert table.view(1)["actions"] == cards != []
    assert refusal(table.post("/join", name="Eve")) == (409, "table_full")
    for _ in range(3):
        ok(table.post("/chat", ada.token, text="Nothing to see"))
    assert table.notices() == [
        "The host freed Ben's seat.",
        "Ben rejoined, and can see that seat's cards.",
    ]


def test_the_others_seat_a_bot_for_the_host_by_the_same_rule(server):
    table, ada, ben, _ = three(server)
    held = server.services.registry._cache._alive[table.id]
    assert refusal(table.put("/seats/2", ben.token, bot="easy")) == (403, "not_the_host")
    with table.socket(ada.token) as socket:
        receive(socket)
        assert refusal(table.put("/seats/0", ben.token, bot="easy")) == (409, "player_present")
        held.waiting_since -= 120
        ok(table.put("/seats/0", ben.token, bot="easy"))
        assert refusal(table.put("/seats/2", ben.token, bot="easy")) == (403, "not_the_host")
    until(lambda: table.put("/seats/2", ben.token, bot="easy").is_success)
    assert refusal(table.put("/seats/0", ben.token, bot=None)) == (403, "not_the_host")
    assert table.notices() == ["A bot was called in for Ada.", "A bot was called in for Cleo."]


def test_a_seats_token_is_enough_while_the_host_is_away_but_fills_no_free_seat(server):
    table, lobby = server.table(), server.table(join=False)
    with table.socket(table.host) as socket:
        receive(socket)
        assert refusal(table.put("/seats/0", table.tokens[1], bot="easy")) == (403, "not_the_host")
    until(lambda: table.put("/seats/0", table.tokens[1], bot="easy").is_success)
    lobby.join()
    assert refusal(lobby.put("/seats/1", lobby.tokens[0], bot="easy")) == (403, "not_the_host")


@pytest.mark.parametrize("game", ["tokaido", "darwins-journey"])
def test_resigning_from_a_game_for_two_ends_it(own_server, game):
    server = own_server()
    table = server.table(game)
    table.play(20)
    ok(table.post("/resign", table.tokens[0]))
    server.restart()
    view = table.view(1)
    assert (view["over"], view["to_move"], view["actions"], view["undo_steps"]) == (
        True,
        None,
        [],
        0,
    )
    assert (view["outcome"]["winners"], view["outcome"]["conceded"]) == ([1], True)
    assert refusal(table.post("/resign", table.tokens[1])) == (409, "game_is_over")
    assert ok(server.http.get(f"/api/replays/{table.id}"))["outcome"] == view["outcome"]


def test_with_more_players_a_bot_plays_on_and_can_never_win(server):
    record = finished_record("tokaido", 3)
    (best,) = record.winners
    table = server.table_from(record, step=len(record.actions) - 1)
    assert table.view()["to_move"] != best
    ok(table.post("/resign", table.tokens[best]))
    assert refusal(table.put(f"/seats/{best}", table.tokens[best], bot=None)) == (409, "bot_seat")
    assert refusal(table.free(best, table.host)) == (409, "bot_seat")
    outcome = table.play()["outcome"]
    rest = [score for seat, score in enumerate(outcome["scores"]) if seat != best]
    assert not outcome["conceded"] and outcome["scores"][best] >= max(rest)
    assert best not in outcome["winners"] and outcome["scores"][outcome["winners"][0]] == max(rest)


def test_a_team_loses_when_its_last_person_resigns(server):
    table = server.table("toko-island", ["human", "easy"])
    ok(table.post("/resign", table.tokens[0]))
    view = table.view()
    assert (view["over"], view["outcome"]["winners"], view["trophy"]) == (True, [], None)


def test_a_rematch_gives_everyone_their_own_seat_back(server):
    table, ada, ben, cleo = three(
        server, seats=["human"] * 3 + ["easy"], title="Tuesdays", days_per_move=2
    )
    ok(table.put("/seats/0", ada.token, bot="random"))
    ok(table.post("/resign", ben.token))
    ok(table.put("/seats/2", ada.token, bot="random"))
    until(lambda: table.view()["over"])
    view = table.rematch(cleo.token).view()
    assert [(seat["bot"], seat["resigned"]) for seat in view["seats"]] == [(None, False)] * 3 + [
        ("easy", False)
    ]
    assert (view["title"], view["days_per_move"]) == ("Tuesdays", 2)


@pytest.mark.parametrize("in_memory", [True, False])
def test_a_deleted_rematch_is_offered_no_more(own_server, in_memory):
    server = own_server()
    table = server.table_from(finished_record("tokaido"))
    again = table.rematch(table.host)
    if in_memory:
        with table.socket() as socket:
            assert receive(socket)["next_table"] == again.id
            ok(again.delete(table.host))
            assert receive(socket)["next_table"] is None
    else:
        server.restart()
        ok(again.delete(table.host))
    assert ok(server.http.get("/api/tables", params={"id": table.id}))[0]["next_table"] is None
    assert table.view()["next_table"] is None
    assert table.rematch(table.host).view()["status"] == "playing"


def test_a_title_and_a_nudge_make_no_move_stale_and_a_nudge_is_once_an_hour(server):
    table, ada, ben, cleo = three(server)
    view = table.turn()
    ok(table.put("/title", ada.token, title=" <b>Ours</b> "))
    assert refusal(table.post("/nudge", ada.token)) == (409, "nobody_to_nudge")
    ok(table.post("/nudge", ben.token))
    assert refusal(table.post("/nudge", cleo.token)) == (429, "too_fast")
    ok(table.act(view))
    assert (table.view()["title"], table.notices()) == ("<b>Ours</b>", ["Ada was nudged."])


def set_deadline(server, table, due_at):
    with closing(sqlite3.connect(server.settings.data / DATABASE_FILE)) as database, database:
        database.execute("UPDATE tables SET due_at = ? WHERE id = ?", (due_at, table.id))
    if held := server.services.registry._cache._alive.get(table.id):
        held.row = replace(held.row, due_at=due_at)


@pytest.mark.parametrize("game", wayfare.game_names())
def test_when_the_days_run_out_a_bot_plays_that_turn_and_no_more(own_server, game):
    server = own_server(limits={"sweep_seconds": 0.01})
    table = server.table(game, days_per_move=3)
    view = table.play(6)
    late = view["to_move"]
    assert view["due_at"] == pytest.approx(time.time() + 3 * DAY, abs=HOUR)
    server.restart()
    set_deadline(server, table, time.time())
    after = until(lambda: (now := table.view())["to_move"] != late and now)
    assert (after["late"], after["seats"][late]["bot"]) == (False, None)
    assert after["due_at"] > view["due_at"]
    assert table.notices() == [
        f"{view['seats'][late]['name']} ran out of time, so a bot played the turn."
    ]
    while (turn := table.turn())["seat"] != late:
        ok(table.act(turn))
    ok(table.act(turn))


def test_only_a_move_restarts_the_days_and_a_stopped_server_takes_none(own_server):
    server = own_server(bot_pace=1000)
    table = server.table(days_per_move=1)
    set_deadline(server, table, soon := time.time() + HOUR)
    ok(table.put("/name", table.tokens[0], name="Someone else"))
    for bot in ("easy", None):
        ok(table.put("/seats/0", table.tokens[0], bot=bot))
    assert table.view()["due_at"] == soon
    server.stop()
    set_deadline(server, table, time.time() - DAY)
    server.start()
    assert table.view()["due_at"] == pytest.approx(time.time() + 12 * HOUR, abs=HOUR)
    alone = server.post("/api/tables", game="toko-island", seats=["human"], days_per_move=1)
    assert refusal(alone) == (422, "invalid")


@pytest.mark.parametrize(("days", "allowed"), [(None, True), (3, False)])
def test_a_table_is_not_stuck_when_the_host_and_the_mover_are_both_away(server, days, allowed):
    table, _, _, cleo = three(server, days_per_move=days)
    table.play(1)
    assert table.view()["to_move"] == 1
    assert refusal(table.put("/seats/1", cleo.token, bot="easy")) == (403, "not_the_host")
    server.services.registry._cache._alive[table.id].waiting_since -= 120
    assert table.put("/seats/1", cleo.token, bot="easy").is_success == allowed


def test_a_freed_seat_is_empty_once_the_deal_is_taken_back(server):
    ada, ben = server.player(), server.player("Ben")
    table = ada.host(ben, seats=["human"] * 3)
    ok(table.put("/seats/2", ada.token, bot="easy"))
    for seat in (1, 2):
        ok(table.free(seat, ada.token))
    assert [seat["name"] for seat in table.view()["seats"]] == ["Ada", None, None]
