"""Explorers and ships: where they can go, and what they meet on the way."""

from typing import Final

from mypy_extensions import i64

from wayfare.games.darwins_journey.components import effects as fx
from wayfare.games.darwins_journey.components.printed import Space, Track
from wayfare.games.darwins_journey.rules.actions import MOVE
from wayfare.games.darwins_journey.rules.events import report
from wayfare.games.darwins_journey.rules.gains import grant
from wayfare.games.darwins_journey.rules.player import Player
from wayfare.games.darwins_journey.rules.position import Position, Task
from wayfare.kit.sets import first, has, lowest, offer, only, replaced, rest
from wayfare.kit.types import NONE

ANY_DISTANCE: Final = 999


def jumped_spaces(position: Position, player: Player, index: i64) -> i64:
    """Where rivals stand on an island, apart from its shared last space."""
    jumped: i64 = 0
    if index != position.parts.ocean:
        end = position.parts.tracks[index].end
        for rival in position.players:
            space: i64 = rival.at[index]
            if rival is not player and space > 0 and space != end:
                jumped |= only(space)
    return jumped


def _one_step(track: Track, starts: i64, jumped: i64) -> i64:
    ahead: i64 = 0
    while starts:
        ahead |= track.spaces[lowest(starts)].ahead
        starts = rest(starts)
    if ahead & jumped:
        return (ahead & ~jumped) | _one_step(track, ahead & jumped, jumped)
    return ahead


def reach(track: Track, start: i64, steps: i64, jumped: i64) -> i64:
    found: i64 = 0
    frontier = only(start)
    while steps > 0 and frontier:
        frontier = _one_step(track, frontier, jumped) & ~found
        found |= frontier
        steps -= 1
    return found


def distance(track: Track, start: i64, goal: i64, jumped: i64) -> i64:
    """The fewest steps to a space that can be reached."""
    steps: i64 = 0
    frontier = only(start)
    while not has(frontier, goal):
        frontier = _one_step(track, frontier, jumped)
        steps += 1
    return steps


def route(track: Track, start: i64, goal: i64, steps: i64, jumped: i64) -> list[Space]:
    """The spaces after `start` on a way to `goal` that takes `steps`, jumped ones included."""
    path: list[Space] = []
    space = track.spaces[start]
    while space.number != goal:
        ahead: i64 = goal if has(space.ahead, goal) else space.leads[0]
        if ahead != goal and len(space.leads) > 1:
            for fork in space.leads:
                left = steps if has(jumped, fork) else steps - 1
                if has(reach(track, fork, left, jumped), goal):
                    ahead = fork
                    break
        if not has(jumped, ahead):
            steps -= 1
        space = track.spaces[ahead]
        path.append(space)
    return path


def add_moves(position: Position, player: Player, task: Task, actions: list[int]) -> None:
    parts = position.parts
    sails = task.effect.kind != fx.EXPLORE
    tracks = only(parts.ocean) if sails else first(parts.ocean)
    while tracks:
        index = lowest(tracks)
        tracks = rest(tracks)
        start: i64 = player.at[index]
        if start != NONE and (task.bound == NONE or task.bound == index):
            track = parts.tracks[index]
            if task.effect.kind == fx.SHIP_TO_BEAGLE:
                beagle = only(parts.beagle_spaces[position.round - 1])
                targets = reach(track, start, ANY_DISTANCE, 0) & beagle
            else:
                targets = reach(track, start, task.amount, jumped_spaces(position, player, index))
            offer(actions, position.notation.start(MOVE) + track.first_space, targets)


def nobody_at_end(position: Position, index: i64) -> bool:
    end = position.parts.tracks[index].end
    for player in position.players:
        if player.at[index] == end:
            return False
    return True


def move(position: Position, player: Player, task: Task, index: i64, goal: i64) -> None:
    track = position.parts.tracks[index]
    start: i64 = player.at[index]
    jumped = jumped_spaces(position, player, index)
    steps = distance(track, start, goal, jumped)
    path = route(track, start, goal, steps, jumped)
    first_to_end = goal == track.end and nobody_at_end(position, index)
    player.at = replaced(player.at, index, goal)
    if position.journal is not None:
        names = [space.name for space in path]
        facts = {"track": track.name, "start": track.spaces[start].name, "path": names}
        report(position, player, "moved", facts)
    for space in path:
        if space.ribbon != NONE and position.ribbon_takers[space.ribbon] == NONE:
            position.ribbon_takers = replaced(position.ribbon_takers, space.ribbon, player.seat)
            grant(position, player, space.ribbon_effects)
        if space.banner != NONE and player.at[space.banner] == NONE:
            land(position, player, space.banner)
    if first_to_end:
        grant(position, player, track.finish)
    if task.effect.flexible and not task.begun and steps < task.amount:
        position.tasks.append(task.remainder(position.next_level(), task.amount - steps, index))
    grant(position, player, track.spaces[goal].effects)


def unvisited_islands(position: Position, player: Player) -> i64:
    found: i64 = 0
    for island in range(position.parts.ocean):
        if player.at[island] == NONE:
            found |= only(island)
    return found


def land(position: Position, player: Player, island: i64) -> None:
    player.at = replaced(player.at, island, 0)
    if position.journal is not None:
        report(position, player, "landed", {"track": position.parts.tracks[island].name})


def markers_passed(position: Position, player: Player) -> i64:
    ocean = position.parts.ocean
    return position.parts.tracks[ocean].spaces[player.at[ocean]].markers_passed
