"""Tunes the policy's weights by an evolution strategy."""

import random
from collections.abc import Callable, Sequence
from statistics import fmean
from typing import Any, cast

from wayfare.core.game import Game, shared_game
from wayfare.core.rng import Rng
from wayfare.games.toko_island.bot.rules_of_thumb import Policy
from wayfare.games.toko_island.bot.strategy import reward
from wayfare.games.toko_island.bot.weights import WRITTEN, Values
from wayfare.games.toko_island.components.terms import MISSIONS, SPECIALS
from wayfare.games.toko_island.rules.position import Position

Mapper = Callable[[Callable[[Any], Any], Sequence[Any]], list[Any]]

ROUNDS = 12
TRIALS_A_ROUND = 300
# Each trial plays these twice: with the weights nudged one way, and the other.
LEVELS_PLAYED = ["hard"] * 12 + ["medium"] * 3 + ["easy"]
GAMES_WITH_TOKEN = 2
STEP = 100.0
NUDGE = {name: 0.06 + 0.12 * abs(value) for name, value in WRITTEN.items()}


def tune(
    kind: type[Game], seed: int, scale: float, map: Mapper, report: Callable[[str], None]
) -> dict[str, Values]:
    """Each mission's weights: their mean over the last third of the rounds."""
    rounds, trials = max(1, round(ROUNDS * min(1, scale))), max(1, round(TRIALS_A_ROUND * scale))
    paths = {mission: [dict(WRITTEN)] for mission in MISSIONS}
    for number in range(rounds):
        jobs = [(kind, m, paths[m][-1], f"{seed} {m} {number}", trials) for m in MISSIONS]
        rewards = []
        for mission, (values, mean) in zip(MISSIONS, map(improve, jobs), strict=True):
            paths[mission].append(values)
            rewards.append(f"{mission} {mean:.3f}")
        report(f"Round {number + 1} of {rounds}, mean rewards: {', '.join(rewards)}")
    return {
        mission: {
            name: round(fmean(values[name] for values in path[-1 - rounds // 3 :]), 3)
            for name in WRITTEN
        }
        for mission, path in paths.items()
    }


def improve(job: tuple[type[Game], str, Values, str, int]) -> tuple[Values, float]:
    """One round for one mission: the weights after it, and the mean reward during it."""
    kind, mission, values, seed, trials = job
    rng = random.Random(seed)
    gradient = dict.fromkeys(values, 0.0)
    total = 0.0
    for _ in range(trials):
        tokens = [rng.choice(SPECIALS) for _ in range(GAMES_WITH_TOKEN)]
        games = [opening(kind, mission, level, None) for level in LEVELS_PLAYED]
        games += [opening(kind, mission, "hard", token) for token in tokens]
        signs = {name: rng.choice((-1, 1)) for name in values}
        seeds = rng.getrandbits(48)
        nudges = {name: sign * NUDGE[name] for name, sign in signs.items()}
        up = _mean_reward({name: values[name] + nudges[name] for name in values}, games, seeds)
        down = _mean_reward({name: values[name] - nudges[name] for name in values}, games, seeds)
        total += (up + down) / 2
        for name in gradient:
            gradient[name] += (up - down) / 2 * signs[name] / trials
    moved = {
        name: value + NUDGE[name] * max(-1.0, min(1.0, STEP * gradient[name]))
        for name, value in values.items()
    }
    return moved, total / trials


def opening(kind: type[Game], mission: str, level: str, token: str | None) -> Position:
    options = (("mission", mission), ("level", level), ("token", token))
    return cast(Position, shared_game(kind, 1, options, None).new_state())


def _mean_reward(values: Values, games: list[Position], seeds: int) -> float:
    policy = Policy(games[0].components, values)
    total = 0.0
    for number, game in enumerate(games):
        state = game.clone()
        policy.play_out(state, Rng(seeds + number))
        total += reward(state)
    return total / len(games)
