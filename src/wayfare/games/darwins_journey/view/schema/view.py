"""What a seat sees."""

from typing import Literal, NotRequired

from typing_extensions import TypedDict

from wayfare.games.darwins_journey.components import terms
from wayfare.games.darwins_journey.components.effects import DarwinActionKind
from wayfare.games.darwins_journey.rules.actions import DarwinVerb
from wayfare.games.darwins_journey.rules.event_types import (
    DarwinEffect,
    DarwinGoalScore,
    DarwinSource,
)
from wayfare.games.darwins_journey.rules.position import DarwinPhase
from wayfare.games.darwins_journey.view.schema.board import DarwinNeed

DarwinDecisionKind = Literal[
    "draft",  # keep a crew card
    "starting_objectives",
    "place",
    "order",  # which of several pending effects comes next
    "blocked",  # the pending effects have no target, but a claim is open and may give them one
    "end_turn",  # nothing is pending, but a claim is open
    "reward_claims",  # the same in the reward phase
    DarwinActionKind,
]
DarwinCostReason = Literal[
    "penalty", "unlock", "scroll", "seal_slot", "discount", "camp", "slot", "price"
]
DarwinRewardStep = Literal["before_envelopes", "envelope", "before_goal", "after_goal"]


class DarwinTarget(TypedDict, total=False):
    """What an option points at. Only the keys that apply are there."""

    worker: int
    spot: str
    space: str  # a destination or a campsite
    track: str
    scroll: int
    place: int  # on the scroll, from 1
    seal: terms.DarwinSeal
    stack: int  # 0 is the used stamps
    envelope: int
    specimen: str
    objective: str
    slot: str
    crew: str
    pair: int
    objectives: list[str]  # the pair's


class DarwinCostPart(TypedDict):
    reason: DarwinCostReason
    coins: int  # negative for a discount


class DarwinCost(TypedDict):
    coins: int
    knowledge: int
    parts: list[DarwinCostPart]


class DarwinOption(TypedDict):
    action: str
    verb: DarwinVerb
    target: DarwinTarget
    cost: DarwinCost
    effects: list[DarwinEffect]  # what it would give; for `skip`, what it gives up
    path: NotRequired[list[str]]  # a move's spaces after its start, jumped ones included
    steps: NotRequired[int]
    markers: NotRequired[int]  # the lag markers that a ship would pass
    distinction: NotRequired[terms.DarwinDistinction]  # already counted in `effects`
    lens_owner: NotRequired[int]  # the rival who earns the fee
    wasted: NotRequired[bool]  # none of its effects can be used, whatever is claimed
    claim_helps: NotRequired[bool]  # none of them can be used unless something is claimed
    needless: NotRequired[bool]  # it is wasted, and another choice is not


class DarwinBarred(TypedDict):
    """A target of this decision that cannot be chosen."""

    target: DarwinTarget
    reason: terms.DarwinBar
    missing: list[terms.DarwinColour]  # the seals that the worker lacks, before wild ones
    wild: int  # how many of those its wild seals stand in for
    cost: DarwinCost  # what it would take


class DarwinPending(TypedDict):
    effect: DarwinEffect  # with the steps or stamps that are left
    source: DarwinSource
    group: int  # 0 comes first; one group's effects go in any order
    active: bool
    bound_to: str | None  # the track or envelope that the rest of it must use


class DarwinDecision(TypedDict):
    """Options with the verbs `claim` and `crew` may join any decision after the set-up."""

    kind: DarwinDecisionKind
    seat: int
    options: list[DarwinOption]  # empty for others during the draft
    barred: list[DarwinBarred]  # only in the mover's view
    claim_helps: bool  # the decision is `blocked`, and a claim would give the effects a target
    unused: list[DarwinTarget]  # the open claims that `done` would leave, unless wasted
    last_chance: bool  # `done` would leave them for good


class DarwinProgress(DarwinNeed):
    have: int


class DarwinHeldObjective(TypedDict):
    id: str
    slot: str | None  # None in the reserve
    claimed: bool
    progress: list[DarwinProgress]
    met: bool
    claimable: bool  # met, with a slot that can be paid


