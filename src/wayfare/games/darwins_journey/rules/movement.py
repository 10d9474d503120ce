"""What explorers and ships share: the ways along a track, and what waits at the last space."""

from typing import final

from mypy_extensions import i64

from wayfare.games.darwins_journey.components.printed import Space, Track
from wayfare.games.darwins_journey.components.terms import SpaceIndex
from wayfare.games.darwins_journey.rules.gains import grant
from wayfare.games.darwins_journey.rules.player import Player
from wayfare.games.darwins_journey.rules.position import Position, Task
from wayfare.kit.pending import next_level
from wayfare.kit.sequences import replaced
from wayfare.kit.sets import common, has, lowest, only, rest, union, without
from wayfare.kit.types import BitSet


def _one_step(track: Track, starts: BitSet, jumped: BitSet) -> BitSet:
    ahead: BitSet = 0
    while starts:
        ahead = union(ahead, track.spaces[lowest(starts)].ahead)
        starts = rest(starts)
    if common(ahead, jumped):
        return union(without(ahead, jumped), _one_step(track, common(ahead, jumped), jumped))
    return ahead


def reach(track: Track, start: SpaceIndex, steps: i64, jumped: BitSet = 0) -> BitSet:
    """The spaces from one to so many steps ahead. The `jumped` ones are not counted."""
    found: BitSet = 0
    frontier = only(start)
    while steps > 0 and frontier:
        frontier = without(_one_step(track, frontier, jumped), found)
        found = union(found, frontier)
        steps -= 1
    return found


def _distance(track: Track, start: SpaceIndex, goal: SpaceIndex, jumped: BitSet) -> i64:
    steps: i64 = 0
    frontier = only(start)
    while not has(frontier, goal):
        frontier = _one_step(track, frontier, jumped)
        steps += 1
    return steps


def _next_space(track: Track, space: Space, goal: SpaceIndex, steps: i64, jumped: BitSet) -> Space:
    """At a fork, the first way that gets there in the steps that are left."""
    if has(space.ahead, goal):
        return track.spaces[goal]
    if len(space.leads) > 1:
        for fork in space.leads:
            if has(reach(track, fork, steps if has(jumped, fork) else steps - 1, jumped), goal):
                return track.spaces[fork]
    return track.spaces[space.leads[0]]


@final
class Route:
    """The way with the fewest steps to a space within reach."""

    def __init__(self, track: Track, start: SpaceIndex, goal: SpaceIndex, jumped: BitSet) -> None:
        self.track = track
        self.start = track.spaces[start]
        self.goal = track.spaces[goal]
        self.steps = _distance(track, start, goal, jumped)
        # The spaces after the start, jumped ones included.
        self.path: list[Space] = []
        space, left = self.start, self.steps
        while space.number != goal:
            space = _next_space(track, space, goal, left, jumped)
            self.path.append(space)
            if not has(jumped, space.number):
                left -= 1


def is_first_to_the_end(position: Position, player: Player, track: Track, goal: Space) -> bool:
    return goal.number == track.end and all(
        rival is player or rival.at[track.index] != track.end for rival in position.players
    )


def move_piece(position: Position, player: Player, track: Track, path: list[Space]) -> None:
    if position.journal is not None:
        name, start = track.name, track.spaces[player.at[track.index]].name
        names = [space.name for space in path]
        position.announce(
            {"kind": "moved", "seat": player.seat, "track": name, "start": start, "path": names}
        )
    player.at = replaced(player.at, track.index, path[-1].number)


def arrive(position: Position, player: Player, task: Task, route: Route) -> None:
    """Only the last space acts. After a gold distinction's extra stop, the move goes on."""
    if is_first_to_the_end(position, player, route.track, route.goal):
        grant(position, player, route.track.finish)
    left = task.amount - route.steps
    if task.effect.flexible and not task.begun and left > 0:
        position.tasks.append(task.remainder(next_level(position.tasks), left, route.track.index))
    grant(position, player, route.goal.effects)
