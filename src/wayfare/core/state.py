"""The changing half of a game: one position, and the steps that lead on from it."""

import operator
from typing import Any, Final, SupportsIndex

from mypy_extensions import i64, mypyc_attr

from wayfare.core.errors import IllegalAction, MissingMethod
from wayfare.core.events import Event, Json
from wayfare.core.pickling import Recipe, with_subclass_fields
from wayfare.core.rng import Rng
from wayfare.core.setup import Setup
from wayfare.core.text_tables import html_table, html_text

CHANCE: Final = -1
NOBODY: Final = -2
LISTED_ACTIONS: Final = 12


@mypyc_attr(allow_interpreted_subclasses=True)
class State:
    """A game implements the methods that raise here, and may override the rest for speed.

    Set `journal` to a list to collect the events of later steps. Copies start without one.
    """

    def __init__(self, game: Setup) -> None:
        self.game = game
        self.journal: list[Event] | None = None

    def to_move(self) -> i64:
        """A seat, `CHANCE`, or `NOBODY` once the game is over."""
        raise MissingMethod.of(self, "to_move")

    def is_over(self) -> bool:
        return self.to_move() == NOBODY

    def legal_actions(self) -> list[int]:
        """A new ascending list: a seat's actions, or a chance step's outcomes."""
        raise MissingMethod.of(self, "legal_actions")

    def is_legal(self, action: i64) -> bool:
        return action in self.legal_actions()

    def chance_outcomes(self) -> list[tuple[int, float]]:
        """Ascending outcomes with their probabilities; empty unless chance is to move."""
        raise MissingMethod.of(self, "chance_outcomes")

    def step(self, action: i64) -> None:
        """`apply` without the check, for callers that took the action from this state."""
        raise MissingMethod.of(self, "step")

    def apply(self, action: SupportsIndex) -> None:
        """Takes one step in place. An illegal action raises and changes nothing."""
        number = action if isinstance(action, int) else operator.index(action)
        if not 0 <= number < len(self.game.action_names) or not self.is_legal(number):
            raise self._refusal(number)
        self.step(number)

    def _refusal(self, action: int) -> IllegalAction:
        name = self.game.action_name(action)
        if self.is_over():
            return IllegalAction(f"'{name}' is not legal: the game is over.")
        legal = [self.game.action_name(other) for other in self.legal_actions()]
        listed = ", ".join(legal[:LISTED_ACTIONS]) + (", ..." if legal[LISTED_ACTIONS:] else "")
        return IllegalAction(f"'{name}' is not legal now. Legal: {listed}.")

    def sample_chance(self, rng: Rng) -> i64:
        """An outcome of this chance step, drawn by its probability and not yet applied."""
        if self.to_move() != CHANCE:
            raise IllegalAction("This is not a chance step.")
        return self.random_outcome(rng)

    def random_outcome(self, rng: Rng) -> i64:
        """`sample_chance` without the check."""
        outcomes = self.chance_outcomes()
        left = rng.random()
        for action, probability in outcomes:
            left -= probability
            if left < 0:
                return action
        return outcomes[-1][0]

    def random_action(self, rng: Rng) -> i64:
        """One of the moving seat's legal actions, each as likely as any other."""
        actions = self.legal_actions()
        return actions[rng.below(len(actions))]

    def playout(self, rng: Rng) -> int:
        """Plays uniformly at random to the end. Returns the number of players' actions."""
        count: i64 = 0
        while True:
            seat = self.to_move()
            if seat == NOBODY:
                return count
            if seat == CHANCE:
                self.step(self.random_outcome(rng))
            else:
                self.step(self.random_action(rng))
                count += 1

    def forced_action(self) -> int | None:
        """The seat's only legal action, if a table may play it unasked.

        Every onlooker must be able to tell that it is the only one, or the haste would tell them.
        """
        return None

    def reveals(self, action: i64) -> bool:
        """Whether this step would show anyone something hidden. Undo stops at such a step."""
        return self.to_move() == CHANCE

    def clone(self) -> "State":
        raise MissingMethod.of(self, "clone")

    def resample(self, seat: i64, rng: Rng) -> "State":
        """A copy in which all that `seat` has not seen is dealt afresh."""
        raise MissingMethod.of(self, "resample")

    def view(self, seat: int | None = None) -> Json:
        """What `seat` sees, or a spectator for None, as a JSON-ready dict."""
        raise MissingMethod.of(self, "view")

    def views(self, seats: list[int | None]) -> list[Json]:
        """`view` for each of these. A game may share the parts that they have in common."""
        return [self.view(seat) for seat in seats]

    def describe(self, seat: int | None = None) -> str:
        """The view as text."""
        raise MissingMethod.of(self, "describe")

    def explain(self, action: int) -> str:
        """A legal action's cost and gain in a few words, as the moving seat knows them."""
        return ""

    def observe(self, seat: int) -> list[float]:
        """What `seat` has seen, as numbers from 0 to 1 in `Game.observation_layout` order."""
        raise MissingMethod.of(self, "observe")

    def features(self, seat: int) -> list[float]:
        """`observe` in a second layout, `Game.feature_layout`, that is quicker to learn from."""
        return self.observe(seat)

    def scores(self) -> list[int]:
        """Points so far by seat, with end bonuses only once the game is over."""
        raise MissingMethod.of(self, "scores")

    def opponent_score(self) -> int | None:
        """The points of an opponent that is no seat, as in a solo game. None if there is none."""
        return None

    def secured_scores(self) -> list[int]:
        """What each seat, and then any opponent, would end with if it did nothing more.

        A network learns what is still to come, so the more that is counted here, the better.
        """
        scores: list[Any] = self.scores()
        opponent = self.opponent_score()
        return scores if opponent is None else [*scores, opponent]

    def score_sources(self) -> list[dict[str, int]]:
        """Each seat's score split by where it came from."""
        return [{"points": score} for score in self.scores()]

    def winners(self) -> list[int]:
        """The winning seats; empty until the game is over, and when the game itself wins."""
        raise MissingMethod.of(self, "winners")

    def trophy_winners(self) -> list[int]:
        """The winners, if theirs is the kind of win that bots aim for. See `GameInfo.trophies`."""
        return self.winners()

    def pieces(self) -> dict[str, int]:
        """A count of each limited piece wherever it lies. No step may change it."""
        return {}

    def traits(self) -> list[list[tuple[str, str]]]:
        """What each seat played with, as (category, name), for balance reports."""
        return [[] for _ in range(self.game.players)]

    def characters(self) -> list[list[str]]:
        """The ids of whom each seat played as, once everyone can see them. A club keeps count."""
        return [[] for _ in range(self.game.players)]

    def __str__(self) -> str:
        return self.describe(None)

    def __repr__(self) -> str:
        return f"<{self.game.info.title}: {self._status()}>"

    def _repr_html_(self) -> str:
        """For a notebook. Like `str`, it shows what a spectator sees."""
        scores: list[Any] = self.scores()
        rows = [[f"Player {seat + 1}", str(score)] for seat, score in enumerate(scores)]
        if self.opponent_score() is not None:
            rows.append([self.game.info.opponent, str(self.opponent_score())])
        title = f"{self.game.info.title}: {self._status()}"
        return html_table(title, ["seat", "points"], rows) + html_text(str(self))

    def _status(self) -> str:
        seat = self.to_move()
        if seat < 0:
            return "a draw is due" if seat == CHANCE else "the game is over"
        return f"player {seat + 1} to move"

    def __reduce__(self) -> Recipe:
        return with_subclass_fields(self)

    def __copy__(self) -> "State":
        return self.clone()

    def __deepcopy__(self, memo: dict[int, Any]) -> "State":
        return self.clone()
