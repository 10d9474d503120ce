import pytest

import wayfare
from tests.games.toko_island.scenario import Scenario
from wayfare.games.toko_island.components.terms import SPECIALS


def with_two_cards(mission, level, pile, extra):
    scenario = Scenario(mission, level, card=pile, token="extra_card")
    return scenario.play("tool rake 3 special", f"draw {extra}")


def live(scenario):
    return {card["slot"]: card["id"] for card in scenario.view["cards"]}


def test_without_a_token_no_tool_is_special():
    assert not [name for name in Scenario().legal if name.endswith("special")]


@pytest.mark.parametrize("token", SPECIALS)
def test_a_token_goes_with_any_tool_once_a_game_and_is_back_for_the_next(token):
    scenario = Scenario(token=token)
    assert len(scenario.legal) == 2 * len(Scenario().legal)
    scenario.play("tool rake 1 special").draw()
    scenario.play(scenario.legal[0], "face comb", "stop")
    assert scenario.view["special"] == {"token": token, "used": True, "usable": False}
    assert not [name for name in scenario.legal if name.endswith("special")]
    scenario.play("tool rake 2")
    assert (scenario.view["turn"]["zone"], scenario.view["turn"]["actions"]) == ("beach", 2)
    assert scenario.game.new_state().view()["special"]["usable"]


def test_a_token_is_declared_with_the_tool_and_not_later():
    assert Scenario(token="plus2").play("tool rake 1").dig("beach1", "comb").legal == ["stop"]


@pytest.mark.parametrize(
    ("token", "actions"), [("plus2", [3, 4, 5]), ("times2", [2, 4, 6]), ("plus3", [4, 5, 6])]
)
def test_three_tokens_give_more_actions(token, actions):
    for bay, expected in enumerate(actions, start=1):
        scenario = Scenario(token=token).play(f"tool rake {bay} special")
        for number in range(expected):
            scenario.dig(f"beach{number + 1}", ["comb", "fossil"][number % 2])
        assert (scenario.view["turn"]["actions_left"], scenario.legal) == (0, ["stop"])


@pytest.mark.parametrize("tool", ["rake", "shovel", "pickaxe"])
@pytest.mark.parametrize(
    ("token", "zone"), [("rake", "beach"), ("shovel", "jungle"), ("pickaxe", "mountains")]
)
def test_three_tokens_change_the_zone(token, zone, tool):
    scenario = Scenario(token=token).play(f"tool {tool} 2 special")
    assert scenario.legal == [f"turn {zone}{number}" for number in range(1, 7)]
    assert scenario.view["turn"]["actions"] == 2


def test_the_extra_card_is_one_of_the_ten_and_stays_until_it_is_met():
    scenario = with_two_cards("lamarck", "hard", "tiki-1", "mask-1")
    assert len(scenario.view["deck"]) == 8
    scenario.dig("beach1", "tiki").play("draw jade-1", "stop", "tool rake 3")
    assert live(scenario) == {"pile": "jade-1", "extra": "mask-1"}
    scenario.dig("beach2", "mask")
    assert (live(scenario), scenario.view["phase"]) == ({"pile": "jade-1"}, "dig")


@pytest.mark.parametrize(
    ("slot", "left"), [("pile", {"extra": "tiki-2"}), ("extra", {"pile": "tiki-1"})]
)
def test_a_token_that_matches_both_cards_serves_the_one_chosen(slot, left):
    scenario = with_two_cards("lamarck", "hard", "tiki-1", "tiki-2").dig("beach1", "tiki")
    assert scenario.legal == ["serve pile", "serve extra"]
    assert live(scenario.play(f"serve {slot}")) == left
    assert len(scenario.view["collection"]) == len(scenario.view["collected_cards"]) == 1


def test_herschel_chooses_the_card_and_then_the_space():
    scenario = with_two_cards("herschel", "hard", "tiki-1", "tiki-3").dig("beach1", "tiki")
    assert scenario.play("serve extra", "place 1 1").view["phase"] == "dig"


def test_the_extra_card_must_be_met_too():
    scenario = with_two_cards("lamarck", "hard", "tiki-1", "necklace-1").find_all("SSSSSSMMS")
    assert (live(scenario), scenario.view["result"]) == ({"extra": "necklace-1"}, None)
    assert scenario.find("M").view["result"] == "legendary"


def test_darwin_moves_on_from_each_card_separately():
    scenario = with_two_cards("darwin", "hard", "tiki-jade", "mask-necklace").dig("beach1", "mask")
    assert scenario.offered("move-on") == ["move-on extra"]
    assert scenario.dig("beach2", "jade").offered("move-on") == ["move-on pile", "move-on extra"]
    assert live(scenario.play("move-on extra")) == {"pile": "tiki-jade"}


def test_darwin_collects_both_started_cards_when_the_tools_run_out():
    scenario = with_two_cards("darwin", "hard", "tiki-jade", "mask-necklace")
    scenario.dig("beach1", "mask").dig("beach2", "jade").run_out()
    assert scenario.view["collected_cards"] == ["tiki-jade", "mask-necklace"]


def test_the_extra_card_needs_a_face_down_card():
    scenario = Scenario(token="extra_card").find_all("SSSSSSMM").play("stop")
    assert "tool shovel 1 special" in scenario.legal
    scenario.play("tool shovel 1").find("S").play("stop")
    with pytest.raises(wayfare.IllegalAction):
        scenario.play("tool shovel 2 special")
