import itertools

import pytest

import wayfare
from tests.games.toko_island.scenario import Scenario
from wayfare.bots.expectimax import Expectimax
from wayfare.bots.levels import SearchBot
from wayfare.bots.searches import start_search
from wayfare.games.toko_island.bot.network import ending


def last_card_on_the_last_tool():
    scenario = Scenario().find_all("SMMSMLSLM").play("stop")
    scenario.waste(scenario.state.tools_left - 1)
    scenario.play(*scenario.offered("tool"))
    # One action goes on a miss, which leaves few enough lines to try them all.
    scenario.play(scenario.offered("turn")[0])
    return scenario.play(scenario.legal[-1]) if scenario.view["phase"] == "face" else scenario


def best_reward(state):
    """By trying every legal action and every outcome, with none of the strategy's short cuts."""
    if state.is_over():
        return ending(state).reward()

    def after(action):
        later = state.clone()
        later.apply(action)
        return best_reward(later)

    if state.to_move() == wayfare.CHANCE:
        return sum(odds * after(outcome) for outcome, odds in state.chance_outcomes())
    return max(map(after, state.legal_actions()))


def test_an_ending_is_solved_exactly():
    state = last_card_on_the_last_tool().state
    search = Expectimax(state, state.game.strategy(), wayfare.Rng(1))
    search.run(150)
    assert 0.1 < search.root.value < 0.9
    assert search.root.value == pytest.approx(best_reward(state))


def test_each_iteration_visits_one_first_action_and_leaves_the_state_alone():
    state = Scenario().state
    before = state.observe(0)
    search = start_search(state, state.game.strategy(), wayfare.Rng(1))
    search.run(12)
    assert isinstance(search, Expectimax)
    assert sum(node.visits for node in search.ranked()) == 12
    assert search.root.value == max(node.value for node in search.ranked())
    assert state.observe(0) == before


def test_it_stops_at_its_deadline():
    milliseconds = itertools.count()
    state = Scenario().state
    SearchBot(state.game, think_ms=5, clock=lambda: next(milliseconds) / 1000).choose(state)
    assert next(milliseconds) == 6


def test_the_same_seeds_and_iterations_give_the_same_game():
    game = wayfare.load("toko-island", 1)

    def play():
        return wayfare.play_game(game, [wayfare.make_bot("expert", game, iterations=2)], 1).actions

    assert play() == play()
