"""Turns the text of a component file into a checked model."""

from importlib.resources import files
from typing import Annotated, Literal, TypeVar

import tomli
from pydantic import BaseModel, ConfigDict, StringConstraints, ValidationError

from wayfare.core.errors import ComponentError
from wayfare.core.problems import describe_problems

MAX_COMPONENT_CHARS = 200_000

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


def released_set(game: type, set_id: str) -> str:
    package = game.__module__.rpartition(".")[0]
    return files(package).joinpath("sets", f"{set_id}.toml").read_text(encoding="utf-8")


def parse_components(text: str) -> dict[str, object]:
    if len(text) > MAX_COMPONENT_CHARS:
        raise ComponentError(f"A component file may have {MAX_COMPONENT_CHARS:,} characters.")
    try:
        # The standard library's parser needs memory by the square of a dotted key's length.
        return tomli.loads(text.removeprefix("\ufeff"))
    except ValueError as error:
        raise ComponentError(f"The component file is not valid TOML: {error}") from None
    except RecursionError:
        raise ComponentError(
            "The component file has a key or a value that is nested too deeply."
        ) from None


def read_components(text: str, model: type[FileT], game: str) -> FileT:
    data = parse_components(text)
    if data.get("game", game) != game:
        raise ComponentError(f"game: this file is for {data['game']!r}; expected {game!r}.")
    try:
        return model.model_validate(data)
    except ValidationError as error:
        raise ComponentError(describe_problems(error)) from None
