"""What a game's result is worth to each seat."""

import math
from collections.abc import Collection
from typing import Any, Final

from wayfare.core.errors import OptionError
from wayfare.core.evaluator import with_opponent
from wayfare.core.game import Game
from wayfare.core.rng import Rng
from wayfare.core.state import State

SHARE_REWARDS: Final = ("win", "trophy")
REWARDS = (*SHARE_REWARDS, "score", "margin")
SAMPLE_GAMES = 4
# Experts score up to about twenty times what the luckiest random player does.
TIMES_RANDOM_PLAY = 50
LEAST_DEPTH = 1000


def has_rivals(game: Game) -> bool:
    """True if the seats share out one win. A team or a lone seat may get none of it."""
    return game.players > 1 and not game.info.cooperative


def opponent_of(game: Game) -> str | None:
    """The name of the opponent that is no seat, if this set-up has one."""
    return None if game.new_state().opponent_score() is None else game.info.opponent


def check_reward(game: Game, reward: object, offered: Collection[str] = REWARDS) -> None:
    if reward not in offered:
        raise OptionError(f"reward must be one of {', '.join(offered)}, not {reward!r}.")
    if reward == "margin" and (
        game.info.cooperative or not (has_rivals(game) or opponent_of(game))
    ):
        raise OptionError(f"{game.info.title} has no rivals to lead; use reward='score' or 'win'.")


def earned(state: State, reward: str) -> list[float]:
    """Each seat's total so far. Shares of a win or a trophy are zero until the game is over."""
    game = state.game
    if reward in SHARE_REWARDS:
        if not state.is_over():
            return [0.0] * game.players
        winners = state.winners() if reward == "win" else state.trophy_winners()
        return shares_of(winners, game.players, game.info.cooperative)
    scores = _scores(state)
    if reward == "score":
        return scores
    sides = with_opponent(state, scores)
    return [scores[seat] - _best_rival(sides, seat) for seat in range(len(scores))]


def _scores(state: State) -> list[float]:
    # As `Any`, compiled code also takes an outside game's floats and NumPy numbers.
    scores: list[Any] = state.scores()
    return [float(score) for score in scores]


def _best_rival(scores: list[float], seat: int) -> float:
    best = -math.inf
    for other in range(len(scores)):
        if other != seat:
            best = max(best, scores[other])
    return best


def shares_of(winners: list[int], players: int, cooperative: bool) -> list[float]:
    """Rivals split one win between those who tie; teammates each get the whole of it."""
    if cooperative or players == 1:
        return [float(seat in winners) for seat in range(players)]
    tied = winners or list(range(players))
    return [1 / len(tied) if seat in tied else 0.0 for seat in range(players)]


def lowest_return(game: Game, reward: str) -> float:
    """A total far below any that is played for. Games state no range of scores, so it samples."""
    if reward in SHARE_REWARDS:
        return 0.0
    largest = 0.0
    for seed in range(SAMPLE_GAMES):
        state = game.new_state()
        state.playout(Rng(seed))
        largest = max(largest, *map(abs, _scores(state)), abs(state.opponent_score() or 0))
    return -float(max(LEAST_DEPTH, TIMES_RANDOM_PLAY * largest))
