"""What the coach asks: the chance of a legendary result, and what the crew had seen."""

from typing import cast

from wayfare.core.advisor import Advisor
from wayfare.core.evaluator import Evaluator
from wayfare.core.state import State
from wayfare.games.toko_island.bot.lookahead import Lookahead
from wayfare.games.toko_island.components.printed import Token, Tool, top_down
from wayfare.games.toko_island.components.terms import LEGENDARY, SIZES, TREASURES, Special
from wayfare.games.toko_island.rules import actions as verbs
from wayfare.games.toko_island.rules import scoring, special_tokens, treasure_cards
from wayfare.games.toko_island.rules.position import Position
from wayfare.games.toko_island.view.schema import TokoReminder
from wayfare.kit.types import NONE


class TokoAdvisor(Advisor):
    def __init__(self, evaluator: Evaluator, iteration_cost: float) -> None:
        super().__init__(evaluator, iteration_cost)
        self.bonus = "legendary"

    def bonus_chance(self, state: State) -> float:
        return 1.0 if scoring.result(cast(Position, state)) == LEGENDARY else 0.0

    def reminder(self, state: State, action: int) -> TokoReminder | None:
        """Only for a review, since it names faces that were put back."""
        position = cast(Position, state)
        meaning = position.actions.meanings[action]
        token = None
        if meaning.verb == verbs.TURN_TOKEN:
            token = position.tops[meaning.subject]
        elif meaning.verb in (verbs.CHOOSE_TOOL, verbs.CHOOSE_WITH_SPECIAL):
            tool = position.components.tools[meaning.subject]
            token = _nearest_match(position, tool, meaning.detail)
        if token is None or token.face == NONE:
            return None
        return {
            "kind": "reminder",
            "size": SIZES[token.size],
            "treasure": TREASURES[token.face],
            "matches": treasure_cards.matches(position, token),
        }


def _nearest_match(position: Position, tool: Tool, special: Special) -> Token | None:
    recesses = position.components.zone_recesses[special_tokens.zone_of(tool, special)]
    piles = [top_down(position.tops[recess.number]) for recess in recesses]
    for depth in range(special_tokens.actions_of(tool, special)):
        for pile in piles:
            if depth < len(pile) and treasure_cards.matches(position, pile[depth]):
                return pile[depth]
    return None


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
