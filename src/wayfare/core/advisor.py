"""What the coach needs to know of a game, beyond what its search does."""

from mypy_extensions import mypyc_attr

from wayfare.core.evaluator import Evaluator, win_chances
from wayfare.core.events import Json
from wayfare.core.state import State


@mypyc_attr(allow_interpreted_subclasses=True)
class Advisor:
    """`chances` and `bonus_chance` read a state as the evaluator's latest `estimate` left it."""

    def __init__(self, evaluator: Evaluator, iteration_cost: float = 1.0) -> None:
        self.evaluator = evaluator
        # How many times as long an iteration takes as with the standard components. A review
        # makes that many fewer, so that its cost grows only in step with the game's length.
        self.iteration_cost = iteration_cost
        # The code of a result that is better than a plain win, if the game has one.
        self.bonus = ""

    def chances(self, state: State, scores: list[float]) -> list[float]:
        """Each seat's chance to be among the `trophy_winners`."""
        return win_chances(state, scores, self.evaluator.margin_scale)

    def bonus_chance(self, state: State) -> float:
        return 0.0

    def move_group(self, state: State, action: int) -> str:
        """Actions of one group are one idea to a player, so a hint offers only one of them."""
        return state.game.action_name(action)

    def reminder(self, state: State, action: int) -> Json | None:
        """What an action goes for, if the seat had seen it and may no longer see it.

        It has the form of an event, which `Game.narrate` words.
        """
        return None
