"""Anyone's network inside the search, as a function from arrays to arrays."""

import math
from collections.abc import Callable, Sequence
from numbers import Integral, Real
from typing import Any

import numpy as np
from numpy.typing import NDArray

from wayfare.adapters.payoff import REWARDS, SHARE_REWARDS, check_reward, earned
from wayfare.bots.levels import SearchBot, check_budget, seat_to_move
from wayfare.bots.search import Descent, Search
from wayfare.core.errors import OptionError
from wayfare.core.evaluator import Leaf
from wayfare.core.game import Game
from wayfare.core.rng import Rng
from wayfare.core.state import State
from wayfare.core.strategy import Strategy
from wayfare.kit.network.model import Network
from wayfare.kit.observer import Observer

# From observations [n, size] and masks [n, actions] to logits [n, actions] and values [n, players]
Evaluate = Callable[[NDArray[np.float32], NDArray[np.bool_]], tuple[Any, Any]]

BATCH_SIZE = 64
# PUCT's constant for shares of a win. For points it is this many of the game's `margin_scale`.
EXPLORATION = 1.0
# The Dirichlet's parameters add up to this, so noise favours a few actions however many there are.
NOISE_CONCENTRATION = 10.0


class ArrayStrategy(Strategy):
    """It searches every legal action. From the game it takes only what a seat can tell apart."""

    def __init__(
        self,
        game: Game,
        evaluate: Evaluate,
        layout: str | None,
        reward: str,
        exploration: float | None,
    ) -> None:
        super().__init__()
        if not callable(evaluate):
            raise OptionError(f"evaluate must be a function, not {type(evaluate).__name__}.")
        if exploration is not None and not (
            isinstance(exploration, Real) and 0 < exploration < math.inf
        ):
            raise OptionError(f"exploration must be above 0, not {exploration!r}.")
        check_reward(game, reward, SHARE_REWARDS if isinstance(evaluate, Network) else REWARDS)
        self._game, self._evaluate, self._reward = game, evaluate, reward
        usual = evaluate.layout if isinstance(evaluate, Network) else "observation"
        self._observer = Observer(game, layout or usual)
        self._written = game.general_strategy()
        scale = 1.0 if reward in SHARE_REWARDS else self._written.margin_scale
        self.exploration = float(exploration or EXPLORATION * scale)
        self.batch_size = BATCH_SIZE
        self.values_any_step = False

    def has_secrets(self, root: State) -> bool:
        return self._written.has_secrets(root)

    def information_key(self, state: State) -> int:
        return self._written.information_key(state)

    def evaluate(self, leaves: list[Leaf], rng: Rng) -> None:
        asked = []
        for leaf in leaves:
            if leaf.state.is_over():
                leaf.rewards = earned(leaf.state, self._reward)
            else:
                asked.append(leaf)
        if not asked:
            return
        policies, values = self.ask([leaf.state for leaf in asked])
        for leaf, policy, from_mover in zip(asked, policies, values.tolist(), strict=True):
            turn = -leaf.state.to_move()
            leaf.rewards = from_mover[turn:] + from_mover[:turn]
            if leaf.actions:
                leaf.priors = policy[leaf.actions].tolist()

    def ask(self, states: list[State]) -> tuple[Any, Any]:
        """The policy over the legal actions, and the values."""
        for state in states:
            self._observer.add(state, state.to_move())
            self._observer.add_mask(state.legal_actions())
        masks = self._observer.flush_masks()
        answer = self._evaluate(self._observer.flush(), masks.copy())
        if not isinstance(answer, tuple | list) or len(answer) != 2:
            raise OptionError("evaluate must return two arrays: the logits and the values.")
        logits = np.where(masks, _array(answer[0], "logits", masks.shape), -np.inf)
        values = _array(answer[1], "values", (len(states), self._game.players))
        best = logits.max(1, keepdims=True)
        if not (np.isfinite(best).all() and np.isfinite(values).all()):
            raise OptionError("evaluate returned NaN or infinity, as a value or a legal logit.")
        policies = np.exp(logits - best)
        return policies / policies.sum(1, keepdims=True), values


