"""Effects as they would really turn out, where the printed ones may promise more."""

from mypy_extensions import i64

from wayfare.games.darwins_journey.components import effects as fx
from wayfare.games.darwins_journey.components.terms import CampIndex
from wayfare.games.darwins_journey.rules import campsites
from wayfare.games.darwins_journey.rules.event_types import DarwinEffect
from wayfare.games.darwins_journey.rules.events import task_data
from wayfare.games.darwins_journey.rules.gains import evolution_left
from wayfare.games.darwins_journey.rules.position import Position, Task
from wayfare.games.darwins_journey.view import obstacles
from wayfare.kit.types import NONE


def promised(before: Position, after: Position, effects: fx.Effects) -> list[DarwinEffect]:
    """`after` is once the mover has paid for these effects and taken the gains among them."""
    return [_promise(before, after, Task(effect, 0)) for effect in effects]


def promised_task(position: Position, task: Task) -> DarwinEffect:
    """An effect that could be taken now."""
    return _promise(position, position, task)


def are_lost(promises: list[DarwinEffect]) -> bool:
    """Whether none of these, and nothing that follows them, can be used."""
    for promise in promises:
        if "obstacle" not in promise or ("then" in promise and not are_lost([promise["then"]])):
            return False
    return True


def _promise(before: Position, after: Position, task: Task, paid: i64 = 0) -> DarwinEffect:
    data = task_data(before, task)
    effect = task.effect
    player = after.players[after.mover]
    if effect.is_gain:
        earlier = before.players[before.mover]
        obstacle = obstacles.to_gain(before, earlier, effect)
        if effect.kind == fx.EVOLUTION and obstacle is None:
            data["amount"] = min(effect.amount, evolution_left(before, earlier))
    else:
        obstacle = obstacles.to_action(after, player, task, player.coins - paid)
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
        hindrance = obstacles.to_second_go(after, player, effect)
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
