"""One information-set tree search for every game: PUCT over freshly dealt positions.

Where there are secrets, each seat has a tree of its own. A decision there is found by the seat's
last choice and by what it has seen since, so a rival knows its own cards and no others.
"""

import math
import time
from collections.abc import Callable
from typing import Final, final

from mypy_extensions import i64

from wayfare.core.evaluator import KEY_BITS, Evaluator, Leaf, mixed
from wayfare.core.rng import Rng
from wayfare.core.state import CHANCE, NOBODY, State
from wayfare.kit.sets import first, has, including

# Past this many nodes the tree only sharpens its figures, so memory stays bounded.
MAX_NODES: Final = 1_000_000
# An evaluator with no exploration constant gets this share of the range of its rewards.
EXPLORATION: Final = 0.7
# An untried action is assumed worse than those tried by this share of the exploration constant.
UNTRIED_PENALTY: Final = 0.1
# A batch is chosen blind to its own results, so it is kept to this share of the visits so far.
VISITS_A_LEAF: Final = 4
NO_ACTIONS: Final[list[int]] = []

Watcher = Callable[[Leaf], None]


@final
class Node:
    """A step, with its rewards summed for the seat that took it. Its children are the next steps.

    Where there are secrets, a decision is a node by itself, and its children have none.
    """

    def __init__(self, number: i64, action: i64, seat: i64, prior: float) -> None:
        self.number = number
        self.action = action
        self.seat = seat
        self.prior = prior
        self.visits: i64 = 0
        # Visits whose leaves are in the batch that is being gathered.
        self.waiting: i64 = 0
        self.awaits_priors = False
        self.reward = 0.0
        # For `Expectimax`, which works a reward out in place of summing them.
        self.value = 0.0
        # Children are a chain: a list for each node would double the tree's size.
        self.first_child: Node | None = None
        self.sibling: Node | None = None

    def child(self, action: i64) -> "Node | None":
        child = self.first_child
        while child is not None and child.action != action:
            child = child.sibling
        return child

    def children(self) -> "list[Node]":
        children: list[Node] = []
        child = self.first_child
        while child is not None:
            children.append(child)
            child = child.sibling
        return children


@final
class Descent:
    """One iteration on its way: the choices that it made, and its leaf."""

    def __init__(self, state: State) -> None:
        self.choices: list[Node] = []
        self.leaf = Leaf(state, 0, NO_ACTIONS)
        # The decision at the leaf, if the leaf is to give it priors.
        self.fresh: Node | None = None


