import pytest

import wayfare
from tests.games.darwins_journey.scene import Scene

TAKE_AND_WAIVE = ["objective then waive_objective"]
# Needs, what is gained at once, and what is left to decide.
SPECIALS = {
    1: ("YR", {}, ["repeat_delivery"]),
    2: ("YB", {"evolution": 3}, []),
    3: ("GR", {}, ["coins 7 or vp 7 for 1 knowledge"]),
    4: ("GB", {"knowledge": 1, "coins": 3}, []),
    5: ("YBB", {}, ["place_explorer"]),
    6: ("RRBB", {}, ["locked_action"]),
    7: ("RRB", {}, ["purple_seal"]),
    8: ("BBGG", {}, ["free_unlock"]),
    9: ("YYGG", {}, ["research_any"]),
    10: ("RRGG", {}, ["explore 2", "navigate 2"]),
    11: ("GGBB", {}, ["tent_anywhere"]),
    12: ("YYRR", {}, TAKE_AND_WAIVE),
}
CREW = {
    1: ("blue", "BBYYG", {"coins": 8}, []),
    2: ("green", "GGGGR", {}, ["explore 2", "explore 2"]),
    3: ("red", "RRRYB", {"evolution": 5}, []),
    4: ("red", "RRGGY", {}, ["place_explorer"]),
    5: ("blue", "BBBBY", {}, ["free_unlock"]),
    6: ("yellow", "YYYYB", {}, ["stamps 4 flexible"]),
    7: ("yellow", "YYRRB", {}, ["copy_crew"]),
    8: ("blue", "BBBGR", {}, ["ship_to_beagle"]),
    9: ("red", "RRRYY", {}, ["locked_action"]),
    10: ("yellow", "YYYGG", {}, ["tent_anywhere"]),
    11: ("red", "RRRRG", {}, ["purple_seal"]),
    12: ("green", "GGGBB", {}, ["research_any"]),
    13: ("yellow", "YYYBG", {"knowledge": 2, "vp": 3}, []),
    14: ("green", "GGBBR", {"vp": 8}, []),
    15: ("green", "GGGYR", {}, TAKE_AND_WAIVE),
    16: ("blue", "BBBRR", {"evolution": 2, "knowledge": 1, "coins": 3}, []),
}


def one_short(needs):
    return [needs[:index] + needs[index + 1 :] for index in range(len(needs))]


@pytest.mark.parametrize("tile", SPECIALS)
def test_each_special_tile(tile):
    needs, gains, actions = SPECIALS[tile]
    for seals in one_short(needs):
        assert "place 2 special-1" not in Scene().special(tile).seals(2, seals).legal()
    scene = Scene().special(tile).seals(2, needs).research("red-plant").delivered("red-plant")
    scene.me.knowledge = 1
    scene.play("place 2 special-1")
    scene.me.knowledge -= 1
    silver = {"coins": 2} if len(needs) == 4 else {}
    assert (scene.gains(), sorted(scene.pending())) == ({**gains, **silver}, actions)


@pytest.mark.parametrize("card", CREW)
def test_each_crew_card(card):
    starts, needs, gains, actions = CREW[card]
    for seals in one_short(needs):
        assert Scene().hold(card).seals(2, seals).legal("crew") == []
    scene = Scene().hold(card).hold(card % 16 + 1, seat=1).seals(3, needs)
    scene.play(f"crew {card} worker 3")
    assert (scene.gains(), scene.pending()) == (gains, actions)
    assert scene.state.game.board()["crew"][str(card)]["starts"] == starts


def test_for_crew_purple_is_wild_knowledge_is_not_and_the_seals_are_on_one_worker():
    scene = Scene().hold(1).seals(2, "BBYY").seals(3, "G")
    scene.me.knowledge = 3
    assert scene.legal("crew") == []
    card = scene.view["players"][0]["crew"][0]
    assert (card["closest_worker"], card["missing"], card["short"]) == (2, ["green"], 1)
    assert scene.seals(2, "BBYYP").legal("crew") == ["1 worker 2"]


