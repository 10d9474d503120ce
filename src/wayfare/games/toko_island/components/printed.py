"""The pieces and the printed spaces. None ever changes, so copies of a position share them."""

from dataclasses import dataclass
from typing import Final

from mypy_extensions import i64

from wayfare.core.pickling import Recipe
from wayfare.games.toko_island.components import terms
from wayfare.games.toko_island.components.terms import Place, Size, Treasure, Treasures, Zone
from wayfare.kit import sets
from wayfare.kit.types import Card


@dataclass(frozen=True)
class Recess:
    """`sizes` has the size of each layer, from the top down."""

    number: terms.RecessNumber
    id: str
    zone: Zone
    sizes: list[Size]


@dataclass(frozen=True)
class Space:
    """A space of side B. Rows and columns count from 1."""

    number: terms.SpaceNumber
    row: i64
    column: i64
    size: Size


@dataclass(frozen=True)
class Line:
    """A row or a column of side B."""

    spaces: terms.Spaces
    points: i64


class Token:
    """A treasure token, whose `face` is NONE until it is first turned. Layer 1 is the highest.

    While it lies face down, `below` is the token that it covers.
    """

    def __init__(
        self,
        place: Place,
        recess: terms.RecessNumber,
        layer: i64,
        size: Size,
        face: Treasure,
        below: "Token | None",
    ) -> None:
        self.place: Final = place
        self.recess: Final = recess
        self.layer: Final = layer
        self.size: Final = size
        self.face: Final = face
        self.below: Final = below

    def __reduce__(self) -> Recipe:
        return Token, (self.place, self.recess, self.layer, self.size, self.face, self.below)

    def showing(self, face: Treasure) -> "Token":
        return Token(self.place, self.recess, self.layer, self.size, face, self.below)

    def lying_on(self, below: "Token | None") -> "Token":
        if below is self.below:
            return self
        return Token(self.place, self.recess, self.layer, self.size, self.face, below)


def top_down(top: Token | None) -> list[Token]:
    """A token and all that lie under it."""
    tokens = []
    while top is not None:
        tokens.append(top)
        top = top.below
    return tokens


class Tool:
    """Any tool of one kind in one bay. Its zone is its kind, and its bay gives its actions."""

    def __init__(self, number: terms.ToolNumber, zone: Zone, actions: i64) -> None:
        self.number: Final = number
        self.zone: Final = zone
        self.actions: Final = actions

    def __reduce__(self) -> Recipe:
        return Tool, (self.number, self.zone, self.actions)


class TreasureCard:
    """It wants all the `treasures` that it shows, less any that Darwin has found for it."""

    def __init__(self, number: Card, id: str, treasures: Treasures, wanted: Treasures) -> None:
        self.number: Final = number
        self.id: Final = id
        self.treasures: Final = treasures
        self.wanted: Final = wanted

    def __reduce__(self) -> Recipe:
        return TreasureCard, (self.number, self.id, self.treasures, self.wanted)

    def after_finding(self, treasure: Treasure) -> "TreasureCard":
        wanted = sets.excluding(self.wanted, treasure)
        return TreasureCard(self.number, self.id, self.treasures, wanted)


class Find:
    """A token in the collection. `space` is NONE on side A, and for a token that was set aside."""

    def __init__(self, token: Token, space: terms.SpaceNumber) -> None:
        self.token: Final = token
        self.space: Final = space

    def __reduce__(self) -> Recipe:
        return Find, (self.token, self.space)
