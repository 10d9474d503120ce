"""`wayfare train`: learns a game's weights from self-play."""

from pathlib import Path
from typing import Annotated

import typer

from wayfare.catalog import find_game
from wayfare.cli import flags, output
from wayfare.core.errors import OptionError

MAX_SCALE = 1000


def train(
    game_name: flags.GameName,
    out: Annotated[
        Path | None,
        typer.Option(
            metavar="FOLDER",
            file_okay=False,
            help="Where the weights go.",
            show_default="GAME-weights",
        ),
    ] = None,
    scale: Annotated[
        float, typer.Option(help="How much self-play, as a multiple of the shipped weights'.")
    ] = 1.0,
    seed: flags.Seed = 0,
    as_json: flags.AsJson = False,
    workers: flags.Workers = None,
    cluster: flags.Cluster = None,
    resume: flags.Resume = False,
) -> None:
    """Learn a game's weights from self-play. The defaults give the shipped ones."""
    from wayfare.cli import batch
    from wayfare.lab.pools import open_pool
    from wayfare.lab.training import SelfPlay, check_folder, trainer_of

    if not 0 < scale <= MAX_SCALE:
        raise OptionError(f"--scale must be above 0 and at most {MAX_SCALE:,}, not {scale}.")
    kind = find_game(game_name)
    trainer = trainer_of(kind)
    out = out or Path(f"{kind.info.name}-weights")
    check_folder(out, resume)
    try:
        with open_pool(workers, cluster) as pool, batch.progress_bar() as bar, output.writing(out):
            out.mkdir(parents=True, exist_ok=True)
            task = bar.add_task("Self-play")

            def show(done: int, total: int) -> None:
                if done == 0:
                    bar.reset(task)
                bar.update(task, completed=done, total=total)

            self_play = SelfPlay(kind, pool, out, show)
            summary = trainer(
                out=out, seed=seed, scale=scale, map=self_play.map, report=output.stderr.print
            )
            self_play.forget()
    except KeyboardInterrupt:
        output.stderr.print("Stopped. Run the same command with --resume to go on.")
        raise typer.Exit(batch.INTERRUPTED) from None
    files = [str(path) for path in sorted(out.iterdir())]
    if as_json:
        result = {"game": kind.info.name, "seed": seed, "scale": scale, "files": files}
        output.print_json({**result, "summary": summary})
        return
    for key, value in summary.items():
        typer.echo(f"{key.replace('_', ' ')}: {value}")
    typer.echo(f"Wrote {', '.join(files)}")
