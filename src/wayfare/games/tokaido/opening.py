"""Set-up: dealing and choosing travelers, then the starting line."""

from __future__ import annotations

from typing import TYPE_CHECKING

from mypy_extensions import i64

from wayfare.core.rng import Rng
from wayfare.games.tokaido import journal
from wayfare.games.tokaido.kinds import CHOOSE_TRAVELER, LINE_UP, RESOLVED
from wayfare.games.tokaido.pawn import with_card
from wayfare.kit.deck import remove_card
from wayfare.kit.sets import add, holds
from wayfare.kit.types import NONE

if TYPE_CHECKING:
    from wayfare.games.tokaido.state import TokaidoState


def deal_tile(state: TokaidoState, tile: i64) -> None:
    pawn = state.pawn
    state.undealt_tiles = state.undealt_tiles.copy()
    remove_card(state.undealt_tiles, tile)
    pawn.tiles = with_card(pawn.tiles, tile)
    if len(pawn.tiles) == 2:
        journal.dealt(state, "tiles", state.table.travelers, pawn.tiles)
        _next_seat(state, CHOOSE_TRAVELER)


def keep_tile(state: TokaidoState, tile: i64) -> None:
    pawn = state.pawn
    traveler = state.table.travelers[tile]
    pawn.traveler = tile
    pawn.power = traveler.kind
    pawn.coins = traveler.value
    journal.gained(state, pawn, "traveler", traveler.id, coins=traveler.value)
    _next_seat(state, LINE_UP)


def _next_seat(state: TokaidoState, phase_after_last: i64) -> None:
    state.seat += 1
    if state.seat == state.table.players:
        state.seat = 0
        state.phase = phase_after_last
    state.pawn = state.pawns[state.seat]


def waiting_pawns(state: TokaidoState) -> list[int]:
    return [int(pawn.number) for pawn in state.pawns if pawn.place == NONE]


def join_line(state: TokaidoState, number: i64) -> None:
    pawn = state.pawns[number]
    pawn.place = 0
    pawn.slot = state.crowd[0]
    pawn.starting_slot = pawn.slot
    add(state.crowd, 0, 1)
    change: i64 = 0 if pawn.neutral else max(-pawn.coins, state.table.line_coins[pawn.slot])
    pawn.coins += change
    journal.lined_up(state, pawn, change)
    if pawn.slot + 1 == state.table.pawns:
        state.phase = RESOLVED


def redeal_tiles(state: TokaidoState, seat: i64, rng: Rng) -> None:
    """Gives each rival new tiles in place of those that `seat` has not seen."""
    own = state.pawns[seat]
    # A seat looks at its tiles once it has both.
    seen = sorted(own.tiles) if len(own.tiles) == 2 else []
    unseen: list[int] = []
    for tile in range(len(state.table.travelers)):
        if not holds(seen, tile) and not any(pawn.traveler == tile for pawn in state.pawns):
            unseen.append(tile)
    for pawn in state.pawns:
        if pawn is own and seen:
            pawn.tiles = seen
            continue
        tiles: list[int] = [] if pawn.traveler == NONE else [pawn.traveler]
        while len(tiles) < len(pawn.tiles):
            tiles.append(unseen.pop(rng.below(len(unseen))))
        pawn.tiles = tiles
    state.undealt_tiles = _undealt_tiles(state)


def _undealt_tiles(state: TokaidoState) -> list[int]:
    tiles = state.table.traveler_deck.copy()
    for pawn in state.pawns:
        for tile in pawn.tiles:
            remove_card(tiles, tile)
    return tiles
