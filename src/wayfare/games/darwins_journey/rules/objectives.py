"""Objectives: what they ask for, taking a tile, and claiming it."""

from typing import Literal

from mypy_extensions import i64

from wayfare.games.darwins_journey.components import terms
from wayfare.games.darwins_journey.components.terms import SlotIndex, Tile
from wayfare.games.darwins_journey.rules import actions as verbs
from wayfare.games.darwins_journey.rules.correspondence import empty_stacks
from wayfare.games.darwins_journey.rules.gains import grant
from wayfare.games.darwins_journey.rules.navigation import markers_passed
from wayfare.games.darwins_journey.rules.player import Player
from wayfare.games.darwins_journey.rules.position import Position
from wayfare.kit import sequences, sets
from wayfare.kit.sets import excluding, has, including, lowest, rest, size
from wayfare.kit.types import NONE, BitSet, Verb

Step = Literal["objective_taken", "objective_claimed", "objective_waived"]


def count(position: Position, player: Player, what: terms.Counted) -> i64:
    """How many a player has of something that an objective or a Beagle goal asks for."""
    if what < terms.COLOURS:
        seals: i64 = 0
        for number in range(terms.FIRST_STUDENT, terms.LAST_STUDENT + 1):
            seals += player.workers[number].count(what)
        return seals
    if what < terms.COUNT_EMPTY_STACKS:
        return size(sets.common(player.researched, position.components.specimens_counted[what]))
    if what == terms.COUNT_EMPTY_STACKS:
        return empty_stacks(player)
    if what == terms.COUNT_LENSES:
        return size(player.lens_spots)
    if what == terms.COUNT_TENTS:
        return size(player.camps)
    if what == terms.COUNT_OBJECTIVES:
        return size(player.slots_claimed)
    if what == terms.COUNT_EVOLUTION:
        return player.evolution
    if what == terms.COUNT_SHIP:
        return 1 if markers_passed(position, player) >= position.round else 0
    if what == terms.COUNT_COINS:
        return player.coins
    return player.score if what == terms.COUNT_VP else player.knowledge


def is_met(position: Position, player: Player, tile: Tile) -> bool:
    needs = position.components.objectives[tile].needs
    return all(count(position, player, need.what) >= need.count for need in needs)


def _open_slots(position: Position, player: Player, budget: i64) -> BitSet:
    """Those that are free, and that the player can pay."""
    affordable: BitSet = 0
    for index, slot in enumerate(position.components.slots):
        if slot.cost <= budget:
            affordable = including(affordable, index)
    return sets.without(affordable, player.slots_filled)


def add_takes(position: Position, player: Player, budget: i64, actions: list[int]) -> None:
    """A tile goes into the reserve, or if that is full onto an open slot of its metal."""
    needs_slot = size(player.reserve) >= position.components.reserve_size
    slots = _open_slots(position, player, budget)
    tiles = position.display
    while tiles:
        objective = position.components.objectives[lowest(tiles)]
        tiles = rest(tiles)
        if needs_slot:
            verbs.offer_slots(position.actions, verbs.TAKE, objective, slots, actions)
        else:
            actions.append(verbs.for_objective(position.actions, verbs.TAKE, objective))


def add_claims(position: Position, player: Player, budget: i64, actions: list[int]) -> None:
    tiles = may_be_met(player)
    while tiles:
        if is_met(position, player, lowest(tiles)):
            _add_claim(position, player, verbs.CLAIM, lowest(tiles), budget, actions)
        tiles = rest(tiles)


def _add_claim(
    position: Position, player: Player, verb: Verb, tile: Tile, budget: i64, actions: list[int]
) -> None:
    """A reserve tile needs an open slot of its metal. One on a slot is claimed there."""
    objective = position.components.objectives[tile]
    if has(player.reserve, tile):
        slots = _open_slots(position, player, budget)
        verbs.offer_slots(position.actions, verb, objective, slots, actions)
    else:
        actions.append(verbs.for_objective(position.actions, verb, objective))


def add_waivers(position: Position, player: Player, budget: i64, actions: list[int]) -> None:
    """Claims without the requirements, for which a reserve tile may take either metal."""
    for tile in sets.listed(player.objectives):
        _add_claim(position, player, verbs.WAIVE, tile, budget, actions)
    table, slots = position.actions, _open_slots(position, player, budget)
    for action in range(table.first(verbs.WAIVE_ACROSS), table.first(verbs.WAIVE_ACROSS + 1)):
        meaning = table.meanings[action]
        if has(player.reserve, meaning.subject) and has(slots, meaning.detail):
            actions.append(action)


def take(position: Position, player: Player, tile: Tile, slot: SlotIndex) -> None:
    """`slot` is NONE for the reserve."""
    position.display = excluding(position.display, tile)
    player.objectives = including(player.objectives, tile)
    player.ruled_out_at = NONE
    if slot == NONE:
        player.reserve = including(player.reserve, tile)
    _lay_tile(position, player, tile, slot, "objective_taken")


def claim(position: Position, player: Player, tile: Tile, slot: SlotIndex, step: Step) -> None:
    """`slot` is NONE for a tile that is on one already."""
    if slot == NONE:
        slot = player.slot_tiles.index(tile)
    _lay_tile(position, player, tile, slot, step)
    player.objectives = excluding(player.objectives, tile)
    player.reserve = excluding(player.reserve, tile)
    player.slots_claimed = including(player.slots_claimed, slot)
    grant(position, player, position.components.slots[slot].effects)


def _lay_tile(position: Position, player: Player, tile: Tile, slot: SlotIndex, step: Step) -> None:
    """Lays a tile on its slot, if it has one and is not there yet, and pays for that."""
    cost: i64 = 0
    if slot != NONE and not has(player.slots_filled, slot):
        cost = position.components.slots[slot].cost
        player.coins -= cost
        player.slot_tiles = sequences.replaced(player.slot_tiles, slot, tile)
        player.slots_filled = including(player.slots_filled, slot)
    if position.journal is not None:
        name = position.components.objectives[tile].name
        on = None if slot == NONE else position.components.slots[slot].name
        position.announce(
            {"kind": step, "seat": player.seat, "objective": name, "slot": on, "coins": cost}
        )


# Claims are looked for at every step, and most tiles lack something that a player seldom gains. The
# rest remembers those until the next such gain. `test_objectives.py` holds it to `is_met`.


def _progress(player: Player) -> i64:
    """None of these ever falls, so their sum changes whenever one of them does."""
    pieces = player.researched + player.camps + player.lens_spots + player.slots_claimed
    return pieces + player.evolution + player.seals_taken


def may_be_met(player: Player) -> BitSet:
    if player.ruled_out_at != _progress(player):
        return player.objectives
    return sets.without(player.objectives, player.ruled_out)


def rule_out(position: Position, player: Player) -> None:
    if player.ruled_out_at != _progress(player):
        player.ruled_out_at = _progress(player)
        player.ruled_out = _lacking_progress(position, player)


def _lacking_progress(position: Position, player: Player) -> BitSet:
    found: BitSet = 0
    tiles = player.objectives
    while tiles:
        for need in position.components.objectives[lowest(tiles)].needs:
            is_progress = need.what != terms.COUNT_EMPTY_STACKS and need.what < terms.COUNT_SHIP
            if is_progress and count(position, player, need.what) < need.count:
                found = including(found, lowest(tiles))
                break
        tiles = rest(tiles)
    return found
