import json

import pytest

import wayfare
from wayfare.core.record import MAX_RECORD_CHARS

RECORD = wayfare.play_game(wayfare.load("tokaido", 3, gastronomy=True), ["random"] * 3, seed=4)


def replay_with(**changes):
    text = json.dumps(json.loads(RECORD.to_json()) | changes)
    return wayfare.replay(wayfare.Record.from_json(text))


def test_a_saved_record_opens_whole(tmp_path):
    wayfare.save_record(RECORD, tmp_path / "game.json")
    assert wayfare.load_record(tmp_path / "game.json") == RECORD


def test_a_record_saved_by_a_windows_editor_opens(tmp_path):
    path = tmp_path / "game.json"
    path.write_text(RECORD.to_json(), encoding="utf-8-sig", newline="\r\n")
    assert wayfare.load_record(path) == RECORD


def test_a_game_typed_in_needs_only_its_set_up_and_steps():
    typed = {"game": "tokaido", "players": 3, "actions": ["draw kinko"]}
    assert not wayfare.replay(wayfare.Record.from_json(json.dumps(typed))).is_over()


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"version": 2, "novelty": 1}, "format version 2.*Upgrade"),
        ({"rules_version": 9}, "version 9 of the Tokaido rules"),
        ({"components": "tokaido-7"}, "component set 'tokaido-7'"),
        ({"game": "chess"}, "no game 'chess'"),
        ({"players": 9}, "2 to 5 players, not 9"),
        ({"options": {"fast": True}}, "no option 'fast'"),
        ({"names": ["one"]}, "names: expected 3, found 1"),
        ({"actions": [*RECORD.actions[:12], "fly"]}, "Step 13 of 13: .*no action named 'fly'"),
        ({"actions": [*RECORD.actions[:12], "move 54"]}, "Step 13 of 13: 'move 54' is not legal"),
        ({"actions": [*RECORD.actions[:12], 7]}, "Step 13: expected an action's name"),
        ({"actions": RECORD.actions[:12]}, "not over after step 12"),
        ({"actions": [*RECORD.actions, "move 1"]}, "the game is over"),
        ({"actions": ["move 1"] * 20_001}, "may have 20,000 steps, not 20,001"),
        ({"names": [0] * 50_000}, "may have 100 names, not 50,000"),
        ({str(key): 0 for key in range(50_000)}, "it has 50,0.. keys"),
        ({"winners": []}, r"winners are \[\], but its steps give"),
        ({"scores": [1, 2, 3]}, r"scores are \[1, 2, 3\], but its steps give"),
    ],
)
def test_a_damaged_or_newer_record_says_what_is_wrong(changes, message):
    with pytest.raises(wayfare.RecordError, match=message):
        replay_with(**changes)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (RECORD.to_json()[:500], r"not a game record.*cut short.*line \d+"),
        ("\ufeff\n", "it is empty"),
        ("[]", "expected a JSON object"),
        ('{"a": 1}', "names no game"),
        ("[" * 5000, "not a game record"),
        (" " * (MAX_RECORD_CHARS + 1), "too large"),
    ],
    ids=["cut short", "empty", "a list", "other JSON", "nested", "too large"],
)
def test_a_file_that_is_no_record_is_refused(tmp_path, text, message):
    (tmp_path / "game.json").write_text(text, encoding="utf-8")
    with pytest.raises(wayfare.RecordError, match=message):
        wayfare.load_record(tmp_path / "game.json")
