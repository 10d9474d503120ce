"""What may happen next: a seat's legal actions, or the cards that chance draws from."""

from wayfare.core.rng import Rng
from wayfare.games.tokaido.rules import actions as verbs
from wayfare.games.tokaido.rules import encounters, inn, panorama, road, setup, temple, village
from wayfare.games.tokaido.rules import position as at
from wayfare.games.tokaido.rules.actions import BASKETS, DECISIONS, Barred, Subject
from wayfare.games.tokaido.rules.position import MENU, OVER, Position
from wayfare.kit.deck import copies_of_each, draw_outcomes, possible_outcomes
from wayfare.kit.sequences import holds, shared
from wayfare.kit.sets import nth, size
from wayfare.kit.types import NONE, Action, Card


def why_barred(position: Position, action: Action) -> Barred:
    """Why the seat that is to move may not do this, or None if it may."""
    meaning = position.actions.meanings[action]
    verb, subject = meaning.verb, meaning.subject
    if verb != position.phase:
        return "absent"
    if verb == verbs.MOVE:
        return road.why_barred(position, subject)
    if verb == verbs.EAT:
        return inn.why_barred(position, subject)
    if verb == verbs.BUY:
        return village.why_barred(position, subject)
    if verb == verbs.DONATE:
        return temple.why_barred(position, subject)
    if verb == verbs.KEEP:
        return encounters.why_barred(position, subject)
    if verb == verbs.PAINT:
        return panorama.why_barred(position, subject)
    if verb == verbs.ANSWER_OFFER:
        return inn.why_answer_is_barred(position, subject)
    return setup.why_barred(position, subject)


def is_legal(position: Position, action: Action) -> bool:
    if position.phase == OVER or not 0 <= action < len(position.actions.meanings):
        return False
    if position.phase < DECISIONS:
        return why_barred(position, action) is None
    return holds(_drawable(position), action - action_for(position, 0))


def legal_actions(position: Position) -> list[Action]:
    phase = position.phase
    if phase == OVER:
        return []
    if phase >= DECISIONS:
        return possible_outcomes(copies_of_each(_drawable(position)), action_for(position, 0))
    # For speed, these three try only what is within reach.
    if phase == verbs.CHOOSE_TRAVELER:
        return [action_for(position, tile) for tile in setup.tiles_seen_by(position, position.seat)]
    if phase == verbs.MOVE:
        return _moves(position)
    if phase == verbs.EAT:
        return _orders(position)
    first, end = position.actions.first(phase), position.actions.first(phase + 1)
    return [action for action in range(first, end) if why_barred(position, action) is None]


def _moves(position: Position) -> list[Action]:
    moves: list[Action] = []
    first, components = position.actions.first(verbs.MOVE), position.components
    for place in range(position.pawn.place + 1, road.next_inn(position) + 1):
        if road.why_closed(position, place) is None:
            moves.append(shared(first + components.place_of(place)))
    if components.backwards:
        moves.reverse()
    return moves


def _orders(position: Position) -> list[Action]:
    menu, dishes = position.meals.piles[MENU], inn.edible_dishes(position)
    first_meal = action_for(position, 0)
    orders: list[Action] = [action_for(position, NONE)]
    for index in range(size(dishes)):
        orders.append(shared(first_meal + menu[nth(dishes, index)]))
    orders.sort()
    return orders


def chance_outcomes(position: Position) -> list[tuple[int, float]]:
    if position.phase < DECISIONS or position.phase == OVER:
        return []
    return draw_outcomes(_drawable(position), action_for(position, 0))


def random_action(position: Position, rng: Rng) -> Action:
    return action_for(position, random_subject(position, rng))


def random_subject(position: Position, rng: Rng) -> Subject:
    """For speed, it seldom makes the list of `legal_actions`. A test holds the two together."""
    phase = position.phase
    if phase >= DECISIONS:
        return rng.choice(_drawable(position))
    if phase == verbs.MOVE:
        here, inn_ahead = position.pawn.place, road.next_inn(position)
        while True:
            place = here + 1 + rng.below(inn_ahead - here)
            if road.why_closed(position, place) is None:
                return place
    if phase == verbs.EAT:
        dishes = inn.edible_dishes(position)
        pick = rng.below(size(dishes) + 1)
        if pick == size(dishes):
            return NONE
        return position.meals.piles[MENU][nth(dishes, pick)]
    if phase == verbs.BUY:
        while True:
            basket = rng.below(len(BASKETS))
            if village.why_barred(position, basket) is None:
                return basket
    if phase == verbs.DONATE:
        return 1 + rng.below(temple.largest_gift(position))
    return position.actions.meanings[rng.choice(legal_actions(position))].subject


def action_for(position: Position, subject: Subject) -> Action:
    """The action that does the verb that is due, to this subject."""
    phase, actions = position.phase, position.actions
    if phase == verbs.MOVE:
        return actions.number(phase, position.components.place_of(subject))
    if phase == at.DRAW_OFFER:
        return actions.number(verbs.DRAW_MEAL, subject)
    if phase == at.DRAW_FREE_SOUVENIR:
        return actions.number(verbs.DRAW_SOUVENIR, subject)
    # Subjects count up from that of the verb's first action, such as NONE for "eat none".
    first = actions.first(phase)
    return first + subject - actions.meanings[first].subject


def _drawable(position: Position) -> list[Card]:
    """The cards that are equally likely to come up."""
    phase = position.phase
    if phase == verbs.DRAW_MEAL or phase == at.DRAW_OFFER:
        return position.meals.deck.top
    if phase == verbs.DRAW_SOUVENIR or phase == at.DRAW_FREE_SOUVENIR:
        return position.souvenirs.top
    if phase == verbs.DRAW_ENCOUNTER:
        return position.encounters.deck.top
    if phase == verbs.DRAW_SPRING:
        return position.springs.top
    if phase == verbs.DISCARD_MEAL:
        return position.meals.piles[MENU]
    return position.undealt_tiles if phase == verbs.DRAW_TRAVELER else setup.waiting_pawns(position)
