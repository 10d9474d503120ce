"""A game's events, a page at a time. They are replayed, since keeping them would cost far more."""

from pydantic_core import to_json

from wayfare.server.api.answers import Log, LogEntry
from wayfare.server.tables.history import History


def log_page(
    history: History, revision: int, seat: int | None, first: int, most_bytes: int
) -> bytes:
    """The JSON of a `Log` from step `first` on. It ends with the entry that passes `most_bytes`."""
    steps = len(history.actions)
    entries: list[bytes] = []
    size, next_step = 0, None
    for part in history.segments(history.game.new_state(), first, steps):
        events = [event.seen_by(seat) for event in part.events]
        entries.append(to_json(LogEntry(step=part.end, seat=part.mover, events=events)))
        size += len(entries[-1])
        if size >= most_bytes and part.end < steps:
            next_step = part.end + 1
            break
    caught_up_to = steps if seat is None else _end_of_last_move(history, seat)
    log = Log(entries=[], revision=revision, caught_up_to=caught_up_to, next=next_step)
    return to_json(log).replace(b"[]", b"[%b]" % b",".join(entries), 1)


def _end_of_last_move(history: History, seat: int) -> int:
    end = len(history.actions)
    for step, mover in reversed(history.decisions()):
        if mover == seat:
            return end
        end = step
    return 0
