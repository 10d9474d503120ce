"""The events that several rules write, and effects as events and views show them."""

from typing import Final, Literal

from wayfare.core.events import Event, Json
from wayfare.games.darwins_journey.components import effects as fx
from wayfare.games.darwins_journey.components.effects import Effect, Effects, Source
from wayfare.games.darwins_journey.rules.event_types import DarwinEffect, DarwinSource
from wayfare.games.darwins_journey.rules.position import Position, Task
from wayfare.kit.sets import listed
from wayfare.kit.types import NONE, BitSet, Seat

SKIPS_REPORTED: Final = 8


def announce_round(
    position: Position, kind: Literal["round_started", "rewards_started", "cleaned_up"]
) -> None:
    if position.journal is not None:
        position.announce({"kind": kind, "round": position.round, "order": list(position.order)})


def announce_skip(position: Position, seat: Seat, task: Task, forced: bool) -> None:
    if position.journal is not None:
        lost = task_data(position, task)
        if task.after_skip() is not None:
            del lost["then"]
        position.announce({"kind": "skipped", "seat": seat, "effect": lost, "forced": forced})


def condensed(events: list[Event]) -> list[Event]:
    """A step's events, with like gains together and only the first skips: a chain may be long.

    Alfred's all stay, in their order, since a table plays them one by one.
    """
    kept: list[Event] = []
    gains: dict[tuple[int, str, str, str], DarwinEffect] = {}
    skips = 0
    for event in events:
        facts: Json = event.public
        kind = "" if "after" in facts else facts["kind"]
        if kind == "skipped":
            skips += 1
            if skips > SKIPS_REPORTED:
                continue
        elif kind == "gained":
            gain, source = facts["effect"], facts["source"]
            told = gains.setdefault(
                (facts["seat"], gain["kind"], source["kind"], source["id"]), gain
            )
            if told is not gain:
                amounts = [told["amount"], gain["amount"]]
                told["amount"] = min(amounts) if gain["kind"] == "lag_cap" else sum(amounts)
                continue
        kept.append(event)
    return kept


def crew_names(position: Position, cards: BitSet) -> list[str]:
    return [position.components.crew[card].name for card in listed(cards)]


def source_data(source: Source) -> DarwinSource:
    return {"kind": source.kind, "id": source.name}


def printed_effect(effect: Effect) -> DarwinEffect:
    data: DarwinEffect = {"kind": fx.KINDS[effect.kind], "amount": effect.amount}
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


def printed_effects(effects: Effects) -> list[DarwinEffect]:
    return [printed_effect(effect) for effect in effects]


def task_data(position: Position, task: Task) -> DarwinEffect:
    """The part of a task's effect that is still to come, naming its specimen or campsite."""
    effect = task.effect
    if task.begun:
        data: DarwinEffect = {"kind": fx.KINDS[effect.kind], "amount": task.amount}
        if task.bound == NONE:
            data["flexible"] = True
        return data
    data = printed_effect(effect)
    if effect.kind == fx.SPECIMEN:
        data["item"] = position.components.specimens[position.site_specimens[effect.item]].name
    elif effect.kind == fx.CAMP:
        data["item"] = position.components.camps[effect.item].name
    return data
