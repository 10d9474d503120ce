"""Whose turn it is, where a pawn may stop, and moving it there."""

from __future__ import annotations

from typing import TYPE_CHECKING

from mypy_extensions import i64

from wayfare.core.rng import Rng
from wayfare.games.tokaido import journal
from wayfare.games.tokaido.kinds import (
    FINISHED,
    FULL,
    NO_COINS,
    OPEN,
    PANORAMA,
    TEMPLE,
    VILLAGE,
)
from wayfare.games.tokaido.pawn import Pawn
from wayfare.games.tokaido.table import Space
from wayfare.kit.sets import add

if TYPE_CHECKING:
    from wayfare.games.tokaido.state import TokaidoState


def rearmost(state: TokaidoState) -> Pawn:
    last = state.pawn
    for pawn in state.pawns:
        if is_behind(pawn, last):
            last = pawn
    return last


def is_behind(pawn: Pawn, other: Pawn) -> bool:
    return pawn.place < other.place or (pawn.place == other.place and pawn.slot > other.slot)


def seat_moving(state: TokaidoState, pawn: Pawn) -> i64:
    """A pawn's owner, or for the neutral one the player in front."""
    if not pawn.neutral:
        return pawn.number
    return 1 if is_behind(state.pawns[0], state.pawns[1]) else 0


def bar(state: TokaidoState, place: i64) -> i64:
    """Why the moving pawn may not stop at a place on its leg, or OPEN."""
    crowd: list[i64] = state.crowd
    return _bar(state.pawn, state.table.road[place], crowd[place])


def _bar(pawn: Pawn, space: Space, standing: i64) -> i64:
    if standing >= space.slots:
        return FULL
    if pawn.neutral:
        return OPEN
    if space.stop == PANORAMA:
        painted: list[i64] = pawn.panorama_parts
        return FINISHED if painted[space.panorama] == space.parts else OPEN
    if pawn.coins == 0 and (space.stop == VILLAGE or space.stop == TEMPLE):
        return NO_COINS
    return OPEN


def may_stop(state: TokaidoState, place: i64) -> bool:
    here = state.pawn.place
    return here < place <= state.table.road[here].next_inn and bar(state, place) == OPEN


def legal_moves(state: TokaidoState) -> list[int]:
    pawn, road, first_move = state.pawn, state.table.road, state.table.actions.move
    crowd: list[i64] = state.crowd
    moves: list[int] = []
    for place in range(pawn.place + 1, road[pawn.place].next_inn + 1):
        space = road[place]
        if _bar(pawn, space, crowd[place]) == OPEN:
            moves.append(first_move + space.number)
    if state.table.backwards:
        moves.reverse()
    return moves


def random_move(state: TokaidoState, rng: Rng) -> i64:
    here = state.pawn.place
    reach = state.table.road[here].next_inn - here
    while True:
        place = here + 1 + rng.below(reach)
        if bar(state, place) == OPEN:
            return state.table.actions.move + state.table.road[place].number


def move(state: TokaidoState, place: i64) -> None:
    pawn = state.pawn
    origin = pawn.place
    add(state.crowd, origin, -1)
    pawn.place = place
    pawn.visited |= state.table.road[place].bit
    pawn.slot = state.crowd[place]
    add(state.crowd, place, 1)
    journal.moved(state, origin)
