"""What a step did."""

from typing import Literal

from typing_extensions import TypeAliasType, TypedDict

from wayfare.games.darwins_journey.components.schema.names import (
    DarwinColour,
    DarwinDistinction,
    DarwinEffect,
    DarwinScoreSource,
    DarwinSeal,
    DarwinSource,
)
from wayfare.games.darwins_journey.view.schema.view import DarwinGoalScore


class DarwinDealt(TypedDict):
    kind: Literal["dealt"]
    what: Literal["seat", "special", "correspondence", "goal", "specimen", "seal", "objective"]
    item: str
    to: str  # a place in the turn order, a spot, an envelope, a round, a space, "2a" or "display"


class DarwinCrewCards(TypedDict):
    """`cards` is None for those who may not see them."""

    kind: Literal["crew_dealt", "crew_kept", "hand_received"]
    seat: int
    cards: list[str] | None


class DarwinCrewRevealed(TypedDict):
    kind: Literal["crew_revealed"]
    seat: int
    cards: list[str]
    seals: list[DarwinColour]


class DarwinPairTaken(TypedDict):
    kind: Literal["pair_taken"]
    seat: int
    objectives: list[str]


class DarwinRoundStep(TypedDict):
    """`rewards_started` carries the turn order after the reserved places have moved up."""

    kind: Literal["round_started", "rewards_started", "cleaned_up"]
    round: int
    order: list[int]


class DarwinSeatStep(TypedDict):
    kind: Literal["turn_started", "out_of_workers"]
    seat: int


class DarwinPlaced(TypedDict):
    kind: Literal["placed"]
    seat: int
    worker: int
    spot: str
    tile: str | None
    penalty: int
    knowledge: int
    distinction: DarwinDistinction


class DarwinGained(TypedDict):
    """Any effect that applies by itself, except a specimen.

    A step has one of these for each seat, kind of effect and source, with the amounts together.
    """

    kind: Literal["gained"]
    seat: int
    effect: DarwinEffect
    source: DarwinSource


class DarwinPaid(TypedDict):
    """An effect's own price. Other costs are part of the event that they bought."""

    kind: Literal["paid"]
    seat: int
    coins: int
    knowledge: int


class DarwinSkipped(TypedDict):
    """A step reports the first eight effects that it skips."""

    kind: Literal["skipped"]
    seat: int
    effect: DarwinEffect
    forced: bool  # it had no target


class DarwinMoved(TypedDict):
    kind: Literal["moved"]
    seat: int
    track: str
    start: str
    path: list[str]


class DarwinLanded(TypedDict):
    kind: Literal["landed"]
    seat: int
    track: str


class DarwinSpecimenStep(TypedDict):
    kind: Literal["researched", "delivered", "delivery_repeated"]
    seat: int
    specimen: str


class DarwinSealTaken(TypedDict):
    kind: Literal["seal_taken"]
    seat: int
    worker: int
    seal: DarwinSeal
    scroll: int | None
    coins: int


class DarwinStampSent(TypedDict):
    kind: Literal["stamp_sent"]
    seat: int
    stack: int  # 0 is the used stamps
    envelope: int
    emptied: bool


class DarwinCampStep(TypedDict):
    kind: Literal["tent_pitched", "camp_revisited"]
    seat: int
    space: str
    coins: int


class DarwinSpotStep(TypedDict):
    kind: Literal["unlocked", "borrowed"]
    seat: int
    spot: str
    tile: str | None
    coins: int


class DarwinObjectiveStep(TypedDict):
    kind: Literal["objective_taken", "objective_claimed", "objective_waived"]
    seat: int
    objective: str
    slot: str | None
    coins: int


class DarwinCrewStep(TypedDict):
    kind: Literal["crew_claimed", "crew_copied"]
    seat: int
    card: str
    worker: int | None


class DarwinEnvelopeOpened(TypedDict):
    kind: Literal["envelope_opened"]
    envelope: int
    tile: str
    stamps: list[int]
    first: list[int]
    second: list[int]


class DarwinRewarded(TypedDict):
    kind: Literal["rewarded"]
    seat: int
    envelope: int
    place: int


class DarwinStampsHalved(TypedDict):
    kind: Literal["stamps_halved"]
    envelope: int
    lost: list[int]  # by seat


class DarwinGoalScored(DarwinGoalScore):
    kind: Literal["goal_scored"]
    seat: int
    round: int
    goal: str


class DarwinFinalScored(TypedDict):
    kind: Literal["final_scored"]
    source: DarwinScoreSource
    points: list[int]  # by seat
    totals: list[int]  # with this source counted


class DarwinGameOver(TypedDict):
    kind: Literal["game_over"]
    scores: list[int]
    winners: list[int]
    tie_break: Literal["evolution", "coins", "shared"] | None


DarwinEvent = TypeAliasType(
    "DarwinEvent",
    DarwinDealt
    | DarwinCrewCards
    | DarwinCrewRevealed
    | DarwinPairTaken
    | DarwinRoundStep
    | DarwinSeatStep
    | DarwinPlaced
    | DarwinGained
    | DarwinPaid
    | DarwinSkipped
    | DarwinMoved
    | DarwinLanded
    | DarwinSpecimenStep
    | DarwinSealTaken
    | DarwinStampSent
    | DarwinCampStep
    | DarwinSpotStep
    | DarwinObjectiveStep
    | DarwinCrewStep
    | DarwinEnvelopeOpened
    | DarwinRewarded
    | DarwinStampsHalved
    | DarwinGoalScored
    | DarwinFinalScored
    | DarwinGameOver,
)
