"""Whose turn it is, until when, and how much of it can be taken back."""

from dataclasses import replace

from wayfare.server.settings import DAY
from wayfare.server.store.rows import Seating, TableRow
from wayfare.server.tables.history import History


def with_turn(row: TableRow, history: History, got_further: bool) -> TableRow:
    """Only getting on with the game restarts the time: not an undo, a name or a stand-in."""
    seat = history.seat_to_move if row.status == "playing" else None
    days, due_at = row.setup.days_per_move, row.due_at
    if days is None or seat is None:
        due_at = None
    elif seat != row.to_move or got_further:
        due_at = row.updated_at + days * DAY
    if (seat, due_at) == (row.to_move, row.due_at):
        return row
    seating = row.seating if row.seating.late in (None, seat) else replace(row.seating, late=None)
    return replace(row, to_move=seat, due_at=due_at, seating=seating)


def with_move(seating: Seating, before: History, after: History) -> Seating:
    """Notes that the steps between these two are one move, which is taken back whole."""
    first, end = len(before.actions), len(after.actions)
    steps = [*(step for step in seating.joined if step < first), *range(first + 1, end)]
    joined = tuple(step for step in steps if step >= end - after.retractable)
    return seating if joined == seating.joined else replace(seating, joined=joined)


def retractable_moves(row: TableRow, history: History, seat: int | None) -> list[int]:
    """The first step of each move that the seat may take back."""
    steps = retractable_steps(row, history, seat)
    return [step for step in steps if step not in row.seating.joined]


def retractable_steps(row: TableRow, history: History, seat: int | None) -> range:
    """The steps of the seat's latest turn that it may take back, with all that followed them.

    Only bots' replies can follow, and only where nobody else is at the table.
    """
    if seat is None or row.status != "playing" or row.seating.bot_at(seat) is not None:
        return range(0)
    if row.is_rated_play and seat != row.to_move:
        # Passing the turn and taking it back would start their time again, for ever.
        return range(0)
    takers = history.takers
    floor = max(len(takers) - history.retractable, row.setup.first_step or 0)
    last = takers.rfind(seat, floor)
    if last < 0 or (last + 1 < len(takers) and not _is_alone(row, seat)):
        return range(0)
    first = last
    while first > floor and takers[first - 1] == seat:
        first -= 1
    return range(first, last + 1)


def _is_alone(row: TableRow, seat: int) -> bool:
    """A bot that stands in for a person does not count: its moves are theirs."""
    return all(one.name is None for other, one in enumerate(row.seating.seats) if other != seat)
