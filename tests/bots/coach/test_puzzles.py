import pytest

import wayfare
from tests.bots.coach.positions import actions_of, last_decision
from tests.games.tokaido.journeys import before_inn, do, draw
from wayfare.bots.coach.puzzle_files import read_puzzles
from wayfare.bots.coach.puzzles import puzzles_in
from wayfare.bots.coach.reviews import Decision


def shipped(name):
    return read_puzzles(wayfare.load(name).strategy().advisor().puzzles)


@pytest.mark.parametrize("name", wayfare.game_names())
def test_each_game_ships_a_hundred_playable_puzzles_of_all_levels(name):
    puzzles = shipped(name)
    assert len({puzzle.id for puzzle in puzzles}) == len(puzzles) >= 100
    for puzzle in puzzles:
        state = wayfare.replay(puzzle.record)
        legal = {state.game.action_name(action) for action in state.legal_actions()}
        assert state.to_move() >= 0
        assert set(puzzle.answers) < legal
        assert state.game.allows_hints()
    difficulties = [puzzle.difficulty for puzzle in puzzles]
    assert min(difficulties) < 1200 < 1500 < max(difficulties)


@pytest.mark.parametrize("name", wayfare.game_names())
def test_todays_coach_still_finds_their_answers(name):
    for puzzle in shipped(name)[::40]:
        assert wayfare.analyse(wayfare.replay(puzzle.record), 7, iterations=48)[0].action in (
            puzzle.answers
        )


def test_a_position_with_equal_moves_is_no_puzzle():
    state = draw(do(before_inn(inn=54), "move 54"), "udon", "fugu", "unagi", "sashimi")
    assert list(puzzles_in([], [Decision(0, state, state.legal_actions()[0], ())])) == []
    assert list(puzzles_in([], [last_decision(actions_of())])) == []


def test_a_file_saved_on_windows_opens_and_a_damaged_line_is_named(tmp_path):
    puzzles, file = shipped("tokaido")[:2], tmp_path / "puzzles.jsonl"
    text = "".join(puzzle.to_line() + "\n" for puzzle in puzzles)
    file.write_text(text, encoding="utf-8-sig", newline="\r\n")
    assert read_puzzles(file) == puzzles
    file.write_text(text.replace('"answers"', '"answer"', 1), encoding="utf-8")
    with pytest.raises(wayfare.RecordError, match=r"Line 1 of .* is not a puzzle\. .*answer"):
        read_puzzles(file)
