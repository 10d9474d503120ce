"""What a search needs to know of a game."""

import math
from contextlib import suppress
from typing import Final, final

from mypy_extensions import i64, mypyc_attr

from wayfare.core.errors import MissingMethod
from wayfare.core.pickling import Recipe, with_subclass_fields
from wayfare.core.rng import Rng
from wayfare.core.state import CHANCE, State

KEY_BITS: Final = (1 << 42) - 1
_UNANSWERED: Final[list[float]] = []


@final
class Leaf:
    """A position for `Evaluator.evaluate`, which fills in the three lists of floats.

    `seats` has a bit for each seat whose score and reward are read. `actions` want their priors.
    """

    def __init__(self, state: State, seats: i64, actions: list[int]) -> None:
        self.state = state
        self.seats = seats
        self.actions = actions
        self.scores = _UNANSWERED
        self.rewards = _UNANSWERED
        self.priors = _UNANSWERED


@mypyc_attr(allow_interpreted_subclasses=True)
class Evaluator:
    """The search asks for the moves and their priors, and then for a leaf's value.

    The defaults know nothing. Every state that it is handed is a resampled copy.
    """

    def __init__(self) -> None:
        # PUCT's constant, on the scale of `rewards`. At 0 it follows the rewards that turn up.
        self.exploration = 0.0
        # The lead in points that `rewards` counts as about three wins in four.
        self.margin_scale = 10.0
        # How many iterations share one resampled deal.
        self.iterations_per_deal = 1
        # Above 0, `evaluate` gets up to so many leaves at once, and gives their priors as well.
        self.batch_size = 0
        # False if it can value only a position in which a seat has a choice, or the end.
        self.values_any_step = True
        # True if a turn is a chain of choices with little luck. A network then gets a beam search.
        self.long_turns = False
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

    def evaluate(self, leaves: list[Leaf], rng: Rng) -> None:
        for leaf in leaves:
            leaf.scores = self.estimate(leaf.state, rng)
            leaf.rewards = self.rewards(leaf.state, leaf.scores)

    def has_secrets(self, root: State) -> bool:
        """False if from here on every seat sees every step. The search is then quicker."""
        return True

    def information_key(self, state: State) -> int:
        """Stands for what the seat to move has seen. It decides alike wherever this is the same.

        Leaving out what hardly matters makes the search deeper. A secret must never be in it.
        """
        seat = state.to_move()
        seen: list[object] = [state.view(seat)]
        # A view may leave out what a player is meant to remember.
        with suppress(MissingMethod):
            seen.append(state.observe(seat))
        return hash(repr(seen))

    def distinct_outcomes(self, state: State) -> list[tuple[int, float]]:
        """For `exact_odds`: a chance step's outcomes, where one may stand for others like it."""
        return state.chance_outcomes()

    def tie_breaks(self, state: State) -> dict[int, float]:
        """For `exact_odds`: a little extra reward for some first moves."""
        return {}


def next_choice(state: State, evaluator: Evaluator, rng: Rng) -> list[int]:
    """Plays draws and forced moves, and returns the candidates. None are left at the end."""
    while not state.is_over():
        if state.to_move() == CHANCE:
            state.step(state.random_outcome(rng))
        elif len(actions := evaluator.candidates(state)) > 1:
            return actions
        else:
            state.step(actions[0])
    return []


def mixed(key: i64, number: i64) -> i64:
    """A key that also stands for this number. It stays clear of an `i64`'s overflow."""
    key = ((key ^ number) & KEY_BITS) * 1_000_003 + 12_345
    return (key ^ (key >> 29)) & KEY_BITS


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
