"""What may happen next: a seat's legal actions, or the cards that chance draws from."""

from __future__ import annotations

from typing import TYPE_CHECKING

from mypy_extensions import i64

from wayfare.core.rng import Rng
from wayfare.games.tokaido import inn, opening, road, stops, village
from wayfare.games.tokaido.actions import BASKETS
from wayfare.games.tokaido.kinds import (
    BUY,
    DISCARD_MEAL,
    DONATE,
    DRAW_ENCOUNTER,
    DRAW_FREE_SOUVENIR,
    DRAW_MENU,
    DRAW_OFFER,
    DRAW_SHOP,
    DRAW_SPRING,
    DRAW_TRAVELER,
    EAT,
    KEEP,
    MOVE,
    OFFER,
    OPEN,
    PAINT,
)
from wayfare.kit.sets import holds
from wayfare.kit.types import NONE

if TYPE_CHECKING:
    from wayfare.games.tokaido.state import TokaidoState


def decisions(state: TokaidoState) -> list[int]:
    phase = state.phase
    actions = state.table.actions
    if phase == MOVE:
        return road.legal_moves(state)
    if phase == EAT:
        return _meal_actions(state)
    if phase == BUY:
        return [actions.buy + at for at in range(len(BASKETS)) if village.may_buy(state, at)]
    if phase == DONATE:
        return [actions.donate + extra for extra in range(stops.largest_gift(state))]
    if phase == KEEP:
        return _numbered(actions.keep, state.encounters.hand)
    if phase == PAINT:
        return [actions.paint + panorama for panorama in stops.unfinished_panoramas(state)]
    if phase == OFFER:
        return [actions.accept, actions.refuse] if inn.may_accept(state) else [actions.refuse]
    return _numbered(actions.traveler, state.pawn.tiles)


def _meal_actions(state: TokaidoState) -> list[int]:
    actions: list[int] = [state.table.actions.eat_none]
    meal: i64 = NONE
    while (meal := _next_above(state.meals.hand, meal)) != NONE:
        if inn.bar(state, meal) == OPEN:
            actions.append(state.table.actions.eat + meal)
    return actions


def _numbered(first: i64, things: list[i64]) -> list[int]:
    """The actions for a handful of things, ascending and each once."""
    numbered: list[int] = []
    last: i64 = NONE
    while (last := _next_above(things, last)) != NONE:
        numbered.append(first + last)
    return numbered


def _next_above(things: list[i64], floor: i64) -> i64:
    found: i64 = NONE
    for thing in things:
        if thing > floor and (found == NONE or thing < found):
            found = thing
    return found


def is_allowed(state: TokaidoState, action: i64) -> bool:
    """Whether `decisions` has the action, without making the list in the common cases."""
    actions = state.table.actions
    if state.phase == MOVE:
        return road.may_stop(state, state.table.place_of(action - actions.move))
    if state.phase == EAT:
        meal = action - actions.eat
        served = holds(state.meals.hand, meal)
        return action == actions.eat_none or (served and inn.bar(state, meal) == OPEN)
    if state.phase == BUY:
        basket = action - actions.buy
        return 0 <= basket < len(BASKETS) and village.may_buy(state, basket)
    if state.phase == DONATE:
        return 0 <= action - actions.donate < stops.largest_gift(state)
    return holds(decisions(state), action)


def random_decision(state: TokaidoState, rng: Rng) -> i64:
    actions = state.table.actions
    if state.phase == MOVE:
        return road.random_move(state, rng)
    if state.phase == EAT:
        meals = inn.edible_meals(state)
        pick = rng.below(len(meals) + 1)
        return actions.eat_none if pick == len(meals) else actions.eat + meals[pick]
    if state.phase == BUY:
        while True:
            basket = rng.below(len(BASKETS))
            if village.may_buy(state, basket):
                return actions.buy + basket
    if state.phase == DONATE:
        return actions.donate + rng.below(stops.largest_gift(state))
    return rng.choice(decisions(state))


def drawable(state: TokaidoState) -> tuple[i64, list[int]]:
    """The action that draws card 0, and the cards that are equally likely to come up."""
    phase = state.phase
    actions = state.table.actions
    if phase == DRAW_MENU or phase == DRAW_OFFER:
        return actions.draw_meal, state.meals.deck.top
    if phase == DRAW_SHOP or phase == DRAW_FREE_SOUVENIR:
        return actions.draw_souvenir, state.souvenirs.top
    if phase == DRAW_ENCOUNTER:
        return actions.draw_encounter, state.encounters.deck.top
    if phase == DRAW_SPRING:
        return actions.draw_spring, state.springs.top
    if phase == DISCARD_MEAL:
        return actions.discard, state.meals.hand
    if phase == DRAW_TRAVELER:
        return actions.draw_traveler, state.undealt_tiles
    return actions.start, opening.waiting_pawns(state)
