"""Reviews: the chances at each decision of a game, and the mistakes."""

import math
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from statistics import fmean, stdev

from wayfare.bots.coach import reasons
from wayfare.bots.coach.outlook import POINT_WORTH, Outlook, appraise, gamble
from wayfare.bots.coach.remarks import Remark
from wayfare.bots.levels import check_budget
from wayfare.bots.searches import start_search
from wayfare.core.game import Game
from wayfare.core.rng import Rng
from wayfare.core.state import CHANCE, State

REVIEW_ITERATIONS = 600
MISTAKES_A_SEAT = 3
# A suspected mistake is tried again in fresh pairs of searches, each longer than the last. It
# stands only if its cost is this many standard errors above nothing.
TRIALS = 10
STANDARD_ERRORS = 4.0
# After this many trials, one that has cost less than half of what it must is let go.
FIRST_TRIALS = 3
# Short searches can all misread a move alike, so half of the cost must also outlast a pair that
# is this many times as long as the review's own.
DEEP_EFFORT = 3
SMALLEST_COST = 0.02
# The least loss of lead that counts, as a share of the evaluator's `margin_scale`. Every search
# repeats the errors of an estimated score, so no number of trials would show them up.
SMALLEST_LEAD_LOSS = 0.5
# The chart shows the most typical of each decision and this many on either side.
CHART_NEIGHBOURS = 2


@dataclass(frozen=True)
class Mistake:
    """`step` counts the actions before it. It lost `cost` of the chance to win, and `points`."""

    step: int
    seat: int
    played: str
    better: str
    cost: float
    points: float
    remarks: list[Remark]


@dataclass(frozen=True)
class Decision:
    """The position after `step` actions, and the next one. None was played at the game's end."""

    step: int
    state: State
    played: int | None


@dataclass(frozen=True)
class StepReview:
    step: int
    chances: list[float]
    mistake: Mistake | None


@dataclass(frozen=True)
class Review:
    """`mistakes` holds each seat's three costliest at most, the costliest first."""

    chances: list[tuple[int, list[float]]]
    mistakes: list[Mistake]


def decisions(game: Game, actions: Sequence[int]) -> Iterator[Decision]:
    """What to review: each step at which a seat had a choice, and the end of a finished game."""
    state = game.new_state()
    for step, action in enumerate(actions):
        if state.to_move() != CHANCE and len(state.legal_actions()) > 1:
            yield Decision(step, state.clone(), action)
        state.apply(action)
    if state.is_over():
        yield Decision(len(actions), state, None)


def review(decision: Decision, seed: int = 0, iterations: int = REVIEW_ITERATIONS) -> StepReview:
    check_budget(None, iterations)
    step, state, played = decision.step, decision.state, decision.played
    advisor = Game.of(state).strategy().advisor()
    if played is None:
        return StepReview(step, advisor.chances(state, [*map(float, state.scores())]), None)
    iterations = math.ceil(iterations / advisor.iteration_cost)
    rng = Rng(seed + step)
    # The chart follows the best move alone, or trying bad ones would drag the mover down.
    outlooks = {action: Outlook(advisor, state.to_move()) for action in state.legal_actions()}

    def watch(first_action: int, end: State, scores: list[float]) -> None:
        outlooks[first_action].add(first_action, end, scores)

    search = start_search(state, advisor.evaluator, rng, watcher=watch)
    search.run(iterations)
    best = search.ranked()[0]
    better = best.action
    if not best.visits:
        # By exact odds, a move can come out on top without having been followed.
        outlooks[better] = appraise(state, advisor, better, iterations, rng.word())
    mistake = None if better == played else _confirm(state, step, played, better, iterations, rng)
    return StepReview(step, outlooks[better].chances(), mistake)


def _confirm(
    state: State, step: int, played: int, better: int, iterations: int, rng: Rng
) -> Mistake | None:
    advisor = Game.of(state).strategy().advisor()

    def compare(effort: float) -> tuple[Outlook, Outlook]:
        length, seed = math.ceil(effort * iterations), rng.word()
        good, actual = (appraise(state, advisor, move, length, seed) for move in (better, played))
        return good, actual

    trials: list[tuple[float, float]] = []
    for trial in range(TRIALS):
        trials.append(_losses(*compare(0.1 + 0.2 * trial / TRIALS)))
        measures = list(zip(*trials, strict=True))
        if len(trials) >= FIRST_TRIALS and max(map(fmean, measures)) < 0.5:
            return None
    if not any(map(_is_beyond_doubt, measures)):
        return None
    good, actual = compare(DEEP_EFFORT)
    cost = good.chance() - actual.chance()
    stands = any(
        _is_beyond_doubt(short) and deep >= max(1.0, fmean(short) / 2)
        for short, deep in zip(measures, _losses(good, actual), strict=True)
    )
    if cost < 0 or not stands:
        return None
    gambles = gamble(state, good, rng), gamble(state, actual, rng)
    odds = reasons.for_worse_gamble(*gambles, state.game.players)
    seen = reasons.for_memory(advisor.reminder(state, better), advisor.reminder(state, played))
    loss = reasons.for_mistake(good, actual, state.game)
    return Mistake(
        step=step,
        seat=state.to_move(),
        played=state.game.action_name(played),
        better=state.game.action_name(better),
        cost=cost,
        points=round(good.score() - actual.score(), 1),
        remarks=[remark for remark in (seen, loss, odds) if remark],
    )


def _losses(good: Outlook, actual: Outlook) -> tuple[float, float]:
    """The loss of lead and of chance, each in units of the least that counts."""
    lead = (good.lead() - actual.lead()) / (
        SMALLEST_LEAD_LOSS * good.advisor.evaluator.margin_scale
    )
    chance = (good.chance() - actual.chance()) / SMALLEST_COST
    return lead, chance if good.counts_wins() and actual.counts_wins() else 0.0


def _is_beyond_doubt(losses: Sequence[float]) -> bool:
    return fmean(losses) >= max(1.0, STANDARD_ERRORS * stdev(losses) / math.sqrt(len(losses)))


def summarise(step_reviews: Iterable[StepReview], players: int) -> Review:
    steps = sorted(step_reviews, key=lambda reviewed: reviewed.step)
    found = [step.mistake for step in steps if step.mistake]
    found.sort(key=lambda bad: bad.cost + POINT_WORTH * bad.points, reverse=True)
    worst = [
        [bad for bad in found if bad.seat == seat][:MISTAKES_A_SEAT] for seat in range(players)
    ]
    return Review(
        [(step.step, _steadied(steps, index)) for index, step in enumerate(steps)],
        [bad for bad in found if bad in worst[bad.seat]],
    )


def _steadied(steps: Sequence[StepReview], index: int) -> list[float]:
    """A running median, which drops a search's jitter but keeps a real fall sharp."""
    reach = min(CHART_NEIGHBOURS, index, len(steps) - 1 - index)
    if steps[index].mistake or steps[index - 1].mistake:
        reach = 0
    nearby = [step.chances for step in steps[index - reach : index + reach + 1]]
    return min(nearby, key=lambda one: sum(math.dist(one, other) for other in nearby))
