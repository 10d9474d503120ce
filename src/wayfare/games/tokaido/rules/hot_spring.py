"""A bath in a hot spring."""

from wayfare.games.tokaido.rules import events, travelers
from wayfare.games.tokaido.rules.actions import DRAW_SPRING
from wayfare.games.tokaido.rules.pawn import BATHED
from wayfare.games.tokaido.rules.position import Position
from wayfare.kit.types import Card


def arrive(position: Position) -> None:
    events.call_for_draw(position, position.springs, DRAW_SPRING)


def bathe(position: Position, card: Card) -> None:
    pawn = position.pawn
    spring = position.components.springs[card]
    position.springs.remove(card)
    pawn.note(BATHED, card)
    pawn.baths += 1
    points = spring.points + travelers.spring_and_achievement_bonus(pawn)
    events.gain(position, pawn, "spring", spring.id, points=points)
