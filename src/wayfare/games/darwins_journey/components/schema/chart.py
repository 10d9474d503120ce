"""The map, checked so that every way leads to an end."""

from collections.abc import Sequence
from graphlib import CycleError, TopologicalSorter
from itertools import pairwise
from typing import Annotated, Literal, Self

from pydantic import AfterValidator, Field, StringConstraints, model_validator

from wayfare.games.darwins_journey.components import terms
from wayfare.games.darwins_journey.components.schema import fields
from wayfare.games.darwins_journey.components.schema.fields import Effects, Marked, Number, Table
from wayfare.kit.component_file import Id
from wayfare.kit.sets import MAX_MEMBERS


class MapSpace(Marked):
    effects: Effects = Field(default_factory=list)
    next: Annotated[list[Number], Field(min_length=1, max_length=4)] | None = None
    specimen: Literal[2, 3, 4] | None = None


class IslandSpace(MapSpace):
    ribbon: Number = 0


class OceanSpace(MapSpace):
    banner: str | None = None
    beagle: Annotated[int, Field(ge=1, le=terms.ROUNDS)] | None = None


def exits(spaces: Sequence[MapSpace]) -> list[list[int]]:
    """Where each space leads."""
    last = len(spaces) - 1
    return [space.next or ([] if at == last else [at + 1]) for at, space in enumerate(spaces)]


def reachable(leads: list[list[int]], start: int, avoiding: int | None = None) -> set[int]:
    found, fresh = {start}, [start]
    while fresh:
        ahead = set(leads[fresh.pop()]) - found - {avoiding}
        found |= ahead
        fresh += ahead
    return found


def long_ways(leads: list[list[int]]) -> dict[int, int]:
    """From each space but the end, the next on the longest route. Of equals, the lower number."""
    lengths: dict[int, int] = {}
    ways: dict[int, int] = {}
    for at in TopologicalSorter(dict(enumerate(leads))).static_order():
        lengths[at] = 0
        if leads[at]:
            ways[at] = max(sorted(leads[at]), key=lengths.__getitem__)
            lengths[at] = lengths[ways[at]] + 1
    return ways


def _check_track(spaces: Sequence[MapSpace]) -> object:
    leads = exits(spaces)
    for at, targets in enumerate(leads):
        if max(targets, default=0) >= len(spaces):
            raise ValueError(f"space {at} leads to {targets}; expected spaces below {len(spaces)}")
    try:
        TopologicalSorter(dict(enumerate(leads))).prepare()
    except CycleError as error:
        loop = " to ".join(str(at) for at in reversed(error.args[1]))
        raise ValueError(f"there is a loop, from {loop}; expected every way to end") from None
    for at in sorted(set(range(len(spaces))) - reachable(leads, 0)):
        raise ValueError(f"nothing leads to space {at}; expected a way to it from space 0")
    if spaces[0].model_dump(exclude_defaults=True, exclude={"next", "origins"}):
        raise ValueError("space 0 is the start, where nobody arrives; expected it to be blank")
    return spaces


_TRACK = Field(min_length=2, max_length=MAX_MEMBERS)
TrackId = Annotated[str, StringConstraints(pattern=r"^[A-Z]$")]
Island = Annotated[list[IslandSpace], _TRACK, AfterValidator(_check_track)]
Ocean = Annotated[list[OceanSpace], _TRACK, AfterValidator(_check_track)]


class CampPart(Marked):
    spots: list[Number] = Field(min_length=1, max_length=4)
    third_spot: Number | None = None
    effects: fields.CampEffects


class Map(Table):
    islands: dict[TrackId, Island] = Field(min_length=1, max_length=3)
    ocean: dict[TrackId, Ocean] = Field(min_length=1, max_length=1)
    camps: dict[Id, CampPart] = Field(max_length=fields.MAX_TILES)

    @model_validator(mode="after")
    def _hangs_together(self) -> Self:
        if self.ocean.keys() & self.islands.keys():
            raise ValueError("the ocean has an island's letter; expected one of its own")
        tracks: dict[str, Sequence[MapSpace]] = {**self.islands, **self.ocean}
        spaces = {
            f"{track}{at}": space
            for track, row in tracks.items()
            for at, space in enumerate(row)
            if at
        }
        for name in sorted(self.camps.keys() - spaces.keys()):
            raise ValueError(f"camps.{name}: expected a space after a start, such as A4")
        sites = sum(space.specimen is not None for space in spaces.values())
        if sites > terms.SPECIMENS:
            raise ValueError(f"expected at most {terms.SPECIMENS} specimen spaces; found {sites}")
        self._check_ocean()
        return self

    def _check_ocean(self) -> None:
        ((name, ocean),) = self.ocean.items()
        leads = exits(ocean)
        stops = sorted((space.beagle, at) for at, space in enumerate(ocean) if space.beagle)
        if [number for number, _ in stops] != list(range(1, terms.ROUNDS + 1)):
            raise ValueError(f"ocean.{name}: expected one space each for beagle = 1 to 5")
        for (number, at), (_, later) in pairwise(stops):
            if later not in reachable(leads, at):
                raise ValueError(f"ocean.{name}[{later}]: expected it after beagle = {number}")
        last = len(ocean) - 1
        for at, space in enumerate(ocean):
            if space.banner is not None and space.banner not in self.islands:
                raise ValueError(
                    f"ocean.{name}[{at}].banner: expected one of {', '.join(self.islands)}; "
                    f"found {space.banner!r}"
                )
            if (space.banner or space.beagle) and last in reachable(leads, 0, avoiding=at):
                raise ValueError(
                    f"ocean.{name}[{at}]: a ship can sail round this space; "
                    "expected banners and the Beagle on every way"
                )
