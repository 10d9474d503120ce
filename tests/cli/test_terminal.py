"""`wayfare play` and `wayfare replay`, run as a user runs them."""

import json
import subprocess
import sys

import pytest
from typer.testing import CliRunner

import wayfare
from wayfare.cli.main import app
from wayfare.cli.output import print_result


def printed(*arguments, typed=""):
    """In this process, which is far quicker."""
    result = CliRunner().invoke(app, list(map(str, arguments)), typed, catch_exceptions=False)
    assert result.exit_code == 0, result.output
    return result.stdout


def run(*arguments):
    command = [sys.executable, "-m", "wayfare", *map(str, arguments)]
    return subprocess.run(command, capture_output=True, text=True, check=False)


@pytest.mark.parametrize("name", ["tokaido", "toko-island", "darwins-journey"])
def test_a_game_is_played_to_the_end_saved_and_replayed(tmp_path, name):
    path = tmp_path / "game.json"
    arguments = ["--players", 2, "--bot", "easy", "--seed", 1, "--save", path]
    played = printed("play", name, *arguments, typed="nonsense\n" + "1\n" * 2000)
    assert "'nonsense' is not on the list" in played
    assert "Total" in played
    result = json.loads(printed("replay", path, "--json"))
    assert result["over"]
    assert result["scores"] == wayfare.load_record(path).scores


def test_quitting_keeps_the_game_so_far_and_another_game_does_not_overwrite_it(tmp_path):
    path = tmp_path / "game.json"
    printed("play", "tokaido", "-o", "gastronomy", "--save", path, typed="1\nquit\n")
    with pytest.raises(wayfare.RecordError, match="exists"):
        printed("play", "tokaido", "--save", path)
    assert wayfare.load_record(path).options["gastronomy"] is True
    assert "The game is not over." in printed("replay", path)


def test_a_replay_prints_names_as_text(tmp_path):
    record = wayfare.play_game(wayfare.load("tokaido", 2), ["easy", "random"])
    named = record.model_copy(update={"names": ["[bold]A", "B\x1b[2J"]})
    wayfare.save_record(named, tmp_path / "game.json")
    told = run("replay", tmp_path / "game.json").stdout
    assert "[bold]A wins." in told
    assert "\x1b" not in told


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["replay", "no-such.json"], "Cannot read no-such.json"),
        (["play", "chess"], "There is no game 'chess'"),
        (["play", "tokaido", "-o", "fast"], "Tokaido has no option 'fast'"),
        (["play", "tokaido", "--save", "no/such/game.json"], "Cannot write no/such/game.json"),
    ],
)
def test_bad_input_gets_a_message_and_no_traceback(arguments, message):
    result = run(*arguments)
    assert result.returncode == 2
    assert result.stderr.startswith(f"Error: {message}")


def test_the_version_says_which_engine_is_installed():
    engine = "compiled" if wayfare.COMPILED else "plain Python"
    assert run("--version").stdout == f"wayfare {wayfare.__version__} ({engine} engine)\n"


def test_toko_islands_ending_tells_a_win_from_a_trophy(capsys):
    said = {}
    for seed in range(30):
        state = wayfare.load("toko-island", 1, mission="kablik").new_state()
        state.playout(wayfare.Rng(seed))
        print_result(state, ["Ada"])
        said[state.view()["result"]] = capsys.readouterr().out.splitlines()[-1]
    assert said["lost"] == "The team does not win this time."
    assert said["completed"] == "The team wins, without the trophy."
    assert said["trophy"] == "The team wins, with the trophy."


def test_a_replay_stops_at_any_step_whatever_follows():
    record = wayfare.play_game(wayfare.load("tokaido", 2), ["random"] * 2)
    state, steps = wayfare.load("tokaido", 2).new_state(), len(record.actions)
    assert wayfare.replay(record, step=0).view(0) == state.view(0)
    for name in record.actions[:40]:
        state.apply(state.game.parse_action(name))
    damaged = record.model_copy(update={"actions": [*record.actions[:40], "fly"]})
    assert wayfare.replay(damaged, step=40).view(0) == state.view(0)
    assert wayfare.replay(record, step=steps).scores() == record.scores
    for step in (-1, steps + 1, 1.5):
        with pytest.raises(wayfare.OptionError, match=f"from 0 to {steps}"):
            wayfare.replay(record, step=step)
