"""Trials that a network's policy plays on, many in step so that it gets large batches."""

import heapq
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import accumulate
from typing import cast

import numpy as np

from wayfare.bots.coach.outlook import CHANCES, REWARD, Plan, Row
from wayfare.bots.coach.trials.base import Trials
from wayfare.core.evaluator import Leaf, next_choice
from wayfare.core.rng import Rng
from wayfare.core.state import State
from wayfare.kit.network.strategy import NetworkStrategy
from wayfare.kit.sets import first, only

# Priors are flat, for a search's sake. Raised to this power they play well, and still vary.
SHARPNESS = 4
# In a long turn the policy misses too much, so each seat looks at what its likeliest choices
# give. If rivals did not, the seat to move would always seem to be ahead.
WEIGHED_CHOICES = 4
# As a share of the likeliest choice's prior.
UNLIKELY = 0.2
# A plan ends here, however long its chain.
MOST_CHOICES = 16


@dataclass
class _Run:
    state: State
    rng: Rng
    choices_left: int


@dataclass
class _Line:
    state: State
    plan: Plan
    # What the seat may do next in this turn.
    actions: list[int]
    seat: int
    value: float = 0.0


class NetworkTrials(Trials):
    def estimate(self, states: Sequence[State], rng: Rng) -> list[Row]:
        """The reward follows from the figures that are shown, so that a grade agrees with them.

        A leaf's own reward has the seat's guess at its rivals, which is worse than theirs.
        """
        players, network = self.state.game.players, cast(NetworkStrategy, self.evaluator).network()
        leaves = self._asked([Leaf(state, first(players), []) for state in states])
        rows = np.array([self._row(leaf.state, leaf.scores, leaf.rewards) for leaf in leaves])
        scores = rows[:, CHANCES + players :]
        own = scores[:, self.seat]
        rivals = (scores.sum(1) - own) / max(1, scores.shape[1] - 1)
        rows[:, REWARD] = network.values(np.stack([own, rivals, rows[:, CHANCES + self.seat]], 1))
        return list(rows)

    def play(self, runs: Sequence[tuple[Plan, int]], horizon: int) -> list[Row]:
        rngs = [Rng(seed) for _, seed in runs]
        states = [self._dealt(plan, rng) for (plan, _), rng in zip(runs, rngs, strict=True)]
        moving = [_Run(state, rng, horizon) for state, rng in zip(states, rngs, strict=True)]
        while moving := [run for run in moving if run.choices_left and not run.state.is_over()]:
            self._advance(moving)
        return self.estimate(states, Rng())

    def _advance(self, runs: list[_Run]) -> None:
        """By one choice each."""
        choices = [(run, next_choice(run.state, self.evaluator, run.rng)) for run in runs]
        asking = [(run, Leaf(run.state, 0, actions)) for run, actions in choices if actions]
        self._asked([leaf for _, leaf in asking])
        weighing: list[tuple[_Run, list[_Line]]] = []
        for run, leaf in asking:
            run.choices_left -= run.state.to_move() == self.seat
            if self.evaluator.long_turns:
                likely = _likeliest(leaf, run.rng)
                weighing.append((run, [self._after(run.state, action) for action in likely]))
            else:
                run.state.step(_sampled(leaf, run.rng))
        self._value([line for _, lines in weighing if len(lines) > 1 for line in lines])
        for run, lines in weighing:
            run.state.step(max(lines, key=lambda line: line.value).plan[0])

    def completed(self, plans: Sequence[Plan], width: int) -> list[Plan]:
        """A beam of this width for each."""
        if not self.evaluator.long_turns or self.has_secrets:
            return list(plans)
        known = self._dealt((), Rng())
        beams = [[self._followed(_Line(known, (), [], self.seat), plan)] for plan in plans]
        for _ in range(MOST_CHOICES):
            grown = [
                [self._followed(line, (action,)) for line in beam for action in line.actions]
                for beam in beams
            ]
            if not any(grown):
                break
            self._value([line for lines in grown for line in lines])
            for beam, lines in zip(beams, grown, strict=True):
                lines += [line for line in beam if not line.actions]
                # The very same value all but always means the same position.
                distinct = {(line.value, bool(line.actions)): line for line in reversed(lines)}
                beam[:] = [distinct[key] for key in heapq.nlargest(width, distinct)]
        return [beam[0].plan for beam in beams]

    def _after(self, state: State, action: int) -> _Line:
        after = state.clone()
        after.step(action)
        return _Line(after, (action,), [], state.to_move())

    def _followed(self, line: _Line, steps: Plan) -> _Line:
        """With these steps, and then any that are forced."""
        state, plan = line.state.clone(), line.plan
        while True:
            for action in steps:
                state.step(action)
            plan += steps
            actions = self.evaluator.candidates(state) if state.to_move() == self.seat else []
            if len(actions) != 1:
                return _Line(state, plan, actions, self.seat)
            steps = (actions[0],)

    def _value(self, lines: list[_Line]) -> None:
        leaves = self._asked([Leaf(line.state, only(line.seat), []) for line in lines])
        for line, leaf in zip(lines, leaves, strict=True):
            line.value = leaf.rewards[line.seat]

    def _asked(self, leaves: list[Leaf]) -> list[Leaf]:
        # In parts, so that the network's arrays stay in the processor's cache.
        size = 4 * self.evaluator.batch_size
        for start in range(0, len(leaves), size):
            self.evaluator.evaluate(leaves[start : start + size], Rng())
        return leaves


def _sampled(leaf: Leaf, rng: Rng) -> int:
    totals = list(accumulate(prior**SHARPNESS for prior in leaf.priors))
    drawn = rng.random() * totals[-1]
    return next(a for a, total in zip(leaf.actions, totals, strict=True) if drawn <= total)


def _likeliest(leaf: Leaf, rng: Rng) -> list[int]:
    """Chosen with a little luck, so that trials vary where the game has no draws."""
    odds = [
        (prior * (0.5 + rng.random()), a)
        for prior, a in zip(leaf.priors, leaf.actions, strict=True)
    ]
    best = heapq.nlargest(WEIGHED_CHOICES, odds)
    return [action for prior, action in best if prior >= UNLIKELY * best[0][0]]
