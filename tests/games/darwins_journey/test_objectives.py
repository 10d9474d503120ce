import pytest

from tests.games.darwins_journey.scene import Scene
from tests.games.darwins_journey.walks import scarce, walk
from wayfare.games.darwins_journey.rules import objectives
from wayfare.kit.sets import has, listed

TILES = {
    "ss1": "1 stacks, 1 reptile",
    "ss2": "2 B, 1 red",
    "ss3": "1 ship, 1 plant",
    "ss4": "1 tents, 1 bird",
    "sg1": "2 bird, 2 lenses",
    "sg2": "2 plant, 2 tents",
    "sg3": "1 Y, 1 G, 3 lenses",
    "sg4": "2 green, 2 stacks",
    "s1": "2 Y, 1 blue",
    "s2": "2 G, 1 green",
    "s3": "2 R, 1 yellow",
    "s4": "1 fossil, 1 bird",
    "s5": "1 plant, 1 reptile",
    "s6": "7 evolution, 2 tents",
    "s7": "2 stacks, 1 fossil",
    "s8": "2 lenses, 1 plant",
    "s9": "5 evolution, 1 lenses",
    "s10": "1 ship, 2 tents",
    "g1": "1 B, 1 R, 3 tents",
    "g2": "9 evolution, 2 reptile",
    "g3": "2 blue, 1 ship",
    "g4": "2 red, 1 ship",
    "g5": "2 yellow, 3 stacks",
    "g6": "2 fossil, 3 Y",
    "g7": "2 green, 3 R",
    "g8": "12 evolution, 2 bird",
    "g9": "3 G, 3 B",
    "g10": "2 fossil, 2 lenses",
}
GOALS = {
    **{1: ("Y", 4), 2: ("R", 4), 3: ("G", 4), 4: ("B", 4)},
    **{5: ("reptile", 6), 6: ("plant", 6), 7: ("bird", 6), 8: ("fossil", 6)},
    **{9: ("stacks", 8), 10: ("lenses", 5), 11: ("objectives", 3), 12: ("tents", 4)},
}


def having(counts, scene=None):
    scene, seals = scene or Scene(), ""
    for what, count in counts.items():
        if what in "GBYR":
            seals += what * count
        elif what == "stacks":
            scene.me.stacks = (*[0] * count, *[4] * (3 - count), 0)
        elif what == "lenses":
            scene.open(*["special-3", "special-4", "special-5"][:count])
        elif what == "tents":
            scene.tents(*["A4", "A7", "B4"][:count])
        elif what == "objectives":
            scene.claimed(*["silver-1", "gold-5"][:count])
        elif what == "evolution":
            scene.me.evolution = count
        elif what == "ship":
            scene.put(f"O{count}")
        else:
            names = [item.name for item in scene.components.specimens if what in item.name]
            scene.research(*names[:count])
    return scene.seals(2, seals[::2]).seals(3, seals[1::2])


@pytest.mark.parametrize("tile", TILES)
def test_each_objective_needs_exactly_its_requirements(tile):
    needs = {what: int(count) for count, what in map(str.split, TILES[tile].split(", "))}
    metal = "gold" if "g" in tile else "silver"
    assert having(needs).seals(4, "PPP").reserve(tile).option(f"claim {tile} slot 5")["target"] == {
        "objective": tile,
        "slot": f"{metal}-5",
    }
    for what in needs:
        short = having({**needs, what: needs[what] - 1}).seals(4, "PPP")
        assert short.reserve(tile).legal("claim") == []


@pytest.mark.parametrize("tile", GOALS)
def test_each_beagle_goal(tile):
    what, points = GOALS[tile]
    scene = having({what: 2, "ship": 1}).seals(4, "PPP")
    assert scene.goal(tile).end_actions().me.score == 2 * points


def test_the_ship_requirement_follows_the_beagle():
    scene = Scene().reserve("ss3").research("red-plant").goal(1, 2)
    assert [bool(scene.put(s).legal("claim")) for s in ("O3", "O4", "O9")] == [False, True, True]


@pytest.mark.parametrize(
    ("metal", "number", "cost", "points"),
    [
        *[("silver", n + 1, 0, points) for n, points in enumerate([1, 1, 2, 2, 5])],
        *[("gold", 1, 5, 4), ("gold", 2, 3, 4), ("gold", 3, 0, 2)],
        *[("gold", 4, 0, 4), ("gold", 5, 0, 8)],
    ],
)
def test_each_slots_cost_and_points(metal, number, cost, points):
    scene = Scene().claim_slot(metal, number)
    assert (scene.me.coins, scene.me.score) == (20 - cost, 0)
    assert scene.view["players"][0]["projected_sources"]["objectives"] == points


def test_silver_1_repeats_a_camp_for_free_without_a_tents_reward():
    scene = Scene().tents("C3").claim_slot("silver", 1)
    assert scene.legal("revisit") == ["C3"]
    assert (scene.play("revisit C3").gains(), scene.me.tents_left) == ({"vp": 8}, 4)


def test_silver_2_frees_the_scrolls_but_not_the_slots():
    scene = Scene().seals(2, "GGGG").claim_slot("silver", 2)
    assert scene.play("place 1 academy-1", "seal 4a worker 2").gains() == {"coins": -2}


def test_silver_3_researches_on_the_islands_where_you_have_an_explorer():
    scene = Scene().put("C9").claim_slot("silver", 3)
    green = [f"green-{species}" for species in ("reptile", "plant", "bird", "fossil")]
    assert scene.legal("research") == [*green, "red-reptile"]


