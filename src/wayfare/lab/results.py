"""What is kept of each game of a run."""

from typing import Literal

from pydantic import BaseModel, ConfigDict

from wayfare.adapters.payoff import shares_of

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

    `trophy_winners` is None in a game that has no trophies.
    """

    model_config = ConfigDict(frozen=True)

    number: int
    bots: list[str]
    scores: list[int] | None = None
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
