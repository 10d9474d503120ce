import itertools

import pytest

import wayfare
from tests.games.darwins_journey.scene import Scene
from wayfare.bots.beam import Beam
from wayfare.bots.levels import SearchBot
from wayfare.bots.searches import start_search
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


def test_a_watched_beam_finds_the_best_end_of_the_turn_and_tells_of_it():
    state, told = Scene().state, []
    strategy = state.game.strategy()
    search = Beam(state, strategy, wayfare.Rng(), watcher=lambda *news: told.append(news))
    search.run(400)
    best = search.ranked()[0]
    assert best.reward == pytest.approx(max(turn_values(state, strategy)))
    action, end, scores = told[-1]
    assert action == best.action
    assert end.to_move() != state.to_move()
    assert scores == strategy.estimate(end, wayfare.Rng())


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
