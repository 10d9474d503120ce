"""One game as the learning environments play it, with hidden chance and with rewards."""

import math
from typing import Any, SupportsIndex, final

from wayfare.adapters.payoff import SHARE_REWARDS, earned
from wayfare.core.game import Game
from wayfare.core.pickling import Recipe, by_fields
from wayfare.core.rng import Rng
from wayfare.core.state import CHANCE
from wayfare.kit.types import Action


@final
class Episode:
    """Chance moves by itself, so that a seat is to move until the game is over."""

    def __init__(self, game: Game, rng: Rng, reward: str) -> None:
        self.state = game.new_state()
        self.rng = rng
        self._reward = reward
        self._pays_at_end = reward in SHARE_REWARDS
        self.paid = [0.0] * game.players
        self._draw()

    def __reduce__(self) -> Recipe:
        return by_fields(self, self.state.game, Rng(), self._reward)

    def apply(self, action: SupportsIndex) -> None:
        self.state.apply(action)
        self._draw()

    def step(self, action: Action) -> None:
        """`apply` without the check."""
        self.state.step(action)
        self._draw()

    def may_owe(self) -> bool:
        """If not, `collect_rewards` would give zeros."""
        return not self._pays_at_end or self.state.is_over()

    def collect_rewards(self, floor: float = -math.inf) -> list[float]:
        """What each seat has earned since the last call. No seat's total goes below `floor`."""
        rewards = earned(self.state, self._reward)
        for seat in range(len(rewards)):
            total = max(floor, rewards[seat])
            rewards[seat] = total - self.paid[seat]
            self.paid[seat] = total
        return rewards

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
            self.state.step(self.state.random_outcome(self.rng))
