"""Tokaido's verbs, and the reasons why an action may be barred."""

from collections.abc import Sequence
from typing import Final, Literal, TypeAlias

from mypy_extensions import i64

from wayfare.games.tokaido.components.loaded import Components
from wayfare.games.tokaido.components.printed import Face
from wayfare.games.tokaido.components.terms import AMULETS, FRIENDSHIP, STOP_OPTIONS, Amulet
from wayfare.kit.actions import ActionTable
from wayfare.kit.types import NONE, Verb

# What seats do.
MOVE: Final = 0
BUY: Final = 1
DONATE: Final = 2
EAT: Final = 3
KEEP: Final = 4
PAINT: Final = 5
ANSWER_OFFER: Final = 6
CHOOSE_TRAVELER: Final = 7
# These three are Crossroads', as is ROLL.
CHOOSE: Final = 8
TAKE: Final = 9
USE: Final = 10
DECISIONS: Final = 11
# What chance does.
DRAW_TRAVELER: Final = 11
DRAW_MEAL: Final = 12
DRAW_SOUVENIR: Final = 13
DRAW_SPRING: Final = 14
DRAW_ENCOUNTER: Final = 15
DISCARD_MEAL: Final = 16
LINE_UP: Final = 17
ROLL: Final = 18

# What a verb acts on: a place, a card, a basket, a number, an answer, an option or a pawn.
Subject: TypeAlias = i64

Bar = Literal[
    "full",
    "no_coins",
    "finished",
    "past_inn",
    "too_dear",
    "already_eaten",
    "none_left",
    "costs_nothing",
    "must_eat",
]
# None for a legal action. "absent" is for what is not there to be chosen, and so needs no reason.
Barred: TypeAlias = Bar | Literal["absent"] | None

ACCEPT: Final = 0
REFUSE: Final = 1
MAX_GIFT: Final = 3
SHOP_SIZE: Final = 3
# The shop's slots that each `buy` takes.
Basket: TypeAlias = i64
BASKETS: Final[list[list[i64]]] = [[], [0], [1], [2], [0, 1], [0, 2], [1, 2], [0, 1, 2]]


def using(amulet: Amulet) -> Subject:
    """An amulet is offered beside other verbs, so its subject lies below all of theirs."""
    return NONE - 1 - amulet


def amulet_used(subject: Subject) -> Amulet:
    return NONE - 1 - subject


def fill(actions: ActionTable, components: Components) -> None:
    for number in range(len(components.road)):
        actions.add(MOVE, f"move {number}", components.place_of(number))
    baskets = [" ".join([str(slot + 1) for slot in slots]) or "none" for slots in BASKETS]
    actions.add_each(BUY, "buy", baskets)
    for coins in range(1, MAX_GIFT + 1):
        actions.add(DONATE, f"donate {coins}", coins)
    actions.add(EAT, "eat none", NONE)
    _add_cards(actions, EAT, "eat", components.meals)
    _add_cards(actions, KEEP, "keep", components.encounters)
    _add_cards(actions, PAINT, "paint", components.panoramas)
    actions.add(ANSWER_OFFER, "accept", ACCEPT)
    actions.add(ANSWER_OFFER, "refuse", REFUSE)
    _add_cards(actions, CHOOSE_TRAVELER, "traveler", components.travelers)
    if components.has_crossroads:
        actions.add_each(CHOOSE, "choose", STOP_OPTIONS)
        actions.add(TAKE, "take none", NONE)
        _add_cards(actions, TAKE, "take", components.crossroads.wares)
        actions.add(USE, "use none", NONE)
        for amulet in range(FRIENDSHIP):
            actions.add(USE, f"use {AMULETS[amulet]}", using(amulet))
    actions.start_draws()
    _add_cards(actions, DRAW_TRAVELER, "draw", components.travelers)
    _add_cards(actions, DRAW_MEAL, "draw", components.meals)
    _add_cards(actions, DRAW_SOUVENIR, "draw", components.souvenirs)
    _add_cards(actions, DRAW_SPRING, "draw", components.springs)
    _add_cards(actions, DRAW_ENCOUNTER, "draw", components.encounters)
    _add_cards(actions, DISCARD_MEAL, "discard", components.meals)
    pawns = [pawn if pawn < components.players else "neutral" for pawn in range(components.pawns)]
    actions.add_each(LINE_UP, "start", pawns)
    if components.has_crossroads:
        actions.add_each(ROLL, "roll", range(max(components.crossroads.die) + 1))


def _add_cards(actions: ActionTable, verb: Verb, word: str, faces: Sequence[Face]) -> None:
    actions.add_each(verb, word, [face.id for face in faces])
