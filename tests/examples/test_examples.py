import json
import re
import subprocess
import sys

import pytest

import wayfare
from tests.browser.harness import Site
from tests.lab.support import ROOT, environment, install_sealed_bids, run

EXAMPLES = ROOT / "examples"


def script(folder, path, *arguments):
    command = [sys.executable, path, *map(str, arguments)]
    env = environment(folder) | {"no_proxy": "127.0.0.1"}
    done = subprocess.run(command, cwd=folder, env=env, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    return done.stdout


def test_the_example_game_and_bot_meet_in_the_arena(tmp_path):
    site = install_sealed_bids(tmp_path / "site")
    bots = [f"{EXAMPLES}/rollout_bot.py:Rollouts", "normal", "random"]
    # With three players, thoughtful bids cancel each other and a random one takes the prize.
    flags = ["-n", 30, "--players=2", "--workers=1", "--json"]
    done = run(tmp_path, "arena", "sealed-bids", *bots, *flags, sites=[site])
    summary = json.loads(done.stdout)
    scores = {row["bot"]: row["score"]["value"] for row in summary["bots"]}
    assert summary["forfeits"] == []
    assert min(scores, key=scores.get) == "random"


@pytest.mark.parametrize("name", ["tokaido", "toko-island", "darwins-journey"])
def test_the_example_bot_chooses_in_every_game(name):
    game = wayfare.load(name, 2)
    state, rng = game.new_state(), wayfare.Rng(0)
    while state.to_move() == wayfare.CHANCE:
        state.apply(state.sample_chance(rng))
    bot = wayfare.make_bot(f"{EXAMPLES}/rollout_bot.py:Rollouts,rollouts=1", game)
    assert bot.choose(state) in state.legal_actions()


def test_a_remote_seat_plays_a_whole_game(tmp_path):
    site = Site(tmp_path)
    try:
        said = script(tmp_path, EXAMPLES / "remote_seat.py", site.url, "--poll", 0.01)
        table = site.call("GET", f"/tables/{said.splitlines()[0].rpartition('/')[2]}")
    finally:
        site.stop()
    assert table["over"]
    assert said.endswith(f"Final scores: {table['scores']}\n")


def test_the_match_against_ismcts_runs(tmp_path):
    said = script(tmp_path, ROOT / "benchmarks/versus_ismcts.py", "tokaido", "--games=1", "--ms=1")
    assert sum(map(float, re.findall(r"wins ([\d.]+)%", said))) == 100
