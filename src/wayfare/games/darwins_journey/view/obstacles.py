"""Why an effect cannot be used."""

from bisect import bisect_left
from typing import Final

from mypy_extensions import i64

from wayfare.games.darwins_journey.components import effects as fx
from wayfare.games.darwins_journey.components.effects import Effect
from wayfare.games.darwins_journey.components.terms import FIFTH_WORKER
from wayfare.games.darwins_journey.rules import campsites, museum
from wayfare.games.darwins_journey.rules.event_types import DarwinLack, DarwinObstacle
from wayfare.games.darwins_journey.rules.gains import evolution_left
from wayfare.games.darwins_journey.rules.legality import has_target
from wayfare.games.darwins_journey.rules.player import Player
from wayfare.games.darwins_journey.rules.position import Position, Task
from wayfare.kit.sets import has, listed, size
from wayfare.kit.types import NONE

# More than a price, a scroll and a slot can come to.
ANY_PURSE: Final = 999


def to_gain(position: Position, player: Player, effect: Effect) -> DarwinObstacle | None:
    kind = effect.kind
    if kind == fx.EVOLUTION and not evolution_left(position, player):
        return {"reason": "no_target"}
    if (
        (kind == fx.SPECIMEN and has(player.researched, position.site_specimens[effect.item]))
        or (kind == fx.TURN_ORDER and player.seat in position.reserved_order)
        or (kind == fx.FREE_SCROLLS and player.free_scrolls)
        or (kind == fx.FIFTH_WORKER and has(player.hired, FIFTH_WORKER))
    ):
        return {"reason": "already"}
    return None


def to_action(position: Position, player: Player, task: Task, coins: i64) -> DarwinObstacle | None:
    """The rules say whether there is one. This only finds the name for it."""
    effect = task.effect
    if has_target(position, player, task, coins):
        return None
    if effect.price_knowledge > player.knowledge and not task.begun:
        return _short("knowledge", effect.price_knowledge, player.knowledge)
    if has_target(position, player, task, ANY_PURSE):
        purses = range(ANY_PURSE)
        price = bisect_left(purses, True, key=lambda c: has_target(position, player, task, c))
        return _short("coins", price, coins)
    return {"reason": _lack(position, player, effect)}


def to_second_go(position: Position, player: Player, first: Effect) -> DarwinObstacle | None:
    """For a delivery or a research that the same again follows. Other sequels are not foreseen."""
    second = first.then
    if second is None or second.kind != first.kind:
        return None
    takings: i64 = 0
    if first.kind == fx.DELIVER:
        specimens = museum.deliverable(position, player)
        for specimen in listed(specimens):
            takings = max(takings, museum.delivery_coins(position, specimen))
    elif fx.RESEARCH_MUSEUM <= first.kind <= fx.RESEARCH_ANY:
        specimens = museum.researchable(position, player, first.kind)
    else:
        return None
    if size(specimens) < 2:
        return {"reason": "no_target"}
    coins = player.coins - first.price_coins + takings
    return _short("coins", second.price_coins, coins) if coins < second.price_coins else None


def _short(reason: DarwinLack, needs: int, held: int) -> DarwinObstacle:
    return {"reason": reason, "needs": needs, "has": held}


def _lack(position: Position, player: Player, effect: Effect) -> DarwinLack:
    """What stands in the way of an action that no purse would help."""
    kind = effect.kind
    if kind == fx.CAMP and has(player.camps, effect.item):
        return "already"
    if kind == fx.CAMP and campsites.spot_cost(position, effect.item) == NONE:
        return "no_room"
    if kind == fx.CAMP or kind == fx.TENT_ANYWHERE:
        return "no_room" if player.tents_left else "no_pieces"
    if kind == fx.UNLOCK or kind == fx.FREE_UNLOCK:
        return "no_target" if player.lenses_left else "no_pieces"
    if kind == fx.STAMPS:
        return "no_pieces"
    if kind == fx.ACADEMY or kind == fx.FREE_SEAL:
        return "no_target" if position.scrolls.count(NONE) == len(position.scrolls) else "no_room"
    if kind == fx.PURPLE_SEAL:
        return "no_room" if position.purple_seals else "no_target"
    if (kind == fx.OBJECTIVE and position.display) or (
        kind == fx.WAIVE_OBJECTIVE and player.objectives
    ):
        return "no_room"
    return "no_target"
