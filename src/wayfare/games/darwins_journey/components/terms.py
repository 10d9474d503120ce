"""The game's fixed numbers and names: what no component file changes."""

from typing import Final, get_args

from wayfare.games.darwins_journey.components.schema import names as common

ROUNDS: Final = 5
WORKERS: Final = 5
# Worker 1 has its printed purple seal and worker 5 never has one. These count from 0.
FIRST_STUDENT: Final = 1
LAST_STUDENT: Final = 3
SPECIAL_SPOTS: Final = 6
SPECIAL_COLUMNS: Final = 2
ENVELOPES: Final = 3
STACKS: Final = 3
USED_STAMPS: Final = STACKS
SCROLL_WIDTH: Final = 3
MUSEUM_SIDE: Final = 4
SPECIMENS: Final = 16
DISPLAYED_OF_A_METAL: Final = 2
CREW_DEALT: Final = 4
CREW_KEPT: Final = 3
MAX_PLAYERS: Final = 4

GREEN: Final = 0
BLUE: Final = 1
YELLOW: Final = 2
RED: Final = 3
PURPLE: Final = 4
COLOURS: Final = 4
SEAL_NAMES: Final[tuple[str, ...]] = get_args(common.DarwinSeal)
SEAL_LETTERS: Final = "GBYRP"
SPECIES: Final[tuple[str, ...]] = get_args(common.DarwinSpecies)

SILVER: Final = 0
GOLD: Final = 1
METALS: Final[tuple[str, ...]] = get_args(common.DarwinMetal)
DISTINCTIONS: Final[tuple[str, ...]] = get_args(common.DarwinDistinction)

# What objectives and Beagle goals count. The first four are in the order of the colours.
COUNTED: Final[tuple[str, ...]] = get_args(common.DarwinCounted)
COUNT_EMPTY_STACKS: Final = 12
COUNT_LENSES: Final = 13
COUNT_TENTS: Final = 14
COUNT_OBJECTIVES: Final = 15
COUNT_EVOLUTION: Final = 16
COUNT_SHIP: Final = 17
COUNT_COINS: Final = 18
COUNT_VP: Final = 19
COUNT_KNOWLEDGE: Final = 20

SCORE_SOURCES: Final[tuple[str, ...]] = get_args(common.DarwinScoreSource)
FROM_ISLANDS: Final = 0
FROM_OCEAN: Final = 1
FROM_CAMPSITES: Final = 2
FROM_DIARY: Final = 3
FROM_CREW: Final = 4
FROM_CORRESPONDENCE: Final = 5
FROM_GOALS: Final = 6
FROM_OBJECTIVES: Final = 7
FROM_SEALS: Final = 8
FROM_TENTS: Final = 9
FROM_EVOLUTION: Final = 10
FROM_COINS: Final = 11
FROM_KNOWLEDGE: Final = 12
SOURCE_COUNT: Final = 13
