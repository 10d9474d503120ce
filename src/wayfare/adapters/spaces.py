"""What the PettingZoo and Gymnasium environments share: their settings and their arrays."""

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray

from wayfare.adapters.payoff import check_reward
from wayfare.core.errors import OptionError
from wayfare.core.game import Game
from wayfare.kit.observer import Observer

Observation = NDArray[np.float32]
Mask = NDArray[np.int8]

RENDER_MODES = ["ansi", "human"]


def check_settings(game: Game, reward: str, render_mode: str | None) -> None:
    check_reward(game, reward)
    if render_mode not in (None, *RENDER_MODES):
        raise OptionError(f"render_mode must be 'ansi', 'human' or None, not {render_mode!r}.")


def observation_box(observer: Observer) -> spaces.Space[Observation]:
    return spaces.Box(0.0, 1.0, (observer.size,), np.float32)


def new_arrays(observer: Observer) -> tuple[Observation, Mask]:
    """For `Observer.write` to fill."""
    return np.empty(observer.size, np.float32), np.empty(observer.game.num_actions, np.int8)
