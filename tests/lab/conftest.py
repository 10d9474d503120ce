import shutil
from pathlib import Path

import pytest
from typer.testing import CliRunner

from tests.lab.support import declare
from wayfare.cli.main import app


@pytest.fixture(scope="session")
def toy_site(tmp_path_factory):
    """A folder in which the game `toy`, which has a training recipe, is installed."""
    site = tmp_path_factory.mktemp("site")
    shutil.copytree(Path(__file__).with_name("toy"), site / "toy")
    declare(site, "toy", {"wayfare.games": {"toy": "toy.game:Toy"}})
    return site


@pytest.fixture
def command(tmp_path, monkeypatch):
    """Runs a command in this process and in `tmp_path`. Returns its output or raises its error."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))
    runner = CliRunner()
    # Before 8.2, Click's runner would put the progress lines in `stdout`.
    runner.mix_stderr = False

    def invoke(*arguments):
        result = runner.invoke(app, list(map(str, arguments)), catch_exceptions=False)
        assert result.exit_code == 0, result.output
        return result.stdout

    return invoke
