"""Setup. Only the tools are dealt: a card or a face is drawn when it is first turned."""

from wayfare.games.toko_island.components.terms import Zone
from wayfare.games.toko_island.rules import events
from wayfare.games.toko_island.rules.position import Position
from wayfare.kit import sequences


def lay_out(position: Position) -> None:
    """The ship is empty, and every token and card is face down."""
    components = position.components
    position.undealt = components.tool_counts.copy()
    position.stock = [0] * len(components.tools)
    position.tops = components.tops.copy()
    position.unseen = [counts.copy() for counts in components.token_counts]
    position.deck = components.cards.copy()


def deal_tool(position: Position, kind: Zone) -> None:
    tool = position.components.ship_slots[len(position.dealt)][kind]
    sequences.add(position.undealt, kind, -1)
    position.dealt.append(tool)
    sequences.add(position.stock, tool.number, 1)
    position.tools_left += 1
    events.tool_dealt(position, tool)


def ship_is_full(position: Position) -> bool:
    return len(position.dealt) == len(position.components.ship_slots)
