"""Effects as they would really turn out, where the printed ones may promise more, and why."""

from bisect import bisect_left
from typing import Final

from mypy_extensions import i64

from wayfare.games.darwins_journey.components import effects as fx
from wayfare.games.darwins_journey.components.terms import FIFTH_WORKER, CampIndex
from wayfare.games.darwins_journey.rules import campsites, museum
from wayfare.games.darwins_journey.rules.event_types import DarwinEffect, DarwinLack, DarwinObstacle
from wayfare.games.darwins_journey.rules.events import task_data
from wayfare.games.darwins_journey.rules.gains import can_move_up, evolution_left
from wayfare.games.darwins_journey.rules.legality import has_target
from wayfare.games.darwins_journey.rules.player import Player
from wayfare.games.darwins_journey.rules.position import Position, Task
from wayfare.kit.sets import has, listed, size
from wayfare.kit.types import NONE

# More than a price, a scroll and a slot can come to.
ANY_PURSE: Final = 999


def promised(before: Position, after: Position, effects: fx.Effects) -> list[DarwinEffect]:
    """`after` is once the mover has paid for these effects and taken the gains among them."""
    return [_promise(before, after, Task(effect, 0)) for effect in effects]


def promised_task(position: Position, task: Task) -> DarwinEffect:
    """An effect that could be taken now."""
    return _promise(position, position, task)


def are_lost(promises: list[DarwinEffect]) -> bool:
    """Whether none of these, and nothing that follows them, can be used."""
    return all("obstacle" in p and ("then" not in p or are_lost([p["then"]])) for p in promises)


def _promise(before: Position, after: Position, task: Task, paid: i64 = 0) -> DarwinEffect:
    data = task_data(before, task)
    effect = task.effect
    player = after.players[after.mover]
    if effect.is_gain:
        earlier = before.players[before.mover]
        obstacle = _stops_gain(before, earlier, effect)
        if effect.kind == fx.EVOLUTION and obstacle is None:
            data["amount"] = min(effect.amount, evolution_left(before, earlier))
    else:
        obstacle = _stops_action(after, player, task, player.coins - paid)
        if effect.kind == fx.STAMPS and obstacle is None:
            data["amount"] = min(data["amount"], sum(player.stacks))
        elif effect.kind == fx.CAMP:
            _describe_camp(after, effect.item, obstacle is None, data)
        elif effect.kind == fx.EITHER and (obstacle is None or obstacle["reason"] == "no_target"):
            price = effect.price_coins
            data["options"] = [_promise(after, after, Task(o, 0), price) for o in effect.options]
            if are_lost(data["options"]):
                obstacle = {"reason": "no_target"}
    if obstacle is not None:
        data["obstacle"] = obstacle
    if effect.then is None or task.begun:
        return data
    if obstacle is None:
        hindrance = _stops_second_go(after, player, effect)
        if hindrance is not None:
            data["then"]["obstacle"] = hindrance
    elif not effect.is_gain and task.after_skip() is None:
        del data["then"]
    else:
        data["then"] = _promise(after, after, Task(effect.then, 0))
    return data


def _describe_camp(
    position: Position, camp: CampIndex, can_pitch: bool, data: DarwinEffect
) -> None:
    price = campsites.spot_cost(position, camp)
    if price != NONE:
        data["pitch"] = int(price)
    if can_pitch:
        pitched = position.copy()
        campsites.pitch(pitched, pitched.players[pitched.mover], camp)
        effects = campsites.pitch_effects(position, position.players[position.mover], camp)
        data["gives"] = promised(position, pitched, effects)


def _stops_gain(position: Position, player: Player, effect: fx.Effect) -> DarwinObstacle | None:
    kind = effect.kind
    if kind == fx.EVOLUTION and not evolution_left(position, player):
        return {"reason": "no_target"}
    if (
        (kind == fx.SPECIMEN and has(player.researched, position.site_specimens[effect.item]))
        or (kind == fx.TURN_ORDER and not can_move_up(position, player))
        or (kind == fx.FREE_SCROLLS and player.free_scrolls)
        or (kind == fx.FIFTH_WORKER and has(player.hired, FIFTH_WORKER))
    ):
        return {"reason": "already"}
    return None


def _stops_action(
    position: Position, player: Player, task: Task, coins: i64
) -> DarwinObstacle | None:
    """The rules say whether there is one. This only finds the name for it."""
    effect = task.effect
    if has_target(position, player, task, coins):
        return None
    if effect.price_knowledge > player.knowledge and not task.begun:
        return {"reason": "knowledge", "needs": effect.price_knowledge, "has": player.knowledge}
    if has_target(position, player, task, ANY_PURSE):
        purses = range(ANY_PURSE)
        price = bisect_left(purses, True, key=lambda c: has_target(position, player, task, c))
        return {"reason": "coins", "needs": price, "has": coins}
    return {"reason": _lack(position, player, effect)}


def _stops_second_go(position: Position, player: Player, first: fx.Effect) -> DarwinObstacle | None:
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
    price = second.price_coins
    return {"reason": "coins", "needs": price, "has": coins} if coins < price else None


def _lack(position: Position, player: Player, effect: fx.Effect) -> DarwinLack:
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
    if kind == fx.OBJECTIVE and position.display:
        return "no_room"
    return "no_room" if kind == fx.WAIVE_OBJECTIVE and player.objectives else "no_target"
