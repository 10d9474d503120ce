"""Bots that other people write: found by `file.py:Class` or entry point, and kept honest."""

import hashlib
import importlib.util
import inspect
import sys
from collections.abc import Callable
from functools import cache
from importlib.metadata import entry_points
from pathlib import Path
from types import ModuleType

from wayfare.bots.levels import LEVELS, Bot, seat_to_move
from wayfare.core.errors import OptionError
from wayfare.core.game import Game
from wayfare.core.pickling import Recipe
from wayfare.core.rng import Rng
from wayfare.core.state import State

BOTS_GROUP = "wayfare.bots"
# The bot files that have been loaded, by the name of the module that each became.
_FILES: dict[str, Path] = {}


class OutsideBot:
    """Hands the bot a resampled state, and lets it answer with an action's number or name."""

    def __init__(self, bot: Bot, seed: int = 0) -> None:
        self._bot = bot
        self._rng = Rng(seed)

    def __reduce__(self) -> Recipe:
        # Unpickling calls the function before it reads the fields, which need the file loaded.
        return _after_loading, (_FILES.get(type(self._bot).__module__),), self.__dict__

    def choose(self, state: State) -> int:
        answer = self._bot.choose(state.resample(seat_to_move(state), Rng(self._rng.word())))
        return state.game.parse_action(answer) if isinstance(answer, str) else answer


def _after_loading(path: Path | None) -> OutsideBot:
    if path is not None:
        _module(path)
    return OutsideBot.__new__(OutsideBot)


def installed_bots() -> list[str]:
    return sorted(entry_points(group=BOTS_GROUP).names)


def bot_class(name: str) -> Callable[..., Bot]:
    path, _, class_name = name.rpartition(":")
    if path.endswith(".py"):
        found = getattr(_module(Path(path).resolve()), class_name, None)
        if found is None:
            raise OptionError(f"{path} has no class {class_name!r}.")
    elif name in installed_bots():
        found = entry_points(group=BOTS_GROUP)[name].load()
    else:
        known = ", ".join([*LEVELS, *installed_bots()])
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


@cache
def _module(path: Path) -> ModuleType:
    name = f"wayfare_bot_{hashlib.blake2s(bytes(path), digest_size=8).hexdigest()}"
    spec = importlib.util.spec_from_file_location(name, path)
    if spec is None or spec.loader is None or not path.is_file():
        raise OptionError(f"There is no bot file {path}.")
    module = sys.modules[name] = importlib.util.module_from_spec(spec)
    # As under `python bot.py`, a bot can import the modules beside it.
    sys.path.append(str(path.parent))
    try:
        spec.loader.exec_module(module)
    except Exception as error:
        raise OptionError(f"{path} failed to load: {type(error).__name__}: {error}") from error
    _FILES[name] = path
    return module
