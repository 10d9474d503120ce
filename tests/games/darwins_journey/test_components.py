import pytest

import wayfare
from tests.games.darwins_journey.scene import Scene
from wayfare.catalog import build


def edited(old, new):
    standard = wayfare.load("darwins-journey").standard_components()
    assert old in standard
    return standard.replace(old, new, 1)


def with_tile_2(*effects):
    texts = ", ".join(f'"{effect}"' for effect in effects)
    old = 'needs = "YB", effects = ["evolution 3"]'
    return Scene(components=edited(old, f'needs = "YB", effects = [{texts}]')).use_tile(2)


def test_a_new_tile_is_data_alone():
    scene = with_tile_2("vp 5 for 2 coins", "navigate 1 then coins 9")
    scene.play("use vp 5 for 2 coins", "use vp 5")
    assert scene.gains() == {"vp": 5, "coins": -2}
    assert scene.play("move O1").gains() == {"vp": 5, "coins": 7}


def test_a_price_and_a_targets_cost_must_be_affordable_together():
    scene = with_tile_2("academy for 19 coins")
    assert {name[0] for name in scene.legal("seal")} == {"1", "2"}
    assert scene.play("seal 2a worker 2").me.coins == 0


def test_bots_play_a_set_of_another_shape():
    text = edited('  { needs = "GGG", effects = ["explore 4"]', "  # ")
    game = build("darwins-journey", 2, {}, text.replace("[0, 1, 2, 3] #", "[0, 1] #"))
    bots = [wayfare.make_bot("expert", game, iterations=1), wayfare.make_bot("random", game)]
    assert wayfare.play_game(game, bots, seed=1).winners == [0]
    assert game.strategy().name == "rules of thumb"


def test_the_board_says_where_each_figure_comes_from():
    marked = {"printed": set(), "reported": set(), "designed": set()}
    for key, origin in Scene().state.game.board()["origins"].items():
        marked[origin].add(key)
    pages = [f"pages.{p}" for p in ("exploration", "navigation", "correspondence", "academy")]
    assert marked["reported"] == {
        *pages,
        *("sections.pages_from_players", "small_diary", "squares.objective", "academy", "tents"),
        *("stacks", "museum", "evolution", "slots.cost", "slots.points", "map"),
        *("crew.starts", "crew.needs", "specials.needs"),
        *(f"objectives.{tile}" for tile in ("ss1", "ss2", "sg1", "sg2", "sg3", "s1", "s2")),
        *(f"objectives.{tile}" for tile in ("s4", "s5", "s6", "g1", "g2", "g3", "g4")),
    }
    assert marked["designed"] == {
        *(f"{page}.spots.2.unlock" for page in pages),
        *(f"squares.{s}.layout" for s in ("deliver", "research", "objective", "turn-order")),
        *("beagle", "objectives", "map.four_players", "map.third_spot"),
        *(f"map.islands.{space}.specimen" for space in ("A.8", "A.15", "B.7", "C.2")),
        *("map.ocean.O.15.specimen", "map.ocean.O.20.specimen"),
    }
    assert {"map.three_players", "special_diary"} <= marked["printed"]


@pytest.mark.parametrize(
    ("what", "effect"), [("coins", "coins 25"), ("vp", "vp 25"), ("knowledge", "knowledge 25")]
)
def test_an_objective_may_ask_for_what_a_player_holds_and_spends_none_of_it(what, effect):
    text = edited("s10 = { ship = 1, tents = 2 }", f"s10 = {{ {what} = 25 }}")
    scene = Scene(components=text.replace('["evolution 3"] }\n3', f'["{effect}"] }}\n3'))
    assert scene.reserve("s10").again().legal("claim") == []
    assert scene.use_tile(2).kind == "end_turn"
    assert scene.play("claim s10 slot 5").gains() == {what: 25}


def test_an_objective_for_coins_closes_again_when_they_are_spent():
    scene = Scene(components=edited("s10 = { ship = 1, tents = 2 }", "s10 = { coins = 20 }"))
    assert scene.reserve("s10").again().play("place 1 academy-1").legal("claim")
    assert scene.play("seal 2a worker 2").state.to_move() == 1
    (tile,) = scene.view["players"][0]["objectives"]
    assert (tile["met"], tile["progress"]) == (False, [{"what": "coins", "count": 20, "have": 19}])


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("{ next = [7] }", "{ next = [6] }", r"map\.islands\.B: there is a loop, from"),
        ("{ next = [7] }", "{ next = [70] }", r"map\.islands\.B: space 9 leads to \[70\]"),
        ("next = [5, 8]", "next = [8]", r"map\.islands\.A: nothing leads to space 5"),
        ("{}, # 0", "{ ribbon = 1 },", r"map\.islands\.A: space 0 is the start"),
        ("{ next = [6, 7] }", "{ next = [6, 9] }", r"ocean\.O\[8\]: a ship can sail round"),
        ("{ beagle = 5 }", "{}", r"one space each for beagle"),
        ('banner = "B"', 'banner = "Z"', r"banner: expected one of A, B, C"),
        ("A14 = {", "A99 = {", r"camps\.A99: expected a space"),
        ('{ effects = ["coins 4"] }', "{ specimen = 2 }", r"at most 16 specimen spaces"),
        ("s10 = { ship = 1, tents = 2 }", "", r"objectives\.silver: .*at least 10"),
        ("s10 = {", "g10 = {", r"found 'g10' in two decks"),
        ("s10 = { ship", "s10 = { sheep", r"objectives\.silver\.s10.*'ship'"),
        ('each = "tents"', 'each = "vp"', r"goals\.tiles\.12\.each"),
        ('16 = { starts = "B"', "# ", r"crew\.cards: .*at least 16"),
        (
            '["explore 2"]',
            '["explode 2"]',
            r"spots\[0\]\.effects\[0\]: 'explode 2' is not an effect",
        ),
        ('["explore 2"]', '["explore"]', r"needs a number from 1 up"),
        ('["academy"]', '["academy 2"]', r"expected 'academy 2 off'"),
        ("for 3 coins", "for 3 goats", r"expected a price like"),
        ('["stamps 2"] }\nA7', '["repeat_camp"] }\nA7', r"A4\.effects\[0\]: .*might never end"),
        ('["repeat_delivery"]', '["copy_crew"]', r"specials\.tiles\.1.*might never end"),
        ('goals = ["7"', 'goals = ["77"', r"first_game\.goals: expected 5 different ids"),
        ("[0, 0, 1, 1, 2, 3]", "[0, 0, 1]", r"scoring\.seal_points: expected 4 figures"),
        ("[1, 2, 3, 4, 6,", "[1, 2, 3, 9, 6,", r"evolution: expected book_steps to rise"),
        ("coins_per_point = 5", "coins_per_point = 0", r"scoring\.coins_per_point"),
        ('rows = ["green"', 'rows = ["blue"', r"museum: expected four different rows"),
        ('[tents]\norigin = "reported"', "[tents]", r"tents\.origin: this key is missing"),
    ],
)
def test_a_wrong_file_names_the_key_and_what_was_expected(old, new, message):
    with pytest.raises(wayfare.ComponentError, match=message):
        build("darwins-journey", 2, {}, edited(old, new))
