"""A cherry tree, in place of a panorama's part."""

from wayfare.games.tokaido.components.terms import CHERRY_TREE
from wayfare.games.tokaido.rules import events
from wayfare.games.tokaido.rules.actions import Barred
from wayfare.games.tokaido.rules.pawn import GOT
from wayfare.games.tokaido.rules.position import Position


def why_closed(position: Position) -> Barred:
    return None if position.cherry_trees else "none_left"


def admire(position: Position) -> None:
    pawn, figures = position.pawn, position.components.crossroads
    position.cherry_trees -= 1
    pawn.note(GOT, CHERRY_TREE)
    events.gain(position, pawn, "cherry", points=figures.cherry_points, coins=figures.cherry_coins)
