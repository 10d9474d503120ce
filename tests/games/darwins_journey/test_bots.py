import copy
import json
import pickle
from importlib.resources import files

import numpy as np
import pytest

import wayfare
from tests.games.darwins_journey.alfred.scene import Solo
from tests.games.darwins_journey.scene import Scene
from wayfare.games.darwins_journey.bot import features, network, training
from wayfare.games.darwins_journey.bot.feature_families import FAMILIES
from wayfare.games.darwins_journey.bot.rules_of_thumb import RulesOfThumb, banked_points
from wayfare.games.darwins_journey.bot.strategy import DarwinStrategy
from wayfare.kit.network.features import FeatureList


def names(scene, actions):
    return [scene.state.game.action_name(action) for action in actions]


def test_each_level_outscores_the_one_below():
    game = wayfare.load("darwins-journey", 3)
    bots = [wayfare.make_bot(level, game, iterations=1) for level in ("random", "easy", "expert")]
    random, easy, expert = wayfare.play_game(game, bots, seed=5).scores
    assert random + 20 < easy < expert - 20


def test_the_search_finds_the_best_chain_on_the_last_turn():
    scene = Scene().goal(12, 5).put("A24").put("C1").put("O21")
    scene.me.coins, scene.me.stacks = 2, (0, 0, 0, 0)
    scene.me.ready, scene.players[1].ready = 0b1, 0
    bot = wayfare.make_bot("expert", scene.state.game, iterations=60)
    while not scene.state.is_over():
        scene.state.apply(bot.choose(scene.state))
    # The camp at C3 gives 8 VP and its tent 4 for the goal. No other space comes near.
    assert scene.state.scores()[0] == 8 + 4


def test_candidates_leave_out_only_what_is_beaten_or_repeated():
    scene = Scene()
    strategy = scene.state.game.strategy()
    placements = names(scene, strategy.candidates(scene.state))
    assert "place 2 unlock-1" in placements
    assert not {"place 2 unlock-2", "place 2 deliver"} & set(placements)
    scene.play("place 1 academy-1")
    seals = {name[:7] for name in names(scene, strategy.candidates(scene.state))}
    assert seals == {"skip", "seal 1a", "seal 1b", "seal 1c", "seal 2a"}


def test_against_alfred_the_network_plays_and_the_reward_is_the_margin():
    scene = Solo().card(1)
    strategy = scene.state.game.strategy()
    assert type(strategy.value_function) is network.Network
    rewards = [strategy.rewards(scene.state, ends)[0] for ends in ([90.0, 60.0], [130.0, 100.0])]
    assert rewards == [0.55, 0.55]
    assert strategy.advisor().chances(scene.state, [130.0, 100.0]) == pytest.approx(
        [0.75], abs=0.01
    )


def test_an_estimate_ends_with_a_forecast_of_alfreds_score():
    forecasts = []
    for level in ("white", "blue", "yellow", "green"):
        state, rng = wayfare.load("darwins-journey", alfred=level).new_state(), wayfare.Rng(1)
        strategy = state.game.strategy()
        while state.to_move() == wayfare.CHANCE:
            state.apply(state.sample_chance(rng))
        forecasts.append(strategy.estimate(state.clone(), rng)[1])
    assert forecasts == pytest.approx([100, 130, 160, 190], abs=10)
    state.playout(rng)
    assert strategy.estimate(state, rng) == [*state.scores(), state.opponent_score()]


def test_the_search_spends_its_last_turn_on_the_margin_over_alfred():
    """Passing him on the envelope gains 2 VP and costs him 2. Sailing on would gain 3."""
    scene = Solo().goal(11, 5).envelopes(7, 1, 2).stamps(1, 1, 2)
    scene.put("A24").put("O25").put("O26", seat=1)
    scene.me.ready, scene.alfred.ready, scene.me.coins = 0b1, 0, 0
    state = scene.again().state
    bot = wayfare.make_bot("expert", state.game, iterations=60)
    while not state.is_over():
        state.apply(bot.choose(state))
    assert (state.scores(), scene.his["sources"]["correspondence"]) == ([4], 2)


