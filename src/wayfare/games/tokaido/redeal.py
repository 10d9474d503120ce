"""Deals a secret deck afresh, true to what one seat has seen and blind to the rest.

Each deal that fits comes up as often as chance would make it. A rival's choice of a card says that
it was there to be chosen, and nothing more.

The trail is played again with blank cards, which `Blanks` then gives faces.
"""

from typing import Final

from mypy_extensions import i64

from wayfare.core.rng import Rng
from wayfare.games.tokaido.blanks import MAX_WORK, Blank, Blanks, pop_any
from wayfare.games.tokaido.secret_deck import (
    ASIDE,
    BURY_ONE,
    BURY_REST,
    DRAW,
    HAND,
    NOT_SHOWN,
    SHOW,
    TAKE,
    Handling,
    SecretDeck,
)
from wayfare.kit.deck import Deck, copies_of_each
from wayfare.kit.types import NONE

# The work of following one link of the trail, in the units of `MAX_WORK`.
LINK_WORK: Final = 40


def redeal(secret: SecretDeck, full_deck: list[int], seat: i64, rng: Rng) -> SecretDeck:
    trail = secret.trail()
    if not secret.hand and not secret.aside and all(_is_open(link) for link in trail):
        return secret.clone()
    copies = copies_of_each(full_deck)
    best: Deal | None = None
    odds = 0.0
    work: i64 = 0
    while best is None or work < MAX_WORK:
        deal = Deal(Blanks(copies, len(full_deck), rng), trail, seat, rng)
        chance = deal.chance_to_stand()
        if chance == 1.0 or rng.random() < chance:
            best = deal
            break
        # Should none stand in time, one of those that fell does, weighted to undo its fall.
        odds += chance / (1.0 - chance)
        if best is None or rng.random() * odds < chance / (1.0 - chance):
            best = deal
        work += deal.blanks.work + LINK_WORK * len(trail) + len(copies)
    return best.as_secret_deck(trail)


def _is_open(link: Handling) -> bool:
    return link.kind == DRAW or link.kind == TAKE


class Choice:
    """A face that a rival took from unseen cards, of which `sure` were seen to have it."""

    def __init__(self, face: i64, among: list[Blank]) -> None:
        self.face = face
        self.among = among
        self.sure: i64 = 0


class Pile:
    def __init__(self) -> None:
        self.cards: list[Blank] = []
        # The choices that were made among these very cards.
        self.choices: list[Choice] = []


class Deal:
    """One way that the trail could have gone, if rivals took their cards at random."""

    def __init__(self, blanks: Blanks, trail: list[Handling], seat: i64, rng: Rng) -> None:
        self.blanks = blanks
        self.rng = rng
        self.undrawn: i64 = blanks.counts[0]
        self.packets: list[list[Blank]] = []
        self.piles = [Pile(), Pile()]
        self.choices: list[Choice] = []
        # What each SHOW showed, in order.
        self.shown: list[list[Blank]] = []
        for link in trail:
            self._follow(link, self.piles[link.pile], seat)
        blanks.fill()

    def _follow(self, link: Handling, pile: Pile, seat: i64) -> None:
        if link.kind == DRAW:
            if pile.choices:
                pile.choices = []
            pile.cards.append(self._draw())
        elif link.kind == TAKE:
            self._take(pile, link.subject)
        elif link.kind == SHOW:
            if link.subject == seat and pile.cards and pile.cards[0].face == NONE:
                self._look(pile, link.shown)
            self.shown.append(pile.cards.copy())
        elif link.kind == BURY_ONE:
            self.blanks.shuffle(pile.cards)
            self.packets.append([pop_any(pile.cards, self.rng)])
        elif link.kind == BURY_REST and pile.cards:
            self.blanks.shuffle(pile.cards)
            self.packets.append(pile.cards)
            pile.cards = []

    def _draw(self) -> Blank:
        if self.undrawn > 0:
            self.undrawn -= 1
            return self.blanks.take_from(self.blanks.deck)
        packet = self.packets[0]
        if len(packet) == 1:
            self.packets.pop(0)
        return pop_any(packet, self.rng)

    def _take(self, pile: Pile, face: i64) -> None:
        cards = pile.cards
        if cards[0].face != NONE:
            position: i64 = 0
            while cards[position].face != face:
                position += 1
            cards.pop(position)
            return
        if len(cards) > 1:
            self.blanks.shuffle(cards)
            choice = Choice(face, cards.copy())
            pile.choices.append(choice)
            self.choices.append(choice)
        self._see(pile, face)

    def _look(self, pile: Pile, faces: list[int]) -> None:
        self.blanks.shuffle(pile.cards)
        # Sorted, since the order of the draws is no part of what was shown.
        pile.cards = [self._see(pile, face) for face in sorted(faces)]
        pile.choices = []

    def _see(self, pile: Pile, face: i64) -> Blank:
        blank = pop_any(pile.cards, self.rng)
        self.blanks.see(blank, face)
        for choice in pile.choices:
            if choice.face == face:
                choice.sure += 1
        return blank

    def chance_to_stand(self) -> float:
        """A rival who took cards at random would favour a face by its copies. This undoes that."""
        chance = 1.0
        for choice in self.choices:
            copies: i64 = 0
            for blank in choice.among:
                if blank.face == choice.face:
                    copies += 1
            chance *= float(choice.sure) / float(copies)
        return chance

    def as_secret_deck(self, trail: list[Handling]) -> SecretDeck:
        last: Handling | None = None
        shows: i64 = 0
        for link in trail:
            shown = NOT_SHOWN
            if link.kind == SHOW:
                shown = _faces(self.shown[shows])
                shows += 1
            last = Handling(link.kind, link.pile, link.subject, shown, last)
        packets = [_faces(packet) for packet in self.packets]
        top = self.blanks.undrawn() if self.undrawn or not packets else packets.pop(0)
        hand, aside = _faces(self.piles[HAND].cards), _faces(self.piles[ASIDE].cards)
        return SecretDeck(Deck(top, packets), hand, aside, last)


def _faces(blanks: list[Blank]) -> list[int]:
    return [int(blank.face) for blank in blanks]
