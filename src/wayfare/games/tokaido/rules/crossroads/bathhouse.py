"""A bathhouse, which is paid for and counts as a hot spring."""

from mypy_extensions import i64

from wayfare.games.tokaido.components.terms import BATHHOUSE
from wayfare.games.tokaido.rules import events, travelers
from wayfare.games.tokaido.rules.actions import Barred
from wayfare.games.tokaido.rules.pawn import GOT
from wayfare.games.tokaido.rules.position import Position


def price(position: Position) -> i64:
    return position.components.crossroads.bathhouse_cost


def points(position: Position) -> i64:
    bonus = travelers.spring_and_achievement_bonus(position.pawn)
    return position.components.crossroads.bathhouse_points + bonus


def why_closed(position: Position) -> Barred:
    if position.bathhouses == 0:
        return "none_left"
    return "too_dear" if price(position) > position.pawn.coins else None


def bathe(position: Position) -> None:
    pawn = position.pawn
    position.bathhouses -= 1
    pawn.note(GOT, BATHHOUSE)
    pawn.baths += 1
    events.gain(position, pawn, "bathhouse", points=points(position), coins=-price(position))
