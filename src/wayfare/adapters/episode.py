"""What the two reinforcement-learning environments share: arrays, rewards and hidden chance."""

import math
from typing import Any, SupportsIndex

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray

from wayfare.adapters.payoff import check_reward, earned
from wayfare.core.errors import OptionError
from wayfare.core.game import Game
from wayfare.core.rng import Rng
from wayfare.core.state import CHANCE

Observation = NDArray[np.float32]
Mask = NDArray[np.int8]

RENDER_MODES = ["ansi", "human"]


def check_settings(game: Game, reward: str, render_mode: str | None) -> None:
    check_reward(game, reward)
    if render_mode not in (None, *RENDER_MODES):
        raise OptionError(f"render_mode must be 'ansi', 'human' or None, not {render_mode!r}.")


def observation_box(game: Game) -> spaces.Space[Observation]:
    size = sum(length for _, length in game.observation_layout())
    return spaces.Box(0.0, 1.0, (size,), np.float32)


class Episode:
    """One game in which chance moves by itself, so that a seat is to move until it is over."""

    def __init__(self, game: Game, rng: Rng, reward: str) -> None:
        self.state = game.new_state()
        self._rng = rng
        self._reward = reward
        self.paid = [0.0] * game.players
        self._draw()

    def apply(self, action: SupportsIndex) -> None:
        self.state.apply(action)
        self._draw()

    def observation(self, seat: int) -> Observation:
        return np.array(self.state.observe(seat), dtype=np.float32)

    def mask(self, seat: int) -> Mask:
        """All zero for a seat that is not to move: the mover's choices can tell of its cards."""
        mask = np.zeros(self.state.game.num_actions, dtype=np.int8)
        if self.state.to_move() == seat:
            mask[self.state.legal_actions()] = 1
        return mask

    def collect_rewards(self, floor: float = -math.inf) -> list[float]:
        """What each seat has earned since the last call. No seat's total goes below `floor`."""
        before = self.paid
        self.paid = [max(floor, total) for total in earned(self.state, self._reward)]
        return [now - then for now, then in zip(self.paid, before, strict=True)]

    def outcome(self) -> dict[str, Any]:
        state = self.state
        if not state.is_over():
            return {}
        outcome: dict[str, Any] = {"scores": state.scores(), "winners": state.winners()}
        if state.game.info.trophies:
            outcome["trophy_winners"] = state.trophy_winners()
        if (opponent := state.opponent_score()) is not None:
            outcome["opponent_score"] = opponent
        return outcome

    def render(self, mode: str | None, seat: int | None) -> str | None:
        if mode == "human":
            print(self.state.describe(seat))
        return self.state.describe(seat) if mode == "ansi" else None

    def _draw(self) -> None:
        while self.state.to_move() == CHANCE:
            self.state.step(self.state.sample_chance(self._rng))
