"""Pawns and secret decks share their lists with their clones, until one of them changes."""

import pickle

import pytest

import wayfare
from tests.games.tokaido.journeys import start


@pytest.mark.parametrize(
    ("travelers", "crossroads"),
    [(("satsuki", "yoshiyasu"), True), (("chuubei", "hiroshige", "satsuki", "yoshiyasu"), False)],
)
def test_no_step_changes_a_copy_or_the_components(travelers, crossroads):
    state, rng = start(*travelers, players=len(travelers), crossroads=crossroads), wayfare.Rng(1)
    opening = pickle.dumps(state.game.new_state())
    while not state.is_over():
        family = [state, state.clone(), state.resample(0, rng)]
        state = family.pop(rng.below(len(family)))
        before = pickle.dumps(family)
        state.apply(rng.choice(state.legal_actions()))
        assert pickle.dumps(family) == before
    assert pickle.dumps(state.game.new_state()) == opening
