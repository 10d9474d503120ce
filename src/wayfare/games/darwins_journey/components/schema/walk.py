"""What is spread all over a file: its marks of origin, and its lists of effects."""

from collections.abc import Iterator

from pydantic import BaseModel

from wayfare.games.darwins_journey.components.schema.fields import Marked, Table
from wayfare.games.darwins_journey.components.schema.file import DarwinFile
from wayfare.kit.component_file import Origin

Path = tuple[str | int, ...]
_EFFECT_KEYS = {"effects", "two_player_effects", "first", "second"}
_EFFECT_ROWS = {("small_diary", "spots"), ("tents", "rewards"), ("stacks", "rewards")}


def _walk(part: object, path: Path = ()) -> Iterator[tuple[Path, object]]:
    """Every table, list and value in a file."""
    yield path, part
    children: list[tuple[str | int, object]] = []
    if isinstance(part, BaseModel):
        children = list(part)
    elif isinstance(part, dict):
        children = list(part.items())
    elif isinstance(part, list):
        children = list(enumerate(part))
    for key, child in children:
        yield from _walk(child, (*path, key))


def origins(file: DarwinFile) -> Iterator[tuple[str, Origin]]:
    """Every mark of origin, by key."""
    for path, part in _walk(file):
        if isinstance(part, Marked):
            table = ".".join(map(str, path))
            if isinstance(part, Table):
                yield table, part.origin
            yield from ((f"{table}.{key}", origin) for key, origin in part.origins.items())


def effect_lists(file: DarwinFile) -> Iterator[tuple[str, list[str]]]:
    """Every list of effects, by its key as an error names it."""
    for path, part in _walk(file):
        if isinstance(part, list) and (path[-1] in _EFFECT_KEYS or path[:-1] in _EFFECT_ROWS):
            key = "".join(f"[{at}]" if isinstance(at, int) else f".{at}" for at in path)
            yield key.lstrip("."), part
