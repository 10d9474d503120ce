"""The reward phase: the new turn order, the envelopes from the top, and the Beagle goal.

Each of its steps has a queue of players, who take their reward if there is one, and may claim.
"""

from typing import cast

from mypy_extensions import i64

from wayfare.games.darwins_journey.components.effects import Effects
from wayfare.games.darwins_journey.components.printed import CorrespondenceTile
from wayfare.games.darwins_journey.components.terms import FROM_GOALS, USED_STAMPS, Envelope
from wayfare.games.darwins_journey.rules import position as at
from wayfare.games.darwins_journey.rules.event_types import DarwinGoalScore, DarwinGoalScored
from wayfare.games.darwins_journey.rules.events import announce_round
from wayfare.games.darwins_journey.rules.gains import score
from wayfare.games.darwins_journey.rules.navigation import markers_passed
from wayfare.games.darwins_journey.rules.objectives import count
from wayfare.games.darwins_journey.rules.player import Player
from wayfare.games.darwins_journey.rules.position import Position
from wayfare.kit.sequences import added, appended
from wayfare.kit.types import NONE, Seat


def start(position: Position) -> None:
    """Those who reserved a place move to the front, in order of arrival."""
    front = position.reserved_order
    if front:
        position.order = front + tuple([seat for seat in position.order if seat not in front])
        position.reserved_order = ()
    position.phase = at.REWARDS
    position.reward_step = at.BEFORE_ENVELOPES
    position.queue = position.order
    position.turn = NONE
    announce_round(position, "rewards_started")


def serve_next(position: Position) -> bool:
    """Makes the next in the queue the mover. False once the phase is over."""
    position.turn += 1
    while position.turn == len(position.queue):
        if position.reward_step == at.AFTER_GOAL:
            return False
        _next_step(position)
    position.mover = position.queue[position.turn]
    return True


def _next_step(position: Position) -> None:
    if open_envelope(position) != NONE:
        _halve_stamps(position, open_envelope(position))
    elif position.reward_step == at.BEFORE_GOAL:
        _score_goal(position)
    position.reward_step += 1
    position.turn = 0
    position.queue = position.order
    if open_envelope(position) != NONE:
        _count_stamps(position, open_envelope(position))


def open_envelope(position: Position) -> Envelope:
    """The envelope that is being resolved, or NONE."""
    if position.phase == at.REWARDS and at.BEFORE_ENVELOPES < position.reward_step < at.BEFORE_GOAL:
        return position.reward_step - 1
    return NONE


def tile_on(position: Position, envelope: Envelope) -> CorrespondenceTile:
    return position.components.correspondence[position.envelopes[envelope]]


def stamps_on(position: Position, envelope: Envelope) -> tuple[i64, ...]:
    return tuple(player.sent[envelope] for player in position.players)


def place_of(stamps: tuple[i64, ...], seat: Seat) -> i64:
    """1 or 2, or 0 for no place. A place needs a stamp, and a tie for first leaves a second."""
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


def seats_in_place(position: Position, stamps: tuple[i64, ...], place: i64) -> tuple[Seat, ...]:
    seats: tuple[Seat, ...] = ()
    for seat in position.order:
        if place_of(stamps, seat) == place:
            seats = appended(seats, seat)
    return seats


def _count_stamps(position: Position, envelope: Envelope) -> None:
    stamps = position.counted = stamps_on(position, envelope)
    firsts, seconds = seats_in_place(position, stamps, 1), seats_in_place(position, stamps, 2)
    position.queue = firsts + seconds
    if position.journal is not None:
        position.announce(
            {
                "kind": "envelope_opened",
                "envelope": envelope + 1,
                "tile": tile_on(position, envelope).name,
                "stamps": list(stamps),
                "first": list(firsts),
                "second": list(seconds),
            }
        )


def award(position: Position) -> Effects:
    """The mover's reward from the open envelope."""
    seat, envelope = position.mover, open_envelope(position)
    tile, place = tile_on(position, envelope), place_of(position.counted, seat)
    if position.journal is not None:
        position.announce(
            {"kind": "rewarded", "seat": seat, "envelope": envelope + 1, "place": place}
        )
    return tile.first if place == 1 else tile.second


def _stamps_lost(position: Position, seat: Seat) -> i64:
    """A place costs half of the stamps that were counted, rounded up, and none added since."""
    if not place_of(position.counted, seat):
        return 0
    return (position.counted[seat] + 1) // 2


def _halve_stamps(position: Position, envelope: Envelope) -> None:
    for seat in position.queue:
        player, lost = position.players[seat], _stamps_lost(position, seat)
        player.sent = added(player.sent, envelope, -lost)
        player.stacks = added(player.stacks, USED_STAMPS, lost)
    if position.journal is not None and position.queue:
        losses = [_stamps_lost(position, player.seat) for player in position.players]
        position.announce({"kind": "stamps_halved", "envelope": envelope + 1, "lost": losses})
    position.counted = ()


def goals_scored(position: Position) -> i64:
    is_past_goal = position.phase == at.REWARDS and position.reward_step == at.AFTER_GOAL
    return position.round if is_past_goal or position.phase == at.OVER else position.round - 1


def lag(position: Position, player: Player, round_: i64) -> i64:
    """The worth of the lag markers between the player's ship and the Beagle."""
    total: i64 = 0
    for marker in range(markers_passed(position, player), round_):
        total += min(position.components.lag_markers[marker], player.lag_cap)
    return total


def _goal_worth(position: Position, player: Player, round_: i64) -> tuple[i64, i64]:
    """How many things count, and the VP for each. Alfred counts the rounds in place of a goal."""
    alfred = position.components.alfred
    if alfred is not None and position.is_alfred(player.seat):
        return round_, alfred.goal_rate
    goal = position.components.goals[position.goals[round_ - 1]]
    return count(position, player, goal.what), goal.points


def goal_points(position: Position, player: Player, round_: i64) -> i64:
    """What a round's Beagle goal would give as things stand."""
    counted, points = _goal_worth(position, player, round_)
    return max(counted * points - lag(position, player, round_), 0)


def goal_score(position: Position, player: Player) -> DarwinGoalScore:
    counted, points = _goal_worth(position, player, position.round)
    return {
        "count": counted,
        "points": counted * points,
        "lag": lag(position, player, position.round),
        "total": goal_points(position, player, position.round),
    }


def _score_goal(position: Position) -> None:
    round_ = position.round
    for seat in position.order:
        player = position.players[seat]
        score(player, FROM_GOALS, goal_points(position, player, round_))
        if position.journal is not None:
            goal = position.components.goals[position.goals[round_ - 1]].name
            facts = {"kind": "goal_scored", "seat": seat, "round": round_, "goal": goal}
            position.announce(cast(DarwinGoalScored, {**facts, **goal_score(position, player)}))
