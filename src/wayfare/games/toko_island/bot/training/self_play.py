"""Games in which the crew takes the step with the best forecast, or now and then a random one."""

from array import array
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from wayfare.core.game import Game
from wayfare.core.rng import Rng
from wayfare.games.toko_island.bot.feature_families import FEATURE_COUNT
from wayfare.games.toko_island.bot.feature_sinks import FeatureList
from wayfare.games.toko_island.bot.lookahead import Lookahead, is_evaluated
from wayfare.games.toko_island.bot.network import Forecast, Network
from wayfare.games.toko_island.bot.rules_of_thumb import Policy
from wayfare.games.toko_island.bot.training.fitting import Columns
from wayfare.games.toko_island.bot.training.tuning import LEVELS_PLAYED, opening
from wayfare.games.toko_island.bot.weights import WRITTEN
from wayfare.games.toko_island.components.terms import SPECIALS
from wayfare.games.toko_island.rules.position import DRAW, OVER, Position

TOKEN_SHARE = 0.15
# The search asks about positions that good play would not reach.
EXPLORATION = 0.06
# Each position's features are padded to this many with a feature that has no weights.
WIDTH = 120
_PADDING = array("h", [FEATURE_COUNT] * WIDTH)


@dataclass(frozen=True)
class Samples(Columns):
    """Positions, each with the three figures that its forecast should have given."""

    features: NDArray[np.int16]
    stages: NDArray[np.int8]
    targets: NDArray[np.float32]


@dataclass(slots=True)
class _Step:
    """`predicted` is the network's forecast, and `best` what one step of looking ahead gave."""

    features: list[int]
    stage: int
    predicted: Forecast
    best: Forecast
    explored: bool


def play(
    kind: type[Game],
    mission: str,
    network: Network,
    games: int,
    guided: int,
    td_lambda: float,
    rng: Rng,
) -> tuple[Samples, int]:
    """The samples of so many games, and how many of them won a trophy.

    The first `guided` games follow the written policy in place of the forecasts. `td_lambda` says
    how far a sample trusts what came later over the next forecast.
    """
    components = opening(kind, mission, "hard", None).components
    lookahead = Lookahead(components, network, Policy(components, WRITTEN), None)
    features = array("h")
    stages: list[int] = []
    targets: list[tuple[float, float, float]] = []
    trophies = 0
    for number in range(games):
        token = rng.choice(list(SPECIALS)) if rng.random() < TOKEN_SHARE else None
        position = opening(kind, mission, rng.choice(LEVELS_PLAYED), token)
        steps = _play_one(position, lookahead, number < guided, rng)
        trophies += bool(position.trophy_winners())
        # Only the forecasts' errors are passed back. Luck is left out, since `best` has its odds.
        error = Forecast(0.0, 0.0, 0.0)
        for step in reversed(steps):
            target = step.best
            target.add(error, 0.0 if step.explored else td_lambda)
            targets.append((target.trophy, target.legendary, target.points))
            stages.append(step.stage)
            features.fromlist(step.features[:WIDTH])
            features += _PADDING[len(step.features) :]
            error = target
            error.add(step.predicted, -1.0)
    rows = np.frombuffer(features, np.int16).reshape(-1, WIDTH)
    return Samples(rows, np.array(stages, np.int8), np.array(targets, np.float32)), trophies


def _play_one(position: Position, lookahead: Lookahead, guided: bool, rng: Rng) -> list[_Step]:
    steps: list[_Step] = []
    while position.phase != OVER:
        if not is_evaluated(position):
            position.step(lookahead.policy.next_step(position, rng))
            continue
        sink = FeatureList()
        lookahead.extractor.extract(position, sink)
        predicted = lookahead.network.evaluate(position, lookahead.extractor)
        if position.phase == DRAW:
            best, explored = lookahead.mean_of_outcomes(position), False
            action = position.random_outcome(rng)
        else:
            best, action, explored = _choose(position, lookahead, guided, rng)
        steps.append(_Step(sink.features, len(position.collected), predicted, best, explored))
        position.step(action)
    return steps


def _choose(
    position: Position, lookahead: Lookahead, guided: bool, rng: Rng
) -> tuple[Forecast, int, bool]:
    """The best forecast, the action taken, and whether that was another than the best."""
    actions = lookahead.candidates(position)
    weighed = [int(lookahead.policy.best_action(position))] if guided else actions
    forecasts = [lookahead.after(position, action) for action in weighed]
    best = max(forecasts, key=Forecast.reward)
    intended = weighed[forecasts.index(best)]
    taken = rng.choice(actions) if rng.random() < EXPLORATION else intended
    return best, taken, taken != intended
