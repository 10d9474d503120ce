"""One information-set tree search for every game: PUCT over freshly dealt positions."""

import math
import time
from collections.abc import Callable
from typing import Final

from mypy_extensions import i64

from wayfare.core.evaluator import Evaluator
from wayfare.core.rng import Rng
from wayfare.core.state import CHANCE, NOBODY, State

# Past this many nodes the tree only sharpens its figures, so memory stays bounded.
MAX_NODES: Final = 1_000_000
# An untried action is assumed worse than those tried by this share of the exploration constant.
UNTRIED_PENALTY: Final = 0.1

Watcher = Callable[[int, State, list[float]], None]


class Node:
    """A step, with its rewards summed for the seat that took it."""

    def __init__(self, action: i64, seat: i64, prior: float) -> None:
        self.action = action
        self.seat = seat
        self.prior = prior
        self.visits: i64 = 0
        self.reward = 0.0
        # For `Expectimax`, which works a reward out in place of summing them.
        self.value = 0.0
        # Children are a chain: a list for each node would double the tree's size.
        self.first_child: Node | None = None
        self.sibling: Node | None = None

    def child(self, action: i64, seat: i64) -> "Node | None":
        child = self.first_child
        while child is not None and (child.action != action or child.seat != seat):
            child = child.sibling
        return child

    def children(self) -> "list[Node]":
        children: list[Node] = []
        child = self.first_child
        while child is not None:
            children.append(child)
            child = child.sibling
        return children


class Search:
    """Thinks for the seat to move. It reads `state` only through that seat's `resample`.

    `only` fixes the first action. `watcher` is told each iteration's first action, the state
    that it came to and the scores estimated there.
    """

    def __init__(
        self,
        state: State,
        evaluator: Evaluator,
        rng: Rng,
        only: int | None = None,
        watcher: Watcher | None = None,
    ) -> None:
        self.evaluator = evaluator
        self.rng = rng
        self.seat = state.to_move()
        self.state = state.resample(self.seat, rng)
        self.root = Node(0, NOBODY, 1.0)
        self._watcher = watcher
        self._deal = self.state
        self._fixed_moves = evaluator.branches_on_chance and evaluator.moves_are_fixed(self.state)
        self._nodes: i64 = 0
        if only is None:
            self._options(self.root, self.state, self.seat)
        else:
            self._add(self.root, only, self.seat, 1.0)

    def run(
        self,
        iterations: i64,
        deadline: float = math.inf,
        clock: Callable[[], float] = time.perf_counter,
    ) -> None:
        for _ in range(iterations):
            self._iterate()
            if clock() >= deadline:
                return

    def ranked(self) -> list[Node]:
        """The root's actions, best first."""
        return sorted(self.root.children(), key=_merit, reverse=True)

    def _iterate(self) -> None:
        state = self._dealt()
        path = self._descend(state)
        scores = self.evaluator.estimate(state, self.rng)
        rewards = self.evaluator.rewards(state, scores)
        self.root.visits += 1
        for node in path:
            node.visits += 1
            if node.seat != CHANCE:
                node.reward += rewards[node.seat]
        if self._watcher is not None:
            self._watcher(path[0].action, state, scores)

    def _dealt(self) -> State:
        if self.evaluator.iterations_per_deal == 1:
            return self.state.resample(self.seat, self.rng)
        if self.root.visits % self.evaluator.iterations_per_deal == 0:
            self._deal = self.state.resample(self.seat, self.rng)
        return self._deal.clone()

    def _descend(self, state: State) -> list[Node]:
        """Plays down the tree, up to and including the first choice that it has not tried."""
        path: list[Node] = []
        node = self.root
        while True:
            seat = state.to_move()
            if seat == NOBODY or (self._nodes >= MAX_NODES and node.first_child is None):
                return path
            if seat == CHANCE:
                outcome = state.random_outcome(self.rng)
                state.step(outcome)
                if self.evaluator.branches_on_chance:
                    node = node.child(outcome, CHANCE) or self._add(node, outcome, CHANCE, 0.0)
                    path.append(node)
                continue
            options = self._options(node, state, seat)
            node = options[0] if len(options) == 1 else self._select(options)
            state.step(node.action)
            path.append(node)
            if node.visits == 0 and len(options) > 1:
                return path

    def _options(self, node: Node, state: State, seat: i64) -> list[Node]:
        if node.first_child is not None and (self._fixed_moves or node is self.root):
            return node.children()
        actions = self.evaluator.candidates(state)
        priors: list[float] | None = None
        options: list[Node] = []
        for position in range(len(actions)):
            child = node.child(actions[position], seat)
            if child is None:
                if priors is None:
                    priors = self.evaluator.priors(state, actions) if len(actions) > 1 else [1.0]
                child = self._add(node, actions[position], seat, priors[position])
            options.append(child)
        return options

    def _add(self, parent: Node, action: i64, seat: i64, prior: float) -> Node:
        child = Node(action, seat, prior)
        child.sibling = parent.first_child
        parent.first_child = child
        self._nodes += 1
        return child

    def _select(self, options: list[Node]) -> Node:
        exploration = self.evaluator.exploration
        visits: i64 = 0
        reward = 0.0
        for option in options:
            visits += option.visits
            reward += option.reward
        untried = reward / float(visits) - UNTRIED_PENALTY * exploration if visits else 0.0
        curiosity = exploration * math.sqrt(float(visits + 1))
        best = options[0]
        best_value = -math.inf
        for option in options:
            mean = option.reward / float(option.visits) if option.visits else untried
            value = mean + curiosity * option.prior / float(option.visits + 1)
            if value > best_value:
                best = option
                best_value = value
        return best


def _merit(node: Node) -> tuple[int, float, float]:
    return node.visits, node.reward, node.prior
