"""Positions that wait to go through a network together, each as one seat sees it."""

from typing import Any, final

import numpy as np
from mypy_extensions import i64

from wayfare.core.state import State
from wayfare.kit.network.model import Network
from wayfare.kit.network.weights_file import Floats
from wayfare.kit.observer import Observer


def secured(state: State, seat: i64) -> tuple[float, float]:
    """The seat's secured score, and its rivals' mean."""
    # As `Any`, compiled code also takes an outside game's floats and NumPy numbers.
    scores: list[Any] = state.secured_scores()
    total = 0.0
    for score in scores:
        total += float(score)
    own = float(scores[seat])
    return own, (total - own) / float(max(1, len(scores) - 1))


def win_share(state: State, seat: int) -> float:
    winners = state.trophy_winners()
    if seat not in winners:
        return 0.0
    return 1.0 if state.game.info.cooperative else 1.0 / len(winners)


@final
class Batch:
    def __init__(self, network: Network) -> None:
        self.network = network
        self._observer = Observer(network.game, network.layout)
        self._known: list[float] = []
        self._finished: list[int] = []

    def add(self, state: State, seat: i64) -> None:
        own, rivals = secured(state, seat)
        self._known.append(own)
        self._known.append(rivals)
        if state.is_over():
            self._finished.append(self._observer.rows)
            self._known.append(win_share(state, seat))
        else:
            self._known.append(0.0)
        self._observer.add(state, seat)

    def run(self) -> tuple[Floats, Floats]:
        """The hidden layer, and the outcomes: final score, rivals' mean, and chance to win."""
        known, finished = self._known, self._finished
        self._known, self._finished = [], []
        hidden, outcomes = self.network.run(self._observer.flush())
        if finished:
            outcomes[finished] = 0.0
        outcomes += np.array(known).reshape(outcomes.shape)
        return hidden, outcomes
