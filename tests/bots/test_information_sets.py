"""Inside the search, each seat decides by what it has seen: no less, and no more."""

import pytest

import wayfare
from tests.games.tokaido.journeys import start
from tests.kuhn import Hand, Kuhn
from tests.lab.support import ROOT
from wayfare.bots import coach
from wayfare.bots.search import Search

KUHN = wayfare.load(Kuhn)


def test_a_rival_knows_its_own_card():
    """Against the queen, the king calls and the jack folds. A blind rival would give +0.1."""
    advice = coach.hint(Hand(KUHN, [1, 2]), iterations=6000)
    worths = {move.action: move.expected_score for move in advice}
    assert worths["bet"] == pytest.approx(-0.5, abs=0.11)


def test_a_rival_does_not_see_a_sealed_bid():
    """If it did, it would always bid one more, and no bid but the highest could win the prize."""
    game = wayfare.load(f"{ROOT}/examples/sealed_bids/sealed_bids.py:SealedBids", 2)
    state = game.new_state()
    state.apply(game.parse_action("prize 5"))
    search = Search(state, game.strategy(), wayfare.Rng(1))
    search.run(60)
    answers = [node for node in search._decisions.values() if node.first_child.seat == 1]
    (first_answer,) = [node for node in answers if len(node.children()) == 5]
    assert sum(node.visits for node in first_answer.children()) == 60 - len(search.ranked())


def test_tokaidos_key_has_the_movers_secret_cards_and_nobody_elses():
    game = wayfare.load("tokaido", 3, crossroads=True)
    strategy, rng, differed = game.strategy(), wayfare.Rng(3), False
    state = game.new_state()
    while not state.is_over():
        mover = state.to_move()
        if mover != wayfare.CHANCE:
            key = strategy.information_key(state)
            assert strategy.information_key(state.resample(mover, rng)) == key
            differed |= strategy.information_key(state.resample((mover + 1) % 3, rng)) != key
        state.apply(state.sample_chance(rng) if mover < 0 else state.random_action(rng))
    assert differed


def test_the_step_that_ends_crossroads_is_marked_since_it_shows_the_calligraphy():
    for players in (2, 3):
        game, rng = wayfare.load("tokaido", players, crossroads=True), wayfare.Rng(5)
        state = game.new_state()
        while not state.is_over():
            action = state.sample_chance(rng) if state.to_move() < 0 else state.random_action(rng)
            marked = state.reveals(action)
            state.apply(action)
        assert marked


def test_two_decisions_whose_keys_clash_never_swap_their_actions(monkeypatch):
    class Clashing(Search):
        def _key(self, last_choice, state, actions):
            return 0

    if wayfare.COMPILED:
        pytest.skip("A compiled search takes no subclass.")
    state = start()
    search = Clashing(state, state.game.general_strategy(), wayfare.Rng(1))
    steps, step = [], type(state).step
    monkeypatch.setattr(
        type(state),
        "step",
        lambda self, action: (steps.append(self.is_legal(action)), step(self, action)),
    )
    search.run(40)
    assert len(steps) > 40
    assert all(steps)
