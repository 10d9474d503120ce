"""One traveler on the road, with all that they have gathered."""

from typing import Final

from mypy_extensions import i64

from wayfare.core.pickling import Recipe, by_fields
from wayfare.core.sets import NONE, add
from wayfare.games.tokaido.kinds import NO_POWER

NOTHING: Final[list[int]] = []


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
        return copy


def with_card(cards: list[int], card: i64) -> list[int]:
    return cards + [card]  # noqa: RUF005 (one allocation when compiled)


def with_one_more(counts: list[int], position: i64) -> list[int]:
    more = counts.copy()
    add(more, position, 1)
    return more
