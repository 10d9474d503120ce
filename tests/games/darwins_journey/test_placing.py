import pytest

import wayfare
from tests.games.darwins_journey.scene import Scene
from tests.games.darwins_journey.walks import walk
from wayfare.games.darwins_journey.rules import actions, placements, placing
from wayfare.games.darwins_journey.rules.position import ASK_PLACE
from wayfare.kit.sets import listed

PAGES = [
    ("exploration", "G", [["explore 2"], ["explore 3"], ["explore 4"]]),
    ("navigation", "B", [["navigate 2"], ["navigate 3"], ["navigate 4"]]),
    ("correspondence", "Y", [["stamps 2"], ["stamps 3"], ["stamps 4"]]),
    ("academy", "R", [["academy"], ["academy", "academy 1 off"], ["academy", "academy 3 off"]]),
]


@pytest.mark.parametrize(("page", "colour", "effects"), PAGES)
@pytest.mark.parametrize("row", [1, 2, 3])
def test_each_main_spot_needs_its_seals_and_gives_its_actions(page, colour, effects, row):
    scene = Scene().open(f"{page}-2", f"{page}-3").seals(2, colour * row)
    scene.seals(3, colour * (row - 1))
    assert f"place 3 {page}-{row}" not in scene.legal()
    assert sorted(scene.play(f"place 2 {page}-{row}").pending()) == effects[row - 1]


@pytest.mark.parametrize(
    ("page", "silver", "gold"),
    [
        ("exploration", ["explore 3"], ["explore 3 flexible"]),
        ("navigation", ["navigate 3"], ["navigate 3 flexible"]),
        ("correspondence", ["stamps 3"], ["stamps 3 flexible"]),
        ("academy", ["academy"] * 2, ["academy 1 off"] * 2),
    ],
)
def test_distinctions_on_the_main_pages(page, silver, gold):
    for seals, expected in (("GBYR", silver), ("GBYRP", silver), ("GBYRPP", gold)):
        assert Scene().seals(2, seals).play(f"place 2 {page}-1").pending() == expected


@pytest.mark.parametrize(
    ("seals", "bonus"), [("YBG", {}), ("YBGG", {"coins": 2}), ("YBGGGG", {"coins": 2, "vp": 3})]
)
def test_distinctions_in_the_special_diary(seals, bonus):
    scene = Scene().special(2).seals(2, seals).play("place 2 special-1")
    assert scene.gains() == {"evolution": 3, **bonus}


def test_a_distinction_counts_when_the_worker_is_placed():
    scene = Scene().seals(2, "RRR").play("place 2 academy-1", "seal 1a worker 2")
    assert scene.state.to_move() == 1


def test_purple_is_wild_and_knowledge_stands_in_for_the_rest():
    scene = Scene().open("exploration-2", "exploration-3").seals(2, "GP")
    assert scene.barred(worker=2, spot="exploration-3")["reason"] == "seals"
    assert scene.barred(worker=2, spot="exploration-3")["missing"] == ["green", "green"]
    scene.me.knowledge = 2
    assert scene.option("place 2 exploration-3")["cost"]["knowledge"] == 1
    assert scene.play("place 2 exploration-3").me.knowledge == 1


@pytest.mark.parametrize(("players", "penalty"), [(2, 3), (3, 2), (4, 2)])
def test_the_penalty_is_due_for_any_worker_in_the_section(players, penalty):
    scene = Scene(players).seals(2, "G").play("place 1 exploration-1", "skip").again()
    assert scene.play("place 2 exploration-1").gains() == {"coins": -penalty}


@pytest.mark.parametrize(
    ("first", "second", "with_three", "with_four"),
    [
        ("exploration-1", "navigation-1", 2, 0),
        ("correspondence-1", "academy-1", 2, 0),
        ("exploration-1", "academy-1", 0, 0),
        ("special-1", "special-2", 2, 0),
        ("special-1", "special-3", 2, 2),
        ("unlock-1", "unlock-2", 2, 2),
        ("research", "research", 0, 0),
    ],
)
def test_which_spots_share_a_section(first, second, with_three, with_four):
    for players, penalty in ((3, with_three), (4, with_four)):
        scene = Scene(players).open("special-3")
        scene.me.knowledge = scene.players[1].knowledge = 4
        scene.play(f"place 1 {first}")
        if scene.state.to_move() == 0:
            scene.play("skip")
        assert scene.option(f"place 1 {second}")["cost"]["coins"] == penalty


