"""A seat's view as an array of numbers. Pawns go from the observer's own to the neutral one."""

from __future__ import annotations

from typing import TYPE_CHECKING

from mypy_extensions import i64

from wayfare.games.tokaido import scoring
from wayfare.games.tokaido.component_file import SOUVENIR_KINDS
from wayfare.games.tokaido.kinds import FIRST_CHANCE_PHASE, MOVE, SHOP_SIZE
from wayfare.games.tokaido.pawn import Pawn
from wayfare.games.tokaido.secret_deck import ASIDE, HAND
from wayfare.games.tokaido.table import Table
from wayfare.games.tokaido.view import tiles_in_hand
from wayfare.kit.types import NONE

if TYPE_CHECKING:
    from wayfare.games.tokaido.state import TokaidoState


def layout(table: Table) -> list[tuple[str, int]]:
    blocks: list[tuple[str, int]] = [
        ("decision", FIRST_CHANCE_PHASE),
        ("active pawn", table.pawns),
        ("taken slots by space", len(table.road)),
        ("shop, by position and souvenir kind", SHOP_SIZE * len(SOUVENIR_KINDS)),
        ("shop prices", SHOP_SIZE),
        ("souvenirs that can be drawn", len(table.souvenirs)),
        ("menu as seen", len(table.meals)),
        ("offered meal", len(table.meals)),
        ("drawn encounters", len(table.encounters)),
        ("traveler tiles in hand", len(table.travelers)),
    ]
    for pawn in range(table.pawns):
        blocks += [
            (f"pawn {pawn}: space", len(table.road)),
            (f"pawn {pawn}: progress, slot, coins, points, gift", 5),
            (f"pawn {pawn}: traveler", len(table.travelers)),
            (f"pawn {pawn}: panorama parts", len(table.panoramas)),
            (f"pawn {pawn}: panorama achievements", len(table.panoramas)),
            (f"pawn {pawn}: souvenirs by kind", len(SOUVENIR_KINDS)),
            (f"pawn {pawn}: meals", len(table.meals)),
            (f"pawn {pawn}: springs", len(table.springs)),
            (f"pawn {pawn}: encounters", len(table.encounters)),
            (f"pawn {pawn}: meal costs", 1),
        ]
    return blocks


def observe(state: TokaidoState, seat: i64) -> list[float]:
    table = state.table
    deciding = MOVE <= state.phase < FIRST_CHANCE_PHASE
    kinds = len(SOUVENIR_KINDS)
    shop = [table.souvenirs[card] for card in state.shop]
    values = _counts([state.phase] if deciding else [], FIRST_CHANCE_PHASE)
    pawns = state.pawns[seat : table.players] + state.pawns[:seat] + state.pawns[table.players :]
    values += _counts([pawns.index(state.pawn)] if deciding else [], table.pawns)
    for number in range(len(table.road)):
        place = table.place_of(number)
        values.append(_share(state.crowd[place], table.road[place].slots))
    values += _counts([at * kinds + card.kind for at, card in enumerate(shop)], SHOP_SIZE * kinds)
    values += [_share(card.value, 3) for card in shop] + [0.0] * (SHOP_SIZE - len(shop))
    values += _counts(state.souvenirs.top, len(table.souvenirs))
    values += _counts(state.meals.seen_by(HAND, seat) or [], len(table.meals), 3)
    values += _counts(state.meals.seen_by(ASIDE, seat) or [], len(table.meals))
    values += _counts(state.encounters.seen_by(HAND, seat) or [], len(table.encounters), 2)
    values += _counts(tiles_in_hand(state, seat), len(table.travelers))
    for pawn in pawns:
        values += _pawn(table, pawn)
    return values


def _pawn(table: Table, pawn: Pawn) -> list[float]:
    panoramas = len(table.panoramas)
    values = _counts([] if pawn.place == NONE else [table.place_of(pawn.place)], len(table.road))
    values.append(_share(pawn.place + 1, len(table.road)))
    values.append(_share(pawn.slot, table.pawns))
    values += [_share(pawn.coins, 20), _share(pawn.points, 150), _share(pawn.gift, 20)]
    values += _counts([] if pawn.traveler == NONE else [pawn.traveler], len(table.travelers))
    values += [
        _share(pawn.panorama_parts[at], table.panoramas[at].value) for at in range(panoramas)
    ]
    values += _counts([won for won in pawn.achievements if won < panoramas], panoramas)
    values += [_share(count, 6) for count in pawn.souvenirs_by_kind]
    values += _counts(pawn.meals, len(table.meals))
    values += _counts(pawn.springs, len(table.springs), 6)
    values += _counts(pawn.encounters, len(table.encounters), 3)
    values.append(_share(scoring.tally(table, pawn, scoring.GOURMET), 12))
    return values


def _share(amount: i64, full: i64) -> float:
    return 1.0 if amount >= full else float(amount) / float(full)


def _counts(things: list[int], size: i64, full: i64 = 1) -> list[float]:
    values = [0.0] * size
    for thing in things:
        values[thing] = _share(things.count(thing), full)
    return values
