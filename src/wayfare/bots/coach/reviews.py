"""Reviews: each decision of a game judged from what its player had seen, and its draws' luck."""

import heapq
import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from wayfare.bots.coach.comparison import Comparison, settle
from wayfare.bots.coach.hints import with_sequel
from wayfare.bots.coach.luck import luck_of
from wayfare.bots.coach.outlook import Outlook, Row
from wayfare.bots.coach.study import FAULTS, Rating, Study
from wayfare.bots.coach.trials import Trials, trials_at
from wayfare.core.advisor import Reason
from wayfare.core.game import Game
from wayfare.core.rng import Rng
from wayfare.core.state import CHANCE, State

# A first look takes in so many of the likeliest ideas, beside the one played.
LIKELY_MOVES = 7
# A move that seems to lose this many slips is tried again.
SUSPECT = 0.9
# One that seems to gain this many on a beginner's choice may be the best of the game.
PROMISING = 3.0


@dataclass(frozen=True)
class Decision:
    """The position after `step` actions, what was played there, and the draws that followed.

    Nothing is played before the opening deal, nor at the end.
    """

    step: int
    state: State
    played: int | None
    draws: Sequence[int]


@dataclass(frozen=True)
class Fault:
    better: str
    why: Reason | None
    habit: str | None
    comparison: Comparison


@dataclass(frozen=True)
class Judgement:
    """In slips, the move's `loss`, and for a best move its `gain` on a beginner's choice."""

    played: str
    loss: float
    gain: float = 0.0
    why: Reason | None = None
    fault: Fault | None = None


@dataclass(frozen=True)
class StepReview:
    """`outlook` is with the best move, where there was a choice, or else the result."""

    step: int
    outlook: Outlook | None
    judgement: Judgement | None
    luck: Row | None


def decisions(game: Game, actions: Sequence[int]) -> Iterator[Decision]:
    state, step = game.new_state(), 0
    while step < len(actions):
        start, before = step, state.clone()
        played = None if state.to_move() == CHANCE else actions[step]
        while step < len(actions) and (step == start or state.to_move() == CHANCE):
            state.apply(actions[step])
            step += 1
        yield Decision(start, before, played, actions[start + (played is not None) : step])
    if state.is_over():
        yield Decision(step, state, None, ())


def review(decision: Decision, seed: int = 0, effort: float = 1.0) -> StepReview:
    state, played, rng = decision.state, decision.played, Rng(seed + decision.step)
    trials = trials_at(state if played is None else state.resample(state.to_move(), rng))
    outlook = judgement = luck = None
    if state.is_over():
        outlook = Outlook.of(trials.estimate([state.clone()], rng)[0], state.game, 0)
    elif played is not None and len(state.legal_actions()) > 1:
        outlook, judgement = _judge(trials, played, rng, effort)
    if decision.draws and trials.is_steady:
        drawing = state.clone()
        if played is not None:
            drawing.step(played)
        luck = luck_of(trials, drawing, decision.draws, rng)
    return StepReview(decision.step, outlook, judgement, luck)


def first_look(trials: Trials, moves: Sequence[int], rng: Rng, effort: float = 1.0) -> Study:
    """At these moves and the likeliest others."""
    state, evaluator = trials.state, trials.evaluator
    actions = evaluator.candidates(state)
    if len(actions) > LIKELY_MOVES:
        likely = sorted(zip(evaluator.priors(state, actions), actions, strict=True))
        # One for each idea, or the ways to do the likeliest would crowd out the others.
        ideas = {trials.advisor.move_group(state, one[1]): one for one in likely}
        best = heapq.nlargest(LIKELY_MOVES, ideas.values()) + likely[-2:]
        actions = [action for _, action in best]
    study = Study(trials, [(action,) for action in (*moves, *actions)], rng.word())
    if not trials.is_steady:
        study.deepen(trials, math.ceil(4 * LIKELY_MOVES * trials.weight * effort))
    return study


def _judge(trials: Trials, played: int, rng: Rng, effort: float) -> tuple[Outlook, Judgement]:
    state, name = trials.state, trials.state.game.action_name(played)
    obvious = Game.of(state).strategy().beginner_action(state.clone(), rng)
    ratings = first_look(trials, [played, obvious], rng, effort).ratings(trials)
    by_action = {rating.move[0]: rating for rating in ratings}
    best, rating = ratings[0], by_action[played]

    def tried_again(move: Rating) -> tuple[Rating, Rating]:
        # Afresh, or the luck that raised the suspicion would count towards the verdict.
        study = Study(trials, [move.move, best.move], rng.word())
        return settle(trials, study, move.move, effort)

    if rating.loss >= SUSPECT:
        rating, better = tried_again(rating)
        fault = _fault(trials, rating, better, rng) if rating.grade in FAULTS else None
        return best.outlook, Judgement(name, rating.loss, fault=fault)
    if rating is best and by_action[obvious].loss >= PROMISING:
        plain, _ = tried_again(by_action[obvious])
        why = trials.advisor.reason(state, with_sequel(trials, best.plan, rng.word()))
        return best.outlook, Judgement(name, 0.0, max(0.0, plain.loss - plain.doubt), why)
    return best.outlook, Judgement(name, max(0.0, rating.loss - rating.doubt))


def _fault(trials: Trials, rating: Rating, best: Rating, rng: Rng) -> Fault:
    state, advisor, better = trials.state, trials.advisor, best.move[0]
    return Fault(
        better=state.game.action_name(better),
        why=advisor.reason(state, with_sequel(trials, best.plan, rng.word())),
        habit=advisor.habit(state, rating.move[0], better),
        comparison=Comparison.of(trials, rating, best),
    )
