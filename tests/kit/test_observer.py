import numpy as np
import pytest

import wayfare
from examples.sealed_bids.sealed_bids import Auction, SealedBids
from tests.recorded.programs import sealed_bids as without_the_kit
from wayfare.catalog import BUILT_IN
from wayfare.kit.observer import Observer


class TwoLayouts(SealedBids):
    def new_state(self):
        return Warm(self)


class Warm(Auction):
    def write_features(self, writer, seat):
        writer.thermometer(self.pot + seat, 4, step=2)


def positions(game):
    state, rng = game.new_state(), wayfare.Rng(1)
    for _ in range(8):
        for _ in range(13):
            if not state.is_over():
                state.apply(rng.choice(state.legal_actions()))
        yield state


@pytest.mark.parametrize("layout", ["observation", "features"])
@pytest.mark.parametrize("name", [*BUILT_IN, TwoLayouts, without_the_kit.SealedBids])
def test_the_arrays_hold_what_the_lists_do(name, layout):
    game = wayfare.load(name, 3)
    observer, expected = Observer(game, layout), []
    seen, mask = np.ones(observer.size, np.float32), np.ones(game.num_actions, bool)
    for state in positions(game):
        for seat in np.arange(3):
            observer.write(state, seat, seen, mask)
            seat = int(seat)
            observer.add(state, seat)
            expected.append(state.features(seat) if layout == "features" else state.observe(seat))
            np.testing.assert_equal(seen, np.float32(expected[-1]))
            legal = state.legal_actions() if state.to_move() == seat else []
            assert np.flatnonzero(mask).tolist() == legal
    out = np.ones((len(expected), observer.size), np.float32)
    np.testing.assert_equal(observer.flush(out), np.float32(expected))
    assert observer.flush().shape == (0, observer.size)


def read_only(array):
    array.flags.writeable = False
    return array


@pytest.mark.parametrize(
    ("spoil", "message"),
    [
        (np.ndarray.tolist, "must be a NumPy array, not list"),
        (lambda array: array[1:], r"must have the shape \(\d+,"),
        (lambda array: array.astype(float), "must have the dtype .*, not float64"),
        (read_only, "is read-only"),
        (lambda array: np.repeat(array, 2, axis=-1)[..., ::2], "must be contiguous"),
    ],
)
def test_a_wrong_array_is_named_and_no_row_is_lost(spoil, message):
    game = SealedBids()
    observer, state = Observer(game), game.new_state()
    seen = np.zeros(observer.size, np.float32)
    with pytest.raises(wayfare.OptionError, match=f"out {message}"):
        observer.write(state, 0, spoil(seen.copy()))
    with pytest.raises(wayfare.OptionError, match=f"mask {message}"):
        observer.write(state, 0, seen, spoil(np.zeros(game.num_actions, np.int8)))
    observer.add(state, 0)
    observer.add(state, 1)
    with pytest.raises(wayfare.OptionError, match=f"out {message}"):
        observer.flush(spoil(np.stack([seen, seen])))
    np.testing.assert_equal(observer.flush()[1], np.float32(state.observe(1)))


def test_a_wrong_seat_state_or_layout_is_named_and_leaves_nothing_behind():
    game = SealedBids(2)
    observer, state = Observer(game), game.new_state()
    with pytest.raises(wayfare.OptionError, match="seats 0 to 1, not -1"):
        observer.add(state, -1)
    with pytest.raises(wayfare.OptionError, match=r"players=2.*, not .*players=4"):
        observer.add(SealedBids(4).new_state(), 0)
    with pytest.raises(wayfare.OptionError, match="observation, features, not 'pixels'"):
        Observer(game, "pixels")
    observer.add(state, 0)
    np.testing.assert_equal(observer.flush(), np.float32([state.observe(0)]))
