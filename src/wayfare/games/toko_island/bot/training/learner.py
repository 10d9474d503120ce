"""Fits a mission's forecast to its samples."""

import math
from typing import Any

import numpy as np
from numpy.typing import NDArray

from wayfare.games.toko_island.bot.feature_families import FAMILIES, FEATURE_COUNT
from wayfare.games.toko_island.bot.layer import UNIT_ZERO, UNITS
from wayfare.games.toko_island.bot.network import FORMAT, ONE, STAGES
from wayfare.games.toko_island.bot.training import fitting
from wayfare.games.toko_island.bot.training.fitting import BATCH, Floats, Parameter
from wayfare.games.toko_island.bot.training.self_play import Samples

# The trophy, the legend and the points. The first matters most, so it shapes the hidden layer.
LOSS_WEIGHTS = np.array([1.0, 0.3, 1.0])
OUTPUTS = len(LOSS_WEIGHTS)
GRADIENT_ONE = 4096
# A unit's sum is pulled back from beyond this, well before it could overflow its bits.
SUM_LIMIT, OVERFLOW_PENALTY = UNIT_ZERO // 2, 0.125
# numpy's own exponential differs between processors in its last bit, so logits are looked up.
LOGIT_STEPS, LOGIT_LIMIT = 256, 12
_LOGITS = range(-LOGIT_LIMIT * LOGIT_STEPS, LOGIT_LIMIT * LOGIT_STEPS + 1)
_ODDS = np.array([round(1 / (1 + math.exp(-logit / LOGIT_STEPS)), 6) for logit in _LOGITS])


class Learner:
    def __init__(self, seed: int) -> None:
        self._random = np.random.Generator(np.random.PCG64(seed % 2**64))
        self._rows = fitting.FeatureRows(FAMILIES, ONE, self._random)
        self._bias = Parameter(np.full(UNITS, 0.4, np.float32))
        self._outputs = Parameter(fitting.noise(self._random, 0.3, UNITS + 1, OUTPUTS))
        self._stage_outputs = Parameter(np.zeros((STAGES, UNITS + 1, OUTPUTS), np.float32))
        self._adam = fitting.Adam(floor=0.03)

    def fit(self, samples: Samples, count: int, rate: float) -> None:
        """Takes `count` batches."""
        for picks, inputs in fitting.batches(samples.features, FEATURE_COUNT, count, self._random):
            self._step(inputs, samples.stages[picks], samples.targets[picks], rate)

    def _step(self, inputs: Floats, stages: NDArray[np.int8], targets: Floats, rate: float) -> None:
        sums = inputs @ self._rows.current() + np.rint(ONE * self._bias.values)
        hidden = np.maximum(sums, 0).astype(np.float64)
        squares = np.hstack([hidden * hidden, np.full((BATCH, 1), ONE * ONE)])
        # Each stage's three outputs, side by side.
        stage_outputs = np.rint(ONE * (self._outputs.values + self._stage_outputs.values))
        outputs = np.hstack(list(stage_outputs))
        own = np.arange(BATCH), stages
        logits = (squares @ outputs).reshape(BATCH, STAGES, -1)[own] / ONE**3
        steps = np.rint(LOGIT_STEPS * (np.clip(logits, -LOGIT_LIMIT, LOGIT_LIMIT) + LOGIT_LIMIT))
        errors = np.zeros((BATCH, STAGES, OUTPUTS))
        odds = _ODDS[steps.astype(np.intp)]
        errors[own] = np.rint(GRADIENT_ONE * LOSS_WEIGHTS * (odds - targets))
        by_logit = errors.reshape(BATCH, -1)

        by_unit = np.rint(2 * hidden * (by_logit @ outputs[:-1].T) / ONE**2).astype(np.float32)
        by_unit += np.rint(OVERFLOW_PENALTY * (sums - np.clip(sums, -SUM_LIMIT, SUM_LIMIT)))
        by_output = (squares.T @ by_logit / (GRADIENT_ONE * ONE**2)).astype(np.float32)
        by_stage = by_output.reshape(UNITS + 1, STAGES, -1).swapaxes(0, 1)
        gradients = [
            *self._rows.gradients((by_unit.T @ inputs).T / GRADIENT_ONE),
            (self._bias, by_unit.sum(axis=0) / GRADIENT_ONE),
            (self._outputs, by_stage.sum(axis=0)),
            (self._stage_outputs, by_stage),
        ]
        self._adam.step(gradients, rate)

    def weights(self) -> dict[str, Any]:
        """The averaged parameters, as a mission's file holds them."""
        rows = self._rows.averaged()
        outputs = ONE * (self._outputs.average + self._stage_outputs.average)
        return {
            "format": FORMAT,
            "bias": np.rint(ONE * self._bias.average).astype(int).tolist(),
            "outputs": np.rint(outputs).astype(int).tolist(),
            "hidden": {f.name: rows[f.start : f.end()].tolist() for f in FAMILIES},
        }
