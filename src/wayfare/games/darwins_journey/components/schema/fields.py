"""The kinds of value that the tables share."""

import reprlib
from typing import Annotated, Any

from pydantic import AfterValidator, Field, StringConstraints

from wayfare.games.darwins_journey.components import effects
from wayfare.games.darwins_journey.components.terms import DarwinCounted
from wayfare.kit.component_file import Origin, Part

MAX_TILES = 40


def quoted(items: list[Any]) -> str:
    """A list for an error's text, cut short if it is far too long."""
    return repr(items) if len(items) <= MAX_TILES else reprlib.repr(items)


def _without(*barred: int) -> AfterValidator:
    """An effect that uses nothing up may not lead back to itself, so that every chain ends."""

    def check(text: str) -> str:
        for kind in {part.kind for part in effects.parse_effect(text).parts()}.intersection(barred):
            raise ValueError(f"{effects.KINDS[kind]} cannot be used here: a chain might never end")
        return text

    return AfterValidator(check)


Number = Annotated[int, Field(ge=0, le=99)]
Positive = Annotated[int, Field(ge=1, le=99)]
ByPlayers = Annotated[list[Number], Field(min_length=3, max_length=3)]
Seals = Annotated[str, StringConstraints(pattern=r"^[GBYR]{0,8}$")]
_Text = Annotated[str, StringConstraints(max_length=120)]
Effects = Annotated[list[Annotated[_Text, _without(effects.COPY_CREW)]], Field(max_length=6)]
CrewEffects = Annotated[list[Annotated[_Text, _without()]], Field(max_length=6)]
CampEffects = Annotated[
    list[Annotated[_Text, _without(effects.COPY_CREW, effects.LOCKED_ACTION, effects.REPEAT_CAMP)]],
    Field(max_length=6),
]
Needs = Annotated[dict[DarwinCounted, Positive], Field(max_length=4)]


class Marked(Part):
    origins: dict[str, Origin] = Field(default_factory=dict)


class Table(Marked):
    origin: Origin
