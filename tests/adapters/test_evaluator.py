import numpy as np
import pytest

import wayfare
from tests.kuhn import BET, Observed, ObservedKuhn
from wayfare.adapters.vector import VectorEnv

KUHN = wayfare.load(ObservedKuhn)
TOKAIDO = wayfare.load("tokaido", 3)
NETWORK = TOKAIDO.strategy().network()


def no_opinion(observations, masks, players=3):
    return np.zeros(masks.shape), np.full((len(masks), players), 1 / players)


def openings(count, game=TOKAIDO):
    states, rng = [game.new_state() for _ in range(count)], wayfare.Rng(1)
    for at, state in enumerate(states):
        for _ in range(30 + at):
            state.apply(
                state.sample_chance(rng) if state.to_move() < 0 else state.random_action(rng)
            )
        while state.to_move() < 0:
            state.apply(state.sample_chance(rng))
    return states


@pytest.mark.parametrize("name", wayfare.game_names())
def test_visits_go_to_legal_actions_and_add_up_and_the_states_stay(name):
    states, sizes = openings(3, wayfare.load(name, 3)), []
    before = [state.view() for state in states]

    def evaluate(observations, masks):
        assert (observations.dtype, masks.dtype) == (np.float32, bool)
        assert masks.any(1).all()
        sizes.append(len(masks))
        return no_opinion(observations, masks)

    visits, values = wayfare.search(states, evaluate, simulations=40, seed=1)
    assert visits.sum(1).tolist() == [40] * 3
    assert values.shape == (3, 3)
    for state, row in zip(states, visits, strict=True):
        assert set(np.flatnonzero(row)) <= set(state.legal_actions())
    assert len(sizes) < 20 < sum(sizes)
    assert [state.view() for state in states] == before


def test_values_run_from_the_mover_on_and_finished_games_count_exactly():
    def evaluate(observations, masks):
        return np.zeros(masks.shape), np.zeros((len(masks), 2))

    states = [Observed(KUHN, [0, 2], "b"), Observed(KUHN, [1, 0])]
    visits, values = wayfare.search(states, evaluate, 2000, reward="score", exploration=2)
    assert visits[0].argmax() == BET
    assert values[0] == pytest.approx([2, -2], abs=0.05)
    assert values[1] == pytest.approx([0, 0], abs=0.55)


def test_an_evaluators_values_reach_the_right_seats():
    def mover_is_sure(observations, masks):
        return np.zeros(masks.shape), np.tile([1.0, 0.0], (len(masks), 1))

    # One simulation ends where the second seat is to move.
    assert wayfare.search([Observed(KUHN, [1, 0])], mover_is_sure, 1)[1].tolist() == [[0, 1]]


def test_the_logits_steer_it_and_noise_moves_them_by_the_seed():
    (state,) = openings(1)
    liked = state.legal_actions()[-1]

    def evaluate(observations, masks):
        logits, values = no_opinion(observations, masks)
        logits[:, liked] = 9
        return logits, values

    def visits(**settings):
        return wayfare.search([state], evaluate, 60, **settings)[0][0].tolist()

    assert visits()[liked] > 50
    assert visits(noise=0.9, seed=1) == visits(noise=0.9, seed=1) != visits(noise=0.9, seed=2)
    assert visits(noise=0.9, seed=1)[liked] < 40


def test_the_result_does_not_depend_on_a_rivals_secrets():
    game = wayfare.load("darwins-journey", 3)
    state, rng = game.new_state(), wayfare.Rng(1)
    while state.to_move() < 0:
        state.apply(state.sample_chance(rng))
    twin = state.resample(state.to_move(), rng)
    assert twin.hands != state.hands
    network = game.strategy().network()
    found, again = (wayfare.search([one], network, 30, seed=4) for one in (state, twin))
    assert [array.tolist() for array in found] == [array.tolist() for array in again]


def test_self_play_needs_only_the_vector_environment_and_the_search():
    envs = VectorEnv(wayfare.load("toko-island", 3), 2, seed=1)
    envs.reset()
    for step in range(3):
        visits, _ = wayfare.search(envs.states, no_opinion, 4, seed=step, noise=0.25)
        batch = envs.step(visits.argmax(1))
    assert batch.masks.any(1).all()


@pytest.mark.parametrize("budget", [{}, {"iterations": 200}])
def test_a_bot_follows_the_policy_or_with_a_budget_corrects_it(budget):
    def always_fold(observations, masks):
        return np.tile([2.0, 0.0], (len(masks), 1)), np.full((len(masks), 2), 0.5)

    bot = wayfare.EvaluatorBot(KUHN, always_fold, **budget)
    assert bot.choose(Observed(KUHN, [0, 2], "b")) == bool(budget)


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"states": []}, "at least one state"),
        ({"states": TOKAIDO.new_state()}, r"pass \[state\]"),
        ({"states": [TOKAIDO.new_state()]}, "chance step"),
        ({"states": openings(1) + openings(1, wayfare.load("tokaido", 2))}, "of one set-up"),
        ({"simulations": 0}, "simulations must be"),
        ({"noise": 2}, "noise must be from 0 to 1"),
        ({"layout": "pixels"}, "layout must be"),
        ({"evaluate": NETWORK, "layout": "observation"}, "Ask for layout='features'"),
        ({"evaluate": NETWORK, "reward": "score"}, "reward must be one of win, trophy"),
        ({"evaluate": "v3.npz"}, "must be a function"),
        ({"evaluate": lambda o, m: m}, "two arrays"),
        ({"evaluate": lambda o, m: (m, np.zeros(len(m)))}, r"values of shape \(1, 3\), not \(1,\)"),
        ({"evaluate": lambda o, m: (m * np.nan, np.zeros((len(m), 3)))}, "NaN"),
    ],
)
def test_a_wrong_call_names_its_cause(change, message):
    with pytest.raises(wayfare.WayfareError, match=message):
        wayfare.search(**{"states": openings(1), "evaluate": no_opinion, **change})
