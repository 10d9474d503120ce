"""Writes events to the journal. Callers check that there is one, so a search pays nothing."""

from typing import Any, Final

from wayfare.core.events import Event
from wayfare.games.darwins_journey.components import effects as fx
from wayfare.games.darwins_journey.components.effects import Effect, Source
from wayfare.games.darwins_journey.rules.player import Player
from wayfare.games.darwins_journey.rules.position import Position, Task
from wayfare.kit.sets import listed
from wayfare.kit.types import NONE

Data = dict[str, Any]
SKIPS_REPORTED: Final = 8


def announce(position: Position, kind: str, facts: Data) -> None:
    if position.journal is not None:
        position.journal.append(Event({"kind": kind, **facts}))


def report(position: Position, player: Player, kind: str, facts: Data) -> None:
    announce(position, kind, {"seat": player.seat, **facts})


def report_gain(position: Position, player: Player, kind: int, amount: int, source: Source) -> None:
    effect: Data = {"kind": fx.KINDS[kind], "amount": amount}
    tally = position.tally
    if tally is not None:
        told = tally.gains.setdefault((player.seat, kind, source.kind, source.name), effect)
        if told is not effect:
            before = told["amount"]
            told["amount"] = min(before, amount) if kind == fx.LAG_CAP else before + amount
            return
    report(position, player, "gained", {"effect": effect, "source": source_data(source)})


def report_skip(position: Position, player: Player, task: Task, forced: bool) -> None:
    tally = position.tally
    if tally is not None:
        tally.skips += 1
        if tally.skips > SKIPS_REPORTED:
            return
    report(position, player, "skipped", {"effect": given_up(position, task), "forced": forced})


def confide(position: Position, seat: int, kind: str, cards: int) -> None:
    """Crew cards that only `seat` sees."""
    if position.journal is not None:
        public: Data = {"kind": kind, "seat": seat, "cards": None}
        private = {**public, "cards": crew_names(position, cards)}
        position.journal.append(Event(public, private, (seat,)))


def crew_names(position: Position, cards: int) -> list[str]:
    return [position.parts.crew[card].name for card in listed(cards)]


def source_data(source: Source) -> Data:
    return {"kind": source.kind, "id": source.name}


def printed_effect(effect: Effect) -> Data:
    data: Data = {"kind": fx.KINDS[effect.kind], "amount": effect.amount}
    if effect.flexible:
        data["flexible"] = True
    if effect.price_coins:
        data["price_coins"] = effect.price_coins
    if effect.price_knowledge:
        data["price_knowledge"] = effect.price_knowledge
    if effect.options:
        data["options"] = printed_effects(effect.options)
    if effect.then is not None:
        data["then"] = printed_effect(effect.then)
    return data


def printed_effects(effects: tuple[Effect, ...]) -> list[Data]:
    return [printed_effect(effect) for effect in effects]


def effect_data(position: Position, effect: Effect) -> Data:
    """An effect, naming the specimen or campsite that it is about."""
    data = printed_effect(effect)
    if effect.kind == fx.SPECIMEN:
        data["item"] = position.parts.specimens[position.site_specimens[effect.item]].name
    elif effect.kind == fx.CAMP:
        data["item"] = position.parts.camps[effect.item].name
    return data


def task_data(position: Position, task: Task) -> Data:
    """The part of a task's effect that is still to come."""
    data = effect_data(position, task.effect)
    if not task.begun:
        return data
    rest: Data = {"kind": data["kind"], "amount": task.amount}
    if task.bound == NONE:
        rest["flexible"] = True
    return rest


def given_up(position: Position, task: Task) -> Data:
    """The part of it that a skip loses."""
    data = task_data(position, task)
    if task.after_skip() is not None:
        del data["then"]
    return data
