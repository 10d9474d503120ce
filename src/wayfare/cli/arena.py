"""`wayfare arena`: bots against each other."""

import contextlib
import json
import sys
from typing import TYPE_CHECKING, Annotated

import typer
from rich import box
from rich.table import Table
from rich.text import Text

from wayfare.catalog import game_class, load
from wayfare.cli import batch
from wayfare.cli.output import printable
from wayfare.cli.setup import Components, GameName, Options, parse_options
from wayfare.core.errors import OptionError
from wayfare.core.game import Game
from wayfare.lab.intervals import Estimate
from wayfare.lab.limits import DEFAULT_GAMES, DEFAULT_TIMEOUT, MAX_GAMES
from wayfare.lab.wording import Style, budget, fallback_note, percent, points, set_up, span

if TYPE_CHECKING:
    from wayfare.lab.match import Match
    from wayfare.lab.runlog import RunLog
    from wayfare.lab.standings import Standings

LISTED_FORFEITS = 3


def arena(
    game_name: GameName,
    bots: Annotated[
        list[str],
        typer.Argument(
            metavar="BOT",
            help="random, easy, normal, expert, an installed bot or file.py:Class. "
            "expert@500 or expert@200ms has a budget of its own. The last fills any empty seats.",
        ),
    ],
    games: Annotated[
        int, typer.Option("--games", "-n", min=1, max=MAX_GAMES, help="How many to play.")
    ] = DEFAULT_GAMES,
    players: Annotated[
        int | None,
        typer.Option(
            help="Seats at the table.",
            show_default="one a bot; in a cooperative game, its usual number",
        ),
    ] = None,
    option: Options = None,
    components: Components = None,
    seed: batch.Seed = 0,
    as_json: batch.AsJson = False,
    iterations: batch.Iterations = None,
    think_ms: batch.ThinkMs = None,
    timeout: batch.Timeout = DEFAULT_TIMEOUT,
    mixed: Annotated[
        bool,
        typer.Option(
            "--mixed",
            help="In a cooperative game, seat the bots together instead of a team of each.",
            rich_help_panel=batch.BOTS,
        ),
    ] = False,
    workers: batch.Workers = None,
    cluster: batch.Cluster = None,
    out: batch.Out = None,
    records: Annotated[
        bool,
        typer.Option(
            "--records", help="Save every game's record in --out.", rich_help_panel=batch.RUNNING
        ),
    ] = False,
    resume: batch.Resume = False,
    only: Annotated[
        int | None,
        typer.Option(
            metavar="N",
            min=1,
            help="Play only game N in this process and print its record, to debug a bot.",
            rich_help_panel=batch.RUNNING,
        ),
    ] = None,
) -> None:
    """Play bots against each other, and rate them."""
    from wayfare.lab import export
    from wayfare.lab.match import Match
    from wayfare.lab.runlog import STANDINGS_CSV
    from wayfare.lab.standings import standings_of

    if records and out is None:
        raise OptionError("--records needs --out, the folder to keep them in.")
    info = game_class(game_name).info
    seats_follow_bots = len(bots) > 1 and (mixed or not info.cooperative)
    if players is None and seats_follow_bots:
        players = max(info.min_players, min(len(bots), info.max_players))
    game = load(game_name, players, components=components, **parse_options(option))
    match = Match.plan(game, bots, seed=seed, iterations=iterations, think_ms=think_ms, mixed=mixed)
    if only is not None:
        _play_one(match, only)
        return

    log = batch.open_log(match, out, resume)
    batch.play(log, games, workers, cluster, timeout, records)
    standings = standings_of(match, log.results(games))
    summary = export.summary("wayfare-arena", standings, games)
    if out is not None:
        batch.save(log, games, summary)
        export.write_csv(out / STANDINGS_CSV, export.standing_rows(standings))
    if as_json:
        typer.echo(json.dumps(summary, indent=2))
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
        batch.notices.print(f"Seat {forfeit.seat} forfeits at step {forfeit.step}.")
        batch.notices.print(forfeit.traceback or forfeit.message)
        raise typer.Exit(1)


def _print_standings(game: Game, standings: "Standings") -> None:
    rated = any(row.rating for row in standings.bots)
    table = Table(box=box.SIMPLE_HEAD, pad_edge=False)
    table.add_column("Bot", overflow="fold")
    columns = ["Games", *["Trophies"] * standings.trophies, "Wins", "Score", *["Rating"] * rated]
    for column in [*columns, *["Forfeits"] * bool(standings.forfeits)]:
        table.add_column(column, justify="right")
    for row in standings.bots:
        table.add_row(
            printable(row.bot),
            f"{row.games:,}",
            *[_stacked(row.trophy_share, percent)] * standings.trophies,
            _stacked(row.win_share, percent),
            _stacked(row.score, points),
            *[_stacked(row.rating.estimate() if row.rating else None, points)] * rated,
            *[f"{row.forfeits:,}"] * bool(standings.forfeits),
        )
    typer.echo(f"{set_up(game)}: {standings.games:,} games, seed {standings.seed}")
    batch.print_table(table)
    par = "" if standings.cooperative else f" Wins are per seat: par is {1 / game.players:.0%}."
    typer.echo(f"Ranges are 95% intervals.{par}")
    for row in standings.bots:
        if "@" not in row.bot and (thought := budget(row.iterations, row.think_ms)):
            typer.echo(f"{row.bot} had {thought}.")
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
        batch.notices.print(f"{printable(offence)}\n  Record: {log.record_path(result.number)}")
    if more := standings.forfeits[LISTED_FORFEITS:]:
        batch.notices.print(f"... and {len(more):,} more, with records in the same folder.")
    if standings.forfeits:
        first = standings.forfeits[0].number
        batch.notices.print(f"To see it happen again, add --only {first} to this command.")
