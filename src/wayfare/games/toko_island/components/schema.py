"""The form of a component file, and the checks that a set can be played and won.

Every list and number is bounded here, which is all the limit that the rules and the bots need.
"""

from collections import Counter
from collections.abc import Iterable
from itertools import combinations
from typing import Annotated, Generic, Self, TypeVar

from pydantic import Field, model_validator

from wayfare.games.toko_island.components import terms
from wayfare.games.toko_island.components.terms import LEVELS, MISSIONS, SIZES, TREASURES, ZONES
from wayfare.kit.component_file import ComponentFile, Id, Origin, Part

MAX_RECESSES_IN_ZONE = 12
MAX_GRID_SIDE = 5

Points = Annotated[int, Field(ge=0, le=999)]
TokenCount = Annotated[int, Field(ge=0, le=12)]
ToolCount = Annotated[int, Field(ge=0, le=32)]
GridRow = Annotated[list[terms.TokoSize], Field(min_length=2, max_length=MAX_GRID_SIDE)]
LinePoints = Annotated[list[Points], Field(max_length=MAX_GRID_SIDE)]
Number = TypeVar("Number", bound=int)


def _refuse_repeats(key: str, values: Iterable[object]) -> None:
    for value, times in Counter(values).items():
        if times > 1:
            raise ValueError(f"{key} {value!r} appears {times} times; expected each only once")


class PerSize(Part, Generic[Number]):
    small: Number
    medium: Number
    large: Number

    def by_size(self) -> list[int]:
        return [self.small, self.medium, self.large]


class Treasures(Part):
    origin: Origin
    tiki: PerSize[TokenCount]
    mask: PerSize[TokenCount]
    jade: PerSize[TokenCount]
    necklace: PerSize[TokenCount]
    fossil: PerSize[TokenCount]
    comb: PerSize[TokenCount]

    def count(self, treasure: terms.TokoTreasure, size: terms.TokoSize) -> int:
        return int(getattr(getattr(self, treasure), size))


class Recess(Part):
    id: Id
    zone: terms.TokoZone
    layers: list[terms.TokoSize] = Field(min_length=1, max_length=3)


class Island(Part):
    origin: Origin
    recesses: list[Recess] = Field(min_length=1, max_length=len(ZONES) * MAX_RECESSES_IN_ZONE)

    @model_validator(mode="after")
    def _check(self) -> Self:
        _refuse_repeats("the recess id", (recess.id for recess in self.recesses))
        for zone, count in Counter(recess.zone for recess in self.recesses).items():
            if count > MAX_RECESSES_IN_ZONE:
                raise ValueError(
                    f"the {zone} has {count} recesses; expected {MAX_RECESSES_IN_ZONE} at most"
                )
        return self


class Tools(Part):
    origin: Origin
    rake: ToolCount
    shovel: ToolCount
    pickaxe: ToolCount

    def counts(self) -> list[int]:
        return [self.rake, self.shovel, self.pickaxe]


class Bay(Part):
    actions: int = Field(ge=1, le=6)
    slots: int = Field(ge=1, le=8)


class Ship(Part):
    origin: Origin
    bays: list[Bay] = Field(min_length=1, max_length=4)

    @model_validator(mode="after")
    def _check(self) -> Self:
        _refuse_repeats("a bay with actions =", (bay.actions for bay in self.bays))
        return self


class Goal(Part):
    trophy: Points
    legendary: Points

    @model_validator(mode="after")
    def _check(self) -> Self:
        if self.legendary < self.trophy:
            raise ValueError(
                f"legendary is {self.legendary}; expected at least the trophy's {self.trophy}"
            )
        return self


class Missions(Part):
    origin: Origin
    cards: int = Field(ge=1, le=20)
    lamarck: Goal
    kablik: Goal
    herschel: Goal
    darwin: Goal
    kablik_points: PerSize[Points]

    def goal(self, mission: terms.TokoMission) -> Goal:
        return (self.lamarck, self.kablik, self.herschel, self.darwin)[MISSIONS.index(mission)]


class SideB(Part):
    origin: Origin
    grid: list[GridRow] = Field(min_length=2, max_length=MAX_GRID_SIDE)
    row_points: LinePoints
    column_points: LinePoints

    @model_validator(mode="after")
    def _check(self) -> Self:
        width = len(self.grid[0])
        for number, row in enumerate(self.grid):
            if len(row) != width:
                raise ValueError(f"grid[{number}] has {len(row)} spaces; expected {width}")
        for key, found, expected in (
            ("row_points", len(self.row_points), len(self.grid)),
            ("column_points", len(self.column_points), width),
        ):
            if found != expected:
                raise ValueError(f"{key} has {found} numbers; expected {expected}, one a line")
        return self

    def sizes(self) -> list[terms.TokoSize]:
        """Each space's size, row by row."""
        return [size for row in self.grid for size in row]

    def rows(self) -> list[tuple[list[int], int]]:
        """The spaces and the points of each."""
        spaces, width = list(range(len(self.sizes()))), len(self.column_points)
        return [(spaces[at * width :][:width], points) for at, points in enumerate(self.row_points)]

    def columns(self) -> list[tuple[list[int], int]]:
        spaces, width = list(range(len(self.sizes()))), len(self.column_points)
        return [(spaces[at::width], points) for at, points in enumerate(self.column_points)]

    def plans(self, tokens: int) -> list[tuple[list[int], list[int]]]:
        """The spaces, and each line's points, of every choice of lines that so many tokens fill."""
        lines, plans = self.rows() + self.columns(), []
        for count in range(len(lines) + 1):
            for chosen in combinations(lines, count):
                spaces = sorted({space for line, _ in chosen for space in line})
                if len(spaces) <= tokens:
                    plans.append((spaces, [points for _, points in chosen]))
        return plans


