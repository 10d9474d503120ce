"""Why an effect cannot be used, as `schema.DarwinObstacle`."""

from typing import Final

from mypy_extensions import i64

from wayfare.games.darwins_journey.components import effects as fx
from wayfare.games.darwins_journey.components import terms
from wayfare.games.darwins_journey.components.effects import Effect
from wayfare.games.darwins_journey.rules import campsites as camps
from wayfare.games.darwins_journey.rules import chain, museum
from wayfare.games.darwins_journey.rules.events import Data
from wayfare.games.darwins_journey.rules.player import Player
from wayfare.games.darwins_journey.rules.position import Position, Task
from wayfare.kit.sets import has, listed, size
from wayfare.kit.types import NONE

# More than a price, a scroll and a slot can come to.
ANY_PURSE: Final = 999


def obstacle_to_gain(position: Position, player: Player, effect: Effect) -> Data | None:
    kind = effect.kind
    if kind == fx.EVOLUTION and player.evolution == position.parts.last_step:
        return {"reason": "no_target"}
    if (
        (kind == fx.SPECIMEN and has(player.researched, position.site_specimens[effect.item]))
        or (kind == fx.TURN_ORDER and player.seat in position.reserved_order)
        or (kind == fx.FREE_SCROLLS and player.free_scrolls)
        or (kind == fx.FIFTH_WORKER and has(player.hired, terms.WORKERS - 1))
    ):
        return {"reason": "already"}
    return None


def obstacle_to_action(position: Position, player: Player, task: Task, coins: i64) -> Data | None:
    """The rules say whether there is one. This only finds the name for it."""
    effect = task.effect
    if _has_target(position, player, task, coins):
        return None
    if effect.price_knowledge > player.knowledge and not task.begun:
        return _short("knowledge", effect.price_knowledge, player.knowledge)
    if _has_target(position, player, task, ANY_PURSE):
        return _short("coins", _least_price(position, player, task, coins), coins)
    return {"reason": _lack(position, player, effect)}


def obstacle_to_second_go(position: Position, player: Player, first: Effect) -> Data | None:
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


def _short(reason: str, needs: int, held: int) -> Data:
    return {"reason": reason, "needs": needs, "has": held}


def _has_target(position: Position, player: Player, task: Task, coins: i64) -> bool:
    actions: list[int] = []
    chain.add_targets(position, player, task, coins, actions)
    return len(actions) > 0


def _least_price(position: Position, player: Player, task: Task, too_few: i64) -> i64:
    """It is seldom far off, so the strides start short."""
    stride: i64 = 1
    while True:
        if not _has_target(position, player, task, too_few + stride):
            too_few += stride
            stride *= 2
        elif stride == 1:
            return too_few + 1
        else:
            stride = 1


def _lack(position: Position, player: Player, effect: Effect) -> str:
    """What stands in the way of an action that no purse would help."""
    kind = effect.kind
    if kind == fx.CAMP and has(player.camps, effect.item):
        return "already"
    if kind == fx.CAMP and camps.spot_cost(position, effect.item) == NONE:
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
