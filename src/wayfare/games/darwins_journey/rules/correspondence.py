"""Correspondence: sending stamps to the envelopes."""

from mypy_extensions import i64

from wayfare.games.darwins_journey.components import terms
from wayfare.games.darwins_journey.rules.actions import stamping
from wayfare.games.darwins_journey.rules.gains import defer
from wayfare.games.darwins_journey.rules.player import Player
from wayfare.games.darwins_journey.rules.position import Position, Task
from wayfare.kit.pending import next_level
from wayfare.kit.sequences import added
from wayfare.kit.sets import first, offer, only
from wayfare.kit.types import NONE


def empty_stacks(player: Player) -> i64:
    count: i64 = 0
    for stack in range(i64(terms.STACKS)):
        count += player.stacks[stack] == 0
    return count


def add_stamps(position: Position, player: Player, task: Task, actions: list[int]) -> None:
    """Used stamps serve only once the stacks have run out."""
    stacks: i64 = terms.STACKS + 1 if empty_stacks(player) == terms.STACKS else terms.STACKS
    envelopes = first(terms.ENVELOPES) if task.bound == NONE else only(task.bound)
    for stack in range(stacks):
        if player.stacks[stack]:
            offer(actions, stamping(position.actions, stack, 0), envelopes)


def stack_number(stack: terms.Stack) -> int:
    """As events and views name it."""
    return 0 if stack == terms.USED_STAMPS else stack + 1


def would_empty(player: Player, stack: terms.Stack) -> bool:
    return stack != terms.USED_STAMPS and player.stacks[stack] == 1


def put_stamp(
    position: Position, player: Player, stack: terms.Stack, envelope: terms.Envelope
) -> bool:
    """True if that empties the stack."""
    emptied = would_empty(player, stack)
    player.stacks = added(player.stacks, stack, -1)
    player.sent = added(player.sent, envelope, 1)
    if position.journal is not None:
        position.announce(
            {
                "kind": "stamp_sent",
                "seat": player.seat,
                "stack": stack_number(stack),
                "envelope": envelope + 1,
                "emptied": emptied,
            }
        )
    return emptied


def send(
    position: Position, player: Player, task: Task, stack: terms.Stack, envelope: terms.Envelope
) -> None:
    """One stamp. The rest must go to the same envelope, unless they may be split."""
    emptied = put_stamp(position, player, stack, envelope)
    # The rewards of all the stacks that this action empties wait together, under its last stamp.
    rewards_level = task.level - 1 if task.begun else next_level(position.tasks)
    if emptied:
        defer(position, position.components.stack_rewards[stack], rewards_level)
    if task.amount > 1:
        bound = i64(NONE) if task.effect.flexible else envelope
        position.tasks.append(task.remainder(rewards_level + 1, task.amount - 1, bound))
