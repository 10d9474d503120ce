"""Every game as an OpenSpiel game, with explicit chance, information states and resampling."""

import os
from collections.abc import Callable, Mapping
from functools import cache
from typing import Any, ClassVar

import numpy as np

from wayfare import catalog
from wayfare.adapters.payoff import SHARE_REWARDS, check_reward, earned, has_rivals
from wayfare.adapters.recall import Recall, view_digest
from wayfare.core.errors import MissingExtra, OptionError
from wayfare.core.game import Game
from wayfare.core.info import GameInfo, OptionValue
from wayfare.core.rng import Rng
from wayfare.core.state import CHANCE, NOBODY
from wayfare.kit import observer

try:
    import pyspiel
except ModuleNotFoundError as error:
    raise MissingExtra.for_feature("The OpenSpiel adapter", "openspiel") from error

# OpenSpiel's parameters cannot be None.
NONE = "none"
ONE_PLAYER = pyspiel.PrivateInfoType.SINGLE_PLAYER
PLAYER_IDS = {CHANCE: int(pyspiel.PlayerId.CHANCE), NOBODY: int(pyspiel.PlayerId.TERMINAL)}


def register() -> list[str]:
    """Makes `pyspiel.load_game("wayfare_tokaido")` and the like work. Returns their names."""
    kinds = map(catalog.game_class, catalog.game_names())
    return [_register(kind).game_type.short_name for kind in kinds]


def load(
    name: str | Game, players: int | None = None, *, reward: str = "win", **set_up: Any
) -> "SpielGame":
    """The game as `wayfare.load` sets it up, with no need to call `register`."""
    game = catalog.load(name, players, **set_up)
    check_reward(game, reward, SHARE_REWARDS)
    components = NONE
    if game.custom_components is not None:
        # A `Game` has no path. With its id, OpenSpiel cannot mistake it for the standard one.
        components = os.fspath(set_up.get("components") or game.components_id)
    params = _parameters(game.info, game.players, components, game.options, reward)
    return _spiel_game(game, params)


def _spiel_game(engine: Game, params: Mapping[str, OptionValue]) -> "SpielGame":
    return _register(type(engine))(params, engine)


def _register(kind: Any) -> "type[SpielGame]":
    spiel_class = _spiel_class(kind)
    pyspiel.register_game(spiel_class.game_type, spiel_class)
    return spiel_class


@cache
def _spiel_class(kind: type[Game]) -> "type[SpielGame]":
    usual = _game_type(kind.info, kind.info.default_players)
    return type("SpielGame", (SpielGame,), {"kind": kind, "game_type": usual})


def _parameters(
    info: GameInfo, players: int, components: str, options: Mapping[str, OptionValue], reward: str
) -> dict[str, OptionValue]:
    named = {name: NONE if value is None else value for name, value in options.items()}
    if info.trophies:
        named["reward"] = reward
    return {"players": players, "components": components, **named}


def _game_type(info: GameInfo, players: int) -> Any:
    """A seat without rivals can lose, so its game is not of their constant-sum type."""
    kind = pyspiel.GameType
    if info.cooperative:
        utility, fewest, most = kind.Utility.IDENTICAL, info.min_players, info.max_players
    elif players == 1:
        utility, fewest, most = kind.Utility.GENERAL_SUM, 1, 1
    else:
        utility, fewest, most = (
            kind.Utility.CONSTANT_SUM,
            max(2, info.min_players),
            info.max_players,
        )
    defaults = _parameters(info, info.default_players, NONE, info.checked_options({}), "win")
    return kind(
        short_name=f"wayfare_{info.name.replace('-', '_')}",
        long_name=f"Wayfare: {info.title}",
        dynamics=kind.Dynamics.SEQUENTIAL,
        chance_mode=kind.ChanceMode.EXPLICIT_STOCHASTIC,
        information=kind.Information.IMPERFECT_INFORMATION,
        utility=utility,
        reward_model=kind.RewardModel.TERMINAL,
        max_num_players=most,
        min_num_players=fewest,
        provides_information_state_string=True,
        provides_information_state_tensor=False,
        provides_observation_string=True,
        provides_observation_tensor=True,
        parameter_specification=defaults,
    )


def _state_again(game: "SpielGame", text: str) -> Any:
    return game.deserialize_state(text)


