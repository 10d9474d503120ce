"""`wayfare train toko-island`: tunes the written policy, and learns each mission's forecast."""

import copy
import json
from collections.abc import Callable
from dataclasses import dataclass, replace
from pathlib import Path

from wayfare.core.game import Game
from wayfare.core.rng import Rng
from wayfare.games.toko_island.bot.network import Network, file_name
from wayfare.games.toko_island.bot.training import self_play, tuning
from wayfare.games.toko_island.bot.training.fitting import BATCH
from wayfare.games.toko_island.bot.training.learner import Learner
from wayfare.games.toko_island.bot.training.self_play import Samples
from wayfare.games.toko_island.components.terms import MISSIONS

GAMES = {"lamarck": 80_000, "kablik": 40_000, "herschel": 40_000, "darwin": 40_000}
# An epoch is one job for a worker, so it is also what a stopped run loses.
EPOCHS = 10
GAMES_A_GENERATION = 100
# Each position is sampled about PASSES times, over the WINDOW generations after it was played.
PASSES = 3
WINDOW = 20
RATE = 0.002
# Targets lean on the forecasts more as those get better.
FIRST_LAMBDA, LAST_LAMBDA = 0.9, 0.6
# A new network seldom wins, and so learns little. The written policy plays a falling share of the
# games until this much of the training is done.
GUIDED_SHARE = 0.1


@dataclass(frozen=True)
class Checkpoint:
    kind: type[Game]
    mission: str
    seed: int
    scale: float
    learner: Learner
    epochs_done: int = 0
    # In the last epoch, on every level, and with random steps.
    trophy_share: float = 0.0


def train(
    *,
    kind: type[Game],
    out: Path,
    seed: int,
    scale: float,
    map: tuning.Mapper,
    report: Callable[[str], None],
) -> dict[str, object]:
    """Writes the data files of the `bot` folder."""
    weights = tuning.tune(kind, seed, scale, map, report)
    checkpoints = [Checkpoint(kind, mission, seed, scale, Learner(seed)) for mission in MISSIONS]
    for epoch in range(EPOCHS):
        checkpoints = map(next_epoch, checkpoints)
        shares = ", ".join(f"{c.mission} {c.trophy_share:.1%}" for c in checkpoints)
        report(f"Epoch {epoch + 1} of {EPOCHS}, trophies: {shares}")
    texts = {"weights.json": json.dumps({"format": 1, "missions": weights}, indent=1)}
    for checkpoint in checkpoints:
        network = checkpoint.learner.weights()
        texts[file_name(checkpoint.mission)] = json.dumps(network, separators=(",", ":"))
    out.mkdir(parents=True, exist_ok=True)
    for name, text in texts.items():
        (out / name).write_text(text + "\n", encoding="utf-8", newline="\n")
    return {"last_trophy_shares": {c.mission: round(c.trophy_share, 3) for c in checkpoints}}


def next_epoch(checkpoint: Checkpoint) -> Checkpoint:
    learner = copy.deepcopy(checkpoint.learner)
    epoch = checkpoint.epochs_done
    all_games = max(1, round(GAMES[checkpoint.mission] * checkpoint.scale / EPOCHS))
    # Clear of the small seeds that matches are played on.
    rng = Rng(((checkpoint.seed + 1) * EPOCHS + epoch) << 32)
    recent: list[Samples] = []
    trophies = 0
    for played in range(0, all_games, GAMES_A_GENERATION):
        games = min(GAMES_A_GENERATION, all_games - played)
        done = (epoch + played / all_games) / EPOCHS
        guided = round(games * max(0.0, 1 - done / GUIDED_SHARE))
        td_lambda = FIRST_LAMBDA + done * (LAST_LAMBDA - FIRST_LAMBDA)
        network = Network(learner.weights())
        fresh, won = self_play.play(
            checkpoint.kind, checkpoint.mission, network, games, guided, td_lambda, rng
        )
        recent = [*recent, fresh][-WINDOW:]
        trophies += won
        batches = 1 + PASSES * len(fresh.targets) // BATCH
        learner.fit(Samples.joined(recent), batches, RATE * min(1.0, 1.5 * (1.02 - done)))
    share = trophies / all_games
    return replace(checkpoint, learner=learner, epochs_done=epoch + 1, trophy_share=share)
