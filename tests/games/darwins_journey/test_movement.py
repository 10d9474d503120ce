import pytest

from tests.games.darwins_journey.scene import Scene

# Every space with two players, as "what it does > where it leads if not to the next number".
MAP = {
    "A": "start; coins 4; specimen; knowledge 1; ribbon 1, camp > 5 8; specimen; objective; camp;"
    "coins 2; ribbon 2, specimen; objective, evolution 1; coins 3 > 12 13; specimen > 15; coins 5;"
    "camp; vp 3; ribbon 3, vp 2, knowledge 1; vp 3; evolution 2; vp 4; free_seal;"
    "ribbon 4, coins 3, evolution 3; stamps 3; vp 6; vp 4",
    "B": "start; coins 5; ribbon 2, specimen > 3 5; objective, vp 4; camp; coins 2, knowledge 1;"
    "ribbon 3, specimen > 7 8; coins 4 > 10; coins 3, objective; camp > 7; free_seal;"
    "ribbon 4, specimen; evolution 3; vp 6; vp 5",
    "C": "start; specimen > 2 4; vp 3, knowledge 1; camp; stamps 2, vp 3; specimen;"
    "vp 5, objective; ribbon 4, vp 3, evolution 2; vp 6; vp 8; vp 8",
    "O": "start; beagle 1 > 2 3; specimen; ; beagle 2; > 6 7; camp; ; beagle 3, banner B; > 10 11;"
    "coins 4; > 12 13; camp; ; beagle 4, banner C; ; > 17 18; coins 3, evolution 2; ;"
    "camp > 20 21; ; beagle 5; vp 2; vp 3; vp 4; vp 5; vp 3",
}
CAMPS = {
    "A4": ([0, 1], {}, ["stamps 2"]),
    "A7": ([0, 1], {}, ["navigate 2"]),
    "A14": ([1, 2], {}, ["free_seal"]),
    "B4": ([1, 3], {"evolution": 3}, []),
    "B9": ([2, 4], {"knowledge": 1, "vp": 4}, []),
    "C3": ([2, 4], {"vp": 8}, []),
    "O6": ([0, 1], {"coins": 3}, ["objective"]),
    "O12": ([1, 3], {"vp": 1}, ["stamps 3"]),
    "O19": ([3, 5], {"vp": 5}, ["explore 2"]),
}


def written(space):
    marks = [f"{key} {space[key]}" for key in ("ribbon", "beagle", "banner") if space[key]]
    marks += [key for key in ("specimen", "camp") if space[key]]
    marks += [f"{e['kind']} {e['amount'] or ''}".strip() for e in space["effects"]]
    leads = [name[1:] for name in space["next"]]
    fork = "" if leads in ([], [str(space["number"] + 1)]) else f" > {' '.join(leads)}"
    return (", ".join(marks) + fork).strip() if space["number"] else "start"


def explore(scene, *actions):
    return scene.play("place 1 exploration-1", *actions)


def sail(scene, *actions):
    return scene.play("place 1 navigation-1", *actions)


def test_every_space_of_the_map():
    for track in Scene().state.game.board()["tracks"]:
        expected = [text.strip() for text in MAP[track["id"]].split(";")]
        assert [written(space) for space in track["spaces"]] == expected


def test_more_players_put_specimens_in_place_of_rewards():
    two, three, four = (set(Scene(players).view["specimens"]) for players in (2, 3, 4))
    assert (len(two), three - two) == (10, {"A8", "B7", "O20"})
    assert four - three == {"A15", "C2", "O15"}
    assert [len(Scene(n).view["museum"]["displayed"]) for n in (2, 3, 4)] == [6, 3, 0]
    scene = explore(Scene(3).put("A7"), "move A8")
    assert (scene.gains(), len(scene.events("researched"))) == ({}, 1)


def test_only_the_last_space_acts_and_specimens_stay_for_everyone():
    scene = explore(Scene(), "move A2")
    assert (scene.gains(), scene.view["players"][0]["researched"]) == ({}, ["green-reptile"])
    explore(scene.put("A3"), "move A2")
    assert scene.view["players"][1]["researched"] == ["green-reptile"]


@pytest.mark.parametrize(
    ("start", "targets"),
    [("A4", "A5 A6 A8 A9"), ("A11", "A12 A13 A14 A15"), ("A23", "A24"), ("B8", "B7 B9")],
)
def test_forks(start, targets):
    scene = explore(Scene().put("A24").put(start))
    assert scene.legal("move") == targets.split()


def test_one_explorer_of_the_players_choice_moves():
    scene = explore(Scene().put("B0"))
    assert scene.legal("move") == ["A1", "A2", "B1", "B2"]
    assert scene.play("move B1").state.to_move() == 1


def test_rivals_are_jumped_even_in_a_row_and_on_a_fork():
    scene = explore(Scene(3).put("A2").put("A3", seat=1).put("A4", seat=2))
    assert scene.legal("move") == ["A5", "A6", "A8", "A9"]
    assert scene.option("move A9")["path"] == ["A3", "A4", "A8", "A9"]


def test_ships_share_spaces():
    assert sail(Scene().put("O1", seat=1)).legal("move") == ["O1", "O2", "O3"]


