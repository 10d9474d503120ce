"""One traveler on the road, with all that they have gathered."""

from typing import Final

from mypy_extensions import i64

from wayfare.core.pickling import Recipe, by_fields
from wayfare.games.tokaido.kinds import NO_POWER
from wayfare.kit.sets import add
from wayfare.kit.types import NONE

NOTHING: Final[list[int]] = []
AMOUNT_BASE: Final = 8


class Pawn:
    """Its lists are replaced, never changed, so that clones share them."""

    def __init__(self, number: i64, neutral: bool, parts: list[int], kinds: list[int]) -> None:
        self.number = number
        self.neutral = neutral
        self.place: i64 = NONE
        # Of the pawns on one space, the one with the highest slot came last and leaves first.
        self.slot: i64 = 0
        self.starting_slot: i64 = 0
        self.traveler: i64 = NONE
        self.power: i64 = NO_POWER
        self.coins: i64 = 0
        self.points: i64 = 0
        self.gift: i64 = 0
        self.panorama_parts = parts
        self.souvenirs_by_kind = kinds
        self.tiles = NOTHING
        self.meals = NOTHING
        self.souvenirs = NOTHING
        self.springs = NOTHING
        self.encounters = NOTHING
        # Panoramas by their number; the end-of-game achievements are numbered after them.
        self.achievements = NOTHING
        # The least that `ending` needs to retrace the journey, packed so that a move allocates
        # nothing: the `bit` of each space stopped at, and the digits of `note_amount`.
        self.visited = 0
        self.amounts = 1
        self.chosen_views = NOTHING

    def __reduce__(self) -> Recipe:
        return by_fields(self, self.number, self.neutral, NOTHING, NOTHING)

    def clone(self) -> "Pawn":
        copy = Pawn(self.number, self.neutral, self.panorama_parts, self.souvenirs_by_kind)
        copy.place = self.place
        copy.slot = self.slot
        copy.starting_slot = self.starting_slot
        copy.traveler = self.traveler
        copy.power = self.power
        copy.coins = self.coins
        copy.points = self.points
        copy.gift = self.gift
        copy.tiles = self.tiles
        copy.meals = self.meals
        copy.souvenirs = self.souvenirs
        copy.springs = self.springs
        copy.encounters = self.encounters
        copy.achievements = self.achievements
        copy.visited = self.visited
        copy.amounts = self.amounts
        copy.chosen_views = self.chosen_views
        return copy


def note_amount(pawn: Pawn, amount: int) -> None:
    """Remembers how many souvenirs a village sold, coins a temple got, or meals an inn served."""
    pawn.amounts = pawn.amounts * AMOUNT_BASE + amount


def noted_amounts(pawn: Pawn) -> list[int]:
    amounts: list[int] = []
    digits = pawn.amounts
    while digits > 1:
        amounts.insert(0, digits % AMOUNT_BASE)
        digits //= AMOUNT_BASE
    return amounts


def with_card(cards: list[int], card: i64) -> list[int]:
    return cards + [card]  # noqa: RUF005 (one allocation when compiled)


def with_one_more(counts: list[int], position: i64) -> list[int]:
    more = counts.copy()
    add(more, position, 1)
    return more
