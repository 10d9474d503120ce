"""Puts observations straight into a caller's NumPy array, a row each."""

from typing import Any, Final, cast, final

import numpy as np
from mypy_extensions import i64

from wayfare.core.errors import OptionError
from wayfare.core.game import Game
from wayfare.core.pickling import Recipe
from wayfare.core.state import State
from wayfare.kit.game import SAME_LENGTH, BaseState
from wayfare.kit.observation import ObservationWriter

LAYOUTS: Final = ("observation", "features")


def blocks_of(game: Game, layout: str) -> list[tuple[str, int]]:
    if layout not in LAYOUTS:
        raise OptionError(f"layout must be one of {', '.join(LAYOUTS)}, not {layout!r}.")
    return game.feature_layout() if layout == "features" else game.observation_layout()


@final
class Observer:
    """`add` notes an observation at once, so the state may move on before `flush`."""

    def __init__(self, game: Game, layout: str = "observation") -> None:
        self.game = game
        self.layout = layout
        self.size: i64 = sum([length for _, length in blocks_of(game, layout)])
        self.rows: i64 = 0
        self._features = layout == "features"
        self._writer = ObservationWriter()
        kind: Any = type(game.new_state())
        self._has_writer = kind.observe is BaseState.observe and (
            kind.features is BaseState.features or not self._features
        )

    def __reduce__(self) -> Recipe:
        return Observer, (self.game, self.layout)

    def add(self, state: State, seat: i64) -> None:
        writer = self._writer
        if not self._has_writer:
            writer.copy(state.features(seat) if self._features else state.observe(seat))
        elif self._features:
            cast(BaseState, state).write_features(writer, seat)
        else:
            cast(BaseState, state).write_observation(writer, seat)
        self.rows += 1
        if writer.written != self.rows * self.size:
            raise ValueError(SAME_LENGTH)

    def flush(self, out: Any = None) -> Any:
        """The rows added since the last call: in `out`, or else in a new float32 array."""
        indices, values = self._writer.take_nonzero()
        rows, self.rows = self.rows, 0
        if out is None:
            out = np.zeros((rows, self.size), np.float32)
        else:
            out.fill(0)
        out.reshape(-1)[np.asarray(indices)] = np.asarray(values, np.float32)
        return out
