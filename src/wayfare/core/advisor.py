"""What the coach needs to know of a game, beyond what its search does."""

from collections.abc import Sequence
from pathlib import Path

from typing_extensions import TypedDict

from wayfare.core.evaluator import Evaluator, win_chances
from wayfare.core.events import Json
from wayfare.core.state import State


class Reason(TypedDict):
    """Why a person would make a move. `name` is one of the game's own codes."""

    name: str
    amount: int
    subject: str


def reason(name: str, amount: int = 0, subject: str = "") -> Reason:
    return Reason(name=name, amount=amount, subject=subject)


class Advisor:
    """`chances` and `bonus_chance` read a state as the evaluator's latest `estimate` left it."""

    # The code of a result that is better than a plain win, if the game has one.
    bonus = ""
    # A trial of a move is played on for so many of the seat's own choices, and then estimated.
    horizon = 4
    # The `slip` for a network, whose rewards count in its training plan's units.
    network_slip = 0.3
    # A file that `wayfare puzzles` wrote.
    puzzles: Path | None = None

    def __init__(self, evaluator: Evaluator, iteration_cost: float = 1.0) -> None:
        self.evaluator = evaluator
        # How many times as long an iteration takes as with the standard components. A review
        # makes that many fewer, so that its cost grows only in step with the game's length.
        self.iteration_cost = iteration_cost

    def chances(self, state: State, scores: list[float]) -> list[float]:
        """Each seat's chance to be among the `trophy_winners`."""
        return win_chances(state, scores, self.evaluator.margin_scale)

    def bonus_chance(self, state: State) -> float:
        return 0.0

    def chosen_secrets(self, state: State) -> dict[int, float]:
        """By rival, the points by which secret cards that it chose beat those of a `resample`."""
        return {}

    def slip(self, reward: float) -> float:
        """The least loss of reward that is an inaccuracy, where the best move has this reward.

        It shrinks as the result settles, so that points then count.
        """
        if self.evaluator.batch_size:
            return self.network_slip
        return 0.005 + 0.3 * reward * (1 - reward)

    def move_group(self, state: State, action: int) -> str:
        """Actions of one group are one idea to a player, so a hint offers only one of them."""
        return state.game.action_name(action)

    def reason(self, state: State, plan: Sequence[int]) -> Reason | None:
        """For a move, which `plan` has with any of the seat's actions that would follow at once."""
        return None

    def reason_words(self, reason: Reason) -> str:
        return reason["name"]

    def habit(self, state: State, played: int, better: int) -> str | None:
        """The code for this kind of mistake, by which a review counts those that recur."""
        return None

    def habit_words(self, habit: str) -> str:
        """What the player did, to follow "you", as in "hurried past free stops"."""
        return habit

    def reminder(self, state: State, action: int) -> Json | None:
        """What an action goes for, if the seat had seen it and may no longer see it.

        It has the form of an event, which `Game.narrate` words.
        """
        return None
