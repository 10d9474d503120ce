"""Any game as a PettingZoo AEC environment."""

import secrets
from operator import attrgetter
from typing import Any, SupportsIndex

import numpy as np

from wayfare.adapters.episode import Episode
from wayfare.catalog import load
from wayfare.core.errors import MissingExtra
from wayfare.core.game import Game
from wayfare.core.rng import Rng
from wayfare.kit.observer import Observer

try:
    from gymnasium import spaces
    from pettingzoo import AECEnv
    from pettingzoo.utils.wrappers import OrderEnforcingWrapper

    from wayfare.adapters.spaces import RENDER_MODES, check_settings, new_arrays, observation_box
except ModuleNotFoundError as error:
    raise MissingExtra.for_feature("The PettingZoo adapter", "rl") from error


def env(
    name: str | Game,
    players: int | None = None,
    *,
    reward: str = "win",
    observation_layout: str = "observation",
    render_mode: str | None = None,
    **set_up: Any,
) -> Any:
    """The game as `wayfare.load` sets it up, with agents `player_0`, `player_1` and so on."""
    return _InOrder(
        EverySeatEnv(load(name, players, **set_up), reward, render_mode, observation_layout)
    )


def _passed_on(name: str) -> property:
    return property(attrgetter(f"env.{name}"), lambda self, value: setattr(self.env, name, value))


class _InOrder(OrderEnforcingWrapper):  # type: ignore[misc]
    """PettingZoo's wrapper would keep a caller's new `truncations` from the environment.

    It also finds each of these fields only after a failed look-up, which costs as much as a move.
    """

    agents = _passed_on("agents")
    agent_selection = _passed_on("agent_selection")
    rewards = _passed_on("rewards")
    _cumulative_rewards = _passed_on("_cumulative_rewards")
    terminations = _passed_on("terminations")
    truncations = _passed_on("truncations")
    infos = _passed_on("infos")

    def __str__(self) -> str:
        return str(self.env)


class EverySeatEnv(AECEnv):  # type: ignore[misc]
    """Chance is drawn inside `step`. An illegal action raises and changes nothing."""

    def __init__(
        self,
        game: Game,
        reward: str = "win",
        render_mode: str | None = None,
        observation_layout: str = "observation",
    ) -> None:
        super().__init__()
        check_settings(game, reward, render_mode)
        self.game = game
        self.render_mode = render_mode
        self._observer = Observer(game, observation_layout)
        self.metadata = {
            "name": f"wayfare_{game.info.name.replace('-', '_')}_v0",
            "render_modes": RENDER_MODES,
            "is_parallelizable": False,
        }
        self.possible_agents = [f"player_{seat}" for seat in range(game.players)]
        self.action_spaces = {
            agent: spaces.Discrete(game.num_actions) for agent in self.possible_agents
        }
        self.observation_spaces = {
            agent: spaces.Dict(
                observation=observation_box(self._observer),
                action_mask=spaces.Box(0, 1, (game.num_actions,), np.int8),
            )
            for agent in self.possible_agents
        }
        self._reward = reward
        self._rng = Rng(secrets.randbits(64))

    def observation_space(self, agent: str) -> spaces.Dict:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        if seed is not None:
            self._rng = Rng(int(seed))
        self.episode = Episode(self.game, self._rng, self._reward)
        self.agents = list(self.possible_agents)
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in self.agents}
        self.agent_selection = self.agents[self.episode.state.to_move()]
        self._skip_agent_selection = None

    def observe(self, agent: str) -> dict[str, Any]:
        seat = self.possible_agents.index(agent)
        observation, mask = new_arrays(self._observer)
        self._observer.write(self.episode.state, seat, observation, mask)
        return {"observation": observation, "action_mask": mask}

    def step(self, action: SupportsIndex) -> None:
        if any(self.terminations.values()) or any(self.truncations.values()):
            is_done = self._is_done(self.agent_selection)
            # No game goes on with a seat empty, so a caller who stops one agent stops them all.
            self.truncations.update({a: True for a in self.agents if not self._is_done(a)})
            if is_done:
                self._was_dead_step(action)
                return
        self.episode.apply(action)
        self._cumulative_rewards[self.agent_selection] = 0.0
        if self.episode.may_owe():
            self.rewards = dict(zip(self.agents, self.episode.collect_rewards(), strict=True))
            self._accumulate_rewards()
        else:
            self.rewards = dict.fromkeys(self.agents, 0.0)
        if self.episode.state.is_over():
            self.terminations = dict.fromkeys(self.agents, True)
            self.infos = {agent: self.episode.outcome() for agent in self.agents}
        else:
            self.agent_selection = self.agents[self.episode.state.to_move()]
        if self.render_mode == "human":
            self.render()

    def _is_done(self, agent: str) -> bool:
        return self.terminations[agent] or self.truncations[agent]

    def render(self) -> str | None:
        """The spectator's view."""
        return self.episode.render(self.render_mode, None)

    def close(self) -> None:
        pass
