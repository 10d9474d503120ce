"""Puzzles: positions with one clearly best move."""

import math
from collections.abc import Iterable, Sequence
from statistics import fmean

from wayfare.bots import make_bot
from wayfare.bots.coach.comparison import Comparison
from wayfare.bots.coach.hints import distinct_ideas
from wayfare.bots.coach.puzzle_files import Puzzle
from wayfare.bots.coach.remarks import SETTLED
from wayfare.bots.coach.reviews import Decision, first_look
from wayfare.bots.coach.study import FAULTS, GRADES, Rating, Study
from wayfare.bots.coach.trials import Trials, trials_at
from wayfare.bots.levels import SearchBot
from wayfare.core.game import Game, shared_game
from wayfare.core.record import Record
from wayfare.core.rng import Rng
from wayfare.core.state import State

FEWEST_IDEAS = 3
# In slips. Every other idea must lose this much, even with the benefit of the doubt.
CLEAR_LOSS = 1.3
SHORT_TRIALS = 60
# The search that confirms a puzzle has this many, and plays each on for so many times as long.
LONG_TRIALS = 400
LONG_HORIZON = 3
# As a multiple of `normal`'s iterations.
EXPERT_EFFORT = 30
BOT_TRIES = 6


def puzzles_in(
    actions: Sequence[int], candidates: Iterable[Decision], seed: int = 0, obvious: float = 1.0
) -> Iterable[Puzzle]:
    """Those of a game's decisions that make one. The game should show what has been seen.

    Of those that a beginner would solve, it keeps the share `obvious`.
    """
    for decision in candidates:
        if decision.played is not None:
            rng = Rng(seed + decision.step)
            trials = trials_at(decision.state.resample(decision.state.to_move(), rng))
            if ratings := _confirmed(trials, rng, obvious):
                yield _puzzle(trials, ratings, Record.of(decision.state, actions[: decision.step]))


def long_search(trials: Trials, seed: int, count: int = LONG_TRIALS) -> list[Rating]:
    study = Study(trials, [(action,) for action in trials.state.legal_actions()], seed)
    study.deepen(trials, count * trials.weight, horizon=LONG_HORIZON * trials.advisor.horizon)
    return study.ratings(trials)


def _confirmed(trials: Trials, rng: Rng, obvious: float) -> list[Rating] | None:
    """The cheapest tests come first. The expert's search is of another kind than the trials."""
    state, game = trials.state, Game.of(trials.state)
    legal = state.legal_actions()
    if len({trials.advisor.move_group(state, action) for action in legal}) < FEWEST_IDEAS:
        return None
    first = first_look(trials, [], rng).ratings(trials)
    is_lost = game.info.cooperative and first[0].outlook.chance <= SETTLED
    if is_lost or not _is_clear(trials, first):
        return None
    beginners = game.strategy().beginner_action(state.clone(), rng)
    if beginners in _answers(trials, first) and rng.random() >= obvious:
        return None
    study = Study(trials, [(action,) for action in legal], rng.word())
    study.deepen(trials, SHORT_TRIALS * trials.weight)
    short = study.ratings(trials)
    if not _is_clear(trials, short):
        return None
    iterations = EXPERT_EFFORT * game.strategy().normal_iterations
    chosen = make_bot("expert", game, rng.word(), iterations=iterations).choose(state)
    if chosen not in _answers(trials, short):
        return None
    ratings = long_search(trials, rng.word())
    return ratings if _is_clear(trials, ratings) and chosen in _answers(trials, ratings) else None


def _is_clear(trials: Trials, ratings: list[Rating]) -> bool:
    others = distinct_ideas(trials, ratings)[1:]
    return bool(others) and all(other.loss - other.doubt >= CLEAR_LOSS for other in others)


def _answers(trials: Trials, ratings: list[Rating]) -> list[int]:
    """Another way to carry out the best idea is wrong only if it is plainly a mistake."""
    groups = [trials.advisor.move_group(trials.state, rating.move[0]) for rating in ratings]
    return [
        rating.move[0]
        for rating, group in zip(ratings, groups, strict=True)
        if rating.grade not in FAULTS
        or (group == groups[0] and rating.loss - 2 * rating.doubt < GRADES["mistake"])
    ]


def _puzzle(trials: Trials, ratings: list[Rating], record: Record) -> Puzzle:
    state, answers = trials.state, _answers(trials, ratings)
    ideas = distinct_ideas(trials, ratings)
    lead = Comparison.of(trials, ideas[1], ideas[0])
    then = _completions(state, answers[0])
    return Puzzle(
        answers=[state.game.action_name(action) for action in answers],
        then=[state.game.action_name(action) for action in then],
        why=trials.advisor.reason(state, (*ideas[0].plan, *then[:1])),
        cost=round(lead.cost, 3),
        bonus=round(lead.bonus, 3),
        points=lead.points,
        difficulty=_difficulty(state, answers, len(ideas)),
        record=record,
    )


def _completions(state: State, action: int) -> list[int]:
    """The good second halves of a gesture, best first."""
    after = state.clone()
    after.step(action)
    goes_on = after.to_move() == state.to_move() and not state.reveals(action)
    if not goes_on or not any(map(Game.of(state).finishes_move, after.legal_actions())):
        return []
    trials = trials_at(after)
    return _answers(trials, long_search(trials, 0))


def _difficulty(state: State, answers: list[int], ideas: int) -> int:
    """A guess at the rating that solves it half the time, from how often weak bots miss it.

    They remember everything here, since a puzzle shows what has been seen.
    """
    game = Game.of(state)
    normal = game.strategy().for_level("normal")
    easy = [normal.beginner_action(state.clone(), Rng(seed)) for seed in range(BOT_TRIES)]
    searched = [
        SearchBot(game, seed, iterations=normal.normal_iterations, strategy=normal).choose(state)
        for seed in range(BOT_TRIES)
    ]
    missed = fmean(action not in answers for action in easy + searched)
    return round(850 + 800 * missed + 100 * math.log2(ideas))


def showing_all(game: Game) -> Game:
    """The same game, with the aid that shows what has been seen, if it has one."""
    if game.allows_hints():
        return game
    options = game.options | {str(game.info.hints_need): True}
    return shared_game(type(game), game.players, tuple(options.items()), game.custom_components)
