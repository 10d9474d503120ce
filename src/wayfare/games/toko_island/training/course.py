"""The schedule of self-play and study that gives a mission's forecast."""

import copy
from dataclasses import dataclass

from wayfare.core.rng import Rng
from wayfare.games.toko_island.teammate.forecast import Network
from wayfare.games.toko_island.training import self_play
from wayfare.games.toko_island.training.learner import Learner
from wayfare.games.toko_island.training.self_play import Lessons
from wayfare.kit.network.training import BATCH

GAMES = {"lamarck": 80_000, "kablik": 40_000, "herschel": 40_000, "darwin": 40_000}
# A term is one job for a worker, so it is also what a stopped run loses.
TERMS = 10
GAMES_A_GENERATION = 100
# Each position is studied about PASSES times, over the WINDOW generations after it was played.
PASSES = 3
WINDOW = 20
RATE = 0.002
# Lessons lean on the forecasts more as those get better.
FIRST_TRACE, LAST_TRACE = 0.9, 0.6
# A new network seldom wins, and so learns little. The written policy plays a falling share of the
# games until this much of the course is done.
GUIDED_SHARE = 0.1


@dataclass(frozen=True)
class Course:
    mission: str
    seed: int
    games_a_term: int
    learner: Learner
    terms_done: int = 0
    # In the last term, on every level, and with slips.
    trophy_share: float = 0.0

    @classmethod
    def new(cls, mission: str, seed: int, scale: float) -> "Course":
        return cls(mission, seed, max(1, round(GAMES[mission] * scale / TERMS)), Learner(seed))


def next_term(course: Course) -> Course:
    learner = copy.deepcopy(course.learner)
    # Clear of the small seeds that matches are played on.
    rng = Rng(((course.seed + 1) * TERMS + course.terms_done) << 32)
    recent: list[Lessons] = []
    trophies = 0
    for played in range(0, course.games_a_term, GAMES_A_GENERATION):
        games = min(GAMES_A_GENERATION, course.games_a_term - played)
        done = (course.terms_done + played / course.games_a_term) / TERMS
        guided = round(games * max(0.0, 1 - done / GUIDED_SHARE))
        trace = FIRST_TRACE + done * (LAST_TRACE - FIRST_TRACE)
        network = Network(learner.weights())
        fresh, won = self_play.play(course.mission, network, games, guided, trace, rng)
        recent = [*recent, fresh][-WINDOW:]
        trophies += won
        batches = 1 + PASSES * len(fresh.targets) // BATCH
        learner.study(Lessons.joined(recent), batches, RATE * min(1.0, 1.5 * (1.02 - done)))
    share = trophies / course.games_a_term
    return Course(
        course.mission, course.seed, course.games_a_term, learner, course.terms_done + 1, share
    )
