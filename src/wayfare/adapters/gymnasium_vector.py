"""Gymnasium's `make_vec`: many seats against bots, whose arrays are written as one batch."""

from collections.abc import Sequence
from typing import Any

import gymnasium
import numpy as np
from gymnasium.vector import AutoresetMode
from gymnasium.vector.utils import batch_space
from numpy.typing import NDArray

from wayfare.adapters.gymnasium import SeatEnv
from wayfare.adapters.spaces import Mask, Observation
from wayfare.adapters.vector import checked_actions, checked_count
from wayfare.core.errors import OptionError
from wayfare.kit.observer import Observer

Info = dict[str, Any]
Flags = NDArray[np.bool_]


class SeatVectorEnv(gymnasium.vector.VectorEnv[Observation, Any, Any]):
    """It gives just what Gymnasium's `SyncVectorEnv` would, in less time.

    `settings` are those of `SeatEnv`.
    """

    def __init__(
        self,
        num_envs: int,
        *,
        autoreset_mode: AutoresetMode | str = AutoresetMode.NEXT_STEP,
        max_episode_steps: int | None = None,
        observation_layout: str = "observation",
        **settings: Any,
    ) -> None:
        self.num_envs = checked_count("num_envs", num_envs)
        self.envs = [
            SeatEnv(observation_layout=observation_layout, **settings) for _ in range(num_envs)
        ]
        first = self.envs[0]
        self.autoreset_mode = AutoresetMode(autoreset_mode)
        self.metadata = {**first.metadata, "autoreset_mode": self.autoreset_mode}
        self.render_mode = first.render_mode
        self.single_observation_space = first.observation_space
        self.single_action_space = first.action_space
        self.observation_space = batch_space(first.observation_space, self.num_envs)
        self.action_space = batch_space(first.action_space, self.num_envs)
        self._observer = Observer(first.game, observation_layout)
        self._most_steps = max_episode_steps
        self._steps = [0] * self.num_envs
        self._ended = [False] * self.num_envs
        self._has_begun = False

    def reset(
        self, *, seed: int | Sequence[int | None] | None = None, options: Info | None = None
    ) -> tuple[Observation, Info]:
        """One seed stands for itself and those after it. `options["reset_mask"]` picks games."""
        if isinstance(seed, Sequence):
            seeds = list(seed)
        else:
            seeds = [None if seed is None else int(seed) + row for row in range(self.num_envs)]
        chosen = np.array((options or {}).get("reset_mask", [True] * self.num_envs), np.bool_)
        if len(seeds) != self.num_envs or chosen.shape != (self.num_envs,):
            raise OptionError(f"A list of seeds or a reset_mask must have {self.num_envs} items.")
        if not (self._has_begun or chosen.all()):
            raise gymnasium.error.ResetNeeded("The first reset must be of every game.")
        infos: Info = {}
        for row in np.flatnonzero(chosen).tolist():
            self._begin(row, seeds[row], infos)
        self._has_begun = True
        return self._look(infos, chosen)

    def step(self, actions: Any) -> tuple[Observation, NDArray[np.float64], Flags, Flags, Info]:
        mode = self.autoreset_mode
        if not self._has_begun or (mode == AutoresetMode.DISABLED and any(self._ended)):
            raise gymnasium.error.ResetNeeded("A game is not in play. Call reset first.")
        numbers = checked_actions(actions, self.num_envs)
        rewards = np.zeros(self.num_envs)
        terminated, truncated = np.zeros((2, self.num_envs), np.bool_)
        infos: Info = {}
        for row, (env, action) in enumerate(zip(self.envs, numbers, strict=True)):
            if self._ended[row]:
                self._begin(row, None, infos)
                continue
            rewards[row], refusal = env.play(action)
            self._steps[row] += 1
            out_of_steps = self._steps[row] == self._most_steps
            if env.playing and not out_of_steps:
                continue
            terminated[row], truncated[row] = not env.playing, out_of_steps
            if mode == AutoresetMode.SAME_STEP:
                observation, info = env.look(refusal)
                self._add_info(infos, {"final_obs": observation, "final_info": info}, row)
                self._begin(row, None, infos)
            else:
                self._add_info(infos, env.episode.outcome() | refusal, row)
                self._ended[row] = True
        observations, infos = self._look(infos, np.ones(self.num_envs, np.bool_))
        return observations, rewards, terminated, truncated, infos

    def action_masks(self) -> Mask:
        return np.stack(self.call("action_masks"))

    def render(self) -> tuple[Any, ...]:
        return self.call("render")

    def call(self, name: str, *args: Any, **kwargs: Any) -> tuple[Any, ...]:
        """Each game's field of this name, or the result of its method."""
        found = [getattr(env, name) for env in self.envs]
        return tuple(one(*args, **kwargs) if callable(one) else one for one in found)

    get_attr = call

    def _begin(self, row: int, seed: int | None, infos: Info) -> None:
        self.envs[row].begin(seed)
        self._steps[row], self._ended[row] = 0, False
        self._add_info(infos, self.envs[row].episode.outcome(), row)

    def _look(self, infos: Info, told: Flags) -> tuple[Observation, Info]:
        for env in self.envs:
            state = env.episode.state
            self._observer.add(state, env.seat)
            self._observer.add_mask(state.legal_actions() if state.to_move() == env.seat else [])
        infos["action_mask"] = self._observer.flush_masks().view(np.int8)
        infos["seat"] = np.array([env.seat for env in self.envs])
        infos["action_mask"][~told] = infos["seat"][~told] = 0
        infos["_action_mask"], infos["_seat"] = told, told.copy()
        return self._observer.flush(), infos
