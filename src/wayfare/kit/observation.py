"""Writes what a seat has seen as numbers from 0 to 1. The same code gives their layout."""

from mypy_extensions import i64

from wayfare.kit.sets import lowest, rest
from wayfare.kit.types import NONE, BitSet


class ObservationWriter:
    """Each call takes the next few numbers. How many may depend on the set-up, but not on play."""

    def __init__(self, size: i64) -> None:
        self.numbers = [0.0] * size
        self.written: i64 = 0

    def block(self, name: str, owner: str = "") -> None:
        """Names the numbers that follow. `owner` goes in front, as in "pawn 1: space"."""

    def share(self, amount: i64, full: i64) -> None:
        """One number, which reaches 1 at `full`."""
        if amount:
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

    def members(self, members: BitSet, length: i64) -> None:
        while members:
            self._put(_checked(lowest(members), length), 1.0)
            members = rest(members)
        self.written += length

    def counts(self, indices: list[int], length: i64, full: i64 = 1) -> None:
        """How often each index below `length` is listed, as a share of `full`."""
        for index in indices:
            value = 1.0 if full == 1 else _share(indices.count(index), full)
            self._put(_checked(index, length), value)
        self.written += length

    def _put(self, offset: i64, value: float) -> None:
        self.numbers[self.written + offset] = value


class LayoutWriter(ObservationWriter):
    """Measures the blocks, and keeps no number."""

    def __init__(self) -> None:
        super().__init__(0)
        self._starts: list[tuple[str, int]] = []

    def block(self, name: str, owner: str = "") -> None:
        self._starts.append((f"{owner}{name}", self.written))

    def _put(self, offset: i64, value: float) -> None:
        pass

    def layout(self) -> list[tuple[str, int]]:
        starts = self._starts
        if self.written and (not starts or starts[0][1]):
            starts = [("unnamed", 0), *starts]
        ends = [start for _, start in starts[1:]] + [int(self.written)]
        return [(name, ends[at] - start) for at, (name, start) in enumerate(starts)]


def _share(amount: i64, full: i64) -> float:
    return max(0.0, min(1.0, float(amount) / float(max(full, 1))))


def _checked(index: i64, length: i64) -> i64:
    if not 0 <= index < length:
        raise IndexError(f"Index {index} is outside an observation's block of {length}.")
    return index
