"""The shapes of Tokaido's board and views.

A pawn is a seat's number, or 2 for the neutral pawn of a two-player game.
"""

from typing import Literal

from typing_extensions import TypedDict

from wayfare.games.tokaido.components import terms
from wayfare.games.tokaido.rules.actions import Bar

# The seats' decisions come first, in the order of their verbs.
TokaidoDecision = Literal[
    "move", "buy", "donate", "eat", "keep", "paint", "offer", "traveler", "chance", "over"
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
    power: terms.PowerName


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


class TokaidoOption(TypedDict):
    """A legal action: the coins it costs, and the points and coins that it is sure to give."""

    action: str
    cost: int
    points: int
    coins: int


class TokaidoBarred(TypedDict):
    action: str
    reason: Bar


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


class TokaidoAward(TypedDict):
    """Points given at the end: `id` is an achievement or "temple", and `tally` what earned it."""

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
    # Those below are for one seat's eyes. `menu` is what it saw on arriving, less what was eaten.
    menu: list[str] | None
    tiles: list[str]
    offered_meal: str | None
    drawn_encounters: list[str]
    options: list[TokaidoOption]
    barred: list[TokaidoBarred]
    deck_sizes: dict[str, int]
    # None until the game is over.
    ending: TokaidoEnding | None
