"""The names and small shapes that the board, the view and the events share."""

from typing import Literal

from typing_extensions import TypedDict

DarwinColour = Literal["green", "blue", "yellow", "red"]
DarwinSeal = Literal["green", "blue", "yellow", "red", "purple"]
DarwinSpecies = Literal["reptile", "plant", "bird", "fossil"]
DarwinMetal = Literal["silver", "gold"]
DarwinOrigin = Literal["printed", "reported", "designed"]
DarwinDistinction = Literal["none", "silver", "gold"]
DarwinResource = Literal["vp", "coins", "knowledge", "evolution"]
DarwinEffectKind = Literal[
    # Gains, which apply by themselves.
    "vp",
    "coins",
    "knowledge",
    "evolution",
    "specimen",  # research the specimen named by `item`
    "turn_order",
    "free_scrolls",
    "book",
    "fifth_worker",
    "penalty_cut",
    "lag_cap",
    # Actions, each of which is a decision of the same name.
    "explore",
    "navigate",
    "ship_to_beagle",
    "stamps",
    "academy",  # `amount` is the discount
    "free_seal",
    "purple_seal",
    "unlock",
    "free_unlock",
    "locked_action",
    "camp",  # pitch a tent at the campsite named by `item`
    "tent_anywhere",
    "repeat_camp",
    "place_explorer",
    "deliver",
    "repeat_delivery",
    "research_museum",
    "research_island",
    "research_any",
    "objective",
    "waive_objective",
    "copy_crew",
    "either",  # one of `options`
]
DarwinDecisionKind = Literal[
    "draft",  # keep a crew card
    "starting_objectives",
    "place",
    "order",  # which of several pending effects comes next
    "blocked",  # the pending effects have no target, but a claim is open and may give them one
    "end_turn",  # nothing is pending, but a claim is open
    "reward_claims",  # the same in the reward phase
    "explore",
    "navigate",
    "ship_to_beagle",
    "stamps",
    "academy",
    "free_seal",
    "purple_seal",
    "unlock",
    "free_unlock",
    "locked_action",
    "camp",
    "tent_anywhere",
    "repeat_camp",
    "place_explorer",
    "deliver",
    "repeat_delivery",
    "research_museum",
    "research_island",
    "research_any",
    "objective",
    "waive_objective",
    "copy_crew",
    "either",
]
DarwinVerb = Literal[
    "skip",
    "done",
    "keep",
    "pair",
    "place",
    "use",
    "move",
    "stamp",
    "seal",
    "purple",
    "unlock",
    "borrow",
    "tent",
    "revisit",
    "land",
    "deliver",
    "research",
    "take",
    "waive",
    "copy",
    "claim",
    "crew",
]
DarwinScoreSource = Literal[
    # Scored in play.
    "islands",
    "ocean",
    "campsites",
    "diary",
    "crew",
    "correspondence",
    "goals",
    # Scored at the end.
    "objectives",
    "seals",
    "tents",
    "evolution",
    "coins",
    "knowledge",
]
DarwinSourceKind = Literal[
    "spot",
    "special",  # a special tile
    "space",
    "ribbon",  # `id` is the space that it leads into
    "finish",  # first to the end of the track `id`
    "camp",
    "tent",  # `id` is the tent's number
    "stack",
    "slot",
    "crew",
    "correspondence",  # a correspondence tile
    "museum",  # `id` is the specimen
    "lens",  # a rival used your lens on the spot `id`
]
DarwinGoalCounted = Literal[
    "green_seals",
    "blue_seals",
    "yellow_seals",
    "red_seals",
    "green_specimens",
    "blue_specimens",
    "yellow_specimens",
    "red_specimens",
    "reptiles",
    "plants",
    "birds",
    "fossils",
    "empty_stacks",
    "lenses",
    "tents",
    "objectives",
    "evolution",
    "ship",  # 1 when level with the Beagle or ahead of it
]
# Objectives may also ask for what a player holds at the moment of the claim.
DarwinCounted = Literal[DarwinGoalCounted, "coins", "vp", "knowledge"]


class DarwinSource(TypedDict):
    kind: DarwinSourceKind
    id: str


class DarwinShortfall(TypedDict, total=False):
    needs: int  # for the cheapest target
    has: int  # by then


class DarwinObstacle(DarwinShortfall):
    """Why an effect could not be used as things stand."""

    reason: Literal[
        "coins",
        "knowledge",
        "no_pieces",  # no stamp, lens or tent is left
        "no_room",  # on the workers, the objective slots or the campsites
        "no_target",  # nothing is left to choose, or the track has ended
        "already",  # the player has it, or has a tent there
    ]


class DarwinEffectDetails(TypedDict, total=False):
    flexible: bool  # a move with one extra stop, or stamps that may be split
    item: str
    price_coins: int
    price_knowledge: int
    options: list["DarwinEffect"]
    then: "DarwinEffect"
    # Only in an option, and in the pending effects that come first.
    obstacle: DarwinObstacle
    pitch: int  # the price of a campsite's next free spot
    gives: list["DarwinEffect"]  # if a tent can be pitched there, with the tent's own reward


class DarwinEffect(DarwinEffectDetails):
    kind: DarwinEffectKind
    amount: int


class DarwinNeed(TypedDict):
    what: DarwinCounted
    count: int
