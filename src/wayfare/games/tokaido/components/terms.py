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
# A traveler of Crossroads may have any of those, or one of these.
AnyPowerName = Literal[
    PowerName,
    "inn_gamble",
    "inn_souvenir",
    "meal_bonus",
    "panorama_coin",
    "both_at_temple",
    "both_at_encounter",
]
INN_GAMBLE: Final = 11
INN_SOUVENIR: Final = 12
MEAL_BONUS: Final = 13
PANORAMA_COIN: Final = 14
BOTH_AT_TEMPLE: Final = 15
BOTH_AT_ENCOUNTER: Final = 16
# What EXTRA_GIFT and ENCOUNTER_BONUS become in Crossroads: a bonus whichever option is chosen.
GIFT_ON_STOPPING: Final = 17
BONUS_ON_STOPPING: Final = 18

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
LEGENDARY_KIND: Final = 4

# An achievement that is awarded at the end.
Contest: TypeAlias = i64
CONTESTS: Final[list[str]] = ["gourmet", "bather", "chatterbox", "collector"]
GOURMET: Final = 0
BATHER: Final = 1
CHATTERBOX: Final = 2
COLLECTOR: Final = 3

# What a pawn may do where it stops in Crossroads. After the first, they go in pairs by `Stop`.
StopOption: TypeAlias = i64
STOP_OPTIONS: Final[list[str]] = [
    *("none", "souvenirs", "legend", "temple", "amulet", "encounter", "calligraphy"),
    *("spring", "bathhouse", "farm", "gamble", "panorama", "cherry"),
]
NO_OPTION: Final = 0
LEGEND: Final = 2
AMULET: Final = 4
CALLIGRAPHY: Final = 6
BATHHOUSE: Final = 8
GAMBLE: Final = 10
CHERRY_TREE: Final = 12
# The options that open a stack.
StackName = Literal["legend", "amulet", "calligraphy"]

# How a legendary object scores.
LegendScoring: TypeAlias = i64
LegendScoringName = Literal["per_souvenir", "family", "points"]
PER_SOUVENIR: Final = 0
IN_SETS: Final = 1
OUTRIGHT: Final = 2

Amulet: TypeAlias = i64
AmuletName = Literal["fortune", "health", "hospitality", "devotion", "vitality", "friendship"]
AMULETS: Final[tuple[AmuletName, ...]] = get_args(AmuletName)
FORTUNE: Final = 0
HEALTH: Final = 1
HOSPITALITY: Final = 2
DEVOTION: Final = 3
VITALITY: Final = 4
# The only one that no `use` names: a move spends it.
FRIENDSHIP: Final = 5

# What a calligraphy counts.
Measure: TypeAlias = i64
MeasureName = Literal[
    "coin",
    "missed_meal",
    "panorama",
    "cherry_tree",
    "legend",
    "souvenir",
    "last",
    "last_but_one",
    "earlier",
    "achievement",
    "calligraphy",
]
MEASURES: Final[tuple[MeasureName, ...]] = get_args(MeasureName)
COINS: Final = 0
MISSED_MEALS: Final = 1
FINISHED_PANORAMAS: Final = 2
CHERRY_TREES: Final = 3
LEGENDS: Final = 4
SOUVENIRS: Final = 5
CAME_LAST: Final = 6
CAME_LAST_BUT_ONE: Final = 7
CAME_EARLIER: Final = 8
ACHIEVEMENTS: Final = 9
CALLIGRAPHIES: Final = 10
