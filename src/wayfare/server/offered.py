"""The games that this server offers."""

import logging
from functools import cache

from wayfare import catalog
from wayfare.core.errors import OptionError
from wayfare.core.game import Game
from wayfare.server.refusals import Refusal

logger = logging.getLogger(__name__)


@cache
def offered_games() -> dict[str, type[Game]]:
    """Another package's broken game is left out, so that it cannot stop the rest."""
    games = {}
    for name in catalog.game_names():
        try:
            games[name] = type(catalog.build(name, None, {}))
        except Exception as error:
            logger.warning("The game %r failed to load and is left out: %r", name, error)
    return games


def offered_game(name: str) -> type[Game]:
    games = offered_games()
    if name not in games:
        raise Refusal("unknown_game", name=name, choices=list(games))
    return games[name]


@cache
def has_component_file(name: str) -> bool:
    try:
        return bool(offered_game(name).standard_components())
    except OptionError:
        return False
