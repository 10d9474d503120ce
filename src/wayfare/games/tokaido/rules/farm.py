"""A day's work at a farm."""

from wayfare.games.tokaido.rules import events
from wayfare.games.tokaido.rules.pawn import WORKED
from wayfare.games.tokaido.rules.position import Position


def work(position: Position) -> None:
    position.pawn.note(WORKED, 0)
    events.gain(position, position.pawn, "farm", coins=position.components.farm_coins)
