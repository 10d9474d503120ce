"""Special action tokens: the crew may use its one token once, together with any tool."""

from mypy_extensions import i64

from wayfare.games.toko_island.components import terms
from wayfare.games.toko_island.components.printed import Tool
from wayfare.games.toko_island.rules.position import Position
from wayfare.kit.types import NONE


def is_usable(position: Position) -> bool:
    """The extra card is one of the ten, so it needs a face-down card."""
    special = position.components.special
    if special == NONE or position.special_used:
        return False
    return special != terms.EXTRA_CARD or len(position.deck) > 0


def zone_of(position: Position, tool: Tool, with_special: bool) -> terms.Zone:
    if with_special:
        special = position.components.special
        if special == terms.AS_RAKE:
            return terms.BEACH
        if special == terms.AS_SHOVEL:
            return terms.JUNGLE
        if special == terms.AS_PICKAXE:
            return terms.MOUNTAINS
    return tool.zone


def actions_of(position: Position, tool: Tool, with_special: bool) -> i64:
    if with_special:
        special = position.components.special
        if special == terms.PLUS_TWO:
            return tool.actions + 2
        if special == terms.TIMES_TWO:
            return tool.actions * 2
        if special == terms.PLUS_THREE:
            return tool.actions + 3
    return tool.actions


def gives_extra_card(position: Position, with_special: bool) -> bool:
    return with_special and position.components.special == terms.EXTRA_CARD
