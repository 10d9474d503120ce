"""The rulebook's components, set-up, round and ending, and the rulings on a turn."""

from collections import Counter

import pytest

import wayfare
from tests.games.toko_island.scenario import Scenario, random_positions
from wayfare.games.toko_island.components.terms import LEVELS, MISSIONS


def odds(state):
    return {state.game.action_name(action): p for action, p in state.chance_outcomes()}


def test_the_box_holds_36_tokens_16_tools_and_40_cards():
    game = wayfare.load("toko-island")
    pieces = game.new_state().pieces()
    assert (pieces.pop("tools"), pieces.pop("cards"), sum(pieces.values())) == (16, 10, 36)
    assert {name.split()[1] for name in pieces} == {
        "tiki",
        "mask",
        "jade",
        "necklace",
        "fossil",
        "comb",
    }
    decks = [
        wayfare.load("toko-island", mission=mission, level=level).board()["cards"]
        for mission in MISSIONS
        for level in LEVELS
    ]
    assert {len(deck) for deck in decks} == {10}
    assert len({card["id"] for deck in decks for card in deck}) == 40


def test_the_first_game_is_lamarck_easy_on_side_a_with_no_token():
    game = wayfare.load("toko-island")
    board = game.board()
    assert (board["mission"], board["level"], board["side"]) == ("lamarck", "easy", "a")
    assert game.new_state().view()["special"] is None


@pytest.mark.parametrize("players", [0, 5])
def test_one_to_four_can_play(players):
    with pytest.raises(wayfare.OptionError, match="1 to 4"):
        wayfare.load("toko-island", players)


def test_tools_are_shuffled_into_bays_of_four_six_and_six():
    state = wayfare.load("toko-island").new_state()
    assert odds(state) == {"deal rake": 5 / 16, "deal shovel": 5 / 16, "deal pickaxe": 6 / 16}
    for _ in range(5):
        state.apply(state.game.parse_action("deal rake"))
    assert odds(state) == {"deal shovel": 5 / 11, "deal pickaxe": 6 / 11}
    bays = Scenario().view["bays"]
    assert [(bay["actions"], len(bay["slots"])) for bay in bays] == [(1, 4), (2, 6), (3, 6)]


def test_one_card_is_up_and_every_token_is_face_down_in_a_recess():
    view = Scenario().view
    assert (len(view["cards"]), len(view["deck"])) == (1, 9)
    assert Counter(len(recess["tokens"]) for recess in view["recesses"]) == {1: 6, 2: 6, 3: 6}
    assert not any(token["up"] for recess in view["recesses"] for token in recess["tokens"])


def test_a_new_face_is_drawn_from_the_unseen_tokens_of_its_size():
    scenario = Scenario().play("tool pickaxe 3").dig("mountains1", "comb").play("turn mountains2")
    assert odds(scenario.state) == {
        f"face {name}": 1 / 5 for name in ("tiki", "mask", "jade", "necklace", "fossil")
    }
    scenario.play("face jade", "turn mountains2")
    assert odds(scenario.state)["face comb"] == 2 / 12


def test_sampled_draws_follow_their_odds():
    scenario = Scenario().play("tool rake 3").dig("beach1", "comb").dig("beach2", "comb")
    card_due = Scenario().play("tool rake 3").dig("beach1", "tiki")
    rng = wayfare.Rng(1)
    for state in (scenario.play("turn beach3").state, card_due.state, scenario.game.new_state()):
        counts = Counter(state.sample_chance(rng) for _ in range(4000))
        assert {a: n / 4000 for a, n in counts.items()} == pytest.approx(
            dict(state.chance_outcomes()), abs=0.025
        )


def test_random_actions_are_uniform_over_the_legal_ones():
    scenario = Scenario("darwin", card="tiki-jade", token="plus2").play("tool rake 3")
    scenario.dig("beach1", "comb").dig("beach2", "tiki")
    counting = Scenario().play("tool rake 3").dig("beach1", "mask").dig("beach2", "tiki")
    assert counting.play("draw mask-1").offered("count")
    rng = wayfare.Rng(1)
    for state in (scenario.state.clone(), scenario.play("stop").state, counting.state):
        legal = state.legal_actions()
        counts = Counter(state.random_action(rng) for _ in range(150 * len(legal)))
        assert sorted(counts) == legal
        assert 100 < min(counts.values()) <= max(counts.values()) < 200


