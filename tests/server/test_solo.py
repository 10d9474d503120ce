"""A table for one, against an opponent who has no seat."""

import pytest

import wayfare
from tests.server.harness import finished_record, first_position, ok
from wayfare.catalog import game_class

GAME = "darwins-journey"
BASE_SET = game_class(GAME).earlier_editions()[-1].standard_components()


def test_a_lost_game_has_no_winner_and_both_scores_wherever_it_is_shown(server):
    record = finished_record(GAME, 1, alfred="blue")
    end = wayfare.replay(record)
    expected = {"scores": end.scores(), "opponent_score": end.opponent_score(), "winners": []}
    ada = server.player()
    begun, _ = first_position(record, lambda state, _: state.opponent_score() > 0)
    table = ada.host(game=GAME, seats=["human"], record=begun.to_json())
    assert table.view()["opponent_score"] == wayfare.replay(begun).opponent_score()
    ok(table.post("/resign", ada.token))
    assert (table.view()["outcome"]["winners"], table.view()["outcome"]["conceded"]) == ([], True)
    assert table.rematch(ada.token).view()["options"]["alfred"] == "blue"

    made = ok(server.post("/api/tables", seats=["easy"], record=record.to_json()))
    (summary,) = ok(server.http.get("/api/tables", params={"id": made["id"]}))
    replay = ok(server.http.get(f"/api/replays/{made['id']}"))
    for shown in (made["outcome"], summary, replay["outcome"]):
        assert expected.items() <= shown.items()


@pytest.mark.parametrize(
    ("body", "key", "cause"),
    [
        ({"seats": ["human", "easy"]}, "bad_setup", "'alfred' is for one player, not 2"),
        ({"options": {"alfred": "red"}}, "bad_setup", "'white', 'blue', 'yellow', 'green', not"),
        ({"components": BASE_SET}, "bad_components", "has no [alfred] tables"),
    ],
)
def test_a_bad_set_up_is_refused_by_its_cause(server, body, key, cause):
    usual = {"game": GAME, "seats": ["human"], "options": {"alfred": "blue"}}
    answer = server.post("/api/tables", **usual | body)
    assert (answer.status_code, answer.json()["key"]) == (422, key)
    assert cause in answer.json()["detail"]
