import json
from importlib.resources import files

import numpy as np
import pytest

import wayfare
from tests.games.toko_island.scenario import Scenario
from wayfare.games.toko_island.bot import feature_families, training
from wayfare.games.toko_island.bot.feature_sinks import FeatureList
from wayfare.games.toko_island.bot.features import FeatureExtractor
from wayfare.games.toko_island.bot.layer import UNIT_ZERO
from wayfare.games.toko_island.bot.lookahead import distinct_outcomes, is_evaluated
from wayfare.games.toko_island.bot.network import Network, file_name
from wayfare.games.toko_island.bot.training.self_play import WIDTH
from wayfare.games.toko_island.bot.weights import WRITTEN
from wayfare.games.toko_island.components.terms import LEVELS, MISSIONS, SPECIALS


def forecast_of(scenario):
    return scenario.game.strategy().lookahead.evaluate(scenario.state.clone())


def candidates(scenario):
    return {
        scenario.game.action_name(a) for a in scenario.game.strategy().candidates(scenario.state)
    }


def positions(mission):
    """From random play with every token, at every level."""
    for number, token in enumerate([None, *SPECIALS]):
        game = wayfare.load("toko-island", mission=mission, level=LEVELS[number % 3], token=token)
        state, rng = game.new_state(), wayfare.Rng(number)
        while not state.is_over():
            yield state
            chance = state.to_move() == wayfare.CHANCE
            state.apply(state.sample_chance(rng) if chance else rng.choice(state.legal_actions()))


def test_the_forecast_knows_a_good_position_from_a_bad_one():
    scenarios = Scenario().waste(9), Scenario(), Scenario().find_all("SSSSSS").play("stop")
    wasteful, fresh, lucky = (forecast_of(scenario).trophy for scenario in scenarios)
    assert 0 < wasteful < fresh < lucky <= 1


def test_a_trophy_whose_points_are_out_of_reach_has_no_chance():
    ahead = forecast_of(Scenario("kablik", "easy").find_all("LLLLL").play("stop"))
    assert (ahead.trophy, ahead.legendary) == (0, 0)
    assert ahead.points > 0


def test_like_recesses_are_tried_once_and_a_known_miss_not_at_all():
    scenario = Scenario().play("tool rake 3").dig("beach1", "jade").play("stop", "tool rake 2")
    (only,) = candidates(scenario)
    assert only.startswith("turn beach")
    assert only != "turn beach1"


@pytest.mark.parametrize("mission", MISSIONS)
def test_any_position_has_legal_candidates_whole_odds_and_features_that_fit(mission):
    lookahead = wayfare.load("toko-island", mission=mission).strategy().lookahead
    file = files("wayfare.games.toko_island.bot") / file_name(mission)
    weights = json.loads(file.read_text())
    rows = np.array(
        [row for family in feature_families.FAMILIES for row in weights["hidden"][family.name]]
    )
    assert len(rows) == feature_families.FEATURE_COUNT
    for state in positions(mission):
        if state.to_move() == wayfare.CHANCE:
            outcomes, odds = zip(*distinct_outcomes(state), strict=True)
            assert set(outcomes) <= set(state.legal_actions())
            assert sum(odds) == pytest.approx(1)
        else:
            assert set() < set(lookahead.candidates(state)) <= set(state.legal_actions())
        if is_evaluated(state):
            sink = FeatureList()
            lookahead.extractor.extract(state, sink)
            assert len(sink.features) <= WIDTH
            assert abs(rows[sink.features].sum(axis=0) + weights["bias"]).max() < UNIT_ZERO


def test_an_extractor_keeps_nothing_from_the_position_before():
    used = FeatureExtractor(wayfare.load("toko-island", mission="kablik").components)
    for step, state in enumerate(filter(is_evaluated, positions("kablik"))):
        if step % 5 == 0:
            again, afresh = FeatureList(), FeatureList()
            used.extract(state, again)
            FeatureExtractor(state.components).extract(state, afresh)
            assert again.features == afresh.features


def test_training_writes_each_missions_weights_and_a_forecast_that_plays(tmp_path, monkeypatch):
    monkeypatch.setattr(training.tuning, "LEVELS_PLAYED", ["hard"])
    monkeypatch.setattr(training, "EPOCHS", 1)
    training.train(
        kind=type(wayfare.load("toko-island")),
        out=tmp_path,
        seed=1,
        scale=0.0001,
        map=lambda f, jobs: list(map(f, jobs)),
        report=print,
    )
    tuned = json.loads((tmp_path / "weights.json").read_text())["missions"]
    assert list(tuned) == list(MISSIONS)
    assert all(list(values) == list(WRITTEN) and values != WRITTEN for values in tuned.values())
    for mission in MISSIONS:
        network = Network(json.loads((tmp_path / file_name(mission)).read_text()))
        state = Scenario(mission).state
        assert 0 < network.evaluate(state, FeatureExtractor(state.components)).trophy < 1