def test_a_worker_claims_one_card_and_a_card_is_claimed_once():
    scene = Scene().hold(1, 14).seals(2, "PPPPP").play("crew 1 worker 2")
    assert scene.legal("crew") == []
    assert scene.seals(3, "PPPPP").legal("crew") == ["14 worker 3"]


@pytest.mark.parametrize(("choice", "gains"), [("coins 7", {"coins": 7}), ("vp 7", {"vp": 7})])
def test_tile_3_trades_one_knowledge(choice, gains):
    scene = Scene()
    scene.me.knowledge = 1
    assert scene.use_tile(3).play(f"use {choice}").gains() == gains
    assert Scene().use_tile(3).state.to_move() == 1


@pytest.mark.parametrize(
    ("others", "gains"),
    [(["red-reptile"], {"coins": 2, "evolution": 5}), ([], {"coins": 3, "evolution": 3})],
)
def test_a_repeated_delivery_has_a_full_rows_step_and_no_row_coin(others, gains):
    scene = Scene().research("red-plant", "green-bird").delivered("red-plant", *others).use_tile(1)
    assert scene.legal("deliver") == ["red-plant"]
    assert scene.play("deliver red-plant").gains() == gains
    assert all(scene.view["museum"]["row_coins"])


def test_a_repeated_delivery_takes_what_any_player_delivered_and_no_set_up_tile():
    scene = Scene().research("green-bird", "yellow-bird").research("green-bird", seat=1)
    scene.play("place 1 turn-order", "place 1 deliver", "deliver green-bird")
    museum = scene.view["museum"]
    assert (museum["delivered"], len(museum["displayed"])) == (["green-bird"], 7)
    assert "green-bird (delivered), red-bird, " in str(scene.state)
    assert scene.use_tile(1).legal("deliver") == ["green-bird"]
    assert Scene().research("yellow-bird").use_tile(1).kind == "place"


def test_an_explorer_is_placed_at_the_start_of_a_new_island():
    scene = Scene().put("B3").use_tile(5)
    assert scene.legal("land") == ["C"]
    assert scene.play("land C").view["players"][0]["explorers"]["C"] == "C0"


def test_a_locked_action_takes_any_locked_spot_but_another_locked_action():
    scene = Scene().special(6, place=3).open("academy-2").seals(2, "RRBBGG").special(6)
    scene.play("place 2 special-1")
    offered = scene.legal("borrow")
    assert {"exploration-3", "special-4"} <= set(offered)
    assert not {"special-3", "special-2", "academy-2"} & set(offered)
    assert scene.play("borrow exploration-3").pending() == ["explore 4"]
    assert scene.view["spots"]["exploration-3"]["locked"]


def test_purple_seals_are_free_and_run_out():
    scene = Scene().seals(3, "GGGGG")
    scene.state.purple_seals = 1
    assert scene.use_tile(7).play("purple worker 3").gains() == {}
    assert scene.again().claim_card(11).kind == "place"


def test_a_free_unlock_still_takes_a_lens_and_goes_from_the_top():
    scene = Scene().use_tile(8)
    assert "academy-3" not in scene.legal("unlock")
    assert (scene.play("unlock academy-2").gains(), scene.me.lenses_left) == ({}, 5)


def test_research_any_offers_all_that_are_new():
    assert len(Scene().research("red-bird").use_tile(9).legal("research")) == 15


def test_take_then_claim_without_requirements_still_pays_the_slot():
    scene = Scene().reserve("sg1").display("s6").use_tile(12).play("take s6")
    assert {"s6 slot 1", "sg1 slot 2"} <= set(scene.legal("waive"))
    assert scene.play("waive sg1 slot 2").gains() == {"coins": -3}
    assert scene.kind == "purple_seal"


