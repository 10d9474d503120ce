"""The calls that run in a worker."""

import operator
import secrets
from functools import cache, lru_cache

from wayfare.bots import LEVELS, Bot, make_bot, outside
from wayfare.catalog import game_names, register
from wayfare.core.game import Game
from wayfare.core.state import State

# Read once, so that a file that is being edited does not fail the tables that use it.
_bot_class = cache(outside.bot_class)


@lru_cache(maxsize=64)
def _outside_bot(source: str, game: Game, seed: int) -> Bot:
    """Kept between moves, since making one may mean loading a model."""
    if game.info.name not in game_names():
        # The bot may ask for its game by name.
        register(type(game))
    return outside.construct(_bot_class(source), game, seed)


def choose(source: str, state: State, seat_seed: int, think_ms: int) -> int:
    if source in LEVELS:
        bot = make_bot(
            source, Game.of(state), secrets.randbits(48), think_ms, memory_seed=seat_seed
        )
    else:
        bot = _outside_bot(source, Game.of(state), seat_seed)
    return operator.index(bot.choose(state))
