"""Inputs whose size a visitor chooses: each is refused, or answered within bounds."""

import asyncio
import gc
import gzip
import json
import threading
from pathlib import Path

import pytest

import wayfare
from tests.server.harness import cut, finished_record, ok, receive, refusal, until
from tests.server.test_storage import edit
from wayfare.core.record import MAX_STEPS
from wayfare.server.refusals import Refusal
from wayfare.server.runtime import WorkThread
from wayfare.server.settings import Room
from wayfare.server.tables import frames, history, lines
from wayfare.server.thinking import bots

EXTREME = Path(__file__).parents[1] / "extreme"
HOUSE_RULES = "# Ours\n" + wayfare.load("tokaido").standard_components()


def extreme(name):
    return (EXTREME / name).read_text(encoding="utf-8")


def long_record():
    return gzip.decompress((EXTREME / "darwin-19990-steps.json.gz").read_bytes()).decode()


def pages(get):
    answers = [get(0)]
    while (first := answers[-1].json()["next"]) is not None:
        answers.append(get(first))
    return answers


@pytest.mark.parametrize("name", ["tokaido-4-inns.toml", "tokaido-all-offered-meal.toml"])
def test_bots_finish_a_game_whose_meal_deck_comes_round_or_runs_out(server, name):
    table = server.table(seats=["easy"] * 5, components=extreme(name))
    assert until(lambda: table.view()["outcome"])["winners"]


@pytest.mark.parametrize("copies", [1, 9])
def test_a_long_dotted_key_is_refused(server, copies):
    text = "a." * 10_000 * (copies - 1) + extreme("dotted-key-20kB.toml")
    response = server.post("/api/tables", game="tokaido", seats=["easy"] * 2, components=text)
    assert refusal(response) == (422, "invalid")
    assert "nested too deeply" in response.json()["detail"]


def test_no_table_starts_with_components_past_the_limits(server):
    fresh = {"game": "darwins-journey", "components": extreme("darwin-long-chain.toml")}
    players = json.loads(long_record())["players"]
    for setup in (fresh, {"record": long_record()}):
        response = server.post("/api/tables", seats=["human"] * players, **setup)
        assert refusal(response) == (422, "invalid")


def test_playing_on_is_refused_where_the_games_record_could_grow_too_long(server):
    chain = json.dumps([" then ".join(["explore 1 flexible"] * 5)] * 6)
    text = wayfare.load("darwins-journey").standard_components().replace('["explore 2"]', chain, 1)
    record = {"game": "darwins-journey", "players": 4, "custom_components": text, "actions": []}
    response = server.post("/api/tables", seats=["human"] * 4, record=record)
    assert "a record could pass" in response.json()["detail"]


def test_the_longest_record_can_be_looked_at_in_bounded_answers(server):
    path = "/api/replays/" + ok(server.post("/api/replays", record=long_record()))["id"]
    most = server.settings.limits.log_page_bytes
    for route in ("", "/log", "/log?first=19000", "/frames/19990", "/record"):
        response = server.http.get(path + route)
        assert response.status_code == 200
        assert len(response.content) < 1.5 * most


def test_a_logs_pages_add_up_to_the_whole_log(server, own_server):
    record = cut(finished_record("tokaido"), 60)
    paged = own_server(limits={"log_page_bytes": 700})
    logs = []
    for host in (server, paged):
        table = host.table_from(record)
        found = pages(lambda first, table=table: table.get(f"/log?first={first}", table.tokens[1]))
        entries = [entry for page in found for entry in page.json()["entries"]]
        kept = [entry for entry in entries if entry["step"] < 60]
        logs.append((len(found), kept, {page.json()["caught_up_to"] for page in found}))
        own = [entry["step"] for entry in entries if entry["seat"] == 1]
        assert logs[-1][2] == {max(own)}
    assert logs[0][0] == 1 < logs[1][0]
    assert logs[0][1] == logs[1][1]


def test_a_move_past_the_longest_game_is_refused_and_the_table_still_opens(own_server):
    server = own_server(limits={"game_steps": 9})
    table = server.table()
    while (response := table.act(view := table.turn())).is_success:
        pass
    assert refusal(response) == (409, "too_long")
    assert view["step"] <= 9
    with table.socket() as socket:
        ok(table.put(f"/seats/{view['seat']}", table.tokens[view["seat"]], bot="random"))
        assert receive(socket, "problem")["code"] == "too_long"
    until(lambda: not server.services.bots._playing)
    server.restart()
    assert table.view()["step"] == view["step"]


