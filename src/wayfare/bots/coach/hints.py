"""Hints: the best few moves for the seat to move."""

import math
from dataclasses import dataclass, field

from wayfare.bots.coach.analysis import Budget, studied
from wayfare.bots.coach.english import in_english, sentences
from wayfare.bots.coach.outlook import Outlook, Plan
from wayfare.bots.coach.remarks import BonusChance, Prospects, Remark, goal_of, is_settled
from wayfare.bots.coach.study import Grade, Rating
from wayfare.bots.coach.trials import Trials, trials_at
from wayfare.bots.levels import seat_to_move
from wayfare.core.advisor import Reason
from wayfare.core.game import Game
from wayfare.core.rng import Rng
from wayfare.core.state import State

HINTED_MOVES = 3
SEQUEL_TRIALS = 12


@dataclass(frozen=True)
class Advice:
    """`figures` is the `remarks` in English. `reason` is `why`, the cost and gain, and then that.

    `sequel` is the seat's next move.
    """

    action: str
    expected_score: float
    chance: float
    grade: Grade
    why: Reason | None = field(hash=False)
    reason: str
    figures: str
    remarks: list[Remark] = field(hash=False)
    sequel: str | None


def hint(
    state: State, seed: int = 0, think_ms: float | None = None, iterations: int | None = None
) -> list[Advice]:
    """The best few moves for the seat to move, best first."""
    budget = Budget.of(think_ms, iterations)
    known = state.resample(seat_to_move(state), Rng(seed))
    trials = trials_at(known)
    ratings = studied(trials, trials.evaluator.candidates(known), seed, budget).ratings(trials)
    distinct = distinct_ideas(trials, ratings)
    chosen = distinct if len(distinct) > 1 else ratings
    return [_advice(trials, rating, seed) for rating in chosen[:HINTED_MOVES]]


def distinct_ideas(trials: Trials, ratings: list[Rating]) -> list[Rating]:
    """The best way to carry out each idea, best first."""
    best_ways: dict[str, Rating] = {}
    for rating in ratings:
        best_ways.setdefault(trials.advisor.move_group(trials.state, rating.move[0]), rating)
    return list(best_ways.values())


def with_sequel(trials: Trials, plan: Plan, seed: int) -> Plan:
    """The plan with the seat's next action, unless that would turn on something still hidden."""
    if len(plan) > 1 or trials.state.reveals(plan[0]):
        return plan
    after = trials.state.clone()
    after.step(plan[0])
    if after.to_move() != trials.seat:
        return plan
    later = trials_at(after)
    budget = Budget(math.inf, SEQUEL_TRIALS * later.weight)
    study = studied(later, later.evaluator.candidates(after), seed, budget)
    return plan + study.ratings(later)[0].move


def _advice(trials: Trials, rating: Rating, seed: int) -> Advice:
    state, game, advisor = trials.state, trials.state.game, trials.advisor
    plan = with_sequel(trials, rating.plan, seed)
    why = advisor.reason(state, plan)
    remarks: list[Remark] = [{"kind": "equal"}] if rating.grade == "equal" else []
    remarks.append(_prospects(trials, rating.outlook))
    figures = in_english(remarks, Game.of(state))
    because = advisor.reason_words(why) if why else ""
    return Advice(
        action=game.action_name(plan[0]),
        expected_score=round(rating.outlook.score, 1),
        chance=rating.outlook.chance,
        grade=rating.grade,
        why=why,
        reason=sentences(because, state.explain(plan[0]), figures),
        figures=figures,
        remarks=remarks,
        sequel=game.action_name(plan[1]) if len(plan) > 1 else None,
    )


def _prospects(trials: Trials, outlook: Outlook) -> Prospects:
    settled, name = is_settled(outlook.chance), trials.advisor.bonus
    has_bonus = name and not is_settled(outlook.bonus)
    place = 1 + sum(rival > outlook.score for rival in outlook.rivals)
    return Prospects(
        kind="prospects",
        goal=goal_of(trials.state.game),
        chance=None if settled else outlook.chance,
        bonus=BonusChance(name=name, chance=outlook.bonus) if has_bonus else None,
        score=round(outlook.score),
        place=place if settled and outlook.rivals else None,
    )
