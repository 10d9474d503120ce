"""A night at an inn: the traveler's power, then the menu, then the meal."""

from typing import Final

from mypy_extensions import i64

from wayfare.games.tokaido.components import terms
from wayfare.games.tokaido.rules import actions as verbs
from wayfare.games.tokaido.rules import encounters, events, neutral_traveler, panorama, travelers
from wayfare.games.tokaido.rules.actions import ACCEPT, Barred, Subject
from wayfare.games.tokaido.rules.position import (
    DRAW_FREE_SOUVENIR,
    DRAW_OFFER,
    MENU,
    OFFER,
    Effect,
    Position,
)
from wayfare.kit.secret_deck.deck import Pile
from wayfare.kit.sequences import holds, index_of
from wayfare.kit.sets import has, including
from wayfare.kit.types import NONE, BitSet, Card

# Nothing else waits when a guest reaches an inn, so these always have the same levels.
CLEAR_MENU: Final = Effect(0, "clear_menu")
SERVE_MEAL: Final = Effect(1, "serve_meal")
PREPARE_MENU: Final = Effect(2, "prepare_menu")


def arrive(position: Position) -> None:
    pawn = position.pawn
    if is_last_guest(position):
        position.pending.append(CLEAR_MENU)
    position.pending.append(SERVE_MEAL)
    if pawn.slot == 0:
        position.pending.append(PREPARE_MENU)
    else:
        _show_menu(position)
    if pawn.power == terms.OFFERED_MEAL:
        events.call_for_draw(position, position.meals.deck, DRAW_OFFER)
    elif pawn.place != position.components.last_place:
        _use_power_of_a_middle_inn(position, pawn.power)


def _use_power_of_a_middle_inn(position: Position, power: terms.Power) -> None:
    if power == terms.INN_ENCOUNTER:
        encounters.arrive(position)
    elif power == terms.INN_PANORAMA:
        panorama.offer_choice(position)
    elif power == terms.INN_SOUVENIR:
        events.call_for_draw(position, position.souvenirs, DRAW_FREE_SOUVENIR)
    elif power == terms.INN_GAMBLE:
        position.phase = verbs.CHOOSE


def is_last_guest(position: Position) -> bool:
    return position.pawn.slot + 1 == position.components.pawns


def prepare_menu(position: Position) -> None:
    meals = position.meals
    if len(meals.piles[MENU]) < position.components.menu_size and not meals.deck.is_empty():
        position.phase = verbs.DRAW_MEAL
    else:
        _show_menu(position)


def draw_for_menu(position: Position, meal: Card) -> None:
    position.meals.draw(MENU, meal)
    prepare_menu(position)


def _show_menu(position: Position) -> None:
    if not position.pawn.neutral:
        meals = position.meals
        meals.show(MENU, position.seat)
        events.show_privately(position, "menu", position.components.meals, meals.piles[MENU])


def serve_meal(position: Position) -> None:
    if position.pawn.neutral:
        neutral_traveler.dine(position)
    else:
        position.phase = verbs.EAT


def clear_menu(position: Position) -> None:
    position.meals.bury_rest(MENU)


def price(position: Position, meal: Card) -> i64:
    if has(position.amulets_in_use, terms.HOSPITALITY):
        return 0
    return travelers.meal_price(position.pawn, position.components.meals[meal].cost)


def points(position: Position, meal: Card) -> i64:
    components = position.components
    return components.meal_points + travelers.meal_bonus(position.pawn, components.meals[meal].cost)


def why_barred(position: Position, meal: Card) -> Barred:
    if meal == NONE:
        return None
    return _why_inedible(position, meal) if holds(position.meals.piles[MENU], meal) else "absent"


def _why_inedible(position: Position, meal: Card) -> Barred:
    if holds(position.pawn.meals, meal):
        return "already_eaten"
    return "too_dear" if price(position, meal) > position.pawn.coins else None


def edible_dishes(position: Position) -> BitSet:
    """The indices on the menu of what the guest may eat. Of two that are alike, the first."""
    menu = position.meals.piles[MENU]
    dishes: BitSet = 0
    for index in range(len(menu)):
        meal = menu[index]
        if _why_inedible(position, meal) is None and index_of(menu, meal) == index:
            dishes = including(dishes, index)
    return dishes


def is_known_to_go_hungry(position: Position) -> bool:
    """Whether no menu could have had a dish for this guest."""
    for meal in range(len(position.components.meals)):
        if _why_inedible(position, meal) is None:
            return False
    return True


def order(position: Position, meal: Card) -> None:
    if meal == NONE:
        events.go_without(position, "meal")
    else:
        _eat(position, MENU, meal, price(position, meal))


def _eat(position: Position, pile: Pile, meal: Card, cost: i64) -> None:
    position.meals.take(pile, meal)
    position.pawn.add_meal(meal)
    name = position.components.meals[meal].id
    events.gain(position, position.pawn, "meal", name, points=points(position, meal), coins=-cost)


def draw_offer(position: Position, meal: Card) -> None:
    meals = position.meals
    meals.draw(OFFER, meal)
    meals.show(OFFER, position.seat)
    events.show_privately(position, "offer", position.components.meals, meals.piles[OFFER])
    position.phase = verbs.ANSWER_OFFER


def why_answer_is_barred(position: Position, answer: Subject) -> Barred:
    eaten = holds(position.pawn.meals, position.meals.piles[OFFER][0])
    return "already_eaten" if answer == ACCEPT and eaten else None


def answer_offer(position: Position, answer: Subject) -> None:
    if answer == ACCEPT:
        _eat(position, OFFER, position.meals.piles[OFFER][0], cost=0)
        position.pending = [effect for effect in position.pending if effect.kind != "serve_meal"]
    else:
        position.meals.bury_rest(OFFER)
        events.go_without(position, "offer")
