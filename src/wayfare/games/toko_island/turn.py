"""What each step does: choosing a tool, turning tokens, meeting cards and putting tokens back."""

from typing import TYPE_CHECKING

from mypy_extensions import i64

from wayfare.games.toko_island import journal, legality, missions
from wayfare.games.toko_island.actions import FIRST_TOOL, MOVE_ON, SERVE_CARD, STOP
from wayfare.games.toko_island.components import Components
from wayfare.games.toko_island.terms import (
    AS_RAKE,
    DARWIN,
    DIG,
    DRAW,
    EXTRA,
    EXTRA_CARD,
    FACE,
    HERSCHEL,
    OVER,
    PILE,
    PLACE,
    PLUS_THREE,
    PLUS_TWO,
    SERVE,
    TIMES_TWO,
    TOOL,
    TREASURE_COUNT,
    ZONE_COUNT,
)
from wayfare.kit import sets
from wayfare.kit.types import NONE

if TYPE_CHECKING:
    from wayfare.games.toko_island.state import TokoState


def step(state: "TokoState", action: i64) -> None:
    actions = state.actions
    if action == STOP:
        _stop(state)
    elif action < SERVE_CARD:
        _collect_card(state, action - MOVE_ON, "moved_on")
        _carry_on(state)
    elif action < FIRST_TOOL:
        _serve(state, action - SERVE_CARD)
    elif action < actions.turn:
        _choose_tool(state, actions.stack_of(action), action >= actions.special_tool)
    elif action < actions.count:
        _turn_token(state, action - actions.turn)
    elif action < actions.place:
        _count_token(state, action - actions.count)
    elif action < actions.deal:
        _add_to_collection(state, action - actions.place)
    elif action < actions.draw:
        _deal_tool(state, action - actions.deal)
    elif action < actions.face:
        _draw_card(state, action - actions.draw)
    else:
        _give_face(state, action - actions.face)


def zone_of(parts: Components, stack: i64, with_special: bool) -> i64:
    if with_special and parts.special >= AS_RAKE:
        return parts.special - AS_RAKE
    return parts.stack_tool[stack]


def actions_of(parts: Components, stack: i64, with_special: bool) -> i64:
    actions: i64 = parts.stack_actions[stack]
    if with_special:
        if parts.special == PLUS_TWO:
            return actions + 2
        if parts.special == TIMES_TWO:
            return actions * 2
        if parts.special == PLUS_THREE:
            return actions + 3
    return actions


def next_below(state: "TokoState", cell: i64, end: i64) -> i64:
    """The first cell under this one that still holds a token, or `end`."""
    cell += 1
    while cell < end and state.gone[cell]:
        cell += 1
    return cell


def _deal_tool(state: "TokoState", tool: i64) -> None:
    bay: i64 = state.parts.slot_bay[state.tools_left]
    stack = bay * ZONE_COUNT + tool
    state.dealt.append(tool)
    state.stock[stack] += 1
    state.tools_left += 1
    if state.journal is not None:
        journal.tool_dealt(state, stack)
    if state.tools_left == len(state.parts.slot_bay):
        state.phase = DRAW


def _draw_card(state: "TokoState", card: i64) -> None:
    slot: i64 = PILE if state.live[PILE] == NONE else EXTRA
    state.deck.remove(card)
    state.live[slot] = card
    _want(state, slot, state.parts.card_treasures[card])
    if state.journal is not None:
        journal.card_drawn(state, slot)
    _carry_on(state)


def _want(state: "TokoState", slot: i64, treasures: i64) -> None:
    state.wanted[slot] = treasures
    state.sought = treasures | state.wanted[EXTRA if slot == PILE else PILE]


def _choose_tool(state: "TokoState", stack: i64, with_special: bool) -> None:
    parts = state.parts
    state.stock[stack] -= 1
    state.tools_left -= 1
    state.stack = stack
    state.with_special = with_special
    state.special_used = state.special_used or with_special
    state.zone = zone_of(parts, stack, with_special)
    state.actions_given = actions_of(parts, stack, with_special)
    state.actions_left = state.actions_given
    state.phase = DRAW if with_special and parts.special == EXTRA_CARD else DIG
    if state.journal is not None:
        journal.tool_chosen(state)


