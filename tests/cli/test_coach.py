"""`wayfare review` and `wayfare puzzles`."""

import json
import re
import subprocess
import sys

import pytest

import wayfare
from wayfare.bots.coach.puzzle_files import read_puzzles


def run(*words):
    command = [sys.executable, "-m", "wayfare", *map(str, words)]
    return subprocess.run(command, capture_output=True, text=True, encoding="utf-8", check=False)


@pytest.fixture(scope="module")
def game_file(tmp_path_factory):
    game = wayfare.load("tokaido", 2)
    record = wayfare.play_game(game, ["random", "easy"], seed=3)
    path = tmp_path_factory.mktemp("records") / "game.json"
    wayfare.save_record(record.model_copy(update={"names": ["Zoë", "Ben\x1b[2J"]}), path)
    return path


def test_a_review_reads_as_a_lesson_and_also_comes_as_json(game_file):
    text = run("review", game_file, "--player", "zoë").stdout
    lesson = json.loads(run("review", game_file, "--json").stdout)
    assert re.search(rf"Zoë +{lesson['seats'][0]['accuracy']}% ", text)
    assert re.search(
        r"\n  (Twice|\d+ times) you hurried past several free stops, which cost about \d+",
        text,
    )
    worst = next(mark for mark in lesson["marks"] if mark["seat"] == 0)
    assert f"blunder: '{worst['played']}'.\n    Better was '{worst['better']}'." in text
    assert "\x1b" not in text
    unknown = run("review", game_file, "--player", "3")
    assert (unknown.returncode, "There are: Zoë, Ben" in unknown.stderr) == (2, True)


def test_puzzles_are_added_to_a_file_and_never_twice(tmp_path):
    file = tmp_path / "own.jsonl"
    for total in (1, 2):
        made = run("puzzles", "tokaido", "-o", "gastronomy", "-n", 1, "--out", file, "--workers", 1)
        assert f"1 added to {file}, which now has {total}." in made.stdout
        file.write_text(file.read_text().rstrip())
    first, second = read_puzzles(file)
    assert first.id != second.id
    assert first.record.options["gastronomy"]
    file.write_text(first.model_copy(update={"answers": ["fly"]}).to_line())
    assert "Puzzle 1 of" in run("serve", "--puzzles", file).stderr


def test_puzzles_come_from_one_players_mistakes(game_file, tmp_path):
    file, record = tmp_path / "own.jsonl", wayfare.load_record(game_file)
    run("puzzles", "tokaido", game_file, "--player", 1, "--out", file, "--workers", 1)
    puzzles = read_puzzles(file)
    assert puzzles
    for puzzle in puzzles:
        step = len(puzzle.record.actions)
        assert puzzle.record.actions == record.actions[:step]
        assert wayfare.replay(puzzle.record).to_move() == 0
        assert record.actions[step] not in puzzle.answers
    assert "not of toko-island" in run("puzzles", "toko-island", game_file, "--out", file).stderr
    assert read_puzzles(file) == puzzles
