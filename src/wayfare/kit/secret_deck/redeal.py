"""Deals a secret deck afresh, true to what one seat has seen and blind to the rest.

Each deal that fits comes up as often as chance would make it. A rival's choice of a card says that
it was there to be chosen, and nothing more.

The history is played again with blank cards, which `Inference` then gives faces.
"""

from typing import Final

from mypy_extensions import i64

from wayfare.core.rng import Rng
from wayfare.kit.deck import Deck, copies_of_each
from wayfare.kit.secret_deck import deck as kinds
from wayfare.kit.secret_deck.deck import Operation, SecretDeck, kind_of, pile_of, subject_of
from wayfare.kit.secret_deck.inference import MAX_WORK, Blank, Inference, pop_any
from wayfare.kit.types import NONE, Card, Seat

# The work of following one operation, in the units of `MAX_WORK`.
OPERATION_WORK: Final = 40


def redeal(secret: SecretDeck, seat: Seat, rng: Rng) -> SecretDeck:
    history = secret.history
    if _is_all_public(history):
        return secret.clone()
    cards = secret.cards() + [subject_of(done) for done in history if kind_of(done) == kinds.TAKE]
    copies = copies_of_each(cards)
    best: Deal | None = None
    odds = 0.0
    work: i64 = 0
    while best is None or work < MAX_WORK:
        deal = Deal(Inference(copies, len(cards), rng), secret, seat)
        chance = deal.acceptance()
        if chance == 1.0 or rng.random() < chance:
            return deal.as_secret_deck()
        # Should none be accepted in time, a rejected one is, weighted to undo its rejection.
        odds += chance / (1.0 - chance)
        if best is None or rng.random() * odds < chance / (1.0 - chance):
            best = deal
        work += deal.inference.work + OPERATION_WORK * len(history) + len(copies)
    return best.as_secret_deck()


def _is_all_public(history: list[Operation]) -> bool:
    """Whether each card was taken as soon as it was drawn."""
    due: i64 = kinds.DRAW
    for operation in history:
        if kind_of(operation) != due:
            return False
        due = kinds.TAKE if due == kinds.DRAW else kinds.DRAW
    return due == kinds.DRAW


class Choice:
    """A face that a rival took from unseen cards, of which `sure` were seen to have it."""

    def __init__(self, face: Card, among: list[Blank]) -> None:
        self.face = face
        self.among = among
        self.sure: i64 = 0


class BlankPile:
    def __init__(self) -> None:
        self.cards: list[Blank] = []
        # The choices that were made among these very cards.
        self.choices: list[Choice] = []

    def is_seen(self) -> bool:
        return bool(self.cards) and self.cards[0].face != NONE


class Deal:
    """One way that the history could have gone, if rivals took their cards at random."""

    def __init__(self, inference: Inference, secret: SecretDeck, seat: Seat) -> None:
        self.inference = inference
        self.rng = inference.rng
        self.secret = secret
        self.undrawn: i64 = inference.counts[0]
        self.packets: list[list[Blank]] = []
        self.piles = [BlankPile() for _ in secret.piles]
        self.choices: list[Choice] = []
        self.shown: list[list[Blank]] = []
        for operation in secret.history:
            self._follow(operation, self.piles[pile_of(operation)], seat)
        inference.fill()

    def _follow(self, operation: Operation, pile: BlankPile, seat: Seat) -> None:
        kind = kind_of(operation)
        if kind == kinds.DRAW:
            if pile.is_seen():
                raise ValueError("A pile that has been shown must be emptied before a draw.")
            pile.choices.clear()
            pile.cards.append(self._draw())
        elif kind == kinds.TAKE:
            self._take(pile, subject_of(operation))
        elif kind == kinds.SHOW:
            if subject_of(operation) == seat and pile.cards and not pile.is_seen():
                self._look(pile, self.secret.shown[len(self.shown)])
            self.shown.append(pile.cards.copy())
        elif kind == kinds.BURY_ONE:
            self.inference.shuffle(pile.cards)
            self.packets.append([pop_any(pile.cards, self.rng)])
        elif pile.cards:
            self.inference.shuffle(pile.cards)
            self.packets.append(pile.cards)
            pile.cards = []

    def _draw(self) -> Blank:
        if self.undrawn > 0:
            self.undrawn -= 1
            return self.inference.take_from(self.inference.deck)
        packet = self.packets[0]
        if len(packet) == 1:
            self.packets.pop(0)
        return pop_any(packet, self.rng)

    def _take(self, pile: BlankPile, face: Card) -> None:
        cards = pile.cards
        if pile.is_seen():
            index: i64 = 0
            while cards[index].face != face:
                index += 1
            cards.pop(index)
            return
        if len(cards) > 1:
            self.inference.shuffle(cards)
            choice = Choice(face, cards.copy())
            pile.choices.append(choice)
            self.choices.append(choice)
        self._see(pile, face)

    def _look(self, pile: BlankPile, faces: list[Card]) -> None:
        self.inference.shuffle(pile.cards)
        # Sorted, since the order of the draws is no part of what was shown.
        pile.cards = [self._see(pile, face) for face in sorted(faces)]
        pile.choices = []

    def _see(self, pile: BlankPile, face: Card) -> Blank:
        blank = pop_any(pile.cards, self.rng)
        self.inference.see(blank, face)
        for choice in pile.choices:
            if choice.face == face:
                choice.sure += 1
        return blank

    def acceptance(self) -> float:
        """A rival who took cards at random would favour a face by its copies. This undoes that."""
        chance = 1.0
        for choice in self.choices:
            copies = sum(1 for blank in choice.among if blank.face == choice.face)
            chance *= float(choice.sure) / float(copies)
        return chance

    def as_secret_deck(self) -> SecretDeck:
        packets = _faces(self.packets)
        top = self.inference.undrawn() if self.undrawn or not packets else packets.pop(0)
        piles = _faces([pile.cards for pile in self.piles])
        return SecretDeck(Deck(top, packets), piles, self.secret.history.copy(), _faces(self.shown))


def _faces(piles: list[list[Blank]]) -> list[list[Card]]:
    return [[blank.face for blank in pile] for pile in piles]
