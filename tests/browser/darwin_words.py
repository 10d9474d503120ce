"""Reads Darwin's Journey's words in Node, for far more positions than a page could open."""

import json
import re
import subprocess
from pathlib import Path

WEB = Path(__file__).parents[2] / "web"
LOADER = Path(__file__).with_name("darwin_words.js").read_text(encoding="utf-8")
HOLE = re.compile(r"undefined|NaN|\[object|[{}]|  |[„“«(]\s?[“”»)]|^\s|\s$")


def read(reader, games):
    """What `reader` makes of each game, by language.

    It is a JavaScript function, which takes a loader of the game's modules and returns a function
    of one game.
    """
    command = ["node", "--input-type=module", "--eval", f"const reader = {reader};\n{LOADER}"]
    done = subprocess.run(
        command, cwd=WEB, input=json.dumps(games), capture_output=True, encoding="utf-8"
    )
    assert done.returncode == 0, done.stderr
    told = json.loads(done.stdout)
    assert told["errors"] == []
    return told["results"]


def holes(texts):
    """The texts that no language would write."""
    return sorted({text for text in texts if HOLE.search(text)})
