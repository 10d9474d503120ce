"""Games in which every seat takes the step that it values most, with a little noise."""

from dataclasses import dataclass
from typing import cast

import numpy as np
from numpy.typing import NDArray

from wayfare.core.game import Game, shared_game
from wayfare.core.rng import Rng
from wayfare.core.state import CHANCE
from wayfare.games.darwins_journey.bot.candidates import sensible_actions
from wayfare.games.darwins_journey.bot.feature_families import FEATURE_COUNT
from wayfare.games.darwins_journey.bot.features import FeatureExtractor
from wayfare.games.darwins_journey.bot.network import Network, Weights, stage_of
from wayfare.games.darwins_journey.bot.rules_of_thumb import (
    RulesOfThumb,
    ValueFunction,
    banked_points,
)
from wayfare.games.darwins_journey.bot.strategy import action_values, noisy_best
from wayfare.games.darwins_journey.rules.position import Position
from wayfare.kit.network.features import FeatureList
from wayfare.kit.network.training import Columns

# Players and first_game, in turn.
SETUPS = ((3, False), (2, False), (3, False), (4, False), (3, False), (2, True), (3, True))
# Each position's features are padded to this many with a feature that has no weights.
WIDTH = 136
_PADDING = [FEATURE_COUNT] * WIDTH


@dataclass(frozen=True)
class Job:
    """`weights` is None for games played by rules of thumb."""

    kind: type[Game]
    weights: str | None
    seeds: range
    noise: float
    trace: float


@dataclass(frozen=True)
class Samples(Columns):
    """Positions just after a choice, each with the VP that the chooser went on to add."""

    features: NDArray[np.int16]
    stages: NDArray[np.int8]
    targets: NDArray[np.float32]
    scores: NDArray[np.int16]


@dataclass
class _Choice:
    features: list[int]
    stage: int
    banked: int
    value: float
    best_value: float


def _play(
    state: Position, value_function: ValueFunction, rng: Rng, noise: float
) -> tuple[list[list[_Choice]], list[int]]:
    extractor = FeatureExtractor(state.components)
    choices: list[list[_Choice]] = [[] for _ in state.players]
    while not state.is_over():
        seat = state.to_move()
        if seat == CHANCE:
            state.step(state.random_outcome(rng))
            continue
        actions = sensible_actions(state)
        if len(actions) == 1:
            state.step(actions[0])
            continue
        values = action_values(value_function, state, actions)
        chosen = noisy_best(values, noise, rng)
        state.step(actions[chosen])
        player, active = state.players[seat], FeatureList()
        extractor.extract(state, player, active)
        stage, banked = stage_of(state, player), banked_points(state, player)
        choices[seat].append(_Choice(active.features, stage, banked, values[chosen], max(values)))
    return choices, state.scores()


def play_job(job: Job) -> Samples:
    weights = None if job.weights is None else Weights(job.weights)
    features: list[list[int]] = []
    stages: list[int] = []
    targets: list[float] = []
    scores: list[int] = []
    for seed in job.seeds:
        players, first_game = SETUPS[seed % len(SETUPS)]
        game = shared_game(job.kind, players, (("first_game", first_game),), None)
        state = cast(Position, game.new_state())
        value_function = RulesOfThumb() if weights is None else Network(state.components, weights)
        choices, final = _play(state, value_function, Rng(seed), job.noise)
        scores += final
        for own, score in zip(choices, final, strict=True):
            outcome = float(score)
            for choice in reversed(own):
                features.append((choice.features + _PADDING)[:WIDTH])
                stages.append(choice.stage)
                targets.append(outcome - choice.banked)
                # Counting from the best value, not the chosen one, forgives what noise cost.
                outcome = choice.best_value + job.trace * (outcome - choice.value)
    return Samples(
        np.array(features, np.int16),
        np.array(stages, np.int8),
        np.array(targets, np.float32),
        np.array(scores, np.int16),
    )
