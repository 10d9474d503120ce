"""Trials for a game with no learned values: the iterations of a tree search for each move."""

from collections.abc import Sequence

from wayfare.bots.coach.outlook import Plan, Row
from wayfare.bots.coach.trials.base import Trials
from wayfare.bots.search import Search
from wayfare.core.advisor import Advisor
from wayfare.core.evaluator import Leaf
from wayfare.core.rng import Rng
from wayfare.core.state import State

WEIGHT = 24


class TreeTrials(Trials):
    is_steady = False

    def __init__(self, state: State, advisor: Advisor) -> None:
        super().__init__(state, advisor)
        self.weight = WEIGHT / advisor.iteration_cost
        self._searches: dict[Plan, Search] = {}
        self._rows: list[Row] = []

    def play(self, runs: Sequence[tuple[Plan, int]], horizon: int) -> list[Row]:
        self._rows = []
        for plan, seed in runs:
            if plan not in self._searches:
                rng = Rng(seed)
                start = self._dealt(plan[:-1], rng)
                self._searches[plan] = Search(start, self.evaluator, rng, plan[-1], self._watch)
            self._searches[plan].run(1)
        return self._rows

    def _watch(self, leaf: Leaf) -> None:
        self._rows.append(self._row(leaf.state, leaf.scores, leaf.rewards))
