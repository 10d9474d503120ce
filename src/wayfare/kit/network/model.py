"""The network itself, cut to fit one set-up.

In play, its weights and activations are rounded so that floats hold every sum exactly. A result
then depends neither on the processor nor on what else is in the batch, and a seed repeats anywhere.
"""

import math
from collections.abc import Callable, Mapping
from functools import cache
from os import PathLike
from typing import Any, Final

import numpy as np
from threadpoolctl import ThreadpoolController

from wayfare.core.errors import OptionError
from wayfare.core.game import Game
from wayfare.core.pickling import Recipe
from wayfare.kit.network.weights_file import WIN, Floats, Weights, load_weights

WEIGHT_STEPS: Final = 1024
ACTIVATION_STEPS: Final = 256
CHANCE_STEPS: Final = 2**20


def _unchanged(numbers: Any) -> Any:
    return numbers


def forward(
    arrays: Mapping[str, Any], inputs: Any, tidy: Callable[[Any], Any] = _unchanged
) -> tuple[Any, Any]:
    """The last hidden layer, which the policy reads, and the outputs. For NumPy and PyTorch."""
    inputs = tidy(inputs)
    hidden = tidy((inputs @ arrays["first"] + arrays["first_bias"]).clip(min=0))
    hidden = tidy((hidden @ arrays["second"] + arrays["second_bias"]).clip(min=0))
    return hidden, hidden @ arrays["value"] + inputs @ arrays["direct"] + arrays["value_bias"]


def _rounded(numbers: Any, steps: int = ACTIVATION_STEPS) -> Any:
    """In place."""
    numbers *= steps
    np.rint(numbers, out=numbers)
    numbers *= 1 / steps
    return numbers


@cache
def _blas() -> Any:
    return ThreadpoolController().select(user_api="blas")


class Network:
    """Weights from `wayfare train`. Called, it is an `evaluate` for `wayfare.search`."""

    def __init__(self, game: Game, weights: "Weights | str | PathLike[str]") -> None:
        self.game = game
        self.weights = weights if isinstance(weights, Weights) else load_weights(weights)
        header, arrays = self.weights.header, self.weights.arrays
        self.layout: str = header.layout
        self.unit: float = header.unit
        if reason := header.misfit(game):
            raise OptionError(f"These weights do not fit: {reason}.")
        columns, rows = header.columns(game), header.action_rows(game)
        self._arrays = dict(arrays)
        for name in ("first", "direct"):
            self._arrays[name] = arrays[name][columns]
        for name in ("policy", "policy_bias"):
            # An action that only a custom set has counts as an average one.
            average = arrays[name].mean(0, keepdims=True)
            self._arrays[name] = np.concatenate([arrays[name], average])[rows]
        for name, array in self._arrays.items():
            # The last layers' sums are the largest, and too few for the wider type to cost much.
            wide = name.startswith(("value", "policy"))
            copy = array.astype(np.float64 if wide else np.float32)
            self._arrays[name] = _rounded(copy, WEIGHT_STEPS)
        rivals = 0 if game.info.cooperative else len(game.new_state().secured_scores()) - 1
        rivalry = math.prod([header.rivalry] * rivals) if rivals else 0.0
        self._worth = np.array([1 / self.unit, -rivalry / self.unit, header.win_value])
        _blas()

    def __reduce__(self) -> Recipe:
        return Network, (self.game, self.weights)

    def __call__(self, observations: Floats, masks: Any) -> tuple[Floats, Floats]:
        """The logits, and chances to win. It knows only the mover's, so rivals share the rest."""
        inputs, size = np.asarray(observations, np.float32), len(self._arrays["first"])
        if inputs.shape[1:] != (size,):
            raise OptionError(
                f"This network reads rows of {size} numbers, not an array of shape "
                f"{inputs.shape}. Ask for layout={self.layout!r}."
            )
        hidden, outputs = self.run(inputs)
        logits = hidden @ self._arrays["policy"].T + self._arrays["policy_bias"]
        players: int = self.game.players
        chances = np.repeat(outputs[:, [WIN]], players, axis=1)
        if not self.game.info.cooperative:
            chances[:, 1:] = (1 - chances[:, 1:]) / max(1, players - 1)
        return logits, chances

    def run(self, inputs: Floats) -> tuple[Floats, Floats]:
        """The hidden layer, and the outputs: points to come, the rivals' mean, chance to win."""
        # Positions of one search have most of their zeros in common.
        used = np.flatnonzero(inputs.max(0))
        arrays = dict(self._arrays)
        for name in ("first", "direct"):
            arrays[name] = arrays[name].take(used, 0)
        # Threads gain nothing on products this small, and stall for long on a busy machine.
        with _blas().limit(limits=1):
            hidden, outputs = forward(arrays, inputs.take(used, 1), _rounded)
        outputs[:, :WIN] *= self.unit
        outputs[:, WIN] = _rounded(0.5 + 0.5 * np.tanh(0.5 * outputs[:, WIN]), CHANCE_STEPS)
        return hidden, outputs

    def logits(self, hidden: Floats, actions: Any) -> Floats:
        """Of these actions, for one row of `hidden` or for a row each."""
        policy, bias = self._arrays["policy"][actions], self._arrays["policy_bias"][actions]
        logits: Floats = np.einsum("...j,...j->...", policy, hidden) + bias
        return logits

    def values(self, outcomes: Floats) -> Floats:
        """What each of `Batch.run`'s outcomes is worth to its seat, in units."""
        values: Floats = (outcomes * self._worth).sum(-1)
        return values
