"""How people name a bot: `[NAME=]BOT[@BUDGET][,key=value...]`, or with a class or a factory."""

import os
import re
import reprlib
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from functools import partial
from typing import Any, Self

from wayfare.bots.arguments import Typed
from wayfare.bots.levels import LEVELS, Bot, check_budget
from wayfare.core.errors import OptionError

Factory = Callable[..., Bot]
BUDGETS = ("think_ms", "iterations")

FILE_AND_CLASS = re.compile(r"(?P<path>.+?\.py):[\w.]+(@\w+)?(?=,|$)")
OWN_BUDGET = re.compile(r"(?P<source>.+)@(?P<amount>[1-9][0-9]{0,8})(?P<timed>ms)?")
# Quotes and brackets count only around a whole value, and nothing is escaped, so paths are safe.
ARGUMENT = re.compile(
    r""",\s*(?P<key>[\w-]+)=(?P<value>"[^"]*"|'[^']*'|\[.*?\](?=,\s*[\w-]+=|$)|[^,]*)(?=,|$)"""
)


@dataclass(frozen=True)
class BotSpec:
    """`source` is a name, a `file.py:Class`, or the class or factory itself."""

    source: str | Factory
    arguments: Mapping[str, Any] = field(default_factory=dict)

    @classmethod
    def of(cls, bot: str | Factory, /, **arguments: object) -> Self:
        """It loads no code."""
        if isinstance(bot, str):
            source, own = _parse(bot)
        elif isinstance(bot, partial):
            inner = partial(bot.func, *bot.args) if bot.args else bot.func
            source, own = inner, bot.keywords
        else:
            source, own = bot, {}
        spec = cls(source, own | arguments)
        spec._check()
        return spec

    def __str__(self) -> str:
        shown = (f"{key}={_brief(value)}" for key, value in self.arguments.items())
        return ",".join([self.name, *shown])

    @property
    def name(self) -> str:
        if isinstance(self.source, str):
            return self.source
        inner = self.source.func if isinstance(self.source, partial) else self.source
        return str(getattr(inner, "__name__", type(inner).__name__)).strip("<>")

    @property
    def level(self) -> str | None:
        return self.source if isinstance(self.source, str) and self.source in LEVELS else None

    def budget(self, think_ms: Any = None, iterations: Any = None) -> tuple[Any, Any]:
        """One of its own takes the place of the whole of the caller's."""
        if any(key in self.arguments for key in BUDGETS):
            own = (self.arguments.get(key) for key in BUDGETS)
            think_ms, iterations = (one.guess() if isinstance(one, Typed) else one for one in own)
        check_budget(think_ms, iterations)
        return think_ms, iterations

    def with_arguments(self, arguments: Mapping[str, object]) -> Self:
        return replace(self, arguments={**self.arguments, **arguments})

    def _check(self) -> None:
        if not (isinstance(self.source, str) or is_factory(self.source)):
            raise OptionError(
                f"Expected a bot's name, its class or a function that makes one, not "
                f"{reprlib.repr(self.source)}. Each game gets a new bot."
            )
        if self.level and (others := [key for key in self.arguments if key not in BUDGETS]):
            raise OptionError(f"{self.level} has no argument {others[0]!r}.")
        if self.level not in (None, "expert") and self.arguments:
            raise OptionError(f"{self}: of the levels, only expert takes a budget of its own.")
        if "game" in self.arguments:
            raise OptionError(f"{self}: a bot is given its game, so that is no argument.")
        self.budget()


def is_factory(value: object) -> bool:
    """A class or a function, and not a bot that has been made, even one that can be called."""
    return isinstance(value, type) or (callable(value) and not hasattr(value, "choose"))


def split_label(text: str, names: Callable[[], list[str]]) -> tuple[str | None, str]:
    """The parts of `[NAME=]BOT`. `names` lists the bots that need no file."""
    label, equals, bot = text.partition("=")
    if not equals or _existing_file(text):
        return None, text
    # With a comma before it, the sign is an argument's, unless a bot stands only after it.
    if "," in label and (_names_bot(label, names) or not _names_bot(bot, names)):
        return None, text
    return label or None, bot


def _names_bot(text: str, names: Callable[[], list[str]]) -> bool:
    return ".py:" in text or re.split("[,@]", text)[0] in names()


def _existing_file(text: str) -> str | None:
    """A folder's name may have commas and equals signs, as in `lr=0.1,seed=2/bot.py:Bot`."""
    named = FILE_AND_CLASS.match(text)
    return named[0] if named and os.path.isfile(named["path"]) else None


def _parse(text: str) -> tuple[str | Factory, dict[str, Any]]:
    source = _existing_file(text) or text.partition(",")[0]
    if not ARGUMENT.match(text, len(source)) and (named := FILE_AND_CLASS.match(text)):
        source = named[0]
    at = len(source)
    arguments: dict[str, Any] = {}
    if own := OWN_BUDGET.fullmatch(source):
        source = own["source"]
        arguments["think_ms" if own["timed"] else "iterations"] = Typed(own["amount"])
    while at < len(text):
        found = ARGUMENT.match(text, at)
        if found is None:
            raise OptionError(
                f"{text}: after a comma comes key=value, not {text[at + 1 :]!r}. Name each bot "
                "apart, and put a value that has a comma in quotes."
            )
        if found["key"] in arguments:
            raise OptionError(f"{text}: {found['key']} is given twice.")
        arguments[found["key"]] = Typed(found["value"])
        at = found.end()
    return source, arguments


def _brief(value: object) -> str:
    """The same in every run, as a default `repr` with its address would not be."""
    if isinstance(value, Typed):
        return value.text
    if isinstance(value, str | os.PathLike | int | float | None):
        return str(value)
    if isinstance(value, list | tuple):
        return f"[{','.join(map(_brief, value))}]"
    return str(getattr(value, "__name__", type(value).__name__))
