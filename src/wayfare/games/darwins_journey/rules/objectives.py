"""Taking objective tiles, and claiming them."""

from mypy_extensions import i64

from wayfare.games.darwins_journey.components.terms import COUNT_EMPTY_STACKS, COUNT_SHIP, GOLD
from wayfare.games.darwins_journey.rules import actions as notation
from wayfare.games.darwins_journey.rules.events import report
from wayfare.games.darwins_journey.rules.gains import grant
from wayfare.games.darwins_journey.rules.player import Player
from wayfare.games.darwins_journey.rules.position import Position
from wayfare.games.darwins_journey.rules.scoring import count
from wayfare.kit.sets import has, listed, lowest, offer, only, replaced, rest, shared, size
from wayfare.kit.types import NONE


def is_met(position: Position, player: Player, tile: i64) -> bool:
    for need in position.parts.objectives[tile].needs:
        if count(position, player, need.what) < need.count:
            return False
    return True


def free_slots(position: Position, player: Player, tile: i64) -> i64:
    slots: i64 = position.parts.metal_slots[position.parts.objectives[tile].metal]
    return slots & ~player.slots_filled


def reserve_is_full(position: Position, player: Player) -> bool:
    return size(player.reserve) >= position.parts.reserve_size


def _affordable_slots(position: Position, player: Player, budget: i64) -> i64:
    within = position.parts.slots_within
    return within[min(budget, len(within) - 1)] & ~player.slots_filled


def _add_slots(position: Position, verb: i64, tile: i64, slots: i64, actions: list[int]) -> None:
    """Offers those of `slots` that are of the tile's metal."""
    row: i64 = position.parts.metal_slots[position.parts.objectives[tile].metal]
    first_slot = position.notation.for_objective(verb, tile, 1)
    offer(actions, first_slot - lowest(row), slots & row)


def add_takes(position: Position, player: Player, budget: i64, actions: list[int]) -> None:
    needs_slot = reserve_is_full(position, player)
    slots = _affordable_slots(position, player, budget)
    tiles = position.display
    while tiles:
        tile = lowest(tiles)
        tiles = rest(tiles)
        if needs_slot:
            _add_slots(position, notation.TAKE, tile, slots, actions)
        else:
            actions.append(shared(position.notation.for_objective(notation.TAKE, tile, 0)))


def _progress(player: Player) -> i64:
    """None of these ever falls, so their sum changes whenever one of them does."""
    sets = player.researched + player.camps + player.lens_spots + player.slots_claimed
    return sets + player.evolution + player.seals_taken


def _knows_hopeful(player: Player) -> bool:
    return player.hopeful_of == player.objectives and player.hopeful_with == _progress(player)


def hopeful(player: Player) -> i64:
    """The objectives that may be met."""
    return player.hopeful if _knows_hopeful(player) else player.objectives


def note_hopeful(position: Position, player: Player) -> None:
    """Claims are looked for at every step, and progress, which seldom changes, rules most out."""
    if not _knows_hopeful(player):
        _sift(position, player)


def _sift(position: Position, player: Player) -> None:
    tiles = player.hopeful = player.hopeful_of = player.objectives
    player.hopeful_with = _progress(player)
    while tiles:
        tile = lowest(tiles)
        tiles = rest(tiles)
        for need in position.parts.objectives[tile].needs:
            is_progress = need.what != COUNT_EMPTY_STACKS and need.what < COUNT_SHIP
            if is_progress and count(position, player, need.what) < need.count:
                player.hopeful &= ~only(tile)
                break


def add_claims(
    position: Position, player: Player, verb: i64, budget: i64, actions: list[int]
) -> None:
    """`verb` is CLAIM, or WAIVE to ignore the requirements."""
    tiles = hopeful(player) if verb == notation.CLAIM else player.objectives
    while tiles:
        tile = lowest(tiles)
        tiles = rest(tiles)
        if verb == notation.CLAIM and not is_met(position, player, tile):
            continue
        if has(player.reserve, tile):
            _add_slots(position, verb, tile, _affordable_slots(position, player, budget), actions)
        else:
            actions.append(position.notation.for_objective(verb, tile, 0))


def add_waivers(position: Position, player: Player, budget: i64, actions: list[int]) -> None:
    """Claims without the requirements, for which a reserve tile may take either metal."""
    add_claims(position, player, notation.WAIVE, budget, actions)
    parts = position.parts
    if parts.waives_to_either_metal:
        slots = _affordable_slots(position, player, budget)
        for tile in listed(player.reserve):
            row = parts.metal_slots[GOLD - parts.objectives[tile].metal]
            first_slot: i64 = position.notation.waivers_across[tile]
            offer(actions, first_slot - lowest(row), slots & row)


def _put_on_slot(position: Position, player: Player, tile: i64, slot: i64) -> i64:
    cost = position.parts.slots[slot].cost
    player.coins -= cost
    player.slot_tiles = replaced(player.slot_tiles, slot, tile)
    player.slots_filled |= only(slot)
    return cost


def _report(position: Position, player: Player, kind: str, tile: i64, slot: i64, cost: i64) -> None:
    if position.journal is not None:
        facts = {
            "objective": position.parts.objectives[tile].name,
            "slot": None if slot == NONE else position.parts.slots[slot].name,
            "coins": cost,
        }
        report(position, player, kind, facts)


def take(position: Position, player: Player, tile: i64, slot: i64) -> None:
    position.display &= ~only(tile)
    player.objectives |= only(tile)
    cost: i64 = 0
    if slot == NONE:
        player.reserve |= only(tile)
    else:
        cost = _put_on_slot(position, player, tile, slot)
    _report(position, player, "objective_taken", tile, slot, cost)


def claim(position: Position, player: Player, tile: i64, slot: i64, waived: bool) -> None:
    """`slot` is NONE for a tile that is on one already."""
    cost: i64 = 0
    if slot == NONE:
        slot = player.slot_tiles.index(tile)
    else:
        cost = _put_on_slot(position, player, tile, slot)
    player.objectives &= ~only(tile)
    player.reserve &= ~only(tile)
    player.slots_claimed |= only(slot)
    kind = "objective_waived" if waived else "objective_claimed"
    _report(position, player, kind, tile, slot, cost)
    grant(position, player, position.parts.slots[slot].effects)