def test_a_waived_reserve_tile_takes_any_free_slot_that_it_can_pay():
    scene = Scene().reserve("s6").claimed("gold-4", "silver-1").display()
    scene.me.coins = 4
    assert scene.use_tile(12).legal("waive s6") == [
        *(f"slot {number}" for number in (2, 3, 4, 5)),
        *(f"gold slot {number}" for number in (2, 3, 5)),
    ]
    assert scene.barred(slot="gold-1")["reason"] == "coins"
    option = scene.option("waive s6 gold slot 2")
    assert (option["verb"], option["cost"]["coins"]) == ("waive", 3)
    assert option["target"] == {"objective": "s6", "slot": "gold-2"}
    assert scene.play("waive s6 gold slot 2").me.coins == 1
    assert scene.kind == "purple_seal"


def test_a_tile_on_the_other_metal_fills_that_slot_and_scores_it():
    scene = Scene().reserve("g1").claimed("gold-5").display().use_tile(12)
    me = scene.play("waive g1 silver slot 5").view["players"][0]
    assert me["projected_sources"]["objectives"] == 8 + 5 + 4
    assert {"id": "g1", "slot": "silver-5", "claimed": True}.items() <= me["objectives"][0].items()
    scene.again().research("red-bird", "red-fossil").reserve("s4")
    assert scene.legal("claim s4 slot") == ["1", "2", "3", "4"]


def test_a_tile_on_a_slot_is_waived_there():
    scene = Scene().reserve("ss1", "sg1").display("s6").use_tile(12).play("take s6 slot 3")
    assert scene.legal("waive s6") == [""]


def test_waivers_and_claims_are_listed_in_ascending_order():
    scene = Scene().reserve("s4").research("red-bird", "red-fossil").use_tile(12).play("skip")
    assert scene.legal("claim") and scene.legal("waive s4 gold")
    assert scene.state.legal_actions() == sorted(scene.state.legal_actions())


def test_a_bot_waives_onto_the_other_metal_when_that_pays_most():
    scene = Scene().goal(12, 5).reserve("s6").display()
    scene.me.ready, scene.players[1].ready = 0b10, 0
    state = scene.use_tile(12).state
    for level in ("easy", "normal", "expert"):
        action = wayfare.make_bot(level, state.game, iterations=200).choose(state)
        assert state.game.action_name(action) in ("waive s6 gold slot 5", "waive s6 gold slot 1")


def test_a_skip_names_only_what_it_gives_up():
    scene = Scene().reserve("sg1").use_tile(12)
    assert scene.option("skip")["effects"] == [{"kind": "objective", "amount": 0}]
    assert scene.play("skip").events("skipped")[0]["effect"] == {"kind": "objective", "amount": 0}
    scene = Scene().play("place 1 research", "skip")
    assert scene.events("skipped")[0]["effect"]["then"]["price_coins"] == 3


def test_the_free_claim_happens_with_nothing_to_take():
    assert Scene().reserve("sg1").display().use_tile(12).kind == "waive_objective"


def test_card_7_copies_any_other_unclaimed_card_and_leaves_it_unclaimed():
    scene = Scene().hold(1).hold(3, 14, seat=1)
    scene.players[1].unclaimed_crew &= ~(1 << 2)
    assert scene.claim_card(7).legal("copy") == ["1", "14"]
    assert scene.play("copy 14").gains() == {"vp": 8}
    assert scene.view["players"][1]["crew"][1]["claimed_by"] is None
    assert Scene().claim_card(7).kind == "place"


def test_ship_to_the_beagle_passes_banners_and_never_goes_back():
    scene = Scene().goal(1, 4).claim_card(8)
    assert scene.legal() == ["skip", "move O14"]
    assert list(scene.play("move O14").view["players"][0]["explorers"]) == ["A", "B", "C"]
    assert Scene().put("O3").claim_card(8).kind == "place"
