"""The whole file, and where its figures come from."""

from collections.abc import Iterator
from typing import Annotated, Self

from pydantic import BaseModel, Field, model_validator

from wayfare.games.darwins_journey.components import terms
from wayfare.games.darwins_journey.components.schema.chart import Map
from wayfare.games.darwins_journey.components.schema.fields import Marked, Table, quoted
from wayfare.games.darwins_journey.components.schema.tables import (
    Academy,
    Beagle,
    Correspondence,
    Crew,
    Evolution,
    FirstGame,
    Goals,
    Museum,
    Objectives,
    Pages,
    Placing,
    PlayerStart,
    Scoring,
    Sections,
    Slots,
    SmallDiary,
    SpecialDiary,
    Specials,
    Square,
    SquareGlass,
    Stacks,
    Supply,
    Tents,
)
from wayfare.kit.component_file import ComponentFile, Origin

Path = tuple[str | int, ...]
_EFFECT_KEYS = {"effects", "two_player_effects", "first", "second"}
_EFFECT_ROWS = {("small_diary", "spots"), ("tents", "rewards"), ("stacks", "rewards")}


class DarwinFile(ComponentFile):
    supply: Supply
    player: PlayerStart
    placing: Placing
    sections: Sections
    pages: Pages
    special_diary: SpecialDiary
    small_diary: SmallDiary
    # With no square glass a worker could be left with nowhere to go.
    squares: Annotated[dict[Square, SquareGlass], Field(min_length=1)]
    academy: Academy
    tents: Tents
    stacks: Stacks
    museum: Museum
    evolution: Evolution
    beagle: Beagle
    scoring: Scoring
    slots: Slots
    objectives: Objectives
    crew: Crew
    specials: Specials
    correspondence: Correspondence
    goals: Goals
    first_game: FirstGame
    map: Map

    @model_validator(mode="after")
    def _tables_agree(self) -> Self:
        expected = len(self.academy.slot_costs) + 1
        if len(self.scoring.seal_points) != expected:
            raise ValueError(
                f"scoring.seal_points: expected {expected} figures, one more than "
                f"academy.slot_costs; found {len(self.scoring.seal_points)}"
            )
        fixed = self.first_game
        crew = [card for hand in fixed.crew for card in hand]
        for key, ids, count, known in (
            ("specials", fixed.specials, terms.SPECIAL_SPOTS, self.specials.tiles),
            ("correspondence", fixed.correspondence, terms.ENVELOPES, self.correspondence.tiles),
            ("goals", fixed.goals, terms.ROUNDS, self.goals.tiles),
            ("crew", crew, len(crew), self.crew.cards),
        ):
            if len(ids) != count or len(set(ids) & set(known)) != count:
                raise ValueError(
                    f"first_game.{key}: expected {count} different ids from [{key}]; "
                    f"found {quoted(ids)}"
                )
        return self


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
