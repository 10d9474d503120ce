"""His two tracks, and how he does each action."""

import pytest

from tests.games.darwins_journey.alfred.scene import Solo
from tests.games.darwins_journey.generate import changed


def test_knowledge_becomes_three_coins_and_coins_over_twelve_become_steps():
    scene = Solo(coins=11).does("knowledge 1")
    assert (scene.alfred.knowledge, scene.alfred.coins, scene.his["bonus_space"]) == (0, 12, 3)
    assert scene.each("alfred_exchanged", "what") == ["knowledge", "coins"]


def test_a_lap_does_both_bonus_cards_in_the_order_crossed_and_pays_at_the_last_space():
    scene = Solo().does("bonus 13")
    assert scene.each("alfred_advanced", "path") == [
        [2, 3, 4, 5],
        [6, 7, 8, 9, 10],
        [11, 12],
        [1, 2],
    ]
    assert scene.each("alfred_bonus_card", "card") == ["1", "2"]
    assert (scene.his["ship"], scene.alfred.sent) == ("O1", (1, 1, 1))
    assert (scene.alfred.score, scene.his["sources"]["bonus"]) == (2, 2)


def test_a_bonus_card_does_what_it_says_for_this_round():
    scene = Solo().goal(7, round_=4).does("bonus 4")
    assert scene.his["explorers"] == {"A": "A0", "B": "B1"}
    assert Solo().goal(7, round_=5).does("bonus 4").alfred.score == 2


def test_the_other_draw_swaps_the_bonus_cards():
    scene = Solo()
    scene.state.first_bonus = 1
    assert scene.does("bonus 4").his["bonus_cards"] == {"2": 5, "1": 10}
    assert (scene.his["ship"], scene.alfred.sent) == ("O0", (1, 1, 1))


def test_an_objective_is_discarded_gold_first_and_always_gives_two_steps():
    scene = Solo().display("s1", "g1").does("objective", "objective", "objective")
    assert scene.each("alfred_discarded", "objective") == ["g1", "s1", None]
    assert (scene.view["display"], scene.his["bonus_space"]) == ([], 7)


@pytest.mark.parametrize(
    ("row", "effect", "after", "left"),
    [
        ("Y", "academy", "YR", 2),
        ("Y", "academy 2 off", "YR", 3),
        ("Y", "free_seal", "YY", 3),
        ("YYY", "free_seal", "YYYR", 3),
        ("RRR", "academy", "RRRG", 1),
    ],
)
def test_which_seal_he_takes_and_what_he_pays(row, effect, after, left):
    scene = Solo(coins=3).rows(row).scrolls("---", "-RR", "GBY", "YYY").does(effect)
    assert (scene.letters[0], scene.alfred.coins) == (after, left)
    assert scene.view["scrolls"][3] == ["yellow"] * 3


def test_he_buys_no_seal_that_he_cannot_pay_or_hold():
    assert Solo().scrolls("---", "YYY").does("academy").letters[0] == "Y"
    assert Solo(coins=9).rows("YYY").scrolls("YYY").does("academy").letters[:2] == ["YYY", "B"]


def test_past_the_brackets_he_fills_rows_from_the_top_and_a_fourth_seal_gives_two_evolution():
    scene = Solo().rows("YYYGGG", "BBB", "GGG", "RR").does("free_seal", "free_seal")
    assert (scene.letters[1], scene.why("row")) == ("BBBRY", ["has_room"] * 2)
    assert scene.alfred.evolution == 2


@pytest.mark.parametrize(
    ("yours", "his", "envelope", "why"),
    [
        ((5, 1, 1), (0, 1, 0), 2, "takes_majority"),
        ((2, 0, 0), (0, 0, 0), 1, "none_of_his"),
        ((0, 0, 0), (2, 1, 1), 2, "fewest_stamps"),
    ],
)
def test_which_envelope_gets_two_stamps(yours, his, envelope, why):
    scene = Solo()
    scene.me.sent, scene.alfred.sent = yours, his
    scene.does("stamps 2")
    assert (scene.each("stamp_sent", "envelope"), scene.why("envelope")) == ([envelope] * 2, [why])


def test_only_the_stamps_that_he_has_can_take_a_majority():
    scene = Solo().stamps(2, 2, 0)
    scene.alfred.stacks = (0, 0, 0, 2)
    assert scene.does("stamps 4").alfred.sent == (2, 0, 0)


def test_stamps_come_from_the_top_stack_down_and_emptied_stacks_pay_afterwards():
    scene = Solo()
    scene.alfred.stacks = (1, 1, 1, 5)
    scene.does("stamps 4")
    assert scene.each("stamp_sent", "stack") == [1, 2, 3, 0]
    kinds = [event.public["kind"] for event in scene.state.journal]
    assert [kind for kind in kinds if kind in ("stamp_sent", "moved", "landed")] == [
        *["stamp_sent"] * 4,
        *["moved", "landed", "moved"],
    ]
    assert (scene.his["explorers"], scene.his["ship"]) == ({"A": "A2", "B": "B0"}, "O2")


