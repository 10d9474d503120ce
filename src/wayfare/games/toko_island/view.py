"""What is on the table. A face that was put back appears only with the memory aid."""

from typing import TYPE_CHECKING

from mypy_extensions import i64

from wayfare.games.toko_island import legality, missions, schema
from wayfare.games.toko_island.actions import FIRST_TOOL, MOVE_ON, SERVE_CARD
from wayfare.games.toko_island.components import Components
from wayfare.games.toko_island.terms import (
    DIG,
    EXTRA,
    HERSCHEL,
    LEVELS,
    MISSIONS,
    OVER,
    PHASES,
    PILE,
    PLACE,
    RESULTS,
    SERVE,
    SIZE_COUNT,
    SIZES,
    SLOTS,
    SPECIALS,
    TOOL,
    TOOLS,
    TREASURE_COUNT,
    TREASURES,
    ZONE_COUNT,
    ZONES,
)
from wayfare.kit import sets
from wayfare.kit.types import NONE

if TYPE_CHECKING:
    from wayfare.games.toko_island.state import TokoState


def board(parts: Components) -> schema.TokoBoard:
    file = parts.file
    return {
        "mission": MISSIONS[parts.mission],
        "level": LEVELS[parts.level],
        "goal": _goal(parts, MISSIONS[parts.mission]),
        "goals": {mission: _goal(parts, mission) for mission in MISSIONS},
        "recesses": [
            {"id": recess.id, "zone": recess.zone, "layers": list(recess.layers)}
            for recess in file.island.recesses
        ],
        "bays": [{"actions": bay.actions, "slots": bay.slots} for bay in file.ship.bays],
        "tool_zones": dict(zip(TOOLS, ZONES, strict=True)),
        "cards": [card(parts, number) for number in range(parts.card_count)],
        "side": "b" if parts.mission == HERSCHEL else "a",
        "side_a": [
            {
                "treasure": treasure,
                "sizes": [
                    size
                    for size in SIZES[::-1]
                    for _ in range(file.treasures.count(treasure, size))
                ],
            }
            for treasure in TREASURES
        ],
        "side_b": {
            "grid": [list(row) for row in file.side_b.grid],
            "row_points": list(file.side_b.row_points),
            "column_points": list(file.side_b.column_points),
        },
        "kablik_points": dict(zip(SIZES, parts.size_points, strict=True)),
    }


def table_view(state: "TokoState") -> schema.TokoView:
    parts = state.parts
    result = missions.result(state)
    lines = missions.full_lines(state)
    holding = state.phase == SERVE or state.phase == PLACE
    tools_taken = len(state.dealt) - state.tools_left
    return {
        "phase": PHASES[state.phase],
        "seat": state.seat,
        "turn_number": tools_taken + (1 if state.stack == NONE and state.phase != OVER else 0),
        "memory_aid": state.memory_aid,
        "recesses": [_recess(state, recess) for recess in range(len(state.top))],
        "bays": _bays(state),
        "tools_left": state.tools_left,
        "turn": None if state.stack == NONE else turn(state),
        "special": _special(state),
        "cards": [_live_card(state, slot) for slot in (PILE, EXTRA) if state.live[slot] != NONE],
        "deck": [parts.card_ids[number] for number in state.deck],
        "collected_cards": [parts.card_ids[number] for number in state.collected],
        "collection": [_find(state, number) for number in range(len(state.finds))],
        "held": lifted(state, state.held) if holding else None,
        "placements": _placements(state),
        "full_rows": [line + 1 for line in lines if line < parts.rows],
        "full_columns": [line + 1 - parts.rows for line in lines if line >= parts.rows],
        "points": missions.points(state),
        "progress": missions.progress(state),
        "goal": _goal(parts, MISSIONS[parts.mission]),
        "result": None if result == NONE else RESULTS[result],
    }


def shown_face(state: "TokoState", cell: i64) -> i64:
    """The one place that decides whether an onlooker is told a token's face."""
    return state.faces[cell] if state.memory_aid or cell in state.up else NONE


def treasures(members: i64) -> list[schema.TokoTreasure]:
    return [name for treasure, name in enumerate(TREASURES) if sets.has(members, treasure)]


def card(parts: Components, number: i64) -> schema.TokoCard:
    return {"id": parts.card_ids[number], "treasures": treasures(parts.card_treasures[number])}


def turn(state: "TokoState") -> schema.TokoTurn:
    parts = state.parts
    return {
        "tool": TOOLS[parts.stack_tool[state.stack]],
        "bay": parts.stack_actions[state.stack],
        "special": SPECIALS[parts.special] if state.with_special else None,
        "zone": ZONES[state.zone],
        "actions": state.actions_given,
        "actions_left": state.actions_left,
    }


def lifted(state: "TokoState", cell: i64) -> schema.TokoHeld:
    """A token that has left the island for good, and so is no secret."""
    parts = state.parts
    return {
        "treasure": TREASURES[state.faces[cell]],
        "size": SIZES[parts.cell_size[cell]],
        "recess": parts.recess_id(cell),
        "layer": parts.layer(cell),
    }