def test_a_lead_is_worth_more_as_the_game_runs_out():
    scene = Scene()
    strategy = scene.state.game.strategy()
    assert strategy.advisor().chances(scene.state, [110.0, 100.0])[0] == pytest.approx(
        0.60, abs=0.01
    )
    scene.state.round = 5
    scene.me.ready = scene.players[1].ready = 0b1
    assert strategy.advisor().chances(scene.state, [110.0, 100.0])[0] == pytest.approx(
        0.88, abs=0.01
    )


def test_the_packed_network_agrees_with_plain_arithmetic():
    data = json.loads(files(network.__package__).joinpath(network.WEIGHTS_FILE).read_text())
    rows = np.array([row for family in FAMILIES for row in data["hidden"][family.name]])
    scene = Scene().reserve("s1", "g4").hold(3).play("place 1 exploration-1")
    value_function, active = network.best_value_function(scene.components), FeatureList()
    value_function.extractor.extract(scene.state, scene.me, active)
    hidden = np.maximum(rows[active.features].sum(axis=0) + data["bias"], 0)
    to_come = hidden @ data["outputs"][0] / network.HIDDEN_ONE / network.OUTPUT_ONE
    expected = banked_points(scene.state, scene.me) + to_come
    assert value_function.final_score(scene.state, scene.me) == pytest.approx(expected)


def test_a_strategy_is_named_for_its_value_function():
    game = wayfare.load("darwins-journey")
    for edition in (game, game.earlier_editions()[0]()):
        learned, general = edition.strategy(), edition.general_strategy()
        assert (learned.name, type(learned.value_function)) == ("standard", network.Network)
        assert (general.name, type(general.value_function)) == ("rules of thumb", RulesOfThumb)
        assert learned.iteration_cost == 1


def test_a_pile_of_tasks_cannot_overflow_the_network():
    scene = Scene().play("place 1 exploration-1")
    value_function, values = network.best_value_function(scene.components), []
    for count in (features.MOST_TASKS, 500):
        scene.state.tasks = scene.state.tasks[:1] * count
        values.append(value_function.final_score(scene.state, scene.me))
    assert values[0] == values[1]


@pytest.mark.parametrize("copier", [copy.deepcopy, lambda thing: pickle.loads(pickle.dumps(thing))])
def test_a_copied_strategy_keeps_its_settings_and_its_own_weights(copier):
    scene = Scene().play("place 1 exploration-1")
    data = json.loads(network.shipped_weights().text)
    data["outputs"].reverse()
    retrained = DarwinStrategy(network.Network(scene.components, network.Weights(json.dumps(data))))
    shipped = scene.state.game.strategy()
    actions, seen = scene.state.legal_actions(), set()
    for strategy in (retrained, shipped, shipped.for_level("normal")):
        strategy.uniform_share = 0.5
        priors = strategy.priors(scene.state, actions)
        assert copier(strategy).priors(copier(scene.state), actions) == priors
        seen.add(tuple(priors))
    assert len(seen) == 3
    assert len(pickle.dumps(shipped)) < len(network.shipped_weights().text) / 5


def test_training_does_not_depend_on_how_its_games_are_shared_out(monkeypatch, tmp_path):
    played = {}

    def play_once(play, jobs):
        """The second generation is given the first one's games again, to save time."""
        if len(jobs) not in played:
            played[len(jobs)] = [play(job) for job in jobs]
        return played[len(jobs)]

    monkeypatch.setattr(training, "PASSES", 0)
    kind, weights = type(wayfare.load("darwins-journey")), []
    for games_a_job in (1, 2):
        monkeypatch.setattr(training, "GAMES_A_JOB", games_a_job)
        training.train(kind=kind, out=tmp_path, seed=0, scale=0.002, map=play_once, report=print)
        weights.append((tmp_path / network.WEIGHTS_FILE).read_text())
    assert list(played) == [2, 1]
    assert weights[0] == weights[1] != training.Learner(0).weights_text()
