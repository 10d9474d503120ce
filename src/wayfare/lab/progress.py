"""Memory shared with a worker, which tells how far it had got if it hangs or dies."""

import mmap
import os
import tempfile
from contextlib import suppress
from typing import Any, Self

from wayfare.core.record import MAX_STEPS
from wayfare.core.state import NOBODY

TICK, LIMIT_MS, GAME, SEAT, STEPS, FIRST_ACTION = range(6)
CELL_BYTES = 8
SIZE = (FIRST_ACTION + MAX_STEPS) * CELL_BYTES


class Progress:
    """The worker writes here at every step, which costs far less than a message would."""

    def __init__(self, path: str) -> None:
        self._path = path
        with open(path, "r+b") as file:
            self._cells = memoryview(mmap.mmap(file.fileno(), SIZE)).cast("q")

    @classmethod
    def create(cls) -> Self:
        with tempfile.NamedTemporaryFile(prefix="wayfare-", delete=False) as file:
            file.write(bytes(SIZE))
        progress = cls(file.name)
        progress.stop_clock()
        return progress

    def __reduce__(self) -> tuple[Any, ...]:
        return _opened_in_worker, (self._path,)

    def start_game(self, number: int) -> None:
        self._cells[GAME] = number
        self._cells[STEPS] = 0

    def add_action(self, action: int) -> None:
        steps = self._cells[STEPS]
        self._cells[FIRST_ACTION + steps] = action
        self._cells[STEPS] = steps + 1

    def start_clock(self, seat: int, seconds: float | None) -> None:
        """A bot's code runs from now on, for `seconds` at most or without limit."""
        self._cells[TICK] += 1
        self._cells[SEAT] = seat
        self._cells[LIMIT_MS] = 0 if seconds is None else max(1, round(seconds * 1000))

    def stop_clock(self) -> None:
        self._cells[LIMIT_MS] = 0
        self._cells[SEAT] = NOBODY

    def clock(self) -> tuple[int, float]:
        return self._cells[TICK], self._cells[LIMIT_MS] / 1000

    def game(self) -> int:
        return self._cells[GAME]

    def thinking_seat(self) -> int:
        return self._cells[SEAT]

    def actions(self) -> list[int]:
        return self._cells[FIRST_ACTION : FIRST_ACTION + self._cells[STEPS]].tolist()

    def close(self) -> None:
        self._cells.release()
        _remove(self._path)


def _opened_in_worker(path: str) -> Progress:
    progress = Progress(path)
    # The memory outlasts the file, and an owner that is killed now leaves nothing behind.
    _remove(path)
    return progress


def _remove(path: str) -> None:
    # The other side may have done so, and Windows refuses while either has it open.
    with suppress(OSError):
        os.remove(path)