def _turn_token(state: "TokoState", recess: i64) -> None:
    cell: i64 = state.top[recess]
    state.actions_left -= 1
    state.held = cell
    if state.faces[cell] == NONE:
        state.phase = FACE
    else:
        _show_token(state)


def _give_face(state: "TokoState", treasure: i64) -> None:
    size: i64 = state.parts.cell_size[state.held]
    state.faces[state.held] = treasure
    state.unseen[size * TREASURE_COUNT + treasure] -= 1
    _show_token(state)


def _show_token(state: "TokoState") -> None:
    cell = state.held
    recess: i64 = state.parts.cell_recess[cell]
    state.top[recess] = next_below(state, cell, state.parts.end_cell[recess])
    state.sightings.append(cell)
    if state.journal is not None:
        journal.turned(state, cell)
    if legality.matches(state, cell):
        _take_token(state, False)
    else:
        state.up.append(cell)
        state.held = NONE
        state.phase = DIG


def _count_token(state: "TokoState", cell: i64) -> None:
    state.actions_left -= 1
    state.up.remove(cell)
    state.held = cell
    _take_token(state, True)


def _take_token(state: "TokoState", counted: bool) -> None:
    state.gone[state.held] = True
    if state.journal is not None:
        journal.found(state, counted)
    treasure: i64 = state.faces[state.held]
    if not sets.has(state.wanted[EXTRA], treasure):
        _serve(state, PILE)
    elif not sets.has(state.wanted[PILE], treasure):
        _serve(state, EXTRA)
    else:
        state.phase = SERVE


def _serve(state: "TokoState", slot: i64) -> None:
    parts = state.parts
    wanted: i64 = state.wanted[slot]
    rest = wanted & ~sets.only(state.faces[state.held])
    if parts.mission == DARWIN and rest:
        _want(state, slot, rest)
    else:
        _collect_card(state, slot, "met")
    if parts.mission == HERSCHEL and missions.free_spaces(state, parts.cell_size[state.held]):
        state.phase = PLACE
    else:
        _add_to_collection(state, NONE)


def _add_to_collection(state: "TokoState", space: i64) -> None:
    if state.journal is not None:
        journal.placed(state, space)
    state.finds.append(state.held)
    state.spaces.append(space)
    if space != NONE:
        state.filled |= sets.only(space)
    state.held = NONE
    _carry_on(state)


def _collect_card(state: "TokoState", slot: i64, reason: journal.Reason) -> None:
    state.collected.append(state.live[slot])
    if state.journal is not None:
        journal.card_collected(state, slot, reason)
    state.live[slot] = NONE
    _want(state, slot, 0)


def _carry_on(state: "TokoState") -> None:
    if state.parts.card_count == len(state.collected):
        _finish(state)
    elif state.live[PILE] == NONE and state.deck:
        state.phase = DRAW
    else:
        state.phase = TOOL if state.stack == NONE else DIG


def _stop(state: "TokoState") -> None:
    if state.journal is not None:
        journal.stopped(state)
    while state.up:
        cell = state.up.pop()
        recess = state.parts.cell_recess[cell]
        if cell < state.top[recess]:
            state.top[recess] = cell
    state.stack = NONE
    state.with_special = False
    state.zone = NONE
    state.actions_given = 0
    state.actions_left = 0
    if state.tools_left > 0:
        state.seat = 0 if state.seat + 1 == state.game.players else state.seat + 1
        state.phase = TOOL
        return
    for slot in (PILE, EXTRA):
        if legality.may_move_on(state, slot):
            _collect_card(state, slot, "tools_out")
    _finish(state)


def _finish(state: "TokoState") -> None:
    state.phase = OVER
    if state.journal is not None:
        journal.ended(state)
