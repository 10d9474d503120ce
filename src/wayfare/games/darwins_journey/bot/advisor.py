"""What the coach knows about Darwin's Journey."""

from collections.abc import Sequence
from pathlib import Path
from typing import Final, cast

from wayfare.core.advisor import Advisor, Reason
from wayfare.core.evaluator import win_chances
from wayfare.core.state import State
from wayfare.games.darwins_journey.bot import habits, reasons
from wayfare.games.darwins_journey.components.terms import ALFRED
from wayfare.games.darwins_journey.rules import actions as verbs
from wayfare.games.darwins_journey.rules.position import Position
from wayfare.games.darwins_journey.rules.scoring import placements_left
from wayfare.games.darwins_journey.view import advice

# A lead of this many VP, and a little more for each placement that a player has left, makes a win
# e times likelier. Fitted to the expert's own games.
LATE_LEAD_SCALE: Final = 3.0
SCALE_A_PLACEMENT: Final = 0.7
# Alfred's cards add this much, until he has drawn the last.
ALFREDS_LUCK: Final = 2.0
# What a search gains with each placement on the network's quick play, which he does not.
GAIN_ON_ALFRED: Final = 0.3
# Of the rules of thumb's rewards: 6 VP, since their estimates can be 3 out.
SLIP: Final = 0.01


class DarwinAdvisor(Advisor):
    horizon = 4
    puzzles = Path(__file__).with_name("puzzles.jsonl")

    def chances(self, state: State, scores: list[float]) -> list[float]:
        """A lead counts for more as the game runs out."""
        position = cast(Position, state)
        left = [int(placements_left(position, player)) for player in position.players]
        scale = LATE_LEAD_SCALE + SCALE_A_PLACEMENT * sum(left) / len(left)
        if position.components.alfred is not None and left[ALFRED]:
            scale += ALFREDS_LUCK
            scores = [scores[0] + GAIN_ON_ALFRED * left[0], *scores[1:]]
        return win_chances(state, scores, scale)

    def move_group(self, state: State, action: int) -> str:
        """What an action goes for, whichever worker, stack or slot it uses."""
        position = cast(Position, state)
        meaning = position.actions.meanings[action]
        verb, subject = meaning.verb, meaning.subject
        if verb == verbs.PLACE:
            while position.components.spots[subject].is_twin:
                subject -= 1
        elif verb == verbs.SEAL:
            subject = position.scrolls[subject]
        elif verb == verbs.STAMP:
            subject = meaning.detail
        elif verb == verbs.WAIVE_ACROSS:
            verb = verbs.WAIVE
        return f"{verb} {subject}"

    def slip(self, reward: float) -> float:
        return self.network_slip if self.evaluator.batch_size else SLIP

    def reason(self, state: State, plan: Sequence[int]) -> Reason | None:
        return reasons.for_plan(cast(Position, state), plan)

    def reason_words(self, reason: Reason) -> str:
        return advice.reason_words(reason)

    def habit(self, state: State, played: int, better: int) -> str | None:
        return habits.of_mistake(cast(Position, state), played, better)

    def habit_words(self, habit: str) -> str:
        return advice.HABITS[cast(advice.DarwinHabit, habit)]
