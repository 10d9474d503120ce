"""The built-in bots. Each decides from a resampled state, so none can use a secret."""

import gc
import math
import sys
import time
from collections.abc import Callable
from numbers import Integral, Real
from typing import Protocol

from wayfare.bots.searches import start_search
from wayfare.core.errors import IllegalAction, OptionError
from wayfare.core.game import Game
from wayfare.core.rng import Rng
from wayfare.core.state import State
from wayfare.core.strategy import Strategy

LEVELS = ("random", "easy", "normal", "expert")
EXPERT_THINK_MS = 1000.0


class Bot(Protocol):
    def choose(self, state: State) -> int:
        """One of `state.legal_actions()`, for the seat that is to move."""


def check_budget(think_ms: object, iterations: object) -> None:
    if think_ms is not None and not (isinstance(think_ms, Real) and 0 < float(think_ms) < math.inf):
        raise OptionError(f"think_ms must be above 0, not {think_ms!r}.")
    if iterations is not None and not (isinstance(iterations, Integral) and int(iterations) > 0):
        raise OptionError(f"iterations must be above 0, and a whole number, not {iterations!r}.")


def seat_to_move(state: State) -> int:
    seat = state.to_move()
    if seat < 0:
        reason = "the game is over" if state.is_over() else "this is a chance step"
        raise IllegalAction(f"No seat has a choice to make: {reason}.")
    return seat


class RandomBot:
    def __init__(self, seed: int = 0) -> None:
        self._rng = Rng(seed)

    def choose(self, state: State) -> int:
        seat_to_move(state)
        return self._rng.choice(state.legal_actions())


class EasyBot:
    def __init__(
        self,
        game: Game,
        seed: int = 0,
        memory_seed: int | None = None,
        strategy: Strategy | None = None,
    ) -> None:
        self._strategy = strategy or game.strategy()
        self._memory_seed = seed if memory_seed is None else memory_seed
        self._rng = Rng(seed)

    def choose(self, state: State) -> int:
        fair = state.resample(seat_to_move(state), self._rng)
        remembered = self._strategy.recall(fair, "easy", self._memory_seed)
        return self._strategy.beginner_action(remembered, self._rng)


class SearchBot:
    """Searches until `think_ms` or `iterations` runs out. `iterations` alone is repeatable.

    `level` says how well it remembers, in a game where that matters.
    """

    def __init__(
        self,
        game: Game,
        seed: int = 0,
        think_ms: float | None = None,
        iterations: int | None = None,
        *,
        level: str = "expert",
        memory_seed: int | None = None,
        clock: Callable[[], float] = time.perf_counter,
        strategy: Strategy | None = None,
    ) -> None:
        self._strategy = strategy or game.strategy().for_level(level)
        self._seconds = (think_ms or (math.inf if iterations else EXPERT_THINK_MS)) / 1000
        self._iterations = min(int(iterations or sys.maxsize), sys.maxsize)
        self._level = level
        self._clock = clock
        self._memory_seed = seed if memory_seed is None else memory_seed
        self._rng = Rng(seed)

    def choose(self, state: State) -> int:
        # A tree has no cycles to collect, and a look through it can outlast the time given.
        collecting = gc.isenabled()
        gc.disable()
        try:
            return self._think(state, self._clock() + self._seconds)
        finally:
            if collecting:
                gc.enable()

    def _think(self, state: State, deadline: float) -> int:
        # A stream for each decision, so that one search's length does not steer the next.
        rng = Rng(self._rng.word())
        fair = state.resample(seat_to_move(state), rng)
        remembered = self._strategy.recall(fair, self._level, self._memory_seed)
        search = start_search(remembered, self._strategy, rng)
        if len(search.root.children()) > 1:
            search.run(self._iterations, deadline, self._clock)
        return search.ranked()[0].action
