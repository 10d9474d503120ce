"""The game's fixed numbers and names: what no component file changes.

Compiled rules compare ints, and files, views and events hold names. So each kind of thing has a
`Literal` of names and constants in the same order, which `test_terms.py` holds together.
"""

from typing import Final, Literal, TypeAlias, get_args

from mypy_extensions import i64

# Places in the lists of `Components`, or of a player's pieces. All count from 0.
SpotIndex: TypeAlias = i64
WorkerIndex: TypeAlias = i64
TrackIndex: TypeAlias = i64
SpaceIndex: TypeAlias = i64  # on its track
CampIndex: TypeAlias = i64
SpecimenIndex: TypeAlias = i64
SlotIndex: TypeAlias = i64
Tile: TypeAlias = i64  # an objective, special tile, correspondence tile or Beagle goal
ScrollPlace: TypeAlias = i64  # in reading order
Stack: TypeAlias = i64
Envelope: TypeAlias = i64

ROUNDS: Final = 5
MAX_PLAYERS: Final = 4
WORKERS: Final = 5
FIFTH_WORKER: Final = 4
# The workers that can take seals. The first has its printed purple one, and the fifth none.
FIRST_STUDENT: Final = 1
LAST_STUDENT: Final = 3
STUDENTS: Final = 3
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

# Alfred is no seat, but he owns pieces as a player does, under the number after the one seat's.
ALFRED: Final = 1
ALFRED_NAME: Final = "Alfred"
ROWS: Final = 4
ROW_LETTERS: Final = "ABCD"
BONUS_CARDS: Final = 2
# Where a game against him is set up unlike one for two.
SOLO_SPECIAL_SPOTS: Final = 4
SOLO_DISPLAYED: Final = 1
SOLO_CREW_DEALT: Final = 5

DarwinAlfredLevel = Literal["white", "blue", "yellow", "green"]
LEVELS: Final[tuple[DarwinAlfredLevel, ...]] = get_args(DarwinAlfredLevel)

OptionKind: TypeAlias = i64
DarwinAlfredOptionKind = Literal["main", "unlock", "special", "deliver", "rest"]
OPTION_KINDS: Final[tuple[DarwinAlfredOptionKind, ...]] = get_args(DarwinAlfredOptionKind)
OPTION_MAIN: Final = 0
OPTION_UNLOCK: Final = 1
OPTION_SPECIAL: Final = 2
OPTION_DELIVER: Final = 3
OPTION_REST: Final = 4

DarwinSpecies = Literal["reptile", "plant", "bird", "fossil"]
DarwinArea = Literal[
    "exploration", "navigation", "correspondence", "academy", "special", "small", "square"
]
DarwinGlass = Literal["round", "square", "lens"]

Colour: TypeAlias = i64
DarwinColour = Literal["green", "blue", "yellow", "red"]
DarwinSeal = Literal[DarwinColour, "purple"]
COLOUR_NAMES: Final[tuple[DarwinColour, ...]] = get_args(DarwinColour)
SEAL_NAMES: Final[tuple[DarwinSeal, ...]] = get_args(DarwinSeal)
SEAL_LETTERS: Final = "GBYRP"
GREEN: Final = 0
BLUE: Final = 1
YELLOW: Final = 2
RED: Final = 3
PURPLE: Final = 4
COLOURS: Final = 4

Metal: TypeAlias = i64
DarwinMetal = Literal["silver", "gold"]
METALS: Final[tuple[DarwinMetal, ...]] = get_args(DarwinMetal)

Distinction: TypeAlias = i64
DarwinDistinction = Literal["none", "silver", "gold"]
DISTINCTIONS: Final[tuple[DarwinDistinction, ...]] = get_args(DarwinDistinction)
DISTINCTION_NONE: Final = 0
DISTINCTION_SILVER: Final = 1
DISTINCTION_GOLD: Final = 2

# What objectives and Beagle goals count: seals by colour, groups of specimens, and then the rest.
Counted: TypeAlias = i64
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
    "ship",
]
# Objectives may also ask for what a player holds at the moment of the claim.
DarwinCounted = Literal[DarwinGoalCounted, "coins", "vp", "knowledge"]
COUNTED: Final[tuple[DarwinCounted, ...]] = get_args(DarwinCounted)
COUNT_EMPTY_STACKS: Final = 12
COUNT_LENSES: Final = 13
COUNT_TENTS: Final = 14
COUNT_OBJECTIVES: Final = 15
COUNT_EVOLUTION: Final = 16
COUNT_SHIP: Final = 17  # 1 when level with the Beagle or ahead of it
COUNT_COINS: Final = 18
COUNT_VP: Final = 19
COUNT_KNOWLEDGE: Final = 20

# The lines of the score: those of play, then those of the end, and one that only Alfred has.
ScoreSource: TypeAlias = i64
DarwinScoreSource = Literal[
    "islands",
    "ocean",
    "campsites",
    "diary",
    "crew",
    "correspondence",
    "goals",
    "objectives",
    "seals",
    "tents",
    "evolution",
    "coins",
    "knowledge",
    "bonus",
]
SCORE_SOURCES: Final[tuple[DarwinScoreSource, ...]] = get_args(DarwinScoreSource)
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
FROM_BONUS: Final = 13

# Why the rules bar a target.
DarwinBar = Literal[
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
