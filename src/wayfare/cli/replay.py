"""`wayfare replay`: checks a record and tells its game."""

from pathlib import Path
from typing import Annotated

import typer

import wayfare
from wayfare.catalog import find_game
from wayfare.cli import flags, output
from wayfare.core.game import Game


def replay(
    file: Annotated[Path, typer.Argument(help="A game record.")],
    game: flags.GameFile = None,
    as_json: flags.AsJson = False,
) -> None:
    """Check a game record step by step, and tell the game."""
    if game is not None:
        find_game(game)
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
        if (opponent := end.opponent_score()) is not None:
            result["opponent_score"] = opponent
        output.print_json(result)
        return
    names = [output.printable(name) for name in names]
    state = Game.of(end).new_state()
    state.journal = []
    for _ in record.steps(state):
        pass
    output.print_events(state, None, names)
    typer.echo(f"\n{state}")
    output.print_result(state, names)
