"""`wayfare balance`: a report on how fair a game's seats and pieces are."""

import math
from pathlib import Path
from typing import Annotated

import typer

from wayfare.catalog import find_game, load, read_component_file
from wayfare.cli import flags, output
from wayfare.core.errors import WayfareError
from wayfare.lab.limits import DEFAULT_TIMEOUT, MAX_GAMES


def balance(
    game_name: flags.GameName,
    games: Annotated[
        int,
        typer.Option(
            "--games",
            "-n",
            min=1,
            max=MAX_GAMES,
            help="How many to play, rounded up so that each set-up gets as many.",
        ),
    ] = 1000,
    players: Annotated[int | None, typer.Option(help="How many seats.")] = None,
    option: flags.Options = None,
    vary: Annotated[
        list[str] | None,
        typer.Option(metavar="OPTION", help="Play each value of this option, and compare."),
    ] = None,
    components: flags.Components = None,
    compare: Annotated[
        Path | None,
        typer.Option(metavar="FILE", help="A second component set, for half of the games."),
    ] = None,
    report: Annotated[
        Path | None,
        typer.Option(
            metavar="FILE",
            dir_okay=False,
            help="Where to write the HTML.",
            show_default="GAME-balance.html, in --out if there is one",
        ),
    ] = None,
    seed: flags.Seed = 0,
    as_json: flags.AsJson = False,
    bot: Annotated[
        str,
        typer.Option(
            help="The bot in every seat, as the arena names it.", rich_help_panel=flags.BOTS
        ),
    ] = "normal",
    iterations: flags.Iterations = None,
    think_ms: flags.ThinkMs = None,
    timeout: flags.Timeout = DEFAULT_TIMEOUT,
    workers: flags.Workers = None,
    cluster: flags.Cluster = None,
    out: flags.Out = None,
    resume: flags.Resume = False,
) -> None:
    """Measure how fair the seats, pieces and component sets are, in one HTML report."""
    from wayfare.cli import batch
    from wayfare.lab import export
    from wayfare.lab.balance import balance_of, plan_balance
    from wayfare.lab.report import render
    from wayfare.lab.report.findings import findings, strategy_note
    from wayfare.lab.wording import set_up

    options = flags.parse_options(option)
    info = find_game(game_name).info
    if players is None and any(one.solo and one.name in (vary or ()) for one in info.options):
        players = 1
    game = load(info.name, players, components=components, **options)
    match = plan_balance(
        game,
        bot,
        fixed=options,
        vary=vary or (),
        compare=None if compare is None else read_component_file(compare),
        seed=seed,
        iterations=iterations,
        think_ms=think_ms,
    )
    games = min(MAX_GAMES, math.ceil(games / match.setups) * match.setups)
    report = report or (out or Path()) / f"{match.game}-balance.html"
    with output.writing(report):
        report.parent.mkdir(parents=True, exist_ok=True)

    log = batch.play(match, out, resume, games, workers, cluster, timeout)
    result = balance_of(log.match, log.results(games))
    if not result.sets:
        raise WayfareError(f"{bot} forfeited every game. `wayfare arena` will show why.")
    summary = export.summary("wayfare-balance", result, games)
    with output.writing(report):
        report.write_text(render(result, games), encoding="utf-8")
    if out is not None:
        batch.save(log, games, summary)
    if as_json:
        output.print_json(summary)
    else:
        typer.echo(f"{set_up(game, without=result.varied)}: {result.games:,} games, seed {seed}")
        for topic, sentence in findings(result):
            typer.echo(f"  {topic}. {sentence}")
        if note := strategy_note(result):
            typer.echo(note)
        if result.changes or result.trophies or result.is_solo:
            typer.echo("Ranges are 95% intervals.")
        typer.echo(f"Report: {report}")
    batch.finish(log, games, out)
