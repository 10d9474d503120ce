"""What the generic search knows about Darwin's Journey.

There are no long rollouts. A leaf's chain is played out greedily and a judge values the result. The
same judge's view one step ahead gives the priors.
"""

import math
from typing import Final

from mypy_extensions import i64

from wayfare.core.advisor import Advisor
from wayfare.core.evaluator import win_chances
from wayfare.core.pickling import Recipe, by_fields
from wayfare.core.rng import Rng
from wayfare.core.state import State
from wayfare.core.strategy import Strategy
from wayfare.games.darwins_journey.bot.candidates import sensible_actions
from wayfare.games.darwins_journey.bot.rules_of_thumb import Judge, RulesOfThumb, placements_left
from wayfare.games.darwins_journey.rules import actions as notation
from wayfare.games.darwins_journey.rules.position import ACTIONS
from wayfare.games.darwins_journey.state import DarwinState

# How far, in VP, a beginner may misjudge an option.
BEGINNER_DOUBT: Final = 1.0
# Rewards run from 0 to 1 over this many VP.
REWARD_SPAN: Final = 600.0
# A lead of this many VP, and one more for each placement that a player has left, makes a win
# e times likelier. Fitted to the learned judge's own games.
LATE_LEAD_SCALE: Final = 4.0
# An estimate stops playing on once it has looked at this many actions, however long the chain.
MOST_LOOKS: Final = 200


def darwin(state: State) -> DarwinState:
    assert isinstance(state, DarwinState)
    return state


def outlooks(judge: Judge, state: DarwinState, actions: list[int]) -> list[float]:
    """The mover's likely final score after each action."""
    values: list[float] = []
    for action in actions:
        after = state.clone()
        after.step(action)
        values.append(judge.final_score(after, after.players[state.mover]))
    return values


def hunch(values: list[float], doubt: float, rng: Rng) -> i64:
    """The index of the best value, each misjudged by up to `doubt`."""
    best: i64 = 0
    best_value = -math.inf
    for index in range(len(values)):
        felt = values[index] + doubt * rng.random()
        if felt > best_value:
            best, best_value = index, felt
    return best


class DarwinStrategy(Strategy):
    def __init__(self, judge: Judge, iteration_cost: float = 1.0) -> None:
        super().__init__()
        if isinstance(judge, RulesOfThumb):
            self.name = "rules of thumb"
        self.judge = judge
        self.iteration_cost = iteration_cost
        self.beginner = RulesOfThumb()
        self.exploration = 20.0 / REWARD_SPAN
        self.margin_scale = 12.0
        self.normal_iterations = 20
        # An action that looks this many VP worse gets 1/e of the prior.
        self.prior_temperature = 3.0
        # This much of the prior is spread evenly, since a judge misreads some chains badly.
        self.open_mind = 0.2
        # What a VP for every rival costs, against one's own, in a game for two.
        self.rivalry = 0.7

    def __reduce__(self) -> Recipe:
        return by_fields(self, self.judge)

    def for_level(self, level: str) -> Strategy:
        """The network is hard to beat even with no search, so `normal` does without it."""
        return DarwinStrategy(self.beginner, self.iteration_cost) if level == "normal" else self

    def beginner_action(self, state: State, rng: Rng) -> i64:
        actions = self.candidates(state)
        return actions[hunch(outlooks(self.beginner, darwin(state), actions), BEGINNER_DOUBT, rng)]

    def candidates(self, state: State) -> list[int]:
        return sensible_actions(darwin(state))

    def priors(self, state: State, actions: list[int]) -> list[float]:
        values = outlooks(self.judge, darwin(state), actions)
        best = max(values)
        weights = [math.exp((value - best) / self.prior_temperature) for value in values]
        total = sum(weights)
        even = self.open_mind / float(len(weights))
        return [even + (1.0 - self.open_mind) * weight / total for weight in weights]

    def moves_are_fixed(self, root: State) -> bool:
        return darwin(root).phase >= ACTIONS

    def estimate(self, state: State, rng: Rng) -> list[float]:
        position = darwin(state)
        looks: i64 = 0
        while position.tasks and looks < MOST_LOOKS:
            actions = sensible_actions(position)
            looks += len(actions)
            best = (
                hunch(outlooks(self.judge, position, actions), 0.0, rng) if len(actions) > 1 else 0
            )
            position.step(actions[best])
        return [self.judge.final_score(position, player) for player in position.players]

    def rewards(self, state: State, scores: list[float]) -> list[float]:
        """Straight in points, so that a bot far ahead or behind still plays to score."""
        rivals = float(len(scores) - 1)
        total = 0.0
        for score in scores:
            total += score
        weight = self.rivalry / (rivals * rivals)
        leads = [score - weight * (total - score) for score in scores]
        return [min(1.0, max(0.0, 0.5 + lead / REWARD_SPAN)) for lead in leads]

    def advisor(self) -> Advisor:
        return DarwinAdvisor(self, self.iteration_cost)


class DarwinAdvisor(Advisor):
    def chances(self, state: State, scores: list[float]) -> list[float]:
        """A lead counts for more as the game runs out."""
        position = darwin(state)
        left = sum([placements_left(position, player) for player in position.players])
        return win_chances(state, scores, LATE_LEAD_SCALE + left / len(scores))

    def move_group(self, state: State, action: int) -> str:
        """What an action goes for, whichever worker, stack or slot it uses."""
        position = darwin(state)
        meaning = position.notation.meanings[action]
        verb, subject = meaning.verb, meaning.subject
        if verb == notation.PLACE:
            while position.parts.spots[subject].is_twin:
                subject -= 1
        elif verb == notation.SEAL:
            subject = position.scrolls[subject]
        elif verb == notation.STAMP:
            subject = meaning.detail
        elif verb == notation.WAIVE_ACROSS:
            verb = notation.WAIVE
        return f"{verb} {subject}"
