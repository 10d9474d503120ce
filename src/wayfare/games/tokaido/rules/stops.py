"""What each kind of space does in the base game, and as its first option in Crossroads."""

from wayfare.games.tokaido.components import terms
from wayfare.games.tokaido.components.printed import Space
from wayfare.games.tokaido.rules import encounters, farm, hot_spring, panorama, village
from wayfare.games.tokaido.rules.actions import DONATE
from wayfare.games.tokaido.rules.position import Position


def visit(position: Position, space: Space) -> None:
    if space.stop == terms.PANORAMA:
        panorama.paint(position, space.panorama)
    elif space.stop == terms.FARM:
        farm.work(position)
    elif space.stop == terms.VILLAGE:
        village.stock_shop(position)
    elif space.stop == terms.ENCOUNTER:
        encounters.arrive(position)
    elif space.stop == terms.HOT_SPRING:
        hot_spring.arrive(position)
    else:
        position.phase = DONATE
