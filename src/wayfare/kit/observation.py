"""Writes what a seat has seen as numbers from 0 to 1. The same code gives their layout."""

from collections.abc import Iterable
from typing import Final, final

from librt.strings import BytesWriter, read_f64_le, read_i64_le, write_f64_le, write_i64_le
from librt.vecs import vec
from mypy_extensions import i64

from wayfare.kit.sets import lowest, rest
from wayfare.kit.types import NONE, BitSet

# The bytes of an index or of a value.
WIDTH: Final = 8


@final
class ObservationWriter:
    """Each call takes the next few numbers. How many may depend on the set-up, but not on play.

    Most numbers are zero, so it keeps only the others, unboxed: where the ones are, and the index
    and value of each of the rest. Of two at one index, a one or else the later counts.
    """

    def __init__(self, names_blocks: bool = False) -> None:
        self.written: i64 = 0
        self._ones: Final = BytesWriter()
        self._indices: Final = BytesWriter()
        self._values: Final = BytesWriter()
        # What `count_at` has counted since `written` was `_tallied_from`.
        self._tallies = vec[i64]()
        self._tallied_from: i64 = NONE
        self._names_blocks = names_blocks
        self._starts: list[tuple[str, int]] = []

    def block(self, name: str, owner: str = "") -> None:
        """Names the numbers that follow. `owner` goes in front, as in "pawn 1: space"."""
        if self._names_blocks:
            self._start_block(name, owner)

    def _start_block(self, name: str, owner: str) -> None:
        self._starts.append((f"{owner}{name}", self.written))

    def share(self, amount: i64, full: i64) -> None:
        """One number, which reaches 1 at `full`."""
        if amount > 0:
            self._put_share(0, amount, full)
        self.written += 1

    def flag(self, is_set: bool) -> None:
        if is_set:
            self._put_one(0)
        self.written += 1

    def one_hot(self, index: i64, length: i64) -> None:
        """All zeros for NONE."""
        if index != NONE:
            self.flag_at(index, length)
        self.written += length

    def thermometer(self, amount: i64, length: i64, step: i64 = 1) -> None:
        """Numbers that fill up one after another, each with `step` of the amount."""
        index: i64 = 0
        while amount > 0 and index < length:
            self._put_share(index, amount, step)
            amount -= step
            index += 1
        self.written += length

    def members(self, members: BitSet, length: i64) -> None:
        while members:
            self.flag_at(lowest(members), length)
            members = rest(members)
        self.written += length

    def counts(self, indices: list[i64], length: i64, full: i64 = 1) -> None:
        """How often each index below `length` is listed, as a share of `full`."""
        for index in indices:
            if full == 1:
                self.flag_at(index, length)
            else:
                self.count_at(index, length, full)
        self.written += length

    def share_at(self, index: i64, length: i64, amount: i64, full: i64) -> None:
        """One of the next `length` numbers, in any order. `skip` then moves past them all."""
        if amount > 0:
            _check(index, length)
            self._put_share(index, amount, full)

    def flag_at(self, index: i64, length: i64) -> None:
        """Sets one of the next `length` numbers to 1."""
        _check(index, length)
        self._put_one(index)

    def count_at(self, index: i64, length: i64, full: i64 = 1) -> None:
        """Counts one more towards `full`, at one of the next `length` numbers."""
        _check(index, length)
        if self._tallied_from != self.written:
            self._start_tallies(length)
        tally = self._tallies[index] + 1
        self._tallies[index] = tally
        self._put_share(index, tally, full)

    def _start_tallies(self, length: i64) -> None:
        if len(self._tallies) < length:
            self._tallies = vec[i64]([0] * length)
        tallies = self._tallies
        for index in range(length):
            tallies[index] = 0
        self._tallied_from = self.written

    def skip(self, length: i64) -> None:
        self.written += length

    def _put_share(self, offset: i64, amount: i64, full: i64) -> None:
        if amount >= full:
            self._put_one(offset)
        else:
            self._put(offset, float(amount) / float(full))

    def _put_one(self, offset: i64) -> None:
        write_i64_le(self._ones, self.written + offset)

    def _put(self, offset: i64, value: float) -> None:
        write_i64_le(self._indices, self.written + offset)
        write_f64_le(self._values, value)

    def layout(self) -> list[tuple[str, int]]:
        """Needs `names_blocks`."""
        starts = self._starts
        if self.written and (not starts or starts[0][1]):
            starts = [("unnamed", 0), *starts]
        ends = [start for _, start in starts[1:]] + [int(self.written)]
        return [(name, ends[at] - start) for at, (name, start) in enumerate(starts)]

    def numbers(self) -> list[float]:
        numbers = [0.0] * self.written
        ones, indices, values = self.nonzero()
        for at in range(0, i64(len(indices)), WIDTH):
            numbers[read_i64_le(indices, at)] = read_f64_le(values, at)
        for at in range(0, i64(len(ones)), WIDTH):
            numbers[read_i64_le(ones, at)] = 1.0
        return numbers

    def nonzero(self) -> tuple[bytes, bytes, bytes]:
        """The indices of the ones, and the indices and values of the rest, little-endian."""
        return self._ones.getvalue(), self._indices.getvalue(), self._values.getvalue()

    def take_nonzero(self) -> tuple[bytes, bytes, bytes]:
        """`nonzero`, after which it starts anew."""
        nonzero = self.nonzero()
        self.clear()
        return nonzero

    def clear(self) -> None:
        self._ones.truncate(0)
        self._indices.truncate(0)
        self._values.truncate(0)
        self._tallied_from = NONE
        self.written = 0

    def copy(self, numbers: Iterable[float]) -> None:
        """The numbers of a game that has no writer, as they are."""
        for number in numbers:
            if number:
                self._put(0, number)
            self.written += 1


def _check(index: i64, length: i64) -> None:
    if not 0 <= index < length:
        _refuse(index, length)


def _refuse(index: i64, length: i64) -> None:
    raise IndexError(f"Index {index} is outside an observation's block of {length}.")
