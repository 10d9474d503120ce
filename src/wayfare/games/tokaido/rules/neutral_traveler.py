"""The third pawn of a two-player game, which stands in the way and gains nothing."""

from wayfare.games.tokaido.components.terms import TEMPLE, Stop
from wayfare.games.tokaido.rules import events, temple
from wayfare.games.tokaido.rules.actions import DISCARD_MEAL
from wayfare.games.tokaido.rules.position import MENU, Position
from wayfare.kit.types import Card, Seat


def mover(position: Position) -> Seat:
    """The player in front."""
    return 1 if position.pawns[0].is_behind(position.pawns[1]) else 0


def visit(position: Position, stop: Stop) -> None:
    if stop == TEMPLE:
        temple.give(position, own_coins=0, bank_coins=1)


def dine(position: Position) -> None:
    if position.meals.piles[MENU]:
        position.phase = DISCARD_MEAL


def discard(position: Position, meal: Card) -> None:
    position.meals.bury_one(MENU, meal)
    events.go_without(position, "discard")
