"""Tokaido's kinds of things. Each run of constants is in the order of the names above it."""

from typing import Final, Literal, TypeAlias, get_args

from mypy_extensions import i64

# A space, counted in the direction of travel. On the return trip that is not its printed number.
Place: TypeAlias = i64
Panorama: TypeAlias = i64

Stop: TypeAlias = i64
StopName = Literal["inn", "village", "temple", "encounter", "spring", "farm", "panorama"]
INN: Final = 0
VILLAGE: Final = 1
TEMPLE: Final = 2
ENCOUNTER: Final = 3
HOT_SPRING: Final = 4
FARM: Final = 5
PANORAMA: Final = 6

# A traveler's power.
Power: TypeAlias = i64
PowerName = Literal[
    "none",
    "inn_panorama",
    "inn_encounter",
    "cheaper_meals",
    "two_encounters",
    "offered_meal",
    "spring_and_achievement_bonus",
    "cheapest_souvenir_free",
    "extra_gift",
    "encounter_bonus",
    "dearest_souvenir_for_one",
]
NO_POWER: Final = 0
INN_PANORAMA: Final = 1
INN_ENCOUNTER: Final = 2
CHEAPER_MEALS: Final = 3
TWO_ENCOUNTERS: Final = 4
OFFERED_MEAL: Final = 5
SPRING_AND_ACHIEVEMENT_BONUS: Final = 6
CHEAPEST_SOUVENIR_FREE: Final = 7
EXTRA_GIFT: Final = 8
ENCOUNTER_BONUS: Final = 9
DEAREST_SOUVENIR_FOR_ONE: Final = 10

# What an encounter gives.
Reward: TypeAlias = i64
RewardName = Literal["souvenir", "points", "coins", "gift", "panorama"]
GIVES_SOUVENIR: Final = 0
GIVES_POINTS: Final = 1
GIVES_COINS: Final = 2
GIVES_GIFT: Final = 3
GIVES_PANORAMA: Final = 4

SouvenirKind: TypeAlias = i64
SouvenirKindName = Literal["object", "food", "clothing", "art"]
SOUVENIR_KINDS: Final[tuple[str, ...]] = get_args(SouvenirKindName)

# An achievement that is awarded at the end.
Contest: TypeAlias = i64
CONTESTS: Final[list[str]] = ["gourmet", "bather", "chatterbox", "collector"]
GOURMET: Final = 0
BATHER: Final = 1
CHATTERBOX: Final = 2
COLLECTOR: Final = 3