def test_a_stored_table_that_is_past_the_longest_game_opens(own_server):
    record = wayfare.Record.from_json(long_record())
    state, rng, steps = wayfare.replay(record), wayfare.Rng(0), list(record.actions)
    while len(steps) <= MAX_STEPS or state.to_move() < 0:
        steps.append(state.game.action_name(rng.choice(state.legal_actions())))
        state.apply(state.game.parse_action(steps[-1]))
    server = own_server()
    table = server.table(record.game, ["human"] * record.players)
    server.stop()
    setup = {
        "rules_version": record.rules_version,
        "components_id": record.components,
        # In a patch, None removes the option that those rules did not have.
        "options": record.options | {"alfred": None},
    }
    edit(
        server.settings.data,
        "UPDATE tables SET steps = ?, to_move = ?, setup = json_patch(setup, ?)",
        "\n".join(steps),
        state.to_move(),
        json.dumps(setup),
    )
    components = "INSERT INTO components VALUES (?, ?)"
    edit(server.settings.data, components, table.id, record.custom_components)
    server.start()
    assert table.turn()["step"] == len(steps)
    assert refusal(table.act(table.turn())) == (409, "too_long")


def test_memory_holds_fewer_large_tables_than_small_ones(own_server):
    server = own_server(limits={"idle_table_bytes": 2 * len(HOUSE_RULES) * 200})

    def held_after(count, **setup):
        made = {server.table(join=False, **setup).id for _ in range(count)}
        gc.collect()
        return len(made & set(server.services.registry._cache._alive))

    assert held_after(8) == 8
    assert 0 < held_after(8, components=HOUSE_RULES) < 4


def test_custom_tables_in_use_have_a_limit_that_spares_standard_ones(own_server):
    size = history.History(wayfare.catalog.build("tokaido", 2, {}, HOUSE_RULES).new_state()).size
    server = own_server(
        limits={"idle_table_bytes": 1, "custom_table_bytes": Room(size * 3 // 2, 0)}
    )
    watched = server.table(components=HOUSE_RULES)
    body = {"game": "tokaido", "seats": ["human"] * 2}
    with watched.socket() as socket:
        receive(socket)
        assert refusal(server.post("/api/tables", components=HOUSE_RULES, **body)) == (503, "busy")
        ok(server.post("/api/tables", **body))
    until(lambda: gc.collect() >= 0 and not server.services.registry._cache._alive)
    ok(server.post("/api/tables", components=HOUSE_RULES, **body))


def test_the_event_loop_never_steps_views_or_deals_a_custom_game(own_server, monkeypatch):
    server, threads = own_server(), {}

    def watch(owner, name):
        real = getattr(owner, name)

        def watched(*arguments, **keywords):
            threads.setdefault(name, set()).add(threading.current_thread())
            return real(*arguments, **keywords)

        monkeypatch.setattr(owner, name, watched)

    watched = [
        (wayfare.catalog, "build"),
        (wayfare.catalog, "game_of"),
        (history.History, "after"),
        (history.History, "names"),
        (history.History, "decisions"),
        (frames, "perspective_of"),
        (bots, "is_plainly_forced"),
        (lines, "follow"),
        (lines, "checked_move"),
    ]
    for owner, name in watched:
        watch(owner, name)
    table = server.table(seats=["human", "random"], components=HOUSE_RULES)
    with table.socket(table.tokens[0]) as socket:
        receive(socket)
        table.play(2)
        ok(table.post("/hint", table.tokens[0], revision=table.turn()["revision"]))
        ok(table.get("/log"))
        table.play()
    ok(table.post("/rematch", table.host))
    text = server.http.get(f"/api/replays/{table.id}/record").text
    upload = ok(
        server.post("/api/replays", record=cut(wayfare.Record.from_json(text), 9).to_json())
    )
    path = f"/api/replays/{upload['id']}"
    ok(server.http.get(path))
    until(lambda: ok(server.post(f"{path}/review"))["status"] == "done")
    move = ok(server.post(f"{path}/analysis", step=9))["moves"][0]["action"]
    ok(server.post(f"{path}/verdict", step=9, action=move, against=move))
    assert threads.keys() == {name for _, name in watched}
    assert [name for name in threads if server._thread in threads[name]] == []


def test_a_full_lane_refuses_at_once_and_then_recovers():
    async def scenario():
        thread, released = WorkThread("test", Room(1, 1)), threading.Event()
        first = asyncio.create_task(thread.run(released.wait))
        await asyncio.sleep(0)
        with pytest.raises(Refusal, match="too many games"):
            await thread.run(int)
        released.set()
        assert await first and await thread.run(int) == 0
        thread.close()

    asyncio.run(scenario())
