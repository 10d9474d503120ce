"""Each traveler's power."""

import pytest

from tests.games.tokaido.journeys import (
    MENU,
    TRAVELERS,
    before_inn,
    do,
    draw,
    legal,
    pawn,
    place,
    start,
)


def test_starting_coins():
    assert [pawn(start(tile))["coins"] for tile in TRAVELERS] == [3, 4, 7, 9, 2, 6, 5, 8, 5, 6]


def test_hiroshige_paints_before_the_menu_is_drawn():
    state = do(before_inn("hiroshige"), "move 14")
    assert legal(state) == ["paint paddy", "paint mountain", "paint sea"]
    assert pawn(do(state, "paint sea"))["panoramas"]["sea"] == 1
    assert "draw dango" in legal(state)


def test_chuubeis_encounter_counts_and_can_pay_for_the_meal():
    state = before_inn("chuubei")
    state.pawns[0].coins = 0
    do(draw(do(state, "move 14"), "kuge", *MENU), "eat unagi")
    assert (pawn(state)["coins"], pawn(state)["encounters"]) == (0, ["kuge"])


@pytest.mark.parametrize("traveler", ["hiroshige", "chuubei"])
def test_the_last_inn_gives_no_panorama_or_encounter(traveler):
    assert "draw dango" in legal(do(before_inn(traveler, inn=54), "move 54"))


def test_kinko_eats_with_an_empty_purse():
    state = before_inn("kinko")
    state.pawns[0].coins = 0
    assert legal(draw(do(state, "move 14"), *MENU)) == ["eat none", "eat dango"]


def test_gourmet_counts_printed_costs():
    state = before_inn("kinko", inn=54)
    do(draw(do(state, "move 54"), *MENU), "eat unagi", "move 54", "eat sushi")
    assert pawn(do(state, "move 54", "eat none"))["achievements"] == ["gourmet"]
    assert pawn(state, 1)["achievements"] == []


def test_yoshiyasu_keeps_one_of_two_and_the_other_goes_under():
    state = draw(do(place(start("yoshiyasu"), 0, 12, 13), "move 3"), "guide-paddy", "samurai")
    assert legal(state) == ["keep samurai", "keep guide-paddy"]
    assert "draw guide-paddy" not in legal(do(state, "keep samurai", "move 10"))
    assert pawn(state)["encounters"] == ["samurai"]


@pytest.mark.parametrize("inn", [14, 54])
def test_satsuki_eats_free_and_still_draws_the_menu_if_first(inn):
    state = do(draw(do(before_inn("satsuki", inn=inn), f"move {inn}"), "udon"), "accept")
    assert (pawn(state)["meals"], pawn(state)["coins"], pawn(state)["points"]) == (["udon"], 2, 6)
    assert draw(state, *MENU).to_move() == 1


def test_satsuki_must_refuse_a_dish_that_she_has_had_and_may_then_buy():
    state = before_inn("satsuki")
    state.pawns[0].meals = [0]
    assert legal(draw(do(state, "move 14"), "dango")) == ["refuse"]
    assert legal(draw(do(state, "refuse"), *MENU)) == ["eat none", "eat sushi"]


def test_mitsukuni_scores_one_more_for_springs_and_achievements():
    state = place(start("mitsukuni"), 0, 12, 13)
    state.pawns[0].panorama_parts = [2, 0, 0]
    assert do(state, "move 4").scores()[0] == 3 + 3 + 1
    assert draw(do(state, "move 5"), "spring-2").scores()[0] == 7 + 2 + 1


def test_sasayakko_needs_the_full_price_and_gets_the_cheapest_free():
    state = draw(do(start("sasayakko"), "move 1"), "koma", "haori", "sumie")
    assert "buy 1 2 3" not in legal(state)
    assert pawn(do(state.clone(), "buy 2 3"))["coins"] == 2
    assert pawn(do(state, "buy 1"))["coins"] == 4


def test_zenemon_needs_only_the_reduced_price():
    state = draw(do(start("zenemon"), "move 1"), "ukiyoe", "haori", "sumie")
    assert pawn(do(state, "buy 1 2 3"))["coins"] == 0


def test_hirotadas_extra_coin_comes_at_a_temple_and_not_with_a_miko():
    state = do(place(start("hirotada"), 0, 12, 13), "move 2", "donate 3")
    assert (pawn(state)["gift"], pawn(state)["points"], pawn(state)["coins"]) == (4, 4, 5)
    assert pawn(draw(do(state, "move 3"), "miko"))["gift"] == 5


def test_umegae_gains_a_point_and_a_coin_at_each_encounter():
    seen = pawn(draw(do(start("umegae"), "move 3"), "samurai"))
    assert (seen["points"], seen["coins"]) == (4, 6)
