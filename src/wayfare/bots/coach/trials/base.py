"""What all kinds of trial have in common."""

from abc import ABC, abstractmethod
from collections.abc import Sequence

import numpy as np

from wayfare.bots.coach.outlook import Plan, Row
from wayfare.core.advisor import Advisor
from wayfare.core.evaluator import softmax, with_opponent
from wayfare.core.rng import Rng
from wayfare.core.state import State


class Trials(ABC):
    """For the seat to move. `play` reads `state` only through that seat's `resample`."""

    # How many trials are played between two looks at the clock.
    batch = 24
    # How many of these trials say as much as one that a learned value judges.
    weight = 1.0
    # False if an estimate is itself a game of chance, so that one alone says next to nothing.
    is_steady = True

    def __init__(self, state: State, advisor: Advisor) -> None:
        self.state = state
        self.seat = max(0, state.to_move())
        self.advisor = advisor
        self.evaluator = advisor.evaluator
        self._chosen_secrets = advisor.chosen_secrets(state) if state.to_move() >= 0 else {}

    @property
    def has_secrets(self) -> bool:
        return self.evaluator.has_secrets(self.state)

    def completed(self, plans: Sequence[Plan], width: int) -> list[Plan]:
        """Each with the best way to go on with the turn, in a game where a turn is long."""
        return list(plans)

    @abstractmethod
    def play(self, runs: Sequence[tuple[Plan, int]], horizon: int) -> list[Row]:
        """A trial for each plan and seed."""

    def estimate(self, states: Sequence[State], rng: Rng) -> list[Row]:
        """For positions as they stand, in which it may play on."""
        rows = []
        for state in states:
            scores = self.evaluator.estimate(state, rng)
            rows.append(self._row(state, scores, self.evaluator.rewards(state, scores)))
        return rows

    def _dealt(self, plan: Plan, rng: Rng) -> State:
        state = self.state.resample(self.seat, rng)
        for action in plan:
            state.step(action)
        return state

    def _row(self, state: State, scores: list[float], rewards: list[float]) -> Row:
        scores = [score + self._chosen_secrets.get(side, 0) for side, score in enumerate(scores)]
        if self._chosen_secrets and state.is_over():
            # This deal's own winners do not allow for those points.
            chances = softmax(scores, 1.0)
        else:
            chances = self.advisor.chances(state, scores)
        bonus = self.advisor.bonus_chance(state)
        return np.array([rewards[self.seat], bonus, *chances, *with_opponent(state, scores)], float)
