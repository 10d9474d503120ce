"""Effects as they would really turn out, where the printed ones may promise more."""

from mypy_extensions import i64

from wayfare.games.darwins_journey.components import effects as fx
from wayfare.games.darwins_journey.components.effects import Effect
from wayfare.games.darwins_journey.components.printed import Effects
from wayfare.games.darwins_journey.rules import campsites as camps
from wayfare.games.darwins_journey.rules.events import Data, effect_data, task_data
from wayfare.games.darwins_journey.rules.position import Position, Task
from wayfare.games.darwins_journey.view.lookahead import copy_of
from wayfare.games.darwins_journey.view.obstacles import (
    obstacle_to_action,
    obstacle_to_gain,
    obstacle_to_second_go,
)
from wayfare.kit.types import NONE


def promised(before: Position, after: Position, effects: Effects) -> list[Data]:
    """`after` is once the mover has paid for these effects and taken the gains among them."""
    return [_promise(before, after, effect, 0) for effect in effects]


def promised_task(position: Position, task: Task) -> Data:
    """An effect that could be taken now."""
    data = task_data(position, task)
    _judge(position, position, task, 0, data)
    return data


def are_lost(promises: list[Data]) -> bool:
    """Whether none of these, and nothing that follows them, can be used."""
    for promise in promises:
        if "obstacle" not in promise or ("then" in promise and not are_lost([promise["then"]])):
            return False
    return True


def _promise(before: Position, after: Position, effect: Effect, paid: i64) -> Data:
    data = effect_data(before, effect)
    _judge(before, after, Task(effect, 0), paid, data)
    return data


def _judge(before: Position, after: Position, task: Task, paid: i64, data: Data) -> None:
    effect = task.effect
    player = after.players[after.mover]
    if effect.kind < fx.FIRST_ACTION:
        earlier = before.players[before.mover]
        obstacle = obstacle_to_gain(before, earlier, effect)
        if effect.kind == fx.EVOLUTION and obstacle is None:
            data["amount"] = min(effect.amount, before.parts.last_step - earlier.evolution)
    else:
        obstacle = obstacle_to_action(after, player, task, player.coins - paid)
        if effect.kind == fx.STAMPS and obstacle is None:
            data["amount"] = min(data["amount"], sum(player.stacks))
        elif effect.kind == fx.CAMP:
            _describe_camp(after, effect.item, obstacle is None, data)
        elif effect.kind == fx.EITHER and (obstacle is None or obstacle["reason"] == "no_target"):
            sides = [_promise(after, after, side, effect.price_coins) for side in effect.options]
            data["options"] = sides
            if are_lost(sides):
                obstacle = {"reason": "no_target"}
    if obstacle is not None:
        data["obstacle"] = obstacle
    if effect.then is None or task.begun:
        return
    if obstacle is None:
        hindrance = obstacle_to_second_go(after, player, effect)
        if hindrance is not None:
            data["then"]["obstacle"] = hindrance
    elif effect.kind >= fx.FIRST_ACTION and task.after_skip() is None:
        del data["then"]
    else:
        data["then"] = _promise(after, after, effect.then, 0)


def _describe_camp(position: Position, camp: i64, can_pitch: bool, data: Data) -> None:
    price = camps.spot_cost(position, camp)
    if price != NONE:
        data["pitch"] = int(price)
    if can_pitch:
        pitched = copy_of(position)
        camps.pitch(pitched, pitched.players[pitched.mover], camp)
        effects = camps.pitch_effects(position, position.players[position.mover], camp)
        data["gives"] = promised(position, pitched, effects)
