"""The game's fixed vocabulary. The rules use each word's position in its tuple."""

from typing import Final

from wayfare.games.toko_island.schema import (
    TokoLevel,
    TokoMission,
    TokoPhase,
    TokoResult,
    TokoSize,
    TokoSlot,
    TokoSpecial,
    TokoTool,
    TokoTreasure,
    TokoZone,
)

TREASURES: Final[tuple[TokoTreasure, ...]] = ("tiki", "mask", "jade", "necklace", "fossil", "comb")
TREASURE_COUNT: Final = 6

SIZES: Final[tuple[TokoSize, ...]] = ("small", "medium", "large")
SIZE_COUNT: Final = 3

# Each tool explores the zone in the same position.
TOOLS: Final[tuple[TokoTool, ...]] = ("rake", "shovel", "pickaxe")
ZONES: Final[tuple[TokoZone, ...]] = ("beach", "jungle", "mountains")
ZONE_COUNT: Final = 3

MISSIONS: Final[tuple[TokoMission, ...]] = ("lamarck", "kablik", "herschel", "darwin")
LAMARCK: Final = 0
KABLIK: Final = 1
HERSCHEL: Final = 2
DARWIN: Final = 3

LEVELS: Final[tuple[TokoLevel, ...]] = ("easy", "medium", "hard")

SPECIALS: Final[tuple[TokoSpecial, ...]] = (
    "plus2",
    "times2",
    "plus3",
    "extra_card",
    "rake",
    "shovel",
    "pickaxe",
)
PLUS_TWO: Final = 0
TIMES_TWO: Final = 1
PLUS_THREE: Final = 2
EXTRA_CARD: Final = 3
AS_RAKE: Final = 4

SLOTS: Final[tuple[TokoSlot, ...]] = ("pile", "extra")
PILE: Final = 0
EXTRA: Final = 1

PHASES: Final[tuple[TokoPhase, ...]] = (
    "deal",
    "draw",
    "face",
    "tool",
    "dig",
    "serve",
    "place",
    "over",
)
DEAL: Final = 0
DRAW: Final = 1
FACE: Final = 2
TOOL: Final = 3
DIG: Final = 4
SERVE: Final = 5
PLACE: Final = 6
OVER: Final = 7

RESULTS: Final[tuple[TokoResult, ...]] = ("lost", "completed", "trophy", "legendary")
LOST: Final = 0
COMPLETED: Final = 1
TROPHY: Final = 2
LEGENDARY: Final = 3
