import asyncio
import os
import threading
import time
from contextlib import closing
from functools import partial
from pathlib import Path
from types import SimpleNamespace

import psutil
import pytest

import wayfare
from tests.server.harness import (
    PATIENCE,
    finished_record,
    first_in_any_game,
    first_position,
    ok,
    receive,
    refusal,
    until,
)
from wayfare.bots import coach
from wayfare.server.runtime import JobQueue, Priority
from wayfare.server.thinking import bots, jobs
from wayfare.workers.contention import CoreTime
from wayfare.workers.pool import Pool

UNRULY = Path(__file__).with_name("unruly_bots.py")


def listed(*names):
    return {name: f"{UNRULY}:{name}" for name in names}


@pytest.fixture
def calls(monkeypatch):
    """Runs the workers' calls in this process, and lists their arguments."""
    made = []

    async def run(self, priority, call):
        made.append(call.args)
        return call()

    monkeypatch.setattr(JobQueue, "run", run)
    return made


def test_only_a_bot_that_the_host_lists_can_sit_down(own_server):
    server = own_server(bots=listed("Chatty"))
    assert ok(server.http.get("/api/server"))["bots"] == [*wayfare.bots.LEVELS, "Chatty"]
    table = server.table(seats=["human", "Chatty"], join=False)
    with table.socket() as socket:
        table.join()
        table.play(4)
        socket.send('{"type": "ping"}')
        heard = [*iter(lambda: socket.recv(PATIENCE), '{"type":"pong"}')]
    assert any('"mover":1' in message for message in heard)
    assert not any("bot_failed" in message for message in heard)
    by_path = f"{UNRULY}:Chatty"
    assert refusal(server.post("/api/tables", game="tokaido", seats=[by_path] * 2))[0] == 422
    assert refusal(table.put("/seats/0", table.host, bot=by_path))[0] == 422


def test_a_bot_is_offered_and_seated_only_where_it_plays(own_server, calls, caplog):
    server = own_server(bots={"picky": f"{UNRULY}:Picky,players=2,weights=/secret/v3.npz"})
    standard = wayfare.load("tokaido").standard_components()
    duel = finished_record("tokaido", 2, gastronomy=True)
    replay = ok(server.post("/api/replays", record=duel.to_json()))["id"]
    plain = {"game": "tokaido", "players": 2}

    def offers(**setup):
        *levels, last = ok(server.post("/api/bots", **setup))["bots"]
        assert [*levels, last][:4] == list(wayfare.bots.LEVELS)
        return last == "picky"

    assert offers(**plain) and offers(**plain) and len(calls) == 1
    assert not offers(game="tokaido", players=3)
    assert not offers(**plain, options={"gastronomy": True})
    assert not offers(**plain, components=standard + "#" * 40_000)
    assert not offers(game="darwins-journey", players=2)
    assert not offers(replay=replay)

    crowd = server.table(seats=["human"] * 3)
    ended = server.table(seats=["human", "picky"])
    ok(ended.post("/resign", ended.tokens[0]))
    for answer in (
        server.post("/api/tables", game="tokaido", seats=["human", "picky", "easy"]),
        server.post("/api/tables", replay=replay, step=5, seats=["human", "picky"]),
        crowd.put("/seats/0", crowd.tokens[0], bot="picky"),
        ended.post("/rematch", ended.host, options={"gastronomy": True}),
    ):
        assert (answer.status_code, answer.json()["key"]) == (422, "unsupported_bot")
        assert "secret" not in answer.text
    assert "/secret/v3.npz is for 2 players" in caplog.text


@pytest.mark.parametrize("name", ["picky,players=3", "expert@20000ms", "expert,iterations=9"])
def test_a_request_cannot_give_a_bot_an_argument(own_server, calls, name):
    server = own_server(bots={"picky": f"{UNRULY}:Picky,players=2"})
    answer = server.post("/api/tables", game="tokaido", seats=["human", name, name])
    assert (answer.json()["key"], calls) == ("unknown_bot", [])


def test_a_listed_bot_is_told_its_time_to_the_nearest_step():
    state = wayfare.replay(finished_record("tokaido"), 5)
    told = [jobs.choose(f"{UNRULY}:Timed", state, 1, ms, 700) for ms in (700, 690, 170, 1500)]
    assert told == [700, 700, 175, 1400]
    assert jobs.choose(f"{UNRULY}:Timed@50ms", state, 1, 700, 700) == 50


def test_moves_and_hints_get_longer_on_a_crowded_machine_up_to_a_limit(
    own_server, calls, monkeypatch
):
    server = own_server(think_ms=4)
    contention = server.services.jobs.pool.contention
    for waited in (0, 1, 99):
        contention.add(CoreTime(ran=1, waited=waited))
        server.table(seats=["easy", "human"]).turn()
    assert [call[3] for call in calls] == [4, 8, 12]
    hints = []
    server.services.coach.pool.contention.add(CoreTime(ran=1, waited=99))
    monkeypatch.setattr(coach, "hint", lambda state, seed, think_ms: hints.append(think_ms) or [])
    table = server.table()
    ok(table.post("/hint", table.tokens[0], revision=table.view()["revision"]))
    assert hints == [12]
    monkeypatch.setattr(Pool, "backlog", 0.5)
    assert server.services.jobs.stretched(4) == 4


