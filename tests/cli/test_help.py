import pytest
import typer
from typer.testing import CliRunner

from wayfare.cli.main import app


def paths(command, *path):
    yield path
    for name, inner in getattr(command, "commands", {}).items():
        yield from paths(inner, *path, name)


@pytest.mark.parametrize("path", list(paths(typer.main.get_command(app))), ids=" ".join)
def test_no_switch_is_shown_as_taking_a_value(path):
    shown = CliRunner().invoke(app, [*path, "--help"]).stdout
    assert "Show this message" in shown
    assert "bool" not in shown.lower()
