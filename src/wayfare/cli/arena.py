"""`wayfare arena`: bots against each other."""

import contextlib
import sys
from typing import TYPE_CHECKING, Annotated

import typer
from rich import box
from rich.console import Console
from rich.table import Table
from rich.text import Text

from wayfare.adapters.payoff import has_rivals
from wayfare.catalog import find_game, load
from wayfare.cli import flags
from wayfare.cli.output import print_json, printable, stderr
from wayfare.core.errors import OptionError
from wayfare.core.game import Game
from wayfare.lab.intervals import Estimate
from wayfare.lab.limits import DEFAULT_GAMES, DEFAULT_TIMEOUT, MAX_GAMES
from wayfare.lab.wording import (
    Style,
    budget,
    fallback_note,
    percent,
    points,
    score_of,
    set_up,
    span,
)

if TYPE_CHECKING:
    from wayfare.lab.match import Match
    from wayfare.lab.runlog import RunLog
    from wayfare.lab.standings import Standings

LISTED_FORFEITS = 3


def arena(
    game_name: flags.GameName,
    bots: Annotated[
        list[str],
        typer.Argument(
            metavar="BOT",
            help="random, easy, normal, expert, an installed bot or file.py:Class. "
            "BOT,key=value passes an argument, BOT@500 or BOT@200ms a budget of its own, and "
            "NAME=BOT names it in the results. The last fills any empty seats.",
        ),
    ],
    games: Annotated[
        int, typer.Option("--games", "-n", min=1, max=MAX_GAMES, help="How many to play.")
    ] = DEFAULT_GAMES,
    players: Annotated[
        int | None,
        typer.Option(
            help="How many seats.",
            show_default="one a bot; in a cooperative or solo game, its usual number",
        ),
    ] = None,
    option: flags.Options = None,
    components: flags.Components = None,
    seed: flags.Seed = 0,
    as_json: flags.AsJson = False,
    iterations: flags.Iterations = None,
    think_ms: flags.ThinkMs = None,
    timeout: flags.Timeout = DEFAULT_TIMEOUT,
    mixed: Annotated[
        bool,
        typer.Option(
            "--mixed",
            help="In a cooperative game, seat the bots together instead of a team of each.",
            rich_help_panel=flags.BOTS,
        ),
    ] = False,
    workers: flags.Workers = None,
    cluster: flags.Cluster = None,
    out: flags.Out = None,
    records: Annotated[
        bool,
        typer.Option(
            "--records", help="Save every game's record in --out.", rich_help_panel=flags.RUNNING
        ),
    ] = False,
    resume: flags.Resume = False,
    only: Annotated[
        int | None,
        typer.Option(
            metavar="N",
            min=1,
            help="Play only game N in this process and print its record, to debug a bot.",
            rich_help_panel=flags.RUNNING,
        ),
    ] = None,
) -> None:
    """Play bots against each other, and rate them."""
    from wayfare.cli import batch
    from wayfare.lab import export
    from wayfare.lab.match import Match
    from wayfare.lab.runlog import STANDINGS_CSV
    from wayfare.lab.standings import standings_of

    if records and out is None:
        raise OptionError("--records needs --out, the folder to keep them in.")
    info = find_game(game_name).info
    options = flags.parse_options(option)
    alone = any(one.solo and options.get(one.name) is not None for one in info.options)
    seats_follow_bots = len(bots) > 1 and not alone and (mixed or not info.cooperative)
    if players is None and seats_follow_bots:
        players = max(info.min_players, min(len(bots), info.max_players))
    game = load(info.name, players, components=components, **options)
    match = Match.plan(game, bots, seed=seed, iterations=iterations, think_ms=think_ms, mixed=mixed)
    if only is not None:
        _play_one(match, only)
        return

    log = batch.play(match, out, resume, games, workers, cluster, timeout, records)
    standings = standings_of(log.match, log.results(games))
    summary = export.summary("wayfare-arena", standings, games)
    if out is not None:
        batch.save(log, games, summary)
        export.write_csv(out / STANDINGS_CSV, export.standing_rows(standings))
    if as_json:
        print_json(summary)
    else:
        _print_standings(game, standings)
    _print_forfeits(standings, log)
    batch.finish(log, games, out)


def _play_one(match: "Match", number: int) -> None:
    from wayfare.lab.referee import play_here

    with contextlib.redirect_stdout(sys.stderr):
        played = play_here(match, number)
    assert played.record is not None
    # A record is UTF-8 whatever the terminal's encoding is.
    typer.echo(played.record.to_json().encode(), nl=False)
    if forfeit := played.result.forfeit:
        stderr.print(f"Seat {forfeit.seat} forfeits at step {forfeit.step}.")
        stderr.print(forfeit.traceback or forfeit.message)
        raise typer.Exit(1)


def _print_standings(game: Game, standings: "Standings") -> None:
    rated = any(row.rating for row in standings.bots)
    table = Table(box=box.SIMPLE_HEAD, pad_edge=False)
    table.add_column("Bot", overflow="fold")
    columns = ["Games", *["Trophies"] * standings.trophies, "Wins", "Score", *["Rating"] * rated]
    opponent = [score_of(standings.opponent)] if standings.opponent else []
    for column in [*columns, *opponent, *["Forfeits"] * bool(standings.forfeits)]:
        table.add_column(column, justify="right")
    for row in standings.bots:
        table.add_row(
            printable(row.bot),
            f"{row.games:,}",
            *[_stacked(row.trophy_share, percent)] * standings.trophies,
            _stacked(row.win_share, percent),
            _stacked(row.score, points),
            *[_stacked(row.rating.estimate() if row.rating else None, points)] * rated,
            *[_stacked(row.opponent_score, points)] * len(opponent),
            *[f"{row.forfeits:,}"] * bool(standings.forfeits),
        )
    typer.echo(f"{set_up(game)}: {standings.games:,} games, seed {standings.seed}")
    console = Console(markup=False, emoji=False, highlight=False)
    if not console.is_terminal:
        # In a pipe there is no width to keep to.
        console.width = 200
    console.print(table)
    seating = ""
    if has_rivals(game):
        seating = f" Wins are per seat: par is {1 / game.players:.0%}."
    elif not standings.cooperative and len(standings.bots) > 1:
        seating = " Each bot played alone, on the same seeds."
    typer.echo(f"Ranges are 95% intervals.{seating}")
    for row in standings.bots:
        if "@" not in row.bot and (thought := budget(row.iterations, row.think_ms)):
            typer.echo(f"{printable(row.bot)} had {thought}.")
    if note := fallback_note(standings.strategy):
        typer.echo(note)


def _stacked(estimate: Estimate | None, style: Style) -> Text:
    if estimate is None:
        return Text("–")
    return Text.assemble((style(estimate.value), "bold"), "\n", (span(estimate, style), "dim"))


def _print_forfeits(standings: "Standings", log: "RunLog") -> None:
    for result in standings.forfeits[:LISTED_FORFEITS]:
        assert result.forfeit is not None
        seat, step, message = result.forfeit.seat, result.forfeit.step, result.forfeit.message
        offence = f"Game {result.number}: {result.bots[seat]} forfeits at step {step}. {message}"
        stderr.print(f"{printable(offence)}\n  Record: {log.record_path(result.number)}")
    if more := standings.forfeits[LISTED_FORFEITS:]:
        stderr.print(f"... and {len(more):,} more, with records in the same folder.")
    if standings.forfeits:
        first = standings.forfeits[0].number
        stderr.print(f"To see it happen again, add --only {first} to this command.")
