"""Exploration: explorers on the islands, jumping rivals, and ribbons."""

from wayfare.games.darwins_journey.components.printed import Space, Track
from wayfare.games.darwins_journey.components.terms import SpaceIndex, TrackIndex
from wayfare.games.darwins_journey.rules import movement
from wayfare.games.darwins_journey.rules.actions import MOVE
from wayfare.games.darwins_journey.rules.gains import grant
from wayfare.games.darwins_journey.rules.movement import Route
from wayfare.games.darwins_journey.rules.player import Player
from wayfare.games.darwins_journey.rules.position import Position, Task
from wayfare.kit.sequences import replaced
from wayfare.kit.sets import including, offer, set_of
from wayfare.kit.types import NONE, BitSet


def jumped_spaces(position: Position, player: Player, island: Track) -> BitSet:
    """A space with a rival is jumped and not counted. Only the first and the last are shared."""
    jumped: BitSet = 0
    for rival in position.players:
        space = rival.at[island.index]
        if rival is not player and 0 < space < island.end:
            jumped = including(jumped, space)
    return jumped


def add_moves(position: Position, player: Player, task: Task, actions: list[int]) -> None:
    for index in range(position.components.ocean):
        start = player.at[index]
        if start != NONE and (task.bound == NONE or task.bound == index):
            island = position.components.tracks[index]
            jumped = jumped_spaces(position, player, island)
            goals = movement.reach(island, start, task.amount, jumped)
            offer(actions, position.actions.number(MOVE, island.first_space), goals)


def route_to(position: Position, player: Player, index: TrackIndex, goal: SpaceIndex) -> Route:
    island = position.components.tracks[index]
    return Route(island, player.at[index], goal, jumped_spaces(position, player, island))


def ribbon_pays(position: Position, space: Space) -> bool:
    """It pays only the first explorer across it."""
    return space.ribbon != NONE and position.ribbon_takers[space.ribbon] == NONE


def cross_ribbon(position: Position, player: Player, space: Space) -> None:
    if ribbon_pays(position, space):
        position.ribbon_takers = replaced(position.ribbon_takers, space.ribbon, player.seat)
        grant(position, player, space.ribbon_effects)


def explore(position: Position, player: Player, task: Task, route: Route) -> None:
    movement.move_piece(position, player, route.track, route.path)
    for space in route.path:
        cross_ribbon(position, player, space)
    movement.arrive(position, player, task, route)


def unvisited_islands(position: Position, player: Player) -> BitSet:
    return set_of([i for i in range(position.components.ocean) if player.at[i] == NONE])


def land(position: Position, player: Player, island: TrackIndex) -> None:
    player.at = replaced(player.at, island, 0)
    if position.journal is not None:
        name = position.components.tracks[island].name
        position.announce({"kind": "landed", "seat": player.seat, "track": name})
