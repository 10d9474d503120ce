"""Toko Island's knowledge, in the form that the generic search asks for."""

import math
from typing import TYPE_CHECKING, Final, cast

from mypy_extensions import i64

from wayfare.core.advisor import Advisor
from wayfare.core.events import Json
from wayfare.core.pickling import Recipe
from wayfare.core.rng import Rng
from wayfare.core.state import State
from wayfare.core.strategy import Strategy
from wayfare.games.toko_island import missions, text
from wayfare.games.toko_island.actions import STOP
from wayfare.games.toko_island.state import TokoState
from wayfare.games.toko_island.teammate import forecast, memory, outlook, reach
from wayfare.games.toko_island.teammate.forecast import Forecast
from wayfare.games.toko_island.teammate.lookahead import Lookahead, distinct_outcomes
from wayfare.games.toko_island.teammate.outlook import Outlook
from wayfare.games.toko_island.teammate.plain_win import PlainWin
from wayfare.games.toko_island.teammate.policy import Policy
from wayfare.games.toko_island.teammate.weights import Weights, tuned
from wayfare.games.toko_island.terms import COMPLETED, DEAL, DIG, LAMARCK, LEGENDARY, TOOL, TROPHY

if TYPE_CHECKING:
    from wayfare.games.toko_island.game import TokoIsland

# How far off a beginner's judgement of each action may be.
BEGINNER_NOISE: Final = 0.25
# In a safe game the forecast rates all moves nearly alike, and would as soon dawdle as finish.
WINNING_TIE_BREAK: Final = 0.002
POLICY_TIE_BREAK: Final = 0.0005
# What a win without the trophy adds to a played-out game's `reward`.
WIN_BONUS: Final = 0.05
NORMAL_PLAYOUTS: Final = 150


def reward(state: TokoState) -> float:
    """A trophy comes first. Near misses and narrow wins are graded, which steadies the search."""
    result = missions.result(state)
    if result < TROPHY:
        share = float(len(state.collected)) / float(state.parts.card_count)
        return 0.05 * share * share
    ease = 1.0 - math.pow(0.6, float(state.tools_left))
    return 0.8 + 0.1 * ease + (0.1 if result == LEGENDARY else 0.0)


def _playout_cost(goals: Outlook) -> float:
    """Beside the standard set's: each card means looking over every recess and every space."""
    parts = goals.parts
    looking = len(parts.recess_ids) / 18
    placing = len(parts.space_size) / 16 * min(len(goals.designs), outlook.MOST_DESIGNS) / 35
    return max(1.0, float(parts.card_count) / 10 * max(looking, placing))


class TokoStrategy(Strategy):
    """Plays each game out with the written policy, which serves for any components."""

    def __init__(self, game: "TokoIsland") -> None:
        super().__init__()
        parts = game.parts
        self.game = game
        self.name = "rules of thumb"
        self.exploration = 0.4
        self.policy = Policy(Weights(tuned(parts.mission)), outlook.shared(parts))
        self._for_cards = Policy(Weights(tuned(LAMARCK)), self.policy.outlook, for_points=False)
        self.iteration_cost = _playout_cost(self.policy.outlook)
        self.normal_iterations = math.ceil(NORMAL_PLAYOUTS / self.iteration_cost)
        # The search sees so many actions, none further than `margin` behind the policy's best.
        self.breadth: i64 = 4
        self.margin = 0.4
        self.temperature = 0.15

    def __reduce__(self) -> Recipe:
        """Its game rebuilds the weights and the scratch space, so only the settings are kept."""
        fields: dict[str, object] = self.__getstate__()  # type: ignore[assignment]
        kept = {key: value for key, value in fields.items() if isinstance(value, (str, int, float))}
        return type(self), (self.game,), kept

    def _policy_for(self, state: TokoState) -> Policy:
        choosing = state.phase == TOOL or state.phase == DIG
        gone = choosing and reach.trophy_is_gone(state, self.policy.outlook)
        return self._for_cards if gone else self.policy

    def _rate(self, state: TokoState) -> list[tuple[float, int]]:
        return self._policy_for(state).rate(state)

    def beginner_action(self, state: State, rng: Rng) -> i64:
        rated = self._rate(cast(TokoState, state))
        if max(rated)[1] == STOP:
            return STOP
        # A beginner picks loosely, but does not throw actions away.
        useful = [(score, action) for score, action in rated if action != STOP]
        return max([(score + BEGINNER_NOISE * rng.random(), action) for score, action in useful])[1]

    def candidates(self, state: State) -> list[int]:
        """Actions with the very same score are alike, such as two unturned recesses."""
        position = cast(TokoState, state)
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
        scores = {action: score for score, action in self._rate(cast(TokoState, state))}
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
        self._policy_for(position).play_out(position, rng)
        return [float(missions.points(position))] * state.game.players

    def rewards(self, state: State, scores: list[float]) -> list[float]:
        position = cast(TokoState, state)
        bonus = WIN_BONUS if missions.result(position) == COMPLETED else 0.0
        return [reward(position) + bonus] * len(scores)

    def advisor(self) -> Advisor:
        return TokoAdvisor(self)

    def recall(self, state: State, level: str, seed: int) -> State:
        return memory.recall(cast(TokoState, state), level, seed)


