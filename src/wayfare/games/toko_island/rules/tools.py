"""Tools: a turn begins by choosing one, and ends by discarding it."""

from wayfare.games.toko_island.components.printed import Tool
from wayfare.games.toko_island.components.terms import Special
from wayfare.games.toko_island.rules import events, special_tokens
from wayfare.games.toko_island.rules.position import TOOL, Position
from wayfare.kit import sequences
from wayfare.kit.types import NONE


def may_choose(position: Position, tool: Tool, with_special: bool) -> bool:
    if position.phase != TOOL or position.stock[tool.number] == 0:
        return False
    return not with_special or special_tokens.is_usable(position)


def choose(position: Position, tool: Tool, special: Special) -> None:
    sequences.add(position.stock, tool.number, -1)
    position.tools_left -= 1
    position.tool = tool
    position.special = special
    position.special_used = position.special_used or special != NONE
    position.zone = special_tokens.zone_of(tool, special)
    position.actions_given = special_tokens.actions_of(tool, special)
    position.actions_left = position.actions_given
    events.tool_chosen(position, tool)


def discard(position: Position) -> None:
    position.tool = None
    position.special = NONE
    position.zone = NONE
    position.actions_given = 0
    position.actions_left = 0
