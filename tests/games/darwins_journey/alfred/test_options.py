"""His cards, and the five kinds of option on them."""

import pytest

from tests.games.darwins_journey.alfred.scene import Solo
from tests.games.darwins_journey.generate import changed


def test_cards_stay_up_until_both_deliveries_are():
    scene = Solo().card(7).card(1).card(2).card(3).end_actions().draw_on()
    assert scene.his["face_up"] == ["7", "1", "2", "3", "4"]
    scene.card(8).again()
    assert (scene.his["card"], scene.his["reshuffles"]) == ("8", True)
    scene.play("place 1 turn-order")
    assert (scene.his["face_up"], scene.his["card"], scene.his["option"]) == ([], None, None)
    assert [odds for _, odds in scene.state.chance_outcomes()] == [1 / 8] * 8
    assert len(scene.events("alfred_reshuffled")) == 1


def test_a_card_is_drawn_evenly_from_those_that_are_not_up():
    scene = Solo().card(3).play("place 1 turn-order")
    assert scene.legal("draw alfred") == ["1", "2", "4", "5", "6", "7", "8"]
    assert {odds for _, odds in scene.state.chance_outcomes()} == {1 / 7}


def test_a_rest_takes_his_lowest_worker_and_gives_seven_coins_and_then_two_steps():
    scene = Solo(coins=6).unused("AC").occupy("special-3").card(7)
    assert (scene.failures, scene.placed) == (["no_specimen", "diary_occupied"], ("C", None))
    assert (scene.alfred.coins, scene.each("alfred_advanced", "path")) == (12, [[2], [3, 4]])
    assert (scene.his["option"], scene.alfred.ready) == (2, 0b1)
    assert 3 in scene.his["resting"]


@pytest.mark.parametrize(("card", "spot"), [(6, "special-1"), (7, "special-2")])
def test_a_special_tile_gives_him_four_steps_and_nothing_of_its_own(card, spot):
    scene = Solo().special(2, 1).special(4, 2).card(card)
    assert (scene.placed, scene.his["bonus_space"]) == (("D", spot), 5)
    assert (scene.alfred.coins, scene.alfred.evolution) == (0, 0)
    assert scene.barred(worker=1, spot=spot)["reason"] == "occupied"


def test_a_main_option_passes_over_workers_and_says_why():
    scene = Solo(coins=2).unused("BCD").occupy("exploration-1").put("O26", seat=1).card(1)
    assert scene.placed == ("D", "academy-1")
    assert scene.events("alfred_tried")[0]["passed"] == [
        {"worker": 1, "reason": "used"},
        {"worker": 2, "reason": "no_spot"},
        {"worker": 3, "reason": "coins"},
    ]


@pytest.mark.parametrize(
    ("coins", "spot", "left"), [(8, "navigation-2", 2), (5, "navigation-1", 2), (2, None, 9)]
)
def test_an_occupied_section_and_each_missing_seal_cost_three(coins, spot, left):
    scene = Solo(coins).unused("B").occupy("exploration-1").open("navigation-2", "navigation-3")
    scene.card(1)
    assert (scene.placed, scene.alfred.coins) == (("B", spot), left)


def test_a_lens_with_a_worker_is_closed_to_him_and_a_round_glass_is_not():
    scene = Solo(coins=12).unused("B").open("navigation-2")
    scene.occupy("navigation-1").occupy("navigation-2").card(1)
    assert scene.placed == ("B", "navigation-1")


def test_he_leaves_out_a_page_where_he_has_nothing_to_send():
    scene = Solo().rows("YG")
    scene.alfred.stacks = (0, 0, 0, 0)
    assert scene.card(1).placed == ("A", "exploration-1")


def test_an_academy_spot_with_nothing_to_buy_fails_the_option_unpaid():
    scene = Solo(coins=3).rows("R").scrolls("---", "GGG").occupy("academy-1").card(1)
    assert (scene.failures, scene.placed) == (["no_seal_to_buy"], ("D", None))
    assert scene.alfred.coins == 3 + 7


def test_a_second_seal_at_a_discount_is_enough_to_go_to_the_academy():
    scene = Solo().rows("RR").scrolls("---", "GGG").open("academy-2").card(1)
    assert (scene.placed, scene.letters[0]) == (("A", "academy-2"), "RRG")


def test_lens_fees_go_both_ways_and_a_coin_too_many_is_a_bonus_step():
    scene = Solo(coins=12).rows("BB").open("navigation-2").open("academy-2", seat=1).card(1)
    assert scene.gains() == {"coins": 1}
    scene.seals(2, "RR").play("place 2 academy-2")
    assert (scene.alfred.coins, scene.his["bonus_space"], scene.kind) == (12, 2, "order")


