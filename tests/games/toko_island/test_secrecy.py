"""Memory is the game: once a token is put back, nothing shown to a person says what it was."""

import pytest

import wayfare
from tests.games.toko_island.table import Table, random_positions
from wayfare.games.toko_island.terms import MISSIONS


def after_seeing(first, second, mission="lamarck", **options):
    table = Table(mission, **options).play("tool shovel 2")
    return table.dig("jungle1", first).dig("jungle1", second).play("stop")


def all_that_is_shown(table):
    state = table.state
    shown = [table.events, [table.game.narrate(event, ["Ana", "Ben"]) for event in table.events]]
    for seat in (None, 0, 1):
        shown += [state.view(seat), state.describe(seat)]
    shown += [state.scores(), state.score_sources(), table.game.board()]
    if state.to_move() >= 0:
        shown += [(a, state.explain(a), state.reveals(a)) for a in state.legal_actions()]
    for name in ("count jungle1 1", "count jungle1 2", "place 1 1"):
        with pytest.raises(wayfare.IllegalAction) as refusal:
            table.play(name)
        shown.append(str(refusal.value))
    return shown


@pytest.mark.parametrize("mission", MISSIONS)
def test_games_that_differ_in_what_was_put_back_look_the_same(mission):
    tables = [after_seeing("comb", "mask", mission), after_seeing("necklace", "comb", mission)]
    assert all_that_is_shown(tables[0]) == all_that_is_shown(tables[1])
    for table in tables:
        table.play("tool shovel 3")
    assert all_that_is_shown(tables[0]) == all_that_is_shown(tables[1])


def test_a_new_card_does_not_point_to_a_match_that_was_put_back():
    tables = [after_seeing("jade", "mask"), after_seeing("comb", "comb")]
    for table in tables:
        table.play("tool shovel 3").dig("jungle2", "tiki").play("draw jade-1")
    assert all_that_is_shown(tables[0]) == all_that_is_shown(tables[1])


def test_a_refusal_at_a_draw_does_not_say_which_faces_are_left():
    tables = [Table().play("tool pickaxe 1").dig("mountains1", face) for face in ("jade", "comb")]
    for table in tables:
        table.play("stop", "tool pickaxe 1", "turn mountains2")
    assert all_that_is_shown(tables[0]) == all_that_is_shown(tables[1])


@pytest.mark.parametrize("mission", MISSIONS)
def test_a_face_is_only_ever_shown_while_it_is_up(mission):
    for state in random_positions(wayfare.load("toko-island", mission=mission), seed=1):
        for recess in state.view()["recesses"]:
            assert all(t["up"] or not (t["face"] or t["matches"]) for t in recess["tokens"])
    turned = [event.public for event in state.journal if event.public["kind"] == "turned"]
    assert {event["face"] for event in turned} == {None}


def test_undo_cannot_give_a_second_look():
    table = after_seeing("jade", "mask").play("tool shovel 3")
    assert table.state.reveals(table.game.parse_action("turn jungle1"))
    assert table.play("turn jungle1").state.reveals(table.game.parse_action("stop"))
    assert not table.play("stop").state.reveals(table.game.parse_action("tool rake 1"))


def test_the_memory_aid_shows_what_was_seen_and_allows_hints():
    table = after_seeing("jade", "mask", memory_aid=True)
    assert [token["face"] for token in table.recess("jungle1")["tokens"]] == ["jade", "mask"]
    assert [token["face"] for token in table.recess("jungle2")["tokens"]] == [None, None]
    assert [event["face"] for event in table.events if event["kind"] == "turned"] == [
        "jade",
        "mask",
    ]
    table.play("tool shovel 3").dig("jungle2", "tiki").play("draw jade-1")
    assert (
        table.state.explain(table.game.parse_action("turn jungle1"))
        == "a medium jade stone, which matches"
    )
    assert table.game.allows_hints()
    assert not Table().game.allows_hints()


def test_the_ten_cards_are_public_but_have_no_order():
    table = Table(card="jade-1").play("tool rake 1").dig("beach1", "jade")
    deck = [card["id"] for card in table.game.board()["cards"] if card["id"] != "jade-1"]
    assert table.view["deck"] == deck
    assert [p for _, p in table.state.chance_outcomes()] == [1 / 9] * 9


def test_an_agent_is_given_all_that_it_has_seen():
    table = after_seeing("jade", "mask")
    values = iter(table.state.resample(1, wayfare.Rng(1)).observe(1))
    blocks = {
        name: [next(values) for _ in range(size)] for name, size in table.game.observation_layout()
    }
    seen = [divmod(at, 6) for at, value in enumerate(blocks["token_face_if_seen"]) if value]
    assert seen == [(6, 2), (7, 1)]
    assert (sum(blocks["token_face_up"]), blocks["seats_until_mover"]) == (0, [1, 0])


def test_a_bot_leaves_turned_tokens_up_for_a_while():
    game = Table().game
    assert game.pause_before(game.parse_action("stop")) >= 2
