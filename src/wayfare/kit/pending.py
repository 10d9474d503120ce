"""The stack of pending effects, which holds nested choices as plain data.

A stack is a list of a game's own kind of `Pending`. Those never change, so a clone copies only the
list. The effects on the highest level go first, in any order.
"""

from typing import TypeVar

from mypy_extensions import i64


class Pending:
    def __init__(self, level: i64) -> None:
        self.level = level


P = TypeVar("P", bound=Pending)


def next_level(stack: list[P]) -> i64:
    """The level of effects that go before all that wait now."""
    if not stack:
        return 0
    return stack[-1].level + 1


def top_group(stack: list[P]) -> i64:
    """The index of the first effect on the highest level."""
    return group_below(stack, len(stack))


def group_below(stack: list[P], end: i64) -> i64:
    """The start of the level that ends just before this index."""
    index = end - 1
    while index > 0 and stack[index - 1].level == stack[index].level:
        index -= 1
    return index


def take(stack: list[P], index: i64) -> P:
    if len(stack) > 1:
        return stack.pop(index)
    # Popping the last item would move the list's memory to a slower allocator.
    effect = stack[0]
    stack.clear()
    return effect
