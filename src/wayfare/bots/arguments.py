"""Turns the text of a bot's argument into the value that its parameter takes."""

import ast
import os
import re
from contextlib import suppress
from dataclasses import dataclass
from inspect import Parameter
from pathlib import Path
from typing import Any

from pydantic import ConfigDict, TypeAdapter, ValidationError

from wayfare.core.errors import OptionError

WORDS = {"true": True, "false": False, "none": None}
# Stricter than `float`, to which "nan" and "infinity" are numbers.
NUMBER = re.compile(r"[+-]?(\d[\d_]*\.?\d*|\.\d+)(e[+-]?\d+)?", re.IGNORECASE)


@dataclass(frozen=True)
class Typed:
    """A value as it was typed after `key=`."""

    text: str

    @property
    def is_quoted(self) -> bool:
        return len(self.text) > 1 and self.text[0] == self.text[-1] and self.text[0] in "\"'"

    def plain(self) -> str:
        if self.is_quoted:
            return self.text[1:-1]
        # A shell leaves a tilde alone in the middle of a word.
        return os.path.expanduser(self.text) if self.text[:2] in ("~/", "~\\") else self.text

    def guess(self) -> object:
        """What it looks like, for a parameter that does not say what it takes."""
        if self.text.lower() in WORDS:
            return WORDS[self.text.lower()]
        if NUMBER.fullmatch(self.text):
            for kind in (int, float):
                with suppress(ValueError):
                    return kind(self.text)
        if self.text.startswith("["):
            with suppress(ValueError, SyntaxError, TypeError):
                return ast.literal_eval(self.text)
        return self.plain()

    def value_for(self, parameter: Parameter | None) -> object:
        guess = self.guess()
        adapter = None if parameter is None else _adapter(parameter)
        if parameter is None or adapter is None:
            return guess
        # A default only hints at the type, so it rules out neither none nor quoted text.
        if not _is_annotated(parameter) and (guess is None or self.is_quoted):
            return guess
        if guess is None and parameter.default is None:
            return None
        with suppress(ValidationError):
            return adapter.validate_python(guess, strict=True)
        with suppress(ValidationError):
            return adapter.validate_python(self.plain())
        try:
            return adapter.validate_python(guess)
        except ValidationError as error:
            demand = error.errors()[0]["msg"].removeprefix("Input ").partition(", unable")[0]
            raise OptionError(f"{parameter.name} {demand}, not {self.text!r}.") from None


def _is_annotated(parameter: Parameter) -> bool:
    return parameter.annotation is not Parameter.empty and not isinstance(parameter.annotation, str)


def _adapter(parameter: Parameter) -> TypeAdapter[Any] | None:
    kind, default = parameter.annotation, parameter.default
    if not _is_annotated(parameter):
        hints = {bool: bool, int: int | float, float: int | float, str: str, type(Path()): Path}
        kind = hints.get(type(default))
    if kind is None:
        return None
    try:
        adapter = TypeAdapter(kind, config=ConfigDict(arbitrary_types_allowed=True))
    except Exception:
        # An annotation can be anything, and is the author's own affair.
        return None
    return adapter if adapter.pydantic_complete else None
