"""The four missions and their rulings."""

import pytest

import wayfare
from tests.games.toko_island.scenario import Scenario, edited

ROW = {1: "SMSS", 2: "SLML", 3: "SSMM", 4: "MLLM"}


@pytest.mark.parametrize(("wasted", "left", "result"), [(6, 6, "legendary"), (7, 5, "trophy")])
def test_lamarck_is_legendary_with_six_tools_left_not_counting_the_one_in_use(wasted, left, result):
    scenario = Scenario().find_all("SSSSSSMMS").waste(wasted).find("L")
    assert (scenario.view["tools_left"], scenario.view["result"]) == (left, result)
    assert scenario.state.scores() == [10, 10]


@pytest.mark.parametrize(
    ("sizes", "points", "result"),
    [
        ("SSSMMMMMLL", 21, "completed"),
        ("SSSSMMMMLL", 22, "trophy"),
        ("SSSSMMMMML", 23, "trophy"),
        ("SSSSSMMMML", 24, "legendary"),
    ],
)
def test_kablik_scores_three_two_and_one(sizes, points, result):
    scenario = Scenario("kablik", "easy").find_all(sizes)
    assert (scenario.state.scores(), scenario.view["result"]) == ([points, points], result)
    assert scenario.state.winners() == [0, 1]
    assert scenario.state.trophy_winners() == ([] if result == "completed" else [0, 1])
    assert scenario.state.score_sources()[0] == {
        "small": 3 * sizes.count("S"),
        "medium": 2 * sizes.count("M"),
        "large": sizes.count("L"),
    }


def test_points_without_ten_cards_is_a_loss():
    scenario = Scenario("kablik", "easy").find_all("SSSSSSMMM").run_out()
    assert (scenario.view["points"], scenario.view["result"], scenario.state.winners()) == (
        24,
        "lost",
        [],
    )


def fill(scenario, spaces):
    for row, column in spaces:
        scenario.find(ROW[row][column - 1]).play(f"place {row} {column}").draw()
    return scenario


def lines(rows, columns):
    spaces = [(row, column) for row in range(1, 5) for column in range(1, 5)]
    return [(row, column) for row, column in spaces if row in rows or column in columns]


def test_herschel_places_a_token_at_once_on_any_free_space_of_its_size():
    scenario = Scenario("herschel", "easy").find("L")
    assert scenario.game.board()["side"] == "b"
    assert scenario.legal == ["place 2 2", "place 2 4", "place 4 2", "place 4 3"]
    assert (scenario.view["held"]["size"], scenario.view["cards"]) == ("large", [])
    scenario.play("place 2 4").draw().find("L")
    assert scenario.legal == ["place 2 2", "place 4 2", "place 4 3"]
    assert scenario.view["collection"][0]["space"] == {"row": 2, "column": 4}


def test_herschel_sets_a_token_aside_when_no_space_fits_and_the_card_still_counts():
    scenario = fill(Scenario("herschel", "easy"), [(2, 2), (2, 4), (4, 2), (4, 3)]).find("L")
    assert len(scenario.view["collected_cards"]) == 5
    assert (scenario.view["phase"], scenario.view["collection"][-1]["space"]) == ("dig", None)


def test_herschel_scores_no_diagonals_or_unfinished_lines():
    scenario = fill(Scenario("herschel", "easy"), [(1, 1), (2, 2), (3, 3), (4, 4), (1, 2), (1, 3)])
    assert scenario.view["points"] == 0
    scenario.find("S")
    assert {"row": 1, "column": 4, "action": "place 1 4", "points": 6} in scenario.view[
        "placements"
    ]
    assert scenario.play("place 1 4").view["points"] == 6