class DarwinHeldCrew(TypedDict):
    id: str
    claimed_by: int | None  # a worker
    closest_worker: int | None
    missing: list[terms.DarwinColour]  # what that worker lacks, before wild seals
    short: int  # how many more seals it needs
    claimable: bool


class DarwinWorker(TypedDict):
    number: int
    seals: list[terms.DarwinSeal]
    capacity: int
    in_play: bool  # False for the fifth until it is earned
    spot: str | None
    distinction: terms.DarwinDistinction
    crew: str | None


class DarwinPerks(TypedDict):
    free_scrolls: bool
    books: int
    penalty_cut: int
    lag_cap: int | None


class DarwinPlayer(TypedDict):
    seat: int
    score: int
    sources: dict[terms.DarwinScoreSource, int]  # adds up to `score`
    projected: int  # if this round's goal and the end were scored now
    projected_sources: dict[terms.DarwinScoreSource, int]
    goal: DarwinGoalScore | None  # this round's, as things stand; None once it is scored
    coins: int
    knowledge: int
    evolution: int
    books: int
    workers: list[DarwinWorker]
    lenses: int  # left to place
    tents: int  # left to place
    stacks: list[int]
    used_stamps: int
    ship: str
    explorers: dict[str, str]  # island to space
    researched: list[str]
    objectives: list[DarwinHeldObjective]
    crew: list[DarwinHeldCrew]  # empty until the draft is over
    perks: DarwinPerks
    counts: dict[terms.DarwinCounted, int]


class DarwinAlfred(DarwinPlayer):
    """His workers 1 to 4 are rows A to D. Only his `sources` have the key `bonus`."""

    level: terms.DarwinAlfredLevel
    resting: list[int]  # workers that are used, and on no spot
    bonus_space: int
    bonus_cards: dict[str, int]  # the space that each lies over
    face_up: list[str]  # in the order drawn
    card: str | None  # the last of them
    option: int | None  # which of its options he did, from 0
    reshuffles: bool  # all the cards return before his next draw


class DarwinPlacedWorker(TypedDict):
    seat: int
    worker: int


class DarwinSpotState(TypedDict):
    tile: str | None
    locked: bool
    lens: int | None  # its owner; an unlocked lens with no owner is neutral
    workers: list[DarwinPlacedWorker]


class DarwinEnvelope(TypedDict):
    tile: str | None
    stamps: list[int]  # by seat
    first: list[int]  # the seats that would take each place now
    second: list[int]


class DarwinDraft(TypedDict):
    pick: int  # 1 to 3
    hand: list[str]  # the viewer's; empty for a spectator, unless it lies face up
    kept: list[str]
    passed: list[list[str]]  # the hands that the viewer passed on
    kept_counts: list[int]  # by seat


class DarwinPair(TypedDict):
    number: int
    objectives: list[str]
    taken_by: int | None


class DarwinMuseum(TypedDict):
    displayed: list[str]
    delivered: list[str]  # those of them that a player brought; the others date from the set-up
    row_coins: list[bool]
    multiplier: int


class DarwinView(TypedDict):
    phase: DarwinPhase
    reward_step: DarwinRewardStep | None
    reward_envelope: int | None
    round: int
    seat: int | None  # the viewer
    to_move: int | None
    turn_order: list[int]
    next_order: list[int]  # the seats that reserved a place, in order of arrival
    players: list[DarwinPlayer]
    alfred: DarwinAlfred | None
    spots: dict[str, DarwinSpotState]
    occupied_sections: list[str]
    scrolls: list[list[terms.DarwinColour | None]]
    seal_supply: int
    purple_seals: int
    envelopes: list[DarwinEnvelope]
    goals: list[str]  # by round
    goals_scored: int
    beagle: str
    specimens: dict[str, str]  # space to specimen
    ribbons_taken: dict[str, int]  # space to seat
    camps: dict[str, list[int]]  # the seats with a tent there, cheapest spot first
    museum: DarwinMuseum
    display: list[str]  # objectives on offer
    objective_decks: dict[terms.DarwinMetal, int]
    pairs: list[DarwinPair]  # only while they are being chosen
    draft: DarwinDraft | None
    pending: list[DarwinPending]  # next first, and 50 at most
    decision: DarwinDecision | None
    winners: list[int]
