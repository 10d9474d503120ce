"""Placing a worker, unlocking a spot and borrowing a locked one."""

from mypy_extensions import i64

from wayfare.games.darwins_journey.components.loaded import Components
from wayfare.games.darwins_journey.components.printed import Spot
from wayfare.games.darwins_journey.components.terms import DISTINCTIONS
from wayfare.games.darwins_journey.rules.events import report
from wayfare.games.darwins_journey.rules.gains import grant
from wayfare.games.darwins_journey.rules.player import Player, Worker
from wayfare.games.darwins_journey.rules.position import Position
from wayfare.kit.sets import first, has, lowest, only, rest
from wayfare.kit.types import NONE


def distinction(parts: Components, worker: Worker) -> i64:
    """An index into `DISTINCTIONS`."""
    if worker.size >= parts.gold_seals:
        return 2
    return 1 if worker.size >= parts.silver_seals else 0


def penalty(position: Position, player: Player, spot: Spot) -> i64:
    if spot.section == NONE or not has(position.occupied_sections, spot.section):
        return 0
    return max(position.parts.penalty - player.penalty_cut, 0)


def lens_owner(position: Position, index: i64) -> i64:
    for player in position.players:
        if has(player.lens_spots, index):
            return player.seat
    return NONE


def open_spots(position: Position, player: Player) -> i64:
    """The spots that are unlocked, have room, and whose penalty the player can pay."""
    parts = position.parts
    closed = position.locked | (position.occupied_spots & parts.lens_spots)
    if parts.penalty - player.penalty_cut > player.coins:
        closed |= position.penalised_spots
    return first(len(parts.spots)) & ~closed


def can_place(position: Position, player: Player, index: i64, number: i64) -> bool:
    if not has(player.ready, number) or not has(open_spots(position, player), index):
        return False
    if has(position.parts.plain_spots, index):
        return True
    needs = position.offer_at(position.parts.spots[index]).needs
    return player.workers[number].short_of(needs) <= player.knowledge


def place(position: Position, player: Player, index: i64, number: i64) -> None:
    spot = position.parts.spots[index]
    needs = position.offer_at(spot).needs
    worker = player.workers[number]
    coins = penalty(position, player, spot)
    knowledge = worker.short_of(needs)
    earned = distinction(position.parts, worker)
    player.coins -= coins
    player.knowledge -= knowledge
    player.ready &= ~only(number)
    player.worker_spots[number] = index
    position.has_placed = True
    position.occupied_spots |= only(index)
    if spot.section != NONE:
        position.occupied_sections |= only(spot.section)
        position.penalised_spots |= spot.neighbours
    if position.journal is not None:
        facts = {
            "worker": number + 1,
            "spot": spot.name,
            "tile": position.tile_name(spot),
            "penalty": coins,
            "knowledge": knowledge,
            "distinction": DISTINCTIONS[earned],
        }
        report(position, player, "placed", facts)
    if spot.has_lens:
        owner = lens_owner(position, index)
        if owner != NONE and owner != player.seat:
            grant(position, position.players[owner], spot.lens_fee)
    _act(position, player, spot, earned)


def _act(position: Position, player: Player, spot: Spot, earned: i64) -> None:
    if spot.special != NONE:
        player.tiles_used |= only(position.specials[spot.special])
    offer = position.offer_at(spot)
    grant(position, player, offer.by_distinction[earned] if earned else offer.effects)


def waits_for_spot_above(position: Position, spot: Spot) -> bool:
    return spot.unlock_after != NONE and has(position.locked, spot.unlock_after)


def unlockable(position: Position, player: Player, budget: i64, free: bool) -> i64:
    if not player.lenses_left or (not free and budget < position.parts.cheapest_unlock):
        return 0
    found: i64 = 0
    locked = position.locked
    while locked:
        index = lowest(locked)
        locked = rest(locked)
        spot = position.parts.spots[index]
        if (free or spot.unlock_cost <= budget) and not waits_for_spot_above(position, spot):
            found |= only(index)
    return found


def unlock(position: Position, player: Player, index: i64, free: bool) -> None:
    spot = position.parts.spots[index]
    coins = 0 if free else spot.unlock_cost
    player.coins -= coins
    player.lenses_left -= 1
    player.lens_spots |= only(index)
    position.locked &= ~only(index)
    if position.journal is not None:
        facts = {"spot": spot.name, "tile": position.tile_name(spot), "coins": coins}
        report(position, player, "unlocked", facts)
    _act(position, player, spot, 0)


def borrowable(position: Position) -> i64:
    parts = position.parts
    found: i64 = 0
    locked = position.locked & ~parts.borrowing_spots
    while locked:
        index = lowest(locked)
        locked = rest(locked)
        special = parts.spots[index].special
        if special == NONE or not has(parts.borrowing_tiles, position.specials[special]):
            found |= only(index)
    return found


def borrow(position: Position, player: Player, index: i64) -> None:
    spot = position.parts.spots[index]
    if position.journal is not None:
        facts = {"spot": spot.name, "tile": position.tile_name(spot), "coins": 0}
        report(position, player, "borrowed", facts)
    _act(position, player, spot, 0)
