"""What a seat sees."""

from typing import Literal

from typing_extensions import TypedDict

from wayfare.games.darwins_journey.components.schema.names import (
    DarwinColour,
    DarwinCounted,
    DarwinDecisionKind,
    DarwinDistinction,
    DarwinEffect,
    DarwinMetal,
    DarwinScoreSource,
    DarwinSeal,
    DarwinSource,
    DarwinVerb,
)


class DarwinTarget(TypedDict, total=False):
    """What an option points at. Only the keys that apply are there."""

    worker: int
    spot: str
    space: str  # a destination or a campsite
    track: str
    scroll: int
    place: int  # on the scroll, from 1
    seal: DarwinSeal
    stack: int  # 0 is the used stamps
    envelope: int
    specimen: str
    objective: str
    slot: str
    crew: str
    pair: int
    objectives: list[str]  # the pair's


class DarwinCostPart(TypedDict):
    reason: Literal["penalty", "unlock", "scroll", "seal_slot", "discount", "camp", "slot", "price"]
    coins: int  # negative for a discount


class DarwinCost(TypedDict):
    coins: int
    knowledge: int
    parts: list[DarwinCostPart]


class DarwinOptionDetails(TypedDict, total=False):
    path: list[str]  # a move's spaces after its start, jumped ones included
    steps: int
    markers: int  # the lag markers that a ship would pass
    distinction: DarwinDistinction  # already counted in `effects`
    lens_owner: int  # the rival who earns the fee
    wasted: bool  # none of its effects can be used, whatever is claimed
    claim_helps: bool  # none of them can be used unless something is claimed
    needless: bool  # it is wasted, and another choice is not


class DarwinOption(DarwinOptionDetails):
    action: str
    verb: DarwinVerb
    target: DarwinTarget
    cost: DarwinCost
    effects: list[DarwinEffect]  # what it would give; for `skip`, what it gives up


class DarwinBarred(TypedDict):
    """A target of this decision that cannot be chosen."""

    target: DarwinTarget
    reason: Literal[
        "locked",
        "occupied",  # a worker on the lens, or no free spot at the campsite
        "seals",
        "coins",
        "unlock_order",
        "own_tent",
        "no_slot",
        "full_row",  # the worker has no room for a seal
        "borrows_again",  # a locked action cannot choose a locked action
    ]
    missing: list[DarwinColour]  # the seals that the worker lacks, before wild ones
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


class DarwinProgress(TypedDict):
    what: DarwinCounted
    count: int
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
    missing: list[DarwinColour]  # what that worker lacks, before wild seals
    short: int  # how many more seals it needs
    claimable: bool


class DarwinWorker(TypedDict):
    number: int
    seals: list[DarwinSeal]
    capacity: int
    in_play: bool  # False for the fifth until it is earned
    spot: str | None
    distinction: DarwinDistinction
    crew: str | None


class DarwinPerks(TypedDict):
    free_scrolls: bool
    books: int
    penalty_cut: int
    lag_cap: int | None


class DarwinGoalScore(TypedDict):
    count: int
    points: int  # before lag
    lag: int
    total: int


class DarwinPlayer(TypedDict):
    seat: int
    score: int
    sources: dict[DarwinScoreSource, int]  # adds up to `score`
    projected: int  # if this round's goal and the end were scored now
    projected_sources: dict[DarwinScoreSource, int]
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
    counts: dict[DarwinCounted, int]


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
    hand: list[str]  # the viewer's; empty for a spectator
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
    phase: Literal["setup", "draft", "starting_objectives", "actions", "rewards", "cleanup", "over"]
    reward_step: (
        Literal["before_envelopes", "envelope", "before_goal", "after_goal"] | None
    )  # in the reward phase
    reward_envelope: int | None
    round: int
    seat: int | None  # the viewer
    to_move: int | None
    turn_order: list[int]
    next_order: list[int]  # the seats that reserved a place, in order of arrival
    players: list[DarwinPlayer]
    spots: dict[str, DarwinSpotState]
    occupied_sections: list[str]
    scrolls: list[list[DarwinColour | None]]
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
    objective_decks: dict[DarwinMetal, int]
    pairs: list[DarwinPair]  # only while they are being chosen
    draft: DarwinDraft | None
    pending: list[DarwinPending]  # next first, and 50 at most
    decision: DarwinDecision | None
    winners: list[int]