def test_a_spot_whose_penalty_cannot_be_paid_is_barred():
    scene = Scene().play("place 1 exploration-1", "skip")
    scene.players[1].coins = 2
    barred = scene.barred(worker=1, spot="navigation-1")
    assert (barred["reason"], barred["cost"]["coins"]) == ("coins", 3)


def test_a_lens_takes_one_worker_and_pays_its_owner_from_the_bank():
    scene = Scene().open("exploration-2", seat=1).seals(2, "GG").seals(2, "GG", seat=1)
    scene.play("place 2 exploration-2", "skip")
    assert (scene.gains(0), scene.gains(1)) == ({}, {"coins": 1})
    assert scene.barred(worker=2, spot="exploration-2")["reason"] == "occupied"


def test_your_own_lens_and_a_neutral_one_pay_nobody():
    own = Scene().open("exploration-2").seals(2, "GG").play("place 2 exploration-2")
    neutral = Scene().use_tile(7)
    assert own.gains() == neutral.gains() == neutral.gains(1) == {}


def test_a_spots_actions_come_in_any_order_and_any_may_be_skipped():
    scene = Scene().use_tile(10)
    assert (scene.kind, scene.legal()) == ("order", ["skip", "use explore 2", "use navigate 2"])
    scene.play("use navigate 2", "skip")
    assert scene.kind == "explore"


def test_one_action_pays_for_the_next():
    scene = Scene().reserve("ss1", "sg1").display("g9")
    scene.me.coins = 1
    assert scene.play("place 2 objective", "take g9 slot 2").me.coins == 0


@pytest.mark.parametrize(("players", "coins"), [(2, 3), (3, 2), (4, 2)])
def test_the_turn_order_spot_pays(players, coins):
    assert Scene(players).play("place 2 turn-order").gains() == {"coins": coins}


def test_reservers_move_up_in_order_of_first_arrival_before_the_rewards():
    scene = Scene(4).envelopes(4, 2, 3).stamps(1, 1, 1, 1, 1)
    scene.play("place 1 deliver", "place 1 deliver", "place 1 deliver", "place 1 turn-order")
    scene.play("place 2 deliver", "place 2 turn-order", "place 2 deliver", "place 2 turn-order")
    scene.end_actions()
    assert (scene.view["turn_order"], scene.state.to_move()) == ([3, 1, 0, 2], 3)


def test_a_player_passes_only_when_out_of_workers():
    scene = Scene()
    assert scene.legal("skip") == scene.legal("done") == []
    scene.players[1].ready = 0
    assert scene.play("place 1 deliver").state.to_move() == 0


@pytest.mark.parametrize("seals", ["", "G", "RRRRRR", "GBYRP", "BBPPY"])
@pytest.mark.parametrize("knowledge", [0, 1, 2, 9])
def test_the_listed_placements_are_those_that_pass_the_check(seals, knowledge):
    scene = Scene().seals(2, seals).seals(4, seals[1:])
    state = scene.state
    state.locked = 0
    scene.me.knowledge = knowledge
    assert state.legal_actions() == [a for a in range(state.game.num_actions) if state.is_legal(a)]


def test_the_listed_placements_are_those_that_nothing_bars():
    reasons = set()
    for state in walk(wayfare.load("darwins-journey", 4), seed=3):
        if state.asking == ASK_PLACE:
            player = state.players[state.mover]
            why = {
                actions.placing(spot.index, number): placing.why_barred(state, player, spot, number)
                for spot in state.components.spots
                for number in listed(player.ready)
            }
            assert placements.legal_placements(state, player) == [a for a in why if why[a] is None]
            reasons.update(why.values())
    assert reasons == {None, "locked", "occupied", "seals", "coins"}
