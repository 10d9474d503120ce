"""Forms of list and tuple operations that compile to quick code."""

from typing import Any, Final, TypeVar

from mypy_extensions import i64

T = TypeVar("T")
_TAG_BITS: Final = 4
TAGS: Final = 1 << _TAG_BITS
# Python makes a new object for each int above 256, so lists of actions share these. As `Any`,
# compiled code passes them on without unpacking them.
_SHARED_COUNT: Final = 2048
_SHARED_INTS: Final[list[Any]] = list(range(_SHARED_COUNT))


def shared(number: i64) -> Any:
    """A number from 0 up, as an int that costs nothing to put in a list."""
    if number < _SHARED_COUNT:
        return _SHARED_INTS[number]
    return number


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
