import copy
import pickle
from dataclasses import astuple

import numpy as np
import pytest

import wayfare
from examples.sealed_bids.sealed_bids import SealedBids
from tests.kit.test_observer import TwoLayouts
from tests.one_seat import LEAP, WALK, Race, Track
from tests.recorded.programs import sealed_bids as without_the_kit
from wayfare.adapters.vector import VectorEnv
from wayfare.catalog import BUILT_IN


def arrays(envs, batch, steps):
    """All that a caller sees who takes each game's first legal action."""
    batches = [batch := envs.step(batch.masks.argmax(1)) for _ in range(steps)]
    return [astuple(batch)[:-1] for batch in batches]


@pytest.mark.parametrize("name", [*BUILT_IN, without_the_kit.SealedBids])
def test_a_batch_shows_each_mover_its_game_and_pays_each_seat_its_score(name):
    envs = VectorEnv(wayfare.load(name, 2), 2, seed=1, reward="score")
    batch, rng, totals = envs.reset(), wayfare.Rng(1), np.zeros((2, 2))
    while not batch.done.any():
        batch = envs.step([state.random_action(rng) for state in envs.states])
        totals += batch.rewards
        for row, state in enumerate(envs.states):
            assert batch.seats[row] == state.to_move()
            assert np.flatnonzero(batch.masks[row]).tolist() == state.legal_actions()
            assert (batch.observations[row] == np.float32(state.observe(state.to_move()))).all()
    assert list(batch.finished) == np.flatnonzero(batch.done).tolist()
    for row, state in batch.finished.items():
        assert state.is_over()
        assert totals[row].tolist() == state.scores()


@pytest.mark.parametrize(
    ("hare", "reward", "paid"),
    [
        *[("slow", reward, [0, 0, 1]) for reward in ("win", "trophy")],
        ("fast", "win", [0, 0, 0]),
        ("fast", "score", [2, 2, 2]),
        ("fast", "margin", [-1, -1, -1]),
    ],
)
def test_each_game_in_a_row_is_paid_alike(hare, reward, paid):
    envs = VectorEnv(wayfare.load(Race, hare=hare), 1, reward=reward)
    envs.reset()
    batches = [envs.step([WALK]) for _ in range(6)]
    assert [batch.rewards.item() for batch in batches] == paid * 2
    assert [batch.done.item() for batch in batches] == [False, False, True] * 2


def test_forced_moves_can_be_skipped_and_still_pay():
    for skip_forced, steps in ((False, 10), (True, 8)):
        envs = VectorEnv(SealedBids(2), 1, seed=1, reward="score", skip_forced=skip_forced)
        batch, total = envs.reset(), 0
        for step in range(steps):
            assert not batch.done.any()
            batch = envs.step(np.flatnonzero(batch.masks)[[-(step % 2)]])
            total += batch.rewards[0]
        assert total.tolist() == batch.finished[0].scores()
        assert total.sum() > 0


def test_a_game_that_offers_no_choice_is_refused():
    class Corridor(Track):
        def legal_actions(self):
            return super().legal_actions()[:1]

    class Stroll(Race):
        def new_state(self):
            return Corridor(self)

    with pytest.raises(wayfare.OptionError, match="ends before any seat has a choice"):
        VectorEnv(Stroll(1), 1, skip_forced=True).reset()


def test_the_second_layout_can_be_chosen():
    envs = VectorEnv(TwoLayouts(), 1, layout="features")
    assert envs.reset().observations.tolist() == [envs.states[0].features(0)]
    assert envs.size == 4


def test_a_seed_repeats_each_row_whatever_the_others_do():
    def play(count, seed):
        envs = VectorEnv(SealedBids(2), count, seed=seed)
        return np.array([step[0] for step in arrays(envs, envs.reset(), 25)])

    three = play(3, seed=1)
    np.testing.assert_equal(play(2, seed=1), three[:, :2])
    assert (three[:, 0] != three[:, 1]).any()
    assert (play(1, seed=2)[:, 0] != three[:, 1]).any()


def test_reset_goes_on_drawing_unless_it_is_given_a_seed():
    envs = VectorEnv("tokaido", 4, seed=1, players=2)
    first = envs.reset().observations
    assert (envs.reset().observations != first).any()
    np.testing.assert_equal(envs.reset(seed=np.int64(1)).observations, first)


def test_a_batch_is_the_callers_and_a_copy_goes_on_alike():
    envs = VectorEnv("tokaido", 2, seed=1, players=2, reward="score")
    first = envs.reset()
    kept = astuple(first)
    copies = [copy.deepcopy(envs), pickle.loads(pickle.dumps(envs))]
    expected = arrays(envs, first, 9), astuple(envs.reset())
    np.testing.assert_equal(astuple(first), kept)
    for twin in copies:
        np.testing.assert_equal((arrays(twin, first, 9), astuple(twin.reset())), expected)


@pytest.mark.parametrize(
    ("actions", "message"),
    [
        ([LEAP, 3], r"actions\[1\]: 'then fall' is not legal now. Legal: go walk"),
        ([LEAP, -1], r"actions\[1\]: Race has no action number -1"),
        ([LEAP], r"integers of the shape \(2,\), not int64 of the shape \(1,\)"),
        ([0.0, 1.0], "not float64"),
    ],
)
def test_wrong_actions_change_no_game(actions, message):
    envs, untouched = VectorEnv(Race(), 2, seed=1), VectorEnv(Race(), 2, seed=1)
    envs.reset()
    untouched.reset()
    with pytest.raises(wayfare.IllegalAction, match=message):
        envs.step(actions)
    np.testing.assert_equal(astuple(envs.step([LEAP] * 2)), astuple(untouched.step([LEAP] * 2)))


def test_wrong_use_is_named():
    for settings, message in [
        ({"count": 0}, "count must be above 0"),
        ({"count": 1, "seed": 0.5}, "seed must be a whole number"),
        ({"count": 1, "reward": "fame"}, "reward must be one of"),
    ]:
        with pytest.raises(wayfare.OptionError, match=message):
            VectorEnv(Race(), **settings)
    with pytest.raises(wayfare.WayfareError, match="Call reset first"):
        VectorEnv(Race(), 1).step([WALK])
