"""The unchanging half of a game: what it makes, knows and shows."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Any, cast

from mypy_extensions import mypyc_attr

from wayfare.core.box import Box
from wayfare.core.campaign import Campaign
from wayfare.core.errors import MissingMethod, OptionError
from wayfare.core.events import Json
from wayfare.core.info import OptionValue
from wayfare.core.setup import Setup
from wayfare.core.state import State
from wayfare.core.strategy import Strategy
from wayfare.core.training_plan import TrainingPlan


@mypyc_attr(allow_interpreted_subclasses=True, serializable=True)
class Game(Setup):
    """A subclass keeps the constructor's signature, and calls `name_actions` from it."""

    @staticmethod
    def of(state: State) -> "Game":
        """`state.game`, which type checkers know only as a `Setup`."""
        return cast(Game, state.game)

    def new_state(self) -> State:
        raise MissingMethod.of(self, "new_state")

    def strategy(self) -> Strategy:
        """The knowledge that the built-in bots play with."""
        return Strategy()

    def general_strategy(self) -> Strategy:
        """Knowledge that serves every component set, for comparing two sets on equal terms."""
        return self.strategy()

    @classmethod
    def training_plan(cls) -> TrainingPlan:
        return TrainingPlan()

    def max_steps(self) -> int:
        """No game has more steps than this, chance included."""
        raise MissingMethod.of(self, "max_steps")

    def check_limits(self) -> None:
        """Raises `ComponentError` if the components are too large to start a game with.

        A stored game is not asked, since it may be older than the limit.
        """

    def observation_layout(self) -> list[tuple[str, int]]:
        """The name and length of each block of `State.observe`, in order."""
        raise MissingMethod.of(self, "observation_layout")

    def feature_layout(self) -> list[tuple[str, int]]:
        """The same for `State.features`."""
        return self.observation_layout()

    def narrate(self, event: Json, names: Sequence[str]) -> str:
        """An event as a sentence, for the terminal. Empty if it is not worth a line."""
        return str(event.get("text", ""))

    def pause_before(self, action: int) -> float:
        """Seconds that onlookers need with the table as it stands before a bot does this."""
        return 0.7

    def finishes_move(self, action: int) -> bool:
        """Whether a player makes this in one gesture with the action before it.

        A hint then names both, and a bot neither pauses nor thinks long between them.
        """
        return False

    def allows_hints(self) -> bool:
        return self.info.hints_need is None or bool(self.options[self.info.hints_need])

    @classmethod
    def standard_components(cls) -> str:
        """The text of the component file that ships with the game."""
        raise OptionError(f"{cls.info.title} has no component file.")

    @classmethod
    def earlier_editions(cls) -> "list[type[Game]]":
        """The game as earlier releases played it, newest first, for the games that they stored.

        Each is a subclass with its own `info.rules_version` or standard set.
        """
        return []

    @classmethod
    def schemas(cls) -> list[Any]:
        """The types of `view`, `board` and the events, for the OpenAPI document."""
        return []

    @classmethod
    def campaign(cls) -> Campaign | None:
        return None

    @classmethod
    def box(cls) -> Box | None:
        return None

    def __reduce__(self) -> tuple[Any, ...]:
        options = tuple(self.options.items())
        return shared_game, (type(self), self.players, options, self.custom_components)

    def __repr__(self) -> str:
        options = "".join(f", {name}={value!r}" for name, value in self.options.items())
        return f"wayfare.load({self.info.name!r}, players={self.players}{options})"


def shared_game(
    kind: type[Game],
    players: int,
    options: tuple[tuple[str, OptionValue], ...],
    components: str | None,
) -> Game:
    """Games never change, so equal ones are built once and a pickle carries only their recipe."""
    build = _standard_game if components is None else _custom_game
    game: Game = build(kind, players, options, components)
    return game


def _new_game(kind: Any, players: int, options: Any, components: str | None) -> Game:
    game: Game = kind(players, dict(options), components)
    return game


_standard_game: Any = lru_cache(maxsize=256)(_new_game)
# Anyone may send a server a large file, so few of these are kept.
_custom_game: Any = lru_cache(maxsize=8)(_new_game)
