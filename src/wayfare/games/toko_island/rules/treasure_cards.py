"""Treasure cards: a token that matches a face-up card collects it, except that Darwin may stay."""

from mypy_extensions import i64

from wayfare.games.toko_island.components.printed import Token, TreasureCard
from wayfare.games.toko_island.components.terms import DARWIN, EXTRA, PILE, Slot, Treasures
from wayfare.games.toko_island.rules import events
from wayfare.games.toko_island.rules.event_types import CollectReason
from wayfare.games.toko_island.rules.position import DIG, TOOL, Position
from wayfare.kit import sets
from wayfare.kit.types import NONE, Card


def to_collect(position: Position) -> i64:
    return len(position.components.cards) - len(position.collected)


def is_draw_due(position: Position) -> bool:
    """The pile's card is replaced at once. The extra card is not."""
    return position.live[PILE] is None and len(position.deck) > 0


def draw(position: Position, number: Card) -> None:
    index: i64 = 0
    while position.deck[index].number != number:
        index += 1
    slot: Slot = PILE if position.live[PILE] is None else EXTRA
    _lay(position, slot, position.deck.pop(index))
    events.card_drawn(position, slot)


def wanted(position: Position, slot: Slot) -> Treasures:
    card = position.live[slot]
    if card is None:
        return 0
    return card.wanted


def matches(position: Position, token: Token) -> bool:
    """Whether the token has been seen, and a face-up card wants it."""
    return token.face != NONE and sets.has(position.sought, token.face)


def only_slot_for(position: Position, token: Token) -> Slot:
    """The card that a matching token serves, or NONE if both want it and the player chooses."""
    if not sets.has(wanted(position, EXTRA), token.face):
        return PILE
    if not sets.has(wanted(position, PILE), token.face):
        return EXTRA
    return NONE


def serve(position: Position, slot: Slot, token: Token) -> None:
    card = position.live_card(slot)
    if position.components.mission == DARWIN and sets.size(card.wanted) > 1:
        _lay(position, slot, card.after_finding(token.face))
    else:
        collect(position, slot, "met")


def has_find(position: Position, slot: Slot) -> bool:
    """Only a Darwin card stays face up after one."""
    card = position.live[slot]
    return card is not None and card.wanted != card.treasures


def may_move_on(position: Position, slot: Slot) -> bool:
    """It costs no action, and needs no tool."""
    return (position.phase == DIG or position.phase == TOOL) and has_find(position, slot)


def collect(position: Position, slot: Slot, reason: CollectReason) -> None:
    position.collected.append(position.live_card(slot))
    events.card_collected(position, slot, reason)
    _lay(position, slot, None)


def _lay(position: Position, slot: Slot, card: TreasureCard | None) -> None:
    position.live[slot] = card
    position.sought = sets.union(wanted(position, PILE), wanted(position, EXTRA))