def test_an_unlock_pays_places_a_lens_and_does_the_action():
    scene = Solo(coins=4).card(4)
    assert (scene.placed, scene.alfred.coins, scene.alfred.sent) == (
        ("D", "unlock-1"),
        0,
        (3, 0, 0),
    )
    assert (scene.view["spots"]["correspondence-2"]["lens"], scene.his["lenses"]) == (1, 5)


@pytest.mark.parametrize(
    ("coins", "row", "opened", "spot", "why"),
    [
        (5, "YG", ["correspondence-2"], "exploration-2", "highest_spot"),
        (5, "YGG", [], "correspondence-2", "lead_colour"),
        (5, "YBGG", ["correspondence-2"], "exploration-2", "most_seals"),
        (5, "Y", ["correspondence-2"], "correspondence-3", "only"),
        (4, "Y", ["correspondence-2"], "navigation-2", "only"),
    ],
)
def test_which_spot_he_unlocks(coins, row, opened, spot, why):
    scene = Solo(coins).rows(row).open(*opened).card(4)
    assert (scene.each("unlocked", "spot"), scene.why("unlock")) == ([spot], [why])


def test_the_one_lock_that_suits_a_row_is_not_told_as_his_only_choice():
    told = Solo(coins=5).rows("Y").card(4).told()
    assert any(line.endswith("as no other that he can pay for suits row A.") for line in told)


def test_he_unlocks_on_the_terms_of_a_custom_small_diary():
    file = changed({"small_diary.spots": [["unlock for 5 coins", "vp 9"]]})
    rich, poor = (Solo(coins, file).rows("Y").card(4) for coins in (9, 8))
    assert (rich.each("unlocked", "spot"), rich.state.opponent_score()) == (["correspondence-2"], 9)
    assert poor.each("unlocked", "spot") == []


@pytest.mark.parametrize(
    ("opened", "spot", "why"),
    [
        ([], "exploration-2", "leftmost_page"),
        (["exploration-2", "navigation-2"], "academy-2", "cheapest"),
    ],
)
def test_with_no_row_to_guide_him_he_unlocks_the_cheapest_and_leftmost(opened, spot, why):
    scene = Solo(coins=5).rows(*"YYYY").open("correspondence-2", "correspondence-3", *opened)
    scene.card(4)
    assert (scene.each("unlocked", "spot"), scene.why("unlock")) == ([spot], [why])


def test_why_an_unlock_fails():
    pages = ("exploration", "navigation", "correspondence", "academy")
    no_lens = Solo(coins=9)
    no_lens.alfred.lenses_left = 0
    scenes = {
        "coins": Solo(coins=3),
        "diary_occupied": Solo(coins=9).occupy("unlock-2"),
        "no_lens": no_lens,
        "all_unlocked": Solo(coins=9).open(*[f"{page}-{n}" for page in pages for n in (2, 3)]),
    }
    assert [scene.card(4).failures for scene in scenes.values()] == [[why] for why in scenes]


@pytest.mark.parametrize(
    ("his", "yours", "first", "why"),
    [
        (["green-reptile", "red-plant"], ["red-plant"], "red-plant", "both_researched"),
        (["green-bird", "blue-plant"], [], "blue-plant", "most_coins"),
        (["green-plant", "blue-reptile"], [], "green-plant", "top_left"),
    ],
)
def test_which_specimen_he_delivers_first(his, yours, first, why):
    scene = Solo().research(*his, seat=1).research(*yours).card(8)
    assert (scene.each("delivered", "specimen")[0], scene.why("specimen")) == (first, [why, "only"])
    assert scene.placed == ("D", "deliver")


def test_he_ranks_afresh_for_a_second_delivery_and_pays_three_for_it():
    scene = Solo().research("green-reptile", "green-plant", "blue-plant", seat=1).card(7)
    assert scene.each("delivered", "specimen") == ["green-reptile", "blue-plant"]
    assert (scene.alfred.coins, scene.alfred.evolution) == (6 - 3 + 6, 1 + 1)


def test_he_makes_no_second_delivery_without_three_coins():
    scene = Solo().research("green-bird", "green-fossil", seat=1)
    scene.delivered("green-reptile", "green-plant", "blue-bird", "blue-fossil").state.row_coins = 0
    scene.card(7)
    assert (scene.each("delivered", "specimen"), scene.alfred.coins) == (["green-bird"], 1)
