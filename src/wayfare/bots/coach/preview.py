"""What becomes of a search's best move before the turn passes."""

from collections.abc import Iterator

from wayfare.bots.search import Node, Search
from wayfare.core.rng import Rng
from wayfare.core.state import CHANCE, State

SAMPLES = 100
# If this many samples agree, the rest are not taken.
FIRST_SAMPLES = 16


def sequel(state: State, search: Search, rng: Rng) -> int | None:
    """The seat's own next action, unless it would turn on something that is still hidden."""
    seat, move = state.to_move(), search.ranked()[0]
    known = state.resample(seat, rng)
    if known.reveals(move.action):
        return None
    known.step(move.action)
    return _favourite(known, search, move) if known.to_move() == seat else None


def gamble(state: State, search: Search, rng: Rng) -> list[int]:
    """Samples of what the turn scores; none if it turns up nothing hidden."""
    seat = state.to_move()
    known = state.resample(seat, rng)
    if not any(known.reveals(action) for action in _turn(known, search, rng)):
        return []
    gains: list[int] = []
    while len(gains) < (SAMPLES if len(set(gains)) > 1 else FIRST_SAMPLES):
        dealt = state.resample(seat, rng)
        before = dealt.scores()[seat]
        for _ in _turn(dealt, search, rng):
            pass
        gains.append(dealt.scores()[seat] - before)
    return gains


def _turn(state: State, search: Search, rng: Rng) -> Iterator[int]:
    """Plays the move and the rest of the turn. Yields each step just before it is taken."""
    move = search.ranked()[0]
    seat, action = state.to_move(), move.action
    node: Node | None = move
    while True:
        yield action
        state.step(action)
        if state.to_move() == CHANCE:
            action = state.random_outcome(rng)
        # A lone player's turn never passes, so only the move itself is followed.
        elif state.to_move() == seat and state.game.players > 1:
            action = _favourite(state, search, node)
        else:
            return
        node = node and search.follow(node, state, action)


def _favourite(state: State, search: Search, node: Node | None) -> int:
    """The action that the search tried most, or beyond its tree the one it would try first."""
    actions = search.evaluator.candidates(state)
    children = [node and search.follow(node, state, action) for action in actions]
    visits = [child.visits if child else 0 for child in children]
    return max(zip(visits, search.evaluator.priors(state, actions), actions, strict=True))[2]
