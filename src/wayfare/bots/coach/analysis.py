"""Every legal move of a position, rated."""

import math
import time
from dataclasses import dataclass

from wayfare.bots.coach.english import percent
from wayfare.bots.coach.study import Grade, Rating, Study
from wayfare.bots.coach.trials import Trials, trials_at
from wayfare.bots.levels import EXPERT_THINK_MS, check_budget, seat_to_move
from wayfare.core.rng import Rng
from wayfare.core.setup import Setup
from wayfare.core.state import State
from wayfare.core.text_tables import html_table, plain_table

HEADINGS = ("move", "chance", "expected score", "95% interval", "grade")


@dataclass(frozen=True)
class RatedMove:
    """`bonus_chance` is that of a result better than a win, in a game that has one."""

    action: str
    chance: float
    expected_score: float
    score_low: float
    score_high: float
    bonus_chance: float
    grade: Grade

    @classmethod
    def of(cls, rating: Rating, game: Setup) -> "RatedMove":
        outlook, reach = rating.outlook, rating.score_reach
        low, high = outlook.score - reach, outlook.score + reach
        name = game.action_name(rating.move[0])
        return cls(name, outlook.chance, outlook.score, low, high, outlook.bonus, rating.grade)


class Analysis(list[RatedMove]):
    """Best first. It prints as a table, in a notebook too."""

    def __str__(self) -> str:
        return plain_table(HEADINGS, self._rows())

    def _repr_html_(self) -> str:
        return html_table("Every legal move, best first", HEADINGS, self._rows())

    def _rows(self) -> list[list[str]]:
        return [
            [
                move.action,
                percent(move.chance),
                f"{move.expected_score:.1f}",
                f"{move.score_low:.1f} to {move.score_high:.1f}",
                move.grade,
            ]
            for move in self
        ]


@dataclass(frozen=True)
class Budget:
    deadline: float
    trials: float

    @classmethod
    def of(cls, think_ms: float | None, iterations: int | None) -> "Budget":
        check_budget(think_ms, iterations)
        seconds = (think_ms or (math.inf if iterations else EXPERT_THINK_MS)) / 1000
        return cls(time.perf_counter() + seconds, int(iterations) if iterations else math.inf)


def studied(trials: Trials, actions: list[int], seed: int, budget: Budget) -> Study:
    study = Study(trials, [(action,) for action in actions], Rng(seed).word())
    if not trials.is_steady:
        study.deepen_evenly(trials)
    study.deepen(trials, budget.trials, budget.deadline)
    return study


def analyse(
    state: State, seed: int = 0, think_ms: float | None = None, iterations: int | None = None
) -> Analysis:
    """From what the seat to move has seen. With `iterations` alone it is repeatable."""
    budget = Budget.of(think_ms, iterations)
    return go_on(state, None, seed, budget)[1]


def go_on(state: State, study: Study | None, seed: int, budget: Budget) -> tuple[Study, Analysis]:
    """A part of an analysis, which the study that it returns can sharpen later."""
    known = state.resample(seat_to_move(state), Rng(seed))
    trials = trials_at(known)
    if study is None:
        study = studied(trials, known.legal_actions(), seed, budget)
    else:
        study.deepen(trials, budget.trials, budget.deadline)
    return study, Analysis(RatedMove.of(rating, state.game) for rating in study.ratings(trials))
