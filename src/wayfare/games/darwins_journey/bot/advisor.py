"""What the coach knows about Darwin's Journey."""

from typing import Final, cast

from wayfare.core.advisor import Advisor
from wayfare.core.evaluator import win_chances
from wayfare.core.state import State
from wayfare.games.darwins_journey.components.terms import ALFRED
from wayfare.games.darwins_journey.rules import actions as verbs
from wayfare.games.darwins_journey.rules.position import Position
from wayfare.games.darwins_journey.rules.scoring import placements_left

# A lead of this many VP, and one more for each placement that a player has left, makes a win
# e times likelier. Fitted to the network's own games.
LATE_LEAD_SCALE: Final = 4.0
# Alfred's cards add this much, until he has drawn the last.
ALFREDS_LUCK: Final = 3.5


class DarwinAdvisor(Advisor):
    def chances(self, state: State, scores: list[float]) -> list[float]:
        """A lead counts for more as the game runs out."""
        position = cast(Position, state)
        left = [placements_left(position, player) for player in position.players]
        luck = ALFREDS_LUCK if position.components.alfred is not None and left[ALFRED] else 0.0
        return win_chances(state, scores, LATE_LEAD_SCALE + luck + int(sum(left)) / len(left))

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
