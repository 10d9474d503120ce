"""The deck, its piles, and the history of what was done with them."""

from typing import Final, TypeAlias, final

from mypy_extensions import i64

from wayfare.core.pickling import Recipe
from wayfare.kit.deck import Deck, remove_card
from wayfare.kit.sequences import TAGS, shared, tag_of, tagged, untagged
from wayfare.kit.types import Card, Seat

Pile: TypeAlias = i64
# One thing that was done with a pile, as everyone saw it. The three functions below take it apart.
Operation: TypeAlias = i64

# The kinds of operation.
DRAW: Final = 0
SHOW: Final = 1
TAKE: Final = 2
BURY_ONE: Final = 3
BURY_REST: Final = 4


def kind_of(operation: Operation) -> i64:
    return tag_of(operation)


def pile_of(operation: Operation) -> Pile:
    return tag_of(untagged(operation))


def subject_of(operation: Operation) -> i64:
    """The card of a TAKE, or the seat of a SHOW."""
    return untagged(untagged(operation))


@final
class SecretDeck:
    """`history` is public. `shown` has the cards of each SHOW in it, in order.

    Clones share their contents until one is changed, so change them only through these methods.
    """

    def __init__(
        self, deck: Deck, piles: list[list[Card]], history: list[Operation], shown: list[list[Card]]
    ) -> None:
        self.deck = deck
        self.piles = piles
        self.history = history
        self.shown = shown
        self._shared = True

    def __reduce__(self) -> Recipe:
        return SecretDeck, (self.deck, self.piles, self.history, self.shown)

    def clone(self) -> "SecretDeck":
        self._shared = True
        return SecretDeck(self.deck, self.piles, self.history, self.shown)

    def cards(self) -> list[Card]:
        """All that have not been taken."""
        return self.deck.cards() + [card for pile in self.piles for card in pile]

    def draw(self, pile: Pile, card: Card) -> None:
        """Moves a card from the deck to the pile, face down."""
        self._record(DRAW, pile, 0)
        self.deck.remove(card)
        self.piles[pile].append(shared(card))

    def show(self, pile: Pile, seat: Seat) -> None:
        self._record(SHOW, pile, seat)
        self.shown.append(self.piles[pile].copy())

    def take(self, pile: Pile, card: Card) -> None:
        """Takes a card out for good, and everyone sees which."""
        self._record(TAKE, pile, card)
        remove_card(self.piles[pile], card)

    def bury_one(self, pile: Pile, card: Card) -> None:
        """Puts a card that chance picked under the deck, and nobody sees which."""
        self._record(BURY_ONE, pile, 0)
        remove_card(self.piles[pile], card)
        self.deck.put_under([card])

    def bury_rest(self, pile: Pile) -> None:
        """Shuffles the pile and puts it under the deck."""
        self._record(BURY_REST, pile, 0)
        self.deck.put_under(self.piles[pile])
        self.piles[pile] = []

    def _record(self, kind: i64, pile: Pile, subject: i64) -> None:
        if self._shared:
            self._shared = False
            self.deck = self.deck.clone()
            self.piles = [cards.copy() for cards in self.piles]
            self.history = self.history.copy()
            self.shown = self.shown.copy()
        self.history.append(shared(tagged(kind, tagged(pile, subject))))

    def seen_by(self, pile: Pile, seat: Seat) -> list[Card] | None:
        """The pile as `seat` was shown it, less what has been taken since. None if it was not."""
        shows: i64 = len(self.shown)
        for at in range(i64(len(self.history)) - 1, -1, -1):
            operation = self.history[at]
            kind = kind_of(operation)
            if kind == SHOW:
                shows -= 1
            if pile_of(operation) != pile:
                continue
            if kind == SHOW and subject_of(operation) == seat:
                cards = sorted(self.shown[shows])
                for later in self.history[at:]:
                    if kind_of(later) == TAKE and pile_of(later) == pile:
                        cards.remove(subject_of(later))
                return cards
            if kind == BURY_REST or kind == DRAW:
                break
        return None


def shuffled_deck(cards: list[Card], piles: i64) -> SecretDeck:
    if piles > TAGS:
        raise ValueError(f"A secret deck may have {TAGS} piles, not {piles}.")
    return SecretDeck(Deck(cards, []), [[] for _ in range(piles)], [], [])
