"""Special action tokens: the crew may use its one token once, together with any tool."""

from mypy_extensions import i64

from wayfare.games.toko_island.components import terms
from wayfare.games.toko_island.components.printed import Tool
from wayfare.games.toko_island.rules.position import Position
from wayfare.kit.types import NONE


def usable(position: Position) -> terms.Special:
    """The token that may go with the next tool, or NONE. An extra card needs a face-down one."""
    special = position.components.special
    if position.special_used or (special == terms.EXTRA_CARD and not position.deck):
        return NONE
    return special


def is_usable(position: Position) -> bool:
    return usable(position) != NONE


def zone_of(tool: Tool, special: terms.Special) -> terms.Zone:
    """`special` is NONE for a tool that is used alone."""
    if special == terms.AS_RAKE:
        return terms.BEACH
    if special == terms.AS_SHOVEL:
        return terms.JUNGLE
    if special == terms.AS_PICKAXE:
        return terms.MOUNTAINS
    return tool.zone


def actions_of(tool: Tool, special: terms.Special) -> i64:
    if special == terms.PLUS_TWO:
        return tool.actions + 2
    if special == terms.PLUS_THREE:
        return tool.actions + 3
    return tool.actions * 2 if special == terms.TIMES_TWO else tool.actions
