"""How the built-in bots play Tokaido."""

import math
from typing import Final, cast

from mypy_extensions import i64

from wayfare.core.advisor import Advisor
from wayfare.core.evaluator import mixed, softmax
from wayfare.core.rng import Rng
from wayfare.core.state import State
from wayfare.core.strategy import Strategy
from wayfare.games.tokaido.bot import crossroads, rules_of_thumb
from wayfare.games.tokaido.bot.advisor import TokaidoAdvisor
from wayfare.games.tokaido.components.terms import Place
from wayfare.games.tokaido.rules import flow, legality, road
from wayfare.games.tokaido.rules.actions import DECISIONS, MOVE, Subject, amulet_used, using
from wayfare.games.tokaido.rules.crossroads import amulets
from wayfare.games.tokaido.rules.position import OVER, Position
from wayfare.kit.sets import lowest, rest
from wayfare.kit.types import NONE, Action

SEARCHED_MOVES: Final = 5
PLAYED_MOVES: Final = 3
# The most, in points, that chance adds to a choice's worth.
ROLLOUT_NOISE: Final = 2.0
BEGINNER_NOISE: Final = 7.0
PRIOR_TEMPERATURE: Final = 2.5


class TokaidoStrategy(Strategy):
    def __init__(self, iteration_cost: float = 1.0) -> None:
        super().__init__()
        self.name = "rules of thumb"
        self.iteration_cost = iteration_cost
        self.exploration = 0.6
        self.margin_scale = 6.0
        self.normal_iterations = 40
        # Dealing the secrets again costs a good part of a rollout.
        self.iterations_per_deal = 4

    def advisor(self) -> Advisor:
        return TokaidoAdvisor(self, self.iteration_cost)

    def beginner_action(self, state: State, rng: Rng) -> Action:
        position = cast(Position, state)
        return legality.action_for(position, _pick(position, rng, BEGINNER_NOISE))

    def candidates(self, state: State) -> list[int]:
        position = cast(Position, state)
        legal = legality.legal_actions(position)
        if position.phase != MOVE or len(legal) <= SEARCHED_MOVES:
            return legal
        fortune = [legal.pop()] if amulets.usable(position) else []
        if position.components.backwards:
            legal.reverse()
        # The inn stays in: being first there can be worth a whole leg's tail.
        return [*legal[:-1][:SEARCHED_MOVES], legal[-1], *fortune]

    def information_key(self, state: State) -> int:
        """Where the pawns stand, and the seat's own cards. The candidates tell what is on a menu.

        What earlier draws gave is left out, so that one line of play gathers their visits.
        """
        position = cast(Position, state)
        key = mixed(position.phase, position.pawn.number)
        for pawn in position.pawns:
            key = mixed(mixed(key, pawn.place), pawn.slot)
        for card in position.shop:
            souvenir = position.components.souvenirs[card]
            key = mixed(mixed(key, souvenir.kind), souvenir.cost)
        if position.components.has_crossroads:
            key = mixed(key, position.amulets.hand(position.seat))
            key = mixed(key, position.calligraphy.hand(position.seat))
        return key

    def priors(self, state: State, actions: list[int]) -> list[float]:
        position = cast(Position, state)
        return softmax(_worths(position, actions), PRIOR_TEMPERATURE)

    def estimate(self, state: State, rng: Rng) -> list[float]:
        position = cast(Position, state)
        while position.phase != OVER:
            if position.phase < DECISIONS:
                flow.play(position, _pick(position, rng, ROLLOUT_NOISE))
            else:
                flow.play(position, legality.random_subject(position, rng))
        return [float(pawn.points) for pawn in position.players()]


def _worths(position: Position, actions: list[Action]) -> list[float]:
    """An amulet, which comes after the other actions, is worth the best of them and its gain."""
    worths: list[float] = []
    best = -math.inf
    for action in actions:
        subject = position.actions.meanings[action].subject
        if subject < NONE:
            worths.append(best + crossroads.amulet_gain(position, amulet_used(subject)))
        else:
            worths.append(_worth(position, action))
            best = max(best, worths[-1])
    return worths


def _worth(position: Position, action: Action) -> float:
    if position.phase != MOVE:
        return _choice_worth(position, action)
    place = position.actions.meanings[action].subject
    skipped: i64 = 0
    for passed in range(position.pawn.place + 1, place):
        skipped += max(0, position.free_slots[passed])
    return _move_worth(position, place, skipped)


def _choice_worth(position: Position, action: Action) -> float:
    if position.components.has_crossroads:
        return crossroads.choice_worth(position, action)
    return rules_of_thumb.choice_worth(position, action)


def _move_worth(position: Position, place: Place, skipped_slots: i64) -> float:
    if position.components.has_crossroads:
        return crossroads.move_worth(position, place, skipped_slots)
    return rules_of_thumb.move_worth(position, place, skipped_slots)


def _pick(position: Position, rng: Rng, noise: float) -> Subject:
    """The subject of the action that looks best through the noise."""
    usable = amulets.usable(position)
    while usable:
        if crossroads.amulet_gain(position, lowest(usable)) > 0.5 * noise * (rng.random() - 0.5):
            return using(lowest(usable))
        usable = rest(usable)
    if position.phase == MOVE:
        return _pick_move(position, rng, noise)
    best: Action = 0
    best_worth = -math.inf
    for action in legality.answers(position):
        worth = _choice_worth(position, action) + 0.5 * noise * rng.random()
        if worth > best_worth:
            best, best_worth = action, worth
    return position.actions.meanings[best].subject


def _pick_move(position: Position, rng: Rng, noise: float) -> Place:
    place = position.pawn.place
    best = inn = road.next_inn(position)
    best_worth = -math.inf
    weighed: i64 = 0
    skipped: i64 = 0
    while place < inn and weighed < PLAYED_MOVES:
        place += 1
        if road.why_closed(position, place) is None:
            weighed += 1
            worth = _move_worth(position, place, skipped) + noise * rng.random()
            if worth > best_worth:
                best, best_worth = place, worth
        skipped += max(0, position.free_slots[place])
    return best
