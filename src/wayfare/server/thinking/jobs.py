"""The calls that run in a worker."""

import operator
import secrets
from functools import cache, lru_cache

from wayfare.bots import make_bot
from wayfare.bots.coach.analysis import Analysis, Budget, go_on
from wayfare.bots.coach.study import Study
from wayfare.bots.outside import Maker, Unsupported
from wayfare.bots.specs import BotSpec
from wayfare.catalog import game_names, register
from wayfare.core.game import Game
from wayfare.core.state import State

# A bot is told its time as it is made, so each step costs one more of it in memory.
SHARES_OF_TIME = (1 / 16, 1 / 4, 1 / 2, 1, 2, 3)


@cache
def _maker(source: str) -> Maker | None:
    """Read once, so that a file that is being edited does not fail the tables that use it."""
    spec = BotSpec.of(source)
    return None if spec.level else Maker(spec)


def _maker_for(source: str, game: Game) -> Maker | None:
    """None for a level."""
    if game.info.name not in game_names():
        # The bot may ask for its game by name.
        register(type(game))
    return _maker(source)


# Kept between moves, since making one may mean loading a model.
_kept = lru_cache(maxsize=64)(Maker.make)


def objection(source: str, game: Game, think_ms: int) -> str | None:
    """Why the bot does not play this set-up, if it does not."""
    try:
        if maker := _maker_for(source, game):
            maker.make(game, 0, think_ms)
    except Unsupported as error:
        return str(error)
    return None


def choose(source: str, state: State, seat_seed: int, think_ms: int, usual_ms: int) -> int:
    game = Game.of(state)
    if maker := _maker_for(source, game):
        steps = (max(1, round(usual_ms * share)) for share in SHARES_OF_TIME)
        nearest = min(steps, key=lambda step: abs(step - think_ms))
        bot = _kept(maker, game, seat_seed, nearest if maker.takes("think_ms") else None)
    else:
        bot = make_bot(source, game, secrets.randbits(48), think_ms, memory_seed=seat_seed)
    return operator.index(bot.choose(state))


def warm_up(game: Game) -> None:
    game.strategy().for_level("expert")


def analyse(state: State, study: Study | None, think_ms: float) -> tuple[Study, Analysis]:
    """Its time starts here, and not in the queue."""
    return go_on(state, study, 0, Budget.of(think_ms, None))
