"""Bots and the coach. They know no game: each game brings a `Strategy`."""

from wayfare.bots import coach, outside
from wayfare.bots.levels import LEVELS, Bot, EasyBot, RandomBot, SearchBot
from wayfare.bots.specs import BotSpec, Factory
from wayfare.core.game import Game
from wayfare.core.strategy import Strategy

__all__ = ["LEVELS", "Bot", "coach", "make_bot"]


def make_bot(
    name: str | Factory,
    game: Game,
    seed: int = 0,
    think_ms: float | None = None,
    iterations: int | None = None,
    *,
    memory_seed: int | None = None,
    strategy: Strategy | None = None,
    **arguments: object,
) -> Bot:
    """A bot by level, name or `file.py:Class`, each with any `,key=value`; or by class or factory.

    `expert` searches each decision until `think_ms` or `iterations` runs out, or for a second.
    `normal` also stops at a small number of iterations that its game sets. `memory_seed` decides
    what a forgetful bot forgets, for callers that build it anew, with a new `seed`, each turn.
    `strategy` replaces the game's own for the built-in levels.
    """
    spec = BotSpec.of(name, **arguments)
    think_ms, iterations = spec.budget(think_ms, iterations)
    if spec.level is None:
        return outside.Maker(spec).make(game, seed, think_ms, iterations)
    name = spec.level
    if name == "random":
        return RandomBot(seed)
    if name == "easy":
        return EasyBot(game, seed, memory_seed, strategy)
    strategy = strategy or game.strategy()
    if name == "normal":
        most = strategy.normal_iterations
        iterations = min(iterations or most, most)
    strategy = strategy.for_level(name)
    return SearchBot(
        game, seed, think_ms, iterations, level=name, memory_seed=memory_seed, strategy=strategy
    )
