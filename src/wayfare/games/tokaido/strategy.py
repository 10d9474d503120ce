"""How the built-in bots play Tokaido."""

import math
from typing import Final, cast

from mypy_extensions import i64

from wayfare.core.advisor import Advisor
from wayfare.core.evaluator import softmax
from wayfare.core.rng import Rng
from wayfare.core.state import State
from wayfare.core.strategy import Strategy
from wayfare.games.tokaido import choices, judgement, road, steps
from wayfare.games.tokaido.kinds import FIRST_CHANCE_PHASE, MOVE, OPEN, OVER
from wayfare.games.tokaido.state import TokaidoState

SEARCHED_MOVES: Final = 5
PLAYED_MOVES: Final = 3
# The most, in points, by which chance tilts each opinion.
ROLLOUT_NOISE: Final = 2.0
BEGINNER_NOISE: Final = 7.0
PRIOR_TEMPERATURE: Final = 2.5


class TokaidoStrategy(Strategy):
    def __init__(self, iteration_cost: float = 1.0) -> None:
        super().__init__()
        self.iteration_cost = iteration_cost
        self.exploration = 0.6
        self.margin_scale = 6.0
        self.normal_iterations = 40
        self.branches_on_chance = False
        # Dealing the secrets again costs a good part of a rollout.
        self.iterations_per_deal = 4

    def advisor(self) -> Advisor:
        return Advisor(self, self.iteration_cost)

    def beginner_action(self, state: State, rng: Rng) -> i64:
        return _pick(cast(TokaidoState, state), rng, BEGINNER_NOISE)

    def candidates(self, state: State) -> list[int]:
        position = cast(TokaidoState, state)
        legal = choices.decisions(position)
        if position.phase != MOVE or len(legal) <= SEARCHED_MOVES:
            return legal
        if position.table.backwards:
            legal.reverse()
        # The inn stays in: being first there can be worth a whole leg's tail.
        return [*legal[:SEARCHED_MOVES], legal[-1]]

    def priors(self, state: State, actions: list[int]) -> list[float]:
        position = cast(TokaidoState, state)
        return softmax([_worth(position, action) for action in actions], PRIOR_TEMPERATURE)

    def estimate(self, state: State, rng: Rng) -> list[float]:
        position = cast(TokaidoState, state)
        while position.phase != OVER:
            if position.phase < FIRST_CHANCE_PHASE:
                steps.take(position, _pick(position, rng, ROLLOUT_NOISE))
            else:
                steps.take(position, position.random_outcome(rng))
        return [float(pawn.points) for pawn in position.pawns if not pawn.neutral]


def _worth(state: TokaidoState, action: i64) -> float:
    if state.phase != MOVE:
        return judgement.choice_worth(state, action)
    place = state.table.place_of(action - state.table.actions.move)
    skipped: i64 = 0
    for passed in range(state.pawn.place + 1, place):
        skipped += state.table.road[passed].slots - state.crowd[passed]
    return _move_worth(state, place, skipped)


def _move_worth(state: TokaidoState, place: i64, skipped_slots: i64) -> float:
    gain = 0.0 if state.pawn.neutral else judgement.stop_worth(state, place)
    return gain - judgement.SKIPPED_SLOT * float(skipped_slots) / float(state.table.pawns)


def _pick(state: TokaidoState, rng: Rng, noise: float) -> i64:
    if state.phase == MOVE:
        return _pick_move(state, rng, noise)
    best: i64 = 0
    best_worth = -math.inf
    for action in choices.decisions(state):
        worth = judgement.choice_worth(state, action) + 0.5 * noise * rng.random()
        if worth > best_worth:
            best, best_worth = action, worth
    return best


def _pick_move(state: TokaidoState, rng: Rng, noise: float) -> i64:
    spaces = state.table.road
    place = state.pawn.place
    inn = spaces[place].next_inn
    best = inn
    best_worth = -math.inf
    weighed: i64 = 0
    skipped: i64 = 0
    while place < inn and weighed < PLAYED_MOVES:
        place += 1
        if road.bar(state, place) == OPEN:
            weighed += 1
            worth = _move_worth(state, place, skipped) + noise * rng.random()
            if worth > best_worth:
                best, best_worth = place, worth
        skipped += spaces[place].slots - state.crowd[place]
    return state.table.actions.move + spaces[best].number
