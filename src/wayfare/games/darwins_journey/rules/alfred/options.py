"""The options on Alfred's cards: whether each is possible, and with which worker and spot."""

from typing import final

from mypy_extensions import i64

from wayfare.games.darwins_journey.components import effects as fx
from wayfare.games.darwins_journey.components import terms
from wayfare.games.darwins_journey.components.alfred import CardOption
from wayfare.games.darwins_journey.components.printed import Spot
from wayfare.games.darwins_journey.components.terms import ALFRED, WorkerIndex
from wayfare.games.darwins_journey.rules import museum, placing
from wayfare.games.darwins_journey.rules.alfred import unlocking
from wayfare.games.darwins_journey.rules.alfred.agenda import Alfred, Ranking
from wayfare.games.darwins_journey.rules.alfred.effects import is_possible, perform
from wayfare.games.darwins_journey.rules.event_types import (
    DarwinAlfredFailure,
    DarwinAlfredPassed,
    DarwinAlfredWhy,
)
from wayfare.games.darwins_journey.rules.gains import pay
from wayfare.kit import sets
from wayfare.kit.sets import has
from wayfare.kit.types import NONE


@final
class Plan:
    """How he would do an option, or why he cannot."""

    def __init__(self) -> None:
        self.failed: DarwinAlfredFailure | None = None
        self.worker: WorkerIndex = NONE
        self.spot: Spot | None = None
        # The rest is for the main diaries.
        self.passed: list[DarwinAlfredPassed] = []
        self.missing: i64 = 0
        self.why: DarwinAlfredWhy = "only"


def plan_for(alfred: Alfred, option: CardOption) -> Plan:
    plan = Plan()
    if option.kind == terms.OPTION_MAIN:
        _plan_main(alfred, option, plan)
        return plan
    plan.failed = _why_not(alfred, option)
    if plan.failed is None:
        # The lowest on his board.
        plan.worker, plan.spot = sets.listed(alfred.own.ready)[-1], option.spot
    return plan


def _why_not(alfred: Alfred, option: CardOption) -> DarwinAlfredFailure | None:
    position, own = alfred.position, alfred.own
    if option.kind == terms.OPTION_REST:
        return None
    if option.spot is None:
        return "no_spot"
    if sets.common(option.diary, position.occupied_spots):
        return "diary_occupied"
    if option.kind == terms.OPTION_DELIVER and not museum.deliverable(position, own):
        return "no_specimen"
    if option.kind == terms.OPTION_UNLOCK and not _can_unlock(alfred, option.spot):
        if not sets.common(position.locked, sets.first(position.components.main_spots)):
            return "all_unlocked"
        return "coins" if own.lenses_left else "no_lens"
    return None


def _can_unlock(alfred: Alfred, spot: Spot) -> bool:
    unlocks = [effect for effect in spot.offer.effects if fx.includes((effect,), fx.UNLOCK)]
    return any(is_possible(alfred, effect, alfred.own.coins) for effect in unlocks)


def _has_use(alfred: Alfred, spot: Spot, budget: i64) -> bool:
    return any(is_possible(alfred, effect, budget) for effect in spot.offer.effects)


def _open_spots(alfred: Alfred) -> list[Spot]:
    """Unlocked and vacant, with something to move or send. He tests the academy only if picked."""
    position = alfred.position
    closed = sets.union(position.locked, placing.full_lenses(position))
    return [
        spot
        for spot in position.components.spots[: position.components.main_spots]
        if not has(closed, spot.index)
        and (spot.area == "academy" or _has_use(alfred, spot, alfred.own.coins))
    ]


def _coins_after(alfred: Alfred, spot: Spot, missing: i64) -> i64:
    penalty = placing.penalty_due(alfred.position, alfred.own, spot)
    return alfred.own.coins - penalty - missing * alfred.parts.seal_price


def _plan_main(alfred: Alfred, option: CardOption, plan: Plan) -> None:
    spots = _open_spots(alfred)
    for number in option.workers:
        if not has(alfred.own.ready, number):
            plan.passed.append({"worker": number + 1, "reason": "used"})
            continue
        row, has_colour = alfred.own.workers[number], False
        ranking = Ranking(("lowest_spot", "fewest_missing", "leftmost_colour"))
        for spot in spots:
            place, missing = unlocking.colour_place(row, spot), row.short_of(spot.offer.needs)
            if place != NONE:
                has_colour = True
                if _coins_after(alfred, spot, missing) >= 0:
                    ranking.add(spot.index, [-spot.depth, missing, place])
        if ranking.best == NONE:
            plan.passed.append(
                {"worker": number + 1, "reason": "coins" if has_colour else "no_spot"}
            )
            continue
        pick = alfred.position.components.spots[ranking.best]
        plan.worker, plan.spot, plan.why = number, pick, ranking.why()
        plan.missing = row.short_of(pick.offer.needs)
        coins = _coins_after(alfred, pick, plan.missing)
        if pick.area == "academy" and not _has_use(alfred, pick, coins):
            plan.failed = "no_seal_to_buy"
        return
    plan.failed = "no_worker"


def carry_out(alfred: Alfred, option: CardOption, plan: Plan) -> None:
    position, own, spot, worker = alfred.position, alfred.own, plan.spot, plan.worker
    if spot is None:
        own.ready = sets.excluding(own.ready, worker)
        position.announce({"kind": "alfred_rested", "seat": ALFRED, "worker": worker + 1})
        return perform(alfred, alfred.parts.rest)
    if option.kind == terms.OPTION_MAIN and alfred.is_watched():
        alfred.explain(
            "spot", plan.why, {"worker": worker + 1, "spot": spot.name, "missing": plan.missing}
        )
    placing.occupy(position, own, spot, worker, 0, terms.DISTINCTION_NONE)
    if plan.missing:
        pay(position, own, plan.missing * alfred.parts.seal_price, 0)
    placing.pay_lens_fee(position, own, spot)
    is_special = option.kind == terms.OPTION_SPECIAL
    perform(alfred, alfred.parts.special if is_special else spot.offer.effects)
