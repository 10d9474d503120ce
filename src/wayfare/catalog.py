"""Finds a game by name: the built-in ones, and those that other packages add."""

from collections import deque
from collections.abc import Mapping
from functools import cache
from importlib.metadata import EntryPoint, entry_points
from os import PathLike

from wayfare.core.errors import ComponentError, OptionError, RecordError
from wayfare.core.game import Game, shared_game
from wayfare.core.record import Record, check_recordable
from wayfare.files import read_text
from wayfare.kit.component_file import MAX_COMPONENT_CHARS

GAMES_GROUP = "wayfare.games"
BUILT_IN = {
    "tokaido": "wayfare.games.tokaido.game:Tokaido",
    "toko-island": "wayfare.games.toko_island.game:TokoIsland",
    "darwins-journey": "wayfare.games.darwins_journey.game:DarwinsJourney",
}


@cache
def _entries() -> dict[str, EntryPoint]:
    entries = {name: EntryPoint(name, path, GAMES_GROUP) for name, path in BUILT_IN.items()}
    for entry in entry_points(group=GAMES_GROUP):
        entries.setdefault(entry.name, entry)
    return entries


def game_names() -> list[str]:
    return list(_entries())


def game_class(name: str) -> type[Game]:
    if name not in _entries():
        raise OptionError(f"There is no game {name!r}. The games are: {', '.join(_entries())}.")
    kind: type[Game] = _entries()[name].load()
    return kind


def build(
    name: str, players: int | None, options: dict[str, object], components: str | None = None
) -> Game:
    """`load` for callers that hold the options as a dict and the components as text."""
    game = _set_up(game_class(name), players, options, components)
    check_limits(game)
    return game


def check_limits(game: Game) -> None:
    """Raises `ComponentError` for custom components that no new game may start with."""
    if game.custom_components is not None:
        game.check_limits()
        check_recordable(game)


def _set_up(
    kind: type[Game], players: int | None, options: Mapping[str, object], components: str | None
) -> Game:
    checked = tuple(kind.info.checked_options(options).items())
    return shared_game(kind, kind.info.checked_players(players), checked, components)


def load(
    name: str,
    players: int | None = None,
    *,
    components: str | PathLike[str] | None = None,
    **options: object,
) -> Game:
    """A game by name. `components` is the path of a component file to use for the standard one."""
    text = None if components is None else read_component_file(components)
    return build(name, players, options, text)


def read_component_file(path: str | PathLike[str]) -> str:
    return read_text(path, MAX_COMPONENT_CHARS, ComponentError)


def game_of(record: Record) -> Game:
    """The game that a record was played with, in the rules and component set of its day."""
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
    games = [
        _set_up(kind, record.players, record.options, record.custom_components) for kind in kinds
    ]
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
