"""Whether the trophy can still be had. Once it cannot, a crew plays for its cards alone."""

from mypy_extensions import i64

from wayfare.games.toko_island import legality, missions, turn
from wayfare.games.toko_island.state import TokoState
from wayfare.games.toko_island.teammate.outlook import RUIN, Outlook
from wayfare.games.toko_island.terms import DARWIN, EXTRA, LAMARCK, PILE, TREASURE_COUNT, ZONE_COUNT
from wayfare.kit import sets
from wayfare.kit.types import NONE


def trophy_is_gone(state: TokoState, outlook: Outlook) -> bool:
    """True only if no luck could bring it. For a position with no token in hand."""
    parts = state.parts
    if parts.mission == LAMARCK:
        return state.tools_left < parts.trophy
    if parts.mission == DARWIN:
        return missions.points(state) + min(_actions_left(state), _on_offer(state)) < parts.trophy
    if outlook.odds(outlook.standing(state), parts.card_count - len(state.finds)) == 0.0:
        return True
    harmless: i64 = 0
    for size, shift in enumerate(outlook.shifts(state)):
        harmless |= 0 if shift == RUIN else sets.only(size)
    treasures = _treasures_in_reach(state, harmless)
    for card in state.deck + state.live:
        if card != NONE and not treasures & parts.card_treasures[card]:
            return True
    return False


def _actions_left(state: TokoState) -> i64:
    special = legality.special_is_usable(state)
    actions = state.actions_left
    added: i64 = 0
    for stack in range(i64(len(state.stock))):
        if state.stock[stack]:
            plain: i64 = state.parts.stack_actions[stack]
            actions += plain * state.stock[stack]
            added = max(added, turn.actions_of(state.parts, stack, special) - plain)
    return actions + added


def _on_offer(state: TokoState) -> i64:
    treasures = sets.size(state.wanted[PILE]) + sets.size(state.wanted[EXTRA])
    for card in state.deck:
        treasures += sets.size(state.parts.card_treasures[card])
    return treasures


def _treasures_in_reach(state: TokoState, sizes: i64) -> i64:
    """All that the tokens of these sizes could show, of those that the tools can dig down to."""
    parts = state.parts
    treasures: i64 = 0
    for zone in range(i64(ZONE_COUNT)):
        later = _later_actions(state, zone)
        now: i64 = 0
        if zone == state.zone:
            now = state.actions_left
        for recess in parts.zone_recesses[zone]:
            face_down: i64 = 0
            for cell in range(i64(parts.first_cell[recess]), i64(parts.end_cell[recess])):
                if state.gone[cell]:
                    continue
                face_down += 1 if cell >= state.top[recess] else 0
                if max(face_down, 1) <= now + later and sets.has(sizes, parts.cell_size[cell]):
                    treasures |= _possible_faces(state, cell)
    return treasures


def _later_actions(state: TokoState, zone: i64) -> i64:
    """At least as many as the tools on the ship can spend in this zone."""
    parts = state.parts
    special = legality.special_is_usable(state)
    actions: i64 = 0
    for stack in range(i64(len(state.stock))):
        if zone == parts.stack_tool[stack] or zone == turn.zone_of(parts, stack, special):
            actions += state.stock[stack] * turn.actions_of(parts, stack, special)
    return actions


def _possible_faces(state: TokoState, cell: i64) -> i64:
    if state.faces[cell] != NONE:
        return sets.only(state.faces[cell])
    first: i64 = state.parts.cell_size[cell] * TREASURE_COUNT
    faces: i64 = 0
    for treasure in range(i64(TREASURE_COUNT)):
        if state.unseen[first + treasure]:
            faces |= sets.only(treasure)
    return faces
