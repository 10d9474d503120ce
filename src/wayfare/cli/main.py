"""Gathers the subcommands, and turns bad input into a plain message."""

import sys
from typing import Annotated

import typer

import wayfare
from wayfare.cli import arena, balance, components, play, puzzles, replay, review, serve, train
from wayfare.cli.data_folder import backup, prune, recover, restore
from wayfare.cli.help import Command, Group
from wayfare.cli.streams import accept_any_text

app = typer.Typer(
    cls=Group,
    help="Tokaido, Toko Island and Darwin's Journey, in the browser and as a library.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
)
for command in (serve.serve, backup, restore, prune, recover, play.play, replay.replay):
    app.command(cls=Command)(command)
for coach_command in (review.review, puzzles.puzzles):
    app.command(cls=Command, rich_help_panel="Coach")(coach_command)
for lab_command in (arena.arena, balance.balance, train.train):
    app.command(cls=Command, rich_help_panel="Lab")(lab_command)
app.add_typer(components.app, name="components", rich_help_panel="Lab")


def _print_version(asked: bool) -> None:
    if asked:
        engine = "compiled" if wayfare.COMPILED else "plain Python"
        typer.echo(f"wayfare {wayfare.__version__} ({engine} engine)")
        raise typer.Exit


@app.callback()
def options(
    version: Annotated[
        bool,
        typer.Option(
            "--version", callback=_print_version, is_eager=True, help="Show the version and build."
        ),
    ] = False,
) -> None:
    """Holds the options that come before a subcommand."""


def main() -> None:
    accept_any_text()
    try:
        app(prog_name="wayfare")
    except wayfare.WayfareError as error:
        typer.echo(f"Error: {error}", err=True)
        sys.exit(2)
