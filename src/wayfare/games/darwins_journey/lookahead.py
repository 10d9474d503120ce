"""Tries actions on copies of a position, so that a view can say what would come of them.

Nothing is hidden once the draft is over, and a try stops short of the next draw.
"""

from typing import Final

from mypy_extensions import i64

from wayfare.games.darwins_journey import chain, flow
from wayfare.games.darwins_journey.position import ASK_ORDER, ASK_TARGET, Position

# Claims can set off chains of any length, so one view tries no more steps than this.
MOST_STEPS: Final = 200


def copy_of(position: Position) -> Position:
    copy = Position(position.game, position.notation)
    copy.copy_from(position)
    return copy


class ClaimSearch:
    """Looks for claims that would give a target to effects that have none."""

    def __init__(self) -> None:
        self.steps_left: i64 = MOST_STEPS

    def finds_help(self, blocked: Position) -> bool:
        """Shortest ways first. False is certain only while there are `steps_left`."""
        stuck = blocked.tasks[chain.top_group(blocked) :]
        frontier = [blocked]
        while frontier:
            position = frontier.pop(0)
            for action in flow.legal_actions(position):
                if not self.steps_left:
                    return False
                self.steps_left -= 1
                after = copy_of(position)
                flow.step(after, action)
                has_target = after.asking == ASK_TARGET or after.asking == ASK_ORDER
                if has_target and after.tasks[-1] in stuck:
                    return True
                if stuck[0] in after.tasks:
                    frontier.append(after)
        return False
