"""Every command runs where the output or the locale is not UTF-8, as on Windows with a pipe."""

import json
import subprocess
import sys

import pytest

import wayfare
from tests.lab.support import environment

NAME = "Žofie 広重"
# Opening a file in the locale's encoding then fails, whatever the locale is.
STRICT = ["-X", "warn_default_encoding", "-W", "error:'encoding' argument not specified"]
TALKER = f"""
class Bot:
    def choose(self, state):
        print("{NAME}")
        return state.legal_actions()[0]
"""


def run(folder, encoding, *arguments, typed=b"", code=0):
    command = [sys.executable, *STRICT, "-m", "wayfare", *map(str, arguments)]
    env = environment(folder) | {"PYTHONIOENCODING": encoding}
    done = subprocess.run(command, cwd=folder, env=env, input=typed, capture_output=True)
    assert done.returncode == code, done.stderr
    return done


@pytest.mark.parametrize("encoding", ["cp1252", "ascii"])
def test_our_own_signs_become_plain_and_files_stay_utf8(tmp_path, encoding):
    (tmp_path / f"{NAME}.py").write_text(TALKER, encoding="utf-8")
    bots = ["easy", "random", f"{NAME}.py:Bot"]
    done = run(tmp_path, encoding, "arena", "tokaido", *bots, "-n", 2, "--workers=1", "--out=run")
    table = done.stdout.decode(encoding)
    assert " -" in table.split("random")[1]
    assert r"\u5e83\u91cd.py:Bot" in table
    assert "\\u2212" not in table
    assert "forfeit" not in table.lower()
    assert NAME in (tmp_path / "run/games.csv").read_text(encoding="utf-8")


def test_a_name_keeps_the_letters_that_fit_and_json_keeps_them_all(tmp_path):
    record = wayfare.play_game(wayfare.load("tokaido", 2), ["easy", "random"])
    wayfare.save_record(record.model_copy(update={"names": [NAME, "B"]}), tmp_path / "game.json")
    told = run(tmp_path, "cp1252", "replay", "game.json").stdout.decode("cp1252")
    assert r"Žofie \u5e83\u91cd wins." in told
    printed = run(tmp_path, "cp1252", "replay", "game.json", "--json").stdout
    assert json.loads(printed)["names"] == [NAME, "B"]


def test_a_printed_record_is_utf8(tmp_path):
    (tmp_path / f"{NAME}.py").write_text(TALKER, encoding="utf-8")
    done = run(tmp_path, "cp1252", "arena", "tokaido", f"{NAME}.py:Bot", "random", "--only", 1)
    assert wayfare.Record.from_json(done.stdout.decode()).names[0] == f"{NAME}.py:Bot"


def test_typing_what_the_encoding_lacks_is_only_a_wrong_answer(tmp_path):
    done = run(tmp_path, "cp1252", "play", "toko-island", "--players=1", typed=b"\x81\nquit\n")
    assert b"is not on the list" in done.stdout
