"""Whose turn it is, and until when."""

from dataclasses import replace

from wayfare.server.settings import DAY
from wayfare.server.store.rows import TableRow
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


def deadline_of(row: TableRow) -> float | None:
    """A bot has none."""
    return row.due_at if row.bot_to_move is None else None
