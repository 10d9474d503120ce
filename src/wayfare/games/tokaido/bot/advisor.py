"""What the coach knows about Tokaido."""

import math
from collections.abc import Sequence
from pathlib import Path
from statistics import fmean
from typing import cast

from wayfare.core.advisor import Advisor, Reason
from wayfare.core.evaluator import win_chances
from wayfare.core.state import State
from wayfare.games.tokaido.bot import habits, reasons
from wayfare.games.tokaido.rules.position import Position
from wayfare.games.tokaido.view import advice
from wayfare.kit.sets import size

# At the start of a game for four, a lead of so many points makes a win e times likelier. These
# figures and the powers below are fitted to the expert's own games.
LEAD_SCALE = 4.1
LAST_LEAD_SCALE = 0.3
CROSSROADS_LUCK = 1.4
# What a player gains by picking from a stack, over a card at random.
FIRST_CALLIGRAPHY = 2.8
LATER_CALLIGRAPHY = 1.0
AMULET = 1.0


class TokaidoAdvisor(Advisor):
    horizon = 3
    network_slip = 0.22
    puzzles = Path(__file__).with_name("puzzles.jsonl")

    def chances(self, state: State, scores: list[float]) -> list[float]:
        """A lead counts for more as the road runs out."""
        position = cast(Position, state)
        walked = fmean(max(0, int(pawn.place)) for pawn in position.players())
        left = 1 - walked / int(position.components.last_place)
        scale = LEAD_SCALE * math.cbrt(left) * (4 / state.game.players) ** 0.25
        scale *= CROSSROADS_LUCK if position.components.has_crossroads else 1
        return win_chances(state, scores, LAST_LEAD_SCALE + scale)

    def chosen_secrets(self, state: State) -> dict[int, float]:
        position, gains = cast(Position, state), {}
        for seat in range(state.game.players if position.components.has_crossroads else 0):
            cards, amulets = (
                int(size(s.hand(seat))) for s in (position.calligraphy, position.amulets)
            )
            if seat != position.seat and cards + amulets:
                later = LATER_CALLIGRAPHY * max(0, cards - 1)
                gains[seat] = FIRST_CALLIGRAPHY * bool(cards) + later + AMULET * amulets
        return gains

    def reason(self, state: State, plan: Sequence[int]) -> Reason | None:
        return reasons.for_plan(cast(Position, state), plan)

    def reason_words(self, reason: Reason) -> str:
        return advice.reason_words(reason)

    def habit(self, state: State, played: int, better: int) -> str | None:
        return habits.of_mistake(cast(Position, state), played, better)

    def habit_words(self, habit: str) -> str:
        return advice.HABITS[cast(advice.TokaidoHabit, habit)]