def _array(given: Any, name: str, shape: tuple[int, ...]) -> Any:
    array = np.asarray(given, np.float64)
    if array.shape != shape:
        raise OptionError(f"evaluate must return {name} of shape {shape}, not {array.shape}.")
    return array


def search(
    states: Sequence[State],
    evaluate: Evaluate,
    simulations: int = 200,
    seed: int = 0,
    noise: float = 0.0,
    *,
    layout: str | None = None,
    reward: str = "win",
    exploration: float | None = None,
) -> tuple[NDArray[np.int64], NDArray[np.float32]]:
    """Searches each state for its mover, from what that seat has seen, and changes none.

    Returns visits [n, actions], and mean values [n, players] from the mover on. `noise` is the
    share of the first priors that is left to chance. `reward` says what a finished game is worth.
    """
    if isinstance(states, State):
        raise OptionError("search takes a list of states. For one, pass [state].")
    if not len(states):
        raise OptionError("search needs at least one state.")
    if not (isinstance(simulations, Integral) and simulations > 0):
        raise OptionError(f"simulations must be a whole number above 0, not {simulations!r}.")
    if not (isinstance(noise, Real) and 0 <= noise <= 1):
        raise OptionError(f"noise must be from 0 to 1, not {noise!r}.")
    game = Game.of(states[0])
    for state in states:
        seat_to_move(state)
        if state.game is not game and repr(state.game) != repr(game):
            raise OptionError(f"The states must be of one set-up, not {game!r} and {state.game!r}.")
    strategy = ArrayStrategy(game, evaluate, layout, reward, exploration)
    rng = Rng(seed)
    searches = [Search(state, strategy, Rng(rng.word())) for state in states]
    totals = np.zeros((len(states), game.players))

    def advance(most: dict[int, int]) -> None:
        gathered: dict[int, list[Descent]] = {at: searches[at].gather(most[at]) for at in most}
        strategy.evaluate([one.leaf for descents in gathered.values() for one in descents], rng)
        for at, descents in gathered.items():
            searches[at].back_up(descents)
            for descent in descents:
                if descent.choices:
                    totals[at] += descent.leaf.rewards

    advance({at: 1 for at, one in enumerate(searches) if one.root.awaits_priors})
    if noise:
        _add_noise(searches, float(noise), np.random.default_rng(rng.word()))
    room = max(1, BATCH_SIZE // len(states))
    while left := {
        at: min(room, int(simulations) - one.root.visits)
        for at, one in enumerate(searches)
        if one.root.visits < simulations
    }:
        advance(left)

    visits = np.zeros((len(states), game.num_actions), np.int64)
    for at, one in enumerate(searches):
        totals[at] = np.roll(totals[at], -one.seat)
        for child in one.root.children():
            visits[at, child.action] = child.visits
    return visits, (totals / simulations).astype(np.float32)


def _add_noise(searches: list[Search], share: float, generator: np.random.Generator) -> None:
    for one in searches:
        children = one.root.children()
        draws = generator.dirichlet([NOISE_CONCENTRATION / len(children)] * len(children))
        for child, draw in zip(children, draws.tolist(), strict=True):
            child.prior += share * (draw - child.prior)


class EvaluatorBot:
    """Searches until `think_ms` or `iterations` runs out. With neither, it follows the policy."""

    def __init__(
        self,
        game: Game,
        evaluate: Evaluate,
        seed: int = 0,
        think_ms: float | None = None,
        iterations: int | None = None,
        *,
        layout: str | None = None,
        reward: str = "win",
        exploration: float | None = None,
    ) -> None:
        check_budget(think_ms, iterations)
        self._strategy = ArrayStrategy(game, evaluate, layout, reward, exploration)
        self._searcher = None
        if think_ms or iterations:
            self._searcher = SearchBot(game, seed, think_ms, iterations, strategy=self._strategy)

    def choose(self, state: State) -> int:
        if self._searcher is not None:
            return self._searcher.choose(state)
        seat_to_move(state)
        return int(self._strategy.ask([state])[0].argmax())
