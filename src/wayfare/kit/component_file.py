"""Turns the text of a component file into a checked model."""

import reprlib
from functools import lru_cache
from typing import Annotated, Literal, TypeVar

import tomli
from pydantic import BaseModel, ConfigDict, StringConstraints, ValidationError

from wayfare.core.errors import ComponentError
from wayfare.core.problems import describe_problems

MAX_COMPONENT_CHARS = 200_000
MAX_DEPTH = 100
_TOO_DEEP = "The component file has a key or a value that is nested too deeply."

Origin = Literal["printed", "reported", "designed"]
# Ids become words in action names, so they hold no spaces.
Id = Annotated[str, StringConstraints(pattern=r"^[A-Za-z0-9][A-Za-z0-9_-]*$", max_length=40)]


class Part(BaseModel):
    """A table of a component file. A validator refuses a value by raising `ValueError`."""

    model_config = ConfigDict(extra="forbid", frozen=True, strict=True)


class ComponentFile(Part):
    """The keys that every game's file starts with."""

    format: Literal[1]
    game: str
    id: Id


FileT = TypeVar("FileT", bound=ComponentFile)


def parse_components(text: str) -> dict[str, object]:
    if len(text) > MAX_COMPONENT_CHARS:
        raise ComponentError(f"A component file may have {MAX_COMPONENT_CHARS:,} characters.")
    try:
        # The standard library's parser needs memory by the square of a dotted key's length.
        data = tomli.loads(text.removeprefix("\ufeff"))
    except ValueError as error:
        raise ComponentError(f"The component file is not valid TOML: {error}") from None
    except RecursionError:
        raise ComponentError(_TOO_DEEP) from None
    for key, value in data.items():
        _check_printable(key[:80], value, depth=1)
    return data


def _check_printable(key: str, value: object, depth: int) -> None:
    """Errors quote what they found, and Python cannot print a vast number or an endless nest."""
    if depth > MAX_DEPTH:
        raise ComponentError(_TOO_DEEP)
    if isinstance(value, int) and value.bit_length() > 64:
        raise ComponentError(f"{key}: a number here has more than the 64 bits that TOML allows.")
    if isinstance(value, dict | list):
        for inner in value.values() if isinstance(value, dict) else value:
            _check_printable(key, inner, depth + 1)


# Each set-up of a game reads its file. Anyone may send a server a large one, so few are kept.
@lru_cache(maxsize=8)
def read_components(text: str, model: type[FileT], game: str) -> FileT:
    data = parse_components(text)
    if data.get("game", game) != game:
        raise ComponentError(
            f"game: this file is for {reprlib.repr(data['game'])}; expected {game!r}."
        )
    try:
        return model.model_validate(data)
    except ValidationError as error:
        raise ComponentError(describe_problems(error)) from None
