"""What the moving seat may do."""

from typing import TYPE_CHECKING

from mypy_extensions import i64

from wayfare.core.rng import Rng
from wayfare.games.toko_island import missions
from wayfare.games.toko_island.actions import FIRST_TOOL, MOVE_ON, SERVE_CARD, STOP
from wayfare.games.toko_island.terms import DARWIN, DIG, EXTRA, EXTRA_CARD, PILE, PLACE, SERVE, TOOL
from wayfare.kit import sets
from wayfare.kit.types import NONE

if TYPE_CHECKING:
    from wayfare.games.toko_island.state import TokoState


def special_is_usable(state: "TokoState") -> bool:
    special = state.parts.special
    if special == NONE or state.special_used:
        return False
    return special != EXTRA_CARD or len(state.deck) > 0


def has_face_down(state: "TokoState", recess: i64) -> bool:
    top: i64 = state.top[recess]
    end: i64 = state.parts.end_cell[recess]
    return top < end


def matches(state: "TokoState", cell: i64) -> bool:
    """Whether a token that has been seen is wanted by a live card."""
    return sets.has(state.sought, state.faces[cell])


def may_stop(state: "TokoState") -> bool:
    """There is no pass, except with a tool whose zone is empty."""
    if state.actions_left < state.actions_given:
        return True
    for recess in state.parts.zone_recesses[state.zone]:
        if has_face_down(state, recess):
            return False
    return True


def may_move_on(state: "TokoState", slot: i64) -> bool:
    """Only a Darwin card stays live after a find."""
    if state.parts.mission != DARWIN:
        return False
    card: i64 = state.live[slot]
    return card != NONE and state.wanted[slot] != state.parts.card_treasures[card]


def legal_actions(state: "TokoState") -> list[int]:
    actions = state.actions
    phase = state.phase
    if phase == SERVE:
        return [SERVE_CARD + PILE, SERVE_CARD + EXTRA]
    legal: list[int] = []
    if phase == PLACE:
        free = missions.free_spaces(state, state.parts.cell_size[state.held])
        for space in range(actions.deal - actions.place):
            if sets.has(free, space):
                legal.append(actions.place + space)
    if phase != DIG and phase != TOOL:
        return legal

    if phase == DIG and may_stop(state):
        legal.append(STOP)
    if may_move_on(state, PILE):
        legal.append(MOVE_ON + PILE)
    if may_move_on(state, EXTRA):
        legal.append(MOVE_ON + EXTRA)
    if phase == TOOL:
        _add_tools(state, FIRST_TOOL, legal)
        if special_is_usable(state):
            _add_tools(state, actions.special_tool, legal)
    elif state.actions_left > 0:
        for recess in state.parts.zone_recesses[state.zone]:
            if has_face_down(state, recess):
                legal.append(actions.turn + recess)
        for cell in state.up:
            if matches(state, cell):
                legal.append(actions.count + cell)
                legal.sort()
    return legal


def _add_tools(state: "TokoState", first: i64, legal: list[int]) -> None:
    for stack in range(i64(len(state.stock))):
        if state.stock[stack] > 0:
            legal.append(first + stack)


def is_legal(state: "TokoState", action: i64) -> bool:
    actions = state.actions
    phase = state.phase
    if action < SERVE_CARD:
        if action == STOP:
            return phase == DIG and may_stop(state)
        return (
            action > STOP
            and (phase == DIG or phase == TOOL)
            and may_move_on(state, action - MOVE_ON)
        )
    if action < FIRST_TOOL:
        return phase == SERVE
    if action < actions.turn:
        if phase != TOOL or state.stock[actions.stack_of(action)] == 0:
            return False
        return action < actions.special_tool or special_is_usable(state)
    if action < actions.place:
        if phase != DIG or state.actions_left == 0:
            return False
        if action >= actions.count:
            cell = action - actions.count
            return cell in state.up and matches(state, cell)
        recess = action - actions.turn
        return state.zone == state.parts.recess_zone[recess] and has_face_down(state, recess)
    if action >= actions.deal or phase != PLACE:
        return False
    free = missions.free_spaces(state, state.parts.cell_size[state.held])
    return sets.has(free, action - actions.place)


def random_action(state: "TokoState", rng: Rng) -> i64:
    """Draws from a short run of possible actions until one is legal, which spares a list."""
    if state.phase != DIG and state.phase != TOOL:
        legal = legal_actions(state)
        return legal[rng.below(len(legal))]
    # Actions 0 to `free - 1` are those that cost no action.
    free: i64 = SERVE_CARD if state.parts.mission == DARWIN else MOVE_ON
    while True:
        action = _any_tool(state, free, rng) if state.phase == TOOL else _any_dig(state, free, rng)
        if is_legal(state, action):
            return action


def _any_tool(state: "TokoState", free: i64, rng: Rng) -> i64:
    end = state.actions.turn if special_is_usable(state) else state.actions.special_tool
    pick = rng.below(free + end - FIRST_TOOL)
    return pick if pick < free else FIRST_TOOL + pick - free


def _any_dig(state: "TokoState", free: i64, rng: Rng) -> i64:
    if state.actions_left == 0:
        return rng.below(free)
    recesses = state.parts.zone_recesses[state.zone]
    pick = rng.below(free + len(recesses) + len(state.up))
    if pick < free:
        return pick
    pick -= free
    if pick < len(recesses):
        return state.actions.turn + recesses[pick]
    return state.actions.count + state.up[pick - len(recesses)]
