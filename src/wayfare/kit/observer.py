"""Puts observations and masks straight into a caller's NumPy arrays."""

import operator
from typing import Any, Final, SupportsIndex, cast, final

import numpy as np
from librt.strings import read_f64_le, read_i64_le
from librt.vecs import vec
from mypy_extensions import i64, u8

from wayfare.core.errors import OptionError
from wayfare.core.game import Game
from wayfare.core.pickling import Recipe
from wayfare.core.state import State
from wayfare.kit.game import SAME_LENGTH, BaseState
from wayfare.kit.observation import WIDTH, ObservationWriter

LAYOUTS: Final = ("observation", "features")
NUMBER_TYPES: Final[list[Any]] = [np.dtype(np.float32)]
MASK_TYPES: Final[list[Any]] = [np.dtype(np.bool_), np.dtype(np.int8), np.dtype(np.uint8)]
_ARRAY: Final[Any] = np.ndarray


def blocks_of(game: Game, layout: str) -> list[tuple[str, int]]:
    if layout not in LAYOUTS:
        raise OptionError(f"layout must be one of {', '.join(LAYOUTS)}, not {layout!r}.")
    return game.feature_layout() if layout == "features" else game.observation_layout()


@final
class Observer:
    """`write` is for one state. For a batch, `add` each state and then `flush`.

    `add` notes an observation at once, so the state may move on before `flush`.
    """

    def __init__(self, game: Game, layout: str = "observation") -> None:
        self.game = game
        self.layout = layout
        self.size: i64 = sum([length for _, length in blocks_of(game, layout)])
        self.rows: i64 = 0
        self._actions = game.num_actions
        self._features = layout == "features"
        self._writer = ObservationWriter()
        self._mask_writer = ObservationWriter()
        kind: Any = type(game.new_state())
        self._has_writer = kind.observe is BaseState.observe and (
            kind.features is BaseState.features or not self._features
        )
        # For one state, NumPy copies a whole row several times quicker than it scatters a few.
        self._row_writer = ObservationWriter()
        self._row = vec[float]([0.0] * self.size)
        self._mask = vec[u8]([0] * self._actions)
        self._row_array = np.frombuffer(memoryview(self._row), np.float64)
        self._mask_array = np.frombuffer(memoryview(self._mask), np.bool_)

    def __reduce__(self) -> Recipe:
        return Observer, (self.game, self.layout)

    def write(self, state: State, seat: SupportsIndex, out: Any, mask: Any = None) -> None:
        """Fills `out` with what the seat has seen, and `mask` with its legal actions."""
        _check(out, "out", self._row_array.shape, NUMBER_TYPES)
        if mask is not None:
            self.write_mask(state, seat, mask)
        writer = self._row_writer
        writer.clear()
        self._observe(writer, state, _whole(seat))
        ones, indices, values = writer.nonzero()
        row = self._row
        for at in range(0, i64(len(indices)), WIDTH):
            row[read_i64_le(indices, at)] = read_f64_le(values, at)
        _set_each(row, ones, 1.0)
        out[...] = self._row_array
        _set_each(row, ones, 0.0)
        _set_each(row, indices, 0.0)

    def write_mask(self, state: State, seat: SupportsIndex, mask: Any) -> None:
        """All zero for a seat that is not to move: the mover's choices can tell of its cards."""
        _check(mask, "mask", self._mask_array.shape, MASK_TYPES)
        number = _whole(seat)
        state.game.check_seat(number)
        if state.game.num_actions != self._actions:
            raise self._misfit(state)
        legal: list[i64] = state.legal_actions() if state.to_move() == number else []
        for action in legal:
            self._mask[action] = 1
        mask[...] = self._mask_array
        for action in legal:
            self._mask[action] = 0

    def add(self, state: State, seat: i64) -> None:
        """If it raises, the rows added so far are dropped."""
        try:
            self._observe(self._writer, state, seat)
        except BaseException:
            self.clear()
            raise
        self.rows += 1

    def add_mask(self, legal: list[int]) -> None:
        self._mask_writer.counts(legal, self._actions)

    def clear(self) -> None:
        """Drops what was added."""
        self._writer.clear()
        self._mask_writer.clear()
        self.rows = 0

    def flush(self, out: Any = None) -> Any:
        """The rows added since the last call: in `out`, or else in a new float32 array."""
        out = _zeroed(out, (self.rows, self.size), NUMBER_TYPES)
        ones, indices, values = self._writer.take_nonzero()
        self.rows = 0
        flat = out.reshape(-1)
        flat[np.frombuffer(indices, "<i8")] = np.frombuffer(values, "<f8").astype(np.float32)
        flat[np.frombuffer(ones, "<i8")] = 1
        return out

    def flush_masks(self, out: Any = None) -> Any:
        """The same for `add_mask`. A new array is of bools."""
        out = _zeroed(out, (self._mask_writer.written // self._actions, self._actions), MASK_TYPES)
        ones, _, _ = self._mask_writer.take_nonzero()
        out.reshape(-1)[np.frombuffer(ones, "<i8")] = True
        return out

    def _observe(self, writer: ObservationWriter, state: State, seat: i64) -> None:
        state.game.check_seat(seat)
        end = writer.written + self.size
        if not self._has_writer:
            # As `Any`, it may return any sequence of numbers.
            plain: Any = state
            writer.copy(plain.features(seat) if self._features else plain.observe(seat))
        elif self._features:
            cast(BaseState, state).write_features(writer, seat)
        else:
            cast(BaseState, state).write_observation(writer, seat)
        if writer.written != end:
            raise self._misfit(state)

    def _misfit(self, state: State) -> ValueError:
        if state.game is self.game:
            return ValueError(SAME_LENGTH)
        return OptionError(f"This observer is for {self.game!r}, not {state.game!r}.")


def _set_each(row: vec[float], indices: bytes, value: float) -> None:
    for at in range(0, i64(len(indices)), WIDTH):
        row[read_i64_le(indices, at)] = value


def _whole(number: SupportsIndex) -> i64:
    return number if isinstance(number, int) else operator.index(number)


def _zeroed(out: Any, shape: object, types: list[Any]) -> Any:
    if out is None:
        return np.zeros(cast(Any, shape), types[0])
    _check(out, "out", shape, types)
    out.fill(0)
    return out


def _check(array: Any, name: str, shape: object, types: list[Any]) -> None:
    if not isinstance(array, _ARRAY):
        raise OptionError(f"{name} must be a NumPy array, not {type(array).__name__}.")
    if array.shape != shape:
        raise OptionError(f"{name} must have the shape {shape}, not {array.shape}.")
    if array.dtype not in types:
        wanted = " or ".join([str(dtype) for dtype in types])
        raise OptionError(f"{name} must have the dtype {wanted}, not {array.dtype}.")
    flags = array.flags
    if not flags.writeable:
        raise OptionError(f"{name} is read-only.")
    if not flags.c_contiguous:
        raise OptionError(f"{name} must be contiguous, in C order. Rows of a larger array are.")
