"""The quick forms of legality agree with the plain ones."""

from collections import Counter
from itertools import chain

import pytest

import wayfare
from tests.games.tokaido.journeys import do, start, walk
from tests.kit.secret_deck.deals import MOST_MISFIT, misfit
from wayfare.lab.conformance.walk import fingerprint


def test_an_illegal_action_names_the_legal_ones():
    with pytest.raises(
        wayfare.IllegalAction, match=r"'move 15' is not legal now\. Legal: move 1, "
    ):
        do(start(), "move 15")


SETUPS = [(2, {}), (4, {"return_trip": True}), (5, {}), (3, {"crossroads": True})]


@pytest.mark.parametrize(("players", "options"), SETUPS)
def test_random_actions_are_the_legal_ones_and_equally_likely(players, options):
    rng, tried = wayfare.Rng(1), Counter()
    game = wayfare.load("tokaido", players, **options)
    for state in chain.from_iterable(walk(game, seed) for seed in range(6)):
        actions = state.legal_actions()
        if len(actions) > 1 and tried[state.phase] < 6:
            tried[state.phase] += 1
            picks = [state.random_action(rng) for _ in range(30 * len(actions))]
            assert set(picks) == set(actions)
            assert misfit(picks, dict.fromkeys(actions, 1 / len(actions))) < MOST_MISFIT
    assert len(tried) >= 6


@pytest.mark.parametrize(("players", "options"), SETUPS)
def test_a_playout_is_the_game_that_random_steps_make(players, options):
    game = wayfare.load("tokaido", players, **options)
    for seed in range(5):
        played, stepped = game.new_state(), list(walk(game, seed))
        assert played.playout(wayfare.Rng(seed)) == len(stepped) - 1
        assert fingerprint(played) == fingerprint(stepped[-1])
