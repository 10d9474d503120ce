"""Navigation: ships on the ocean, banners, and keeping up with the Beagle."""

from mypy_extensions import i64

from wayfare.games.darwins_journey.components.effects import SHIP_TO_BEAGLE
from wayfare.games.darwins_journey.components.printed import Space
from wayfare.games.darwins_journey.components.terms import SpaceIndex
from wayfare.games.darwins_journey.rules import exploration, movement
from wayfare.games.darwins_journey.rules.actions import MOVE
from wayfare.games.darwins_journey.rules.movement import Route
from wayfare.games.darwins_journey.rules.player import Player
from wayfare.games.darwins_journey.rules.position import Position, Task
from wayfare.kit.sets import common, offer, only
from wayfare.kit.types import NONE


def beagle_space(position: Position) -> SpaceIndex:
    return position.components.beagle_spaces[position.round - 1]


def add_moves(position: Position, player: Player, task: Task, actions: list[int]) -> None:
    """Ships share spaces, and never move back."""
    ocean = position.components.tracks[position.components.ocean]
    start = player.at[ocean.index]
    if task.effect.kind == SHIP_TO_BEAGLE:
        goals = common(movement.reach(ocean, start, ocean.end), only(beagle_space(position)))
    else:
        goals = movement.reach(ocean, start, task.amount)
    offer(actions, position.actions.number(MOVE, ocean.first_space), goals)


def route_to(position: Position, player: Player, goal: SpaceIndex) -> Route:
    ocean = position.components.ocean
    return Route(position.components.tracks[ocean], player.at[ocean], goal, 0)


def banner_lands(player: Player, space: Space) -> bool:
    """Crossing a banner places an explorer on its island, if the player has none there."""
    return space.banner != NONE and player.at[space.banner] == NONE


def sail(position: Position, player: Player, path: list[Space]) -> None:
    movement.move_piece(position, player, position.components.tracks[-1], path)
    for space in path:
        if banner_lands(player, space):
            exploration.land(position, player, space.banner)


def navigate(position: Position, player: Player, task: Task, route: Route) -> None:
    sail(position, player, route.path)
    movement.arrive(position, player, task, route)


def markers_passed(position: Position, player: Player) -> i64:
    """A lag marker lies just before each round's space for the Beagle."""
    ocean = position.components.ocean
    return position.components.tracks[ocean].spaces[player.at[ocean]].markers_passed
