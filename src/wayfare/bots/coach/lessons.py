"""A whole game's review, gathered from its steps. It is plain data, as the server stores it."""

import math
from collections.abc import Iterable, Sequence
from statistics import fmean
from typing import NotRequired

from typing_extensions import TypedDict

from wayfare.bots.coach.habits import Habit, Lapse, recurring
from wayfare.bots.coach.outlook import CHANCES, Outlook
from wayfare.bots.coach.remarks import Remark
from wayfare.bots.coach.reviews import Fault, StepReview
from wayfare.bots.coach.study import GRADES, Grade
from wayfare.core.advisor import Reason
from wayfare.core.setup import Setup

# A decision that loses this many slips has an accuracy of 1/e.
ACCURACY_SLIPS = 1.5
# The chart shows the most typical of each decision and this many on either side.
CHART_NEIGHBOURS = 1


class ChancePoint(TypedDict):
    """`scores` are the expected final ones, with any opponent's last. `bonus` is the chance of a
    result that is better than a win. Reviews from before 0.8.0 have neither."""

    step: int
    chances: list[float]
    scores: NotRequired[list[float]]
    bonus: NotRequired[float]


class MarkedMove(Lapse):
    """`why` is the reason for the `better` move."""

    step: int
    seat: int
    grade: Grade
    played: str
    better: str
    why: Reason | None
    remarks: list[Remark]


class BestMove(TypedDict):
    step: int
    seat: int
    played: str
    why: Reason | None


class Swing(TypedDict):
    """A change in the chance to win, and in points."""

    chance: float
    points: float


class SeatReport(TypedDict):
    """`accuracy` runs from 0 to 100, and is null with no decisions.

    `play` is what the marked moves lost. `luck` is what the draws gave beyond their odds, with its
    points less the rivals' mean. It is null in a game with no learned values.
    """

    decisions: int
    accuracy: int | None
    play: Swing
    luck: Swing | None
    habits: list[Habit]


class Lesson(TypedDict):
    """`marks` has every inaccuracy or worse, the costliest first."""

    chances: list[ChancePoint]
    marks: list[MarkedMove]
    best_move: BestMove | None
    seats: list[SeatReport]


def summarise(step_reviews: Iterable[StepReview], game: Setup) -> Lesson:
    steps = sorted(step_reviews, key=lambda reviewed: reviewed.step)
    judged = [(s.step, s.outlook.seat, s.judgement) for s in steps if s.outlook and s.judgement]
    marks = [
        _marked(step, seat, one.played, one.fault)
        for step, seat, one in sorted(judged, key=lambda entry: -entry[2].loss)
        if one.fault
    ]
    best_move = None
    if finds := [entry for entry in judged if entry[2].gain >= GRADES["mistake"]]:
        step, seat, one = max(finds, key=lambda entry: entry[2].gain)
        best_move = BestMove(step=step, seat=seat, played=one.played, why=one.why)
    seats = []
    for seat in range(game.players):
        losses = [one.loss for _, mover, one in judged if mover == seat]
        own = [mark for mark in marks if mark["seat"] == seat]
        lost = Swing(chance=-sum(m["cost"] for m in own), points=-sum(m["points"] for m in own))
        seats.append(
            SeatReport(
                decisions=len(losses),
                accuracy=_accuracy(losses),
                play=lost,
                luck=_luck(steps, game, seat),
                habits=recurring(own),
            )
        )
    return Lesson(chances=_chart(steps), marks=marks, best_move=best_move, seats=seats)


def _marked(step: int, seat: int, played: str, fault: Fault) -> MarkedMove:
    loss = fault.comparison
    return MarkedMove(
        step=step,
        seat=seat,
        grade=loss.grade,
        played=played,
        better=fault.better,
        cost=loss.cost,
        bonus=loss.bonus,
        points=loss.points,
        habit=fault.habit,
        why=fault.why,
        remarks=loss.remarks,
    )


def _accuracy(losses: Sequence[float]) -> int | None:
    return (
        round(100 * fmean(math.exp(-loss / ACCURACY_SLIPS) for loss in losses)) if losses else None
    )


def _luck(steps: Sequence[StepReview], game: Setup, seat: int) -> Swing | None:
    rows = [step.luck for step in steps if step.luck is not None]
    if not rows:
        return None
    total = sum(rows[1:], rows[0])
    return Swing(chance=float(total[CHANCES + seat]), points=Outlook.of(total, game, seat).margin)


def _chart(steps: Sequence[StepReview]) -> list[ChancePoint]:
    """A running median, which drops an estimate's jitter but keeps a real fall sharp."""
    shown = [(step, step.outlook) for step in steps if step.outlook]
    faults = [bool(step.judgement and step.judgement.fault) for step, _ in shown]
    points = []
    for index, (step, _) in enumerate(shown):
        reach = min(CHART_NEIGHBOURS, index, len(shown) - 1 - index)
        if faults[index] or faults[index - 1]:
            reach = 0
        nearby = [outlook for _, outlook in shown[index - reach : index + reach + 1]]
        usual = min(nearby, key=lambda one: sum(math.dist(one.chances, o.chances) for o in nearby))
        points.append(
            ChancePoint(
                step=step.step,
                chances=[round(chance, 4) for chance in usual.chances],
                scores=[round(score, 1) for score in usual.scores],
                bonus=round(usual.bonus, 4),
            )
        )
    return points
