"""How far back a seat may go."""

from wayfare.server.store.rows import TableRow
from wayfare.server.tables.history import History


def retractable_steps(row: TableRow, history: History, seat: int | None) -> range:
    """The steps of the seat's latest turn that it may take back, with all that followed them.

    Only bots' replies can follow, and only where nobody else is at the table.
    """
    if seat is None or row.status != "playing" or row.seating.bot_at(seat) is not None:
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
