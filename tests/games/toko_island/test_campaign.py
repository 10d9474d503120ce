import pytest

import wayfare
from tests.games.toko_island.scenario import Scenario, edited
from wayfare.core.campaign import Trophy
from wayfare.games.toko_island.game import TokoIsland

CAMPAIGN = TokoIsland.campaign()
ALL = CAMPAIGN.trophy_ids()
LINES = {
    "plus2": "easy",
    "times2": "medium",
    "plus3": "hard",
    "extra_card": "lamarck",
    "rake": "kablik",
    "shovel": "herschel",
    "pickaxe": "darwin",
}


def test_the_book_has_twelve_places():
    assert len(set(ALL)) == 12
    assert ALL[:4] == ["lamarck-easy", "lamarck-medium", "lamarck-hard", "kablik-easy"]


@pytest.mark.parametrize(
    ("sizes", "aid", "trophy"),
    [
        ("SSSSMMMMLL", False, Trophy("kablik-easy", shiny=False, aided=False)),
        ("SSSSSMMMML", False, Trophy("kablik-easy", shiny=True, aided=False)),
        ("SSSSMMMMLL", True, Trophy("kablik-easy", shiny=False, aided=True)),
        ("SSSMMMMMLL", False, None),
        ("SSSSSSMMM", False, None),
    ],
)
def test_a_win_earns_its_trophy(sizes, aid, trophy):
    assert (
        CAMPAIGN.award(Scenario("kablik", "easy", memory_aid=aid).find_all(sizes).state) == trophy
    )


def test_custom_components_earn_nothing():
    state = Scenario("kablik", "easy", components=edited()).find_all("SSSSSMMMML").state
    assert state.trophy_winners()
    assert CAMPAIGN.award(state) is None


@pytest.mark.parametrize("token", LINES)
def test_a_full_row_or_column_earns_its_token(token):
    line = [trophy for trophy in ALL if LINES[token] in trophy]
    assert CAMPAIGN.unlocked(line) == [token]
    CAMPAIGN.check_options({"token": token}, line)
    all_but_one = [trophy for trophy in ALL if trophy != line[-1]]
    assert token not in CAMPAIGN.unlocked(all_but_one)
    with pytest.raises(wayfare.OptionError, match=f"still needs these trophies: {line[-1]}"):
        CAMPAIGN.check_options({"token": token}, all_but_one)


def test_missions_come_in_any_order_and_a_full_book_has_every_token():
    CAMPAIGN.check_options({"mission": "darwin", "level": "hard", "token": None}, [])
    assert (CAMPAIGN.unlocked([]), CAMPAIGN.unlocked(ALL)) == ([], list(LINES))


def test_the_next_game_is_the_same_until_it_is_won_and_then_the_next_missing():
    options = {"mission": "darwin", "level": "easy", "token": "plus2", "memory_aid": True}
    assert CAMPAIGN.next_options(options, []) == options
    after = CAMPAIGN.next_options(options, ["darwin-easy", "lamarck-medium"])
    assert after == options | {"mission": "kablik", "level": "medium"}
    assert CAMPAIGN.next_options(options, ALL[1:])["mission"] == "lamarck"
    assert CAMPAIGN.next_options(options, ALL) is None


def test_the_next_game_takes_a_token_just_earned_in_place_of_the_last():
    options = {"mission": "lamarck", "level": "hard", "token": "plus2"}
    after = CAMPAIGN.next_options(options, ALL[:3], earned=["extra_card"])
    assert after == {"mission": "kablik", "level": "hard", "token": "extra_card"}
