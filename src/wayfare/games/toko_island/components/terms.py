"""The game's fixed vocabulary. The rules use each word's index in its tuple."""

from typing import Final, Literal, TypeAlias, get_args

from mypy_extensions import i64

from wayfare.kit import sets
from wayfare.kit.types import BitSet

RecessNumber: TypeAlias = i64
# Where a token lies at the start: one layer of one recess, counted over the whole island.
Place: TypeAlias = i64
# A space on side B of the collection board, counted row by row.
SpaceNumber: TypeAlias = i64
Spaces: TypeAlias = BitSet
# A kind of tool in one bay, counted bay by bay.
ToolNumber: TypeAlias = i64

TokoTreasure = Literal["tiki", "mask", "jade", "necklace", "fossil", "comb"]
TREASURES: Final[tuple[TokoTreasure, ...]] = get_args(TokoTreasure)
Treasure: TypeAlias = i64
Treasures: TypeAlias = BitSet
TREASURE_COUNT: Final = 6

TokoSize = Literal["small", "medium", "large"]
SIZES: Final[tuple[TokoSize, ...]] = get_args(TokoSize)
Size: TypeAlias = i64
Sizes: TypeAlias = BitSet
SIZE_COUNT: Final = 3

# Each kind of tool explores the zone with the same index.
TokoTool = Literal["rake", "shovel", "pickaxe"]
TokoZone = Literal["beach", "jungle", "mountains"]
TOOLS: Final[tuple[TokoTool, ...]] = get_args(TokoTool)
ZONES: Final[tuple[TokoZone, ...]] = get_args(TokoZone)
Zone: TypeAlias = i64
ZONE_COUNT: Final = 3
BEACH: Final = 0
JUNGLE: Final = 1
MOUNTAINS: Final = 2

TokoMission = Literal["lamarck", "kablik", "herschel", "darwin"]
MISSIONS: Final[tuple[TokoMission, ...]] = get_args(TokoMission)
Mission: TypeAlias = i64
LAMARCK: Final = 0
KABLIK: Final = 1
HERSCHEL: Final = 2
DARWIN: Final = 3

TokoLevel = Literal["easy", "medium", "hard"]
LEVELS: Final[tuple[TokoLevel, ...]] = get_args(TokoLevel)
Level: TypeAlias = i64

TokoSpecial = Literal["plus2", "times2", "plus3", "extra_card", "rake", "shovel", "pickaxe"]
SPECIALS: Final[tuple[TokoSpecial, ...]] = get_args(TokoSpecial)
Special: TypeAlias = i64
PLUS_TWO: Final = 0
TIMES_TWO: Final = 1
PLUS_THREE: Final = 2
EXTRA_CARD: Final = 3
AS_RAKE: Final = 4
AS_SHOVEL: Final = 5
AS_PICKAXE: Final = 6

# Where a face-up card lies: on top of the pile, or beside it.
TokoSlot = Literal["pile", "extra"]
SLOTS: Final[tuple[TokoSlot, ...]] = get_args(TokoSlot)
Slot: TypeAlias = i64
SLOT_COUNT: Final = 2
PILE: Final = 0
EXTRA: Final = 1

# From worst to best.
TokoResult = Literal["lost", "completed", "trophy", "legendary"]
RESULTS: Final[tuple[TokoResult, ...]] = get_args(TokoResult)
Result: TypeAlias = i64
LOST: Final = 0
COMPLETED: Final = 1
TROPHY: Final = 2
LEGENDARY: Final = 3


def treasure_names(treasures: Treasures) -> list[TokoTreasure]:
    return [TREASURES[treasure] for treasure in sets.listed(treasures)]
