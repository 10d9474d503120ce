"""Trials with the luck taken out, for an evaluator that knows the exact odds.

A trial starts from the estimate after the move. At each later step it adds only what a look one
step ahead corrects in the estimate, and never what the draw happened to bring.
"""

from collections.abc import Sequence
from functools import cached_property

import numpy as np

from wayfare.bots.coach.outlook import REWARD, Plan, Row
from wayfare.bots.coach.trials.base import Trials
from wayfare.core.rng import Rng
from wayfare.core.state import CHANCE, State


class OddsTrials(Trials):
    batch = 8

    def play(self, runs: Sequence[tuple[Plan, int]], horizon: int) -> list[Row]:
        return [self._trial(plan, Rng(seed), horizon) for plan, seed in runs]

    @cached_property
    def _tie_breaks(self) -> dict[int, float]:
        return self.evaluator.tie_breaks(self._dealt((), Rng()))

    def _trial(self, plan: Plan, rng: Rng, horizon: int) -> Row:
        state = self._dealt(plan, rng)
        (here,) = self.estimate([state.clone()], rng)
        total = here.copy()
        total[REWARD] += self._tie_breaks.get(plan[0], 0.0)
        while horizon and not state.is_over():
            if state.to_move() == CHANCE:
                actions, odds = zip(*self.evaluator.distinct_outcomes(state), strict=True)
                rows = self._after_each(state, actions, rng)
                taken = min(len(odds) - 1, int(np.cumsum(odds).searchsorted(rng.random())))
                total += np.dot(odds, rows) - here
            else:
                actions = tuple(self.evaluator.candidates(state))
                rows = self._after_each(state, actions, rng)
                taken = max(range(len(rows)), key=lambda at: rows[at][REWARD])
                total += rows[taken] - here
                horizon -= len(actions) > 1
            state.step(actions[taken])
            here = rows[taken]
        return total

    def _after_each(self, state: State, actions: Sequence[int], rng: Rng) -> list[Row]:
        afters = [state.clone() for _ in actions]
        for after, action in zip(afters, actions, strict=True):
            after.step(action)
        return self.estimate(afters, rng)
