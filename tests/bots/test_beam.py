import itertools

import pytest

import wayfare
from tests.games.darwins_journey.scene import Scene
from wayfare.bots.beam import Beam
from wayfare.bots.coach.trials import trials_at
from wayfare.bots.levels import SearchBot
from wayfare.bots.searches import start_search
from wayfare.core.evaluator import Leaf
from wayfare.kit.network.batch import Batch


def turn_values(state, strategy):
    """By brute force: the value of every way to end the mover's turn."""
    seat, network = state.to_move(), strategy.network()
    for action in strategy.candidates(state):
        after = state.clone()
        after.step(action)
        if after.to_move() == seat:
            yield from turn_values(after, strategy)
        else:
            batch = Batch(network)
            batch.add(after, seat)
            yield network.values(batch.run()[1])[0]


def test_only_a_network_with_long_turns_and_no_secrets_gets_the_beam():
    def is_beam(state, strategy):
        return isinstance(start_search(state, strategy, wayfare.Rng()), Beam)

    state = Scene().state
    assert is_beam(state, state.game.strategy())
    assert not is_beam(state, state.game.general_strategy())
    drafting, rng = wayfare.load("darwins-journey").new_state(), wayfare.Rng()
    while drafting.to_move() == wayfare.CHANCE:
        drafting.apply(drafting.sample_chance(rng))
    assert not is_beam(drafting, drafting.game.strategy())


def test_a_wide_beam_finds_the_best_end_of_the_turn():
    state = Scene().state
    strategy = state.game.strategy()
    search = Beam(state, strategy, wayfare.Rng())
    search._last_iteration = 10_000
    search._search(64, 1)
    assert search.ranked()[0].reward == pytest.approx(max(turn_values(state, strategy)))


def test_the_coach_finds_it_too():
    state = Scene().state
    trials, strategy = trials_at(state), state.game.strategy()
    plans = trials.completed([(action,) for action in strategy.candidates(state)], 16)
    ends = [Leaf(trials._dealt(plan, wayfare.Rng()), 1 << trials.seat, []) for plan in plans]
    strategy.evaluate(ends, wayfare.Rng())
    rewards = [end.rewards[trials.seat] for end in ends]
    assert max(rewards) == pytest.approx(max(turn_values(state, strategy)))


def test_it_looks_past_this_turn_and_stops_at_its_iterations():
    state = Scene().state
    search = Beam(state, state.game.strategy(), wayfare.Rng())
    search.run(400)
    assert search.root.visits == 400
    assert search._depth > 1


@pytest.mark.parametrize("ms", [0.001, 10])
def test_it_has_a_legal_answer_however_soon_its_time_ends(ms):
    state, milliseconds = Scene().state, itertools.count()
    bot = SearchBot(state.game, think_ms=ms, clock=lambda: next(milliseconds) / 1000)
    assert bot.choose(state) in state.legal_actions()
    assert next(milliseconds) <= ms + 4