class ForecastStrategy(TokoStrategy):
    """Asks the learned forecast, for the components that `fit.forecast_serves`."""

    def __init__(self, game: "TokoIsland") -> None:
        super().__init__(game)
        parts = game.parts
        self.name = "standard"
        self.exact_odds = True
        self.exploration = 0.02
        self.temperature = 0.01
        self.normal_iterations = 20
        self.iteration_cost = 1.0
        every_win_is_a_trophy = parts.mission == LAMARCK and parts.trophy == 0
        self.lookahead = Lookahead(
            parts,
            forecast.shipped_network(parts.mission),
            self.policy,
            None if every_win_is_a_trophy else PlainWin(parts),
        )
        self._points_scale = forecast.points_scale(parts)
        self.latest = Forecast(0.0, 0.0, 0.0)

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

    def tie_breaks(self, state: State) -> dict[int, float]:
        position = cast(TokoState, state)
        actions = self.candidates(position)
        rated = [option for option in self._rate(position) if option[1] in actions]
        tie_breaks = {max(rated)[1]: POLICY_TIE_BREAK} if rated else {}
        if not position.deck:
            for action in actions:
                if self.lookahead.after(position, action).trophy == 1.0:
                    tie_breaks[action] = WINNING_TIE_BREAK
        return tie_breaks

    def estimate(self, state: State, rng: Rng) -> list[float]:
        position = cast(TokoState, state)
        while position.phase == DEAL:
            position.step(position.random_outcome(rng))
        self.latest = self.lookahead.foresee(position)
        points = max(self.latest.points * self._points_scale, float(missions.points(position)))
        if position.parts.mission == LAMARCK:
            points = min(points, float(position.parts.card_count))
        return [points] * state.game.players

    def rewards(self, state: State, scores: list[float]) -> list[float]:
        return [self.latest.reward()] * len(scores)

    def advisor(self) -> Advisor:
        return ForecastAdvisor(self)


class TokoAdvisor(Advisor):
    def __init__(self, strategy: TokoStrategy) -> None:
        super().__init__(strategy, strategy.iteration_cost)
        self.bonus = "legendary"

    def bonus_chance(self, state: State) -> float:
        return 1.0 if missions.result(cast(TokoState, state)) == LEGENDARY else 0.0

    def reminder(self, state: State, action: int) -> Json | None:
        return text.reminder(cast(TokoState, state), action)


class ForecastAdvisor(TokoAdvisor):
    def __init__(self, strategy: ForecastStrategy) -> None:
        super().__init__(strategy)
        self._strategy = strategy

    def chances(self, state: State, scores: list[float]) -> list[float]:
        if state.is_over():
            return super().chances(state, scores)
        return [self._strategy.latest.trophy] * len(scores)

    def bonus_chance(self, state: State) -> float:
        return self._strategy.latest.legendary