def test_a_ribbon_pays_only_the_first_across_even_in_passing():
    scene = explore(Scene().put("A3").put("A3", seat=1), "move A5")
    explore(scene, "move A4")
    assert (scene.me.score, scene.players[1].score) == (1, 0)
    assert scene.view["ribbons_taken"] == {"A4": 0}


@pytest.mark.parametrize(
    ("start", "end", "points"), [("A23", "A24", 4), ("C9", "C10", 8), ("O25", "O26", 3)]
)
def test_the_last_space_is_shared_and_the_first_there_gains_three(start, end, points):
    scene = Scene().put(start).put(start, seat=1)
    move = sail if start[0] == "O" else explore
    move(move(scene, f"move {end}"), f"move {end}")
    assert scene.state.scores() == [points + 3, points]


def test_crossing_a_banner_lands_an_explorer_unasked():
    scene = sail(Scene().put("O7"), "move O9")
    assert scene.view["players"][0]["explorers"] == {"A": "A0", "B": "B0"}
    assert scene.state.to_move() == 1


def test_a_banner_leaves_an_explorer_who_is_there_already():
    scene = sail(Scene().put("O7").put("B5"), "move O8")
    assert scene.view["players"][0]["explorers"]["B"] == "B5"


def test_gold_gives_one_extra_stop_with_the_same_piece():
    scene = Scene().put("B0").seals(2, "GGGGGG").play("place 2 exploration-1", "move A1")
    assert (scene.gains(), scene.legal("move")) == ({"coins": 4}, ["A2", "A3"])
    assert scene.view["pending"][0]["bound_to"] == "A"
    assert scene.play("move A2").state.to_move() == 1


def test_a_jumped_space_cannot_be_the_extra_stop():
    scene = Scene().put("A1", seat=1).seals(2, "GGGGGG").play("place 2 exploration-1")
    assert scene.legal("move") == ["A2", "A3", "A4"]


def test_the_remaining_steps_go_on_from_where_the_stops_action_left_the_piece():
    scene = Scene().put("A3").seals(2, "GGGGGG").tents("B4", "B9")
    scene.play("place 2 exploration-1", "move A4", "tent A4", "skip", "use explore 1", "move A5")
    assert scene.legal("move") == ["A6", "A7"]


@pytest.mark.parametrize("space", CAMPS)
def test_each_campsite(space):
    costs, gains, actions = CAMPS[space]
    scene = Scene().use_tile(11).play(f"tent {space}")
    coins = gains.get("coins", 0) - costs[0]
    assert scene.gains() == {**gains, **({"coins": coins} if coins else {})}
    assert scene.pending() == actions
    assert Scene(3).state.game.board()["camps"][space]["costs"] == costs
    assert Scene(4).state.game.board()["camps"][space]["costs"] == [*costs, costs[1] + 1]


def test_a_camp_needs_a_free_spot_a_tent_and_none_of_yours():
    scene = Scene(3).tents("B4").tents("A4", "C3", seat=1).tents("A4", seat=2).use_tile(11)
    assert scene.barred(space="A4")["reason"] == "occupied"
    assert scene.barred(space="B4")["reason"] == "own_tent"
    assert scene.option("tent C3")["cost"]["coins"] == 4
    no_tents = explore(Scene().put("A6").tents("A4", "A14", "B4", "B9", "C3"), "move A7")
    assert no_tents.state.to_move() == 1


def test_no_tent_no_actions():
    scene = explore(Scene().put("A6"), "move A7", "skip")
    assert (scene.state.to_move(), scene.me.tents_left) == (1, 5)


@pytest.mark.parametrize(
    ("pitched", "reward"),
    [
        (0, []),
        (1, ["coins 2"]),
        (2, ["navigate 1 or explore 1"]),
        (3, ["stamps 1 or academy 2 off"]),
        (4, []),
    ],
)
def test_a_tents_reward_follows_the_camps_actions(pitched, reward):
    scene = Scene().tents(*["A14", "B4", "B9", "C3"][:pitched]).put("A6")
    assert explore(scene, "move A7", "tent A7").pending() == ["navigate 2", *reward]
    assert scene.play("skip").gains() == ({"coins": 2} if pitched == 1 else {})


def test_a_seal_on_the_map_is_free():
    scene = explore(Scene().put("A19").seals(2, "GGGGG"), "move A20", "seal 4a worker 2")
    assert (scene.gains(), scene.me.workers[1].size) == ({}, 6)


def test_a_long_chain_is_a_series_of_small_decisions():
    scene = Scene().put("A3").hold(14).seals(2, "GGBB")
    scene.me.stacks = (4, 2, 4, 0)
    kinds = []
    for action in (
        *("place 1 exploration-1", "move A4", "tent A4", "stamp 2 to 1", "stamp 2 to 1"),
        *("seal 1a worker 2", "crew 14 worker 2"),
    ):
        kinds.append(scene.kind)
        scene.play(action)
    assert kinds == ["place", "explore", "camp", "stamps", "stamps", "academy", "end_turn"]
    assert (scene.me.score, scene.state.to_move()) == (1 + 8, 1)
