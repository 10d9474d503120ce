"""The shapes of Tokaido's board and views.

A pawn is a seat's number, or 2 for the neutral pawn of a two-player game.
"""

from typing import Literal

from typing_extensions import TypedDict

from wayfare.games.tokaido.components import terms
from wayfare.games.tokaido.rules.actions import Bar

# The seats' decisions come first, in the order of their verbs.
TokaidoDecision = Literal[
    "move",
    "buy",
    "donate",
    "eat",
    "keep",
    "paint",
    "offer",
    "traveler",
    "choose",
    "take",
    "use",
    "chance",
    "over",
]


class TokaidoSpace(TypedDict):
    stop: terms.StopName
    panorama: str | None
    # Printed as a double space, and how many pawns it takes at this player count.
    double: bool
    slots: int


class TokaidoMeal(TypedDict):
    cost: int
    copies: int


class TokaidoSouvenir(TypedDict):
    kind: terms.SouvenirKindName
    cost: int


class TokaidoEncounter(TypedDict):
    gives: terms.RewardName
    amount: int
    panorama: str | None


class TokaidoTraveler(TypedDict):
    coins: int
    power: terms.AnyPowerName


class TokaidoCherryTrees(TypedDict):
    copies: int
    points: int
    coins: int


class TokaidoBathhouses(TypedDict):
    copies: int
    cost: int
    points: int


class TokaidoWager(TypedDict):
    """The gambler takes the roll times `payout`."""

    stake: int
    payout: int


class TokaidoLegend(TypedDict):
    cost: int
    scores: terms.LegendScoringName
    points: int


class TokaidoCrossroads(TypedDict):
    cherry_trees: TokaidoCherryTrees
    bathhouses: TokaidoBathhouses
    gaming_room: TokaidoWager
    inn_gamble: TokaidoWager
    die: list[int]
    legends: dict[str, TokaidoLegend]
    amulet_cost: int
    amulets: list[terms.AmuletName]
    calligraphy_cost: int
    # Each card's points for each thing that it counts.
    calligraphy: dict[str, dict[terms.MeasureName, int]]


class TokaidoBoard(TypedDict):
    spaces: list[TokaidoSpace]
    start: int
    end: int
    panoramas: dict[str, int]
    meals: dict[str, TokaidoMeal]
    souvenirs: dict[str, TokaidoSouvenir]
    springs: dict[str, int]
    encounters: dict[str, TokaidoEncounter]
    travelers: dict[str, TokaidoTraveler]
    menu_size: int
    # Everyone's purse in a game without travelers, and otherwise None.
    initiation_coins: int | None
    farm_coins: int
    meal_points: int
    achievement_points: int
    set_points: list[int]
    temple_points: list[int]
    crossroads: TokaidoCrossroads | None


class TokaidoPawn(TypedDict):
    neutral: bool
    # None until the pawn joins the starting line. Slot 0 was the first to arrive on the space.
    space: int | None
    slot: int
    traveler: str | None
    coins: int
    points: int
    gift: int
    # What the temple would pay if the game ended now.
    temple_points: int
    meals: list[str]
    souvenir_sets: list[list[str]]
    springs: list[str]
    encounters: list[str]
    panoramas: dict[str, int]
    # A panorama's id, or "gourmet", "bather", "chatterbox", "collector".
    achievements: list[str]
    # The end-of-game achievements that this pawn would take now.
    leading: list[str]
    cherry_trees: int
    bathhouses: int
    # Those that count as a kind of souvenir are in `souvenir_sets` too.
    legends: list[str]
    amulet_count: int
    calligraphy_count: int
    # None for all but their holder. Calligraphy, with what it would score now, is shown at the end.
    amulets: list[terms.AmuletName] | None
    calligraphy: dict[str, int] | None


class TokaidoOption(TypedDict):
    """A legal action: the coins it costs, and the points and coins that it is sure to give.

    `wasted` marks an amulet that can do nothing here.
    """

    action: str
    cost: int
    points: int
    coins: int
    wasted: bool


class TokaidoBarred(TypedDict):
    action: str
    reason: Bar


class TokaidoStop(TypedDict):
    """The question that a `move` leads to in Crossroads, and whether it spends that amulet."""

    action: str
    friendship: bool
    options: list[TokaidoOption]
    barred: list[TokaidoBarred]


class TokaidoStack(TypedDict):
    """The stack that a seat is looking through. `cards` is None for those who do not see them."""

    kind: terms.StackName
    cards: list[str] | None


class TokaidoVisit(TypedDict):
    """A stop of a journey, with all that came of it. `gift` is the coins that reached a temple."""

    space: int
    encounter: str | None
    souvenirs: list[str]
    gift: int
    panorama: str | None
    part: int
    spring: str | None
    meal: str | None
    farm: bool
    cherry_tree: bool
    bathhouse: bool
    amulet: bool
    calligraphy: bool
    legend: str | None
    roll: int | None
    used: list[terms.AmuletName]


class TokaidoAward(TypedDict):
    """Points given at the end: `id` is an achievement, "temple" or a calligraphy.

    `tally` is what earned either of the first two.
    """

    id: str
    pawn: int
    tally: int
    points: int


class TokaidoEnding(TypedDict):
    journeys: list[list[TokaidoVisit]]
    awards: list[TokaidoAward]
    winners: list[int]


class TokaidoView(TypedDict):
    decision: TokaidoDecision
    # The pawn whose turn it is; a seat may be moving the neutral one.
    active: int | None
    pawns: list[TokaidoPawn]
    shop: list[str]
    menu_size: int
    # Crossroads: the legendary objects for sale, and what bears on the question in hand.
    legends: list[str]
    stack: TokaidoStack | None
    amulets_in_use: list[terms.AmuletName]
    second_option: bool
    # Those below are for one seat's eyes. `menu` is what it saw on arriving, less what was eaten.
    menu: list[str] | None
    tiles: list[str]
    offered_meal: str | None
    drawn_encounters: list[str]
    options: list[TokaidoOption]
    barred: list[TokaidoBarred]
    stops: list[TokaidoStop]
    deck_sizes: dict[str, int]
    # None until the game is over.
    ending: TokaidoEnding | None