def test_a_failing_bot_is_replaced_and_the_table_is_told(own_server, caplog):
    server = own_server(bots=listed("Crasher", "Raiser", "Cheat"))
    for name, logged in (("Crasher", "died"), ("Raiser", "KeyError"), ("Cheat", "illegal")):
        table = server.table(seats=[name, "human"], join=False)
        with table.socket() as socket:
            receive(socket)
            table.join()
            assert name in receive(socket, "problem")["detail"]
            assert receive(socket)["mover"] == 0
        assert logged in caplog.text


def test_a_hung_bot_does_not_strand_its_table(own_server):
    server = own_server(bots=listed("Sleeper"), limits={"job_seconds": 0.2})
    assert server.table(seats=["Sleeper", "human"]).turn()["seat"] == 1


def test_a_move_overtakes_waiting_reviews_and_a_cancelled_one_ends_its_worker(tmp_path):
    async def scenario(queue):
        finished, begun = [], tmp_path / "begun"

        async def run(priority):
            assert await queue.run(priority, partial(os.nice, 0)) == os.nice(0)
            finished.append(priority)

        worker = psutil.Process(await queue.run(Priority.MOVE, os.getpid))
        stuck = asyncio.create_task(
            queue.run(Priority.REVIEW, lambda: begun.touch() or time.sleep(600))
        )
        await asyncio.to_thread(until, begun.exists)
        waiting = asyncio.gather(run(Priority.REVIEW), run(Priority.MOVE))
        await asyncio.sleep(0)
        assert queue.pool.backlog == 2
        stuck.cancel()
        await asyncio.wait([stuck])
        assert not worker.is_running()
        await waiting
        assert finished == [Priority.MOVE, Priority.REVIEW]

    queue = JobQueue(1, 600)
    with closing(queue.pool):
        asyncio.run(asyncio.wait_for(scenario(queue), PATIENCE))


def test_a_restart_resumes_bots_unasked_with_the_seed_that_they_had(own_server, calls):
    server = own_server(bot_pace=1000)
    server.table(seats=["easy", "human"])
    until(lambda: calls)
    server.restart()
    until(lambda: len(calls) == 2)
    assert calls[0][2] == calls[1][2]


def test_a_worker_is_handed_a_fresh_deal_and_never_the_real_position(server, calls, monkeypatch):
    monkeypatch.setattr(bots, "fresh_rng", lambda: wayfare.Rng(5))

    def has_a_secret_from_the_mover(state, _):
        redealt = state.resample(state.to_move(), wayfare.Rng(5))
        differs = any(redealt.view(seat) != state.view(seat) for seat in range(3))
        return differs and len(state.legal_actions()) > 1

    position, _ = first_position(finished_record("tokaido", 3), has_a_secret_from_the_mover)
    real = wayfare.replay(position)
    table = server.table_from(position)
    ok(table.put(f"/seats/{real.to_move()}", table.host, bot="easy"))
    handed = until(lambda: calls)[0][1]
    assert handed.view(real.to_move()) == real.view(real.to_move())
    assert any(handed.view(seat) != real.view(seat) for seat in range(3))


def test_a_bot_waits_as_long_as_its_game_asks(own_server, calls):
    server = own_server(bot_pace=0.3)
    table = server.table(seats=["easy", "human"], join=False)
    began = time.monotonic()
    table.join()
    table.turn()
    state = calls[0][1]
    shortest = min(state.game.pause_before(action) for action in state.legal_actions())
    assert time.monotonic() - began >= 0.3 * shortest > 0


def test_a_bots_thought_is_dropped_when_its_player_returns(server, monkeypatch):
    thinking, returned = threading.Event(), threading.Event()

    async def run(self, priority, call):
        thinking.set()
        await asyncio.to_thread(returned.wait)
        return call()

    monkeypatch.setattr(JobQueue, "run", run)
    table = server.table()
    ok(table.put("/seats/0", table.host, bot="easy"))
    thinking.wait(PATIENCE)
    ok(table.put("/seats/0", table.tokens[0], bot=None))
    view = table.view()
    returned.set()
    until(lambda: table.id not in server.services.bots._playing)
    assert table.view() == view


def test_a_move_forced_by_hidden_cards_does_not_skip_the_thinking(monkeypatch):
    monkeypatch.setattr(bots, "fresh_rng", lambda: wayfare.Rng(5))
    verdicts = set()
    for seed in range(20):
        state = wayfare.load("tokaido", 4).new_state()
        for action in finished_record("tokaido", 4, seed).steps(state):
            if state.to_move() >= 0 and state.legal_actions() == [action]:
                verb = state.game.action_name(action).split()[0]
                verdicts.add((verb, bots.is_plainly_forced(state)))
    assert {("move", True), ("eat", False)} <= verdicts
    assert ("move", False) not in verdicts


def test_a_bot_that_secretly_has_no_choice_takes_as_long_as_when_it_had_one(server, monkeypatch):
    def goes_hungry_unseen(state, _):
        seat = state.to_move()
        unseen = state.view((seat + 1) % 4)["menu"] is None and state.view(seat)["menu"]
        return unseen and len(state.legal_actions()) == 1 and state.forced_action() is None

    position, _ = first_in_any_game(goes_hungry_unseen)
    waits, sleep = [], asyncio.sleep
    monkeypatch.setattr(
        bots, "asyncio", SimpleNamespace(sleep=lambda seconds: waits.append(seconds) or sleep(0))
    )
    table = server.table_from(position)
    loaded = asyncio.run_coroutine_threadsafe(server.services.registry.table(table.id), server.loop)
    loaded.result().thinking_times["easy", False] = [1000.0]
    ok(table.put(f"/seats/{table.view()['to_move']}", table.host, bot="easy"))
    assert until(lambda: waits)[0] > 800
