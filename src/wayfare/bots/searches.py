"""Picks the kind of search that an evaluator is made for."""

from wayfare.bots.beam import Beam
from wayfare.bots.expectimax import Expectimax
from wayfare.bots.search import Search
from wayfare.core.evaluator import Evaluator
from wayfare.core.rng import Rng
from wayfare.core.state import State


def start_search(state: State, evaluator: Evaluator, rng: Rng) -> Search:
    if evaluator.exact_odds:
        return Expectimax(state, evaluator, rng)
    if evaluator.long_turns and evaluator.batch_size and not evaluator.has_secrets(state):
        return Beam(state, evaluator, rng)
    return Search(state, evaluator, rng)
