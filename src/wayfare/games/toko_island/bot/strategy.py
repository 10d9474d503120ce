"""Toko Island's knowledge, in the form that the generic search asks for."""

import math
from typing import Final, cast

from mypy_extensions import i64

from wayfare.core.advisor import Advisor
from wayfare.core.evaluator import softmax
from wayfare.core.game import Game
from wayfare.core.pickling import Recipe, fields_of
from wayfare.core.rng import Rng
from wayfare.core.state import State
from wayfare.core.strategy import Strategy
from wayfare.games.toko_island.bot import memory, network, reach, trophy_odds
from wayfare.games.toko_island.bot.advisor import ForecastAdvisor, TokoAdvisor
from wayfare.games.toko_island.bot.lookahead import Lookahead, distinct_outcomes
from wayfare.games.toko_island.bot.plain_win import PlainWin
from wayfare.games.toko_island.bot.rules_of_thumb import Policy
from wayfare.games.toko_island.bot.weights import tuned
from wayfare.games.toko_island.components.loaded import Components
from wayfare.games.toko_island.components.terms import COMPLETED, LAMARCK, LEGENDARY, TROPHY
from wayfare.games.toko_island.rules import missions, scoring
from wayfare.games.toko_island.rules.actions import STOP
from wayfare.games.toko_island.rules.position import DEAL, DIG, TOOL, Position

# How far off a beginner's judgement of each action may be.
BEGINNER_NOISE: Final = 0.25
# In a safe game the forecast rates all moves nearly alike, and would as soon dawdle as finish.
WINNING_TIE_BREAK: Final = 0.002
POLICY_TIE_BREAK: Final = 0.0005
# What a win without the trophy adds to a played-out game's `reward`.
WIN_BONUS: Final = 0.05
NORMAL_PLAYOUTS: Final = 150


def reward(position: Position) -> float:
    """A trophy comes first. Near misses and narrow wins are graded, which steadies the search."""
    result = scoring.result(position)
    if result < TROPHY:
        share = float(len(position.collected)) / float(len(position.components.cards))
        return 0.05 * share * share
    ease = 1.0 - math.pow(0.6, float(position.tools_left))
    return 0.8 + 0.1 * ease + (0.1 if result == LEGENDARY else 0.0)


def _playout_cost(components: Components) -> float:
    """Beside the standard set's: each card means looking over every recess and every space."""
    plans = min(len(trophy_odds.shared(components).plans), trophy_odds.MOST_PLANS)
    looking, placing = len(components.recesses) / 18, len(components.spaces) / 16 * plans / 35
    return max(1.0, len(components.cards) / 10 * max(looking, placing))


