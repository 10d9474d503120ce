"""Fits the network to the VP that players went on to add."""

import json

import numpy as np
from numpy.typing import NDArray

from wayfare.games.darwins_journey.bot.feature_families import FAMILIES, FEATURE_COUNT
from wayfare.games.darwins_journey.bot.network import HIDDEN_ONE, OUTPUT_ONE, STAGES, WEIGHTS_FORMAT
from wayfare.games.darwins_journey.bot.training.self_play import Samples
from wayfare.kit.network import training
from wayfare.kit.network.layer import UNITS
from wayfare.kit.network.training import Floats, Parameter

# VP for an output weight of 1, which puts all the parameters on one scale.
OUTPUT_SCALE = 4.0
GRADIENT_ONE = 16.0
# Errors beyond this many VP pull no harder.
ERROR_LIMIT = 30.0


class Learner:
    def __init__(self, seed: int) -> None:
        self._random = np.random.Generator(np.random.PCG64(seed % 2**64))
        self._rows = training.FeatureRows(FAMILIES, HIDDEN_ONE, self._random)
        self._bias = Parameter(np.full(UNITS, 0.5, np.float32))
        self._outputs = Parameter(training.noise(self._random, 0.5, UNITS) + 0.2)
        self._stage_outputs = Parameter(np.zeros((STAGES, UNITS), np.float32))
        self._adam = training.Adam(floor=5.0)

    def fit(self, samples: Samples, count: int, rate: float) -> float:
        """Takes `count` batches, and returns the typical error in VP."""
        squares = 0.0
        for picks, inputs in training.batches(samples.features, FEATURE_COUNT, count, self._random):
            squares += self._step(inputs, samples.stages[picks], samples.targets[picks], rate)
        return float(np.sqrt(squares / count))

    def _step(
        self, inputs: Floats, stages: NDArray[np.int8], targets: Floats, rate: float
    ) -> float:
        hidden = np.maximum(inputs @ self._rows.current() / HIDDEN_ONE + self._bias.values, 0)
        outputs = OUTPUT_SCALE * (self._outputs.values + self._stage_outputs.values)[stages]
        errors = (hidden * outputs).sum(axis=1) - targets
        pull = np.clip(errors, -ERROR_LIMIT, ERROR_LIMIT)[:, None]

        by_unit = np.rint(GRADIENT_ONE * pull * outputs * (hidden > 0))
        by_stage = np.stack(
            [(OUTPUT_SCALE * pull * hidden)[stages == stage].sum(axis=0) for stage in range(STAGES)]
        )
        gradients = [
            *self._rows.gradients((by_unit.T @ inputs).T / GRADIENT_ONE),
            (self._bias, by_unit.sum(axis=0) / GRADIENT_ONE),
            (self._outputs, by_stage.sum(axis=0)),
            (self._stage_outputs, by_stage),
        ]
        self._adam.step(gradients, rate)
        return float((errors * errors).mean())

    def weights_text(self) -> str:
        """The averaged parameters, as the network reads them."""
        rows = self._rows.averaged()
        outputs = OUTPUT_ONE * OUTPUT_SCALE * (self._outputs.average + self._stage_outputs.average)
        weights = {
            "format": WEIGHTS_FORMAT,
            "bias": np.rint(HIDDEN_ONE * self._bias.average).astype(int).tolist(),
            "outputs": np.rint(outputs).astype(int).tolist(),
            "hidden": {f.name: rows[f.start : f.end()].tolist() for f in FAMILIES},
        }
        return json.dumps(weights, separators=(",", ":")) + "\n"
