"""Whose turn it is, where a pawn may stop, and moving it there."""

from wayfare.games.tokaido.components.terms import FRIENDSHIP, PANORAMA, TEMPLE, VILLAGE, Place
from wayfare.games.tokaido.rules import panorama
from wayfare.games.tokaido.rules.actions import Barred
from wayfare.games.tokaido.rules.pawn import STOPPED_AT, Pawn
from wayfare.games.tokaido.rules.position import Position
from wayfare.kit.sequences import shared
from wayfare.kit.sets import has


def rearmost(position: Position) -> Pawn:
    last = position.pawn
    for pawn in position.pawns:
        if pawn.is_behind(last):
            last = pawn
    return last


def is_in_front(position: Position) -> bool:
    return not any(position.pawn.is_behind(pawn) for pawn in position.pawns)


def next_inn(position: Position) -> Place:
    return position.components.road[position.pawn.place].next_inn


def why_barred(position: Position, place: Place) -> Barred:
    if place <= position.pawn.place:
        return "absent"
    return "past_inn" if place > next_inn(position) else why_closed(position, place)


def why_closed(position: Position, place: Place) -> Barred:
    """`why_barred`, for a place that is known to lie ahead on this leg."""
    if position.free_slots[place] <= 0 and not _has_room_for_a_friend(position, place):
        return "full"
    pawn, space = position.pawn, position.components.road[place]
    if pawn.neutral:
        return None
    if space.stop == PANORAMA and position.cherry_trees == 0:
        return panorama.why_barred(position, space.panorama)
    if pawn.coins == 0 and (space.stop == VILLAGE or space.stop == TEMPLE):
        return "no_coins"
    return None


def _has_room_for_a_friend(position: Position, place: Place) -> bool:
    if not has(position.ready_amulets, FRIENDSHIP):
        return False
    return position.free_slots[place] == 0 and position.components.slots[place] == 1


def stand(position: Position, pawn: Pawn, place: Place) -> None:
    free = position.free_slots[place]
    position.free_slots[place] = shared(free - 1) if free else -1
    pawn.place = place
    pawn.slot = position.components.road[place].slots - free


def move(position: Position, place: Place) -> None:
    pawn, road = position.pawn, position.components.road
    if position.journal is not None:
        origin, space = road[pawn.place].number, road[place].number
        position.announce(
            {
                "kind": "moved",
                "pawn": pawn.number,
                "seat": position.seat,
                "origin": origin,
                "space": space,
            }
        )
    stand(position, pawn, place)
    pawn.note(STOPPED_AT, place)
