"""Writes the events. Without the memory aid, none names a token that is merely turned."""

from wayfare.games.toko_island.components import terms
from wayfare.games.toko_island.components.printed import Token, Tool
from wayfare.games.toko_island.components.terms import SIZES, SLOTS, TOOLS, TREASURES, ZONES
from wayfare.games.toko_island.rules import collection, event_types, missions, scoring
from wayfare.games.toko_island.rules.position import Position
from wayfare.kit.types import NONE


def place_of(position: Position, token: Token) -> event_types.TokoPlace:
    return {"recess": position.components.recess_id(token), "layer": token.layer}


def taken_token(position: Position, token: Token) -> event_types.TokoHeld:
    """A token that has left the island for good, and so is no secret."""
    size, treasure = SIZES[token.size], TREASURES[token.face]
    return {**place_of(position, token), "size": size, "treasure": treasure}


def tool_in_use(position: Position, tool: Tool) -> event_types.TokoToolInUse:
    return {
        "tool": TOOLS[tool.zone],
        "bay": tool.actions,
        "special": None if position.special == NONE else terms.SPECIALS[position.special],
        "zone": ZONES[position.zone],
        "actions": position.actions_given,
    }


def tool_dealt(position: Position, tool: Tool) -> None:
    if position.journal is not None:
        position.announce({"kind": "tool_dealt", "tool": TOOLS[tool.zone], "bay": tool.actions})


def card_drawn(position: Position, slot: terms.Slot) -> None:
    if position.journal is not None:
        card = position.live_card(slot)
        shown = terms.treasure_names(card.treasures)
        position.announce(
            {"kind": "card_drawn", "card": card.id, "treasures": shown, "slot": SLOTS[slot]}
        )


def tool_chosen(position: Position, tool: Tool) -> None:
    if position.journal is not None:
        chosen = tool_in_use(position, tool)
        position.announce({"kind": "tool_chosen", "seat": position.seat, **chosen})


def turned(position: Position, token: Token) -> None:
    if position.journal is not None:
        event: event_types.TokoTurned = {
            "kind": "turned",
            "seat": position.seat,
            **place_of(position, token),
            "zone": ZONES[position.zone],
            "size": SIZES[token.size],
            "face": TREASURES[token.face] if position.components.memory_aid else None,
        }
        position.announce(event)


def found(position: Position, token: Token, counted: bool) -> None:
    if position.journal is not None:
        taken = taken_token(position, token)
        position.announce({"kind": "found", "seat": position.seat, **taken, "counted": counted})


def placed(position: Position, space: terms.SpaceNumber) -> None:
    """Called while the token is still held."""
    if position.journal is not None:
        token = position.held_token()
        event: event_types.TokoPlaced = {
            "kind": "placed",
            "seat": position.seat,
            "size": SIZES[token.size],
            "treasure": TREASURES[token.face],
            "space": collection.where(position, token, space),
            "points": missions.points_for(position, space),
        }
        position.announce(event)


def card_collected(position: Position, slot: terms.Slot, reason: event_types.CollectReason) -> None:
    if position.journal is not None:
        event: event_types.TokoCardCollected = {
            "kind": "card_collected",
            "seat": position.seat,
            "card": position.live_card(slot).id,
            "slot": SLOTS[slot],
            "reason": reason,
            "total": len(position.collected),
        }
        position.announce(event)


def stopped(position: Position) -> None:
    if position.journal is not None:
        event: event_types.TokoStopped = {
            "kind": "stopped",
            "seat": position.seat,
            "put_back": [place_of(position, token) for token in position.face_up],
            "tools_left": position.tools_left,
        }
        position.announce(event)


def ended(position: Position) -> None:
    if position.journal is not None:
        event: event_types.TokoEnded = {
            "kind": "ended",
            "result": terms.RESULTS[scoring.result(position)],
            "cards": len(position.collected),
            "points": missions.points(position),
            "tools_left": position.tools_left,
        }
        position.announce(event)
