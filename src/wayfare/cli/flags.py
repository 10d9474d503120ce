"""The arguments and flags that several commands have."""

from pathlib import Path
from typing import Annotated, Any

import typer

from wayfare.bots.arguments import WORDS
from wayfare.core.errors import OptionError

# Panels of `--help`.
BOTS, RUNNING = "Bots", "Running"
# These would collide with the parameters of `wayfare.load`.
OWN_ARGUMENTS = ("name", "players", "components")

AsJson = Annotated[bool, typer.Option("--json", help="Print the result as JSON.")]
DataFolder = Annotated[
    Path | None,
    typer.Option("--data", metavar="DIR", help="Where games are kept. Default: your data folder."),
]
GameName = Annotated[
    str,
    typer.Argument(metavar="GAME", help="tokaido, toko-island, darwins-journey or file.py:Class."),
]
GameFile = Annotated[
    str | None,
    typer.Option(metavar="file.py:Class", help="Its game, if that is not installed."),
]
Options = Annotated[
    list[str] | None,
    typer.Option(
        "--option",
        "-o",
        metavar="NAME[=VALUE]",
        help="A variant, such as gastronomy or level=hard.",
    ),
]
Components = Annotated[
    Path | None, typer.Option(metavar="FILE", help="A component file to use for the standard one.")
]
Player = Annotated[
    str | None,
    typer.Option(
        metavar="NAME", help="Only this player's moves: a name, or a seat's number from 1."
    ),
]
Seed = Annotated[int, typer.Option(help="The same seed gives the same results.")]
Iterations = Annotated[
    int | None,
    typer.Option(
        min=1,
        help="Iterations a decision, for the expert and any bot of yours that takes them. They can "
        "also shorten normal's search.",
        show_default="ten times normal's",
        rich_help_panel=BOTS,
    ),
]
ThinkMs = Annotated[
    int | None,
    typer.Option(
        min=1,
        help="Let those bots think by the clock instead. Results then vary from run to run.",
        rich_help_panel=BOTS,
    ),
]
Timeout = Annotated[
    float,
    typer.Option(help="Seconds that a bot of yours may take to decide.", rich_help_panel=BOTS),
]
Workers = Annotated[
    int | None,
    typer.Option(
        min=1, help="Worker processes.", show_default="one a core", rich_help_panel=RUNNING
    ),
]
Cluster = Annotated[
    str | None,
    typer.Option(
        metavar="ADDRESS", help="Run on this Dask scheduler's workers.", rich_help_panel=RUNNING
    ),
]
Out = Annotated[
    Path | None,
    typer.Option(
        metavar="FOLDER",
        file_okay=False,
        help="Keep the results here, as JSON and CSV.",
        rich_help_panel=RUNNING,
    ),
]
Resume = Annotated[
    bool,
    typer.Option(
        "--resume", help="Go on with the run that this command began.", rich_help_panel=RUNNING
    ),
]


def parse_options(given: list[str] | None) -> dict[str, Any]:
    options: dict[str, Any] = {}
    for item in given or []:
        name, equals, value = item.partition("=")
        if name in OWN_ARGUMENTS:
            raise OptionError(f"{name!r} is not an option of a game. See this command's --help.")
        value = value if equals else "true"
        options[name] = int(value) if value.isdecimal() else WORDS.get(value.lower(), value)
    return options
