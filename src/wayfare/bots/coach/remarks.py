"""What the coach says, as codes and values. Each remark is one sentence. Reviews store these."""

from typing import Literal, NotRequired

from typing_extensions import TypeAliasType, TypedDict

from wayfare.core.events import Json
from wayfare.core.setup import Setup

Goal = Literal["win", "trophy"]
# This near to nothing or to a certainty, a chance no longer tells moves apart.
SETTLED = 0.03
# A smaller difference between two chances is left unsaid.
NOTABLE_CHANCE = 0.015


def goal_of(game: Setup) -> Goal:
    return "trophy" if game.info.trophies else "win"


def is_settled(chance: float) -> bool:
    return not SETTLED < chance < 1 - SETTLED


class BonusChance(TypedDict):
    name: str
    chance: float


class Prospects(TypedDict):
    """After a move. Once the result is settled there is no `chance`, and rivals give a `place`."""

    kind: Literal["prospects"]
    goal: Goal
    chance: float | None
    bonus: BonusChance | None
    score: int
    place: int | None


class Equal(TypedDict):
    kind: Literal["equal"]


class Margin(TypedDict):
    """In the lead over the rivals, or in the player's own score."""

    of: Literal["lead", "score"]
    points: int
    better: bool


class SourceGain(TypedDict):
    """Where a move gains most over another. `name` is a key of `score_sources`."""

    name: str
    points: float


class Loss(TypedDict):
    """The chances after the `better` move and the one `played`.

    Only reviews that were stored before 0.8.0 have a `source`.
    """

    kind: Literal["loss"]
    goal: Goal
    better: float
    played: float
    margin: Margin | None
    source: NotRequired[SourceGain | None]


class BonusLoss(TypedDict):
    """The same for a result that is better than a win."""

    kind: Literal["bonus_loss"]
    name: str
    better: float
    played: float


class WorseGamble(TypedDict):
    """How many times in ten each move scores. Only reviews from before 0.8.0 have it."""

    kind: Literal["worse_gamble"]
    better: int
    played: int
    alone: bool


class Reminders(TypedDict):
    """What each move went for, as the game's `Advisor.reminder` gives it."""

    kind: Literal["reminders"]
    better: Json | None
    played: Json | None


Remark = TypeAliasType("Remark", Prospects | Equal | Loss | BonusLoss | WorseGamble | Reminders)
