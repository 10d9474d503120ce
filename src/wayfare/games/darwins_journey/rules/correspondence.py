"""Stamps, and the majorities on the envelopes."""

from mypy_extensions import i64

from wayfare.games.darwins_journey.components.terms import ENVELOPES, STACKS, USED_STAMPS
from wayfare.games.darwins_journey.rules.events import announce, report
from wayfare.games.darwins_journey.rules.gains import defer, grant
from wayfare.games.darwins_journey.rules.player import Player
from wayfare.games.darwins_journey.rules.position import Position, Task
from wayfare.kit.sets import added, appended, first, offer, only
from wayfare.kit.types import NONE


def empty_stacks(player: Player) -> i64:
    stacks: tuple[i64, ...] = player.stacks
    count: i64 = 0
    for stack in range(STACKS):
        if stacks[stack] == 0:
            count += 1
    return count


def add_stamps(position: Position, player: Player, task: Task, actions: list[int]) -> None:
    stacks = STACKS + 1 if empty_stacks(player) == STACKS else STACKS
    envelopes = first(ENVELOPES) if task.bound == NONE else only(task.bound)
    for stack in range(stacks):
        if player.stacks[stack]:
            offer(actions, position.notation.stamping(stack, 0), envelopes)


def send(position: Position, player: Player, task: Task, stack: i64, envelope: i64) -> None:
    player.stacks = added(player.stacks, stack, -1)
    player.sent = added(player.sent, envelope, 1)
    emptied = stack != USED_STAMPS and player.stacks[stack] == 0
    if position.journal is not None:
        number = 0 if stack == USED_STAMPS else stack + 1
        facts = {"stack": number, "envelope": envelope + 1, "emptied": emptied}
        report(position, player, "stamp_sent", facts)
    # The rewards of all the stacks that this action empties wait together, under its last stamp.
    rewards_level = task.level - 1 if task.begun else position.next_level()
    if emptied:
        defer(position, position.parts.stack_rewards[stack], rewards_level)
    if task.amount > 1:
        bound = i64(NONE) if task.effect.flexible else envelope
        position.tasks.append(task.remainder(rewards_level + 1, task.amount - 1, bound))


def stamps_on(position: Position, envelope: i64) -> tuple[int, ...]:
    return tuple(player.sent[envelope] for player in position.players)


def place_of(stamps: tuple[i64, ...], seat: i64) -> i64:
    """1 or 2, or 0 for no place. A tie for first does not cancel second."""
    own = stamps[seat]
    if own == 0:
        return 0
    above: i64 = 0
    for other in stamps:
        if other > own:
            if above and other != above:
                return 0
            above = other
    return 2 if above else 1


def seats_in_place(position: Position, stamps: tuple[int, ...], place: i64) -> list[int]:
    return [seat for seat in position.order if place_of(stamps, seat) == place]


def open_envelope(position: Position, envelope: i64) -> None:
    stamps = stamps_on(position, envelope)
    firsts: tuple[int, ...] = ()
    seconds: tuple[int, ...] = ()
    for seat in position.order:
        place = place_of(stamps, seat)
        if place == 1:
            firsts = appended(firsts, seat)
        elif place == 2:
            seconds = appended(seconds, seat)
    position.counted = stamps
    position.queue = firsts + seconds
    if position.journal is not None:
        facts = {
            "envelope": envelope + 1,
            "tile": position.parts.letters[position.letters[envelope]].name,
            "stamps": list(stamps),
            "first": list(firsts),
            "second": list(seconds),
        }
        announce(position, "envelope_opened", facts)


def reward(position: Position, player: Player, envelope: i64) -> None:
    letter = position.parts.letters[position.letters[envelope]]
    place = place_of(position.counted, player.seat)
    if position.journal is not None:
        report(position, player, "rewarded", {"envelope": envelope + 1, "place": place})
    grant(position, player, letter.first if place == 1 else letter.second)


def close_envelope(position: Position, envelope: i64) -> None:
    """Halves the stamps that were counted, and not those that a reward has added since."""
    for seat in position.queue:
        player = position.players[seat]
        lost = _larger_half(position.counted[seat])
        player.sent = added(player.sent, envelope, -lost)
        player.stacks = added(player.stacks, USED_STAMPS, lost)
    if position.journal is not None and position.queue:
        losses = [
            _larger_half(stamps) if seat in position.queue else 0
            for seat, stamps in enumerate(position.counted)
        ]
        announce(position, "stamps_halved", {"envelope": envelope + 1, "lost": losses})
    position.counted = ()


def _larger_half(stamps: i64) -> i64:
    return (stamps + 1) // 2
