"""The manual's code runs, and its tables match the product.

A page's `python` blocks run as one program, in an empty folder. One whose first line is
`# name.py` is saved under that name instead. A `py` block is a fragment, and is not run.
"""

import re
import shlex

import pytest
import typer

import wayfare
from tests.lab.support import ROOT, finish, install_sealed_bids, start
from wayfare.cli.main import app

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
LAB_COMMANDS = ("arena", "balance", "train", "components", "review", "puzzles")


def blocks(page, language):
    """Each block's first line, so that a traceback matches the page, and its code."""
    text = page.read_text(encoding="utf-8")
    for block in re.finditer(rf"^```{language}\n(.*?)^```$", text, re.DOTALL | re.MULTILINE):
        yield text.count("\n", 0, block.start(1)), block[1]


@pytest.mark.parametrize(
    "page", [page for page in PAGES if any(blocks(page, "python"))], ids=lambda page: page.name
)
def test_a_pages_python_runs(page, tmp_path):
    program = ""
    for line, code in blocks(page, "python"):
        if file := re.match(r"# (\w+\.py)\n", code):
            (tmp_path / file[1]).write_text(code, encoding="utf-8")
        else:
            program += "\n" * (line - program.count("\n")) + code
    (tmp_path / "page.py").write_text(program, encoding="utf-8")
    finish(start(tmp_path, module="page", sites=[install_sealed_bids(tmp_path / "site")]))


def test_the_lab_commands_in_the_manual_have_those_flags():
    lines = [line for page in PAGES for _, code in blocks(page, "sh") for line in code.splitlines()]
    commands = [shlex.split(line, comments=True)[1:] for line in lines if line[:8] == "wayfare "]
    commands = [words for words in commands if words[0] in LAB_COMMANDS]
    assert {words[0] for words in commands} == set(LAB_COMMANDS)
    for words in commands:
        command = typer.main.get_command(app)
        while hasattr(command, "commands"):
            command = command.commands[words.pop(0)]
        command.make_context("wayfare", words)


@pytest.mark.parametrize(
    "setup", ["tokaido", "tokaido` with `crossroads", "toko-island", "darwins-journey"]
)
def test_the_observation_arrays_are_as_documented(setup):
    name, *switches = setup.split("` with `")
    page = (ROOT / "docs" / "adapters.md").read_text(encoding="utf-8")
    sizes = re.search(rf"^\| `{setup}` \|(.*)\|$", page, re.MULTILINE)[1].split("|")
    info = wayfare.load(name).info
    for players in range(info.min_players, info.max_players + 1):
        layout = wayfare.load(name, players, **dict.fromkeys(switches, True)).observation_layout()
        assert int(sizes[players - 1]) == sum(length for _, length in layout)
        names = {re.sub(r"\d+", "N", block) for block, _ in layout}
        assert [block for block in names if f"`{block}`" not in page] == []
