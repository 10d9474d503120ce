"""The round structure: who is to move, and what each step leads on to."""

from wayfare.core.state import CHANCE, NOBODY
from wayfare.games.toko_island.components import terms
from wayfare.games.toko_island.components.loaded import Components
from wayfare.games.toko_island.components.printed import Token
from wayfare.games.toko_island.rules import actions as verbs
from wayfare.games.toko_island.rules import (
    collection,
    digging,
    events,
    scoring,
    setup,
    tools,
    treasure_cards,
)
from wayfare.games.toko_island.rules import position as at
from wayfare.games.toko_island.rules.position import Position
from wayfare.kit.types import NONE, Action, Seat


def is_draw(position: Position) -> bool:
    return position.phase <= at.FACE


def to_move(position: Position) -> Seat:
    if is_draw(position):
        return CHANCE
    if position.phase == at.OVER:
        return NOBODY
    return position.seat


def step(position: Position, action: Action) -> None:
    meaning = position.actions.meanings[action]
    verb, subject = meaning.verb, meaning.subject
    if verb == verbs.CHOOSE_TOOL or verb == verbs.CHOOSE_WITH_SPECIAL:
        tools.choose(position, position.components.tools[subject], meaning.detail)
        position.phase = at.DRAW if meaning.detail == terms.EXTRA_CARD else at.DIG
    elif verb == verbs.TURN_TOKEN:
        _turn_over(position, digging.pick_up(position, subject))
    elif verb == verbs.GIVE_FACE:
        _turn_over(position, digging.give_face(position, subject))
    elif verb == verbs.STOP:
        _end_turn(position)
    elif verb == verbs.DEAL_TOOL:
        setup.deal_tool(position, subject)
        if setup.ship_is_full(position):
            _carry_on(position)
    elif verb == verbs.DRAW_CARD:
        treasure_cards.draw(position, subject)
        _carry_on(position)
    elif verb == verbs.COUNT_TOKEN:
        _take(position, digging.count(position, subject), True)
    elif verb == verbs.SERVE_CARD:
        _serve(position, subject)
    elif verb == verbs.PLACE_TOKEN:
        _place(position, subject)
    else:
        treasure_cards.collect(position, subject, "moved_on")
        _carry_on(position)


def _turn_over(position: Position, token: Token) -> None:
    """A token that matches as it is turned must be taken."""
    if token.face == NONE:
        position.phase = at.FACE
        return
    digging.show(position, token)
    if treasure_cards.matches(position, token):
        _take(position, token, False)
    else:
        digging.leave_face_up(position, token)
        position.phase = at.DIG


def _take(position: Position, token: Token, counted: bool) -> None:
    events.found(position, token, counted)
    slot = treasure_cards.only_slot_for(position, token)
    if slot == NONE:
        position.phase = at.SERVE
    else:
        _serve(position, slot)


def _serve(position: Position, slot: terms.Slot) -> None:
    treasure_cards.serve(position, slot, position.held_token())
    if collection.uses_side_b(position) and collection.free_spaces(position):
        position.phase = at.PLACE
    else:
        _place(position, NONE)


def _place(position: Position, space: terms.SpaceNumber) -> None:
    events.placed(position, space)
    collection.add(position, space)
    _carry_on(position)


def _carry_on(position: Position) -> None:
    if scoring.has_every_card(position):
        _end_game(position)
    elif treasure_cards.is_draw_due(position):
        position.phase = at.DRAW
    else:
        position.phase = at.TOOL if position.tool is None else at.DIG


def _end_turn(position: Position) -> None:
    """When the tools run out, a Darwin card with a find counts as collected."""
    events.stopped(position)
    digging.put_back(position)
    tools.discard(position)
    if position.tools_left:
        position.seat = (position.seat + 1) % position.game.players
        position.phase = at.TOOL
        return
    for slot in range(terms.SLOT_COUNT):
        if treasure_cards.has_find(position, slot):
            treasure_cards.collect(position, slot, "tools_out")
    _end_game(position)


def _end_game(position: Position) -> None:
    position.phase = at.OVER
    events.ended(position)


def reveals(position: Position, action: Action) -> bool:
    verb = position.actions.meanings[action].verb
    if verb == verbs.STOP:
        # Undoing it would show the tokens that it put back.
        return len(position.face_up) > 0 and not position.components.memory_aid
    return is_draw(position) or verb == verbs.TURN_TOKEN


def max_steps(components: Components) -> int:
    bays = components.file.ship.bays
    most_from_special = max([3] + [bay.actions for bay in bays])
    digs = sum([bay.actions * bay.slots for bay in bays]) + most_from_special
    # A tool is dealt, chosen and stopped. A dig may bring a face and a choice of card.
    # A card is drawn, and then brings a placement or a move on.
    return 3 * len(components.ship_slots) + 3 * digs + 2 * len(components.cards)