class Search:
    """Thinks for the seat to move. It reads `state` only through that seat's `resample`.

    `only` fixes the first action. `watcher` is shown each iteration's leaf.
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
        self.root = Node(0, 0, NOBODY, 1.0)
        self._watcher = watcher
        self._has_secrets = evaluator.has_secrets(self.state)
        self._decisions: dict[int, Node] = {}
        self._deal = self.state
        self._deals: i64 = 0
        self._nodes: i64 = 0
        self._lowest = math.inf
        self._highest = -math.inf
        if only is None:
            self._expand(self.root, self.state, self.seat, evaluator.candidates(self.state))
        else:
            self._add(self.root, only, self.seat, 1.0)

    def run(
        self,
        iterations: i64,
        deadline: float = math.inf,
        clock: Callable[[], float] = time.perf_counter,
    ) -> None:
        while iterations > 0:
            iterations -= self._iterate(iterations)
            if clock() >= deadline:
                return

    def ranked(self) -> list[Node]:
        """The root's actions, best first."""
        return sorted(self.root.children(), key=_merit, reverse=True)

    def _iterate(self, most: i64) -> i64:
        """Returns how many iterations it made."""
        before = self.root.visits
        descents = self.gather(min(most, i64(self.evaluator.batch_size)))
        self.evaluator.evaluate([descent.leaf for descent in descents], self.rng)
        self.back_up(descents)
        return self.root.visits - before

    def gather(self, most: i64) -> list[Descent]:
        """At least one. Their leaves go to the evaluator, and they then to `back_up`."""
        count = max(1, min(most, 1 + self.root.visits // VISITS_A_LEAF))
        return [self._descend() for _ in range(count)]

    def back_up(self, descents: list[Descent]) -> None:
        for descent in descents:
            leaf = descent.leaf
            if descent.fresh is not None:
                descent.fresh.awaits_priors = False
                _set_priors(descent.fresh, leaf.priors)
            if descent.choices:
                self.root.visits += 1
                self._add_rewards(descent, leaf.rewards)
                if self._watcher is not None:
                    self._watcher(leaf)

    def _add_rewards(self, descent: Descent, rewards: list[float]) -> None:
        for choice in descent.choices:
            choice.waiting -= 1
            choice.visits += 1
            reward = rewards[choice.seat]
            choice.reward += reward
            self._lowest = min(self._lowest, reward)
            self._highest = max(self._highest, reward)

    def _dealt(self) -> State:
        if not self._has_secrets:
            return self.state.clone()
        if self.evaluator.iterations_per_deal == 1:
            return self.state.resample(self.seat, self.rng)
        if self._deals % self.evaluator.iterations_per_deal == 0:
            self._deal = self.state.resample(self.seat, self.rng)
        self._deals += 1
        return self._deal.clone()

    def _descend(self) -> Descent:
        """Plays down the tree, up to and including the first choice that it has not tried."""
        state, evaluator = self._dealt(), self.evaluator
        descent = Descent(state)
        if self._watcher is not None:
            descent.leaf.seats = first(state.game.players)
        node = self.root
        if node.awaits_priors:
            return _asking(descent, node, [child.action for child in node.children()][::-1])
        node = self._choose(descent, node)
        state.step(node.action)
        is_new = node.visits == 0 and _has_choice(self.root)
        while True:
            seat = state.to_move()
            if seat == NOBODY:
                return descent
            # Priors wait until an iteration comes back for them, unless they cost next to nothing.
            has_priors = evaluator.batch_size and seat >= 0 and has(descent.leaf.seats, seat)
            if is_new and evaluator.values_any_step and not has_priors:
                return descent
            if seat == CHANCE:
                outcome = state.random_outcome(self.rng)
                state.step(outcome)
                if not self._has_secrets and self._nodes < MAX_NODES:
                    node = node.child(outcome) or self._add(node, outcome, CHANCE, 0.0)
                elif not self._has_secrets:
                    node = node.child(outcome) or Node(0, outcome, CHANCE, 0.0)
                continue
            if self._has_secrets or node.first_child is None:
                actions = evaluator.candidates(state)
                if len(actions) == 1 and self._has_secrets:
                    state.step(actions[0])
                    continue
                if self._has_secrets:
                    node = self._decision(descent, state, seat, actions)
                if node.first_child is None:
                    if self._nodes >= MAX_NODES:
                        return descent
                    self._expand(node, state, seat, actions)
                    if node.awaits_priors:
                        return _asking(descent, node, actions)
            if not _has_choice(node):
                node = node.first_child or node
            elif node.awaits_priors or is_new:
                return descent
            else:
                node = self._choose(descent, node)
                is_new = node.visits == 0
            state.step(node.action)

    def _decision(self, descent: Descent, state: State, seat: i64, actions: list[int]) -> Node:
        last = -1 - seat
        for choice in descent.choices:
            if choice.seat == seat:
                last = choice.number
        key = self._key(last, state, actions)
        decision = self._decisions.get(key)
        # Two keys can clash, however seldom, and an action must never be played out of place.
        if decision is None or not _offers(decision, seat, actions):
            decision = Node(0, 0, NOBODY, 1.0)
            if self._nodes < MAX_NODES:
                self._decisions[key] = decision
                self._nodes += 1
        return decision

    def _key(self, last_choice: i64, state: State, actions: list[int]) -> i64:
        key = mixed(mixed(0, last_choice), self.evaluator.information_key(state) & KEY_BITS)
        for action in actions:
            key = mixed(key, action)
        return key

    def _expand(self, node: Node, state: State, seat: i64, actions: list[int]) -> None:
        for action in actions:
            self._add(node, action, seat, 1.0)
        if len(actions) > 1 and self.evaluator.batch_size:
            node.awaits_priors = True
        elif len(actions) > 1:
            _set_priors(node, self.evaluator.priors(state, actions))

    def _add(self, parent: Node, action: i64, seat: i64, prior: float) -> Node:
        self._nodes += 1
        child = Node(self._nodes, action, seat, prior)
        child.sibling = parent.first_child
        parent.first_child = child
        return child

    def exploration(self) -> float:
        if self.evaluator.exploration:
            return self.evaluator.exploration
        return EXPLORATION * (self._highest - self._lowest if self._highest > self._lowest else 1.0)

    def _choose_among(self, decision: Node) -> Node:
        exploration = self.exploration()
        visits: i64 = 0
        waiting: i64 = 0
        reward = 0.0
        option = decision.first_child
        while option is not None:
            visits += option.visits
            waiting += option.waiting
            reward += option.reward
            option = option.sibling
        untried = reward / float(visits) - UNTRIED_PENALTY * exploration if visits else 0.0
        curiosity = exploration * math.sqrt(float(visits + waiting + 1))
        best = decision
        best_value = -math.inf
        option = decision.first_child
        while option is not None:
            value = option.reward / float(option.visits) if option.visits else untried
            value += curiosity * option.prior / float(option.visits + option.waiting + 1)
            if option.waiting and not option.visits:
                # Its first value is already on the way.
                value -= 1e9
            if value > best_value or best is decision:
                best, best_value = option, value
            option = option.sibling
        return best

    def _choose(self, descent: Descent, decision: Node) -> Node:
        choice = self._choose_among(decision)
        choice.waiting += 1
        descent.choices.append(choice)
        descent.leaf.seats = including(descent.leaf.seats, choice.seat)
        return choice


def _asking(descent: Descent, decision: Node, actions: list[int]) -> Descent:
    descent.fresh = decision
    descent.leaf.actions = actions
    return descent


def _has_choice(decision: Node) -> bool:
    return decision.first_child is not None and decision.first_child.sibling is not None


def _offers(decision: Node, seat: i64, actions: list[int]) -> bool:
    left: i64 = len(actions)
    child = decision.first_child
    while child is not None:
        left -= 1
        if left < 0 or child.action != actions[left] or child.seat != seat:
            return False
        child = child.sibling
    return left == 0


def _set_priors(decision: Node, priors: list[float]) -> None:
    """The chain runs from the last action to the first."""
    left: i64 = len(priors)
    child = decision.first_child
    while child is not None:
        left -= 1
        child.prior = priors[left]
        child = child.sibling


def _merit(node: Node) -> tuple[int, float, float]:
    return node.visits, node.reward, node.prior
