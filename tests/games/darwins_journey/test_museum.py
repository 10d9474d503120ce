from tests.games.darwins_journey.scene import Scene


def test_the_first_delivery_to_a_row_takes_its_coin_though_tiles_were_set_up_there():
    scene = Scene().research("red-plant", "red-reptile").play("place 2 deliver")
    assert scene.play("deliver red-plant").gains() == {"coins": 1 + 3, "evolution": 3}
    assert scene.view["museum"]["row_coins"] == [True, True, False, True]
    # The second costs 3, finds the coin gone, and completes the row.
    assert scene.play("deliver red-reptile").gains() == {"coins": 4 - 3 + 2, "evolution": 3 + 4 + 1}
    assert scene.view["museum"]["multiplier"] == 4
    assert len(scene.view["players"][0]["researched"]) == 2


def test_only_a_researched_specimen_that_is_not_displayed_can_be_delivered():
    scene = Scene().research("green-bird", "yellow-bird").play("place 2 deliver")
    assert scene.legal("deliver") == ["green-bird"]


def test_the_first_delivery_may_pay_for_the_second_and_there_is_no_third():
    scene = Scene().research("green-bird", "blue-plant", "blue-reptile")
    scene.me.coins = 0
    scene.play("place 2 deliver", "deliver green-bird", "deliver blue-plant")
    assert scene.state.to_move() == 1


def test_skipping_the_first_delivery_does_not_offer_a_dearer_one():
    assert Scene().research("green-bird").play("place 2 deliver", "skip").state.to_move() == 1


def test_research_at_the_museum_and_a_second_for_three_coins():
    scene = Scene().research("red-bird", "yellow-bird", "yellow-fossil").play("place 2 research")
    assert scene.legal("research") == ["red-fossil", "yellow-reptile", "yellow-plant"]
    scene.play("research red-fossil", "research yellow-plant")
    assert (scene.gains(), scene.state.to_move()) == ({"coins": -3}, 1)


def test_evolution_past_the_end_is_lost():
    scene = Scene()
    scene.me.evolution = 35
    assert scene.use_tile(2).me.evolution == 36
    assert scene.events("gained")[0]["effect"]["amount"] == 1


def test_where_the_books_are_reached():
    scene, reached = Scene(), {}
    for step in range(37):
        reached.setdefault(scene.components.books_at[step], step)
    assert list(reached.values()) == [0, 1, 2, 3, 4, 6, 8, 10, 12, 15, 18, 21, 24, 28, 32, 36]
