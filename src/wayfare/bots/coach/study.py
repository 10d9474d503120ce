"""The trials of one position's moves so far. It is plain data, which any process can go on with."""

import heapq
import math
import time
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal

import numpy as np

from wayfare.bots.coach.outlook import CHANCES, REWARD, Outlook, Plan, Row, Tally
from wayfare.bots.coach.trials import Trials
from wayfare.core.quantiles import student_t

Grade = Literal["best", "equal", "good", "inaccuracy", "mistake", "blunder"]
# Each grade's least loss, in slips.
GRADES: dict[Grade, float] = {"blunder": 4, "mistake": 2, "inaccuracy": 1, "good": 0.35}
FAULTS: tuple[Grade, ...] = ("inaccuracy", "mistake", "blunder")
FIRST_WIDTH = 2
# One deal would take a guess at the rivals' secrets for the truth.
FIRST_DEALS = 8
FULL_WIDTH = 8
# With fewer, one lucky trial could put a move on top.
FEWEST_TRIALS = 3
# A move with few trials borrows the others' spread, as if from this many trials of its own.
BORROWED_TRIALS = 4


@dataclass(frozen=True)
class Rating:
    """`loss` is behind the best move, in slips, and `doubt` its standard error.

    The score's 95% interval goes `score_reach` either way.
    """

    move: Plan
    plan: Plan
    outlook: Outlook
    score_reach: float
    loss: float
    doubt: float
    grade: Grade


class Study:
    def __init__(self, trials: Trials, moves: Iterable[Plan], seed: int) -> None:
        """Takes a first look at each move, with no playing on."""
        self.seed = seed
        self.played = 0
        distinct = list(dict.fromkeys(moves))
        plans = trials.completed(distinct, FIRST_WIDTH)
        deals = FIRST_DEALS if trials.is_steady and trials.has_secrets else 1
        looks = trials.play([(plan, self._seed(n)) for plan in plans for n in range(deals)], 0)
        rows = np.reshape(looks, (len(plans), deals, -1)).mean(1)
        self._tallies = dict(zip(distinct, map(Tally, plans, rows), strict=True))
        self._looks = dict(zip(distinct, rows, strict=True))
        # The moves whose one figure is that look, which their first trial replaces.
        self._untried = set(distinct) if trials.is_steady else set()

    def _seed(self, trial: int) -> int:
        """Each move's nth trial has the same luck, as far as the move allows."""
        return (self.seed << 32) + trial

    def deepen(
        self, trials: Trials, count: float, deadline: float = math.inf, horizon: int = 0
    ) -> None:
        """Plays a batch, and more until `count` or the time is spent. Good moves get the most."""
        last = self.played + count
        while True:
            self._play(
                trials, self._shared_out(trials, min(trials.batch, last - self.played)), horizon
            )
            if self.played >= last or time.perf_counter() >= deadline:
                return

    def deepen_evenly(self, trials: Trials, each: int = 0) -> None:
        self._play(trials, dict.fromkeys(self._tallies, max(FEWEST_TRIALS, each)), 0)

    def _play(self, trials: Trials, counts: dict[Plan, int], horizon: int) -> None:
        plans = {move: self._tallies[move].plan for move in counts}
        fresh = [move for move in counts if move in self._untried]
        plans.update(zip(fresh, trials.completed(fresh, FULL_WIDTH), strict=True))
        runs = [
            (move, self._seed(self._tallies[move].count + trial - (move in self._untried)))
            for move, count in counts.items()
            for trial in range(count)
        ]
        horizon = horizon or trials.advisor.horizon
        rows = trials.play([(plans[move], seed) for move, seed in runs], horizon)
        for (move, _), row in zip(runs, rows, strict=True):
            if move in self._untried:
                self._untried.remove(move)
                self._tallies[move] = Tally(plans[move], row)
            else:
                self._tallies[move].add(row)
        self.played += len(runs)

    def _shared_out(self, trials: Trials, count: float) -> dict[Plan, int]:
        """A move's share falls with its place, and with a loss that luck could not explain."""
        queue = []
        for place, rating in enumerate(self.ratings(trials)):
            cost = (2 + place) * (1 + max(0.0, rating.loss - 2 * rating.doubt))
            queue.append((cost * self._tallies[rating.move].count, cost, rating.move))
        heapq.heapify(queue)
        counts: dict[Plan, int] = {}
        while count > 0:
            spent, cost, move = queue[0]
            more = FEWEST_TRIALS if move in self._untried and move not in counts else 1
            heapq.heapreplace(queue, (spent + more * cost, cost, move))
            counts[move] = counts.get(move, 0) + more
            count -= more
        return counts

    def ratings(self, trials: Trials) -> list[Rating]:
        """Best first."""
        game, seat = trials.state.game, trials.seat
        moves, tallies = list(self._tallies), list(self._tallies.values())
        means, errors = np.array([tally.mean() for tally in tallies]), _standard_errors(tallies)
        untried = np.array([move in self._untried for move in moves])
        if 0 < untried.sum() < len(moves):
            # A look is taken to be as far out as the looks that trials have replaced.
            misses = (means - np.array(list(self._looks.values())))[~untried]
            errors[untried] = np.sqrt(errors[untried] ** 2 + (misses**2).mean(0))
        order = np.argsort(-means[:, REWARD], kind="stable")
        best = order[0]
        slip = trials.advisor.slip(float(means[best, REWARD]))
        ratings = []
        for at in order:
            loss = float(means[best, REWARD] - means[at, REWARD]) / slip
            doubt = 0 if at == best else math.hypot(errors[best, REWARD], errors[at, REWARD]) / slip
            outlook = Outlook.of(means[at], game, seat)
            error = float(errors[at, CHANCES + game.players + seat])
            reach = error * student_t(tallies[at].count - 1 + BORROWED_TRIALS)
            grade = "best" if at == best else grade_of(loss, doubt)
            ratings.append(Rating(moves[at], tallies[at].plan, outlook, reach, loss, doubt, grade))
        return ratings


def grade_of(loss: float, doubt: float) -> Grade:
    """A move gets the benefit of the doubt."""
    return next((grade for grade, least in GRADES.items() if loss - doubt >= least), "equal")


def _standard_errors(tallies: list[Tally]) -> Row:
    counts = np.array([[tally.count] for tally in tallies])
    scatters = np.array([tally.scatter() for tally in tallies])
    pooled = scatters.sum(0) / max(1, (counts - 1).sum())
    variances = (scatters + BORROWED_TRIALS * pooled) / (counts - 1 + BORROWED_TRIALS)
    errors: Row = np.sqrt(variances / counts)
    return errors
