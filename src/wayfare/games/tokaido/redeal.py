"""Deals a secret deck afresh, true to what one seat has seen and blind to the rest.

The trail is played again with blank cards. A blank gets a face when the seat sees it, and the
ones that are still blank at the end share out the faces that are left.
"""

from mypy_extensions import i64

from wayfare.core.deck import Deck, remove_card
from wayfare.core.rng import Rng
from wayfare.core.sets import NONE
from wayfare.games.tokaido.secret_deck import (
    BURY_ONE,
    BURY_REST,
    DRAW,
    SHOW,
    TAKE,
    Handling,
    SecretDeck,
)


def redeal(secret: SecretDeck, full_deck: list[int], seat: i64, rng: Rng) -> SecretDeck:
    trail = secret.trail()
    while True:
        # An attempt can only fail after the deck has come round or a card went under unseen.
        attempt = Attempt(full_deck, rng)
        if attempt.follow(trail, seat):
            return attempt.with_faces(trail, full_deck)


class Attempt:
    """A blank is a position in `faces`."""

    def __init__(self, full_deck: list[int], rng: Rng) -> None:
        self.rng = rng
        self.unseen = full_deck.copy()
        self.faces: list[int] = []
        self.packets: list[list[int]] = []
        self.piles: list[list[int]] = [[], []]
        self.undrawn: i64 = len(full_deck)
        # The blanks of each DRAW and BURY_ONE, in order.
        self.hidden: list[int] = []

    def follow(self, trail: list[Handling], seat: i64) -> bool:
        for link in trail:
            pile = self.piles[link.pile]
            if link.kind == DRAW:
                pile.append(self._draw())
                self.hidden.append(pile[-1])
            elif link.kind == TAKE:
                if self._pick(pile, link.subject) == NONE:
                    return False
            elif link.kind == BURY_ONE:
                self.hidden.append(pile.pop(self.rng.below(len(pile))))
                self.packets.append([self.hidden[-1]])
            elif link.kind == BURY_REST:
                if pile:
                    self.packets.append(pile)
                    self.piles[link.pile] = []
            elif link.subject == seat:
                # Sorted, since the order of the draws is no part of what was shown.
                seen = [self._pick(pile, face) for face in sorted(link.shown)]
                if pile:
                    return False
                self.piles[link.pile] = [int(blank) for blank in seen]
        return True

    def _draw(self) -> i64:
        if self.undrawn > 0:
            self.undrawn -= 1
            self.faces.append(NONE)
            return len(self.faces) - 1
        packet = self.packets[0]
        if len(packet) == 1:
            self.packets.pop(0)
        return packet.pop(self.rng.below(len(packet)))

    def _pick(self, pile: list[int], face: i64) -> i64:
        """Takes from `pile` a card that can have this face, by how likely each is to."""
        unseen_copies: i64 = 0
        for unseen in self.unseen:
            if unseen == face:
                unseen_copies += 1
        chosen: i64 = NONE
        total: i64 = 0
        for position in range(len(pile)):
            known: i64 = self.faces[pile[position]]
            weight: i64 = 0
            if known == face:
                weight = len(self.unseen) + 1
            elif known == NONE:
                weight = unseen_copies
            total += weight
            if weight > 0 and self.rng.below(total) < weight:
                chosen = position
        if chosen == NONE:
            return NONE
        blank: i64 = pile.pop(chosen)
        if self.faces[blank] == NONE:
            self.faces[blank] = face
            remove_card(self.unseen, face)
        return blank

    def with_faces(self, trail: list[Handling], full_deck: list[int]) -> SecretDeck:
        for blank in range(len(self.faces)):
            if self.faces[blank] == NONE:
                self.faces[blank] = self.unseen.pop(self.rng.below(len(self.unseen)))
        fresh = SecretDeck(Deck(full_deck.copy(), []), [], [], None)
        used: i64 = 0
        for link in trail:
            if link.kind == DRAW:
                fresh.draw(link.pile, self.faces[self.hidden[used]])
                used += 1
            elif link.kind == BURY_ONE:
                fresh.bury_one(link.pile, self.faces[self.hidden[used]])
                used += 1
            elif link.kind == TAKE:
                fresh.take(link.pile, link.subject)
            elif link.kind == SHOW:
                fresh.show(link.pile, link.subject)
            else:
                fresh.bury_rest(link.pile)
        return fresh
