"""The end of the game: every card wins it, and the mission's goal decides the trophy."""

from mypy_extensions import i64

from wayfare.games.toko_island.components import terms
from wayfare.games.toko_island.components.loaded import Components
from wayfare.games.toko_island.rules import missions
from wayfare.games.toko_island.rules.position import OVER, Position
from wayfare.kit.types import NONE


def has_every_card(position: Position) -> bool:
    return len(position.collected) == len(position.components.cards)


def progress(position: Position) -> i64:
    """The measure that the goal applies to. The tool in use is not one of those left."""
    if position.components.mission == terms.LAMARCK:
        return position.tools_left
    return missions.points(position)


def result(position: Position) -> terms.Result:
    if position.phase != OVER:
        return NONE
    if not has_every_card(position):
        return terms.LOST
    return graded(position.components, progress(position))


def graded(components: Components, reached: i64) -> terms.Result:
    """For a crew that has every card."""
    if reached >= components.legendary:
        return terms.LEGENDARY
    return terms.TROPHY if reached >= components.trophy else terms.COMPLETED
