"""What may happen next. Each heading's file says when its own actions are allowed."""

from mypy_extensions import i64

from wayfare.core.rng import Rng
from wayfare.games.toko_island.components import terms
from wayfare.games.toko_island.rules import actions as verbs
from wayfare.games.toko_island.rules import (
    collection,
    digging,
    flow,
    special_tokens,
    tools,
    treasure_cards,
)
from wayfare.games.toko_island.rules import position as at
from wayfare.games.toko_island.rules.position import Position
from wayfare.kit import deck, sequences, sets
from wayfare.kit.types import Action, Verb


def is_legal(position: Position, action: Action) -> bool:
    if not 0 <= action < len(position.actions.meanings):
        return False
    meaning = position.actions.meanings[action]
    return _allows(position, meaning.verb, meaning.subject)


def _allows(position: Position, verb: Verb, subject: i64) -> bool:
    if verb == verbs.STOP:
        return digging.may_stop(position)
    if verb == verbs.TURN_TOKEN:
        return digging.why_barred(position, position.components.recesses[subject]) is None
    if verb == verbs.CHOOSE_TOOL or verb == verbs.CHOOSE_WITH_SPECIAL:
        tool = position.components.tools[subject]
        return tools.may_choose(position, tool, verb != verbs.CHOOSE_TOOL)
    if verb == verbs.COUNT_TOKEN:
        return digging.may_count(position, subject)
    if verb == verbs.MOVE_ON:
        return treasure_cards.may_move_on(position, subject)
    if verb == verbs.SERVE_CARD:
        return position.phase == at.SERVE
    if verb == verbs.PLACE_TOKEN:
        return collection.may_place(position, subject)
    return flow.is_draw(position) and verb == _draw_due(position) and _hidden(position)[subject] > 0


def legal_actions(position: Position) -> list[int]:
    """Asks the same questions as `_allows`, of each action that this phase could offer."""
    if flow.is_draw(position):
        return deck.possible_outcomes(_hidden(position), position.action(_draw_due(position)))
    legal: list[int] = []
    if digging.may_stop(position):
        legal.append(sequences.shared(position.action(verbs.STOP)))
    for slot in range(terms.SLOT_COUNT):
        if treasure_cards.may_move_on(position, slot):
            legal.append(position.action(verbs.MOVE_ON, slot))
    if position.phase == at.DIG and position.actions_left:
        _add_digs(position, legal)
    elif position.phase == at.TOOL:
        _add_tools(position, verbs.CHOOSE_TOOL, legal)
        if special_tokens.is_usable(position):
            _add_tools(position, verbs.CHOOSE_WITH_SPECIAL, legal)
    elif position.phase == at.SERVE:
        legal += [position.action(verbs.SERVE_CARD, slot) for slot in range(terms.SLOT_COUNT)]
    elif position.phase == at.PLACE:
        sets.offer(legal, position.action(verbs.PLACE_TOKEN), collection.free_spaces(position))
    return legal


def _add_tools(position: Position, verb: Verb, legal: list[int]) -> None:
    first = position.action(verb)
    for tool in position.components.tools:
        if tools.may_choose(position, tool, verb != verbs.CHOOSE_TOOL):
            legal.append(sequences.shared(first + tool.number))


def _add_digs(position: Position, legal: list[int]) -> None:
    first = position.action(verbs.TURN_TOKEN)
    for recess in position.components.zone_recesses[position.zone]:
        if digging.why_barred(position, recess) is None:
            legal.append(sequences.shared(first + recess.number))
    for token in position.face_up:
        if digging.may_count(position, token.place):
            legal.append(position.action(verbs.COUNT_TOKEN, token.place))
            legal.sort()


def random_action(position: Position, rng: Rng) -> Action:
    """Guesses until it hits a legal action, which spares a list. A test ties it to that list."""
    if position.phase != at.DIG and position.phase != at.TOOL:
        return rng.choice(legal_actions(position))
    free: i64 = 1
    if position.components.mission == terms.DARWIN:
        free += terms.SLOT_COUNT
    paid = _paid_guesses(position)
    verb: Verb
    subject: i64
    while True:
        guess = rng.below(free + paid)
        if guess == 0:
            verb, subject = verbs.STOP, 0
        elif guess < free:
            verb, subject = verbs.MOVE_ON, guess - 1
        else:
            verb, subject = _paid_guess(position, guess - free)
        if _allows(position, verb, subject):
            return position.action(verb, subject)


def _paid_guesses(position: Position) -> i64:
    """How many ways to spend a tool or an action are worth a guess."""
    components = position.components
    if position.phase == at.TOOL:
        return len(components.tools) * (2 if special_tokens.is_usable(position) else 1)
    if position.actions_left == 0:
        return 0
    return len(components.zone_recesses[position.zone]) + len(position.face_up)


def _paid_guess(position: Position, guess: i64) -> tuple[Verb, i64]:
    if position.phase == at.TOOL:
        plain: i64 = len(position.components.tools)
        if guess < plain:
            return verbs.CHOOSE_TOOL, guess
        return verbs.CHOOSE_WITH_SPECIAL, guess - plain
    recesses = position.components.zone_recesses[position.zone]
    if guess < len(recesses):
        return verbs.TURN_TOKEN, recesses[guess].number
    return verbs.COUNT_TOKEN, position.face_up[guess - len(recesses)].place


def chance_outcomes(position: Position) -> list[tuple[int, float]]:
    if not flow.is_draw(position):
        return []
    return deck.weighted_outcomes(_hidden(position), position.action(_draw_due(position)))


def random_outcome(position: Position, rng: Rng) -> Action:
    if position.phase == at.DRAW:
        # The same draw as below, with no list to make. A test ties the two.
        return position.action(verbs.DRAW_CARD, rng.choice(position.deck).number)
    return position.action(_draw_due(position), deck.weighted_draw(_hidden(position), rng))


def _draw_due(position: Position) -> Verb:
    if position.phase == at.FACE:
        return verbs.GIVE_FACE
    return verbs.DEAL_TOOL if position.phase == at.DEAL else verbs.DRAW_CARD


def _hidden(position: Position) -> list[i64]:
    """For each outcome of the draw that is due, how many of the hidden pieces would give it."""
    if position.phase == at.FACE:
        return position.unseen[position.held_token().size]
    if position.phase == at.DEAL:
        return position.undealt
    copies: list[i64] = [0] * len(position.components.cards)
    for card in position.deck:
        copies[card.number] = 1
    return copies
