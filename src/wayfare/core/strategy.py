"""What the generic search needs to know about one game."""

import math

from mypy_extensions import i64, mypyc_attr

from wayfare.core.pickling import Recipe, with_subclass_fields
from wayfare.core.rng import Rng
from wayfare.core.state import State


def logistic(x: float) -> float:
    # Past this the answer is as good as 0, and not far beyond it `exp` overflows.
    return 1.0 / (1.0 + math.exp(min(-x, 700.0)))


@mypyc_attr(allow_interpreted_subclasses=True)
class Strategy:
    """The defaults know nothing, so a new game has working bots before it has good ones.

    Every state handed to a strategy is a resampled copy: it holds no real secret.
    """

    def __init__(self) -> None:
        # A game that has lesser knowledge for unusual components gives that another name.
        self.name = "standard"
        # PUCT's constant, on the scale of `rewards`.
        self.exploration = 0.7
        # The lead in points that `rewards` counts as about three wins in four.
        self.margin_scale = 10.0
        # The `normal` bot's iterations a decision.
        self.normal_iterations = 100
        # True gives each chance outcome a subtree; False pools them, for a deeper tree.
        self.branches_on_chance = True
        # How many iterations share one resampled deal.
        self.iterations_per_deal = 1
        # True weighs draws by their odds rather than by sampling them. It needs a cooperative game
        # with no secrets, and an `estimate` that serves at any step and has no luck in it.
        self.exact_odds = False
        # How many times as long an iteration takes as with the standard components. A review
        # makes that many fewer, so that its cost grows only in step with the game's length.
        self.iteration_cost = 1.0
        # What the coach calls a result that is better than a plain win, if the game has one.
        self.honour = ""

    def __reduce__(self) -> Recipe:
        return with_subclass_fields(self)

    def for_level(self, level: str) -> "Strategy":
        """The knowledge that a searching bot of this level plays with."""
        return self

    def beginner_action(self, state: State, rng: Rng) -> i64:
        """The `easy` bot's whole thought."""
        return state.random_action(rng)

    def candidates(self, state: State) -> list[int]:
        """The legal actions that are worth searching; never empty."""
        return state.legal_actions()

    def priors(self, state: State, actions: list[int]) -> list[float]:
        """How likely each action is to be best, adding up to 1."""
        return [1.0 / len(actions)] * len(actions)

    def distinct_outcomes(self, state: State) -> list[tuple[int, float]]:
        """For `exact_odds`: a chance step's outcomes, where one may stand for others like it."""
        return state.chance_outcomes()

    def leanings(self, state: State) -> dict[int, float]:
        """For `exact_odds`: a little extra reward for some first moves, to settle near ties."""
        return {}

    def moves_are_fixed(self, root: State) -> bool:
        """True if a path from `root` always meets the same candidates, so nodes may keep them."""
        return False

    def estimate(self, state: State, rng: Rng) -> list[float]:
        """Each seat's likely final score. May play on in `state`, which may already be over."""
        state.playout(rng)
        return [float(score) for score in state.scores()]

    def rewards(self, state: State, scores: list[float]) -> list[float]:
        """How good `estimate`'s result, and the state as it left it, is for each seat: 0 to 1."""
        if state.game.info.cooperative:
            return self.chances(state, scores)
        rewards: list[float] = []
        for seat in range(len(scores)):
            rival = -math.inf
            for other in range(len(scores)):
                if other != seat and scores[other] > rival:
                    rival = scores[other]
            rewards.append(logistic((scores[seat] - rival) / self.margin_scale))
        return rewards

    def chances(self, state: State, scores: list[float]) -> list[float]:
        """Each seat's chance to be among the `trophy_winners`, from the same two things."""
        if state.is_over():
            winners = state.trophy_winners()
            share = 1.0 if state.game.info.cooperative else 1.0 / max(1, len(winners))
            return [share if seat in winners else 0.0 for seat in range(len(scores))]
        best = max(scores)
        weights = [math.exp((score - best) / self.margin_scale) for score in scores]
        total = sum(weights)
        return [weight / total for weight in weights]

    def honour_chance(self, state: State) -> float:
        """The chance of the `honour`, in the state as `estimate` left it."""
        return 0.0

    def reminder(self, state: State, action: int) -> str:
        """What an action goes for, if the seat had seen it and the table may no longer show it."""
        return ""

    def recall(self, state: State, level: str, seed: int) -> State:
        """The position as a bot of this level remembers it, with the same legal actions.

        `seed` stays the same for a bot all game, so that what it forgot stays forgotten.
        """
        return state

    def gist(self, state: State, action: int) -> str:
        """Actions with the same gist are one idea to a player, so a hint offers only one."""
        return state.game.action_name(action)
