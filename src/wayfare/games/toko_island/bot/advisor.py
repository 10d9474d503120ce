"""What the coach knows about Toko Island."""

from collections.abc import Sequence
from pathlib import Path
from typing import cast

from wayfare.core.advisor import Advisor, Reason
from wayfare.core.evaluator import Evaluator
from wayfare.core.state import State
from wayfare.games.toko_island.bot import habits, reasons
from wayfare.games.toko_island.bot.lookahead import Lookahead
from wayfare.games.toko_island.bot.network import TROPHY_WEIGHT
from wayfare.games.toko_island.components.terms import LEGENDARY, SIZES, TREASURES
from wayfare.games.toko_island.rules import scoring, treasure_cards
from wayfare.games.toko_island.rules.position import Position
from wayfare.games.toko_island.view import advice
from wayfare.games.toko_island.view.schema import TokoReminder
from wayfare.kit.types import NONE


class TokoAdvisor(Advisor):
    bonus = "legendary"
    horizon = 8
    puzzles = Path(__file__).with_name("puzzles.jsonl")

    def bonus_chance(self, state: State) -> float:
        return 1.0 if scoring.result(cast(Position, state)) == LEGENDARY else 0.0

    def reason(self, state: State, plan: Sequence[int]) -> Reason | None:
        return reasons.for_action(cast(Position, state), plan[0])

    def reason_words(self, reason: Reason) -> str:
        return advice.reason_words(reason)

    def habit(self, state: State, played: int, better: int) -> str | None:
        return habits.of_mistake(cast(Position, state), played, better)

    def habit_words(self, habit: str) -> str:
        return advice.HABITS[cast(advice.TokoHabit, habit)]

    def reminder(self, state: State, action: int) -> TokoReminder | None:
        """Only for a review, since it names faces that were put back."""
        position = cast(Position, state)
        token = reasons.target(position, action)
        if token is None or token.face == NONE:
            return None
        return {
            "kind": "reminder",
            "size": SIZES[token.size],
            "treasure": TREASURES[token.face],
            "matches": treasure_cards.matches(position, token),
        }


class ForecastAdvisor(TokoAdvisor):
    def __init__(self, evaluator: Evaluator, lookahead: Lookahead) -> None:
        super().__init__(evaluator, 1.0)
        self._lookahead = lookahead

    def chances(self, state: State, scores: list[float]) -> list[float]:
        if state.is_over():
            return super().chances(state, scores)
        return [self._lookahead.latest.trophy] * len(scores)

    def bonus_chance(self, state: State) -> float:
        return self._lookahead.latest.legendary

    def slip(self, reward: float) -> float:
        """About 2% of a trophy in an even game, and 10% of a legend once the trophy is safe."""
        trophy = min(1.0, reward / TROPHY_WEIGHT)
        return 0.007 + 0.06 * trophy * (1 - trophy)
