"""What a search needs to know of a game."""

import math

from mypy_extensions import mypyc_attr

from wayfare.core.pickling import Recipe, with_subclass_fields
from wayfare.core.rng import Rng
from wayfare.core.state import State


@mypyc_attr(allow_interpreted_subclasses=True)
class Evaluator:
    """The search asks for the moves and their priors, and then for a leaf's value.

    The defaults know nothing. Every state that it is handed is a resampled copy.
    """

    def __init__(self) -> None:
        # PUCT's constant, on the scale of `rewards`.
        self.exploration = 0.7
        # The lead in points that `rewards` counts as about three wins in four.
        self.margin_scale = 10.0
        # True gives each chance outcome a subtree; False pools them, for a deeper tree.
        self.branches_on_chance = True
        # How many iterations share one resampled deal.
        self.iterations_per_deal = 1
        # True weighs draws by their odds rather than by sampling them. It needs a cooperative game
        # with no secrets, and an `estimate` that serves at any step and has no luck in it.
        self.exact_odds = False

    def __reduce__(self) -> Recipe:
        return with_subclass_fields(self)

    def candidates(self, state: State) -> list[int]:
        """The legal actions that are worth searching; never empty."""
        return state.legal_actions()

    def priors(self, state: State, actions: list[int]) -> list[float]:
        """How likely each action is to be best, adding up to 1."""
        return [1.0 / len(actions)] * len(actions)

    def estimate(self, state: State, rng: Rng) -> list[float]:
        """Each seat's likely final score. May play on in `state`, which may already be over.

        One more may follow, for an opponent that is no seat. Otherwise `opponent_score` serves.
        """
        state.playout(rng)
        return [float(score) for score in state.scores()]

    def rewards(self, state: State, scores: list[float]) -> list[float]:
        """How good `estimate`'s result, and the state as it left it, is for each seat: 0 to 1."""
        if state.game.info.cooperative:
            return win_chances(state, scores, self.margin_scale)
        sides = with_opponent(state, scores)
        if len(sides) == 1:
            # With nobody to lead, the result counts most, and points settle the rest.
            points = 0.5 + 0.5 * sides[0] / (abs(sides[0]) + self.margin_scale)
            return [(win_chances(state, sides, self.margin_scale)[0] + points) / 2.0]
        rewards: list[float] = []
        for seat in range(state.game.players):
            rival = -math.inf
            for other in range(len(sides)):
                if other != seat and sides[other] > rival:
                    rival = sides[other]
            rewards.append(logistic((sides[seat] - rival) / self.margin_scale))
        return rewards

    def moves_are_fixed(self, root: State) -> bool:
        """True if a path from `root` always meets the same candidates, so nodes may keep them."""
        return False

    def distinct_outcomes(self, state: State) -> list[tuple[int, float]]:
        """For `exact_odds`: a chance step's outcomes, where one may stand for others like it."""
        return state.chance_outcomes()

    def tie_breaks(self, state: State) -> dict[int, float]:
        """For `exact_odds`: a little extra reward for some first moves."""
        return {}


def with_opponent(state: State, scores: list[float]) -> list[float]:
    """An estimate's scores: the seats', and then the opponent's if there is one."""
    if len(scores) > state.game.players:
        return scores
    opponent = state.opponent_score()
    return scores if opponent is None else [*scores, float(opponent)]


def win_chances(state: State, scores: list[float], margin_scale: float) -> list[float]:
    """Each seat's chance to be among the `trophy_winners`, by its lead if the game goes on."""
    players, cooperative = state.game.players, state.game.info.cooperative
    if state.is_over():
        winners = state.trophy_winners()
        share = 1.0 if cooperative else 1.0 / max(1, len(winners))
        return [share if seat in winners else 0.0 for seat in range(players)]
    sides = with_opponent(state, scores)
    if players > 1 and not cooperative:
        return softmax(sides, margin_scale)[:players]
    # With no score to beat, points say nothing of the result.
    lead = max(sides[:players]) - sides[players] if len(sides) > players else 0.0
    return [logistic(lead / margin_scale)] * players


def softmax(values: list[float], temperature: float) -> list[float]:
    best = max(values)
    weights = [math.exp((value - best) / temperature) for value in values]
    total = 0.0
    for weight in weights:
        total += weight
    return [weight / total for weight in weights]


def logistic(x: float) -> float:
    # Past this the answer is as good as 0, and not far beyond it `exp` overflows.
    return 1.0 / (1.0 + math.exp(min(-x, 700.0)))
