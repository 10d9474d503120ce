"""A day's work at a farm."""

from wayfare.games.tokaido.rules import events
from wayfare.games.tokaido.rules.position import Position


def work(position: Position) -> None:
    events.gain(position, position.pawn, "farm", coins=position.components.farm_coins)