@pytest.mark.parametrize("players", [1, 2, 3, 4])
def test_seat_0_starts_and_turns_go_round(players):
    scenario = Scenario(players=players)
    seats = [scenario.state.to_move()] + [scenario.waste(1).state.to_move() for _ in range(4)]
    assert seats == [turn % players for turn in range(5)]


@pytest.mark.parametrize(
    ("tool", "zone"), [("rake", "beach"), ("shovel", "jungle"), ("pickaxe", "mountains")]
)
def test_each_tool_explores_its_own_zone(tool, zone):
    assert Scenario().play(f"tool {tool} 2").legal == [f"turn {zone}{n}" for n in range(1, 7)]


@pytest.mark.parametrize("actions", [1, 2, 3])
def test_the_bay_gives_the_number_of_actions_and_the_turn_still_ends_with_stop(actions):
    scenario = Scenario().play(f"tool rake {actions}")
    for number in range(1, actions + 1):
        scenario.dig(f"beach{number}", "comb")
    assert scenario.legal == ["stop"]
    assert scenario.recess("beach1")["tokens"][0]["face"] == "comb"


def test_a_used_tool_is_discarded():
    scenario = Scenario().play("tool rake 2")
    assert [slot["status"] for slot in scenario.view["bays"][1]["slots"][:2]] == ["in_use", "ready"]
    scenario.dig("beach1", "comb").play("stop", "tool rake 2")
    assert [slot["status"] for slot in scenario.view["bays"][1]["slots"][:2]] == ["spent", "in_use"]
    scenario.play("turn beach1", "stop")
    assert "tool rake 2" not in scenario.legal
    assert scenario.view["tools_left"] == 14


def test_turning_the_top_token_exposes_the_next_for_another_action():
    scenario = Scenario().play("tool pickaxe 3").dig("mountains1", "comb")
    assert [token["up"] for token in scenario.recess("mountains1")["tokens"]] == [
        True,
        False,
        False,
    ]
    scenario.dig("mountains1", "jade")
    assert [token["face"] for token in scenario.recess("mountains1")["tokens"]] == [
        "comb",
        "jade",
        None,
    ]
    assert scenario.view["turn"]["actions_left"] == 1
    assert {"turn mountains1", "turn mountains2"} <= set(scenario.legal)


@pytest.mark.parametrize("treasure", ["tiki", "jade"])
@pytest.mark.parametrize(
    ("tool", "recess", "row"),
    [("rake", "beach1", 4), ("shovel", "jungle1", 2), ("pickaxe", "mountains1", 1)],
)
def test_any_size_of_any_treasure_shown_meets_the_card(tool, recess, row, treasure):
    scenario = Scenario(level="easy", card="tiki-jade").play(f"tool {tool} 1").dig(recess, treasure)
    assert scenario.view["collected_cards"] == ["tiki-jade"]
    column = {"tiki": 1, "jade": 3}[treasure]
    assert scenario.view["collection"][0]["space"] == {"row": row, "column": column}


def test_equal_tokens_take_separate_spaces_on_side_a():
    finds = Scenario().find_all("SSS").view["collection"]
    assert [find["space"] for find in finds] == [{"row": row, "column": 1} for row in (4, 5, 6)]


def test_a_match_must_be_taken_and_the_turn_goes_on_with_the_next_card():
    scenario = Scenario().play("tool rake 3").dig("beach1", "tiki")
    assert scenario.state.to_move() == wayfare.CHANCE
    assert scenario.recess("beach1")["tokens"] == []
    scenario.play("draw mask-1")
    assert (scenario.state.to_move(), scenario.view["turn"]["actions_left"]) == (0, 2)
    assert [event["kind"] for event in scenario.events[-5:]] == [
        "turned",
        "found",
        "card_collected",
        "placed",
        "card_drawn",
    ]


