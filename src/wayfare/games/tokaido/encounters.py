"""Meeting someone on the road."""

from __future__ import annotations

from typing import TYPE_CHECKING

from mypy_extensions import i64

from wayfare.games.tokaido import journal, stops
from wayfare.games.tokaido.kinds import (
    DRAW_FREE_SOUVENIR,
    ENCOUNTER_BONUS,
    GIVES_COINS,
    GIVES_GIFT,
    GIVES_PANORAMA,
    GIVES_POINTS,
    GIVES_SOUVENIR,
    KEEP,
    RESOLVED,
    TWO_ENCOUNTERS,
)
from wayfare.games.tokaido.pawn import with_card
from wayfare.games.tokaido.secret_deck import HAND

if TYPE_CHECKING:
    from wayfare.games.tokaido.state import TokaidoState


def draw(state: TokaidoState, card: i64) -> None:
    deck = state.encounters
    deck.draw(HAND, card)
    if state.pawn.power != TWO_ENCOUNTERS:
        meet(state, card)
    elif len(deck.hand) == 2:
        deck.show(HAND, state.seat)
        journal.dealt(state, "encounters", state.table.encounters, deck.hand)
        state.phase = KEEP
    elif deck.deck.is_empty():
        meet(state, card)


def bonus(state: TokaidoState) -> i64:
    """Umegae's point and coin."""
    return 1 if state.pawn.power == ENCOUNTER_BONUS else 0


def meet(state: TokaidoState, card: i64) -> None:
    state.encounters.take(HAND, card)
    if state.encounters.hand:
        state.encounters.bury_rest(HAND)
    pawn = state.pawn
    encounter = state.table.encounters[card]
    points = bonus(state) + (encounter.value if encounter.kind == GIVES_POINTS else 0)
    coins = bonus(state) + (encounter.value if encounter.kind == GIVES_COINS else 0)
    pawn.encounters = with_card(pawn.encounters, card)
    pawn.points += points
    pawn.coins += coins
    journal.gained(state, pawn, "encounter", encounter.id, points=points, coins=coins)

    state.phase = RESOLVED
    if encounter.kind == GIVES_GIFT:
        stops.give(state, 0, encounter.value)
    elif encounter.kind == GIVES_SOUVENIR:
        stops.draw_from(state, state.souvenirs, DRAW_FREE_SOUVENIR)
    elif encounter.kind == GIVES_PANORAMA:
        if stops.is_unfinished(state, encounter.panorama):
            stops.paint(state, encounter.panorama)
        else:
            stops.offer_painting(state)
