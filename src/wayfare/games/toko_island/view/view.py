"""What everyone sees. A face that was put back appears only with the memory aid."""

from mypy_extensions import i64

from wayfare.games.toko_island.components import terms
from wayfare.games.toko_island.components.loaded import Components
from wayfare.games.toko_island.components.printed import Find, Line, Recess, Token, TreasureCard
from wayfare.games.toko_island.rules import actions as verbs
from wayfare.games.toko_island.rules import (
    collection,
    digging,
    events,
    missions,
    scoring,
    special_tokens,
    treasure_cards,
)
from wayfare.games.toko_island.rules.position import FACE, OVER, PHASES, Position
from wayfare.games.toko_island.view import schema
from wayfare.kit import sequences, sets
from wayfare.kit.types import NONE, Verb


def build_view(position: Position) -> schema.TokoView:
    components, held = position.components, position.held
    result = scoring.result(position)
    tool_is_due = position.tool is None and position.phase != OVER
    is_taken = position.phase != FACE
    return {
        "phase": PHASES[position.phase],
        "seat": position.seat,
        "turn_number": len(position.dealt) - position.tools_left + int(tool_is_due),
        "memory_aid": components.memory_aid,
        "recesses": [_recess(position, recess) for recess in components.recesses],
        "bays": _bays(position),
        "tools_left": position.tools_left,
        "turn": _turn(position),
        "special": _special(position),
        "cards": [_live_card(position, slot) for slot, card in enumerate(position.live) if card],
        "deck": [card.id for card in position.deck],
        "collected_cards": [card.id for card in position.collected],
        "collection": [_find(position, find) for find in position.finds],
        "held": events.taken_token(position, held) if held is not None and is_taken else None,
        "placements": _placements(position),
        "full_rows": _full(position, components.rows),
        "full_columns": _full(position, components.columns),
        "points": missions.points(position),
        "progress": scoring.progress(position),
        "goal": goal_view(components, terms.MISSIONS[components.mission]),
        "result": None if result == NONE else terms.RESULTS[result],
    }


def token_view(position: Position, token: Token) -> schema.TokoToken:
    """The one place that decides whether an onlooker is told a token's face."""
    up = any(turned.place == token.place for turned in digging.turned_tokens(position))
    shown = token.face != NONE and (up or position.components.memory_aid)
    may_count = digging.may_count(position, token.place)
    return {
        "layer": token.layer,
        "size": terms.SIZES[token.size],
        "up": up,
        "face": terms.TREASURES[token.face] if shown else None,
        "matches": shown and treasure_cards.matches(position, token),
        "count_action": _name(position, verbs.COUNT_TOKEN, token.place) if may_count else None,
    }


def card_view(card: TreasureCard) -> schema.TokoCard:
    return {"id": card.id, "treasures": terms.treasure_names(card.treasures)}


def goal_view(components: Components, mission: terms.TokoMission) -> schema.TokoGoal:
    goal = components.file.missions.goal(mission)
    return {
        "cards": len(components.cards),
        "measure": "tools_left" if mission == "lamarck" else "points",
        "trophy": goal.trophy,
        "legendary": goal.legendary,
    }


def _name(position: Position, verb: Verb, subject: i64) -> str:
    return position.actions.meanings[position.action(verb, subject)].name


def _recess(position: Position, recess: Recess) -> schema.TokoRecess:
    tokens = [token_view(position, token) for token in digging.tokens_of(position, recess)]
    return {
        "id": recess.id,
        "zone": terms.ZONES[recess.zone],
        "tokens": tokens,
        "action": _name(position, verbs.TURN_TOKEN, recess.number),
        "barred": digging.why_barred(position, recess) if tokens else "empty",
    }


def _bays(position: Position) -> list[schema.TokoBay]:
    bays: dict[int, schema.TokoBay] = {
        bay.actions: {"actions": bay.actions, "slots": []}
        for bay in position.components.file.ship.bays
    }
    # From the last slot back, equal tools are ready, then perhaps in use, then spent.
    ready, in_use = position.stock.copy(), position.tool
    for tool in reversed(position.dealt):
        slot: schema.TokoToolSlot = {
            "tool": terms.TOOLS[tool.zone],
            "status": "ready" if ready[tool.number] > 0 else "spent",
            "action": _name(position, verbs.CHOOSE_TOOL, tool.number),
            "special_action": _name(position, verbs.CHOOSE_WITH_SPECIAL, tool.number),
        }
        if ready[tool.number] == 0 and in_use is not None and in_use.number == tool.number:
            slot["status"] = "in_use"
        sequences.add(ready, tool.number, -1)
        bays[tool.actions]["slots"].insert(0, slot)
    return list(bays.values())


def _turn(position: Position) -> schema.TokoTurn | None:
    if position.tool is None:
        return None
    return {**events.tool_in_use(position, position.tool), "actions_left": position.actions_left}


def _special(position: Position) -> schema.TokoSpecialState | None:
    if position.components.special == NONE:
        return None
    return {
        "token": terms.SPECIALS[position.components.special],
        "used": position.special_used,
        "usable": special_tokens.is_usable(position),
    }


def _live_card(position: Position, slot: terms.Slot) -> schema.TokoLiveCard:
    card = position.live_card(slot)
    return {
        **card_view(card),
        "slot": terms.SLOTS[slot],
        "found": terms.treasure_names(sets.without(card.treasures, card.wanted)),
        "serve_action": _name(position, verbs.SERVE_CARD, slot),
        "move_on_action": _name(position, verbs.MOVE_ON, slot),
    }


def _find(position: Position, find: Find) -> schema.TokoFind:
    space = collection.where(position, find.token, find.space)
    return {**events.taken_token(position, find.token), "space": space}


def _placements(position: Position) -> list[schema.TokoPlacement]:
    return [
        {
            "row": space.row,
            "column": space.column,
            "action": _name(position, verbs.PLACE_TOKEN, space.number),
            "points": missions.points_for(position, space.number),
        }
        for space in position.components.spaces
        if collection.may_place(position, space.number)
    ]


def _full(position: Position, lines: list[Line]) -> list[int]:
    return [n for n, line in enumerate(lines, 1) if collection.is_full(line, position.filled)]
