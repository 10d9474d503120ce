"""`wayfare serve`"""

import gc
import sys
from pathlib import Path
from typing import Annotated

import typer

from wayfare.bots import LEVELS, outside
from wayfare.bots.coach.puzzle_files import Puzzle, read_puzzles
from wayfare.bots.levels import seat_to_move
from wayfare.bots.specs import BotSpec, split_label
from wayfare.catalog import load
from wayfare.cli import flags
from wayfare.core.errors import OptionError, RecordError, WayfareError
from wayfare.play import replay


def serve(
    host: Annotated[
        str | None, typer.Option(help="The address to listen on. Default: 127.0.0.1.")
    ] = None,
    port: Annotated[int, typer.Option(min=0, max=65535, help="0 picks a free port.")] = 8000,
    data: flags.DataFolder = None,
    browser: Annotated[bool, typer.Option(help="Open the home page.")] = True,
    lan: Annotated[
        bool, typer.Option("--lan", help="Let devices on this network join, and print a QR code.")
    ] = False,
    public_url: Annotated[
        str | None,
        typer.Option(metavar="URL", help="The address that players use, such as a proxy's."),
    ] = None,
    game: Annotated[
        list[str] | None,
        typer.Option(metavar="file.py:Class", help="Offer your own game. May be repeated."),
    ] = None,
    bot: Annotated[
        list[str] | None,
        typer.Option(
            metavar="[NAME=]BOT",
            help="Offer your own bot, as file.py:Class or a name, with any ,key=value. May be "
            "repeated.",
        ),
    ] = None,
    puzzles: Annotated[
        list[Path] | None,
        typer.Option(metavar="FILE", help="Offer the puzzles in this file too. May be repeated."),
    ] = None,
    bot_pace: Annotated[
        float, typer.Option(min=0, max=10, help="Scales the bots' pauses; 0 removes them.")
    ] = 1.0,
    think_ms: Annotated[
        int | None,
        typer.Option(min=1, max=20_000, help="A bot's or a hint's thinking. Default: 700."),
    ] = None,
    workers: Annotated[
        int | None, typer.Option(min=1, help="Processes for bots. Default: by the cores.")
    ] = None,
) -> None:
    """Start the server and open a table in your browser."""
    # Starting up makes no garbage, and looking for it takes a tenth of the time.
    gc.disable()
    import threading
    import webbrowser

    import segno

    from wayfare.server import network, run, settings

    _register_games(game or [])
    bots = _listed_bots(bot or [])
    added = tuple(puzzle for path in puzzles or [] for puzzle in _checked_puzzles(path))
    share_url, names = None, network.machine_names()
    if public_url is not None:
        share_url, public_name = network.origin_of(public_url)
        names.add(public_name)
    host = host or (network.EVERY_ADDRESS if lan else "127.0.0.1")
    with network.listen(host, port) as listener:
        port = listener.getsockname()[1]
        url = network.url_of(host, port)
        if lan and share_url is None:
            address = network.lan_address() if host == network.EVERY_ADDRESS else host
            share_url = network.url_of(address, port)
        chosen = settings.Settings(
            data=data or settings.default_data_folder(),
            share_url=share_url,
            behind_proxy=public_url is not None,
            host_names=frozenset({*names, host.lower()}),
            bots=bots,
            puzzles=added,
            bot_pace=bot_pace,
            think_ms=think_ms or settings.THINK_MS,
            workers=workers or settings.default_workers(),
        )

        def announce() -> None:
            typer.echo(f"Wayfare is at {url}")
            if share_url is not None:
                typer.echo(f"Other devices can open {share_url}")
                if lan:
                    # The compact form draws with characters that other encodings lack.
                    segno.make_qr(share_url).terminal(compact=sys.stdout.encoding == "utf-8")
            typer.echo(f"Games are kept in {chosen.data}. Press Ctrl-C to stop.")
            if browser:
                # Some browsers do not return until they are closed.
                threading.Thread(target=webbrowser.open, args=(url,), daemon=True).start()

        run.serve(chosen, listener, announce)


def _register_games(listed: list[str]) -> None:
    sources: dict[str, str] = {}
    for source in listed:
        # Setting it up shows a broken game now, to its author.
        name = load(source).info.name
        if sources.setdefault(name, source) != source:
            raise OptionError(f"{sources[name]} and {source} are both named {name!r}.")


def _checked_puzzles(path: Path) -> list[Puzzle]:
    puzzles = read_puzzles(path)
    for number, puzzle in enumerate(puzzles, 1):
        try:
            state = replay(puzzle.record)
            seat_to_move(state)
            for answer in puzzle.answers:
                state.clone().apply(state.game.parse_action(answer))
        except WayfareError as error:
            raise RecordError(f"Puzzle {number} of {path}: {error}") from None
    return puzzles


def _listed_bots(listed: list[str]) -> dict[str, str]:
    from wayfare.server.api.bodies import HUMAN

    bots: dict[str, str] = {}
    for entry in listed:
        name, source = split_label(entry, outside.bot_names)
        spec = BotSpec.of(source)
        # Players see the name, so by default it leaves out the file's path and the arguments.
        name = name or spec.name.rpartition(":")[2]
        if name in (HUMAN, *LEVELS, *bots):
            raise OptionError(f"The name {name!r} is taken. Give another: --bot NAME={source}")
        if spec.level is None:
            outside.Maker(spec)
        bots[name] = source
    return bots
