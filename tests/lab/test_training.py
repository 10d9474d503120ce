import json
import subprocess
import sys
from dataclasses import replace

import numpy as np
import pytest

import wayfare
from tests.kuhn import ObservedKuhn
from tests.lab.support import ROOT
from wayfare.catalog import find_game
from wayfare.kit.network.weights_file import Weights, load_weights, pack, unpack
from wayfare.kit.observer import Observer
from wayfare.lab.training import algorithm, matches, run
from wayfare.lab.training.folder import claimed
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
    assert page.count("<polyline") == 4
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


def test_a_damaged_state_is_named_and_a_diverged_run_keeps_its_last_good_weights(tmp_path):
    settings = settle(find_game(BIDS), players=2, games=8)
    wild = replace(settings, plan=replace(settings.plan, learning_rate=(1e6, 1e6)))
    with pytest.raises(wayfare.WayfareError, match="diverged after 8 games"):
        run.Run(wild, tmp_path, "cpu", False, 1).train(Here(), print)
    assert load_weights(tmp_path / run.WEIGHTS).header.games == 0
    header, _ = unpack(tmp_path / run.STATE)
    (tmp_path / run.STATE).write_bytes(pack(header.decode(), {}))
    with pytest.raises(wayfare.OptionError, match=r"is damaged\. You can go on from it"):
        run.Run(wild, tmp_path, "cpu", True, 1)


def test_two_trainings_cannot_share_a_folder(tmp_path):
    with (
        claimed(tmp_path, run.STATE, False),
        pytest.raises(wayfare.OptionError, match="Another training is running"),
        claimed(tmp_path, run.STATE, False),
    ):
        pass
    assert not list(tmp_path.iterdir())


def test_copies_that_block_each_other_do_not_make_any_challenger_look_good():
    """Each always makes its favourite bid, so two of a kind cancel out."""
    settings = settle(find_game(BIDS), players=3)
    low, high = (
        Weights(settings.start.header, settings.start.arrays | {"policy_bias": bias})
        for bias in (-np.arange(5.0), np.arange(5.0))
    )
    shares = [
        np.mean(matches.play(matches.Job(settings.games[0], *pair, 40, seed=1)))
        for pair in ((low, high), (high, low))
    ]
    assert sum(shares) == pytest.approx(1, abs=0.1)


def test_trying_a_call_does_not_show_the_rivals_card_though_the_game_marks_no_reveal():
    settings = settle(ObservedKuhn)
    plan = replace(settings.plan, blunders=0, temperature=(0, 0))
    game = settings.games[0]
    samples = algorithm.self_play(algorithm.Job(game, settings.start, plan, 0, 1500, seed=1))
    # The queen, facing a bet. One that peeked would call only the jack.
    facing = (samples.inputs == [128, 85]).all(1) & (samples.shares.sum(1) > 0)
    points = samples.outputs[facing, 0] * settings.start.header.unit
    assert len(points) > 100
    assert points.mean() < 0.1


def test_a_plan_that_cannot_work_names_its_field():
    with pytest.raises(wayfare.OptionError, match="deals must be above 0"):
        wayfare.TrainingPlan(deals=0)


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


def test_games_with_a_weak_start_teach_but_do_not_count_towards_the_curve():
    game = wayfare.load("tokaido", 2)
    weights = load_weights(game.strategy().weights)

    def played(share):
        plan = replace(game.training_plan(), weak_starts=share)
        return algorithm.self_play(algorithm.Job(game, weights, plan, 1.0, 4, 1))

    whole, mixed = played(0), played(0.75)
    assert (len(whole.scores), len(mixed.scores)) == (4, 1)
    assert len(whole.inputs) / 4 < len(mixed.inputs) < len(whole.inputs)
