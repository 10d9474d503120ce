"""Tries claims on copies of a position, so that a view can say what would come of them.

Nothing is hidden once the draft is over, and a try stops short of the next draw.
"""

from typing import Final

from mypy_extensions import i64

from wayfare.games.darwins_journey.rules import flow, legality
from wayfare.games.darwins_journey.rules import position as at
from wayfare.games.darwins_journey.rules.position import Position
from wayfare.kit.pending import top_group

# Claims can set off chains of any length, so one view tries no more steps than this.
MOST_STEPS: Final = 200


class ClaimSearch:
    """Looks for claims that would give a target to effects that have none."""

    def __init__(self) -> None:
        self.steps_left: i64 = MOST_STEPS

    def would_help(self, waiting: Position) -> bool | None:
        """For effects that are about to be found without a target."""
        if not legality.can_claim(waiting, waiting.players[waiting.mover]):
            return False
        blocked = waiting.copy()
        flow.advance(blocked)
        return self.finds_help(blocked) if blocked.asking == at.ASK_BLOCKED else None

    def finds_help(self, blocked: Position) -> bool | None:
        """Tries the shortest ways first. None if it ran out of steps."""
        stuck = blocked.tasks[top_group(blocked.tasks) :]
        frontier = [blocked]
        while frontier:
            position = frontier.pop(0)
            for action in legality.legal_actions(position):
                if not self.steps_left:
                    return None
                self.steps_left -= 1
                after = position.copy()
                flow.step(after, action)
                has_target = after.asking == at.ASK_TARGET or after.asking == at.ASK_ORDER
                if has_target and after.tasks[-1] in stuck:
                    return True
                if stuck[0] in after.tasks:
                    frontier.append(after)
        return False