@pytest.mark.parametrize(
    ("rows", "columns", "sources", "result"),
    [
        ([1, 3], [2], {"rows": 13, "columns": 10}, "completed"),
        ([1], [3, 4], {"rows": 6, "columns": 18}, "trophy"),
        ([2], [2, 3], {"rows": 10, "columns": 19}, "trophy"),
        ([4], [2, 4], {"rows": 11, "columns": 19}, "legendary"),
    ],
)
def test_herschel_needs_24_and_30(rows, columns, sources, result):
    scenario = fill(Scenario("herschel", "easy"), lines(rows, columns))
    assert (scenario.view["full_rows"], scenario.view["full_columns"]) == (rows, columns)
    assert (scenario.state.score_sources()[0], scenario.view["result"]) == (sources, result)


def test_darwin_counts_each_treasure_on_a_card_once():
    scenario = Scenario("darwin", card="tiki-jade").play("tool rake 3")
    assert scenario.offered("move-on") == []
    scenario.dig("beach1", "tiki").dig("beach2", "tiki")
    assert (scenario.view["points"], scenario.view["cards"][0]["found"]) == (1, ["tiki"])
    assert scenario.recess("beach2")["tokens"][0]["matches"] is False
    scenario.dig("beach3", "jade")
    assert (scenario.view["points"], scenario.view["collected_cards"]) == (2, ["tiki-jade"])
    assert scenario.view["phase"] == "draw"


@pytest.mark.parametrize(
    "before", [[], ["turn beach2", "face comb"], ["stop"], ["stop", "tool rake 1"]]
)
def test_darwin_may_move_on_for_free_at_any_time(before):
    scenario = Scenario("darwin", card="tiki-jade").play("tool rake 2").dig("beach1", "tiki")
    earlier = scenario.play(*before).view
    scenario.play("move-on pile", "draw fossil-1")
    assert scenario.view["collected_cards"] == ["tiki-jade"]
    for key in ("phase", "seat", "turn", "tools_left", "points"):
        assert scenario.view[key] == earlier[key]


def test_moving_on_is_no_way_to_pass():
    scenario = Scenario("darwin", card="tiki-jade").find("S").play("stop", "tool shovel 1")
    assert "stop" not in scenario.play("move-on pile").draw().legal


def nine_darwin_cards(extra_finds):
    scenario = Scenario("darwin")
    sizes = iter("SSSSMMMMLLSSMM")
    while len(scenario.view["collected_cards"]) < 9:
        scenario.find(next(sizes))
        if scenario.offered("move-on") and extra_finds:
            extra_finds -= 1
        elif scenario.offered("move-on"):
            scenario.play("move-on pile").draw()
    return scenario


@pytest.mark.parametrize(
    ("points", "result"), [(12, "completed"), (13, "trophy"), (14, "trophy"), (15, "legendary")]
)
def test_darwin_needs_13_and_15(points, result):
    scenario = nine_darwin_cards(points - 10).find("L").play("move-on pile")
    assert (scenario.state.scores()[0], scenario.view["result"]) == (points, result)


def test_darwin_may_hunt_on_the_tenth_card():
    scenario = nine_darwin_cards(2).find("L")
    assert not scenario.state.is_over()
    assert scenario.find("L").find("S").view["result"] == "trophy"


@pytest.mark.parametrize(("finds", "result"), [("L", "trophy"), ("", "lost")])
def test_darwin_collects_a_card_with_a_find_when_the_tools_run_out(finds, result):
    scenario = nine_darwin_cards(4).find_all(finds).run_out()
    assert scenario.view["result"] == result


def test_the_goals_come_from_the_component_file():
    harder = edited(("kablik = { trophy = 22", "kablik = { trophy = 23"))
    scenario = Scenario("kablik", "easy", components=harder).find_all("SSSSMMMMLL")
    assert scenario.view["result"] == "completed"


def test_every_seat_has_the_deck_and_token_as_traits():
    state = wayfare.load("toko-island", 2, mission="darwin", token="rake").new_state()
    assert state.traits() == 2 * [[("deck", "darwin easy"), ("token", "rake")]]
