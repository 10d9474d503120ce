"""Many games at once for self-play, as NumPy arrays."""

import secrets
from dataclasses import dataclass
from numbers import Integral
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from wayfare.adapters.lockstep import Lockstep
from wayfare.adapters.payoff import check_reward
from wayfare.catalog import load
from wayfare.core.errors import IllegalAction, OptionError, WayfareError
from wayfare.core.game import Game
from wayfare.core.rng import Rng
from wayfare.core.state import State
from wayfare.kit.observer import Observer


@dataclass(frozen=True, eq=False)
class Batch:
    """A row for each game. The arrays are the caller's: no later step reads or changes them.

    Where `done` is set, `rewards` are the last of the game that ended, `finished[row]` is its last
    state, and the rest belongs to the new game. `rewards` has a column for each seat, from seat 0.
    """

    observations: NDArray[np.float32]
    masks: NDArray[np.bool_]
    seats: NDArray[np.int64]
    rewards: NDArray[np.float32]
    done: NDArray[np.bool_]
    finished: dict[int, State]


class VectorEnv:
    """`count` games, in each of which the caller plays every seat. Draws happen inside `step`.

    With `skip_forced`, so does each move that has only one legal action. `set_up` is for
    `wayfare.load`. A row's draws follow from `seed` and that row's own actions.
    """

    def __init__(
        self,
        game: str | Game,
        count: int,
        *,
        seed: int | None = None,
        reward: str = "win",
        layout: str = "observation",
        skip_forced: bool = False,
        **set_up: Any,
    ) -> None:
        self.game = load(game, **set_up)
        check_reward(self.game, reward)
        observer = Observer(self.game, layout)
        self.count = checked_count("count", count)
        self.size: int = observer.size
        self._games = Lockstep(observer, reward, bool(skip_forced))
        self._seed(secrets.randbits(64) if seed is None else seed)

    @property
    def states(self) -> list[State]:
        """The games themselves, secrets included. Clone one before you change it or keep it."""
        return [episode.state for episode in self._games.episodes]

    def reset(self, seed: int | None = None) -> Batch:
        """Starts every game anew. Without a seed, the draws go on from where they were."""
        if seed is not None:
            self._seed(seed)
        return Batch(*self._games.start(self._rngs))

    def step(self, actions: ArrayLike) -> Batch:
        """Takes an action in each game. If any is illegal, it raises and no game changes."""
        if not self._games.episodes:
            raise WayfareError("No game has begun. Call reset first.")
        return Batch(*self._games.step(checked_actions(actions, self.count)))

    def _seed(self, seed: object) -> None:
        if not isinstance(seed, Integral):
            raise OptionError(f"seed must be a whole number, not {seed!r}.")
        self._rngs = [Rng((int(seed) << 32) + row) for row in range(self.count)]


def checked_count(name: str, count: object) -> int:
    if not isinstance(count, Integral) or int(count) < 1:
        raise OptionError(f"{name} must be above 0, and a whole number, not {count!r}.")
    return int(count)


def checked_actions(actions: ArrayLike, count: int) -> list[int]:
    numbers = np.asarray(actions)
    if numbers.shape != (count,) or numbers.dtype.kind not in "iu":
        raise IllegalAction(
            f"actions must be integers of the shape ({count},), "
            f"not {numbers.dtype} of the shape {numbers.shape}."
        )
    listed: list[int] = numbers.astype(np.int64, copy=False).tolist()
    return listed
