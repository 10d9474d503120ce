"""Memory is the game: once a token is put back, nothing shown to a person says what it was."""

import pytest

import wayfare
from tests.games.toko_island.scenario import Scenario, random_positions
from wayfare.games.toko_island.components.terms import MISSIONS


def after_seeing(first, second, mission="lamarck", **options):
    scenario = Scenario(mission, **options).play("tool shovel 2")
    return scenario.dig("jungle1", first).dig("jungle1", second).play("stop")


def all_that_is_shown(scenario):
    state = scenario.state
    shown = [
        scenario.events,
        [scenario.game.narrate(event, ["Ana", "Ben"]) for event in scenario.events],
    ]
    for seat in (None, 0, 1):
        shown += [state.view(seat), state.describe(seat)]
    shown += [state.scores(), state.score_sources(), scenario.game.board()]
    if state.to_move() >= 0:
        shown += [(a, state.explain(a), state.reveals(a)) for a in state.legal_actions()]
    for name in ("count jungle1 1", "count jungle1 2", "place 1 1"):
        with pytest.raises(wayfare.IllegalAction) as refusal:
            scenario.play(name)
        shown.append(str(refusal.value))
    return shown


@pytest.mark.parametrize("mission", MISSIONS)
def test_games_that_differ_in_what_was_put_back_look_the_same(mission):
    scenarios = [after_seeing("comb", "mask", mission), after_seeing("necklace", "comb", mission)]
    assert all_that_is_shown(scenarios[0]) == all_that_is_shown(scenarios[1])
    for scenario in scenarios:
        scenario.play("tool shovel 3")
    assert all_that_is_shown(scenarios[0]) == all_that_is_shown(scenarios[1])


def test_a_new_card_does_not_point_to_a_match_that_was_put_back():
    scenarios = [after_seeing("jade", "mask"), after_seeing("comb", "comb")]
    for scenario in scenarios:
        scenario.play("tool shovel 3").dig("jungle2", "tiki").play("draw jade-1")
    assert all_that_is_shown(scenarios[0]) == all_that_is_shown(scenarios[1])


def test_a_refusal_at_a_draw_does_not_say_which_faces_are_left():
    scenarios = [
        Scenario().play("tool pickaxe 1").dig("mountains1", face) for face in ("jade", "comb")
    ]
    for scenario in scenarios:
        scenario.play("stop", "tool pickaxe 1", "turn mountains2")
    assert all_that_is_shown(scenarios[0]) == all_that_is_shown(scenarios[1])


@pytest.mark.parametrize("mission", MISSIONS)
def test_a_face_is_only_ever_shown_while_it_is_up(mission):
    for state in random_positions(wayfare.load("toko-island", mission=mission), seed=1):
        for recess in state.view()["recesses"]:
            assert all(t["up"] or not (t["face"] or t["matches"]) for t in recess["tokens"])
    turned = [event.public for event in state.journal if event.public["kind"] == "turned"]
    assert {event["face"] for event in turned} == {None}


def test_undo_cannot_give_a_second_look():
    scenario = after_seeing("jade", "mask").play("tool shovel 3")
    assert scenario.state.reveals(scenario.game.parse_action("turn jungle1"))
    assert scenario.play("turn jungle1").state.reveals(scenario.game.parse_action("stop"))
    assert not scenario.play("stop").state.reveals(scenario.game.parse_action("tool rake 1"))


def test_the_memory_aid_shows_what_was_seen_and_allows_hints():
    scenario = after_seeing("jade", "mask", memory_aid=True)
    assert [token["face"] for token in scenario.recess("jungle1")["tokens"]] == ["jade", "mask"]
    assert [token["face"] for token in scenario.recess("jungle2")["tokens"]] == [None, None]
    assert [event["face"] for event in scenario.events if event["kind"] == "turned"] == [
        "jade",
        "mask",
    ]
    scenario.play("tool shovel 3").dig("jungle2", "tiki").play("draw jade-1")
    assert (
        scenario.state.explain(scenario.game.parse_action("turn jungle1"))
        == "a medium jade stone, which matches"
    )
    assert scenario.game.allows_hints()
    assert not Scenario().game.allows_hints()


def test_the_ten_cards_are_public_but_have_no_order():
    scenario = Scenario(card="jade-1").play("tool rake 1").dig("beach1", "jade")
    deck = [card["id"] for card in scenario.game.board()["cards"] if card["id"] != "jade-1"]
    assert scenario.view["deck"] == deck
    assert [p for _, p in scenario.state.chance_outcomes()] == [1 / 9] * 9


def test_an_agent_is_given_all_that_it_has_seen():
    scenario = after_seeing("jade", "mask")
    values = iter(scenario.state.resample(1, wayfare.Rng(1)).observe(1))
    blocks = {
        name: [next(values) for _ in range(size)]
        for name, size in scenario.game.observation_layout()
    }
    seen = [divmod(at, 6) for at, value in enumerate(blocks["token_face_if_seen"]) if value]
    assert seen == [(6, 2), (7, 1)]
    assert (sum(blocks["token_face_up"]), blocks["seats_until_mover"]) == (0, [1, 0])


def test_a_bot_leaves_turned_tokens_up_for_a_while():
    game = Scenario().game
    assert game.pause_before(game.parse_action("stop")) >= 2


def test_several_views_at_once_refuse_a_seat_that_does_not_exist():
    state = wayfare.load("toko-island", 2).new_state()
    assert state.views([None, 1]) == [state.view(), state.view(1)]
    with pytest.raises(wayfare.WayfareError, match="seat"):
        state.views([0, 2])
