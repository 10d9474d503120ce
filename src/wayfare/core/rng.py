"""A small random generator that gives the same numbers compiled and interpreted."""

import hashlib
import struct
from typing import Final, SupportsIndex, TypeVar

from mypy_extensions import i64

from wayfare.core.pickling import Recipe, by_fields

T = TypeVar("T")
WORD: Final = 0xFFFFFFFF


class Rng:
    """Chris Doty-Humphrey's sfc32. Its 32-bit words never overflow an `i64`. Not for secrets."""

    def __init__(self, seed: SupportsIndex = 0) -> None:
        digest = hashlib.blake2s(hex(seed).encode(), digest_size=16).digest()
        words = struct.unpack("<4I", digest)
        self._a: i64 = words[0]
        self._b: i64 = words[1]
        self._c: i64 = words[2]
        self._counter: i64 = words[3]

    def __reduce__(self) -> Recipe:
        return by_fields(self)

    def word(self) -> i64:
        """32 random bits."""
        b = self._b
        c = self._c
        result = (self._a + b + self._counter) & WORD
        self._counter = (self._counter + 1) & WORD
        self._a = b ^ (b >> 9)
        self._b = (c + (c << 3)) & WORD
        self._c = (((c << 21) | (c >> 11)) + result) & WORD
        return result

    def below(self, bound: i64) -> i64:
        """An int from 0 to `bound - 1`, for a bound under 2**31."""
        return (self.word() * bound) >> 32

    def random(self) -> float:
        """A float from 0 up to, but not including, 1."""
        return float(self.word()) / 4294967296.0

    def choice(self, items: list[T]) -> T:
        return items[self.below(len(items))]

    def shuffle(self, items: list[T]) -> None:
        last: i64 = len(items) - 1
        while last > 0:
            other = self.below(last + 1)
            items[last], items[other] = items[other], items[last]
            last -= 1
