"""What may happen next: a seat's legal actions, or the cards that chance draws from."""

from wayfare.core.rng import Rng
from wayfare.games.tokaido.rules import actions as verbs
from wayfare.games.tokaido.rules import encounters, inn, panorama, road, setup, temple, village
from wayfare.games.tokaido.rules import position as at
from wayfare.games.tokaido.rules.actions import BASKETS, DECISIONS, Barred, Subject
from wayfare.games.tokaido.rules.crossroads import amulets, options, stacks
from wayfare.games.tokaido.rules.position import MENU, OVER, Phase, Position
from wayfare.kit.deck import copies_of_each, draw_outcomes, possible_outcomes
from wayfare.kit.sequences import holds, shared
from wayfare.kit.sets import has, nth, offer, size
from wayfare.kit.types import NONE, Action, Card, Verb


def why_barred(position: Position, action: Action) -> Barred:
    """Why the seat that is to move may not do this, or None if it may."""
    meaning = position.actions.meanings[action]
    verb, subject = meaning.verb, meaning.subject
    if subject < NONE:
        return None if has(amulets.usable(position), verbs.amulet_used(subject)) else "absent"
    if verb != position.phase:
        return "absent"
    barred = _why_its_heading_bars(position, verb, subject)
    if barred is None and position.amulets_in_use:
        return amulets.why_barred(position, subject)
    return barred


def _why_its_heading_bars(position: Position, verb: Verb, subject: Subject) -> Barred:
    if verb == verbs.MOVE:
        return road.why_barred(position, subject)
    if verb == verbs.CHOOSE:
        return options.why_barred(position, subject)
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
    if verb == verbs.TAKE:
        return stacks.why_barred(position, subject)
    return None if verb == verbs.USE else setup.why_barred(position, subject)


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
    legal = answers(position)
    if position.ready_amulets:
        offer(legal, action_for(position, verbs.using(0)), amulets.usable(position))
    return legal


def answers(position: Position) -> list[Action]:
    """The legal actions of the verb that is due, without the amulets that are offered too."""
    phase = position.phase
    if phase == verbs.USE:
        return [action_for(position, NONE)]
    # For speed, these try only what is within reach.
    if phase == verbs.CHOOSE and not amulets.narrow_the_answers(position):
        choices: list[Action] = []
        offer(choices, action_for(position, 0), options.answers(position))
        return choices
    if phase == verbs.CHOOSE_TRAVELER:
        return [action_for(position, tile) for tile in setup.tiles_seen_by(position, position.seat)]
    if phase == verbs.MOVE:
        return _moves(position)
    if phase == verbs.EAT and not position.amulets_in_use:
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


def forced_action(position: Position) -> int | None:
    """A move is always made by hand, and so is an answer whose haste would tell of a secret."""
    phase = position.phase
    if phase == verbs.EAT:
        is_public = not position.ready_amulets and inn.is_known_to_go_hungry(position)
    elif phase == verbs.CHOOSE:
        is_public = not (position.ready_amulets and options.is_first_question(position))
    else:
        is_public = phase in (verbs.BUY, verbs.DONATE, verbs.PAINT, verbs.TAKE)
    legal = legal_actions(position) if is_public else []
    return legal[0] if len(legal) == 1 else None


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
    if amulets.narrow_the_answers(position) or amulets.usable(position):
        return _any_subject(position, rng)
    if phase == verbs.CHOOSE:
        choices = options.answers(position)
        return nth(choices, rng.below(size(choices)))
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
    return _any_subject(position, rng)


def _any_subject(position: Position, rng: Rng) -> Subject:
    return position.actions.meanings[rng.choice(legal_actions(position))].subject


def action_for(position: Position, subject: Subject) -> Action:
    """The action that does the verb that is due, to this subject."""
    phase, actions = position.phase, position.actions
    if subject < NONE:
        return actions.number(verbs.USE, 1 + verbs.amulet_used(subject))
    if phase == verbs.MOVE:
        return actions.number(phase, position.components.place_of(subject))
    if phase == at.DRAW_OFFER:
        return actions.number(verbs.DRAW_MEAL, subject)
    if phase == at.DRAW_FREE_SOUVENIR:
        return actions.number(verbs.DRAW_SOUVENIR, subject)
    if _is_a_roll(phase):
        return actions.number(verbs.ROLL, subject)
    # Subjects count up from that of the verb's first action, such as NONE for "eat none".
    first = actions.first(phase)
    return first + subject - actions.meanings[first].subject


def _is_a_roll(phase: Phase) -> bool:
    return phase == verbs.ROLL or phase == at.ROLL_AT_INN or phase == at.ROLL_FOR_FORTUNE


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
    if _is_a_roll(phase):
        return position.components.crossroads.die
    return position.undealt_tiles if phase == verbs.DRAW_TRAVELER else setup.waiting_pawns(position)
