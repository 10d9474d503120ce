"""Each amulet, and when it is ready."""

import pytest

from tests.games.tokaido.crossroads.positions import (
    ENCOUNTER,
    FARM,
    INN,
    PADDY,
    SPRING,
    TEMPLE,
    own,
    start,
    stop,
)
from tests.games.tokaido.journeys import MENU, do, draw, legal

SHOP = ("koma", "haori", "sumie")


def test_an_amulet_is_not_ready_in_the_move_that_bought_it():
    state = stop(start("miyataka", spaces=(0, 0, 0)), TEMPLE, "choose amulet", "take vitality")
    assert do(state, "choose none").view(0)["decision"] == "move"
    assert own(state, "gift", "coins", "amulets") == (0, 3, ["vitality"])


def test_fortune_rolls_before_the_move_and_returns_to_the_stack():
    state = do(start(coins=0, amulets=["fortune"]), "use fortune", "roll 2")
    assert own(state, "coins", "amulets") == (2, [])
    assert "use fortune" not in legal(state)
    assert "take fortune" in legal(stop(state, TEMPLE, "choose amulet"))


def test_friendship_shares_a_single_space_and_the_newcomer_leaves_first():
    state = start(amulets=["friendship"], spaces=(0, FARM, 13))
    assert state.reveals(state.game.parse_action("move 7"))
    stop(state, FARM, "choose farm")
    assert (own(state, "amulets"), state.to_move()) == ([], 0)


def test_friendship_opens_no_double_space_no_shared_one_and_no_other_bar():
    assert "move 7" not in legal(start(amulets=["friendship"], players=4, spaces=(0, 7, 7, 13)))
    assert "move 7" not in legal(start(amulets=["friendship"], spaces=(0, 7, 7)))
    assert "move 2" not in legal(start(amulets=["friendship"], coins=0, spaces=(0, 2, 13)))


def test_health_gives_both_options_and_is_offered_only_beside_the_first_question():
    state = stop(start(amulets=["health"]), PADDY)
    assert legal(state) == ["choose panorama", "choose cherry", "use health"]
    assert legal(do(state, "use health")) == ["choose panorama", "choose cherry"]
    assert legal(do(state, "choose cherry")) == ["choose none", "choose panorama"]
    assert own(do(state, "choose panorama"), "points") == 3
    assert "use health" not in legal(stop(start("jirocho", amulets=["health"]), INN))
    again = stop(start("kita", amulets=["health"]), ENCOUNTER, "choose calligraphy", "take none")
    assert "use health" not in legal(again)


@pytest.mark.parametrize(
    ("travelers", "space", "coins", "wasted"),
    [
        ((), PADDY, 1, True),
        ((), SPRING, 0, True),
        (("kita",), ENCOUNTER, 1, True),
        ((), SPRING, 1, False),
        ((), FARM, 0, False),
        ((), ENCOUNTER, 0, False),
    ],
)
def test_the_view_says_when_health_can_give_no_second_option(travelers, space, coins, wasted):
    state = start(*travelers, coins=coins, amulets=["health"])
    state.cherry_trees = 0
    *others, health = stop(state, space).view(0)["options"]
    assert (health["action"], health["wasted"]) == ("use health", wasted)
    assert not any(option["wasted"] for option in others)


def test_hospitality_serves_any_new_dish_for_nothing():
    state = start(coins=0, amulets=["hospitality"])
    state.pawn.meals = [0]
    draw(stop(state, INN), *MENU)
    assert legal(state) == ["eat none", "use hospitality"]
    assert legal(do(state, "use hospitality")) == ["eat sushi", "eat unagi", "eat fugu"]
    assert own(do(state, "eat fugu"), "points", "coins") == (6, 0)


def test_hospitality_is_not_offered_when_every_dish_has_been_eaten():
    state = start(amulets=["hospitality"])
    state.pawn.meals = [0, 1]
    draw(stop(state, INN), "dango", "dango", "dango", "nigirimeshi")
    assert legal(state) == ["eat none"]


@pytest.mark.parametrize(
    ("traveler", "before", "answer", "paid", "gift"),
    [
        ("zenemon", ["move 1", "choose souvenirs", *(f"draw {c}" for c in SHOP)], "buy 1 3", 2, 3),
        ("zenemon", ["move 1", "choose legend"], "take masamune", 3, 3),
        ("hirotada", ["move 5"], "choose bathhouse", 1, 1),
        ("kinko", ["move 14", *(f"draw {meal}" for meal in MENU)], "eat fugu", 2, 2),
    ],
)
def test_devotion_makes_a_price_a_gift(traveler, before, answer, paid, gift):
    state = do(start(traveler, coins=5, amulets=["devotion"]), *before)
    plain = do(state.clone(), answer)
    do(state, "use devotion", answer)
    assert own(state, "coins", "gift") == (5 - paid, gift)
    assert own(state, "points") == own(plain, "points") + gift


def test_devotion_leaves_only_the_answers_that_cost():
    state = draw(stop(start("kinko", coins=1, amulets=["devotion", "hospitality"]), INN), *MENU)
    assert legal(do(state, "use devotion")) == ["eat sushi"]
    assert "use devotion" not in legal(stop(start(amulets=["devotion"]), FARM))


def test_devotion_at_a_temple_can_buy_itself_back():
    state = stop(start(amulets=["devotion"]), TEMPLE, "choose amulet", "use devotion")
    assert own(do(state, "take devotion"), "gift", "amulets") == (1, ["devotion"])


def test_vitality_moves_the_leader_again_and_frees_its_space():
    state = stop(start(amulets=["vitality"], spaces=(0, 1, 2)), FARM, "choose farm")
    assert legal(state) == ["use none", "use vitality"]
    stop(do(state, "use vitality"), 12, "choose cherry")
    assert (state.to_move(), "move 7" in legal(state)) == (1, True)


def test_an_amulet_bought_at_one_stop_is_ready_for_vitalitys_move():
    state = start(amulets=["vitality"], spaces=(0, 0, 1))
    assert "use fortune" in legal(
        stop(state, TEMPLE, "choose amulet", "take fortune", "use vitality")
    )


def test_nobody_is_asked_about_vitality_from_behind_or_at_an_inn():
    assert stop(start(amulets=["vitality"]), FARM, "choose farm").view(0)["decision"] == "move"
    at_the_inn = draw(stop(start(amulets=["vitality"]), INN), *MENU)
    assert do(at_the_inn, "eat none").view(0)["decision"] == "move"
