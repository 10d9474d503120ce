"""What a run of draws gave each seat, beside what it gives on average."""

import math
from collections.abc import Sequence

import numpy as np

from wayfare.bots.coach.outlook import Row
from wayfare.bots.coach.trials import Trials
from wayfare.core.rng import Rng
from wayfare.core.state import CHANCE, State

SAMPLES = 24


def luck_of(trials: Trials, state: State, draws: Sequence[int], rng: Rng) -> Row:
    """The first draw is weighed by its odds and the rest are sampled, so it averages nothing."""
    outcomes = state.chance_outcomes()
    repeats = math.ceil(SAMPLES / len(outcomes)) if len(draws) > 1 else 1
    starts = [[outcome] for outcome, _ in outcomes for _ in range(repeats)]
    actual, *others = trials.estimate([_drawn(state, s, rng) for s in (draws, *starts)], rng)
    odds = np.repeat([probability for _, probability in outcomes], repeats)
    luck: Row = actual - np.average(others, axis=0, weights=odds)
    return luck


def _drawn(state: State, draws: Sequence[int], rng: Rng) -> State:
    after = state.clone()
    for draw in draws:
        after.step(draw)
    while after.to_move() == CHANCE:
        after.step(after.random_outcome(rng))
    return after
