"""Toko Island's knowledge, in the form that the generic search asks for."""

import math
from typing import Final, cast

from mypy_extensions import i64

from wayfare.core.rng import Rng
from wayfare.core.state import State
from wayfare.core.strategy import Strategy
from wayfare.games.toko_island import missions, text
from wayfare.games.toko_island.actions import STOP
from wayfare.games.toko_island.components import Components
from wayfare.games.toko_island.state import TokoState
from wayfare.games.toko_island.teammate import forecast, memory, outlook
from wayfare.games.toko_island.teammate.forecast import Forecast
from wayfare.games.toko_island.teammate.lookahead import Lookahead, distinct_outcomes
from wayfare.games.toko_island.teammate.policy import Policy
from wayfare.games.toko_island.teammate.weights import Weights, tuned
from wayfare.games.toko_island.terms import DEAL, DIG, LAMARCK, LEGENDARY, TROPHY

# How far off a beginner's judgement of each action may be.
BEGINNER_NOISE: Final = 0.25
# In a safe game the forecast rates all moves nearly alike, and would as soon dawdle as finish.
WINNING_LEANING: Final = 0.002
POLICY_LEANING: Final = 0.0005


def reward(state: TokoState) -> float:
    """A trophy comes first. Near misses and narrow wins are graded, which steadies the search."""
    result = missions.result(state)
    if result < TROPHY:
        share = float(len(state.collected)) / float(state.parts.card_count)
        return 0.05 * share * share
    ease = 1.0 - math.pow(0.6, float(state.tools_left))
    return 0.8 + 0.1 * ease + (0.1 if result == LEGENDARY else 0.0)


class TokoStrategy(Strategy):
    """Plays each game out with the written policy, which serves for any components."""

    def __init__(self, parts: Components) -> None:
        super().__init__()
        self.exploration = 0.4
        self.normal_iterations = 150
        self.honour = "a legendary result"
        self.policy = Policy(Weights(tuned(parts.mission)), outlook.shared(parts))
        # The search sees so many actions, none further than `margin` behind the policy's best.
        self.breadth: i64 = 4
        self.margin = 0.4
        self.temperature = 0.15

    def beginner_action(self, state: State, rng: Rng) -> i64:
        rated = self.policy.rate(cast(TokoState, state))
        if max(rated)[1] == STOP:
            return STOP
        # A beginner picks loosely, but does not throw actions away.
        useful = [(score, action) for score, action in rated if action != STOP]
        return max([(score + BEGINNER_NOISE * rng.random(), action) for score, action in useful])[1]

    def candidates(self, state: State) -> list[int]:
        """Actions with the very same score are alike, such as two unturned recesses."""
        position = cast(TokoState, state)
        rated = self.policy.rate(position)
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
        scores = {action: score for score, action in self.policy.rate(cast(TokoState, state))}
        best = max(scores.values())
        odds = [
            math.exp(max(scores.get(action, -math.inf) - best, -self.margin) / self.temperature)
            for action in actions
        ]
        total = sum(odds)
        return [odd / total for odd in odds]

    def moves_are_fixed(self, root: State) -> bool:
        return True

    def estimate(self, state: State, rng: Rng) -> list[float]:
        position = cast(TokoState, state)
        self.policy.play_out(position, rng)
        return [float(missions.points(position))] * state.game.players

    def rewards(self, state: State, scores: list[float]) -> list[float]:
        return [reward(cast(TokoState, state))] * len(scores)

    def honour_chance(self, state: State) -> float:
        return 1.0 if missions.result(cast(TokoState, state)) == LEGENDARY else 0.0

    def reminder(self, state: State, action: int) -> str:
        return text.reminder(cast(TokoState, state), action)

    def recall(self, state: State, level: str, seed: int) -> State:
        return memory.recall(cast(TokoState, state), level, seed)


class ForecastStrategy(TokoStrategy):
    """Asks the learned forecast, which knows only the standard components."""

    def __init__(self, parts: Components) -> None:
        super().__init__(parts)
        self.exact_odds = True
        self.exploration = 0.02
        self.temperature = 0.01
        self.normal_iterations = 20
        self.lookahead = Lookahead(parts, forecast.shipped_network(parts.mission), self.policy)
        self._points_scale = forecast.points_scale(parts)
        self._latest = Forecast(0.0, 0.0, 0.0)

    def candidates(self, state: State) -> list[int]:
        position = cast(TokoState, state)
        if position.phase == DIG and position.actions_left == 0 and not position.deck:
            # Moving on may now end the game, so it is not left to the next player.
            return position.legal_actions()
        return self.lookahead.candidates(position)

    def priors(self, state: State, actions: list[int]) -> list[float]:
        position = cast(TokoState, state)
        rewards = [self.lookahead.after(position, action).reward() for action in actions]
        odds = [math.exp(reward / self.temperature) for reward in rewards]
        total = sum(odds)
        return [odd / total for odd in odds]

    def distinct_outcomes(self, state: State) -> list[tuple[int, float]]:
        return distinct_outcomes(cast(TokoState, state))

    def leanings(self, state: State) -> dict[int, float]:
        position = cast(TokoState, state)
        actions = self.candidates(position)
        rated = [option for option in self.policy.rate(position) if option[1] in actions]
        leanings = {max(rated)[1]: POLICY_LEANING} if rated else {}
        if not position.deck:
            for action in actions:
                if self.lookahead.after(position, action).trophy == 1.0:
                    leanings[action] = WINNING_LEANING
        return leanings

    def estimate(self, state: State, rng: Rng) -> list[float]:
        position = cast(TokoState, state)
        while position.phase == DEAL:
            position.step(position.random_outcome(rng))
        self._latest = self.lookahead.foresee(position)
        points = self._latest.points * self._points_scale
        if position.parts.mission == LAMARCK:
            points = min(points, float(position.parts.card_count))
        return [points] * state.game.players

    def rewards(self, state: State, scores: list[float]) -> list[float]:
        return [self._latest.reward()] * len(scores)

    def chances(self, state: State, scores: list[float]) -> list[float]:
        if state.is_over():
            return super().chances(state, scores)
        return [self._latest.trophy] * len(scores)

    def honour_chance(self, state: State) -> float:
        return self._latest.legendary
