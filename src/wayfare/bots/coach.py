"""Hints and reviews, from the bots' own search and only what the player could know."""

import math
import sys
import time
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from statistics import fmean, stdev

from wayfare.bots import preview, reasons
from wayfare.bots.expectimax import merit, start_search
from wayfare.bots.levels import EXPERT_THINK_MS, check_budget, seat_to_move
from wayfare.bots.outlook import Outlook, appraise
from wayfare.bots.search import Search
from wayfare.core.game import Game
from wayfare.core.rng import Rng
from wayfare.core.state import CHANCE, State

HINTED_MOVES = 3
# A hint spends this share of its time on finding moves, and the rest on comparing them.
FINDING_SHARE = 0.4
# However slow the machine: figures from fewer games than this would be noise.
FEWEST_HINT_ITERATIONS = 60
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
# The least loss of lead that counts, as a share of the strategy's `margin_scale`. Every search
# repeats the errors of an estimated score, so no number of trials would show them up.
SMALLEST_LEAD_LOSS = 0.5
# Points decide where the result is all but settled either way.
POINT_WORTH = 0.002
# The chart shows the most typical of each decision and this many on either side.
CHART_NEIGHBOURS = 2


@dataclass(frozen=True)
class Advice:
    """`reason` is its cost and gain, and then `figures`. `sequel` is the seat's next move."""

    action: str
    expected_score: float
    chance: float
    reason: str
    figures: str = ""
    sequel: str | None = None


@dataclass(frozen=True)
class Mistake:
    """`step` counts the actions before it. It lost `cost` of the chance to win, and `points`."""

    step: int
    seat: int
    played: str
    better: str
    cost: float
    points: float
    reason: str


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


def hint(
    state: State, seed: int = 0, think_ms: float | None = None, iterations: int | None = None
) -> list[Advice]:
    """The best few moves for the seat to move, best first."""
    check_budget(think_ms, iterations)
    rng = Rng(seed)
    strategy = state.game.strategy()
    seat_to_move(state)
    search = start_search(state, strategy, rng)
    if iterations is None:
        seconds = FINDING_SHARE * (think_ms or EXPERT_THINK_MS) / 1000
        deadline = time.perf_counter() + seconds
        search.run(math.ceil(FEWEST_HINT_ITERATIONS / strategy.iteration_cost))
        search.run(sys.maxsize, deadline)
    else:
        search.run(math.ceil(FINDING_SHARE * iterations))
    effort = math.ceil(int(search.root.visits) * (1 - FINDING_SHARE) / FINDING_SHARE / HINTED_MOVES)
    shared_seed = rng.word()
    outlooks = {
        action: appraise(state, strategy, action, effort, shared_seed)
        for action in _distinct_moves(search)[:HINTED_MOVES]
    }
    ranked = sorted(outlooks, key=lambda action: _standing(outlooks[action]), reverse=True)
    advice = []
    for action in ranked:
        outlook = outlooks[action]
        rival = next((outlooks[other] for other in ranked if other != action), None)
        comparison = reasons.for_hint(outlook, rival, state.game, best=action == ranked[0])
        odds = reasons.for_gamble(_gamble(state, outlook, rng), state.game.players)
        figures = reasons.sentences(odds, comparison)
        sequel = preview.sequel(state, strategy, outlook.node, rng) if outlook.node else None
        advice.append(
            Advice(
                action=state.game.action_name(action),
                expected_score=round(outlook.score(), 1),
                chance=outlook.chance(),
                reason=reasons.sentences(search.state.explain(action), figures),
                figures=figures,
                sequel=None if sequel is None else state.game.action_name(sequel),
            )
        )
    return advice


def _distinct_moves(search: Search) -> list[int]:
    """The best way to carry out each idea, best first; or every way, if there is one idea."""
    ranked = [node.action for node in search.ranked()]
    best_ways: dict[str, int] = {}
    for action in ranked:
        best_ways.setdefault(search.strategy.gist(search.state, action), action)
    return list(best_ways.values()) if len(best_ways) > 1 else ranked


def _standing(outlook: Outlook) -> float:
    if outlook.strategy.exact_odds and outlook.node:
        return merit(outlook.node)
    return outlook.chance() + POINT_WORTH * outlook.score()


def _gamble(state: State, outlook: Outlook, rng: Rng) -> list[int]:
    """The turn's own luck is told only where the final score's sources cannot be."""
    if outlook.node is None or outlook.knows_sources():
        return []
    return preview.gamble(state, outlook.strategy, outlook.node, rng)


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
    strategy = state.game.strategy()
    if played is None:
        return StepReview(step, strategy.chances(state, [*map(float, state.scores())]), None)
    iterations = math.ceil(iterations / strategy.iteration_cost)
    rng = Rng(seed + step)
    # The chart follows the best move alone, or trying bad ones would drag the mover down.
    outlooks = {action: Outlook(strategy, state.to_move()) for action in state.legal_actions()}

    def watch(first_action: int, end: State, scores: list[float]) -> None:
        outlooks[first_action].add(first_action, end, scores)

    search = start_search(state, strategy, rng, watcher=watch)
    search.run(iterations)
    best = search.ranked()[0]
    better = best.action
    if not best.visits:
        # By exact odds, a move can come out on top without having been followed.
        outlooks[better] = appraise(state, strategy, better, iterations, rng.word())
    mistake = None if better == played else _confirm(state, step, played, better, iterations, rng)
    return StepReview(step, outlooks[better].chances(), mistake)


def _confirm(
    state: State, step: int, played: int, better: int, iterations: int, rng: Rng
) -> Mistake | None:
    strategy = state.game.strategy()

    def compare(effort: float) -> tuple[Outlook, Outlook]:
        length, seed = math.ceil(effort * iterations), rng.word()
        good, actual = (appraise(state, strategy, move, length, seed) for move in (better, played))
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
    gambles = _gamble(state, good, rng), _gamble(state, actual, rng)
    odds = reasons.for_worse_gamble(*gambles, state.game.players)
    seen = reasons.for_memory(strategy.reminder(state, better), strategy.reminder(state, played))
    return Mistake(
        step=step,
        seat=state.to_move(),
        played=state.game.action_name(played),
        better=state.game.action_name(better),
        cost=cost,
        points=round(good.score() - actual.score(), 1),
        reason=reasons.sentences(seen, reasons.for_mistake(good, actual, state.game), odds),
    )


def _losses(good: Outlook, actual: Outlook) -> tuple[float, float]:
    """The loss of lead and of chance, each in units of the least that counts."""
    lead = (good.lead() - actual.lead()) / (SMALLEST_LEAD_LOSS * good.strategy.margin_scale)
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
