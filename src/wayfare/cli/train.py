"""`wayfare train`: learns a game's weights from self-play."""

from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

from wayfare.catalog import find_game
from wayfare.cli import flags, output
from wayfare.core.errors import OptionError

MAX_SCALE = 1000
MAX_GENERATION = 100_000
NETWORK = "The network"


class Trainer(StrEnum):
    network = "network"
    own = "own"


class Layout(StrEnum):
    features = "features"
    observation = "observation"


def train(
    game_name: flags.GameName,
    out: Annotated[
        Path | None,
        typer.Option(
            metavar="FOLDER",
            file_okay=False,
            help="Where the weights and the report go.",
            show_default="GAME-weights",
        ),
    ] = None,
    games: Annotated[
        int | None,
        typer.Option("--games", "-n", min=1, help="Games of self-play.", show_default="the game's"),
    ] = None,
    scale: Annotated[
        float | None, typer.Option(help="Or so many times the game's own number.")
    ] = None,
    players: Annotated[
        int | None, typer.Option(help="Train for this set-up alone.", show_default="all")
    ] = None,
    option: flags.Options = None,
    components: flags.Components = None,
    seed: flags.Seed = 0,
    as_json: flags.AsJson = False,
    layout: Annotated[
        Layout | None,
        typer.Option(help="What it reads.", show_default="features", rich_help_panel=NETWORK),
    ] = None,
    start_from: Annotated[
        Path | None,
        typer.Option(
            "--from", metavar="FILE", help="Start from these weights.", rich_help_panel=NETWORK
        ),
    ] = None,
    generation: Annotated[
        int | None,
        typer.Option(
            min=1,
            max=MAX_GENERATION,
            help="Games between updates. Each 16 keep a worker busy.",
            show_default="the game's",
            rich_help_panel=NETWORK,
        ),
    ] = None,
    device: Annotated[
        str | None,
        typer.Option(
            help="Where PyTorch learns, such as cuda.", show_default="cpu", rich_help_panel=NETWORK
        ),
    ] = None,
    trainer: Annotated[
        Trainer | None,
        typer.Option(help="own runs the trainer that a game brings.", rich_help_panel=NETWORK),
    ] = None,
    workers: flags.Workers = None,
    cluster: flags.Cluster = None,
    resume: flags.Resume = False,
) -> None:
    """Train a policy and value network for any game, by self-play."""
    from wayfare.cli import batch, training
    from wayfare.lab.training.own_trainer import prefers_own
    from wayfare.lab.training.settings import settle

    if scale is not None and not 0 < scale <= MAX_SCALE:
        raise OptionError(f"--scale must be above 0 and at most {MAX_SCALE:,}, not {scale}.")
    if scale and games:
        raise OptionError("Give --games or --scale, not both.")
    kind = find_game(game_name)
    where = training.Where(out or Path(f"{kind.info.name}-weights"), workers, cluster, resume)
    try:
        if trainer is Trainer.own or (trainer is None and prefers_own(kind)):
            if any((games, players, option, components, layout, start_from, generation, device)):
                raise OptionError(
                    f"{kind.info.title}'s own trainer takes only --scale and --seed. "
                    "For the other flags, add --trainer network."
                )
            result, lines = training.run_own(kind, where, seed, scale or 1.0)
        else:
            settings = settle(
                kind,
                players=players,
                options=flags.parse_options(option),
                components=components,
                layout=layout and layout.value,
                seed=seed,
                start_from=start_from,
                games=max(1, round(scale * kind.training_plan().games)) if scale else games,
                games_a_generation=generation,
            )
            result, lines = training.run_network(settings, where, device or "cpu")
    except KeyboardInterrupt:
        output.stderr.print("Stopped. Run the same command with --resume to go on.")
        raise typer.Exit(batch.INTERRUPTED) from None
    files = [str(path) for path in sorted(where.out.iterdir())]
    if as_json:
        asked = {"game": kind.info.name, "seed": seed, "scale": scale or 1.0}
        output.print_json({**asked, "files": files, "summary": result})
    else:
        typer.echo("\n".join([*lines, f"Wrote {', '.join(files)}"]))
