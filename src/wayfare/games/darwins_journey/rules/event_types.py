"""The shapes of the events, and of the effects that events and views hold."""

from typing import Literal, NotRequired

from typing_extensions import TypeAliasType, TypedDict

from wayfare.games.darwins_journey.components import terms
from wayfare.games.darwins_journey.components.effects import DarwinEffectKind, DarwinSourceKind

DarwinLack = Literal[
    "coins",
    "knowledge",
    "no_pieces",  # no stamp, lens or tent is left
    "no_room",  # on the workers, the objective slots or the campsites
    "no_target",  # nothing is left to choose, or the track has ended
    "already",  # the player has it, or has a tent there
]


class DarwinSource(TypedDict):
    kind: DarwinSourceKind
    id: str


class DarwinObstacle(TypedDict):
    """Why an effect could not be used as things stand."""

    reason: DarwinLack
    needs: NotRequired[int]  # for the cheapest target
    has: NotRequired[int]  # by then


class DarwinEffect(TypedDict):
    kind: DarwinEffectKind
    amount: int
    flexible: NotRequired[bool]  # a move with one extra stop, or stamps that may be split
    item: NotRequired[str]
    price_coins: NotRequired[int]
    price_knowledge: NotRequired[int]
    options: NotRequired[list["DarwinEffect"]]
    then: NotRequired["DarwinEffect"]
    # Only in an option, and in the pending effects that come first.
    obstacle: NotRequired[DarwinObstacle]
    pitch: NotRequired[int]  # the price of a campsite's next free spot
    gives: NotRequired[list["DarwinEffect"]]  # what a tent there would, with its own reward


class DarwinGoalScore(TypedDict):
    count: int
    points: int  # before lag
    lag: int
    total: int


class DarwinAlfredAfter(TypedDict):
    score: int
    coins: int
    evolution: int
    bonus_space: int


class _OfSeat(TypedDict):
    seat: int  # with one player, 1 is Alfred
    after: NotRequired[DarwinAlfredAfter]  # in his events: how this one leaves him


class DarwinDealt(TypedDict):
    kind: Literal["dealt"]
    what: Literal[
        "seat", "special", "correspondence", "goal", "specimen", "seal", "objective", "bonus"
    ]
    item: str
    to: str  # a place in the turn order, a spot, an envelope, a round, a space, "2a" or "display"


class DarwinCrewCards(_OfSeat):
    """`cards` is None for those who may not see them."""

    kind: Literal["crew_dealt", "crew_kept", "hand_received"]
    cards: list[str] | None


class DarwinCrewRevealed(_OfSeat):
    kind: Literal["crew_revealed"]
    cards: list[str]
    seals: list[terms.DarwinColour]


class DarwinPairTaken(_OfSeat):
    kind: Literal["pair_taken"]
    objectives: list[str]


class DarwinRoundStep(TypedDict):
    """`rewards_started` carries the turn order after the reserved places have moved up."""

    kind: Literal["round_started", "rewards_started", "cleaned_up"]
    round: int
    order: list[int]


class DarwinSeatStep(_OfSeat):
    kind: Literal["turn_started", "out_of_workers"]


class DarwinPlaced(_OfSeat):
    kind: Literal["placed"]
    worker: int
    spot: str
    tile: str | None
    penalty: int
    knowledge: int
    distinction: terms.DarwinDistinction


class DarwinGained(_OfSeat):
    """Any effect that applies by itself, except a specimen.

    A step has one of these for each seat, kind of effect and source, with the amounts together.
    """

    kind: Literal["gained"]
    effect: DarwinEffect
    source: DarwinSource


class DarwinPaid(_OfSeat):
    """An effect's own price. Other costs are part of the event that they bought."""

    kind: Literal["paid"]
    coins: int
    knowledge: int


class DarwinSkipped(_OfSeat):
    """A step reports the first eight effects that it skips."""

    kind: Literal["skipped"]
    effect: DarwinEffect
    forced: bool  # it had no target


class DarwinMoved(_OfSeat):
    kind: Literal["moved"]
    track: str
    start: str
    path: list[str]


class DarwinLanded(_OfSeat):
    kind: Literal["landed"]
    track: str


class DarwinSpecimenStep(_OfSeat):
    kind: Literal["researched", "delivered", "delivery_repeated"]
    specimen: str


class DarwinSealTaken(_OfSeat):
    kind: Literal["seal_taken"]
    worker: int
    seal: terms.DarwinSeal
    scroll: int | None
    coins: int


class DarwinStampSent(_OfSeat):
    kind: Literal["stamp_sent"]
    stack: int  # 0 is the used stamps
    envelope: int
    emptied: bool


class DarwinCampStep(_OfSeat):
    kind: Literal["tent_pitched", "camp_revisited"]
    space: str
    coins: int


class DarwinSpotStep(_OfSeat):
    kind: Literal["unlocked", "borrowed"]
    spot: str
    tile: str | None
    coins: int


class DarwinObjectiveStep(_OfSeat):
    kind: Literal["objective_taken", "objective_claimed", "objective_waived"]
    objective: str
    slot: str | None
    coins: int


