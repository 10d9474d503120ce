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
from wayfare.games.darwins_journey.bot.rules_of_thumb import RulesOfThumb, banked_points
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
class Samples(Columns):
    """Positions just after a choice, each with the VP that the chooser went on to add."""

    features: NDArray[np.int16]
    stages: NDArray[np.int8]
    targets: NDArray[np.float32]
    scores: NDArray[np.int16]


@dataclass
class Choice:
    features: list[int]
    stage: int
    banked: int
    value: float
    best_value: float


def _play(
    position: Position, weights: Weights | None, rng: Rng, noise: float
) -> list[list[Choice]]:
    value_function = RulesOfThumb() if weights is None else Network(position.components, weights)
    extractor = FeatureExtractor(position.components)
    choices: list[list[Choice]] = [[] for _ in position.players]
    while not position.is_over():
        seat = position.to_move()
        if seat == CHANCE:
            position.step(position.random_outcome(rng))
            continue
        actions = sensible_actions(position)
        if len(actions) == 1:
            position.step(actions[0])
            continue
        values = action_values(value_function, position, actions)
        chosen = noisy_best(values, noise, rng)
        position.step(actions[chosen])
        player, active = position.players[seat], FeatureList()
        extractor.extract(position, player, active)
        stage, banked = stage_of(position, player), banked_points(position, player)
        choices[seat].append(Choice(active.features, stage, banked, values[chosen], max(values)))
    return choices


def play_games(
    kind: type[Game], weights_text: str | None, noise: float, trace: float, seeds: range
) -> Samples:
    """With no weights, they are played by rules of thumb."""
    weights = None if weights_text is None else Weights(weights_text)
    features: list[list[int]] = []
    stages: list[int] = []
    targets: list[float] = []
    scores: list[int] = []
    for seed in seeds:
        players, first_game = SETUPS[seed % len(SETUPS)]
        game = shared_game(kind, players, (("first_game", first_game),), None)
        position = cast(Position, game.new_state())
        choices = _play(position, weights, Rng(seed), noise)
        for player, own in zip(position.players, choices, strict=True):
            scores.append(player.score)
            outcome = float(player.score)
            for choice in reversed(own):
                features.append((choice.features + _PADDING)[:WIDTH])
                stages.append(choice.stage)
                targets.append(outcome - choice.banked)
                # Counting from the best value, not the chosen one, forgives what noise cost.
                outcome = choice.best_value + trace * (outcome - choice.value)
    return Samples(
        np.array(features, np.int16),
        np.array(stages, np.int8),
        np.array(targets, np.float32),
        np.array(scores, np.int16),
    )
