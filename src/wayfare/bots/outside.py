"""Bots other than the levels: finds their class or factory, builds them and keeps them honest."""

import difflib
import inspect
import pkgutil
import reprlib
from collections.abc import Callable, Mapping
from contextlib import suppress
from importlib.metadata import entry_points
from inspect import Parameter
from typing import Any

from wayfare.bots.arguments import Typed
from wayfare.bots.levels import LEVELS, Bot, seat_to_move
from wayfare.bots.specs import BUDGETS, BotSpec, Factory
from wayfare.core.errors import OptionError
from wayfare.core.game import Game
from wayfare.core.rng import Rng
from wayfare.core.state import State
from wayfare.user_code import file_and_class

BOTS_GROUP = "wayfare.bots"
# Wayfare's own bots that take arguments, as `"name": "module:Class"`.
BUILT_IN: dict[str, str] = {"network": "wayfare.bots.network_bot:NetworkBot"}
# What a constructor is given if it has parameters of these names.
OFFERED = ("game", "seed", *BUDGETS)
BY_NAME = (Parameter.POSITIONAL_OR_KEYWORD, Parameter.KEYWORD_ONLY)


class Unsupported(OptionError):
    """A bot that does not play a game as it is set up."""


class OutsideBot:
    """Hands the bot a resampled state, and lets it answer with an action's number or name."""

    def __init__(self, bot: Bot, seed: int = 0) -> None:
        self._bot = bot
        self._rng = Rng(seed)

    def choose(self, state: State) -> int:
        answer = self._bot.choose(state.resample(seat_to_move(state), Rng(self._rng.word())))
        return state.game.parse_action(answer) if isinstance(answer, str) else answer


class Maker:
    """A class or factory whose arguments have been checked. `code` stands in for its file."""

    def __init__(self, spec: BotSpec, code: bytes | None = None, called: str | None = None) -> None:
        self._spec = spec
        self._called = called or str(spec)
        self._factory = _factory(spec, code)
        self._parameters = _parameters(self._factory)
        self._check_names()
        try:
            self._arguments = {
                key: value.value_for(self._named.get(key)) if isinstance(value, Typed) else value
                for key, value in spec.arguments.items()
            }
        except OptionError as error:
            raise OptionError(f"{spec.name}: {error}") from None

    @property
    def _named(self) -> dict[str, Parameter]:
        return {key: one for key, one in self._parameters.items() if one.kind in BY_NAME}

    def takes(self, name: str) -> bool:
        return name in self._named or name in self._spec.arguments

    def make(
        self, game: Game, seed: int, think_ms: float | None = None, iterations: int | None = None
    ) -> Bot:
        """A no from `supports`, or an `OptionError` from the bot's code, raises `Unsupported`."""
        offers = zip(OFFERED, (game, seed, *self._spec.budget(think_ms, iterations)), strict=True)
        named = self._named
        given = {
            key: value
            for key, value in offers
            if key in named and (value is not None or named[key].default is Parameter.empty)
        } | self._arguments
        try:
            declared = _declared(self._factory)
            self._ask(declared, game, given)
            bot = self._factory(**given)
            self._ask(None if declared else _declared(bot), game, given)
        except OptionError as error:
            raise self._refusal(game, str(error)) from error
        except FileNotFoundError as error:
            if str(error.filename) not in map(str, self._arguments.values()):
                raise
            raise self._refusal(game, f"There is no file {error.filename}.") from error
        if not callable(getattr(bot, "choose", None)):
            raise OptionError(
                f"{self._spec.name} returned {reprlib.repr(bot)}, which is not a bot: it needs a "
                "method choose(self, state)."
            )
        return OutsideBot(bot, seed)

    def _refusal(self, game: Game, reason: str) -> Unsupported:
        return Unsupported(f"{self._called} cannot play {_set_up(game)}. {reason}".strip())

    def _ask(
        self, supports: Callable[..., object] | None, game: Game, given: dict[str, Any]
    ) -> None:
        if supports is None:
            return
        defaults = {
            k: one.default for k, one in self._named.items() if one.default is not one.empty
        }
        known, wanted = defaults | given | {"game": game}, _parameters(supports)
        if not supports(**{key: known[key] for key in wanted if key in known}):
            raise OptionError("")

    def _check_names(self) -> None:
        name, given, named = self._spec.name, self._spec.arguments, self._named
        takes_any = any(one.kind is Parameter.VAR_KEYWORD for one in self._parameters.values())
        choices = [key for key in named if key != "game"]
        for key in given:
            if key not in named and not takes_any:
                close = difflib.get_close_matches(key, choices, 1)
                listed = f"It takes: {', '.join(choices)}." if choices else "It takes none."
                advice = f"Did you mean {close[0]!r}?" if close else listed
                raise OptionError(f"{name} has no argument {key!r}. {advice}")
        for key, one in self._parameters.items():
            if one.default is not Parameter.empty:
                continue
            if one.kind is Parameter.POSITIONAL_ONLY:
                raise OptionError(f"{name} must take {key!r} by name.")
            if one.kind in BY_NAME and key not in (*OFFERED, *given):
                raise OptionError(
                    f"{name} needs the argument {key!r}, as in {name},{key}=VALUE. Only these are "
                    f"filled in: {', '.join(OFFERED)}."
                )


def bot_names() -> list[str]:
    """All that need no file."""
    return [*LEVELS, *BUILT_IN, *sorted(entry_points(group=BOTS_GROUP).names)]


def _factory(spec: BotSpec, code: bytes | None) -> Factory:
    found: Any = spec.source
    if isinstance(found, str):
        found = _find(found, code)
    has_method = callable(getattr(found, "choose", None))
    if not callable(found) or (isinstance(found, type) and not has_method):
        raise OptionError(f"{spec.name} is not a bot: it needs a method choose(self, state).")
    factory: Factory = found
    return factory


def _find(name: str, code: bytes | None) -> object:
    if named := file_and_class(name, code):
        file, class_name = named
        return file.find(class_name)
    if name in BUILT_IN:
        return pkgutil.resolve_name(BUILT_IN[name])
    if name in (installed := entry_points(group=BOTS_GROUP)).names:
        return installed[name].load()
    known = ", ".join(bot_names())
    raise OptionError(f"There is no bot {name!r}. Name one of {known}, or file.py:Class.")


def _parameters(function: Callable[..., object]) -> Mapping[str, Parameter]:
    # An annotation may name what only a type checker imports.
    with suppress(Exception):
        return inspect.signature(function, eval_str=True).parameters
    try:
        return inspect.signature(function).parameters
    except ValueError:
        # An extension's class may not say.
        return {"any": Parameter("any", Parameter.VAR_KEYWORD)}


def _declared(owner: object) -> Callable[..., object] | None:
    """Its `supports(game)`, unless that is a method which needs the bot to be made first."""
    supports = getattr(owner, "supports", None)
    needs_bot = isinstance(owner, type) and inspect.isfunction(
        inspect.getattr_static(owner, "supports", None)
    )
    if needs_bot or not callable(supports) or "game" not in _parameters(supports):
        return None
    found: Callable[..., object] = supports
    return found


def _set_up(game: Game) -> str:
    chosen = [key if on is True else f"{key}={on}" for key, on in game.options.items() if on]
    custom = ["custom components"] * (game.custom_components is not None)
    players = f"{game.players} player{'s' * (game.players > 1)}"
    return f"{game.info.title} ({', '.join([players, *chosen, *custom])})"
