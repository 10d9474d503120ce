"""Lists all that `diaries.can_place` allows, which is half of the game's decisions."""

from mypy_extensions import i64

from wayfare.games.darwins_journey.components.access import Access, AccessTable
from wayfare.games.darwins_journey.components.terms import WORKERS
from wayfare.games.darwins_journey.rules.placing import open_spots
from wayfare.games.darwins_journey.rules.player import Player
from wayfare.games.darwins_journey.rules.position import Position
from wayfare.kit.sets import covers, has, lowest, offer, renamed, rest
from wayfare.kit.types import NONE


def legal_placements(position: Position, player: Player) -> list[int]:
    spots = open_spots(position, player)
    plain = position.parts.plain_spots
    actions = _with_seals(position, player, spots & ~plain)
    # The plain spots are numbered last, and only a penalty on the small diary can close any.
    names = position.notation
    by_workers = names.on_plain_spots if covers(spots, plain) else names.on_squares
    actions += by_workers[player.ready]
    return actions


def _with_seals(position: Position, player: Player, spots: i64) -> list[int]:
    table = position.parts.access
    # A name for each worker, since making a list of five would cost more than all the rest.
    one = _access(table, player, 0)
    two = _access(table, player, 1)
    three = _access(table, player, 2)
    four = _access(table, player, 3)
    five = _access(table, player, 4)
    spots &= one.spots | two.spots | three.spots | four.spots | five.spots
    tiles: tuple[i64, ...] = position.specials
    base = position.notation.placing(0, 0)
    actions: list[int] = []
    while spots:
        index = lowest(spots)
        spots = rest(spots)
        special = position.parts.spots[index].special
        if special == NONE:
            able = _holders(index, one.spots, two.spots, three.spots, four.spots, five.spots)
        else:
            tile = tiles[special]
            able = _holders(tile, one.tiles, two.tiles, three.tiles, four.tiles, five.tiles)
        offer(actions, base + index * WORKERS, able)
    return actions


def _access(table: AccessTable, player: Player, number: i64) -> Access:
    if not has(player.ready, number):
        return table.nothing
    return table.look_up(player.workers[number], player.knowledge)


def _holders(member: i64, one: i64, two: i64, three: i64, four: i64, five: i64) -> i64:
    """The workers whose sets have this member."""
    found = renamed(one, member, 0) | renamed(two, member, 1) | renamed(three, member, 2)
    return found | renamed(four, member, 3) | renamed(five, member, 4)
