"""The two options of each stop, and the travelers who change them."""

import pytest

import wayfare
from tests.games.tokaido.crossroads.positions import (
    ENCOUNTER,
    FARM,
    INN,
    PADDY,
    SPRING,
    TEMPLE,
    VILLAGE,
    forced,
    own,
    start,
    stop,
)
from tests.games.tokaido.journeys import MENU, do, draw, legal, walk


@pytest.mark.parametrize(
    ("space", "with_two_coins", "with_one"),
    [
        (VILLAGE, "souvenirs legend", "souvenirs legend"),
        (TEMPLE, "temple amulet", "temple amulet"),
        (ENCOUNTER, "encounter calligraphy", "encounter calligraphy"),
        (SPRING, "spring bathhouse", "spring bathhouse"),
        (FARM, "farm gamble", "farm"),
        (PADDY, "panorama cherry", "panorama cherry"),
    ],
)
def test_a_stop_offers_the_options_that_the_purse_allows(space, with_two_coins, with_one):
    for coins, options in ((2, with_two_coins), (1, with_one)):
        state = start(coins=coins)
        foreseen = next(at for at in state.view(0)["stops"] if at["action"] == f"move {space}")
        assert legal(stop(state, space)) == [f"choose {option}" for option in options.split()]
        assert [option["action"] for option in foreseen["options"]] == legal(state)


def test_an_empty_purse_bars_villages_and_temples_and_the_paid_options():
    assert not {"move 1", "move 2"} & set(legal(start(coins=0)))
    assert legal(stop(start(coins=0), ENCOUNTER)) == ["choose encounter"]
    assert legal(stop(start(coins=0), SPRING)) == ["choose spring"]


def test_choose_none_opens_a_stop_only_when_nothing_else_does():
    state = start(coins=0)
    state.springs.top.clear()
    assert legal(stop(state, SPRING)) == ["choose none"]


def test_a_cherry_tree_and_a_bathhouse():
    assert own(stop(start(), PADDY, "choose cherry"), "points", "coins") == (2, 8)
    state = stop(start("mitsukuni"), SPRING, "choose bathhouse")
    assert own(state, "points", "coins", "leading") == (5, 5, ["bather"])


def test_a_finished_panorama_is_open_only_while_a_cherry_tree_is_left():
    state = start()
    state.pawn.panorama_parts = [3, 0, 0]
    assert legal(stop(state.clone(), PADDY)) == ["choose cherry"]
    state.cherry_trees = 0
    assert "move 4" not in legal(state)


def test_the_gaming_room_pays_twice_a_roll_in_which_three_is_likeliest():
    state = stop(start(), FARM, "choose gamble")
    odds = {state.game.action_name(roll): 6 * share for roll, share in state.chance_outcomes()}
    assert odds == {"roll 0": 1, "roll 1": 1, "roll 2": 1, "roll 3": 2, "roll 4": 1}
    assert own(do(state, "roll 3"), "coins") == 7 - 2 + 6


def test_taking_nothing_uses_up_the_option():
    state = stop(start(coins=2), VILLAGE, "choose legend")
    assert legal(state) == [
        f"take {card}" for card in ("none", "shodo", "emaki", "buppatsu", "ema")
    ]
    assert do(state, "take none").view(0)["decision"] == "move"


def test_shodo_and_emaki_score_for_everything_else_before_and_after():
    state = stop(start(coins=9), VILLAGE, "choose legend", "take shodo")
    assert own(state, "points") == 0
    draw(stop(state, ENCOUNTER, "choose encounter"), "shokunin", "koma")
    assert own(state, "points") == 1 + 1
    stop(state, 8, "choose legend", "take emaki")
    assert own(state, "points", "leading") == (2 + 2 + 1, ["chatterbox", "collector"])


def test_a_fifth_kind_completes_a_set_for_nine_and_zenemon_gets_no_discount():
    state = start("zenemon", coins=3)
    state.pawn.souvenirs_by_kind = [1, 1, 1, 1, 0]
    stop(state, VILLAGE, "choose legend", "take ema")
    assert (state.scores()[0], state.pawn.coins) == (9, 1)


