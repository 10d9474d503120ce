"""A deck whose cards only some seats see, with a trail of who saw what."""

from typing import Final

from mypy_extensions import i64

from wayfare.core.pickling import Recipe
from wayfare.kit.deck import Deck, remove_card
from wayfare.kit.types import NONE

# Where drawn cards lie. Satsuki's offer is held apart from a menu that is already out.
HAND: Final = 0
ASIDE: Final = 1

# The kinds of handling.
DRAW: Final = 0
SHOW: Final = 1
TAKE: Final = 2
BURY_ONE: Final = 3
BURY_REST: Final = 4

NOT_SHOWN: Final[list[int]] = []


class Handling:
    """One link of the trail, which never changes. All but `shown` is public.

    `subject` is the card of a TAKE, or the seat of a SHOW.
    """

    def __init__(
        self, kind: i64, pile: i64, subject: i64, shown: list[int], before: "Handling | None"
    ) -> None:
        self.kind = kind
        self.pile = pile
        self.subject = subject
        self.shown = shown
        self.before = before


class SecretDeck:
    def __init__(
        self, deck: Deck, hand: list[int], aside: list[int], last: Handling | None
    ) -> None:
        self.deck = deck
        self.hand = hand
        self.aside = aside
        self.last = last

    def __reduce__(self) -> Recipe:
        # Pickle would go one call deeper for each link of the trail.
        links = [(link.kind, link.pile, link.subject, link.shown) for link in self.trail()]
        return linked_deck, (self.deck, self.hand, self.aside, links)

    def clone(self) -> "SecretDeck":
        return SecretDeck(self.deck.clone(), self.hand.copy(), self.aside.copy(), self.last)

    def pile(self, pile: i64) -> list[int]:
        return self.hand if pile == HAND else self.aside

    def cards(self) -> list[int]:
        return self.deck.cards() + self.hand + self.aside

    def draw(self, pile: i64, card: i64) -> None:
        self.deck.remove(card)
        self.pile(pile).append(card)
        self.last = Handling(DRAW, pile, NONE, NOT_SHOWN, self.last)

    def show(self, pile: i64, seat: i64) -> None:
        self.last = Handling(SHOW, pile, seat, self.pile(pile).copy(), self.last)

    def take(self, pile: i64, card: i64) -> None:
        remove_card(self.pile(pile), card)
        self.last = Handling(TAKE, pile, card, NOT_SHOWN, self.last)

    def bury_one(self, pile: i64, card: i64) -> None:
        remove_card(self.pile(pile), card)
        self.deck.put_under([card])
        self.last = Handling(BURY_ONE, pile, NONE, NOT_SHOWN, self.last)

    def bury_rest(self, pile: i64) -> None:
        cards = self.pile(pile)
        self.deck.put_under(cards.copy())
        cards.clear()
        self.last = Handling(BURY_REST, pile, NONE, NOT_SHOWN, self.last)

    def trail(self) -> list[Handling]:
        """Every handling so far, from the first."""
        trail: list[Handling] = []
        link = self.last
        while link is not None:
            trail.append(link)
            link = link.before
        trail.reverse()
        return trail

    def seen_by(self, pile: i64, seat: i64) -> list[int] | None:
        """The pile as `seat` was shown it, less what has been taken in the open since."""
        taken: list[int] = []
        link = self.last
        while link is not None:
            if link.pile == pile:
                if link.kind == SHOW and link.subject == seat:
                    cards = sorted(link.shown)
                    for card in taken:
                        cards.remove(card)
                    return cards
                if link.kind == TAKE:
                    taken.append(link.subject)
                elif link.kind == BURY_REST or link.kind == DRAW:
                    return None
            link = link.before
        return None


def linked_deck(
    deck: Deck, hand: list[int], aside: list[int], links: list[tuple[i64, i64, i64, list[int]]]
) -> SecretDeck:
    last: Handling | None = None
    for kind, pile, subject, shown in links:
        last = Handling(kind, pile, subject, shown, last)
    return SecretDeck(deck, hand, aside, last)
