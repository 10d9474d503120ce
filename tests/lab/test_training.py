import json
import re
import subprocess
import sys

import numpy as np
import pytest

import wayfare
from tests.lab.support import ROOT
from wayfare.catalog import find_game
from wayfare.kit.network.weights_file import load_weights
from wayfare.kit.observer import Observer
from wayfare.lab.training import algorithm, run
from wayfare.lab.training.settings import settle

BIDS = f"{ROOT}/examples/sealed_bids/sealed_bids.py:SealedBids"


class Here:
    """A pool with no processes, which stops as if by Ctrl-C once it has run so many jobs."""

    def __init__(self, jobs=10**9):
        self.jobs = jobs

    def call(self, call):
        self.jobs -= 1
        if self.jobs < 0:
            raise KeyboardInterrupt
        return call()

    def run(self, tasks):
        return reversed([task(self) for task in tasks])


def test_sealed_bids_is_learned_and_its_weights_play(command, tmp_path):
    wayfare.register(find_game(BIDS))
    asked = ["train", "sealed-bids", "--players", 2, "-n", 400, "--workers", 1, "--json"]
    summary = json.loads(command(*asked))["summary"]
    (result,) = [m for m in summary["matches"] if (m["checkpoint"], m["against"]) == (400, 0)]
    assert result["win_share"]["low"] > 0.5
    assert [point["games"] for point in summary["curve"]][-1] == 400
    out = tmp_path / "sealed-bids-weights"
    page = (out / "report.html").read_text(encoding="utf-8")
    assert "Against earlier checkpoints" in page
    assert len(re.findall("<polyline", page)) == 4
    assert not (out / run.STATE).exists()

    game = wayfare.load("sealed-bids", 2)
    bot = wayfare.make_bot(f"network,weights={out / run.WEIGHTS},search=false", game)
    wins = [wayfare.play_game(game, [bot, "random"], seed).winners for seed in range(100)]
    assert wins.count([0]) > 1.5 * wins.count([1])
    with pytest.raises(wayfare.OptionError, match="is not empty"):
        command(*asked)


def test_a_stopped_run_resumes_to_the_very_same_weights(tmp_path, monkeypatch):
    monkeypatch.setattr(run, "MATCH_JOB_GAMES", 2)
    monkeypatch.setattr(run, "CHECKPOINT_COUNT", 2)

    def train(folder, pool, resume=False, seed=1):
        settings = settle(find_game(BIDS), seed=seed, games=16, games_a_generation=8)
        run.Run(settings, tmp_path / folder, "cpu", resume, 1).train(pool, lambda due: None)
        return (tmp_path / folder / run.WEIGHTS).read_bytes()

    with pytest.raises(KeyboardInterrupt):
        train("stopped", Here(jobs=2))
    assert load_weights(tmp_path / "stopped" / run.WEIGHTS).header.games == 8
    with pytest.raises(wayfare.OptionError, match="differs in its seed"):
        train("stopped", Here(), resume=True, seed=2)
    assert train("stopped", Here(), resume=True) == train("whole", Here())


def test_a_device_that_is_not_there_is_named(tmp_path):
    with pytest.raises(wayfare.OptionError, match="cannot use the device 'cuda:99'"):
        run.Run(settle(find_game(BIDS)), tmp_path, "cuda:99", False, None)


@pytest.mark.parametrize("layout", ["observation", "features"])
@pytest.mark.parametrize(
    ("name", "players"), [("tokaido", 2), ("toko-island", 2), ("darwins-journey", 1)]
)
def test_with_a_whole_trace_every_row_is_told_the_points_that_came(name, players, layout):
    settings = settle(find_game(name), players=players, layout=layout)
    plan = wayfare.TrainingPlan(trace=(1, 1), blunders=0, temperature=(0, 0), width=2, deals=1)
    (game,) = settings.games
    samples = algorithm.self_play(algorithm.Job(game, settings.start, plan, 0, 1, seed=3))
    assert samples.inputs.shape[1] == Observer(game, layout).size
    # The first row is a decision before any points, by one of the seats.
    own, rivals = samples.outputs[0, :2] * settings.start.header.unit
    mean = own + game.new_state().secured_scores()[0] if players == 1 else (own + rivals) / 2
    assert mean == pytest.approx(samples.scores[0], abs=0.01)
    decisions = samples.shares.sum(1) > 0
    assert samples.shares[decisions].sum(1) == pytest.approx(1)
    assert np.all(samples.shares[samples.actions < 0] == 0)
    assert np.all(samples.actions[decisions, :2] >= 0)


def test_play_and_self_play_need_no_pytorch():
    program = (
        "import sys, wayfare, wayfare.lab.training.matches\n"
        "game = wayfare.load('tokaido', 2)\n"
        "wayfare.play_game(game, ['network,search=false', 'random'], 1)\n"
        "print('torch' in sys.modules)"
    )
    assert subprocess.check_output([sys.executable, "-c", program]).strip() == b"False"
