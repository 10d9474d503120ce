"""Tries actions on copies of a position, so that a view can say what would come of them.

Nothing is hidden once the draft is over, and a try stops short of the next draw.
"""

from typing import Final

from mypy_extensions import i64

from wayfare.games.darwins_journey.rules import actions as notation
from wayfare.games.darwins_journey.rules import chain, flow
from wayfare.games.darwins_journey.rules import placing as diaries
from wayfare.games.darwins_journey.rules.actions import Meaning
from wayfare.games.darwins_journey.rules.position import (
    ASK_BLOCKED,
    ASK_ORDER,
    ASK_TARGET,
    Position,
)

# Claims can set off chains of any length, so one view tries no more steps than this.
MOST_STEPS: Final = 200


def copy_of(position: Position) -> Position:
    copy = Position(position.game, position.notation)
    copy.copy_from(position)
    return copy


def just_after(position: Position, meaning: Meaning) -> Position:
    """With the action paid for and its gains taken, and the rest of its effects still waiting."""
    after = copy_of(position)
    player = after.players[after.mover]
    if meaning.verb == notation.PLACE:
        diaries.place(after, player, meaning.subject, meaning.detail)
    else:
        flow.decide(after, player, meaning)
    return after


class ClaimSearch:
    """Looks for claims that would give a target to effects that have none."""

    def __init__(self) -> None:
        self.steps_left: i64 = MOST_STEPS

    def would_help(self, waiting: Position) -> bool | None:
        """For effects that are about to be found without a target."""
        if not chain.can_claim(waiting, waiting.players[waiting.mover]):
            return False
        blocked = copy_of(waiting)
        flow.advance(blocked)
        return self.finds_help(blocked) if blocked.asking == ASK_BLOCKED else None

    def finds_help(self, blocked: Position) -> bool | None:
        """Tries the shortest ways first. None if it ran out of steps."""
        stuck = blocked.tasks[chain.top_group(blocked) :]
        frontier = [blocked]
        while frontier:
            position = frontier.pop(0)
            for action in flow.legal_actions(position):
                if not self.steps_left:
                    return None
                self.steps_left -= 1
                after = copy_of(position)
                flow.step(after, action)
                has_target = after.asking == ASK_TARGET or after.asking == ASK_ORDER
                if has_target and after.tasks[-1] in stuck:
                    return True
                if stuck[0] in after.tasks:
                    frontier.append(after)
        return False
