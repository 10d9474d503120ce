"""Finds a game by name: the built-in ones, other packages', and those that are registered."""

import re
import reprlib
from collections import deque
from collections.abc import Mapping
from contextlib import suppress
from functools import cache
from importlib.metadata import EntryPoint, entry_points
from os import PathLike
from typing import TypeVar

from wayfare.core.errors import ComponentError, OptionError, RecordError
from wayfare.core.game import Game, shared_game
from wayfare.core.info import GameInfo
from wayfare.core.record import Record, check_recordable
from wayfare.files import read_text
from wayfare.kit.component_file import MAX_COMPONENT_CHARS
from wayfare.user_code import file_and_class

GAMES_GROUP = "wayfare.games"
BUILT_IN = {
    "tokaido": "wayfare.games.tokaido.game:Tokaido",
    "toko-island": "wayfare.games.toko_island.game:TokoIsland",
    "darwins-journey": "wayfare.games.darwins_journey.game:DarwinsJourney",
}
# A name goes into file names and addresses.
NAME = re.compile(r"\w[\w .-]*")

GameT = TypeVar("GameT", bound=Game)
_registered: dict[str, type[Game]] = {}


class MissingGame(RecordError):
    """A record of a game that is neither installed nor registered."""


@cache
def _entries() -> dict[str, EntryPoint]:
    entries = {name: EntryPoint(name, path, GAMES_GROUP) for name, path in BUILT_IN.items()}
    for entry in entry_points(group=GAMES_GROUP):
        entries.setdefault(entry.name, entry)
    return entries


def register(kind: type[GameT]) -> type[GameT]:
    """Makes a game known by its `info.name`, in place of any other but a built-in one."""
    _registered[checked_name(kind)] = kind
    return kind


def checked_name(kind: object) -> str:
    """The name that this class's records have, if it is a game that may have that name."""
    if not (isinstance(kind, type) and issubclass(kind, Game)):
        what = getattr(kind, "__name__", None) or reprlib.repr(kind)
        raise OptionError(f"{what} is not a subclass of wayfare.Game.")
    if not isinstance(getattr(kind, "info", None), GameInfo):
        raise OptionError(f"{kind.__name__} needs a GameInfo as its class attribute `info`.")
    name = kind.info.name
    if not (isinstance(name, str) and NAME.fullmatch(name)):
        raise OptionError(f"{kind.__name__} needs an info.name such as 'my-game', not {name!r}.")
    if name in BUILT_IN and kind is not game_class(name):
        raise OptionError(
            f"The name {name!r} is the built-in game's, so {kind.__name__} needs an info.name "
            "of its own."
        )
    return name


def game_names() -> list[str]:
    return list(_entries() | _registered)


def game_class(name: str) -> type[Game]:
    """By name alone. This never loads a file, so it is safe for a record's or a request's name."""
    if name in _registered:
        return _registered[name]
    if name not in _entries():
        raise OptionError(_no_such_game(name))
    kind: type[Game] = _entries()[name].load()
    return kind


def _no_such_game(name: str) -> str:
    return f"There is no game {name[:80]!r}. The games are: {', '.join(game_names())}."


def find_game(name: str) -> type[Game]:
    """By a name that the user typed, which may be `file.py:Class`. That game is registered."""
    if named := file_and_class(name):
        file, class_name = named
        return register(file.find(class_name))
    return game_class(name)


def build(
    game: str | type[Game],
    players: int | None,
    options: Mapping[str, object],
    components: str | None = None,
) -> Game:
    """`load` for callers that hold the components as text. It takes no `file.py:Class`."""
    kind = game_class(game) if isinstance(game, str) else game
    built = _set_up(kind, players, options, components)
    check_limits(built)
    return built


def check_limits(game: Game) -> None:
    """Raises `ComponentError` for custom components that no new game may start with."""
    if game.custom_components is not None:
        game.check_limits()
        check_recordable(game)


def _set_up(
    kind: type[Game], players: int | None, options: Mapping[str, object], components: str | None
) -> Game:
    count, values = kind.info.checked_setup(players, options)
    return shared_game(kind, count, tuple(values.items()), components)


def load(
    name: str | type[Game] | Game,
    players: int | None = None,
    *,
    components: str | PathLike[str] | None = None,
    **options: object,
) -> Game:
    """A game by name, `file.py:Class` or class. One that is set up already is returned as it is.

    `components` is the path of a component file to use for the standard one.
    """
    if isinstance(name, Game):
        if players is not None or components is not None or options:
            raise OptionError(f"{name!r} is set up: it takes no players, components or options.")
        return name
    if not isinstance(name, str):
        checked_name(name)
    text = None if components is None else read_component_file(components)
    return build(find_game(name) if isinstance(name, str) else name, players, options, text)


def read_component_file(path: str | PathLike[str]) -> str:
    return read_text(path, MAX_COMPONENT_CHARS, ComponentError)


def game_of(record: Record) -> Game:
    """The game that a record was played with, in the rules and component set of its day."""
    if record.game not in game_names():
        raise MissingGame(
            f"{_no_such_game(record.game)} For one in a file, give the command "
            "--game file.py:Class, or in Python call wayfare.register first."
        )
    try:
        games = _editions_of(record)
    except (OptionError, ComponentError) as error:
        raise RecordError(f"The record's set-up is wrong. {error}") from None
    if len(games) == 1:
        return games[0]
    # A record that was typed in need not say, so its steps have to tell.
    return next((game for game in games if _replays(record, game)), games[0])


def _editions_of(record: Record) -> list[Game]:
    """Those that agree with all that the record says of its set-up, newest first."""
    newest = game_class(record.game)
    kinds = [
        kind
        for kind in (newest, *newest.earlier_editions())
        if record.rules_version in (None, kind.info.rules_version)
    ]
    if not kinds:
        raise RecordError(
            f"This record uses version {record.rules_version} of the {newest.info.title} rules, "
            f"and this Wayfare has version {newest.info.rules_version}."
        )
    setup = record.players, record.options, record.custom_components
    games = [_set_up(kinds[0], *setup)]
    for kind in kinds[1:]:
        # An earlier edition may lack the record's player count or options.
        with suppress(OptionError):
            games.append(_set_up(kind, *setup))
    fitting = [game for game in games if record.components in (None, game.components_id)]
    if not fitting:
        raise RecordError(
            f"This record uses the component set {record.components!r}, "
            f"and this Wayfare has {games[0].components_id!r}."
        )
    return fitting


def _replays(record: Record, game: Game) -> bool:
    try:
        deque(record.steps(game.new_state()), maxlen=0)
    except RecordError:
        return False
    return True
