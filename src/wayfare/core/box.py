"""What a game does for people who play it on cardboard: it deals a set-up, and does the sums."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Protocol

from wayfare.core.campaign import Trophy
from wayfare.core.rng import Rng
from wayfare.core.score_pad import ScorePad
from wayfare.core.state import CHANCE, State


@dataclass(frozen=True)
class Dealt:
    """Pieces of one kind, with a detail for each if they have any, such as where it goes.

    A `secret` one is for its `seat` alone.
    """

    what: str
    items: Sequence[str]
    details: Sequence[str] = ()
    seat: int | None = None
    secret: bool = False


@dataclass(frozen=True)
class Totals:
    """By seat, with any opponent after the seats in `sources`.

    `awards` names what each won in the final scoring, such as an achievement.
    """

    scores: list[int]
    winners: list[int]
    sources: list[dict[str, int]]
    characters: list[list[str]]
    awards: list[list[str]] = field(default_factory=list)
    opponent_score: int | None = None
    trophy: Trophy | None = None


class Box(Protocol):
    """Each method is given a new state, which it may change."""

    def deal(self, state: State, rng: Rng) -> list[Dealt]:
        """A random set-up, in the order that it is laid out."""

    def add_up(self, state: State, pad: ScorePad) -> Totals:
        """Lays out the end of the game as the pad has it, and scores that by the rules."""


def step_at_random(state: State, rng: Rng) -> None:
    state.step(state.random_outcome(rng) if state.to_move() == CHANCE else state.random_action(rng))
