"""The shapes of Tokaido's events. A pawn is a seat's number, or 2 for the neutral one."""

from typing import Literal

from typing_extensions import TypedDict

from wayfare.games.tokaido.components.terms import AmuletName

Deal = Literal["tiles", "menu", "offer", "encounters", "amulets", "calligraphy"]
Gain = Literal[
    "traveler",
    "farm",
    "panorama",
    "spring",
    "gift",
    "souvenirs",
    "free_souvenir",
    "encounter",
    "meal",
    "achievement",
    "temple_rank",
    "cherry",
    "bathhouse",
    "stake",
    "gamble",
    "fortune",
    "legend",
    "amulet",
    "calligraphy",
    "devotion",
    "bonus",
    "calligraphy_score",
]
Pass = Literal["shop", "meal", "offer", "discard", "empty_deck", "option", "stack", "vitality"]


class TokaidoDealt(TypedDict):
    """Private cards. `cards` is None for those who do not see them."""

    kind: Literal["dealt"]
    pawn: int
    what: Deal
    cards: list[str] | None


class TokaidoLinedUp(TypedDict):
    kind: Literal["lined_up"]
    pawn: int
    coins: int


class TokaidoMoved(TypedDict):
    kind: Literal["moved"]
    pawn: int
    seat: int
    origin: int
    space: int


class TokaidoShop(TypedDict):
    kind: Literal["shop"]
    pawn: int
    cards: list[str]


class TokaidoGained(TypedDict):
    """`coins` is negative for a payment.

    `items` are card or achievement ids, which for an amulet or a calligraphy only its buyer is
    told. For a panorama, `amount` is the part's number; for a gift or a devotion, the coins that
    reached the temple; for a temple rank, the rank; for a gamble or a fortune, the roll.
    """

    kind: Literal["gained"]
    pawn: int
    what: Gain
    items: list[str]
    amount: int
    points: int
    coins: int


class TokaidoPassed(TypedDict):
    """Something declined, the neutral pawn's discard, or no card to draw."""

    kind: Literal["passed"]
    pawn: int
    what: Pass


class TokaidoUsed(TypedDict):
    kind: Literal["used"]
    pawn: int
    amulet: AmuletName


TokaidoEvent = (
    TokaidoUsed
    | TokaidoDealt
    | TokaidoLinedUp
    | TokaidoMoved
    | TokaidoShop
    | TokaidoGained
    | TokaidoPassed
)
