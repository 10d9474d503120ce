"""A face-down deck with no order, so that there is none to leak."""

from typing import Any

from mypy_extensions import i64

from wayfare.core.pickling import Recipe
from wayfare.core.sets import lowest, rest, shared, size


class Deck:
    """A queue of shuffled packets of cards, which are ints. Draws come from the first packet.

    `under` and its packets are replaced, never changed, so clones share them.
    """

    def __init__(self, top: list[int], under: list[list[int]]) -> None:
        self.top = top
        self.under = under

    def __reduce__(self) -> Recipe:
        return Deck, (self.top, self.under)

    def clone(self) -> "Deck":
        return Deck(self.top.copy(), self.under)

    def is_empty(self) -> bool:
        return not self.top

    def cards(self) -> list[int]:
        return self.top + [card for packet in self.under for card in packet]

    def remove(self, card: i64) -> None:
        remove_card(self.top, card)
        if not self.top and self.under:
            self.top = self.under[0].copy()
            self.under = self.under[1:]

    def put_under(self, packet: list[int]) -> None:
        """Takes over the list `packet`."""
        if not self.top:
            self.top = packet
        elif packet:
            under = self.under.copy()
            under.append(packet)
            self.under = under


def remove_card(cards: list[i64], card: i64) -> None:
    """`list.remove` for a list whose order means nothing."""
    position: i64 = 0
    for held in cards:
        if held == card:
            break
        position += 1
    cards[position] = cards[-1]
    cards.pop()


def draw_outcomes(cards: list[int], first_action: i64) -> list[tuple[int, float]]:
    """The chance outcomes of drawing one of `cards`, where card 0 is `first_action`."""
    return weighted_outcomes(copies_of_each(cards), first_action)


def copies_of_each(cards: list[i64]) -> list[int]:
    """How often each card from 0 to the highest is among these."""
    highest: i64 = -1
    for card in cards:
        highest = max(highest, card)
    copies: list[i64] = [0] * (highest + 1)
    for card in cards:
        copies[card] = shared(copies[card] + 1)
    return copies


def weighted_outcomes(weights: list[i64], first_action: i64) -> list[tuple[int, float]]:
    """The outcomes from `first_action` on, each as likely as its weight. Zeros are left out."""
    total: i64 = 0
    for weight in weights:
        total += weight
    # As `Any`, the commonest odds stay one object, which their outcomes share.
    one_in_total: Any = 1 / float(max(total, 1))
    outcomes: list[tuple[int, float]] = []
    action = first_action
    for weight in weights:
        if weight == 1:
            outcomes.append((shared(action), one_in_total))
        elif weight:
            outcomes.append((shared(action), float(weight) / float(total)))
        action += 1
    return outcomes


def even_outcomes(members: i64, first_action: i64) -> list[tuple[int, float]]:
    """The outcomes of drawing one member of a set."""
    odds: Any = 1 / float(size(members))
    outcomes: list[tuple[int, float]] = []
    while members:
        outcomes.append((shared(first_action + lowest(members)), odds))
        members = rest(members)
    return outcomes


def possible_outcomes(weights: list[i64], first_action: i64) -> list[int]:
    """The actions of `weighted_outcomes`."""
    actions: list[int] = []
    action = first_action
    for weight in weights:
        if weight:
            actions.append(shared(action))
        action += 1
    return actions
