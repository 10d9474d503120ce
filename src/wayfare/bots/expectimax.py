"""The search with draws weighed by their odds, for a cooperative game that has no secrets.

Where luck moves a game far more than any one choice does, a mean of samples cannot tell choices
apart. So here a step is worth the best of the choices after it, or the odds' mean of its outcomes.
"""

import math
from typing import Final

from mypy_extensions import i64

from wayfare.bots.search import MAX_NODES, Node, Search
from wayfare.core.evaluator import Evaluator
from wayfare.core.rng import Rng
from wayfare.core.state import CHANCE, State

# An estimate errs most in an even game, and this share of that in one that is all but settled.
SETTLED_DOUBT: Final = 0.05


class Expectimax(Search):
    def __init__(self, state: State, evaluator: Evaluator, rng: Rng) -> None:
        super().__init__(state, evaluator, rng)
        self._value_children(self.root, self.state)
        self.root.value = _backed_up(self.root)
        tie_breaks = evaluator.tie_breaks(self.state)
        for move in self.root.children():
            move.prior = tie_breaks.get(move.action, 0.0)

    def ranked(self) -> list[Node]:
        return sorted(self.root.children(), key=merit, reverse=True)

    def _iterate(self, most: i64) -> i64:
        state = self.state.clone()
        node = self.root
        path = [node]
        while True:
            first = node.first_child
            if first is None:
                first = self._grow(node, state)
                if first is None or first.sibling is not None:
                    break
            node = self._draw(first) if first.seat == CHANCE else self._most_hopeful(node, first)
            state.step(node.action)
            path.append(node)
        for node in reversed(path):
            node.visits += 1
            node.value = _backed_up(node)
        return 1

    def _grow(self, node: Node, state: State) -> Node | None:
        """Gives a leaf its children, and returns the first of their chain."""
        if state.is_over() or self._nodes >= MAX_NODES:
            return None
        seat = state.to_move()
        if seat == CHANCE:
            for outcome, odds in self.evaluator.distinct_outcomes(state):
                self._add(node, outcome, CHANCE, odds)
        else:
            self._expand(node, state, seat, self.evaluator.candidates(state))
        self._value_children(node, state)
        return node.first_child

    def _expand(self, node: Node, state: State, seat: i64, actions: list[int]) -> None:
        """Each gets a value, so a prior is only a first move's tie-break."""
        for action in actions:
            self._add(node, action, seat, 0.0)

    def _value_children(self, node: Node, state: State) -> None:
        for child in node.children():
            after = state.clone()
            after.step(child.action)
            scores = self.evaluator.estimate(after, self.rng)
            child.value = self.evaluator.rewards(after, scores)[self.seat]

    def _draw(self, outcome: Node) -> Node:
        left = self.rng.random() - outcome.prior
        while left >= 0.0 and outcome.sibling is not None:
            outcome = outcome.sibling
            left -= outcome.prior
        return outcome

    def _most_hopeful(self, parent: Node, first: Node) -> Node:
        doubt = SETTLED_DOUBT + 4.0 * parent.value * (1.0 - parent.value)
        curiosity = self.exploration() * doubt * math.sqrt(math.log(parent.visits + 2))
        best = first
        best_hope = -math.inf
        option: Node | None = first
        while option is not None:
            hope = merit(option) + curiosity / math.sqrt(float(option.visits + 1))
            if hope > best_hope:
                best, best_hope = option, hope
            option = option.sibling
        return best


def _backed_up(node: Node) -> float:
    child = node.first_child
    if child is None:
        return node.value
    value = 0.0
    while child is not None:
        if child.seat == CHANCE:
            value += child.prior * child.value
        elif child.value > value:
            value = child.value
        child = child.sibling
    return value


def merit(choice: Node) -> float:
    return choice.value + choice.prior
