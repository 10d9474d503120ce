"""Writes what a seat has seen as numbers from 0 to 1. The same code gives their layout."""

from collections.abc import Iterable
from typing import Any, Final, final

from librt.vecs import append, vec
from mypy_extensions import i64

from wayfare.kit.sets import lowest, rest
from wayfare.kit.types import NONE, BitSet

FIRST_ROOM: Final = 256


@final
class ObservationWriter:
    """Each call takes the next few numbers. How many may depend on the set-up, but not on play.

    Most numbers are zero, so it keeps only the others, unboxed, with their indices.
    """

    def __init__(self, names_blocks: bool = False) -> None:
        self.written: i64 = 0
        self._kept: i64 = 0
        self._indices = vec[i64]([0] * FIRST_ROOM)
        self._values = vec[float]([0.0] * FIRST_ROOM)
        self._names_blocks = names_blocks
        self._starts: list[tuple[str, int]] = []

    def block(self, name: str, owner: str = "") -> None:
        """Names the numbers that follow. `owner` goes in front, as in "pawn 1: space"."""
        if self._names_blocks:
            self._starts.append((f"{owner}{name}", self.written))

    def share(self, amount: i64, full: i64) -> None:
        """One number, which reaches 1 at `full`."""
        if amount > 0:
            self._put(0, _share(amount, full))
        self.written += 1

    def flag(self, is_set: bool) -> None:
        if is_set:
            self._put(0, 1.0)
        self.written += 1

    def one_hot(self, index: i64, length: i64) -> None:
        """All zeros for NONE."""
        if index != NONE:
            self._put(_checked(index, length), 1.0)
        self.written += length

    def thermometer(self, amount: i64, length: i64, step: i64 = 1) -> None:
        """Numbers that fill up one after another, each with `step` of the amount."""
        index: i64 = 0
        while amount > 0 and index < length:
            self._put(index, _share(amount, step))
            amount -= step
            index += 1
        self.written += length

    def members(self, members: BitSet, length: i64) -> None:
        while members:
            self._put(_checked(lowest(members), length), 1.0)
            members = rest(members)
        self.written += length

    def counts(self, indices: list[int], length: i64, full: i64 = 1) -> None:
        """How often each index below `length` is listed, as a share of `full`."""
        for index in indices:
            self.count_at(index, length, full)
        self.written += length

    def share_at(self, index: i64, length: i64, amount: i64, full: i64) -> None:
        """One of the next `length` numbers, in any order. `skip` then moves past them all."""
        if amount > 0:
            self._put(_checked(index, length), _share(amount, full))

    def count_at(self, index: i64, length: i64, full: i64 = 1) -> None:
        """Counts one more towards `full`, at one of the next `length` numbers."""
        _checked(index, length)
        at = self._kept - 1
        while full > 1 and at >= 0 and self._indices[at] >= self.written:
            if self._indices[at] == self.written + index:
                self._values[at] = _share(i64(self._values[at] * float(full) + 0.5) + 1, full)
                return
            at -= 1
        self._put(index, _share(1, full))

    def skip(self, length: i64) -> None:
        self.written += length

    def _put(self, offset: i64, value: float) -> None:
        kept = self._kept
        if kept == len(self._values):
            self._grow()
        self._indices[kept] = self.written + offset
        self._values[kept] = value
        self._kept = kept + 1

    def _grow(self) -> None:
        for _ in range(self._kept):
            self._indices = append(self._indices, 0)
            self._values = append(self._values, 0.0)

    def layout(self) -> list[tuple[str, int]]:
        """Needs `names_blocks`."""
        starts = self._starts
        if self.written and (not starts or starts[0][1]):
            starts = [("unnamed", 0), *starts]
        ends = [start for _, start in starts[1:]] + [int(self.written)]
        return [(name, ends[at] - start) for at, (name, start) in enumerate(starts)]

    def numbers(self) -> list[float]:
        numbers = [0.0] * self.written
        for at in range(self._kept):
            numbers[self._indices[at]] = self._values[at]
        return numbers

    def take_nonzero(self) -> tuple[Any, Any]:
        """Buffers of the indices and of the values, good until the next write. It starts anew."""
        indices: Any = self._indices
        values: Any = self._values
        kept = self._kept
        self.clear()
        return memoryview(indices)[:kept], memoryview(values)[:kept]

    def spread(self, row: vec[float]) -> None:
        """Puts its numbers in a row of zeros."""
        for at in range(self._kept):
            row[self._indices[at]] = self._values[at]

    def wipe(self, row: vec[float]) -> None:
        """Undoes `spread`, and starts anew."""
        for at in range(self._kept):
            row[self._indices[at]] = 0.0
        self.clear()

    def clear(self) -> None:
        self._kept = self.written = 0

    def copy(self, numbers: Iterable[float]) -> None:
        """The numbers of a game that has no writer, as they are."""
        for number in numbers:
            if number:
                self._put(0, number)
            self.written += 1


def _share(amount: i64, full: i64) -> float:
    return 1.0 if amount >= full else float(amount) / float(full)


def _checked(index: i64, length: i64) -> i64:
    if not 0 <= index < length:
        raise _outside(index, length)
    return index


def _outside(index: i64, length: i64) -> IndexError:
    return IndexError(f"Index {index} is outside an observation's block of {length}.")
