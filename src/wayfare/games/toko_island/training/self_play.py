"""Games in which the crew takes the step with the best forecast, with a few slips."""

from array import array
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from wayfare.core.rng import Rng
from wayfare.games.toko_island.actions import STOP
from wayfare.games.toko_island.state import TokoState
from wayfare.games.toko_island.teammate import forecast, outlook
from wayfare.games.toko_island.teammate.clues import CLUE_COUNT
from wayfare.games.toko_island.teammate.forecast import Forecast, Network
from wayfare.games.toko_island.teammate.lookahead import Lookahead, is_judged
from wayfare.games.toko_island.teammate.policy import Policy
from wayfare.games.toko_island.teammate.weights import WRITTEN, Weights
from wayfare.games.toko_island.terms import DIG, DRAW, FACE, OVER, SPECIALS
from wayfare.games.toko_island.training.tuning import LEVELS_PLAYED, game_of
from wayfare.kit.network.features import FeatureList
from wayfare.kit.network.training import Columns

TOKEN_SHARE = 0.15
# The search asks about positions that good play would not reach.
SLIP_SHARE = 0.06
# Each position's clues are padded to this many with a clue that has no weights.
WIDTH = 120
_PADDING = array("h", [CLUE_COUNT] * WIDTH)


@dataclass(frozen=True)
class Lessons(Columns):
    """Positions, each with the three figures that its forecast should have given."""

    clues: NDArray[np.int16]
    stages: NDArray[np.int8]
    targets: NDArray[np.float32]


@dataclass(slots=True)
class _Moment:
    """`judged` is the network's word, and `best` what one step of looking ahead gave."""

    clues: list[int]
    stage: int
    judged: Forecast
    best: Forecast
    slipped: bool


def play(
    mission: str, network: Network, games: int, guided: int, trace: float, rng: Rng
) -> tuple[Lessons, int]:
    """The lessons of so many games, and how many of them won a trophy.

    The first `guided` games follow the written policy in place of the forecasts. `trace` is the λ
    of TD(λ): how far a lesson trusts what came later over the next forecast.
    """
    parts = game_of(mission, "hard", None).parts
    lookahead = Lookahead(parts, network, Policy(Weights(WRITTEN), outlook.shared(parts)))
    clues = array("h")
    stages: list[int] = []
    targets: list[tuple[float, float, float]] = []
    trophies = 0
    for number in range(games):
        token = rng.choice(list(SPECIALS)) if rng.random() < TOKEN_SHARE else None
        state = game_of(mission, rng.choice(LEVELS_PLAYED), token).new_state()
        moments = _play_one(state, lookahead, number < guided, rng)
        trophies += bool(state.trophy_winners())
        # Only the forecasts' errors are passed back. Luck is left out, since `best` has its odds.
        error = Forecast(0.0, 0.0, 0.0)
        for moment in reversed(moments):
            target = moment.best
            target.add(error, 0.0 if moment.slipped else trace)
            targets.append((target.trophy, target.legendary, target.points))
            stages.append(moment.stage)
            clues.fromlist(moment.clues[:WIDTH])
            clues += _PADDING[len(moment.clues) :]
            error = target
            error.add(moment.judged, -1.0)
    rows = np.frombuffer(clues, np.int16).reshape(-1, WIDTH)
    return Lessons(rows, np.array(stages, np.int8), np.array(targets, np.float32)), trophies


def _play_one(state: TokoState, lookahead: Lookahead, guided: bool, rng: Rng) -> list[_Moment]:
    moments: list[_Moment] = []
    while state.phase != OVER:
        if not is_judged(state):
            if state.phase <= FACE:
                state.step(state.random_outcome(rng))
            else:
                idle = state.phase == DIG
                state.step(STOP if idle else lookahead.policy.best_action(state))
            continue
        notes = FeatureList()
        lookahead.reader.read(state, notes)
        judged = forecast.judge(state, lookahead.reader, lookahead.network)
        if state.phase == DRAW:
            best, slipped = lookahead.mean_of_outcomes(state), False
            step = state.random_outcome(rng)
        else:
            best, step, slipped = _choose(state, lookahead, guided, rng)
        moments.append(_Moment(notes.features, len(state.collected), judged, best, slipped))
        state.step(step)
    return moments


def _choose(
    state: TokoState, lookahead: Lookahead, guided: bool, rng: Rng
) -> tuple[Forecast, int, bool]:
    """The best forecast, the action taken, and whether that was another than the best."""
    actions = lookahead.candidates(state)
    weighed = [int(lookahead.policy.best_action(state))] if guided else actions
    forecasts = [lookahead.after(state, action) for action in weighed]
    best = max(forecasts, key=Forecast.reward)
    intended = weighed[forecasts.index(best)]
    taken = rng.choice(actions) if rng.random() < SLIP_SHARE else intended
    return best, taken, taken != intended
