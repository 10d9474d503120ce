"""Learns the value network from self-play, by TD(λ). `wayfare train` calls `train`."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from wayfare.core.game import Game
from wayfare.games.darwins_journey.bot.network import WEIGHTS_FILE
from wayfare.games.darwins_journey.bot.training.learner import Learner
from wayfare.games.darwins_journey.bot.training.self_play import Samples, play_games
from wayfare.kit.network.training import BATCH

Map = Callable[[Callable[[range], Samples], Sequence[range]], list[Samples]]
GAMES = 112
GAMES_A_JOB = 56
# Each position is fitted about PASSES times, over the WINDOW generations after it was played.
PASSES = 2
WINDOW = 12
SEEDS_A_RUN = 10**9
# For each generation: VP of noise in play, the λ of TD(λ), and Adam's rate.
SCHEDULE = [
    *[(2.0, 0.95, 0.002)] * 8,
    *[(2.0, 0.85, 0.001)] * 42,
    *[(1.2, 0.8, 0.0005)] * 20,
    *[(0.8, 0.8, 0.0002)] * 10,
]


def train(
    *, kind: type[Game], out: Path, seed: int, scale: float, map: Map, report: Callable[[str], None]
) -> dict[str, object]:
    """`scale` stretches the schedule; below a tenth it shrinks the generations too."""
    generations = max(2, round(len(SCHEDULE) * scale))
    games = max(1, min(GAMES, round(10 * GAMES * scale)))
    learner = Learner(seed)
    # The first generation plays by rules of thumb, and each later one by the latest network.
    weights: str | None = None
    recent: list[Samples] = []
    for number in range(generations):
        noise, trace, rate = SCHEDULE[number * len(SCHEDULE) // generations]
        # Clear of the small seeds that matches are played on.
        start = (seed + 1) * SEEDS_A_RUN + number * games
        seeds = range(start, start + games)
        jobs = [seeds[at : at + GAMES_A_JOB] for at in range(0, games, GAMES_A_JOB)]
        fresh = Samples.joined(map(partial(play_games, kind, weights, noise, trace), jobs))
        recent = [*recent, fresh][-WINDOW:]
        # The network starts from nothing, so its first fit takes longer.
        passes = 6 * PASSES if weights is None else PASSES
        error = learner.fit(Samples.joined(recent), 1 + passes * len(fresh.targets) // BATCH, rate)
        weights = learner.weights_text()
        mean_score = float(fresh.scores.mean())
        report(f"Generation {number + 1} of {generations}: {mean_score:.1f} VP a player.")
    (out / WEIGHTS_FILE).write_text(learner.weights_text(), "utf-8", newline="\n")
    return {
        "generations": generations,
        "games": generations * games,
        "last_mean_score": round(mean_score, 1),
        "last_error": round(error, 2),
    }
