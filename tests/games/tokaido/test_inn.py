"""The menu and the meal."""

import pickle

from tests.games.tokaido.journeys import MENU, before_inn, do, draw, legal, pawn


def test_a_dish_is_eaten_once_and_must_be_paid_for():
    state = before_inn()
    state.pawns[0].meals = [0]
    state.pawns[0].coins = 2
    assert legal(draw(do(state, "move 14"), *MENU)) == ["eat none", "eat sushi"]


def test_going_hungry_is_a_step_even_with_no_other_choice():
    state = before_inn()
    state.pawns[0].coins = 0
    assert legal(draw(do(state, "move 14"), *MENU)) == ["eat none"]


def test_the_last_to_reach_an_inn_leaves_first_and_leftovers_go_under_the_deck():
    state = draw(do(before_inn(), "move 14"), *MENU)
    do(state, "eat unagi", "move 14", "eat none", "move 14", "eat dango")
    assert state.to_move() == 2
    assert state.view(0)["deck_sizes"]["meals"] == 23


def test_gastronomy_has_one_dish_fewer():
    state = draw(do(before_inn(gastronomy=True), "move 14"), *MENU[:3])
    assert state.to_move() == 0


def test_a_guests_menu_and_meal_wait_while_the_power_asks_for_choice_after_choice():
    state = before_inn("chuubei")
    state.pawns[0].panorama_parts = [3, 0, 0]
    draw(do(state, "move 14"), "guide-paddy")
    assert [effect.kind for effect in state.pending] == ["serve_meal", "prepare_menu"]
    for copy in (state.clone(), pickle.loads(pickle.dumps(state)), state):
        do(draw(do(copy, "paint sea"), *MENU), "eat dango")
        assert (copy.to_move(), copy.pending, pawn(copy)["meals"]) == (1, [], ["dango"])