def test_prolific_sends_from_the_top_envelope_while_his_stamps_last():
    scene = Solo()
    scene.alfred.stacks = (0, 0, 0, 2)
    assert scene.does("prolific").alfred.sent == (1, 1, 0)


def test_the_longest_route_is_the_lower_number_at_every_fork_but_two():
    spaces = [space for track in Solo().components.tracks for space in track.spaces]
    forks = [space for space in spaces if len(space.leads) > 1]
    higher = {fork.name: fork.long_way for fork in forks if fork.long_way != min(fork.leads)}
    assert (len(forks), higher) == (11, {"A11": 13, "B6": 8})


def test_his_ship_lands_explorers_and_every_space_acts():
    scene = Solo().put("O7", seat=1).does("navigate 4")
    assert (scene.his["ship"], scene.his["explorers"]["B"], scene.alfred.coins) == ("O11", "B0", 4)
    assert Solo().put("O23", seat=1).does("navigate 9").alfred.score == 4 + 5 + 3 + 3


def test_he_moves_his_rightmost_explorer_that_is_not_at_an_end():
    scene = Solo().put("B0", seat=1).put("C10", seat=1).does("explore 1")
    assert scene.his["explorers"] == {"A": "A0", "B": "B1", "C": "C10"}
    assert scene.why("explorer") == ["rightmost"]


def test_he_jumps_the_players_explorer_and_takes_only_the_ribbon_there():
    scene = Solo().put("A8", seat=1).put("A9").does("explore 1")
    assert (scene.his["explorers"]["A"], scene.his["researched"]) == ("A10", [])
    assert (scene.alfred.score, scene.view["ribbons_taken"]) == (2, {"A9": 1})


def test_the_player_jumps_his():
    scene = Solo().put("A1", seat=1).again().play("place 1 exploration-1")
    assert scene.legal("move") == ["A2", "A3"]


def test_a_specimen_counts_as_one_of_the_last_two_actions():
    scene = Solo().does("explore 3")
    assert (scene.alfred.coins, len(scene.his["researched"])) == (3, 1)


def test_a_campsite_gives_its_actions_and_then_the_tents_reward():
    scene = Solo(coins=1).tents("A4", "A7", seat=1).tents("O6").put("O5", seat=1).does("navigate 1")
    kinds = [event.public["kind"] for event in scene.state.journal]
    assert kinds[1:] == [
        *["tent_pitched", "alfred_discarded", "alfred_advanced", "gained"],
        *["stamp_sent"] * 3,
    ]
    assert (scene.each("tent_pitched", "coins"), scene.alfred.coins) == ([1], 3)


def test_he_has_nothing_of_a_campsite_that_he_cannot_pay():
    scene = Solo().tents("O6").put("O5", seat=1).does("navigate 1")
    assert (scene.his["tents"], scene.alfred.coins) == (5, 0)
    assert scene.told()[-1] == "Alfred cannot pitch a tent at O6."


def test_of_two_effects_he_does_the_first_possible():
    assert Solo().does("explore 1 or navigate 1").his["ship"] == "O0"
    assert Solo().put("A24", seat=1).does("explore 1 or navigate 1").his["ship"] == "O1"


def test_he_does_what_only_a_custom_board_would_give_him():
    scene = Solo(coins=2).does("ship_to_beagle", "tent_anywhere", "repeat_camp", "locked_action")
    assert (scene.his["ship"], scene.view["camps"]["A4"]) == ("O1", [1])
    assert (scene.each("borrowed", "spot"), sum(scene.alfred.sent)) == (["correspondence-2"], 7)
    scene = Solo().does("research_any", "deliver", "repeat_delivery", "free_unlock")
    assert scene.each("delivery_repeated", "specimen") == ["green-reptile"]
    assert (scene.his["lenses"], scene.each("unlocked", "coins")) == (5, [0])


def test_what_he_has_no_use_for_is_skipped_and_what_follows_still_happens():
    scene = Solo().does("purple_seal then vp 2", "vp 7 for 1 knowledge", "waive_objective")
    scene.does("fifth_worker", "turn_order")
    assert (scene.alfred.score, len(scene.events("skipped"))) == (2, 3)
    assert (scene.alfred.hired, scene.view["next_order"]) == (0b1111, [])


def test_an_option_fails_on_a_board_that_has_no_spot_for_it():
    squares = {"research": {"origin": "designed", "effects": []}}
    text = changed({"small_diary.spots": [], "squares": squares})
    scene = Solo(9, text).research("green-bird", seat=1).card(8).card(4)
    assert scene.failures == ["no_spot", "no_spot"]
