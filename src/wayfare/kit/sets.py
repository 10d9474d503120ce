"""Small immutable collections, which make a copy of a position nearly free.

A set of small numbers is a `BitSet`. A sequence is a tuple.
"""

from typing import Any, Final, TypeVar

from mypy_extensions import i64

from wayfare.kit.types import BitSet

T = TypeVar("T")
MAX_MEMBERS: Final = 60
_TAG_BITS: Final = 4
TAGS: Final = 1 << _TAG_BITS

# Each power of two leaves a different remainder when divided by 67, which names its exponent.
_EXPONENTS: Final = bytes(
    [next((bit for bit in range(63) if (1 << bit) % 67 == left), 0) for left in range(67)]
)
# Python makes a new object for each int above 256, so lists of actions share these. As `Any`,
# compiled code passes them on without unpacking them.
_SHARED_COUNT: Final = 2048
_SHARED_INTS: Final[list[Any]] = list(range(_SHARED_COUNT))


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
    return _EXPONENTS[(members & -members) % 67]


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


def shared(number: i64) -> Any:
    """A number from 0 up, as an int that costs nothing to put in a list."""
    if number < _SHARED_COUNT:
        return _SHARED_INTS[number]
    return number


def offer(actions: list[int], base: i64, members: BitSet) -> None:
    """Appends `base` plus each member, in ascending order."""
    while members:
        actions.append(shared(base + lowest(members)))
        members = rest(members)


def holds(numbers: list[i64], number: i64) -> bool:
    """`number in numbers`, which compiles to slow, generic comparisons."""
    for held in numbers:
        if held == number:
            return True
    return False


def index_of(numbers: list[i64], number: i64) -> i64:
    """`numbers.index(number)`, which is slow likewise. Past the end if it is not there."""
    index: i64 = 0
    for held in numbers:
        if held == number:
            break
        index += 1
    return index


def add(counts: list[i64], position: i64, change: i64) -> None:
    """`counts[position] += change`, which compiles to slow, generic arithmetic."""
    counts[position] = counts[position] + change


def set_of(numbers: list[i64]) -> BitSet:
    members: BitSet = 0
    for number in numbers:
        members |= only(number)
    return members


def replaced(items: tuple[T, ...], index: i64, item: T) -> tuple[T, ...]:
    # Only a bare loop over a sequence compiles to one allocation, so it counts for itself.
    at: i64 = -1
    return tuple(item if (at := at + 1) == index else old for old in items)


def added(counts: tuple[i64, ...], index: i64, amount: i64) -> tuple[int, ...]:
    return replaced(counts, index, counts[index] + amount)


def appended(items: tuple[T, ...], item: T) -> tuple[T, ...]:
    return items + (item,)  # noqa: RUF005 (unpacking compiles to a list and two copies)


def tagged(tag: i64, number: i64) -> i64:
    """A tag below `TAGS` and a number from 0 up, as one int. A log of these allocates no pairs."""
    return number * TAGS + tag


def tag_of(entry: i64) -> i64:
    return entry & (TAGS - 1)


def untagged(entry: i64) -> i64:
    return entry >> _TAG_BITS
