import json
from importlib.resources import files

import numpy as np
import pytest

import wayfare
from tests.games.toko_island.table import Table
from wayfare.games.toko_island import training
from wayfare.games.toko_island.teammate import clues, forecast
from wayfare.games.toko_island.teammate.lookahead import distinct_outcomes, is_judged
from wayfare.games.toko_island.teammate.reading import Reader
from wayfare.games.toko_island.teammate.weights import WRITTEN
from wayfare.games.toko_island.terms import LEVELS, MISSIONS, SPECIALS
from wayfare.games.toko_island.training.self_play import WIDTH
from wayfare.kit.network.features import FeatureList
from wayfare.kit.network.layer import UNIT_ZERO


def foreseen(table):
    return table.game.strategy().lookahead.foresee(table.state.clone())


def candidates(table):
    return {table.game.action_name(a) for a in table.game.strategy().candidates(table.state)}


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
    tables = Table().waste(9), Table(), Table().find_all("SSSSSS").play("stop")
    wasteful, fresh, lucky = (foreseen(table).trophy for table in tables)
    assert 0 < wasteful < fresh < lucky <= 1


def test_a_trophy_whose_points_are_out_of_reach_has_no_chance():
    ahead = foreseen(Table("kablik", "easy").find_all("LLLLL").play("stop"))
    assert (ahead.trophy, ahead.legendary) == (0, 0)
    assert ahead.points > 0


def test_like_recesses_are_tried_once_and_a_known_miss_not_at_all():
    table = Table().play("tool rake 3").dig("beach1", "jade").play("stop", "tool rake 2")
    (only,) = candidates(table)
    assert only.startswith("turn beach")
    assert only != "turn beach1"


@pytest.mark.parametrize("mission", MISSIONS)
def test_any_position_has_legal_candidates_whole_odds_and_clues_that_fit(mission):
    lookahead = wayfare.load("toko-island", mission=mission).strategy().lookahead
    file = files("wayfare.games.toko_island.teammate") / forecast.file_name(mission)
    weights = json.loads(file.read_text())
    rows = np.array([row for family in clues.FAMILIES for row in weights["hidden"][family.name]])
    assert len(rows) == clues.CLUE_COUNT
    for state in positions(mission):
        if state.to_move() == wayfare.CHANCE:
            outcomes, odds = zip(*distinct_outcomes(state), strict=True)
            assert set(outcomes) <= set(state.legal_actions())
            assert sum(odds) == pytest.approx(1)
        else:
            assert set() < set(lookahead.candidates(state)) <= set(state.legal_actions())
        if is_judged(state):
            notes = FeatureList()
            lookahead.reader.read(state, notes)
            assert len(notes.features) <= WIDTH
            assert abs(rows[notes.features].sum(axis=0) + weights["bias"]).max() < UNIT_ZERO


def test_a_reader_keeps_nothing_from_the_position_before():
    used = Reader(wayfare.load("toko-island", mission="kablik").parts)
    for step, state in enumerate(filter(is_judged, positions("kablik"))):
        if step % 5 == 0:
            again, afresh = FeatureList(), FeatureList()
            used.read(state, again)
            Reader(state.parts).read(state, afresh)
            assert again.features == afresh.features


def test_training_writes_each_missions_weights_and_a_forecast_that_plays(tmp_path, monkeypatch):
    monkeypatch.setattr(training.tuning, "LEVELS_PLAYED", ["hard"])
    monkeypatch.setattr(training, "TERMS", 1)
    training.train(
        out=tmp_path, seed=1, scale=0.0001, map=lambda f, jobs: list(map(f, jobs)), report=print
    )
    tuned = json.loads((tmp_path / "weights.json").read_text())["missions"]
    assert list(tuned) == list(MISSIONS)
    assert all(list(values) == list(WRITTEN) and values != WRITTEN for values in tuned.values())
    for mission in MISSIONS:
        network = forecast.Network(json.loads((tmp_path / forecast.file_name(mission)).read_text()))
        state = Table(mission).state
        assert 0 < forecast.judge(state, Reader(state.parts), network).trophy < 1