class SpielGame(pyspiel.Game):  # type: ignore[misc]
    """Actions and chance outcomes keep Wayfare's numbers. `engine` is the Wayfare game."""

    kind: ClassVar[type[Game]]
    game_type: ClassVar[Any]

    def __init__(
        self, params: Mapping[str, OptionValue] | None = None, engine: Game | None = None
    ) -> None:
        params = dict(params or {})
        given: dict[str, Any] = {key: value for key, value in params.items() if value != NONE}
        reward = given.pop("reward", "win")
        game = engine or catalog.load(self.kind, **given)
        check_reward(game, reward, SHARE_REWARDS)
        info = pyspiel.GameInfo(
            num_distinct_actions=game.num_actions,
            max_chance_outcomes=len(game.action_names),
            num_players=game.players,
            min_utility=0.0,
            max_utility=1.0,
            utility_sum=1.0 if has_rivals(game) else None,
            max_game_length=game.max_steps(),
        )
        # One player gets an opponent without naming one.
        params |= {name: value for name, value in game.options.items() if value is not None}
        super().__init__(_game_type(game.info, game.players), info, params)
        self.engine = game
        self.reward = reward

    def new_initial_state(self) -> "SpielState":
        return SpielState(self)

    def make_py_observer(self, iig_obs_type: Any = None, params: object = None) -> "Observer":
        if params:
            raise OptionError(f"Wayfare's observers take no parameters, found {params!r}.")
        kind = iig_obs_type or pyspiel.IIGObservationType(perfect_recall=False)
        return Observer(self.engine, kind)

    def __reduce__(self) -> tuple[Any, ...]:
        # The engine comes along, as a component file may not be there to read again.
        return _spiel_game, (self.engine, self.get_parameters())


class SpielState(pyspiel.State):  # type: ignore[misc]
    """`engine` is the Wayfare state, for a Wayfare bot to choose from."""

    def __init__(self, game: SpielGame) -> None:
        super().__init__(game)
        self.engine = game.engine.new_state()
        self._reward = game.reward
        # Fingerprints are brought up to date only when asked for, so rollouts do not pay for them.
        self._recall = Recall.at_start(self.engine)
        self._since_recall = _Actions()

    def current_player(self) -> int:
        seat = self.engine.to_move()
        return PLAYER_IDS.get(seat, seat)

    def is_terminal(self) -> bool:
        return self.engine.is_over()

    def returns(self) -> list[float]:
        return earned(self.engine, self._reward)

    def chance_outcomes(self) -> list[tuple[int, float]]:
        return self.engine.chance_outcomes()

    def _legal_actions(self, player: int) -> list[int]:
        return self.engine.legal_actions()

    def _apply_action(self, action: int) -> None:
        self.engine.apply(action)
        self._since_recall.append(action)

    def _action_to_string(self, player: int, action: int) -> str:
        return self.engine.game.action_name(action)

    def recall(self) -> Recall:
        if self._since_recall:
            self._recall = self._recall.after(self._since_recall)
            self._since_recall = _Actions()
        return self._recall

    def resample_from_infostate(self, player: int, sampler: Callable[[], float]) -> "SpielState":
        """A state that `player` cannot tell from this one. Its `history()` starts empty."""
        twin = SpielState(self.get_game())
        twin.engine = self.engine.resample(player, Rng(int(sampler() * 2**53)))
        twin._recall = self.recall().resampled(twin.engine, player)
        return twin

    def __reduce__(self) -> tuple[Any, ...]:
        # OpenSpiel's own pickle only names the game, which a fresh process has not registered.
        return _state_again, (self.get_game(), self.serialize())

    def __deepcopy__(self, memo: object) -> Any:
        return self.clone()

    def __str__(self) -> str:
        return str(self.engine)


class _Actions(list[int]):
    """OpenSpiel clones by `deepcopy`, which would otherwise visit every int."""

    def __deepcopy__(self, memo: object) -> "_Actions":
        return _Actions(self)


class Observer:
    """OpenSpiel's observer protocol. Only a player's whole present view has a tensor."""

    def __init__(self, game: Game, kind: Any) -> None:
        self._public = kind.public_info
        self._whose = kind.private_info
        self._perfect_recall = kind.perfect_recall
        has_tensor = self._public and self._whose == ONE_PLAYER and not kind.perfect_recall
        layout = game.observation_layout() if has_tensor else []
        self.tensor = np.zeros(sum(length for _, length in layout), np.float32)
        self._observer = observer.Observer(game) if has_tensor else None
        self.dict = {}
        start = 0
        for name, length in layout:
            self.dict[name] = self.tensor[start : start + length]
            start += length

    def set_from(self, state: SpielState, player: int) -> None:
        if self._observer is not None:
            self._observer.write(state.engine, player, self.tensor)

    def string_from(self, state: SpielState, player: int) -> str:
        if self._whose == pyspiel.PrivateInfoType.ALL_PLAYERS:
            seats = range(state.engine.game.players)
            return "\n".join(self._seen_by(state, seat) for seat in seats)
        return self._seen_by(state, player if self._whose == ONE_PLAYER else None)

    def _seen_by(self, state: SpielState, seat: int | None) -> str:
        engine = state.engine
        if self._perfect_recall:
            past = state.recall().fingerprints[-1 if seat is None else seat]
            who = "spectator" if seat is None else f"seat {seat}"
            lines = [f"{who}, past {past}, present {view_digest(engine, seat)}"]
        else:
            public = [] if self._public else engine.describe(None).splitlines()
            lines = [line for line in engine.describe(seat).splitlines() if line not in public]
        # Algorithms count on equal strings having equal actions, which a summary may leave out.
        if engine.to_move() == seat:
            lines.append(f"actions {engine.legal_actions()}")
        return "\n".join(lines)
