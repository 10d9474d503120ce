"""What is kept of each game of a run, and the sums of it."""

from collections.abc import Sequence
from typing import Literal

from pydantic import BaseModel, ConfigDict

from wayfare.adapters.payoff import shares_of
from wayfare.core.info import GameInfo
from wayfare.lab.intervals import Estimate, Tally

Offence = Literal["raised", "timeout", "died", "illegal"]


class Forfeit(BaseModel):
    """`step` counts from 1: it is the step that the bot failed to make."""

    model_config = ConfigDict(frozen=True)

    seat: int
    step: int
    reason: Offence
    message: str
    traceback: str | None = None


class GameResult(BaseModel):
    """Lists go by seat. A forfeited game has no scores; balance runs add traits and sources.

    `trophy_winners` is None in a game that has no trophies, and `opponent_score` in one that has
    no opponent beside its seats.
    """

    model_config = ConfigDict(frozen=True)

    number: int
    bots: list[str]
    scores: list[int] | None = None
    opponent_score: int | None = None
    winners: list[int]
    trophy_winners: list[int] | None = None
    forfeit: Forfeit | None = None
    traits: list[list[tuple[str, str]]] | None = None
    sources: list[dict[str, int]] | None = None

    def win_shares(self, cooperative: bool) -> list[float]:
        return shares_of(self.winners, len(self.bots), cooperative)

    def trophy_shares(self) -> list[float]:
        """A trophy is not split: each seat that earns it has the whole of it."""
        return [float(seat in (self.trophy_winners or ())) for seat in range(len(self.bots))]


class Totals:
    """The running sums for some seats of each game: those of one bot, or that hold one piece."""

    def __init__(self, info: GameInfo) -> None:
        self._info = info
        self.wins = Tally()
        self.scores = Tally()
        self.opponent_scores = Tally()
        self._trophies = Tally()

    def add(self, result: GameResult, seats: Sequence[int]) -> None:
        for tally, values in (
            (self.wins, result.win_shares(self._info.cooperative)),
            (self.scores, result.scores),
            (self._trophies, result.trophy_shares()),
        ):
            if values is not None:
                tally.add([values[seat] for seat in seats])
        if result.opponent_score is not None:
            self.opponent_scores.add([result.opponent_score])

    def trophy_share(self) -> Estimate | None:
        return self._trophies.share() if self._info.trophies else None