class TokoStrategy(Strategy):
    """Plays each game out with the written policy, which serves for any components."""

    def __init__(self, game: Game) -> None:
        super().__init__()
        components = self.components = cast(Position, game.new_state()).components
        self.game = game
        self.name = "rules of thumb"
        self.exploration = 0.4
        self.policy = Policy(components, tuned(components.mission))
        self._for_cards = Policy(components, tuned(LAMARCK), for_points=False)
        self.iteration_cost = _playout_cost(components)
        self.normal_iterations = math.ceil(NORMAL_PLAYOUTS / self.iteration_cost)
        # The search sees so many actions, none further than `margin` behind the policy's best.
        self.breadth: i64 = 4
        self.margin = 0.4
        self.temperature = 0.15

    def __reduce__(self) -> Recipe:
        """Its game rebuilds the weights and the scratch space, so only the settings are kept."""
        kept = {k: v for k, v in fields_of(self).items() if isinstance(v, (str, int, float))}
        return type(self), (self.game,), kept

    def _policy_for(self, position: Position) -> Policy:
        choosing = position.phase == TOOL or position.phase == DIG
        gone = choosing and reach.trophy_is_gone(position, self.policy.trophy_odds)
        return self._for_cards if gone else self.policy

    def _rate(self, position: Position) -> list[tuple[float, int]]:
        return self._policy_for(position).rate(position)

    def beginner_action(self, state: State, rng: Rng) -> i64:
        position = cast(Position, state)
        rated, stop = self._rate(position), position.action(STOP)
        if max(rated)[1] == stop:
            return stop
        # A beginner picks loosely, but does not throw actions away.
        useful = [(score, action) for score, action in rated if action != stop]
        return max([(score + BEGINNER_NOISE * rng.random(), action) for score, action in useful])[1]

    def candidates(self, state: State) -> list[int]:
        """Actions with the very same score are alike, such as two unturned recesses."""
        position = cast(Position, state)
        rated = self._rate(position)
        if len(rated) == 1:
            return [rated[0][1]]
        # Taking turns among equals keeps a forgetful bot from trying one recess for ever.
        start = len(position.sightings) % len(rated)
        alike: dict[float, int] = {}
        for score, action in rated[start:] + rated[:start]:
            alike[score] = action
        scores = sorted(alike, reverse=True)[: self.breadth]
        return [alike[score] for score in scores if score >= scores[0] - self.margin]

    def priors(self, state: State, actions: list[int]) -> list[float]:
        scores = {action: score for score, action in self._rate(cast(Position, state))}
        best = max(scores.values())
        leads = [max(scores.get(action, -math.inf) - best, -self.margin) for action in actions]
        return softmax(leads, self.temperature)

    def has_secrets(self, root: State) -> bool:
        return False

    def estimate(self, state: State, rng: Rng) -> list[float]:
        position = cast(Position, state)
        self._policy_for(position).play_out(position, rng)
        return [float(missions.points(position))] * state.game.players

    def rewards(self, state: State, scores: list[float]) -> list[float]:
        position = cast(Position, state)
        bonus = WIN_BONUS if scoring.result(position) == COMPLETED else 0.0
        return [reward(position) + bonus] * len(scores)

    def advisor(self) -> Advisor:
        return TokoAdvisor(self, self.iteration_cost)

    def recall(self, state: State, level: str, seed: int) -> State:
        return memory.recall(cast(Position, state), level, seed)


class ForecastStrategy(TokoStrategy):
    """Asks the learned forecast, for the components that suit it."""

    def __init__(self, game: Game) -> None:
        super().__init__(game)
        components = self.components
        self.name = "standard"
        self.exact_odds = True
        self.exploration = 0.02
        self.temperature = 0.01
        self.normal_iterations = 20
        self.iteration_cost = 1.0
        every_win_is_a_trophy = components.mission == LAMARCK and components.trophy == 0
        plain_win = None if every_win_is_a_trophy else PlainWin(components)
        shipped = network.shipped_network(components.mission)
        self.lookahead = Lookahead(components, shipped, self.policy, plain_win)
        self._points_scale = network.points_scale(components)

    def candidates(self, state: State) -> list[int]:
        position = cast(Position, state)
        if position.phase == DIG and position.actions_left == 0 and not position.deck:
            # Moving on may now end the game, so it is not left to the next player.
            return position.legal_actions()
        return self.lookahead.candidates(position)

    def priors(self, state: State, actions: list[int]) -> list[float]:
        position = cast(Position, state)
        rewards = [self.lookahead.after(position, action).reward() for action in actions]
        return softmax(rewards, self.temperature)

    def distinct_outcomes(self, state: State) -> list[tuple[int, float]]:
        return distinct_outcomes(cast(Position, state))

    def tie_breaks(self, state: State) -> dict[int, float]:
        position = cast(Position, state)
        actions = self.candidates(position)
        rated = [option for option in self._rate(position) if option[1] in actions]
        tie_breaks = {max(rated)[1]: POLICY_TIE_BREAK} if rated else {}
        if not position.deck:
            for action in actions:
                if self.lookahead.after(position, action).trophy == 1.0:
                    tie_breaks[action] = WINNING_TIE_BREAK
        return tie_breaks

    def estimate(self, state: State, rng: Rng) -> list[float]:
        position = cast(Position, state)
        while position.phase == DEAL:
            position.step(position.random_outcome(rng))
        value = self.lookahead.latest = self.lookahead.evaluate(position)
        points = max(value.points * self._points_scale, float(missions.points(position)))
        if position.components.mission == LAMARCK:
            points = min(points, float(len(position.components.cards)))
        return [points] * state.game.players

    def rewards(self, state: State, scores: list[float]) -> list[float]:
        return [self.lookahead.latest.reward()] * len(scores)

    def advisor(self) -> Advisor:
        return ForecastAdvisor(self, self.lookahead)
