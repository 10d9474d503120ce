"""One traveler on the road, with all that they have gathered."""

from typing import Final, TypeAlias, final

from mypy_extensions import i64

from wayfare.core.pickling import Recipe, by_fields
from wayfare.games.tokaido.components.terms import NO_POWER, Panorama, Place, Power, SouvenirKind
from wayfare.kit.sequences import add, shared, tag_of, tagged, untagged
from wayfare.kit.types import NONE, Card

# The kinds of entry in a pawn's diary, and what each is noted with.
Deed: TypeAlias = i64
STOPPED_AT: Final = 0  # A place.
COLLECTED: Final = 1  # A souvenir.
GAVE: Final = 2  # The coins that reached a temple.
MET: Final = 3  # An encounter.
BATHED: Final = 4  # A hot spring card.
PAINTED: Final = 5  # A panorama.
ATE: Final = 6  # A meal.
FINISHED_FIRST: Final = 7  # A panorama.
WON: Final = 8  # A contest.
GOT: Final = 9  # The option that gave a cherry tree, a bathhouse or a secret card.
ACQUIRED: Final = 10  # A legendary object.
ROLLED: Final = 11  # The die's face.
USED: Final = 12  # An amulet.
WORKED: Final = 13  # Nothing.

NOTHING: Final[list[i64]] = []


@final
class Pawn:
    """Clones share their lists until one is changed, so change them only through these methods."""

    def __init__(self, number: i64, neutral: bool, parts: list[i64], kinds: list[i64]) -> None:
        self.number = number
        self.neutral = neutral
        self.place: Place = NONE
        # Of the pawns on one space, the one with the highest slot came last and leaves first.
        self.slot: i64 = 0
        self.starting_slot: i64 = 0
        self.traveler: Card = NONE
        self.power: Power = NO_POWER
        self.coins: i64 = 0
        self.points: i64 = 0
        # All that it has done, in order. The fields below sum up what the rules ask most often.
        self.diary = NOTHING
        self.gift: i64 = 0
        self.baths: i64 = 0
        self.meetings: i64 = 0
        # Souvenirs and legendary objects, and what those objects score for each further one.
        self.keepsakes: i64 = 0
        self.keepsake_points: i64 = 0
        self.meals: list[Card] = NOTHING
        self.panorama_parts = parts
        self.souvenirs_by_kind = kinds
        self._shared = True

    def __reduce__(self) -> Recipe:
        return by_fields(self, self.number, self.neutral, NOTHING, NOTHING)

    def clone(self) -> "Pawn":
        self._shared = True
        twin = Pawn(self.number, self.neutral, self.panorama_parts, self.souvenirs_by_kind)
        twin.place = self.place
        twin.slot = self.slot
        twin.starting_slot = self.starting_slot
        twin.traveler = self.traveler
        twin.power = self.power
        twin.coins = self.coins
        twin.points = self.points
        twin.diary = self.diary
        twin.gift = self.gift
        twin.baths = self.baths
        twin.meetings = self.meetings
        twin.keepsakes = self.keepsakes
        twin.keepsake_points = self.keepsake_points
        twin.meals = self.meals
        return twin

    def is_behind(self, other: "Pawn") -> bool:
        return self.place < other.place or (self.place == other.place and self.slot > other.slot)

    def note(self, deed: Deed, subject: i64) -> None:
        if self._shared:
            self._shared = False
            self.diary = self.diary.copy()
            self.meals = self.meals.copy()
            self.panorama_parts = self.panorama_parts.copy()
            self.souvenirs_by_kind = self.souvenirs_by_kind.copy()
        self.diary.append(shared(tagged(deed, subject)))

    def noted(self, deed: Deed) -> list[i64]:
        return [untagged(entry) for entry in self.diary if tag_of(entry) == deed]

    def times(self, deed: Deed, subject: i64) -> i64:
        wanted = tagged(deed, subject)
        count: i64 = 0
        for entry in self.diary:
            count += entry == wanted
        return count

    def add_meal(self, meal: Card) -> None:
        self.note(ATE, meal)
        self.meals.append(meal)

    def add_part(self, panorama: Panorama) -> None:
        self.note(PAINTED, panorama)
        add(self.panorama_parts, panorama, 1)

    def add_keepsake(self, deed: Deed, card: Card, kind: SouvenirKind) -> None:
        """`kind` is NONE for one that joins no set."""
        self.note(deed, card)
        self.keepsakes += 1
        if kind != NONE:
            add(self.souvenirs_by_kind, kind, 1)
