"""Custom component files: what they change, and what is refused."""

import pytest

import wayfare
from tests.games.tokaido.journeys import do, pawn
from wayfare.catalog import build, game_class

STANDARD = game_class("tokaido").standard_components()


def changed(old, new):
    assert old in STANDARD
    return STANDARD.replace(old, new, 1)


def test_a_house_rule_saved_by_a_windows_editor_is_played_and_recorded(tmp_path):
    path = tmp_path / "rich farms.toml"
    text = changed("farm_coins = 3", "farm_coins = 5")
    path.write_text(text, encoding="utf-8-sig", newline="\r\n")
    game = wayfare.load("tokaido", 3, components=path, initiation=True)
    state = do(game.new_state(), "start 2", "start 1", "start 0", "move 7")
    assert pawn(state)["coins"] == 12
    record = wayfare.play_game(game, ["easy"] * 3)
    path.unlink()
    assert wayfare.replay(wayfare.Record.from_json(record.to_json())).scores() == record.scores


def test_a_file_without_crossroads_plays_the_base_game_and_says_why_not_the_expansion():
    old = STANDARD[: STANDARD.index("# Crossroads.")]
    assert wayfare.play_game(build("tokaido", 3, {}, old), ["easy"] * 3).winners
    with pytest.raises(wayfare.ComponentError, match=r"has no \[crossroads\] tables"):
        build("tokaido", 3, {"crossroads": True}, old)


def test_no_card_may_take_the_name_of_an_amulet_that_the_set_leaves_out():
    text = changed('["fortune", ', "[").replace('"shodo"', '"fortune"')
    with pytest.raises(wayfare.ComponentError, match="'fortune' is taken"):
        build("tokaido", 3, {"crossroads": True}, text)


def test_a_record_names_crossroads_and_its_set_only_when_it_is_played():
    base, expanded = (
        wayfare.play_game(wayfare.load("tokaido", 2, crossroads=on), ["random"] * 2)
        for on in (False, True)
    )
    assert (base.components, expanded.components) == ("tokaido-1", "tokaido-1+crossroads-1")
    assert list(base.options) == ["initiation", "return_trip", "gastronomy", "preparations"]
    assert expanded.options == base.options | {"crossroads": True}
    assert wayfare.replay(expanded).scores() == expanded.scores


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("farm_coins = 3", 'farm_coins = "three"', r"figures\.farm_coins: .*whole number.*'three'"),
        ("farm_coins = 3", "farm_coin = 3", r"figures\.farm_coin: there is no such key"),
        ('"temple"', '"castle"', r"road\.spaces\[2\]: found 'castle'; expected one of inn"),
        ('"inn", "village*"', '"farm", "village*"', "expected an inn at each end"),
        ('id = "gofu"', 'id = "dango"', r"souvenirs\.cards\[1\]\.id: 'dango' is taken"),
        ('panorama = "sea"', 'panorama = "lake"', "found 'lake'; expected one of paddy"),
        (
            "points = 2, copies = 6",
            "points = 2, copies = 1",
            "springs.cards: the deck is too small",
        ),
        ("cost = 1, copies = 3", "cost = 1, copies = 1", "meals.cards: the deck is too small"),
        ('game = "tokaido"', 'game = "chess"', "this file is for 'chess'"),
        ("format = 1", "format = 2", "format: must be 1; found 2"),
        ('id = "ema"', 'id = "health"', r"crossroads\.legends\.cards\[3\]\.id: 'health' is taken"),
        ('"vitality"]', '"health"]', r"crossroads\.amulets\.cards: an amulet is listed twice"),
        ("coin = 2", "purse = 2", r"crossroads\.calligraphy\.cards\[0\]\.points.*'purse'"),
        ("die = [0, 1, 2, 3, 3, 4]", "die = []", r"crossroads\.figures\.die"),
        ('"inn_panorama"', '"inn_gamble"', r"^travelers\.cards\[0\]\.power"),
        ("[road]", "[road", r"not valid TOML.*line \d+"),
    ],
)
def test_a_wrong_file_names_the_key_and_what_was_expected(old, new, message):
    with pytest.raises(wayfare.ComponentError, match=message):
        build("tokaido", 4, {}, changed(old, new))
