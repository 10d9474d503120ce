"""The ten examples of the solo rules, in their order."""

import pytest

from tests.games.darwins_journey.alfred.scene import Solo

NAVIGATION = ("navigation-2", "navigation-3")


def test_he_pays_for_a_missing_seal_to_reach_the_bottom_spot():
    scene = Solo(coins=3).rows("BB").open(*NAVIGATION).card(1)
    assert (scene.placed, scene.alfred.coins) == (("A", "navigation-3"), 0)
    assert scene.why("spot") == ["lowest_spot"]


def test_of_two_middle_spots_he_takes_the_one_that_costs_nothing():
    scene = Solo(coins=9).rows("GBB").open("exploration-2", "navigation-2").card(1)
    assert (scene.placed, scene.alfred.coins) == (("A", "navigation-2"), 9)
    assert scene.why("spot") == ["fewest_missing"]


def test_of_two_top_spots_he_takes_the_leftmost_colour():
    scene = Solo().rows("GB").card(1)
    assert (scene.placed, scene.why("spot")) == (("A", "exploration-1"), ["leftmost_colour"])


@pytest.mark.parametrize(
    ("row", "after", "why"), [("Y", "YY", "lead_colour"), ("YYY", "YYYR", "leftmost_allowed")]
)
def test_he_takes_the_lead_colour_but_never_a_fourth(row, after, why):
    scene = Solo().rows(row).scrolls("RYG").does("academy")
    assert (scene.letters[0], scene.why("seal")) == (after, [why])


def test_a_seal_goes_to_the_top_row_that_is_short_of_its_bracket():
    scene = Solo(coins=5).rows("YYGG", "BBG", "G").scrolls("---", "BGR").does("academy")
    assert (scene.letters, scene.alfred.coins) == (["YYGG", "BBG", "GG", "R"], 4)
    assert scene.why("row") == ["before_bracket"]


@pytest.mark.parametrize(
    ("stamps", "his", "after", "why"),
    [(3, 0, (0, 3, 0), "takes_majority"), (2, 3, (2, 3, 0), "none_of_his")],
)
def test_his_stamps_take_a_majority_or_else_an_envelope_without_his(stamps, his, after, why):
    scene = Solo().stamps(2, 2, his).does(f"stamps {stamps}")
    assert (scene.alfred.sent, scene.why("envelope")) == (after, [why])


def test_his_ship_uses_a_camp_on_the_longer_way():
    scene = Solo().put("O5", seat=1).does("navigate 2")
    assert scene.each("moved", "path") == [["O6", "O7"]]
    assert (scene.view["camps"]["O6"], scene.alfred.coins) == ([1], 3)


def test_his_explorer_researches_on_the_way_and_does_the_last_two_actions():
    scene = Solo().put("A8", seat=1).does("explore 4")
    assert scene.each("moved", "path") == [["A9", "A10", "A11", "A13"]]
    assert scene.his["researched"] == [scene.view["specimens"]["A9"]]
    assert (scene.alfred.coins, scene.alfred.evolution, scene.his["bonus_space"]) == (3 + 5, 0, 1)
    assert scene.events("alfred_chose")[-1]["target"] == {"spaces": ["A11", "A13"]}


@pytest.mark.parametrize(("row", "why"), [("BBR", "only"), ("BBRG", "leftmost_colour")])
def test_he_unlocks_for_the_leftmost_colour_that_has_a_locked_spot(row, why):
    scene = Solo(coins=5).rows(row).open(*NAVIGATION).card(4)
    assert (scene.each("unlocked", "spot"), scene.why("unlock")) == (["academy-2"], [why])


def test_he_unlocks_by_the_next_row_when_the_first_has_no_match():
    scene = Solo(coins=5).rows("BBY", "GG")
    scene.open(*NAVIGATION, "correspondence-2", "correspondence-3").card(4)
    assert scene.each("unlocked", "spot") == ["exploration-2"]
    assert scene.events("alfred_chose")[0]["target"] == {"worker": 2, "spot": "exploration-2"}
