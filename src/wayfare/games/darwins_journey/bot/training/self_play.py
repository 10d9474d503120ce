"""Games in which every seat takes the step that its judge likes best, with a little doubt."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from wayfare.core.game import shared_game
from wayfare.core.rng import Rng
from wayfare.core.state import CHANCE
from wayfare.games.darwins_journey.bot.candidates import sensible_actions
from wayfare.games.darwins_journey.bot.families import CLUE_COUNT
from wayfare.games.darwins_journey.bot.features import Surveyor
from wayfare.games.darwins_journey.bot.network import Network, Weights, stage_of
from wayfare.games.darwins_journey.bot.rules_of_thumb import Judge, RulesOfThumb, banked_points
from wayfare.games.darwins_journey.bot.strategy import hunch, outlooks
from wayfare.games.darwins_journey.game import DarwinsJourney
from wayfare.kit.network.features import FeatureList
from wayfare.kit.network.training import Columns

# Players and first_game, in turn.
TABLES = ((3, False), (2, False), (3, False), (4, False), (3, False), (2, True), (3, True))
# Each position's clues are padded to this many with a clue that has no weights.
WIDTH = 136
_PADDING = [CLUE_COUNT] * WIDTH


@dataclass(frozen=True)
class Job:
    """`weights` is None for games played by rules of thumb."""

    weights: str | None
    seeds: range
    doubt: float
    trace: float


@dataclass(frozen=True)
class Lessons(Columns):
    """Positions just after a choice, each with the VP that the chooser went on to add."""

    clues: NDArray[np.int16]
    stages: NDArray[np.int8]
    targets: NDArray[np.float32]
    scores: NDArray[np.int16]


@dataclass
class _Choice:
    clues: list[int]
    stage: int
    banked: int
    value: float
    best_value: float


def _play(
    game: DarwinsJourney, judge: Judge, surveyor: Surveyor, rng: Rng, doubt: float
) -> tuple[list[list[_Choice]], list[int]]:
    state = game.new_state()
    choices: list[list[_Choice]] = [[] for _ in range(game.players)]
    while not state.is_over():
        seat = state.to_move()
        if seat == CHANCE:
            state.step(state.random_outcome(rng))
            continue
        actions = sensible_actions(state)
        if len(actions) == 1:
            state.step(actions[0])
            continue
        values = outlooks(judge, state, actions)
        chosen = hunch(values, doubt, rng)
        state.step(actions[chosen])
        player, notes = state.players[seat], FeatureList()
        surveyor.survey(state, player, notes)
        stage, banked = stage_of(state, player), banked_points(state, player)
        choices[seat].append(_Choice(notes.features, stage, banked, values[chosen], max(values)))
    return choices, state.scores()


def play_job(job: Job) -> Lessons:
    weights = None if job.weights is None else Weights(job.weights)
    clues: list[list[int]] = []
    stages: list[int] = []
    targets: list[float] = []
    scores: list[int] = []
    for seed in job.seeds:
        players, first_game = TABLES[seed % len(TABLES)]
        game = shared_game(DarwinsJourney, players, (("first_game", first_game),), None)
        assert isinstance(game, DarwinsJourney)
        judge = RulesOfThumb() if weights is None else Network(game.parts, weights)
        choices, final = _play(game, judge, Surveyor(game.parts), Rng(seed), job.doubt)
        scores += final
        for own, score in zip(choices, final, strict=True):
            outcome = float(score)
            for choice in reversed(own):
                clues.append((choice.clues + _PADDING)[:WIDTH])
                stages.append(choice.stage)
                targets.append(outcome - choice.banked)
                # Counting from the best value, not the chosen one, forgives what doubt cost.
                outcome = choice.best_value + job.trace * (outcome - choice.value)
    return Lessons(
        np.array(clues, np.int16),
        np.array(stages, np.int8),
        np.array(targets, np.float32),
        np.array(scores, np.int16),
    )
