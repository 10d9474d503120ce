"""A beam search over whole turns, for a network in a game of long turns and no secrets.

A learned value is that of quick play, so a line looks better the further it has been searched, and
a tree search sinks into the first good one. Here all lines grow together, a turn at a time. Between
its own turns the seat expects what the policy would play, and one sample of the draws.
"""

import math
import time
from collections.abc import Callable
from typing import Final, final

from mypy_extensions import i64

from wayfare.bots.search import NO_ACTIONS, Search
from wayfare.core.evaluator import Evaluator, Leaf, next_choice
from wayfare.core.rng import Rng
from wayfare.core.state import State
from wayfare.kit.sets import only

MAX_WIDTH: Final = 512
MOST_TURNS: Final = 100
LEAVES_A_BATCH: Final = 96
# Of the choices that open a later turn, so many of the policy's are tried.
LATER_CHOICES: Final = 12
# A turn ends here for the search, however long its chain.
MOST_CHOICES: Final = 16
# A line this far behind the best, as a share of the evaluator's exploration, is not continued.
HOPELESS: Final = 1.0


@final
class Line:
    """`move` is its first action, and `actions` the choice that it has come to."""

    def __init__(self, state: State, move: int | None, actions: list[int]) -> None:
        self.state = state
        self.move = move
        self.actions = actions
        self.value = 0.0


class OutOfBudget(Exception):
    pass


class Beam(Search):
    """An iteration tries every action of one choice. A node's visits are the turns that it led."""

    def __init__(self, state: State, evaluator: Evaluator, rng: Rng) -> None:
        super().__init__(state, evaluator, rng)
        # How many turns the ranking looked ahead.
        self._depth: i64 = 0
        self._has_answer = False
        self._last_iteration: i64 = 0
        self._deadline = math.inf
        self._clock: Callable[[], float] = time.perf_counter

    def run(
        self,
        iterations: i64,
        deadline: float = math.inf,
        clock: Callable[[], float] = time.perf_counter,
    ) -> None:
        before, start = self.root.visits, clock()
        self._last_iteration = before + min(iterations, 1 << 40)
        self._deadline, self._clock = deadline, clock
        try:
            # A greedy turn first, to have an answer and to learn what an iteration costs.
            self._search(1, 1)
            now = clock()
            each = max(now - start, 1e-9) / float(self.root.visits - before)
            affordable = min(float(iterations), max(0.0, 2.0 * (deadline - now) / each))
            width = min(MAX_WIDTH, 1 + i64(math.sqrt(affordable)))
            while True:
                self._search(width, MOST_TURNS)
                width = min(MAX_WIDTH, 2 * width)
        except OutOfBudget:
            return

    def _search(self, width: i64, turns: i64) -> None:
        lines = [Line(self.state, None, [child.action for child in self.root.children()])]
        for depth in range(1, turns + 1):
            lines = self._play_turn(lines, width, depth == 1)
            ended = all(line.state.is_over() for line in lines[:width])
            if depth >= self._depth or ended:
                self._rank(lines, depth)
            if ended or depth == turns:
                return
            least = lines[0].value - HOPELESS * self.evaluator.exploration
            lines = [line for line in lines[:width] if line.value >= least]
            self._await_turn(lines)

    def _play_turn(self, lines: list[Line], width: i64, is_first: bool) -> list[Line]:
        """Follows the best lines until each has ended its turn. Returns all, best first."""
        for _ in range(MOST_CHOICES):
            kept: list[Line] = []
            waiting: list[Line] = []
            is_done = True
            for place, line in enumerate(lines):
                if place >= width or not line.actions:
                    kept.append(line)
                    continue
                is_done = False
                self._check_budget()
                self.root.visits += 1
                waiting += [self._after(line, action) for action in line.actions]
                if len(waiting) >= LEAVES_A_BATCH:
                    kept += self._valued(waiting)
                    waiting = []
            if is_done:
                break
            lines = _distinct(kept + self._valued(waiting))
            if self._depth == 0:
                self._rank(lines, 0)
            lines = lines if is_first else lines[: 3 * width]
        return lines

    def _check_budget(self) -> None:
        """The first choice is always tried, and by iterations the whole of the first turn."""
        is_spent = self._depth > 0 and self.root.visits >= self._last_iteration
        if is_spent or (self._has_answer and self._clock() >= self._deadline):
            raise OutOfBudget

    def _after(self, line: Line, action: int) -> Line:
        state = line.state.clone()
        actions = [action]
        while len(actions) == 1:
            state.step(actions[0])
            goes_on = state.to_move() == self.seat
            actions = self.evaluator.candidates(state) if goes_on else NO_ACTIONS
        return Line(state, action if line.move is None else line.move, actions)

    def _valued(self, lines: list[Line]) -> list[Line]:
        leaves = [Leaf(line.state, only(self.seat), NO_ACTIONS) for line in lines]
        if leaves:
            self.evaluator.evaluate(leaves, self.rng)
        for at, line in enumerate(lines):
            line.value = leaves[at].rewards[self.seat]
        return lines

    def _await_turn(self, lines: list[Line]) -> None:
        """Plays each line on to the seat's next choice. All get the same random numbers."""
        seed = self.rng.word()
        moving = [(line, Rng(seed)) for line in lines]
        ended: list[Line] = []
        while moving:
            self._check_budget()
            leaves = [
                Leaf(line.state, 0, next_choice(line.state, self.evaluator, rng))
                for line, rng in moving
            ]
            asked = [leaf for leaf in leaves if leaf.actions]
            if asked:
                self.evaluator.evaluate(asked, self.rng)
            still: list[tuple[Line, Rng]] = []
            for at, leaf in enumerate(leaves):
                line = moving[at][0]
                line.actions = _likeliest(leaf, LATER_CHOICES)
                if not line.actions:
                    ended.append(line)
                elif line.state.to_move() != self.seat:
                    line.state.step(line.actions[0])
                    still.append(moving[at])
            moving = still
        self._valued(ended)

    def _rank(self, lines: list[Line], depth: i64) -> None:
        """Moves whose lines are gone keep their earlier order, behind the rest."""
        self._depth = depth
        lead = max([move.visits for move in self.root.children()]) + 1
        for line in lines:
            move = None if line.move is None else self.root.child(line.move)
            if move is not None and move.visits < lead:
                move.visits, move.reward = lead, line.value
        self._has_answer = True


def _value(line: Line) -> float:
    return -line.value


def _distinct(lines: list[Line]) -> list[Line]:
    """Best first. The very same value and choice all but always mean the same position."""
    lines.sort(key=_value)
    kept = lines[:1]
    for line in lines:
        if line.value != kept[-1].value or line.actions != kept[-1].actions:
            kept.append(line)
    return kept


def _likeliest(leaf: Leaf, count: int) -> list[int]:
    ranked = sorted(zip(leaf.priors, leaf.actions, strict=True), reverse=True)
    return [action for _, action in ranked[:count]]
