"""What the coach says, as codes and values. Each remark is one sentence. Reviews store these."""

from typing import Literal

from typing_extensions import TypeAliasType, TypedDict

from wayfare.core.events import Json

Goal = Literal["win", "trophy"]


class BonusChance(TypedDict):
    name: str
    chance: float


class Margin(TypedDict):
    """In the lead over the strongest rival, or in the score where there is none."""

    of: Literal["lead", "score"]
    points: int
    better: bool


class SourceGain(TypedDict):
    """Where a move gains most over another. `name` is a key of `score_sources`."""

    name: str
    points: float


class Standing(TypedDict):
    """The best move is set against the next best, and any other against the best."""

    goal: Goal
    chance: float
    bonus: BonusChance | None
    is_best: bool
    source: SourceGain | None


class NoGap(Standing):
    kind: Literal["only_move", "too_close"]


class ChanceGap(Standing):
    kind: Literal["chance_gap", "bonus_gap"]
    other_chance: float


class MarginGap(Standing):
    kind: Literal["margin_gap"]
    margin: Margin


class Loss(TypedDict):
    """The chances after the `better` move and the one `played`."""

    kind: Literal["loss"]
    goal: Goal
    better: float
    played: float
    margin: Margin | None
    source: SourceGain | None


class SureGain(TypedDict):
    """This and the gambles are about the rest of the turn, or if `alone` about the move."""

    kind: Literal["sure_gain"]
    points: int
    varies: bool
    alone: bool


class Gamble(TypedDict):
    kind: Literal["gamble"]
    tenths: int
    alone: bool


class WorseGamble(TypedDict):
    """How many times in ten each move scores."""

    kind: Literal["worse_gamble"]
    better: int
    played: int
    alone: bool


class Reminders(TypedDict):
    """What each move went for, as the game's `Advisor.reminder` gives it."""

    kind: Literal["reminders"]
    better: Json | None
    played: Json | None


Remark = TypeAliasType(
    "Remark", NoGap | ChanceGap | MarginGap | Loss | SureGain | Gamble | WorseGamble | Reminders
)
