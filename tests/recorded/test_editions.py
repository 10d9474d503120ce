"""A stored game opens with the rules and the component set that it was played under."""

import hashlib
import json
from pathlib import Path

import pytest

import wayfare
from tests.server.harness import Server, cut, finished_record, ok, until
from wayfare.catalog import BUILT_IN, game_class, game_of

# A released set never changes. A correction is a new line here, and a new edition of its game.
RELEASED_SETS = {
    "tokaido-1": "7dfde3bbb40ea849",
    "crossroads-1": "a2d12d7b5e5bfeb4",
    "reconstruction-1": "31d7713c5f56309c",
    "darwins-journey-1": "2d803559404f97e8",
    "darwins-journey-2": "0734e5f9e44fa31a",
    "alfred-1": "60f1aef6418fa698",
}
OLD_RULING = Path(__file__).parent / "0.1.0/darwins-journey-setup-tile-record.json"


def edition_of(game):
    return game.info.rules_version, game.components_id, game.custom_components


def test_every_released_set_is_shipped_as_it_was():
    files = Path(wayfare.__file__).parent.glob("games/*/components/sets/*.toml")
    shipped = {
        file.stem: hashlib.sha256(file.read_text(encoding="utf-8").encode()).hexdigest()
        for file in files
    }
    assert {name: digest[:16] for name, digest in shipped.items()} == RELEASED_SETS
    editions = [e for kind in map(game_class, BUILT_IN) for e in (kind, *kind.earlier_editions())]
    expansions = {option.expansion for edition in editions for option in edition.info.options}
    assert {edition().components_id for edition in editions} | expansions == {*shipped, None}


def test_a_record_opens_in_its_own_edition_and_is_saved_in_it():
    record = wayfare.load_record(OLD_RULING)
    end = wayfare.replay(record)
    assert edition_of(end.game) == (1, "darwins-journey-1", None)
    assert wayfare.Record.of(end, map(end.game.parse_action, record.actions)) == record
    assert edition_of(game_of(finished_record(record.game))) == (2, "darwins-journey-2", None)


def test_a_record_that_names_no_edition_opens_in_the_newest_that_it_fits():
    for whole, version in (
        (wayfare.load_record(OLD_RULING), 1),
        (finished_record("darwins-journey"), 2),
    ):
        typed = whole.model_dump(include={"game", "players", "options", "actions"})
        end = wayfare.replay(wayfare.Record.from_json(json.dumps(typed)))
        assert (end.game.info.rules_version, end.scores()) == (version, whole.scores)


def test_a_set_is_not_played_under_another_editions_rules():
    mixed = wayfare.load_record(OLD_RULING).model_copy(update={"rules_version": 2})
    with pytest.raises(wayfare.RecordError, match="component set 'darwins-journey-1'"):
        wayfare.replay(mixed)


def test_a_table_keeps_its_edition_to_the_end_and_its_rematch_has_the_newest(tmp_path):
    old = wayfare.load_record(OLD_RULING)
    server = Server(tmp_path)
    try:
        table = server.table_from(cut(old, len(old.actions) - 3))
        server.restart()
        assert not table.view()["custom"]
        table.play()
        again = ok(table.post("/rematch", table.host))["id"]
        kept = server.http.get(f"/api/replays/{table.id}/record").json()
        assert (kept["rules_version"], kept["components"]) == (1, "darwins-journey-1")
        rematch = until(lambda: server.services.registry._cache._alive.get(again))
        assert edition_of(rematch.history.game) == (2, "darwins-journey-2", None)
    finally:
        server.stop()
