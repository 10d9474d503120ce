"""Bots that other people write: found by `file.py:Class` or entry point, and kept honest."""

import inspect
from collections.abc import Callable
from importlib.metadata import entry_points

from wayfare.bots.levels import LEVELS, Bot, seat_to_move
from wayfare.core.errors import OptionError
from wayfare.core.game import Game
from wayfare.core.rng import Rng
from wayfare.core.state import State
from wayfare.user_code import file_and_class

BOTS_GROUP = "wayfare.bots"


class OutsideBot:
    """Hands the bot a resampled state, and lets it answer with an action's number or name."""

    def __init__(self, bot: Bot, seed: int = 0) -> None:
        self._bot = bot
        self._rng = Rng(seed)

    def choose(self, state: State) -> int:
        answer = self._bot.choose(state.resample(seat_to_move(state), Rng(self._rng.word())))
        return state.game.parse_action(answer) if isinstance(answer, str) else answer


def bot_class(name: str, source: bytes | None = None) -> Callable[..., Bot]:
    """`source` stands in for the file of a `file.py:Class`."""
    if named := file_and_class(name, source):
        file, class_name = named
        found = file.find(class_name)
    elif name in (installed := entry_points(group=BOTS_GROUP)).names:
        found = installed[name].load()
    else:
        known = ", ".join([*LEVELS, *sorted(installed.names)])
        raise OptionError(f"There is no bot {name!r}. Name one of {known}, or file.py:Class.")
    if not callable(getattr(found, "choose", None)):
        raise OptionError(f"{name} is not a bot: it needs a method choose(self, state).")
    kind: Callable[..., Bot] = found
    return kind


def construct(kind: Callable[..., Bot], game: Game, seed: int) -> Bot:
    """The class is given `game` and `seed` if its constructor has parameters of those names."""
    wanted = inspect.signature(kind).parameters
    offered = {"game": game, "seed": seed}
    return OutsideBot(kind(**{key: offered[key] for key in offered if key in wanted}), seed)
