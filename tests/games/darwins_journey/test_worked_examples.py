from tests.games.darwins_journey.scene import Scene


def test_1_a_delivery_with_two_cells_filled_and_the_row_coin_gone():
    scene = Scene().research("green-bird")
    scene.state.museum = scene.specimens("green-plant", "red-bird", "blue-fossil")
    scene.state.row_coins = 0b1110
    scene.play("place 2 deliver", "deliver green-bird")
    assert scene.gains() == {"coins": 4, "evolution": 2}


def test_2_stamps_of_four_four_and_two():
    scene = Scene(3).envelopes(1, 2, 3).stamps(1, 4, 4, 2).end_actions()
    first = {"knowledge": 1, "coins": 2}
    assert [scene.gains(seat) for seat in range(3)] == [first, first, {"coins": 2}]
    assert [player.sent[0] for player in scene.players] == [2, 2, 1]
    assert [player["used_stamps"] for player in scene.view["players"]] == [2, 2, 1]


def test_3_a_goal_behind_markers_three_and_four():
    assert Scene().goal(2, 4).seals(2, "RRR").put("O4").end_actions().me.score == 5
    capped = Scene().claim_slot("gold", 4).goal(2, 4).seals(2, "RRR").put("O4")
    assert capped.end_actions().me.score == 8


def test_4_nine_books_and_two_full_rows():
    scene = Scene().goal(12, 5)
    scene.me.evolution, scene.state.museum = 15, 0b0111_1111_0000_1111
    assert scene.end_actions().state.score_sources()[0]["evolution"] == 36


def test_5_a_personal_board():
    scene = Scene().goal(10, 5).seals(2, "GGGGG").seals(3, "BBBBBP")
    scene.claimed("silver-1", "silver-2", "silver-3", "silver-5", "gold-5", "gold-2")
    scene.tents("A4", "A7", "A14", "B4", "B9").me.coins = 0
    sources = scene.end_actions().state.score_sources()[0]
    assert (sources["objectives"], sources["tents"], sources["seals"]) == (9 + 12 + 4, 5, 13)
    assert scene.state.scores()[0] == 43


def test_6_exploring_past_a_rival():
    scene = Scene().put("A1", seat=1).play("place 1 exploration-1")
    assert scene.legal("move") == ["A2", "A3"]


def test_7_a_gold_worker_sends_three_stamps_and_splits_them():
    scene = Scene().seals(2, "YGGGGG").play("place 2 correspondence-1")
    scene.play("stamp 1 to 1", "stamp 1 to 2", "stamp 2 to 3")
    assert scene.me.sent == (1, 1, 1)
    assert scene.state.to_move() == 1


def test_8_a_discount_comes_off_the_slot_too():
    scene = Scene().seals(2, "GGGG").envelopes(6, 2, 3).stamps(1, 1, 0).end_actions()
    assert scene.option("seal 1a worker 2")["cost"] == {
        "coins": 0,
        "knowledge": 0,
        "parts": [{"reason": "seal_slot", "coins": 2}, {"reason": "discount", "coins": -2}],
    }
    assert scene.play("seal 1a worker 2").gains() == {}
