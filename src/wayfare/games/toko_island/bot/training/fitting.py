"""What the games' training recipes share: Adam, and the hidden layer's weights. Needs numpy.

Matrix products are of whole numbers that floats hold exactly, so a result does not depend on the
linear algebra library or its threads.
"""

from collections.abc import Iterator
from typing import Self

import numpy as np
from numpy.typing import NDArray

from wayfare.games.toko_island.bot.feature_sinks import Family
from wayfare.games.toko_island.bot.layer import UNITS

Floats = NDArray[np.float32]
BATCH = 512
BETA1, BETA2 = 0.9, 0.998
# For the moving average of the weights, which is what a file keeps.
AVERAGE_DECAY = 0.99
WEIGHT_DECAY = 0.02


class Columns:
    """A base for a dataclass whose fields are all arrays."""

    @classmethod
    def joined(cls, parts: list[Self]) -> Self:
        names = cls.__annotations__
        return cls(*[np.concatenate([getattr(part, name) for part in parts]) for name in names])


def noise(random: np.random.Generator, size: float, *shape: int) -> Floats:
    return (size * (2 * random.random(shape) - 1)).astype(np.float32)


class Parameter:
    def __init__(self, values: Floats) -> None:
        self.values = values
        self.average = values.copy()
        self.momentum = np.zeros_like(values)
        self.variance = np.zeros_like(values)


class Adam:
    """`floor` keeps rare features, whose gradients are small, from being thrown about."""

    def __init__(self, floor: float) -> None:
        self._floor = floor
        self._bias_correction = 0.0

    def step(self, gradients: list[tuple[Parameter, Floats]], rate: float) -> None:
        self._bias_correction += (1 - BETA2) * (1 - self._bias_correction)
        for weights, gradient in gradients:
            weights.momentum += (1 - BETA1) * (gradient - weights.momentum)
            weights.variance += (1 - BETA2) * (gradient * gradient - weights.variance)
            scale = np.sqrt(weights.variance / self._bias_correction) + self._floor
            weights.values -= rate * (weights.momentum / scale + WEIGHT_DECAY * weights.values)
            weights.average += (1 - AVERAGE_DECAY) * (weights.values - weights.average)


class FeatureRows:
    """A feature's row is its own weights plus a step for each level up to its own.

    So what is learned about five coins also teaches about six. A weight of 1 is stored as `one`.
    """

    def __init__(self, families: list[Family], one: int, random: np.random.Generator) -> None:
        self._one = one
        levels = np.array([family.levels for family in families for _ in range(family.things)])
        self._ends = np.repeat(np.cumsum(levels), levels)
        self._starts = self._ends - np.repeat(levels, levels)
        self._stride = np.repeat(1 / np.sqrt(levels), levels).astype(np.float32)[:, None]
        self._own = Parameter(noise(random, 0.02, len(self._ends), UNITS))
        self._steps = Parameter(noise(random, 0.06, len(self._ends), UNITS))

    def current(self) -> Floats:
        return self._rows(self._own.values, self._steps.values)

    def averaged(self) -> NDArray[np.int64]:
        return self._rows(self._own.average, self._steps.average).astype(np.int64)

    def gradients(self, by_row: Floats) -> list[tuple[Parameter, Floats]]:
        totals = _running_totals(by_row)
        return [(self._own, by_row), (self._steps, totals[self._ends] - totals[:-1])]

    def _rows(self, own: Floats, steps: Floats) -> Floats:
        totals = _running_totals(steps * self._stride)
        rows: Floats = np.rint(self._one * (0.5 * own + totals[1:] - totals[self._starts]))
        return rows


def batches(
    features: NDArray[np.int16], feature_count: int, count: int, random: np.random.Generator
) -> Iterator[tuple[NDArray[np.intp], Floats]]:
    """Random rows of `features`, which are padded with `feature_count`, and each one's inputs.

    One array holds every batch's inputs in turn.
    """
    inputs = np.zeros((BATCH, feature_count + 1), np.float32)
    offsets = np.repeat(np.arange(BATCH) * (feature_count + 1), features.shape[1])
    ones = np.ones(len(offsets), np.float32)
    for _ in range(count):
        picks = (random.random(BATCH) * len(features)).astype(np.intp)
        cells = offsets + features[picks].ravel()
        np.add.at(inputs.ravel(), cells, ones)
        yield picks, inputs[:, :-1]
        inputs.ravel()[cells] = 0


def _running_totals(rows: Floats) -> Floats:
    """Row i is the sum of the rows before i."""
    totals = np.zeros((len(rows) + 1, UNITS), np.float32)
    np.cumsum(rows, axis=0, out=totals[1:])
    return totals
