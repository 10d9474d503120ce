import pytest

import wayfare
from tests.games.darwins_journey.alfred.scene import Solo
from tests.games.darwins_journey.scene import Scene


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


def test_against_alfred_the_reward_is_the_margin():
    scene = Solo().card(1)
    strategy = scene.state.game.strategy()
    rewards = [strategy.rewards(scene.state, ends)[0] for ends in ([90.0, 60.0], [130.0, 100.0])]
    assert rewards == [0.55, 0.55]
    assert strategy.advisor().chances(scene.state, [130.0, 100.0]) == pytest.approx(
        [0.87], abs=0.01
    )


@pytest.mark.parametrize(
    ("level", "means"), [("normal", [100, 130, 160, 190]), ("expert", [89, 119, 147, 169])]
)
def test_an_estimate_ends_with_a_forecast_of_alfreds_score(level, means):
    """He scores less against a better player."""
    forecasts = []
    for alfred in ("white", "blue", "yellow", "green"):
        state, rng = wayfare.load("darwins-journey", alfred=alfred).new_state(), wayfare.Rng(1)
        strategy = state.game.strategy().for_level(level)
        while state.to_move() == wayfare.CHANCE:
            state.apply(state.sample_chance(rng))
        forecasts.append(strategy.estimate(state.clone(), rng)[1])
    assert forecasts == pytest.approx(means, abs=10)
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
        0.64, abs=0.01
    )
    scene.state.round = 5
    scene.me.ready = scene.players[1].ready = 0b1
    assert strategy.advisor().chances(scene.state, [110.0, 100.0])[0] == pytest.approx(
        0.94, abs=0.01
    )


def test_the_network_serves_both_editions():
    game = wayfare.load("darwins-journey")
    for edition in (game, game.earlier_editions()[0]()):
        learned, general = edition.strategy(), edition.general_strategy()
        assert (learned.name, general.name) == ("standard", "rules of thumb")
        state, rng = edition.new_state(), wayfare.Rng()
        while state.to_move() == wayfare.CHANCE:
            state.apply(state.sample_chance(rng))
        assert 120 < learned.estimate(state, rng)[0] < 250
        assert learned.advisor().iteration_cost == 1
