"""How the bots play Darwin's Journey without the network.

There are no long rollouts. A leaf's chain is played out greedily and rules of thumb score the
result. The same rules, one step ahead, give the priors.
"""

import math
from typing import Final, cast

from mypy_extensions import i64

from wayfare.core.advisor import Advisor
from wayfare.core.evaluator import mixed, softmax, with_opponent
from wayfare.core.rng import Rng
from wayfare.core.state import State
from wayfare.core.strategy import Strategy
from wayfare.games.darwins_journey.bot import alfred_forecast
from wayfare.games.darwins_journey.bot.advisor import DarwinAdvisor
from wayfare.games.darwins_journey.bot.candidates import sensible_actions
from wayfare.games.darwins_journey.bot.rules_of_thumb import final_score
from wayfare.games.darwins_journey.rules import flow
from wayfare.games.darwins_journey.rules.crew_draft import kept_by
from wayfare.games.darwins_journey.rules.position import DRAFT, Position

# How far, in VP, a beginner may misjudge an option.
BEGINNER_NOISE: Final = 1.0
# Rewards run from 0 to 1 over this many VP.
REWARD_SPAN: Final = 600.0
# An estimate stops playing on once it has looked at this many actions, however long the chain.
MOST_ACTIONS: Final = 200


def action_values(position: Position, actions: list[int]) -> list[float]:
    """The mover's likely final score after each action."""
    values: list[float] = []
    for action in actions:
        after = position.copy()
        flow.step(after, action)
        values.append(final_score(after, after.players[position.mover]))
    return values


def noisy_best(values: list[float], noise: float, rng: Rng) -> i64:
    """The index of the best value, each misjudged by up to `noise`."""
    best: i64 = 0
    best_value = -math.inf
    for index, value in enumerate(values):
        noisy = value + noise * rng.random()
        if noisy > best_value:
            best, best_value = index, noisy
    return best


class DarwinStrategy(Strategy):
    def __init__(self, iteration_cost: float = 1.0) -> None:
        super().__init__()
        self.name = "rules of thumb"
        self.iteration_cost = iteration_cost
        self.exploration = 20.0 / REWARD_SPAN
        self.margin_scale = 12.0
        self.normal_iterations = 20
        self.long_turns = True
        # An action that looks this many VP worse gets 1/e of the prior.
        self.prior_temperature = 3.0
        # This much of the prior is spread evenly, since the values misread some chains badly.
        self.uniform_share = 0.2
        # What a VP for every rival costs, against one's own, in a game for two.
        self.rivalry = 0.7

    def beginner_action(self, state: State, rng: Rng) -> i64:
        actions = self.candidates(state)
        values = action_values(cast(Position, state), actions)
        return actions[noisy_best(values, BEGINNER_NOISE, rng)]

    def candidates(self, state: State) -> list[int]:
        return sensible_actions(cast(Position, state))

    def priors(self, state: State, actions: list[int]) -> list[float]:
        values = action_values(cast(Position, state), actions)
        even, rest = self.uniform_share / float(len(values)), 1.0 - self.uniform_share
        return [even + rest * share for share in softmax(values, self.prior_temperature)]

    def has_secrets(self, root: State) -> bool:
        return cast(Position, root).phase <= DRAFT

    def information_key(self, state: State) -> int:
        """The seat's own cards, and what it can see of the score. Only the draft needs it."""
        position = cast(Position, state)
        key = mixed(position.phase, position.asking)
        for card in kept_by(position, position.mover):
            key = mixed(key, card)
        for player in position.players:
            key = mixed(mixed(key, player.objectives), player.ready)
        return mixed(mixed(key, position.occupied_spots), position.display)

    def estimate(self, state: State, rng: Rng) -> list[float]:
        position = cast(Position, state)
        weighed: i64 = 0
        while position.tasks and weighed < MOST_ACTIONS:
            actions = sensible_actions(position)
            weighed += len(actions)
            best: i64 = 0
            if len(actions) > 1:
                best = noisy_best(action_values(position, actions), 0.0, rng)
            flow.step(position, actions[best])
        seats = position.players[: position.components.players]
        scores = [final_score(position, player) for player in seats]
        if position.components.alfred is not None:
            scores.append(alfred_forecast.final_score(position))
        return scores

    def rewards(self, state: State, scores: list[float]) -> list[float]:
        """Straight in points, so that a bot far ahead or behind still plays to score."""
        if state.game.players == 1:
            margin = scores[0] - with_opponent(state, scores)[1]
            return [min(1.0, max(0.0, 0.5 + margin / REWARD_SPAN))]
        rivals = float(len(scores) - 1)
        total = 0.0
        for score in scores:
            total += score
        weight = self.rivalry / (rivals * rivals)
        leads = [score - weight * (total - score) for score in scores]
        return [min(1.0, max(0.0, 0.5 + lead / REWARD_SPAN)) for lead in leads]

    def advisor(self) -> Advisor:
        return DarwinAdvisor(self, self.iteration_cost)
