"""Takes one step: hands it to its topic's rules, then finds whose turn it is."""

from __future__ import annotations

from typing import TYPE_CHECKING

from mypy_extensions import i64

from wayfare.games.tokaido import encounters, inn, opening, road, scoring, stops, village
from wayfare.games.tokaido.kinds import (
    BUY,
    CHOOSE_TRAVELER,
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
    ENCOUNTER,
    FARM,
    FIRST_CHANCE_PHASE,
    INN,
    KEEP,
    MOVE,
    PAINT,
    PANORAMA,
    RESOLVED,
    SPRING,
    TEMPLE,
    VILLAGE,
)
from wayfare.games.tokaido.secret_deck import ASIDE, HAND

if TYPE_CHECKING:
    from wayfare.games.tokaido.state import TokaidoState


def take(state: TokaidoState, action: i64) -> None:
    if state.phase < FIRST_CHANCE_PHASE:
        _decide(state, action)
    else:
        _draw(state, action)
    if state.phase == RESOLVED:
        place = state.pawn.place
        if place > 0 and state.table.road[place].stop == INN:
            inn.serve(state)
        if state.phase == RESOLVED:
            _next_turn(state)


def _decide(state: TokaidoState, action: i64) -> None:
    phase = state.phase
    actions = state.table.actions
    if phase == MOVE:
        road.move(state, state.table.place_of(action - actions.move))
        _arrive(state)
    elif phase == EAT:
        if action == actions.eat_none:
            inn.go_hungry(state)
        else:
            inn.eat(state, HAND, action - actions.eat, inn.price(state, action - actions.eat))
    elif phase == BUY:
        village.buy(state, action - actions.buy)
    elif phase == DONATE:
        stops.donate(state, action - actions.donate + 1)
    elif phase == KEEP:
        encounters.meet(state, action - actions.keep)
    elif phase == PAINT:
        stops.paint_by_choice(state, action - actions.paint)
    elif phase == CHOOSE_TRAVELER:
        opening.keep_tile(state, action - actions.traveler)
    elif action == actions.accept:
        inn.eat(state, ASIDE, state.meals.aside[0], 0)
    else:
        inn.refuse(state)


def _draw(state: TokaidoState, outcome: i64) -> None:
    phase = state.phase
    actions = state.table.actions
    if phase == DRAW_MENU:
        inn.draw_for_menu(state, outcome - actions.draw_meal)
    elif phase == DRAW_SHOP:
        village.draw_for_shop(state, outcome - actions.draw_souvenir)
    elif phase == DRAW_ENCOUNTER:
        encounters.draw(state, outcome - actions.draw_encounter)
    elif phase == DRAW_SPRING:
        stops.bathe(state, outcome - actions.draw_spring)
    elif phase == DRAW_FREE_SOUVENIR:
        village.receive_free(state, outcome - actions.draw_souvenir)
    elif phase == DRAW_OFFER:
        inn.draw_offer(state, outcome - actions.draw_meal)
    elif phase == DISCARD_MEAL:
        inn.discard(state, outcome - actions.discard)
    elif phase == DRAW_TRAVELER:
        opening.deal_tile(state, outcome - actions.draw_traveler)
    else:
        opening.join_line(state, outcome - actions.start)


def _arrive(state: TokaidoState) -> None:
    space = state.table.road[state.pawn.place]
    stop = space.stop
    if stop == INN:
        inn.arrive(state)
    elif state.pawn.neutral:
        if stop == TEMPLE:
            stops.give(state, 0, 1)
        state.phase = RESOLVED
    elif stop == PANORAMA:
        stops.paint(state, space.panorama)
    elif stop == FARM:
        stops.work_at_farm(state)
    elif stop == VILLAGE:
        village.stock_shop(state)
    elif stop == ENCOUNTER:
        stops.draw_from(state, state.encounters.deck, DRAW_ENCOUNTER)
    elif stop == SPRING:
        stops.draw_from(state, state.springs, DRAW_SPRING)
    else:
        state.phase = DONATE


def _next_turn(state: TokaidoState) -> None:
    pawn = road.rearmost(state)
    if pawn.place == state.table.last_place:
        scoring.end_game(state)
    else:
        state.pawn = pawn
        state.seat = road.seat_moving(state, pawn)
        state.phase = MOVE
