"""What several commands print, and how they write files."""

import json
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

import typer
from rich import box
from rich.console import Console
from rich.table import Table
from rich.text import Text

from wayfare.core.errors import WayfareError
from wayfare.core.game import Game
from wayfare.core.state import State

stderr = Console(stderr=True, markup=False, emoji=False, highlight=False, soft_wrap=True)


def print_json(value: object) -> None:
    typer.echo(json.dumps(value, indent=2))


@contextmanager
def writing(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise WayfareError(f"Cannot write {error.filename or path}: {error.strerror}.") from None


def printable(text: str) -> str:
    """A name from someone's file must not steer the terminal."""
    return "".join(character if character.isprintable() else " " for character in text)


def print_events(state: State, seat: int | None, names: Sequence[str]) -> None:
    """Prints the events in the state's journal as `seat` saw them."""
    for event in state.journal or []:
        if sentence := Game.of(state).narrate(event.seen_by(seat), names):
            typer.echo(sentence)


def print_result(state: State, names: Sequence[str]) -> None:
    table = Table(box=box.SIMPLE, show_footer=True)
    table.add_column("Points from", footer="Total")
    for name, score in zip(names, state.scores(), strict=True):
        table.add_column(Text(name), footer=str(score), justify="right")
    if (opponent := state.opponent_score()) is not None:
        table.add_column(Text(state.game.info.opponent), footer=str(opponent), justify="right")
    by_seat = state.score_sources()
    for source in dict.fromkeys(source for sources in by_seat for source in sources):
        table.add_row(source.replace("_", " "), *(str(row.get(source, 0)) for row in by_seat))
    Console().print(table)
    typer.echo(_verdict(state, names))


def _verdict(state: State, names: Sequence[str]) -> str:
    winners = [names[seat] for seat in state.winners()]
    if not state.is_over():
        return "The game is not over."
    info = state.game.info
    own, other = max(state.scores()), state.opponent_score()
    if not winners and other is not None:
        return f"{info.opponent} wins{_by(other, own)}."
    if not winners:
        loser = "The team" if info.cooperative else names[0] if len(names) == 1 else None
        return f"{loser} does not win this time." if loser else "Nobody wins."
    trophy = ""
    if info.trophies:
        trophy = ", with the trophy" if state.trophy_winners() else ", without the trophy"
    how = trophy if other is None else _by(own, other) + trophy
    if info.cooperative:
        return f"The team wins{how}."
    if len(winners) == 1:
        return f"{winners[0]} wins{how}."
    return f"{' and '.join(winners)} share the win{how}."


def _by(winner: int, loser: int) -> str:
    return f"{' the tie-break' if winner == loser else ''}, {winner} to {loser}"
