"""One seat of any game as a Gymnasium environment, with bots in the others."""

from collections.abc import Sequence
from typing import Any, SupportsIndex

import numpy as np

from wayfare.adapters.budget import repeatable_iterations
from wayfare.adapters.episode import Episode
from wayfare.adapters.payoff import lowest_return
from wayfare.bots import make_bot
from wayfare.bots.levels import check_budget
from wayfare.catalog import load
from wayfare.core.errors import IllegalAction, MissingExtra, OptionError
from wayfare.core.game import Game
from wayfare.core.rng import Rng
from wayfare.kit.observer import Observer

try:
    import gymnasium

    from wayfare.adapters.spaces import (
        RENDER_MODES,
        Mask,
        Observation,
        check_settings,
        new_arrays,
        observation_box,
    )
except ModuleNotFoundError as error:
    raise MissingExtra.for_feature("The Gymnasium adapter", "rl") from error

ENV_ID = "Wayfare-v0"
ILLEGAL_ACTION_PENALTY = 1.0
SEED_BOUND = 2**62


class SeatEnv(gymnasium.Env[Observation, SupportsIndex]):
    """`opponents` is one bot for all the other seats, or one each, going round from the agent.

    `seat` is the agent's; by default it is drawn anew for each episode. `iterations` is the
    budget of searching opponents, who never play by the clock, so that a seed repeats.
    No legal play is paid less in all than `lowest_return`, and an illegal action always is.
    """

    metadata = {"render_modes": RENDER_MODES, "render_fps": 1}  # noqa: RUF012

    def __init__(
        self,
        name: str | Game,
        players: int | None = None,
        *,
        opponents: str | Sequence[str] = "easy",
        seat: int | None = None,
        iterations: int | None = None,
        reward: str = "win",
        observation_layout: str = "observation",
        render_mode: str | None = None,
        **set_up: Any,
    ) -> None:
        game = load(name, players, **set_up)
        check_settings(game, reward, render_mode)
        others = game.players - 1
        names = [opponents] * others if isinstance(opponents, str) else list(opponents)
        if len(names) != others:
            raise OptionError(f"opponents: expected {others} bots, found {len(names)}.")
        if seat is not None and seat not in range(game.players):
            raise OptionError(f"seat must be from 0 to {others}, not {seat!r}.")
        check_budget(None, iterations)
        self.game = game
        self.lowest_return = lowest_return(game, reward)
        self.render_mode = render_mode
        self._observer = Observer(game, observation_layout)
        self.observation_space = observation_box(self._observer)
        self.action_space = gymnasium.spaces.Discrete(game.num_actions)
        self._opponents = [
            (bot, iterations or repeatable_iterations(bot, game.strategy())) for bot in names
        ]
        self._fixed_seat = seat
        self._reward = reward
        self.playing = False

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, dict[str, Any]]:
        self.begin(seed)
        return self.look({})

    def step(self, action: SupportsIndex) -> tuple[Observation, float, bool, bool, dict[str, Any]]:
        """Gymnasium lets an agent try any action, so an illegal one ends the episode as a loss."""
        reward, refusal = self.play(action)
        observation, info = self.look(refusal)
        return observation, reward, not self.playing, False, info

    def begin(self, seed: int | None) -> None:
        """`reset`, without the arrays."""
        super().reset(seed=seed)
        players = self.game.players
        self.seat = self._below(players) if self._fixed_seat is None else self._fixed_seat
        self.episode = Episode(self.game, Rng(self._below(SEED_BOUND)), self._reward)
        self._bots = {
            (self.seat + distance) % players: make_bot(
                name, self.game, seed=self._below(SEED_BOUND), iterations=iterations
            )
            for distance, (name, iterations) in enumerate(self._opponents, start=1)
        }
        self.playing = True
        self._let_bots_play()

    def play(self, action: SupportsIndex) -> tuple[float, dict[str, Any]]:
        """`step`, without the arrays: the reward, and an illegal action's part of the info."""
        if not self.playing:
            raise gymnasium.error.ResetNeeded("No game is in play. Call reset first.")
        refusal = {}
        try:
            # A game short enough to end before this seat's first turn ends at its first step.
            if not self.episode.state.is_over():
                self.episode.apply(action)
        except IllegalAction as error:
            refusal = {"illegal_action": str(error)}
            reward = self.lowest_return - ILLEGAL_ACTION_PENALTY - self.episode.paid[self.seat]
        else:
            self._let_bots_play()
            reward = self.episode.collect_rewards(self.lowest_return)[self.seat]
        self.playing = not refusal and not self.episode.state.is_over()
        return reward, refusal

    def look(self, refusal: dict[str, Any]) -> tuple[Observation, dict[str, Any]]:
        observation, mask = new_arrays(self._observer)
        self._observer.write(self.episode.state, self.seat, observation, mask)
        info = {"action_mask": mask, "seat": self.seat, **self.episode.outcome(), **refusal}
        return observation, info

    def action_masks(self) -> Mask:
        """The legal actions, under the name that sb3-contrib looks for."""
        self._check_reset()
        mask = np.empty(self.game.num_actions, np.int8)
        self._observer.write_mask(self.episode.state, self.seat, mask)
        return mask

    def render(self) -> Any:
        """The agent's view."""
        self._check_reset()
        return self.episode.render(self.render_mode, self.seat)

    def _check_reset(self) -> None:
        if not hasattr(self, "episode"):
            raise gymnasium.error.ResetNeeded("No game has begun. Call reset first.")

    def _let_bots_play(self) -> None:
        state = self.episode.state
        while (bot := self._bots.get(state.to_move())) is not None:
            self.episode.apply(bot.choose(state))
        if self.render_mode == "human":
            self.render()

    def _below(self, bound: int) -> int:
        return int(self.np_random.integers(bound))


env = SeatEnv
# The two wrappers that `make` would add hide `action_masks`, and the environment needs neither.
gymnasium.register(
    ENV_ID,
    f"{__name__}:SeatEnv",
    vector_entry_point="wayfare.adapters.gymnasium_vector:SeatVectorEnv",
    order_enforce=False,
    disable_env_checker=True,
)
