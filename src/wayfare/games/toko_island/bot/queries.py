"""Small questions about a position, which several parts of the bot ask."""

from typing import Final

from mypy_extensions import i64

from wayfare.games.toko_island.components import terms
from wayfare.games.toko_island.components.printed import Tool
from wayfare.games.toko_island.rules import special_tokens
from wayfare.games.toko_island.rules.position import Position
from wayfare.kit import sets
from wayfare.kit.types import NONE

# No recess has more layers.
DEEPEST: Final = 3


def sizes_matter(mission: terms.Mission) -> bool:
    return mission == terms.KABLIK or mission == terms.HERSCHEL


def special_helps(position: Position, tool: Tool) -> bool:
    """It is of no use to turn a rake into a rake."""
    special = special_tokens.usable(position)
    return special != NONE and special != terms.AS_RAKE + tool.zone


def face_up_in(position: Position, recess: terms.RecessNumber) -> i64:
    count: i64 = 0
    for token in position.face_up:
        if token.recess == recess:
            count += 1
    return count


def treasures_of_use(position: Position) -> terms.Treasures:
    """Those that any card still wants."""
    treasures = position.sought
    for card in position.deck:
        treasures |= card.treasures
    return treasures


def finds_on_offer(position: Position) -> i64:
    """How many more Darwin could make, if he never moved on."""
    face_up = sum(sets.size(card.wanted) for card in position.live if card is not None)
    return face_up + sum(sets.size(card.wanted) for card in position.deck)


def cards_unbegun(position: Position) -> i64:
    """Those that have no find yet, face up or down."""
    face_up = sum(1 for card in position.live if card is not None and card.wanted == card.treasures)
    return face_up + len(position.deck)


def cards_showing(position: Position, treasures: terms.Treasures) -> i64:
    """How many face-down cards show any of these."""
    cards: i64 = 0
    for card in position.deck:
        if card.treasures & treasures:
            cards += 1
    return cards
