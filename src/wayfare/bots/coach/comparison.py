"""One move set against a better one, for as long as it takes to be sure."""

import math
from dataclasses import dataclass

from wayfare.bots.coach.outlook import Outlook, Plan
from wayfare.bots.coach.remarks import NOTABLE_CHANCE, Margin, Remark, goal_of
from wayfare.bots.coach.study import GRADES, Grade, Rating, Study
from wayfare.bots.coach.trials import Trials, trials_at
from wayfare.core.rng import Rng
from wayfare.core.state import State

# Each move gets so many trials at a time, up to so many times.
TRIALS_A_ROUND = 6
ROUNDS = 5
# A loss this many standard errors from an inaccuracy is plainly on one side of it.
CLEAR = 2.5


@dataclass(frozen=True)
class Comparison:
    """The move lost `cost` of the chance to win, `bonus` of that of a better result, and `points`
    of its own final score."""

    grade: Grade
    cost: float
    bonus: float
    points: float
    remarks: list[Remark]

    @classmethod
    def of(cls, trials: Trials, rating: Rating, best: Rating) -> "Comparison":
        good, actual = best.outlook, rating.outlook
        remarks = [] if rating.grade in ("best", "equal") else _remarks(trials, rating, best)
        cost, bonus = max(0.0, good.chance - actual.chance), max(0.0, good.bonus - actual.bonus)
        return cls(rating.grade, cost, bonus, round(good.score - actual.score, 1), remarks)


def settle(trials: Trials, study: Study, move: Plan, effort: float) -> tuple[Rating, Rating]:
    """The move's rating, and the best one."""
    for _ in range(ROUNDS):
        study.deepen_evenly(trials, math.ceil(TRIALS_A_ROUND * trials.weight * effort))
        ratings = study.ratings(trials)
        (rating,) = (one for one in ratings if one.move == move)
        if abs(rating.loss - GRADES["inaccuracy"]) >= CLEAR * rating.doubt:
            break
    return rating, ratings[0]


def compare(state: State, move: Plan, other: Plan, seed: int = 0, effort: float = 4) -> Comparison:
    trials = trials_at(state.resample(state.to_move(), Rng(seed)))
    study = Study(trials, [move, other], seed)
    return Comparison.of(trials, *settle(trials, study, move, effort))


def _remarks(trials: Trials, rating: Rating, best: Rating) -> list[Remark]:
    state, advisor, good, actual = trials.state, trials.advisor, best.outlook, rating.outlook
    remarks: list[Remark] = []
    better, played = (advisor.reminder(state, one.move[0]) for one in (best, rating))
    if better != played:
        remarks.append({"kind": "reminders", "better": better, "played": played})
    margin = _margin(good, actual)
    if margin or good.chance - actual.chance >= NOTABLE_CHANCE:
        goal = goal_of(state.game)
        remarks.append(
            {
                "kind": "loss",
                "goal": goal,
                "better": good.chance,
                "played": actual.chance,
                "margin": margin,
            }
        )
    if good.bonus - actual.bonus >= NOTABLE_CHANCE:
        name = advisor.bonus
        remarks.append(
            {"kind": "bonus_loss", "name": name, "better": good.bonus, "played": actual.bonus}
        )
    return remarks


def _margin(good: Outlook, actual: Outlook) -> Margin | None:
    """A move that scores no more may still hold the rivals back."""
    if (points := round(good.score - actual.score)) > 0:
        return Margin(of="score", points=points, better=True)
    points = round(good.margin - actual.margin)
    return Margin(of="lead", points=points, better=True) if points > 0 else None
