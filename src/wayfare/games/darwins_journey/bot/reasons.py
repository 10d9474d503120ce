"""The most notable thing that the rest of a turn achieves."""

from collections.abc import Iterator, Sequence
from typing import cast

from wayfare.core.advisor import Reason, reason
from wayfare.core.events import Event
from wayfare.games.darwins_journey.components import effects as fx
from wayfare.games.darwins_journey.components.terms import ENVELOPES, ROUNDS, STACKS
from wayfare.games.darwins_journey.rules import actions as verbs
from wayfare.games.darwins_journey.rules import rewards, scoring
from wayfare.games.darwins_journey.rules.position import ACTIONS, ASK_TARGET, Position

NOTABLE_POINTS = 3


def for_plan(position: Position, plan: Sequence[int]) -> Reason | None:
    if plan[0] == verbs.SKIP:
        return reason("save") if _skips_a_price(position) else None
    after, seat = cast(Position, position.clone()), position.mover
    journal: list[Event] = []
    after.journal = journal
    for action in plan:
        after.step(action)
    events = [event.seen_by(seat) for event in reversed(journal)]
    done = {event["kind"]: event for event in events if event.get("seat") == seat}

    def found() -> Iterator[Reason]:
        if "crew_claimed" in done:
            yield reason("crew")
        if "objective_claimed" in done:
            yield reason("objective")
        if "delivered" in done:
            yield reason("deliver", subject=done["delivered"]["specimen"])
        if "landed" in done:
            yield reason("land")
        if "unlocked" in done:
            yield reason("unlock")
        if "tent_pitched" in done:
            yield reason("tent")
        yield from _changes(position, after)
        if "researched" in done:
            yield reason("research", subject=done["researched"]["specimen"])
        if "seal_taken" in done:
            yield reason("seal", subject=done["seal_taken"]["seal"])
        if "objective_taken" in done:
            yield reason("new_objective")
        if after.round == position.round:
            yield from _gains(position, after)

    return next(found(), None)


def _skips_a_price(position: Position) -> bool:
    effect = position.tasks[position.focus].effect if position.asking == ASK_TARGET else None
    return effect is not None and (effect.is_priced() or effect.kind in (fx.ACADEMY, fx.UNLOCK))


def _changes(position: Position, after: Position) -> Iterator[Reason]:
    seat, round_ = position.mover, position.round
    was, now = position.players[seat], after.players[seat]
    if position.phase < ACTIONS:
        return
    if rewards.lag(after, now, ROUNDS) < rewards.lag(position, was, ROUNDS):
        yield reason("beagle")
    gain = rewards.goal_points(after, now, round_) - rewards.goal_points(position, was, round_)
    if gain >= NOTABLE_POINTS and rewards.goals_scored(position) < round_:
        yield reason("goal", gain)
    if any(was.stacks[stack] and not now.stacks[stack] for stack in range(STACKS)):
        yield reason("stack")
    for envelope in range(ENVELOPES):
        most = max(other.sent[envelope] for other in position.players if other is not was)
        if was.sent[envelope] <= most < now.sent[envelope]:
            yield reason("envelope", envelope + 1)


def _gains(position: Position, after: Position) -> Iterator[Reason]:
    seat = position.mover
    was, now = position.players[seat], after.players[seat]
    reserves = seat in after.reserved_order and seat not in position.reserved_order
    if (
        reserves
        and after.reserved_order.index(seat) < position.order.index(seat)
        and position.round < ROUNDS
    ):
        yield reason("turn_order")
    points = scoring.secured_points(after, now) - scoring.secured_points(position, was)
    if points >= NOTABLE_POINTS or (points > 0 and now.coins <= was.coins):
        yield reason("points", points)
    if now.coins > was.coins:
        yield reason("coins", now.coins - was.coins)
