"""Bots and the coach. They know no game: each game brings a `Strategy`."""

from wayfare.bots import coach, outside
from wayfare.bots.levels import LEVELS, Bot, EasyBot, RandomBot, SearchBot, check_budget
from wayfare.core.game import Game
from wayfare.core.strategy import Strategy

__all__ = ["LEVELS", "Bot", "coach", "make_bot"]


def make_bot(
    name: str,
    game: Game,
    seed: int = 0,
    think_ms: float | None = None,
    iterations: int | None = None,
    *,
    memory_seed: int | None = None,
    strategy: Strategy | None = None,
) -> Bot:
    """A bot by level, by entry point, or as `file.py:Class`.

    `expert` searches each decision until `think_ms` or `iterations` runs out, or for a second.
    `normal` also stops at a small number of iterations that its game sets. `memory_seed` decides
    what a forgetful bot forgets, for callers that build it anew, with a new `seed`, each turn.
    `strategy` replaces the game's own for the built-in levels.
    """
    check_budget(think_ms, iterations)
    if name == "random":
        return RandomBot(seed)
    if name == "easy":
        return EasyBot(game, seed, memory_seed, strategy)
    if name not in LEVELS:
        return outside.construct(outside.bot_class(name), game, seed)
    strategy = strategy or game.strategy()
    if name == "normal":
        most = strategy.normal_iterations
        iterations = min(iterations or most, most)
    strategy = strategy.for_level(name)
    return SearchBot(
        game, seed, think_ms, iterations, level=name, memory_seed=memory_seed, strategy=strategy
    )
