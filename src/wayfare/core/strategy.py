"""What the built-in bots know about one game."""

from mypy_extensions import i64, mypyc_attr

from wayfare.core.advisor import Advisor
from wayfare.core.evaluator import Evaluator
from wayfare.core.rng import Rng
from wayfare.core.state import State


@mypyc_attr(allow_interpreted_subclasses=True)
class Strategy(Evaluator):
    """An `Evaluator`, and how the lower levels differ from the expert.

    The defaults know nothing, so a new game has working bots before it has good ones.
    """

    def __init__(self) -> None:
        super().__init__()
        # A game that has lesser knowledge for unusual components gives that another name.
        self.name = "standard"
        # The `normal` bot's iterations a decision.
        self.normal_iterations = 100

    def beginner_action(self, state: State, rng: Rng) -> i64:
        """The `easy` bot's whole thought."""
        return state.random_action(rng)

    def for_level(self, level: str) -> "Strategy":
        """The knowledge that a searching bot of this level plays with."""
        return self

    def recall(self, state: State, level: str, seed: int) -> State:
        """The position as a bot of this level remembers it, with the same legal actions.

        `seed` stays the same for a bot all game, so that what it forgot stays forgotten.
        """
        return state

    def advisor(self) -> Advisor:
        """What the coach asks."""
        return Advisor(self)
