"""`wayfare replay`: checks a record and tells its game."""

import json
from pathlib import Path
from typing import Annotated

import typer

import wayfare
from wayfare.cli import output
from wayfare.core.game import Game


def replay(
    file: Annotated[Path, typer.Argument(help="A game record.")],
    as_json: Annotated[
        bool, typer.Option("--json", help="Print only the result, as JSON.")
    ] = False,
) -> None:
    """Check a game record step by step, and tell the game."""
    record = wayfare.load_record(file)
    end = wayfare.replay(record)
    names = record.seat_names()
    if as_json:
        result = {
            "game": record.game,
            "players": record.players,
            "options": end.game.options,
            "names": names,
            "steps": len(record.actions),
            "over": end.is_over(),
            "scores": end.scores(),
            "score_sources": end.score_sources(),
            "winners": end.winners(),
        }
        if end.game.info.trophies:
            result["trophy_winners"] = end.trophy_winners()
        typer.echo(json.dumps(result, indent=2))
        return
    names = [output.printable(name) for name in names]
    state = Game.of(end).new_state()
    state.journal = []
    for _ in record.steps(state):
        pass
    output.tell(state, None, names)
    typer.echo(f"\n{state}")
    output.print_result(state, names)
