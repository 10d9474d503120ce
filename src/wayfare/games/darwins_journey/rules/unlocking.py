"""Unlocking a spot with a lens, and doing a locked action without one."""

from mypy_extensions import i64

from wayfare.games.darwins_journey.components.effects import FREE_UNLOCK
from wayfare.games.darwins_journey.components.printed import Spot
from wayfare.games.darwins_journey.components.terms import DISTINCTION_NONE, DarwinBar
from wayfare.games.darwins_journey.rules.placing import act
from wayfare.games.darwins_journey.rules.player import Player
from wayfare.games.darwins_journey.rules.position import Position, Task
from wayfare.kit.sets import excluding, has, including, listed, lowest, rest, set_of
from wayfare.kit.types import NONE, BitSet


def unlock_cost(task: Task, spot: Spot) -> i64:
    if task.effect.kind == FREE_UNLOCK:
        return 0
    return spot.unlock_cost


def why_not_unlock(position: Position, task: Task, spot: Spot, budget: i64) -> DarwinBar | None:
    """A main page unlocks from top to bottom, and the special tiles in any order."""
    if spot.unlock_after != NONE and has(position.locked, spot.unlock_after):
        return "unlock_order"
    return "coins" if unlock_cost(task, spot) > budget else None


def unlockable(position: Position, player: Player, task: Task, budget: i64) -> BitSet:
    if not player.lenses_left:
        return 0
    found: BitSet = 0
    locked = position.locked
    while locked:
        spot = position.components.spots[lowest(locked)]
        locked = rest(locked)
        if why_not_unlock(position, task, spot, budget) is None:
            found = including(found, spot.index)
    return found


def unlock(position: Position, player: Player, task: Task, spot: Spot) -> None:
    place_lens(position, player, spot, unlock_cost(task, spot))
    act(position, player, spot, DISTINCTION_NONE)


def place_lens(position: Position, player: Player, spot: Spot, coins: i64) -> None:
    player.coins -= coins
    player.lenses_left -= 1
    player.lens_spots = including(player.lens_spots, spot.index)
    position.locked = excluding(position.locked, spot.index)
    announce_use(position, player, spot, coins)


def why_not_borrow(position: Position, spot: Spot) -> DarwinBar | None:
    """A locked action cannot choose a locked action, so that every chain ends."""
    return "borrows_again" if position.offer_at(spot).borrows else None


def borrowable(position: Position) -> BitSet:
    spots = [position.components.spots[index] for index in listed(position.locked)]
    return set_of([spot.index for spot in spots if why_not_borrow(position, spot) is None])


def borrow(position: Position, player: Player, spot: Spot) -> None:
    """As after unlocking, there is no worker, and so no seals, penalty or distinction."""
    announce_use(position, player, spot, 0)
    act(position, player, spot, DISTINCTION_NONE)


def announce_use(position: Position, player: Player, spot: Spot, paid: i64) -> None:
    if position.journal is not None:
        position.announce(
            {
                "kind": "borrowed" if has(position.locked, spot.index) else "unlocked",
                "seat": player.seat,
                "spot": spot.name,
                "tile": position.tile_name(spot),
                "coins": paid,
            }
        )
