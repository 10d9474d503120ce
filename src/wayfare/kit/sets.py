"""Sets of small numbers, each in one `BitSet`, which costs nothing to copy."""

from typing import Final

from mypy_extensions import i64

from wayfare.kit.sequences import shared
from wayfare.kit.types import BitSet

MAX_MEMBERS: Final = 60

# Times a power of two, this de Bruijn sequence has bits from 58 to 63 that name the exponent.
_DE_BRUIJN: Final = 0x03F79D71B4CB0A89
_EXPONENTS: Final = bytes(sorted(range(64), key=lambda bit: (_DE_BRUIJN << bit >> 58) & 63))


def only(member: i64) -> BitSet:
    one: i64 = 1
    return one << member


def first(count: i64) -> BitSet:
    """The set of the numbers below `count`."""
    return only(count) - 1


def has(members: BitSet, member: i64) -> bool:
    return (members >> member) & 1 != 0


def holders(member: i64, a: BitSet, b: BitSet, c: BitSet, d: BitSet, e: BitSet) -> BitSet:
    """Which of five sets have this member, counting them from 0."""
    found = (a >> member & 1) | (b >> member & 1) << 1 | (c >> member & 1) << 2
    return found | (d >> member & 1) << 3 | (e >> member & 1) << 4


def including(members: BitSet, member: i64) -> BitSet:
    return members | only(member)


def excluding(members: BitSet, member: i64) -> BitSet:
    return members & ~only(member)


def union(members: BitSet, others: BitSet) -> BitSet:
    return members | others


def common(members: BitSet, others: BitSet) -> BitSet:
    return members & others


def without(members: BitSet, others: BitSet) -> BitSet:
    return members & ~others


def covers(members: BitSet, part: BitSet) -> bool:
    return members & part == part


def lowest(members: BitSet) -> i64:
    return _EXPONENTS[((members & -members) * _DE_BRUIJN >> 58) & 63]


def rest(members: BitSet) -> BitSet:
    """The set without its lowest member."""
    return members & (members - 1)


def size(members: BitSet) -> i64:
    # Neighbouring counts are added up side by side, which spares a loop of unforeseeable length.
    counts = members - ((members >> 1) & 0x1555555555555555)
    counts = (counts & 0x3333333333333333) + ((counts >> 2) & 0x3333333333333333)
    counts = (counts + (counts >> 4)) & 0x0F0F0F0F0F0F0F0F
    counts += counts >> 8
    counts += counts >> 16
    return (counts + (counts >> 32)) & 0x7F


def nth(members: BitSet, index: i64) -> i64:
    while index:
        members = rest(members)
        index -= 1
    return lowest(members)


def listed(members: BitSet) -> list[int]:
    found: list[int] = []
    offer(found, 0, members)
    return found


def offer(actions: list[int], base: i64, members: BitSet) -> None:
    """Appends `base` plus each member, in ascending order."""
    while members:
        actions.append(shared(base + lowest(members)))
        members = rest(members)


def set_of(numbers: list[i64]) -> BitSet:
    members: BitSet = 0
    for number in numbers:
        members |= only(number)
    return members
