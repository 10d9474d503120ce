"""The amulet of Devotion, by which a price also becomes a gift to the temple."""

from mypy_extensions import i64

from wayfare.games.tokaido.components.terms import BATHHOUSE
from wayfare.games.tokaido.rules import inn, village
from wayfare.games.tokaido.rules.actions import BUY, CHOOSE, EAT, TAKE, Subject
from wayfare.games.tokaido.rules.crossroads import bathhouse, options, stacks
from wayfare.games.tokaido.rules.position import Position
from wayfare.kit.types import NONE


def gift(position: Position, subject: Subject) -> i64:
    """What this answer would give. That is nothing if it is barred, free, or not a purchase."""
    phase = position.phase
    if phase == BUY and village.why_barred(position, subject) is None:
        return village.dearest_cost(position, subject) if village.price(position, subject) else 0
    if phase == EAT and subject != NONE and inn.why_barred(position, subject) is None:
        return inn.price(position, subject)
    if phase == TAKE and stacks.why_barred(position, subject) is None:
        return stacks.price(position, subject)
    if phase == CHOOSE and subject == BATHHOUSE and options.why_barred(position, subject) is None:
        return bathhouse.price(position)
    return 0


def largest_gift(position: Position) -> i64:
    actions, phase = position.actions, position.phase
    largest: i64 = 0
    for action in range(actions.first(phase), actions.first(phase + 1)):
        largest = max(largest, gift(position, actions.meanings[action].subject))
    return largest