class DarwinCrewStep(_OfSeat):
    kind: Literal["crew_claimed", "crew_copied"]
    card: str
    worker: int | None


class DarwinEnvelopeOpened(TypedDict):
    kind: Literal["envelope_opened"]
    envelope: int
    tile: str
    stamps: list[int]
    first: list[int]
    second: list[int]


class DarwinRewarded(_OfSeat):
    kind: Literal["rewarded"]
    envelope: int
    place: int


class DarwinStampsHalved(TypedDict):
    kind: Literal["stamps_halved"]
    envelope: int
    lost: list[int]  # by seat


class DarwinGoalScored(DarwinGoalScore, _OfSeat):
    kind: Literal["goal_scored"]
    round: int
    goal: str


class DarwinFinalScored(TypedDict):
    kind: Literal["final_scored"]
    source: terms.DarwinScoreSource
    points: list[int]  # by seat
    totals: list[int]  # with this source counted


class DarwinGameOver(TypedDict):
    kind: Literal["game_over"]
    scores: list[int]
    winners: list[int]
    tie_break: Literal["evolution", "coins", "shared", "alfred"] | None


class DarwinAlfredOption(TypedDict):
    kind: terms.DarwinAlfredOptionKind
    workers: NotRequired[list[int]]  # main: the order in which he tries them; 1 to 4 are A to D
    spot: NotRequired[str]  # special


class DarwinAlfredReshuffled(_OfSeat):
    kind: Literal["alfred_reshuffled"]


class DarwinAlfredDrew(_OfSeat):
    kind: Literal["alfred_drew"]
    card: str


class DarwinAlfredPassed(TypedDict):
    worker: int
    reason: Literal["used", "no_spot", "coins"]


DarwinAlfredFailure = Literal[
    "diary_occupied",
    "no_worker",  # `passed` says why, for each
    "no_seal_to_buy",  # his pick was an academy spot
    "no_lens",
    "all_unlocked",
    "coins",  # he can afford to unlock nothing
    "no_specimen",
    "no_spot",  # a custom board has none for this option
]


class DarwinAlfredTried(_OfSeat):
    """One for each option of the card, down to the one that he does."""

    kind: Literal["alfred_tried"]
    card: str
    index: int  # from 0
    option: DarwinAlfredOption
    failed: DarwinAlfredFailure | None
    passed: list[DarwinAlfredPassed]  # main: the workers that he passed over, in order
    worker: int | None  # main: the first with a legal spot; otherwise his lowest unused one
    spot: str | None


DarwinAlfredWhat = Literal[
    "spot", "unlock", "row", "seal", "envelope", "specimen", "explorer", "spaces", "camp"
]
DarwinAlfredWhy = Literal[
    "only",
    "lowest_spot",
    "fewest_missing",
    "leftmost_colour",
    "highest_spot",
    "lead_colour",
    "most_seals",
    "cheapest",
    "leftmost_page",
    "before_bracket",
    "has_room",
    "leftmost_allowed",
    "takes_majority",
    "none_of_his",
    "fewest_stamps",
    "both_researched",
    "most_coins",
    "top_left",
    "rightmost",
    "last_two",
]


class DarwinAlfredTarget(TypedDict, total=False):
    worker: int  # for an unlock, the one whose row guides him
    spot: str
    missing: int  # seals
    scroll: int
    place: int  # on the scroll, from 1
    seal: terms.DarwinSeal
    envelope: int
    specimen: str
    track: str
    space: str
    spaces: list[str]


class DarwinAlfredChose(_OfSeat):
    """It comes just before the event that carries the choice out."""

    kind: Literal["alfred_chose"]
    what: DarwinAlfredWhat
    why: DarwinAlfredWhy  # the rule that settled it against the runner-up
    target: DarwinAlfredTarget


class DarwinAlfredRested(_OfSeat):
    kind: Literal["alfred_rested"]
    worker: int


class DarwinAlfredDiscarded(_OfSeat):
    kind: Literal["alfred_discarded"]
    objective: str | None  # None if the display was empty


class DarwinAlfredExchanged(_OfSeat):
    """Temporary knowledge into coins, or coins over his limit into bonus steps."""

    kind: Literal["alfred_exchanged"]
    what: Literal["knowledge", "coins"]
    amount: int
    into: int


class DarwinAlfredAdvanced(_OfSeat):
    """A move on the bonus track is cut into legs, which end where something happens."""

    kind: Literal["alfred_advanced"]
    path: list[int]  # the spaces entered
    source: DarwinSource


class DarwinAlfredBonusCard(_OfSeat):
    kind: Literal["alfred_bonus_card"]
    card: str
    space: int
    effects: list[DarwinEffect]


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
    | DarwinGameOver
    | DarwinAlfredReshuffled
    | DarwinAlfredDrew
    | DarwinAlfredTried
    | DarwinAlfredChose
    | DarwinAlfredRested
    | DarwinAlfredDiscarded
    | DarwinAlfredExchanged
    | DarwinAlfredAdvanced
    | DarwinAlfredBonusCard,
)
