"""The kinds of value that the tables share, and where a file has them."""

from collections.abc import Iterator
from typing import Annotated, Any

from pydantic import AfterValidator, Field, StringConstraints

from wayfare.games.darwins_journey.components import effects
from wayfare.kit.component_file import Origin, Part

MAX_TILES = 40


def exactly(length: int) -> Any:
    return Field(min_length=length, max_length=length)


def refuse_loops(effect: effects.Effect, barred: tuple[int, ...]) -> None:
    """An effect that uses nothing up may not lead back to itself, so that every chain ends."""
    for kind in {part.kind for part in effect.parts()}.intersection(barred):
        raise ValueError(f"{effects.KINDS[kind]} cannot be used here: a chain might never end")


def _without(*barred: int) -> AfterValidator:
    def check(text: str) -> str:
        refuse_loops(effects.parse_effect(text), barred)
        return text

    return AfterValidator(check)


Number = Annotated[int, Field(ge=0, le=99)]
Positive = Annotated[int, Field(ge=1, le=99)]
Text = Annotated[str, StringConstraints(max_length=120)]
Effects = Annotated[list[Annotated[Text, _without(effects.COPY_CREW)]], Field(max_length=6)]
CrewEffects = Annotated[list[Annotated[Text, _without()]], Field(max_length=6)]
CampEffects = Annotated[
    list[Annotated[Text, _without(effects.COPY_CREW, effects.LOCKED_ACTION, effects.REPEAT_CAMP)]],
    Field(max_length=6),
]


class Marked(Part):
    origins: dict[str, Origin] = Field(default_factory=dict)


class Table(Marked):
    origin: Origin


Path = tuple[str | int, ...]
_EFFECT_KEYS = {"effects", "two_player_effects", "first", "second"}
_EFFECT_ROWS = {("small_diary", "spots"), ("tents", "rewards"), ("stacks", "rewards")}


def _walk(part: object, path: Path = ()) -> Iterator[tuple[Path, object]]:
    """Every table, list and value in a file."""
    yield path, part
    if isinstance(part, Part | dict | list):
        for key, child in enumerate(part) if isinstance(part, list) else dict(part).items():
            yield from _walk(child, (*path, key))


def origins(file: Part) -> Iterator[tuple[str, Origin]]:
    """Every mark of origin, by key."""
    for path, part in _walk(file):
        if isinstance(part, Marked):
            table = ".".join(map(str, path))
            if isinstance(part, Table):
                yield table, part.origin
            yield from ((f"{table}.{key}", origin) for key, origin in part.origins.items())


def effect_lists(file: Part) -> Iterator[tuple[str, list[str]]]:
    """Every list of effects that a player can meet, by its key as an error names it."""
    for path, part in _walk(file):
        if not isinstance(part, list) or path[0] == "alfred":
            continue
        if path[-1] in _EFFECT_KEYS or path[:-1] in _EFFECT_ROWS:
            key = "".join(f"[{at}]" if isinstance(at, int) else f".{at}" for at in path)
            yield key.lstrip("."), part