@pytest.mark.parametrize(
    ("traveler", "space", "first", "second"),
    [("miyataka", TEMPLE, "amulet", "temple"), ("kita", ENCOUNTER, "calligraphy", "encounter")],
)
def test_both_options_come_as_a_second_question(traveler, space, first, second):
    state = stop(start(traveler), space, f"choose {first}", "take none")
    assert legal(state) == ["choose none", f"choose {second}"]
    assert do(state, "choose none").view(0)["decision"] == "move"


def test_the_second_question_is_asked_even_with_nothing_open():
    state = stop(start("miyataka", coins=1), TEMPLE, "choose temple", "donate 1")
    assert legal(state) == ["choose none"]


@pytest.mark.parametrize(
    ("traveler", "space", "option", "gains"),
    [
        ("gotozaemon", PADDY, ("choose panorama",), (1, 1, 0)),
        ("umegae", ENCOUNTER, ("choose calligraphy", "take none"), (1, 6, 0)),
        ("umegae", ENCOUNTER, ("choose encounter", "draw samurai"), (4, 6, 0)),
        ("hirotada", TEMPLE, ("choose amulet", "take health"), (1, 7, 1)),
        ("hirotada", TEMPLE, ("choose temple", "donate 2"), (3, 6, 3)),
    ],
)
def test_a_bonus_comes_once_whichever_option_is_chosen(traveler, space, option, gains):
    assert own(stop(start(traveler), space, *option), "points", "coins", "gift") == gains


def test_jirocho_may_gamble_at_a_middle_inn_before_the_menu():
    state = stop(start("jirocho"), INN)
    assert legal(state) == ["choose none", "choose gamble"]
    assert own(do(state, "choose gamble", "roll 4"), "coins") == 5 - 1 + 4
    assert "draw dango" in legal(state)
    assert legal(stop(start("jirocho", coins=0), INN)) == ["choose none"]
    assert "draw dango" in legal(stop(start("jirocho", spaces=(51, 52, 53)), 54))


def test_daigoro_draws_a_souvenir_and_nampo_scores_a_meals_cost():
    assert own(draw(stop(start("daigoro"), INN), "koma"), "souvenir_sets") == [["koma"]]
    assert own(do(draw(stop(start("nampo"), INN), *MENU), "eat sushi"), "points") == 8


def test_the_neutral_pawn_is_asked_nothing_and_has_no_use_of_its_movers_amulets():
    state = start(players=2, spaces=(0, 5, 1), amulets=("fortune", "friendship"))
    stop(state, FARM, "choose farm", "use none")
    assert (state.to_move(), state.view(0)["active"]) == (0, 2)
    assert not {"use fortune", "move 5"} & set(legal(state))
    assert stop(state, 6).view(0)["decision"] == "move"


def test_a_question_may_pass_unasked_only_if_all_can_see_that_it_has_one_answer():
    assert forced(stop(start(coins=1), FARM)) == "choose farm"
    assert forced(stop(start(coins=1, amulets=["fortune"]), FARM)) is None
    assert forced(stop(start(coins=1), TEMPLE, "choose temple")) == "donate 1"
    assert forced(draw(stop(start(coins=0), INN), *MENU)) == "eat none"
    assert forced(draw(stop(start(coins=0, amulets=["fortune"]), INN), *MENU)) is None
    dear = draw(stop(start(coins=1), INN), "udon", "sushi", "unagi", "fugu")
    assert (legal(dear), forced(dear)) == (["eat none"], None)
    ahead = stop(start(amulets=["fortune"], spaces=(0, 1, 2)), FARM, "choose farm")
    assert (legal(ahead), forced(ahead)) == (["use none"], None)


@pytest.mark.parametrize("players", [2, 5])
def test_a_forced_answer_is_forced_in_every_game_that_a_rival_can_imagine(players):
    game, found = wayfare.load("tokaido", players, crossroads=True), 0
    for state in (state for seed in range(3) for state in walk(game, seed)):
        rival = (state.to_move() + 1) % players
        twins = [state.resample(rival, wayfare.Rng(seed)) for seed in range(2)]
        assert all((forced(twin) is None) == (forced(state) is None) for twin in twins)
        found += forced(state) is not None
    assert found > 0
