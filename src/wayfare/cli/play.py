"""`wayfare play`: a game against bots in the terminal."""

import secrets
from pathlib import Path
from typing import Annotated

import typer

import wayfare
from wayfare.adapters.payoff import opponent_of
from wayfare.cli import flags, output
from wayfare.core.state import CHANCE, State

YOU = 0
DEFAULT_BOT = "normal"
# A game asks for this long a pause, in seconds, when the position shows what its events do not.
WORTH_A_LOOK = 2.0


def play(
    game_name: flags.GameName,
    bot: Annotated[
        list[str] | None,
        typer.Option(
            "--bot",
            metavar="BOT",
            help="A level or file.py:Class, with any ,key=value. "
            "Give one for all, or one for each seat.",
        ),
    ] = None,
    players: Annotated[int | None, typer.Option(help="How many play, you included.")] = None,
    option: flags.Options = None,
    components: flags.Components = None,
    seed: Annotated[int | None, typer.Option(help="Fixes the draws.")] = None,
    think_ms: Annotated[
        int | None, typer.Option(min=1, help="How long a bot that searches may think.")
    ] = None,
    iterations: Annotated[
        int | None, typer.Option(min=1, help="How many iterations a decision it may use.")
    ] = None,
    save: Annotated[
        Path | None,
        typer.Option(metavar="FILE", help="Keep the game's record in this file.", dir_okay=False),
    ] = None,
) -> None:
    """Play against bots in the terminal."""
    levels = bot or [DEFAULT_BOT]
    if players is None and len(levels) > 1:
        players = len(levels) + 1
    game = wayfare.load(game_name, players, components=components, **flags.parse_options(option))
    if save is not None and save.exists():
        raise wayfare.RecordError(f"{save} exists. Name a new file, so that nothing is lost.")
    if len(levels) == 1:
        levels = levels * (game.players - 1)
    if len(levels) != game.players - 1:
        raise wayfare.OptionError(f"Give one --bot, or {game.players - 1}, not {len(levels)}.")
    rng = wayfare.Rng(secrets.randbits(64) if seed is None else seed)
    bots = [wayfare.make_bot(level, game, rng.word(), think_ms, iterations) for level in levels]
    names = [f"Player {seat + 1}" for seat in range(game.players)]
    company = "".join(f" {names[at + 1]} is the {level} bot." for at, level in enumerate(levels))
    if opponent := opponent_of(game):
        company += f" {opponent} is your opponent."
    typer.echo(f"{game.info.title}. You are {names[YOU]}.{company}")

    state = game.new_state()
    actions: list[int] = []
    while True:
        if save is not None:
            wayfare.save_record(wayfare.Record.of(state, actions, names), save)
        if state.is_over():
            break
        seat = state.to_move()
        if seat == CHANCE:
            action = state.sample_chance(rng)
        elif seat == YOU:
            action = _ask(state)
        else:
            action = bots[seat - 1].choose(state)
            if game.pause_before(action) >= WORTH_A_LOOK:
                typer.echo(f"\n{state.describe(YOU)}\n")
        state.journal = []
        state.apply(action)
        actions.append(action)
        output.print_events(state, YOU, names)
    typer.echo(f"\n{state.describe(YOU)}")
    output.print_result(state, names)


def _ask(state: State) -> int:
    legal = state.legal_actions()
    by_answer = {state.game.action_name(action).lower(): action for action in legal}
    typer.echo(f"\n{state.describe(YOU)}\n")
    width = max(map(len, by_answer))
    for number, action in enumerate(legal, start=1):
        by_answer[str(number)] = action
        name = state.game.action_name(action)
        typer.echo(f"{number:>4}) {name:<{width}}  {state.explain(action)}".rstrip())
    while True:
        answer = " ".join(typer.prompt("Your choice (number, name or quit)").lower().split())
        if answer in by_answer:
            return by_answer[answer]
        if answer in ("q", "quit"):
            raise typer.Exit
        typer.echo(f"{answer!r} is not on the list. Type 1 to {len(legal)}, or an action's name.")