def space_of(state: "TokoState", cell: i64, side_b_space: i64) -> schema.TokoSpace | None:
    """Where a found token lies. On side A it takes the first free space of its kind and size."""
    parts = state.parts
    if parts.mission == HERSCHEL:
        if side_b_space == NONE:
            return None
        row, column = divmod(int(side_b_space), int(parts.columns))
        return {"row": row + 1, "column": column + 1}
    treasure, size = state.faces[cell], parts.cell_size[cell]
    above = 0
    for larger in range(size + 1, SIZE_COUNT):
        above += parts.token_counts[larger * TREASURE_COUNT + treasure]
    for earlier in state.finds:
        if earlier == cell:
            break
        if state.faces[earlier] == treasure and parts.cell_size[earlier] == size:
            above += 1
    return {"row": above + 1, "column": treasure + 1}


def _goal(parts: Components, mission: schema.TokoMission) -> schema.TokoGoal:
    goal = parts.file.missions.goal(mission)
    return {
        "cards": parts.card_count,
        "measure": "tools_left" if mission == "lamarck" else "points",
        "trophy": goal.trophy,
        "legendary": goal.legendary,
    }


def _recess(state: "TokoState", recess: i64) -> schema.TokoRecess:
    parts = state.parts
    cells = range(parts.first_cell[recess], parts.end_cell[recess])
    tokens = [_token(state, cell) for cell in cells if not state.gone[cell]]
    return {
        "id": parts.recess_ids[recess],
        "zone": ZONES[parts.recess_zone[recess]],
        "tokens": tokens,
        "action": state.actions.names[state.actions.turn + recess],
        "barred": _barred(state, recess) if tokens else "empty",
    }


def _barred(state: "TokoState", recess: i64) -> schema.TokoBarred | None:
    if state.phase == OVER:
        return "over"
    if state.phase == TOOL:
        return "no_tool"
    if state.phase != DIG:
        return "busy"
    if state.zone != state.parts.recess_zone[recess]:
        return "other_zone"
    if state.actions_left == 0:
        return "no_actions"
    return None if legality.has_face_down(state, recess) else "all_turned"


def _token(state: "TokoState", cell: i64) -> schema.TokoToken:
    face = shown_face(state, cell)
    count = state.actions.count + cell
    return {
        "layer": state.parts.layer(cell),
        "size": SIZES[state.parts.cell_size[cell]],
        "up": cell in state.up or cell == state.held,
        "face": None if face == NONE else TREASURES[face],
        "matches": face != NONE and legality.matches(state, cell),
        "count_action": state.actions.names[count] if legality.is_legal(state, count) else None,
    }


def _bays(state: "TokoState") -> list[schema.TokoBay]:
    parts, actions = state.parts, state.actions
    bays: list[schema.TokoBay] = [
        {"actions": bay.actions, "slots": []} for bay in parts.file.ship.bays
    ]
    # From the last slot back, a stack's tools are ready, then perhaps in use, then spent.
    ready = state.stock.copy()
    for slot in reversed(range(len(state.dealt))):
        bay, tool = parts.slot_bay[slot], state.dealt[slot]
        stack = bay * ZONE_COUNT + tool
        shown: schema.TokoToolSlot = {
            "tool": TOOLS[tool],
            "status": "ready" if ready[stack] > 0 else "spent",
            "action": actions.names[FIRST_TOOL + stack],
            "special_action": actions.names[actions.special_tool + stack],
        }
        if ready[stack] == 0 and stack == state.stack:
            shown["status"] = "in_use"
        ready[stack] -= 1
        bays[bay]["slots"].insert(0, shown)
    return bays


def _special(state: "TokoState") -> schema.TokoSpecialState | None:
    if state.parts.special == NONE:
        return None
    return {
        "token": SPECIALS[state.parts.special],
        "used": state.special_used,
        "usable": legality.special_is_usable(state),
    }


def _live_card(state: "TokoState", slot: i64) -> schema.TokoLiveCard:
    number = state.live[slot]
    shown = state.parts.card_treasures[number]
    return {
        "slot": SLOTS[slot],
        "id": state.parts.card_ids[number],
        "treasures": treasures(shown),
        "found": treasures(shown & ~state.wanted[slot]),
        "serve_action": state.actions.names[SERVE_CARD + slot],
        "move_on_action": state.actions.names[MOVE_ON + slot],
    }


def _find(state: "TokoState", number: i64) -> schema.TokoFind:
    cell = state.finds[number]
    token = lifted(state, cell)
    return {
        "treasure": token["treasure"],
        "size": token["size"],
        "recess": token["recess"],
        "layer": token["layer"],
        "space": space_of(state, cell, state.spaces[number]),
    }


def _placements(state: "TokoState") -> list[schema.TokoPlacement]:
    if state.phase != PLACE:
        return []
    size = state.parts.cell_size[state.held]
    placements: list[schema.TokoPlacement] = []
    for action in legality.legal_actions(state):
        space = action - int(state.actions.place)
        row, column = divmod(space, int(state.parts.columns))
        placements.append(
            {
                "row": row + 1,
                "column": column + 1,
                "action": state.actions.names[action],
                "points": missions.points_for(state, size, space),
            }
        )
    return placements
