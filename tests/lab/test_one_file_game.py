"""A game that nobody installed: registered from Python, or named as `file.py:Class`."""

import json
import pickle
import re
import shutil
import subprocess
import sys
from dataclasses import replace

import pyspiel
import pytest

import wayfare
from tests.lab.support import BOTS, ROOT, environment
from tests.server.harness import Server, ok, refusal, until
from wayfare import catalog
from wayfare.adapters import gymnasium, openspiel, pettingzoo
from wayfare.lab.arena import arena
from wayfare.server.offered import offered_games
from wayfare.user_code import SourceFile

EXAMPLE = ROOT / "examples/sealed_bids/sealed_bids.py"
GAME = "bids.py:SealedBids"
# Asks for the game by name as it is imported, which in a worker is before any call has run.
BY_NAME = "import wayfare\nGAME = wayfare.load('sealed-bids')\n"


@pytest.fixture(autouse=True)
def file(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(catalog, "_registered", {})
    monkeypatch.setattr(sys, "path", list(sys.path))
    (tmp_path / "bot.py").write_text(BY_NAME + BOTS.read_text())
    yield shutil.copyfile(EXAMPLE, tmp_path / "bids.py")
    offered_games.cache_clear()


@pytest.fixture
def kind(file):
    """The class, not registered."""
    return SourceFile.read(file).find("SealedBids")


def python(folder, *arguments, **settings):
    command = [sys.executable, *arguments]
    return subprocess.check_output(command, cwd=folder, env=environment(folder), **settings)


def test_a_run_resumes_until_the_file_changes_and_its_records_name_no_file(command, file):
    run = ["arena", GAME, "bot.py:Dice", "easy", "--workers=1", "--out=run", "--records", "--json"]
    command(*run, "-n", 2)
    summary = json.loads(command(*run, "-n", 3, "--resume"))
    assert (summary["game"], summary["games"], summary["forfeits"]) == ("sealed-bids", 3, [])
    path = "run/records/game-000003.json"
    record = wayfare.load_record(path)
    assert record.game == "sealed-bids"
    assert "bids.py" not in record.to_json()

    catalog._registered.clear()
    with pytest.raises(wayfare.RecordError, match=r"no game 'sealed-bids'.*--game file\.py:Class"):
        command("replay", path)
    assert json.loads(command("replay", path, "--game", GAME, "--json"))["scores"] == record.scores

    file.write_text(file.read_text() + "# An edit.\n")
    with pytest.raises(wayfare.WayfareError, match="differ from when it began: the game's file"):
        command(*run, "-n", 4, "--resume")


def test_what_a_command_writes_is_named_for_the_game(command, tmp_path):
    (tmp_path / "training.py").write_text(
        f"{BY_NAME}def steps(item): return item * GAME.max_steps()\n"
        "def train(*, out, seed, scale, map, report): return {'steps': map(steps, [1, 2])}\n"
    )
    assert "steps: [20, 40]" in command("train", GAME, "--workers=1")
    command("balance", GAME, "--bot=easy", "-n", 3, "--workers=1")
    assert (tmp_path / "sealed-bids-weights").is_dir()
    assert "Sealed Bids" in (tmp_path / "sealed-bids-balance.html").read_text(encoding="utf-8")


def test_a_script_with_no_main_guard_runs_once_and_its_game_plays_in_workers(file, tmp_path):
    file.write_text(
        file.read_text() + "import wayfare\nfrom wayfare.lab.arena import arena\n"
        "wayfare.register(SealedBids)\n"
        "standings = arena('sealed-bids', ['bot.py:Dice', 'easy'], 3, workers=1)\n"
        "print(standings.games, standings.forfeits)\n"
    )
    assert python(tmp_path, file, stderr=subprocess.STDOUT).splitlines() == [b"3 []"]


def test_the_arena_plays_the_very_class_that_it_is_given_though_its_file_is_gone(kind, file):
    class Auction(type(kind().new_state())):
        def scores(self):
            return [7] * self.game.players

    token = object()

    class HouseRule(kind):
        def set_up(self):
            super().set_up()
            self.token = token

        def new_state(self):
            assert self.token is token, "a later batch brought new globals"
            return Auction(self)

    wayfare.register(kind)
    file.unlink()
    assert arena(HouseRule(), ["random"], 2, workers=1)["random"].score.value == 7
    assert type(wayfare.load("sealed-bids")) is kind


def test_the_last_class_to_be_registered_has_the_name(kind, file):
    assert wayfare.register(kind) is wayfare.register(kind) is type(wayfare.load(GAME)) is kind
    file.write_text(file.read_text().replace('"Sealed Bids"', '"Second Draft"'))
    wayfare.load(GAME)
    assert wayfare.load("sealed-bids").info.title == "Second Draft"
    assert wayfare.game_names() == [*catalog.BUILT_IN, "sealed-bids"]


@pytest.mark.parametrize(
    ("name", "message"),
    [("tokaido", "is the built-in game's"), ("../up", "such as 'my-game'"), ("a.py:B", "such as")],
)
def test_a_name_that_cannot_be_had_is_refused(kind, name, message):
    with pytest.raises(wayfare.OptionError, match=message):
        wayfare.register(type("Mine", (kind,), {"info": replace(kind.info, name=name)}))
    assert wayfare.game_names() == list(catalog.BUILT_IN)


@pytest.mark.parametrize(
    ("text", "name", "message"),
    [
        ("", "absent.py:Mine", "Cannot read absent.py"),
        ("", "mine.py", "as in mine.py:Class"),
        ("", "mine.py:Mine", "defines no 'Mine'"),
        ("class Mine: ...", "mine.py:Mine", "Mine is not a subclass of wayfare.Game"),
        ("from wayfare import Game\nclass Mine(Game): ...", "mine.py:Mine", "needs a GameInfo"),
        ("class Mine", "mine.py:Mine", "failed to load: SyntaxError"),
        ("\n1 / 0", "mine.py:Mine", "failed to load at line 2: ZeroDivisionError"),
        ("raise SystemExit(3)", "mine.py:Mine", "failed to load at line 1: SystemExit"),
    ],
)
def test_a_file_that_holds_no_game_says_why(tmp_path, text, name, message):
    (tmp_path / "mine.py").write_text(text)
    with pytest.raises(wayfare.OptionError, match=re.escape(message)):
        wayfare.load(name)


def test_the_adapters_take_a_game_or_a_file(kind):
    game = kind(2, {"carry_over": True})
    assert gymnasium.env(game).game is pettingzoo.env(game).game is game
    pyspiel.random_sim_test(openspiel.load(game), 1, True, False)
    for adapter in (gymnasium.env, pettingzoo.env, openspiel.load):
        with pytest.raises(wayfare.OptionError, match="is set up"):
            adapter(game, 3)
    assert gymnasium.env(GAME, 4).game.players == pettingzoo.env(GAME, 4).game.players == 4
    assert openspiel.load(GAME, 4).num_players() == 4
    assert "wayfare_sealed_bids" in openspiel.register()


def test_a_pickle_opens_in_a_process_that_was_told_of_no_file(tmp_path):
    state = wayfare.load(GAME).new_state()
    state.playout(wayfare.Rng(1))
    show = "import pickle, sys; print(pickle.load(sys.stdin.buffer).scores())"
    assert json.loads(python(tmp_path, "-c", show, input=pickle.dumps(state))) == state.scores()


def test_a_server_plays_it_and_keeps_its_tables_through_a_start_without_it(tmp_path, caplog):
    wayfare.load(GAME)
    offered_games.cache_clear()
    server = Server(tmp_path / "data", workers=1, bots={"mine": "bot.py:Dice"})
    try:
        table = server.table("sealed-bids", ["human", "normal", "mine"])
        table.play(1)
        view = table.turn()
        hint = ok(table.post("/hint", table.tokens[0], revision=view["revision"]))
        assert hint["moves"][0]["action"] in view["actions"]
        before = table.view(0)
        assert not caplog.records

        catalog._registered.clear()
        offered_games.cache_clear()
        server.restart()
        assert table.get().json()["key"] == "missing_game"
        assert "--game file.py:Class" in caplog.text
        assert server.table().view()["status"] == "playing"

        wayfare.load(GAME)
        offered_games.cache_clear()
        server.restart()
        assert table.view(0) == before
        assert table.play()["over"]
        review = f"/api/replays/{table.id}/review"
        ok(server.post(review))
        until(lambda: ok(server.http.get(review))["status"] != "running")
        assert ok(server.http.get(review))["status"] == "done"
    finally:
        server.stop()


def test_no_record_and_no_request_loads_a_file(command, tmp_path):
    (tmp_path / "trap.py").write_text("open('loaded', 'w').close()")
    name = "trap.py:Game"
    record = json.dumps({"game": name, "players": 2, "actions": []})
    (tmp_path / "record.json").write_text(record)
    with pytest.raises(wayfare.RecordError, match="no game"):
        command("replay", "record.json")
    (tmp_path / "set.toml").write_text(f"game = '{name}'")
    with pytest.raises(wayfare.ComponentError, match="expected one of"):
        command("components", "check", "set.toml")
    server, seats = Server(tmp_path / "data"), ["human"] * 2
    try:
        answers = [
            server.post("/api/tables", game=name, seats=seats),
            server.post("/api/tables", record=record, seats=seats),
            server.post("/api/replays", record=record),
            server.post("/api/crews", game=name, name="Crew"),
            server.http.get(f"/api/games/{name}/board"),
        ]
    finally:
        server.stop()
    assert [refusal(answer)[0] for answer in answers] == [422, 422, 422, 422, 404]
    assert not (tmp_path / "loaded").exists()
