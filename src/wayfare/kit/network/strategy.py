"""A game's written strategy, with a network's priors and values in place of its own."""

from functools import lru_cache
from pathlib import Path
from typing import Any, Final

import numpy as np
from mypy_extensions import i64

from wayfare.core.advisor import Advisor
from wayfare.core.evaluator import Leaf, softmax
from wayfare.core.game import Game
from wayfare.core.pickling import Recipe, fields_of
from wayfare.core.rng import Rng
from wayfare.core.state import State
from wayfare.core.strategy import Strategy
from wayfare.kit.network.batch import Batch
from wayfare.kit.network.model import Network
from wayfare.kit.network.weights_file import OUTPUTS, OWN, RIVALS, Weights, load_weights
from wayfare.kit.sets import first, has, including

LEAVES_A_BATCH: Final = 24


def _shipped_network(game: Game, path: Path) -> Network:
    return Network(game, shipped_weights(path))


shipped_weights: Any = lru_cache(maxsize=None)(load_weights)
shipped_network: Any = lru_cache(maxsize=8)(_shipped_network)


class NetworkStrategy(Strategy):
    """A path is one of Wayfare's own files, which is read when it is first needed, and kept.

    `easy` and `normal` play by `written`: a network is too strong for them even with no search.
    """

    def __init__(self, game: Game, weights: Weights | Path, written: Strategy) -> None:
        super().__init__()
        self.game = game
        self.weights = weights
        self.written = written
        self.margin_scale = written.margin_scale
        self.normal_iterations = written.normal_iterations
        self.iterations_per_deal = written.iterations_per_deal
        self.long_turns = written.long_turns
        self.batch_size = LEAVES_A_BATCH
        # Like the values, it counts in the network's units.
        self.exploration = 0.6
        # The policy is made flatter than it learned, as a search is there to find where it errs.
        self.prior_temperature = 1.5
        self.uniform_share = 0.1
        self._network = None if isinstance(weights, Path) else Network(game, weights)
        self._idle: list[Batch] = []

    def __reduce__(self) -> Recipe:
        settings = {k: v for k, v in fields_of(self).items() if isinstance(v, (str, int, float))}
        return NetworkStrategy, (self.game, self.weights, self.written), settings

    def network(self) -> Network:
        network: Network = self._network or shipped_network(self.game, self.weights)
        self._network = network
        return network

    def for_level(self, level: str) -> Strategy:
        if level != "expert":
            return self.written.for_level(level)
        # Now, so that the first move is not late.
        self.network()
        return self

    def beginner_action(self, state: State, rng: Rng) -> i64:
        return self.written.beginner_action(state, rng)

    def advisor(self) -> Advisor:
        advisor = self.written.advisor()
        advisor.evaluator = self
        return advisor

    def candidates(self, state: State) -> list[int]:
        return self.written.candidates(state)

    def has_secrets(self, root: State) -> bool:
        return self.written.has_secrets(root)

    def information_key(self, state: State) -> int:
        return self.written.information_key(state)

    def priors(self, state: State, actions: list[int]) -> list[float]:
        return self._answered(Leaf(state, 0, actions)).priors

    def estimate(self, state: State, rng: Rng) -> list[float]:
        return self._answered(Leaf(state, first(state.game.players), [])).scores

    def rewards(self, state: State, scores: list[float]) -> list[float]:
        return self.written.rewards(state, scores)

    def evaluate(self, leaves: list[Leaf], rng: Rng) -> None:
        self._answer(leaves)

    def _answered(self, leaf: Leaf) -> Leaf:
        self._answer([leaf])
        return leaf

    def _answer(self, leaves: list[Leaf]) -> None:
        """Each seat's value is read from its own observation, which is what the network learned."""
        network, players = self.network(), self.game.players
        # Threads may share a strategy, but not a batch.
        batch = self._idle.pop() if self._idle else Batch(network)
        rows: list[int] = []
        actions: list[int] = []
        row: i64 = 0
        for leaf in leaves:
            mover = leaf.state.to_move()
            if leaf.actions:
                leaf.seats = including(leaf.seats, mover)
                actions += leaf.actions
            for seat in range(players):
                if has(leaf.seats, seat):
                    batch.add(leaf.state, seat)
                    if seat == mover:
                        rows += [row] * len(leaf.actions)
                    row += 1
        hidden, outcomes = batch.run()
        self._idle.append(batch)
        self._share_values(leaves, outcomes.ravel().tolist(), network.values(outcomes).tolist())
        if actions:
            logits = network.logits(hidden.take(rows, 0), np.array(actions))
            self._share_priors(leaves, logits.tolist())

    def _share_values(self, leaves: list[Leaf], outcomes: list[float], values: list[float]) -> None:
        players = self.game.players
        row: i64 = 0
        for leaf in leaves:
            leaf.scores, leaf.rewards = [0.0] * players, [0.0] * players
            for seat in range(players):
                if has(leaf.seats, seat):
                    leaf.scores[seat] = outcomes[row * OUTPUTS + OWN]
                    leaf.rewards[seat] = values[row]
                    row += 1
            if players == 1 and leaf.state.opponent_score() is not None:
                leaf.scores.append(outcomes[(row - 1) * OUTPUTS + RIVALS])

    def _share_priors(self, leaves: list[Leaf], logits: list[float]) -> None:
        start: i64 = 0
        for leaf in leaves:
            count: i64 = len(leaf.actions)
            if count:
                shares = softmax(logits[start : start + count], self.prior_temperature)
                even, rest = self.uniform_share / float(count), 1.0 - self.uniform_share
                leaf.priors = [even + rest * share for share in shares]
                start += count
