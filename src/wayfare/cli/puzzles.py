"""`wayfare puzzles`: adds puzzles to a file."""

from itertools import islice
from pathlib import Path
from typing import Annotated

import typer

import wayfare
from wayfare.bots.coach.puzzle_files import read_puzzles
from wayfare.catalog import find_game
from wayfare.cli import flags, output
from wayfare.cli.review import seats_named
from wayfare.core.errors import OptionError


def puzzles(
    game_name: flags.GameName,
    records: Annotated[
        list[Path] | None,
        typer.Argument(help="Game records, to make puzzles of their mistakes.", show_default=False),
    ] = None,
    out: Annotated[
        Path, typer.Option(metavar="FILE", dir_okay=False, help="The file to add them to.")
    ] = Path("puzzles.jsonl"),
    count: Annotated[int, typer.Option("--count", "-n", min=1, help="The most to add.")] = 20,
    player: flags.Player = None,
    players: Annotated[int | None, typer.Option(help="How many seats, for self-play.")] = None,
    option: flags.Options = None,
    seed: flags.Seed = 0,
    workers: flags.Workers = None,
) -> None:
    """Find positions with one clearly best move, in self-play or in your own games."""
    from wayfare.lab.pools import open_pool
    from wayfare.lab.puzzles import from_mistakes, from_self_play

    name = find_game(game_name).info.name
    if records and (players is not None or option):
        raise OptionError("A record brings its own players and options.")
    if player is not None and not records:
        raise OptionError("--player names someone in a game record, so give one.")
    games = [_own_game(path, name, player) for path in records or []]
    game = wayfare.load(name, players, **flags.parse_options(option))
    known = {puzzle.id for puzzle in read_puzzles(out)} if out.exists() else set()
    before = len(known)
    with output.writing(out), out.open("a", encoding="utf-8") as file, open_pool(workers) as pool:
        found = from_mistakes(pool, games, seed) if games else from_self_play(pool, game, seed)
        # An editor may have saved the last line without its end.
        gap = "\n" if before and not out.read_bytes().endswith(b"\n") else ""
        for puzzle in islice((one for one in found if one.id not in known), count):
            known.add(puzzle.id)
            print(gap + puzzle.to_line(), end="", file=file, flush=True)
            gap = ""
            output.stderr.print(f"{puzzle.id}: difficulty {puzzle.difficulty}")
    typer.echo(f"{len(known) - before} added to {out}, which now has {len(known)}.")
    if known:
        typer.echo(f"To solve them: wayfare serve --puzzles {out}")


def _own_game(path: Path, game: str, player: str | None) -> tuple[wayfare.Record, list[int]]:
    try:
        record = wayfare.load_record(path)
        wayfare.replay(record)
        if record.game != game:
            raise OptionError(f"It is a game of {record.game}, not of {game}.")
        return record, seats_named(record, player)
    except wayfare.WayfareError as error:
        raise OptionError(f"{path}: {error}") from None