def test_silver_4_adds_a_book():
    scene = Scene().claim_slot("silver", 4)
    scene.me.evolution = 36
    assert scene.view["players"][0]["projected_sources"]["evolution"] == 16 * 3


def test_gold_1_brings_a_fifth_worker_this_round_that_never_has_a_seal():
    scene = Scene()
    assert scene.legal("place 5") == []
    scene.claim_slot("gold", 1).me.knowledge = 1
    assert scene.play("place 5 academy-1").legal("seal 1a") == [f"worker {n}" for n in (2, 3, 4)]


def test_a_fifth_worker_claimed_after_the_last_placement_still_gets_a_turn():
    scene = Scene().research("blue-bird", "blue-fossil").put("O1").reserve("g3")
    scene.me.ready, scene.players[1].ready = 1, 0
    scene.play("place 1 turn-order", "claim g3 slot 1")
    assert (scene.kind, scene.view["round"]) == ("place", 1)


def test_gold_2_gives_a_purple_seal():
    assert Scene().claim_slot("gold", 2).play("purple worker 4").me.workers[3].purple == 1


def test_gold_3_lowers_the_penalty():
    scene = Scene().claim_slot("gold", 3).play("place 1 unlock-1", "skip").again()
    assert scene.play("place 2 unlock-1").gains() == {"coins": -2}


def test_gold_4_caps_each_lag_marker_at_two():
    scene = Scene().claim_slot("gold", 4).put("O0").goal(1, 5)
    assert scene.view["players"][0]["goal"]["lag"] == 1 + 2 + 2 + 2 + 2


def test_the_reserve_holds_two_of_any_colour_and_the_display_is_not_refilled():
    scene = Scene().reserve("sg1").display("g9", "s6").play("place 2 objective")
    assert scene.legal("take") == ["s6", "g9"]
    assert (scene.play("take g9").view["display"], scene.gains()) == (["s6"], {"coins": 2})


def test_with_a_full_reserve_a_tile_goes_on_a_slot_paid_now_and_is_claimed_there():
    scene = Scene().reserve("ss1", "sg1").display("g9").play("place 2 objective")
    assert scene.legal("take") == [f"g9 slot {number}" for number in range(1, 6)]
    assert scene.play("take g9 slot 1").gains() == {"coins": 2 - 5}
    assert scene.view["players"][0]["projected_sources"]["objectives"] == 0
    scene.again().seals(3, "GGGBBB")
    assert scene.legal("claim") == ["g9"]
    assert scene.play("claim g9").gains() == {"coins": 2 - 5}
    assert "place 5 deliver" in scene.legal()


def test_a_tile_with_no_place_cannot_be_taken():
    scene = Scene().reserve("ss1", "sg1").display("g9", "s6")
    scene.claimed(*[f"gold-{number}" for number in range(1, 6)]).play("place 2 objective")
    assert scene.legal("take g9") == []
    assert scene.barred(objective="g9")["reason"] == "no_slot"


def test_a_reserve_tile_goes_on_any_free_slot_that_can_be_paid():
    scene = Scene().seals(2, "GGGBBB").reserve("g9").claimed("gold-4")
    scene.me.coins = 4
    assert scene.legal("claim g9 slot") == ["2", "3", "5"]


def test_a_claim_is_open_before_placing_between_decisions_and_until_the_player_is_done():
    scene = Scene().seals(2, "GGGBBB").reserve("g9")
    for action in ("place 1 correspondence-1", "stamp 1 to 1", "stamp 1 to 1", "done"):
        assert "claim g9 slot 5" in scene.legal()
        unused = scene.view["decision"]["unused"]
        assert unused == ([{"objective": "g9"}] if action == "done" else [])
        scene.play(action)
    assert scene.state.to_move() == 1


def test_a_claims_reward_comes_first_and_then_the_chain_goes_on():
    scene = Scene().seals(2, "GGGBBB").reserve("g9")
    scene.play("place 1 correspondence-1", "stamp 1 to 1", "claim g9 slot 2", "purple worker 3")
    assert scene.legal() == ["skip", "stamp 1 to 1", "stamp 2 to 1", "stamp 3 to 1"]


def test_an_action_that_a_claim_could_pay_for_waits_for_it():
    scene = Scene().hold(1).seals(2, "BBYYG")
    scene.me.coins = 0
    assert scene.play("place 1 unlock-1").kind == "blocked"
    assert scene.play("crew 1 worker 2").kind == "unlock"


def test_no_tile_that_is_met_is_ruled_out():
    met = ruled_out = 0
    for state in walk(scarce(3), seed=2):
        for player in state.players:
            for tile in listed(player.objectives):
                is_met = objectives.is_met(state, player, tile)
                is_ruled_out = not has(objectives.may_be_met(player), tile)
                assert not (is_met and is_ruled_out)
                met, ruled_out = met + is_met, ruled_out + is_ruled_out
    assert met and ruled_out


@pytest.mark.parametrize("what", ["G", "bird", "lenses", "tents", "objectives", "evolution"])
def test_each_kind_of_progress_brings_back_the_tiles_that_were_ruled_out(what):
    scene = Scene().reserve("sg2").again()
    assert not objectives.may_be_met(scene.me)
    assert objectives.may_be_met(having({what: 1}, scene).me)
