"""The four missions and their rulings."""

import pytest

import wayfare
from tests.games.toko_island.table import Table, edited

ROW = {1: "SMSS", 2: "SLML", 3: "SSMM", 4: "MLLM"}


@pytest.mark.parametrize(("wasted", "left", "result"), [(6, 6, "legendary"), (7, 5, "trophy")])
def test_lamarck_is_legendary_with_six_tools_left_not_counting_the_one_in_use(wasted, left, result):
    table = Table().find_all("SSSSSSMMS").waste(wasted).find("L")
    assert (table.view["tools_left"], table.view["result"]) == (left, result)
    assert table.state.scores() == [10, 10]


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
    table = Table("kablik", "easy").find_all(sizes)
    assert (table.state.scores(), table.view["result"]) == ([points, points], result)
    assert table.state.winners() == [0, 1]
    assert table.state.trophy_winners() == ([] if result == "completed" else [0, 1])
    assert table.state.score_sources()[0] == {
        "small": 3 * sizes.count("S"),
        "medium": 2 * sizes.count("M"),
        "large": sizes.count("L"),
    }


def test_points_without_ten_cards_is_a_loss():
    table = Table("kablik", "easy").find_all("SSSSSSMMM").run_out()
    assert (table.view["points"], table.view["result"], table.state.winners()) == (24, "lost", [])


def fill(table, spaces):
    for row, column in spaces:
        table.find(ROW[row][column - 1]).play(f"place {row} {column}").draw()
    return table


def lines(rows, columns):
    spaces = [(row, column) for row in range(1, 5) for column in range(1, 5)]
    return [(row, column) for row, column in spaces if row in rows or column in columns]


def test_herschel_places_a_token_at_once_on_any_free_space_of_its_size():
    table = Table("herschel", "easy").find("L")
    assert table.game.board()["side"] == "b"
    assert table.legal == ["place 2 2", "place 2 4", "place 4 2", "place 4 3"]
    assert (table.view["held"]["size"], table.view["cards"]) == ("large", [])
    table.play("place 2 4").draw().find("L")
    assert table.legal == ["place 2 2", "place 4 2", "place 4 3"]
    assert table.view["collection"][0]["space"] == {"row": 2, "column": 4}


def test_herschel_sets_a_token_aside_when_no_space_fits_and_the_card_still_counts():
    table = fill(Table("herschel", "easy"), [(2, 2), (2, 4), (4, 2), (4, 3)]).find("L")
    assert len(table.view["collected_cards"]) == 5
    assert (table.view["phase"], table.view["collection"][-1]["space"]) == ("dig", None)


def test_herschel_scores_no_diagonals_or_unfinished_lines():
    table = fill(Table("herschel", "easy"), [(1, 1), (2, 2), (3, 3), (4, 4), (1, 2), (1, 3)])
    assert table.view["points"] == 0
    table.find("S")
    assert {"row": 1, "column": 4, "action": "place 1 4", "points": 6} in table.view["placements"]
    assert table.play("place 1 4").view["points"] == 6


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
    table = fill(Table("herschel", "easy"), lines(rows, columns))
    assert (table.view["full_rows"], table.view["full_columns"]) == (rows, columns)
    assert (table.state.score_sources()[0], table.view["result"]) == (sources, result)


def test_darwin_counts_each_treasure_on_a_card_once():
    table = Table("darwin", card="tiki-jade").play("tool rake 3")
    assert table.offered("move-on") == []
    table.dig("beach1", "tiki").dig("beach2", "tiki")
    assert (table.view["points"], table.view["cards"][0]["found"]) == (1, ["tiki"])
    assert table.recess("beach2")["tokens"][0]["matches"] is False
    table.dig("beach3", "jade")
    assert (table.view["points"], table.view["collected_cards"]) == (2, ["tiki-jade"])
    assert table.view["phase"] == "draw"


@pytest.mark.parametrize(
    "before", [[], ["turn beach2", "face comb"], ["stop"], ["stop", "tool rake 1"]]
)
def test_darwin_may_move_on_for_free_at_any_time(before):
    table = Table("darwin", card="tiki-jade").play("tool rake 2").dig("beach1", "tiki")
    earlier = table.play(*before).view
    table.play("move-on pile", "draw fossil-1")
    assert table.view["collected_cards"] == ["tiki-jade"]
    for key in ("phase", "seat", "turn", "tools_left", "points"):
        assert table.view[key] == earlier[key]


def test_moving_on_is_no_way_to_pass():
    table = Table("darwin", card="tiki-jade").find("S").play("stop", "tool shovel 1")
    assert "stop" not in table.play("move-on pile").draw().legal


def nine_darwin_cards(extra_finds):
    table = Table("darwin")
    sizes = iter("SSSSMMMMLLSSMM")
    while len(table.view["collected_cards"]) < 9:
        table.find(next(sizes))
        if table.offered("move-on") and extra_finds:
            extra_finds -= 1
        elif table.offered("move-on"):
            table.play("move-on pile").draw()
    return table


@pytest.mark.parametrize(
    ("points", "result"), [(12, "completed"), (13, "trophy"), (14, "trophy"), (15, "legendary")]
)
def test_darwin_needs_13_and_15(points, result):
    table = nine_darwin_cards(points - 10).find("L").play("move-on pile")
    assert (table.state.scores()[0], table.view["result"]) == (points, result)


def test_darwin_may_hunt_on_the_tenth_card():
    table = nine_darwin_cards(2).find("L")
    assert not table.state.is_over()
    assert table.find("L").find("S").view["result"] == "trophy"


@pytest.mark.parametrize(("finds", "result"), [("L", "trophy"), ("", "lost")])
def test_darwin_collects_a_card_with_a_find_when_the_tools_run_out(finds, result):
    table = nine_darwin_cards(4).find_all(finds).run_out()
    assert table.view["result"] == result


def test_the_goals_come_from_the_component_file():
    harder = edited(("kablik = { trophy = 22", "kablik = { trophy = 23"))
    table = Table("kablik", "easy", components=harder).find_all("SSSSMMMMLL")
    assert table.view["result"] == "completed"


def test_every_seat_has_the_deck_and_token_as_traits():
    state = wayfare.load("toko-island", 2, mission="darwin", token="rake").new_state()
    assert state.traits() == 2 * [[("deck", "darwin easy"), ("token", "rake")]]
