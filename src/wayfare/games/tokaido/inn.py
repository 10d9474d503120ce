"""A night at an inn: the traveler's power, then the menu, then the meal."""

from __future__ import annotations

from typing import TYPE_CHECKING

from mypy_extensions import i64

from wayfare.games.tokaido import journal, stops
from wayfare.games.tokaido.kinds import (
    ALREADY_EATEN,
    CHEAPER_MEALS,
    DISCARD_MEAL,
    DRAW_ENCOUNTER,
    DRAW_MENU,
    DRAW_OFFER,
    EAT,
    INN_ENCOUNTER,
    INN_PANORAMA,
    OFFER,
    OFFERED_MEAL,
    OPEN,
    RESOLVED,
    TOO_DEAR,
)
from wayfare.games.tokaido.pawn import note_amount, with_card
from wayfare.games.tokaido.secret_deck import ASIDE, HAND
from wayfare.kit.sets import holds

if TYPE_CHECKING:
    from wayfare.games.tokaido.state import TokaidoState


def arrive(state: TokaidoState) -> None:
    pawn = state.pawn
    state.meal_due = True
    state.menu_due = pawn.slot == 0
    if not state.menu_due:
        _show_menu(state)
    before_the_end = pawn.place != state.table.last_place
    if pawn.power == OFFERED_MEAL:
        stops.draw_from(state, state.meals.deck, DRAW_OFFER)
    elif pawn.power == INN_ENCOUNTER and before_the_end:
        stops.draw_from(state, state.encounters.deck, DRAW_ENCOUNTER)
    elif pawn.power == INN_PANORAMA and before_the_end:
        stops.offer_painting(state)
    else:
        state.phase = RESOLVED


def serve(state: TokaidoState) -> None:
    """Starts what the guest has still to do. Leaves the phase RESOLVED if that is nothing."""
    if state.menu_due and state.meals.deck.is_empty():
        _close_menu(state)
    if state.menu_due:
        state.phase = DRAW_MENU
    elif state.meal_due and not state.pawn.neutral:
        state.phase = EAT
    elif state.meal_due and state.meals.hand:
        state.phase = DISCARD_MEAL
    else:
        state.meal_due = False
        if state.pawn.slot + 1 == state.table.pawns:
            state.meals.bury_rest(HAND)


def draw_for_menu(state: TokaidoState, card: i64) -> None:
    state.meals.draw(HAND, card)
    if len(state.meals.hand) == state.table.menu_size or state.meals.deck.is_empty():
        _close_menu(state)
        state.phase = RESOLVED


def _close_menu(state: TokaidoState) -> None:
    state.menu_due = False
    _show_menu(state)


def _show_menu(state: TokaidoState) -> None:
    if not state.pawn.neutral:
        state.meals.show(HAND, state.seat)
        journal.dealt(state, "menu", state.table.meals, state.meals.hand)


def price(state: TokaidoState, meal: i64) -> i64:
    cost = state.table.meals[meal].value
    return cost - 1 if state.pawn.power == CHEAPER_MEALS and cost > 0 else cost


def bar(state: TokaidoState, meal: i64) -> i64:
    if holds(state.pawn.meals, meal):
        return ALREADY_EATEN
    return TOO_DEAR if price(state, meal) > state.pawn.coins else OPEN


def edible_meals(state: TokaidoState) -> list[int]:
    meals: list[int] = []
    for meal in state.meals.hand:
        if bar(state, meal) == OPEN and not holds(meals, meal):
            meals.append(meal)
    return meals


def eat(state: TokaidoState, pile: i64, meal: i64, cost: i64) -> None:
    pawn = state.pawn
    points = state.table.meal_points
    state.meals.take(pile, meal)
    pawn.meals = with_card(pawn.meals, meal)
    note_amount(pawn, 1)
    pawn.coins -= cost
    pawn.points += points
    journal.gained(state, pawn, "meal", state.table.meals[meal].id, points=points, coins=-cost)
    _end_meal(state)


def go_hungry(state: TokaidoState) -> None:
    note_amount(state.pawn, 0)
    journal.passed(state, "meal")
    _end_meal(state)


def discard(state: TokaidoState, meal: i64) -> None:
    state.meals.bury_one(HAND, meal)
    journal.passed(state, "discard")
    _end_meal(state)


def _end_meal(state: TokaidoState) -> None:
    state.meal_due = False
    state.phase = RESOLVED


def draw_offer(state: TokaidoState, meal: i64) -> None:
    state.meals.draw(ASIDE, meal)
    state.meals.show(ASIDE, state.seat)
    journal.dealt(state, "offer", state.table.meals, state.meals.aside)
    state.phase = OFFER


def may_accept(state: TokaidoState) -> bool:
    return not holds(state.pawn.meals, state.meals.aside[0])


def refuse(state: TokaidoState) -> None:
    state.meals.bury_rest(ASIDE)
    journal.passed(state, "offer")
    state.phase = RESOLVED
