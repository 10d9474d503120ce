"""Hints: the best few moves for the seat to move."""

import math
import sys
import time
from dataclasses import dataclass, field

from wayfare.bots.coach import preview, reasons
from wayfare.bots.coach.english import in_english, sentences
from wayfare.bots.coach.outlook import POINT_WORTH, Outlook, appraise, gamble
from wayfare.bots.coach.remarks import Remark
from wayfare.bots.expectimax import merit
from wayfare.bots.levels import EXPERT_THINK_MS, check_budget, seat_to_move
from wayfare.bots.search import Search
from wayfare.bots.searches import start_search
from wayfare.core.advisor import Advisor
from wayfare.core.game import Game
from wayfare.core.rng import Rng
from wayfare.core.state import State

HINTED_MOVES = 3
# A hint spends this share of its time on finding moves, and the rest on comparing them.
FINDING_SHARE = 0.4
# However slow the machine: figures from fewer games than this would be noise.
FEWEST_HINT_ITERATIONS = 60


@dataclass(frozen=True)
class Advice:
    """`figures` is the `remarks` in English, and `reason` has the move's cost and gain before it.

    `sequel` is the seat's next move.
    """

    action: str
    expected_score: float
    chance: float
    reason: str
    figures: str
    remarks: list[Remark] = field(hash=False)
    sequel: str | None


def hint(
    state: State, seed: int = 0, think_ms: float | None = None, iterations: int | None = None
) -> list[Advice]:
    """The best few moves for the seat to move, best first."""
    check_budget(think_ms, iterations)
    rng = Rng(seed)
    game = Game.of(state)
    advisor = game.strategy().advisor()
    seat_to_move(state)
    search = start_search(state, advisor.evaluator, rng)
    if iterations is None:
        seconds = FINDING_SHARE * (think_ms or EXPERT_THINK_MS) / 1000
        deadline = time.perf_counter() + seconds
        search.run(math.ceil(FEWEST_HINT_ITERATIONS / advisor.iteration_cost))
        search.run(sys.maxsize, deadline)
    else:
        search.run(math.ceil(FINDING_SHARE * iterations))
    effort = math.ceil(int(search.root.visits) * (1 - FINDING_SHARE) / FINDING_SHARE / HINTED_MOVES)
    shared_seed = rng.word()
    outlooks = {
        action: appraise(state, advisor, action, effort, shared_seed)
        for action in _distinct_moves(search, advisor)[:HINTED_MOVES]
    }
    ranked = sorted(outlooks, key=lambda action: _standing(outlooks[action]), reverse=True)
    advice = []
    for action in ranked:
        outlook = outlooks[action]
        rival = next((outlooks[other] for other in ranked if other != action), None)
        odds = reasons.for_gamble(gamble(state, outlook, rng), game.players)
        standing = reasons.for_hint(outlook, rival, game, is_best=action == ranked[0])
        remarks = [odds, standing] if odds else [standing]
        figures = in_english(remarks, game)
        sequel = preview.sequel(state, outlook.search, rng) if outlook.search else None
        advice.append(
            Advice(
                action=game.action_name(action),
                expected_score=round(outlook.score(), 1),
                chance=outlook.chance(),
                reason=sentences(search.state.explain(action), figures),
                figures=figures,
                remarks=remarks,
                sequel=None if sequel is None else game.action_name(sequel),
            )
        )
    return advice


def _distinct_moves(search: Search, advisor: Advisor) -> list[int]:
    """The best way to carry out each idea, best first; or every way, if there is one idea."""
    ranked = [node.action for node in search.ranked()]
    best_ways: dict[str, int] = {}
    for action in ranked:
        best_ways.setdefault(advisor.move_group(search.state, action), action)
    return list(best_ways.values()) if len(best_ways) > 1 else ranked


def _standing(outlook: Outlook) -> float:
    if outlook.advisor.evaluator.exact_odds and outlook.search:
        return merit(outlook.search.ranked()[0])
    return outlook.chance() + POINT_WORTH * outlook.score()
