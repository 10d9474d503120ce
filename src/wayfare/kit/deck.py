"""A face-down deck with no order, so that there is none to leak."""

from typing import Any, Final

from mypy_extensions import i64

from wayfare.core.pickling import Recipe
from wayfare.core.rng import Rng
from wayfare.kit.sequences import index_of, shared
from wayfare.kit.sets import MAX_MEMBERS, has, lowest, only, rest, size
from wayfare.kit.types import Action, BitSet, Card

# Outcomes whose odds are one in some total, by that total and then by the action. Most are of
# this kind, and sharing them spares making a pair each time.
_EVEN_OUTCOMES: Final[dict[int, list[Any]]] = {}
# Larger totals are not kept, or a large deck would leave a list behind at each of its sizes.
MAX_SHARED_TOTAL: Final = 256
LONGEST_RUN: Final = 6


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

    def remove(self, card: Card) -> None:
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


def remove_card(cards: list[Card], card: Card) -> None:
    """`list.remove` for a list whose order means nothing."""
    cards[index_of(cards, card)] = cards[-1]
    cards.pop()


def cards_from(copies: list[i64]) -> list[int]:
    """Undoes `copies_of_each`. Runs are short, so that `remove_card` soon finds any face."""
    cards: list[int] = []
    laid: i64 = 0
    most: i64 = 1
    while laid < most:
        for card in range(len(copies)):
            most = max(most, copies[card])
            for _ in range(min(copies[card] - laid, LONGEST_RUN)):
                cards.append(card)
        laid += LONGEST_RUN
    return cards


def draw_outcomes(cards: list[Card], first_action: Action) -> list[tuple[int, float]]:
    """The chance outcomes of drawing one of `cards`, where card 0 is `first_action`."""
    faces: BitSet = 0
    for card in cards:
        if card >= MAX_MEMBERS or has(faces, card):
            return weighted_outcomes(copies_of_each(cards), first_action)
        faces |= only(card)
    return even_outcomes(faces, first_action)


def copies_of_each(cards: list[Card]) -> list[int]:
    """How often each card from 0 to the highest is among these."""
    highest: i64 = -1
    for card in cards:
        highest = max(highest, card)
    copies: list[i64] = [0] * (highest + 1)
    for card in cards:
        copies[card] = shared(copies[card] + 1)
    return copies


def total_weight(weights: list[i64]) -> i64:
    total: i64 = 0
    for weight in weights:
        total += weight
    return total


def weighted_draw(weights: list[i64], rng: Rng) -> i64:
    """An index, each as likely as its weight."""
    left = rng.below(total_weight(weights))
    index: i64 = -1
    while left >= 0:
        index += 1
        left -= weights[index]
    return index


def weighted_outcomes(weights: list[i64], first_action: Action) -> list[tuple[int, float]]:
    """The outcomes from `first_action` on, each as likely as its weight. Zeros are left out."""
    total = total_weight(weights)
    made = _made_outcomes(total, first_action + len(weights))
    outcomes: list[tuple[int, float]] = []
    action = first_action
    for weight in weights:
        if weight == 1:
            outcomes.append(_even_outcome(made, action, total))
        elif weight:
            outcomes.append((shared(action), float(weight) / float(total)))
        action += 1
    return outcomes


def even_outcomes(members: BitSet, first_action: Action) -> list[tuple[int, float]]:
    """The outcomes of drawing one member of a set."""
    total = size(members)
    made = _made_outcomes(total, first_action + MAX_MEMBERS)
    outcomes: list[tuple[int, float]] = []
    while members:
        outcomes.append(_even_outcome(made, first_action + lowest(members), total))
        members = rest(members)
    return outcomes


def _made_outcomes(total: i64, actions: i64) -> list[Any]:
    made = _EVEN_OUTCOMES.get(total)
    if made is None or len(made) < actions:
        made = [None] * actions
        if total <= MAX_SHARED_TOTAL:
            _EVEN_OUTCOMES[total] = made
    return made


def _even_outcome(made: list[Any], action: Action, total: i64) -> Any:
    outcome = made[action]
    if outcome is None:
        outcome = made[action] = (action, 1 / float(total))
    return outcome


def possible_outcomes(weights: list[i64], first_action: Action) -> list[int]:
    """The actions of `weighted_outcomes`."""
    actions: list[int] = []
    action = first_action
    for weight in weights:
        if weight:
            actions.append(shared(action))
        action += 1
    return actions
