"""What happens when a deck is short or empty."""

import pytest

import wayfare
from tests.games.tokaido.journeys import (
    before_inn,
    do,
    draw,
    extreme,
    legal,
    pawn,
    place,
    start,
    walk,
)

NOTHING_TO_DRAW = {"kind": "passed", "pawn": 0, "what": "empty_deck"}


def leave(deck, faces, *names):
    deck.top = [[face.id for face in faces].index(name) for name in names]


def with_meals(state, *names):
    leave(state.meals.deck, state.components.meals, *names)
    return state


def events_of(state, *names):
    state.journal = []
    do(state, *names)
    return [event.public for event in state.journal]


def eating(state):
    """Takes every meal that it can, and otherwise goes as far as it can."""
    actions = state.legal_actions()
    return actions[0] if "accept" in legal(state) else actions[-1]


def test_five_satsukis_who_eat_the_deck_empty_finish_the_game():
    states = walk(extreme("4-inns"), 1, eating)
    state = next(states)
    state.journal = []
    *_, before, _ = [state.clone() for state in states]
    told = [state.game.narrate(event.public, "ABCDE") for event in state.journal]
    assert sum("finds no card left to draw" in line for line in told) == 1
    assert [len(guest["meals"]) for guest in state.view(None)["pawns"]] == [4] * 5
    view = before.view(before.to_move())
    assert (view["decision"], view["deck_sizes"]["meals"], len(view["menu"])) == ("eat", 0, 6)
    fair = before.resample(before.to_move(), wayfare.Rng(1))
    assert fair.view(before.to_move()) == view


def test_every_game_ends_when_all_are_offered_meals():
    game, emptied = extreme("all-offered-meal"), 0
    for seed in range(40):
        states = walk(game, seed, eating)
        state = next(states)
        state.journal = []
        assert list(states)[-1].is_over()
        emptied += any(event.public.get("what") == "empty_deck" for event in state.journal)
    assert emptied


def test_a_short_meal_deck_makes_a_short_menu():
    state = draw(do(with_meals(before_inn(), "dango", "fugu"), "move 14"), "fugu", "dango")
    assert legal(state) == ["eat none", "eat dango", "eat fugu"]
    assert state.view(0)["menu_size"] == 2


def test_with_no_meals_the_menu_is_empty_and_every_guest_goes_without():
    state = with_meals(before_inn())
    for seat in range(3):
        assert legal(do(state, "move 14")) == ["eat none"]
        assert "Menu: nothing left" in state.describe(seat)
        do(state, "eat none")
    assert state.view(0)["decision"] == "move"


def test_satsuki_may_refuse_the_last_card_and_find_it_on_the_menu():
    state = do(draw(do(with_meals(before_inn("satsuki"), "dango"), "move 14"), "dango"), "refuse")
    assert legal(draw(state, "dango")) == ["eat none", "eat dango"]


@pytest.mark.parametrize("spaces", [(11, 12, 13), (12, 13, 11)], ids=["last", "first"])
def test_the_neutral_pawn_takes_nothing_from_an_empty_menu(spaces):
    state = with_meals(place(start(players=2), *spaces))
    state.pawn = min(state.pawns, key=lambda figure: figure.place)
    for _ in range(3):
        neutral = state.pawn.neutral
        do(state, "move 14", *([] if neutral else ["eat none"]))
    assert [figure["space"] for figure in state.view(0)["pawns"]] == [14] * 3
    assert (state.view(0)["decision"], state.view(0)["menu"]) == ("move", None)


@pytest.mark.parametrize(
    ("traveler", "move"), [("umegae", "move 3"), ("yoshiyasu", "move 3"), ("mitsukuni", "move 5")]
)
def test_an_empty_deck_on_the_road_promises_nothing_and_gives_nothing(traveler, move):
    state = start(traveler)
    state.encounters.deck.top, state.springs.top = [], []
    before = pawn(state)
    assert {"action": move, "cost": 0, "points": 0, "coins": 0, "wasted": False} in state.view(0)[
        "options"
    ]
    assert events_of(state, move)[1:] == [NOTHING_TO_DRAW]
    assert (pawn(state)["points"], pawn(state)["coins"]) == (before["points"], before["coins"])
    assert state.to_move() == 1


def test_chuubei_goes_on_to_his_meal_when_there_is_nobody_to_meet():
    state = before_inn("chuubei")
    state.encounters.deck.top = []
    assert NOTHING_TO_DRAW in events_of(state, "move 14")
    assert "draw dango" in legal(state)


def test_yoshiyasu_meets_the_last_encounter_without_a_choice():
    state = start("yoshiyasu")
    leave(state.encounters.deck, state.components.encounters, "samurai")
    draw(do(state, "move 3"), "samurai")
    assert (pawn(state)["encounters"], state.to_move()) == (["samurai"], 1)


def test_a_shokunin_with_no_souvenir_to_give_still_counts_as_met():
    state = do(start(), "move 3")
    state.souvenirs.top = []
    assert events_of(state, "draw shokunin")[-1] == NOTHING_TO_DRAW
    assert (pawn(state)["encounters"], state.to_move()) == (["shokunin"], 1)
