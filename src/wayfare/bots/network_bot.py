"""The bot that plays by a file from `wayfare train`."""

from os import PathLike

from wayfare.bots.levels import SearchBot, check_budget, seat_to_move
from wayfare.core.errors import OptionError
from wayfare.core.game import Game
from wayfare.core.state import State
from wayfare.core.strategy import Strategy
from wayfare.kit.network.strategy import NetworkStrategy
from wayfare.kit.network.weights_file import load_weights

ITERATIONS = 400


class NetworkBot:
    """`weights` defaults to the expert's. Without `search` it plays the policy's favourite."""

    def __init__(
        self,
        game: Game,
        weights: str | PathLike[str] | None = None,
        seed: int = 0,
        think_ms: float | None = None,
        iterations: int | None = None,
        search: bool = True,
    ) -> None:
        check_budget(think_ms, iterations)
        if not isinstance(search, bool):
            raise OptionError(f"search must be true or false, not {search!r}.")
        strategy: Strategy
        if weights is not None:
            path = weights if isinstance(weights, PathLike) else str(weights)
            strategy = NetworkStrategy(game, load_weights(path), game.general_strategy())
        elif not isinstance(strategy := game.strategy(), NetworkStrategy):
            raise OptionError(
                f"No network ships for this game of {game.info.title}. "
                "Train one, and name it as network,weights=FILE."
            )
        self._strategy = strategy.for_level("expert")
        self._searcher = None
        if search:
            most = iterations or (None if think_ms else ITERATIONS)
            self._searcher = SearchBot(game, seed, think_ms, most, strategy=self._strategy)

    def choose(self, state: State) -> int:
        if self._searcher is not None:
            return self._searcher.choose(state)
        seat_to_move(state)
        actions = self._strategy.candidates(state)
        return max(zip(self._strategy.priors(state, actions), actions, strict=True))[1]