def test_a_face_up_token_may_be_counted_for_a_later_card_for_one_action():
    scenario = Scenario().play("tool rake 3").dig("beach1", "mask")
    assert scenario.offered("count") == []
    scenario.dig("beach2", "tiki").play("draw mask-1")
    assert scenario.view["collected_cards"] == ["tiki-1"]
    assert {"stop", "turn beach3", "count beach1 1"} <= set(scenario.legal)
    assert scenario.recess("beach1")["tokens"][0]["count_action"] == "count beach1 1"
    scenario.play("count beach1 1", "draw jade-1")
    assert scenario.view["collected_cards"] == ["tiki-1", "mask-1"]
    assert scenario.legal == ["stop"]


def test_nothing_is_counted_without_an_action_or_after_the_turn():
    scenario = Scenario().play("tool rake 2").dig("beach1", "mask").dig("beach2", "tiki")
    assert scenario.play("draw mask-1").legal == ["stop"]
    assert scenario.play("stop", "tool rake 2").offered("count") == []


def test_a_player_may_stop_after_any_action_but_may_not_pass():
    scenario = Scenario()
    assert "stop" not in scenario.legal
    assert "stop" not in scenario.play("tool rake 3").legal
    assert "stop" in scenario.dig("beach1", "comb").legal


def test_a_tool_for_an_empty_zone_is_spent_for_nothing():
    scenario = Scenario().find_all("SSSSSS").play("stop", "tool rake 1")
    assert scenario.legal == ["stop"]
    assert scenario.play("stop").view["tools_left"] == 13


def test_tokens_go_back_to_their_own_layers_and_keep_their_faces():
    scenario = Scenario().play("tool pickaxe 3").dig("mountains1", "comb").dig("mountains1", "tiki")
    scenario.play("draw mask-1").dig("mountains1", "jade").play("stop")
    tokens = scenario.recess("mountains1")["tokens"]
    assert [(token["layer"], token["up"]) for token in tokens] == [(1, False), (3, False)]
    scenario.play("tool pickaxe 3", "turn mountains1", "turn mountains1")
    assert [token["face"] for token in scenario.recess("mountains1")["tokens"]] == ["comb", "jade"]


def test_the_tenth_card_wins_at_once_for_everyone():
    scenario = Scenario(players=3).find_all("SSSSSSMMS")
    assert (scenario.view["result"], scenario.state.winners()) == (None, [])
    scenario.find("M")
    assert scenario.view["turn"]["actions_left"] > 0
    assert (scenario.state.is_over(), scenario.state.winners(), scenario.legal) == (
        True,
        [0, 1, 2],
        [],
    )


def test_the_last_tool_is_played_in_full_and_then_the_game_is_lost():
    scenario = Scenario().waste(15).play("tool pickaxe 3").dig("mountains1", "tiki").draw()
    assert (scenario.view["tools_left"], scenario.view["turn"]["actions_left"]) == (0, 2)
    scenario.play("stop")
    assert (scenario.view["result"], scenario.state.winners()) == ("lost", [])


def test_the_view_says_why_a_recess_is_barred():
    scenario = Scenario()
    assert scenario.recess("beach1")["barred"] == "no_tool"
    scenario.play("tool rake 3").dig("beach1", "tiki").draw().dig("beach2", "comb")
    reasons = [
        scenario.recess(name)["barred"] for name in ("beach1", "beach2", "beach3", "jungle1")
    ]
    assert reasons == ["empty", "all_turned", None, "other_zone"]
    assert scenario.dig("beach3", "comb").recess("beach4")["barred"] == "no_actions"


@pytest.mark.parametrize("mission", MISSIONS)
def test_the_view_carries_every_legal_action(mission):
    game = wayfare.load("toko-island", mission=mission, token="extra_card")
    for state in random_positions(game, seed=3):
        view = state.view()
        carried = {"stop", *(place["action"] for place in view["placements"])}
        carried |= {recess["action"] for recess in view["recesses"] if not recess["barred"]}
        carried |= {
            token["count_action"] for recess in view["recesses"] for token in recess["tokens"]
        }
        carried |= {
            card[key] for card in view["cards"] for key in ("serve_action", "move_on_action")
        }
        ready = [slot for bay in view["bays"] for slot in bay["slots"] if slot["status"] == "ready"]
        carried |= {slot[key] for slot in ready for key in ("action", "special_action")}
        if state.to_move() >= 0:
            assert {game.action_name(action) for action in state.legal_actions()} <= carried
