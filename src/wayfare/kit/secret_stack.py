"""A face-down stack of different cards, which a seat looks through to take one in secret.

A stack never changes: each operation gives a new one, so clones of a state share it.

>>> from wayfare.core.rng import Rng
>>> from wayfare.kit.sets import listed, set_of
>>> charms = full_stack(set_of([0, 1, 2]), seats=2)
>>> charms = charms.looked_at(seat=0).taken(seat=0, card=2)
>>> charms = charms.looked_at(seat=1).taken(seat=1, card=0)

Everyone knows how many cards a seat holds. Seat 1 saw which one was missing, and seat 0 did not:

>>> listed(charms.redealt(1, Rng(1)).hand(0))
[2]
>>> {listed(charms.redealt(0, Rng(seed)).hand(1))[0] for seed in range(20)}
{0, 1}

"""

from typing import Final, final

from mypy_extensions import i64

from wayfare.core.pickling import Recipe
from wayfare.core.rng import Rng
from wayfare.kit.sequences import appended, replaced
from wayfare.kit.sets import MAX_MEMBERS, excluding, including, listed, nth, size, without
from wayfare.kit.types import NONE, BitSet, Card, Seat

# The kinds of operation. Everyone sees the card of the last two.
LOOK: Final = 0
TAKE: Final = 1
TAKE_OPENLY: Final = 2
PLAY: Final = 3


@final
class Operation:
    def __init__(self, kind: i64, seat: Seat, card: Card) -> None:
        self.kind = kind
        self.seat = seat
        self.card = card

    def __reduce__(self) -> Recipe:
        return Operation, (self.kind, self.seat, self.card)


@final
class SecretStack:
    def __init__(
        self, cards: BitSet, left: BitSet, hands: tuple[int, ...], history: tuple[Operation, ...]
    ) -> None:
        self.cards = cards
        self.left = left
        self._hands = hands
        self._history = history

    def __reduce__(self) -> Recipe:
        return SecretStack, (self.cards, self.left, self._hands, self._history)

    def hand(self, seat: Seat) -> BitSet:
        """Empty for a piece that is no seat."""
        return self._hands[seat] if 0 <= seat < len(self._hands) else 0

    def last_taken(self) -> Card:
        for operation in reversed(self._history):
            if operation.kind == TAKE:
                return operation.card
        return NONE

    def looked_at(self, seat: Seat) -> "SecretStack":
        return self._after(Operation(LOOK, seat, NONE))

    def taken(self, seat: Seat, card: Card) -> "SecretStack":
        return self._after(Operation(TAKE, seat, card))

    def played(self, seat: Seat, card: Card) -> "SecretStack":
        """The seat shows a card and returns it to the stack."""
        return self._after(Operation(PLAY, seat, card))

    def with_hands_shown(self) -> "SecretStack":
        stack = full_stack(self.cards, len(self._hands))
        for seat in range(len(self._hands)):
            for card in listed(self.hand(seat)):
                stack = stack._after(Operation(TAKE_OPENLY, seat, card))
        return stack

    def _after(self, operation: Operation) -> "SecretStack":
        seat, card = operation.seat, operation.card
        left, hands = self.left, self._hands
        if operation.kind == PLAY:
            left = including(left, card)
            hands = replaced(hands, seat, excluding(self.hand(seat), card))
        elif operation.kind != LOOK:
            left = excluding(left, card)
            hands = replaced(hands, seat, including(self.hand(seat), card))
        return SecretStack(self.cards, left, hands, appended(self._history, operation))

    def redealt(self, seat: Seat, rng: Rng) -> "SecretStack":
        """As if rivals had picked at random among all that fits what `seat` has seen."""
        if not self._history:
            return self
        known = Knowledge(self.cards, self._history, seat)
        dealt: BitSet = 0
        # An earlier take can have had only cards that a later one can, so none runs out.
        for at in known.unknown_takes:
            possible = without(known.unseen_since(at), dealt)
            known.faces[at] = nth(possible, rng.below(size(possible)))
            dealt = including(dealt, known.faces[at])
        stack = full_stack(self.cards, len(self._hands))
        for at, operation in enumerate(self._history):
            stack = stack._after(Operation(operation.kind, operation.seat, known.faces[at]))
        return stack

    def maybe_with_rivals(self, seat: Seat) -> BitSet:
        """The cards that rivals may hold in secret, for all that `seat` has seen."""
        known = Knowledge(self.cards, self._history, seat)
        return known.unseen_since(known.unknown_takes[-1]) if known.unknown_takes else 0


def full_stack(cards: BitSet, seats: i64) -> SecretStack:
    return SecretStack(cards, cards, (0,) * seats, ())


class Knowledge:
    """What one seat can tell of a history. Times are indices in it."""

    def __init__(self, cards: BitSet, history: tuple[Operation, ...], seat: Seat) -> None:
        self._cards = listed(cards)
        self._history = history
        # By card, the last time at which it is known not to have been secretly with a rival.
        self._last_seen: list[i64] = [NONE] * MAX_MEMBERS
        # The card of each operation, or NONE.
        self.faces: list[Card] = [NONE] * len(history)
        self.unknown_takes: list[i64] = []
        left = cards
        for at, operation in enumerate(history):
            kind, card = operation.kind, operation.card
            if kind == LOOK:
                for seen in listed(left if operation.seat == seat else 0):
                    self._last_seen[seen] = at
            elif kind == PLAY:
                left = including(left, card)
                self._play(at, operation)
            elif kind == TAKE and operation.seat != seat:
                left = excluding(left, card)
                self.unknown_takes.append(at)
            else:
                left = excluding(left, card)
                self.faces[at], self._last_seen[card] = card, len(history)

    def _play(self, at: i64, play: Operation) -> None:
        """Blames the earliest take that fits, which leaves the most open for the others."""
        for take in self.unknown_takes:
            if self._history[take].seat == play.seat and take > self._last_seen[play.card]:
                self.faces[take] = play.card
                self.unknown_takes.remove(take)
                break
        self.faces[at], self._last_seen[play.card] = play.card, at

    def unseen_since(self, at: i64) -> BitSet:
        cards: BitSet = 0
        for card in self._cards:
            if self._last_seen[card] < at:
                cards = including(cards, card)
        return cards
