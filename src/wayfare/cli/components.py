"""`wayfare components`: a game's cards, maps and figures as a file that an owner can edit."""

import reprlib
from pathlib import Path
from typing import Annotated

import typer
from pydantic_core import to_jsonable_python

from wayfare.catalog import find_game, read_component_file
from wayfare.cli import flags
from wayfare.cli.help import Command, Group
from wayfare.cli.output import print_json, printable, writing
from wayfare.core.errors import ComponentError, WayfareError
from wayfare.lab.wording import fallback_note

LISTED_DIFFERENCES = 20

app = typer.Typer(
    cls=Group, help="Export a game's components, or check your own.", no_args_is_help=True
)


@app.command(cls=Command)
def export(
    game_name: flags.GameName,
    out: Annotated[
        Path | None,
        typer.Option(metavar="FILE", help="Write this new file instead of printing."),
    ] = None,
) -> None:
    """Print the standard component file, to edit."""
    data = find_game(game_name).standard_components().encode()
    if out is None:
        typer.echo(data, nl=False)
        return
    if out.exists():
        raise WayfareError(f"{out} exists already. Name another file, or delete that one.")
    with writing(out):
        out.write_bytes(data)
    typer.echo(f"Wrote {out}. Give it an id of its own, edit it, then: wayfare components check")


@app.command(cls=Command)
def check(
    file: Annotated[Path, typer.Argument(help="A component file.")],
    game: flags.GameFile = None,
    as_json: flags.AsJson = False,
) -> None:
    """Check a component file, try whole games with it, and list what it changes."""
    from wayfare.lab.trial import try_components

    if game is not None:
        find_game(game)
    try:
        trial = try_components(read_component_file(file))
    except ComponentError as error:
        if as_json:
            print_json({"valid": False, "problems": str(error).splitlines()})
        raise
    if as_json:
        print_json({"valid": True, **to_jsonable_python(trial)})
        return
    typer.echo(
        f"This is a playable {trial.game} set with the id {trial.id!r}: "
        f"{trial.games} trial games in {trial.setups} set-ups all ended."
    )
    typer.echo(
        "It differs from the standard set in:" if trial.differences else "It changes nothing."
    )
    for change in trial.differences[:LISTED_DIFFERENCES]:
        typer.echo(printable(f"  {change.key}: {_show(change.standard)} -> {_show(change.yours)}"))
    if more := trial.differences[LISTED_DIFFERENCES:]:
        typer.echo(f"  ... and {len(more)} more; --json lists them all.")
    for option in trial.lacks:
        typer.echo(f"It has no [{option}] tables, so it cannot be played with that option.")
    if note := fallback_note(trial.strategy):
        typer.echo(note)


def _show(value: object) -> str:
    if isinstance(value, list) and len(repr(value)) > 60:
        return f"{len(value)} entries"
    return "(absent)" if value is None else reprlib.repr(value)
