"""The schedule of self-play and fitting that gives a mission's forecast."""

import copy
from dataclasses import dataclass, replace

from wayfare.core.game import Game
from wayfare.core.rng import Rng
from wayfare.games.toko_island.bot.forecast import Network
from wayfare.games.toko_island.bot.training import self_play
from wayfare.games.toko_island.bot.training.learner import Learner
from wayfare.games.toko_island.bot.training.self_play import Samples
from wayfare.kit.network.training import BATCH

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
    games_an_epoch: int
    learner: Learner
    epochs_done: int = 0
    # In the last epoch, on every level, and with random steps.
    trophy_share: float = 0.0

    @classmethod
    def new(cls, kind: type[Game], mission: str, seed: int, scale: float) -> "Checkpoint":
        games = max(1, round(GAMES[mission] * scale / EPOCHS))
        return cls(kind, mission, seed, games, Learner(seed))


def next_epoch(checkpoint: Checkpoint) -> Checkpoint:
    learner = copy.deepcopy(checkpoint.learner)
    epoch, all_games = checkpoint.epochs_done, checkpoint.games_an_epoch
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