class Card(Part):
    id: Id
    treasures: list[terms.TokoTreasure] = Field(min_length=1, max_length=3)
    lamarck: terms.TokoLevel | None = None
    kablik: terms.TokoLevel | None = None
    herschel: terms.TokoLevel | None = None
    darwin: terms.TokoLevel | None = None

    @model_validator(mode="after")
    def _check(self) -> Self:
        _refuse_repeats("the treasure", self.treasures)
        return self


class Deck(Part):
    origin: Origin
    cards: list[Card] = Field(max_length=240)

    @model_validator(mode="after")
    def _check(self) -> Self:
        _refuse_repeats("the card id", (card.id for card in self.cards))
        return self

    def of(self, mission: terms.TokoMission, level: terms.TokoLevel) -> list[Card]:
        return [card for card in self.cards if getattr(card, mission) == level]


class TokoFile(ComponentFile):
    treasures: Treasures
    island: Island
    tools: Tools
    ship: Ship
    missions: Missions
    side_b: SideB
    deck: Deck

    @model_validator(mode="after")
    def _check(self) -> Self:
        self._check_set_up()
        self._check_reach()
        for mission in MISSIONS:
            for level in LEVELS:
                self._check_deck(mission, level)
        self._check_goals()
        return self

    def _layers(self) -> list[terms.TokoSize]:
        return [size for recess in self.island.recesses for size in recess.layers]

    def _actions(self) -> list[int]:
        """Each tool's actions, most first."""
        bays = self.ship.bays
        return sorted((bay.actions for bay in bays for _ in range(bay.slots)), reverse=True)

    def _check_set_up(self) -> None:
        for size in SIZES:
            tokens = sum(self.treasures.count(treasure, size) for treasure in TREASURES)
            if tokens != self._layers().count(size):
                raise ValueError(
                    f"treasures: there are {tokens} {size} tokens; expected "
                    f"{self._layers().count(size)}, one for each {size} layer of island.recesses"
                )
        if sum(self.tools.counts()) != len(self._actions()):
            raise ValueError(
                f"tools: there are {sum(self.tools.counts())} tools; "
                f"expected {len(self._actions())}, one for each slot of ship.bays"
            )

    def _check_reach(self) -> None:
        for tool, zone, count in zip(terms.TOOLS, ZONES, self.tools.counts(), strict=True):
            if not count and any(recess.zone == zone for recess in self.island.recesses):
                raise ValueError(
                    f"tools.{tool}: with none, the {zone} is out of reach; expected 1+"
                )
        if sum(self._actions()) < self.missions.cards:
            raise ValueError(
                f"ship.bays: the tools give {sum(self._actions())} actions in all; "
                f"expected at least {self.missions.cards}, one for each card"
            )

    def _check_deck(self, mission: terms.TokoMission, level: terms.TokoLevel) -> None:
        cards = self.deck.of(mission, level)
        if len(cards) != self.missions.cards:
            raise ValueError(
                f"deck.cards: the {mission} {level} deck has {len(cards)} cards; "
                f"expected {self.missions.cards}, as missions.cards says"
            )
        # Hall's condition: every card can have a token of its own.
        shown = [set(card.treasures) for card in cards]
        totals = {kind: sum(self.treasures.count(kind, s) for s in SIZES) for kind in TREASURES}
        for count in range(1, len(TREASURES) + 1):
            for kinds in combinations(TREASURES, count):
                wanted = sum(map(set(kinds).issuperset, shown))
                tokens = sum(totals[kind] for kind in kinds)
                if wanted > tokens:
                    raise ValueError(
                        f"deck.cards: {wanted} cards of the {mission} {level} deck need "
                        f"{' or '.join(kinds)}; expected at most {tokens}, the number of tokens"
                    )

    def _check_goals(self) -> None:
        for mission in MISSIONS:
            goal, best = self.missions.goal(mission), self._best_conceivable(mission)
            for key, needed in (("trophy", goal.trophy), ("legendary", goal.legendary)):
                if needed > best:
                    raise ValueError(
                        f"missions.{mission}.{key}: {needed} cannot be reached at every level; "
                        f"expected at most {best}"
                    )

    def _best_conceivable(self, mission: terms.TokoMission) -> int:
        """A bound on the mission's measure, in its least generous deck."""
        cards, actions, layers = self.missions.cards, self._actions(), self._layers()
        if mission == "lamarck":
            return len(actions) - next(
                used for used in range(1, len(actions) + 1) if sum(actions[:used]) >= cards
            )
        if mission == "kablik":
            points = self.missions.kablik_points.by_size()
            return sum(sorted(points[SIZES.index(size)] for size in layers)[-cards:])
        if mission == "herschel":
            sizes = self.side_b.sizes()
            return max(
                sum(points)
                for spaces, points in self.side_b.plans(cards)
                if Counter(sizes[space] for space in spaces) <= Counter(layers)
            )
        shown = (sum(len(c.treasures) for c in self.deck.of(mission, level)) for level in LEVELS)
        return min(*shown, sum(actions), len(layers))
