"""The inputs of the forecast: small facts about a position, which name no treasure or recess.

A treasure's *demand* says how many face-down cards show it, and its *interest* is that with whether
a live card does. A *site* is a zone and a depth. A token is *in reach* if a tool can dig to it.
"""

from functools import partial
from typing import Final

from wayfare.games.toko_island.bot.feature_sinks import Family, add_family
from wayfare.games.toko_island.bot.queries import DEEPEST
from wayfare.games.toko_island.components.terms import SIZE_COUNT, SPECIALS, ZONE_COUNT

MOST_DEMAND: Final = 3
INTERESTS: Final = (MOST_DEMAND + 1) * 2
SITES: Final = 6
# What finding a token of some size does to the trophy's odds.
RUINOUS: Final = 0
POOR: Final = 1
FAIR: Final = 2
GOOD: Final = 3
WORTHS: Final = 4
# What one layer of a recess holds. A recess is these digits, from the top down.
TAKEN: Final = 1
UNSEEN: Final = 2
USELESS: Final = 3
IN_DEMAND: Final = 4
SOUGHT: Final = 5

FAMILIES: Final[list[Family]] = []
_family: Final = partial(add_family, FAMILIES)

STOCK: Final = _family("tools in a stack", DEEPEST * ZONE_COUNT, 4)
ZONE_ACTIONS: Final = _family("actions for a zone", ZONE_COUNT, 15)
ZONE_TOOLS: Final = _family("tools for a zone", ZONE_COUNT, 6)
ACTIONS: Final = _family("actions", 1, 34)
TOOLS: Final = _family("tools", 1, 16)
FINDS: Final = _family("finds to make", 1, 13)
ACTIONS_A_FIND: Final = _family("actions for each find", 1, 31)
TOOLS_A_FIND: Final = _family("tools for each find", 1, 19)
SPECIAL: Final = _family("special token in hand", len(SPECIALS), 1)
DECK: Final = _family("face-down cards with one treasure, two, and more", 3, 10)
LIVE: Final = _family("treasures sought, cards live, and cards begun", 3, 3)
TURN: Final = _family("actions left in a zone, with a card live or due", 2 * ZONE_COUNT, 6)

RECESS: Final = _family("recess", SOUGHT + SOUGHT**2 + SOUGHT**3, 1)
UNSEEN_TOPS: Final = _family("unseen tops in a zone, by its tools", ZONE_COUNT * 4, 6)
LOAD: Final = _family("actions for a zone, by those that its known finds take", ZONE_COUNT * 5, 12)
ROOM: Final = _family("actions for a zone, by its unseen tokens in reach", ZONE_COUNT * 5, 12)

KNOWN: Final = _family(
    "tools that reach a treasure's first, second and third known token", 3 * INTERESTS * SITES, 3
)
UNKNOWN: Final = _family("no first, second or third known token", 3 * INTERESTS, 1)
AT_HAND: Final = _family("actions left, by the cost of a known token", INTERESTS * 4, 3)
HIT: Final = _family("odds of a size being a treasure, by what is short", 9 * SIZE_COUNT, 11)
FRESH: Final = _family("odds of a size being any treasure that is short", 4 * SIZE_COUNT, 11)
SHORT: Final = _family("finds with no known token, by the cards to go", 11, 7)

SERVED: Final = _family("share of the deck with a known token, by depth", DEEPEST, 8)
SERVED_NOW: Final = _family("share of the deck with a token at hand", DEEPEST * 4, 9)
NEXT_CARD: Final = _family("odds of meeting the next card in this turn", DEEPEST * 3, 15)
ZONE_ODDS: Final = _family("odds of a find by exploring a zone", ZONE_COUNT * DEEPEST * 4, 8)
TOOL_ODDS: Final = _family("odds of a find with 1, 2 and 3 actions, and in this turn", 4 * 4, 15)

SHIFT: Final = _family("what a size does to the trophy's odds", SIZE_COUNT, 14)
TROPHY_ODDS: Final = _family("the trophy's odds, by the finds to come", 11, 14)
SPARE_POINTS: Final = _family("Kablik's points over the trophy, if the rest are medium", 1, 16)
SIZE_KNOWN: Final = _family("known finds of a size, by its worth", SIZE_COUNT * WORTHS, 4)
SIZE_SOUGHT: Final = _family("size of the known sought token, by worth", SIZE_COUNT * WORTHS, 1)
SIZE_AT_HAND: Final = _family("odds of a find of a size in this turn", SIZE_COUNT * WORTHS, 11)
POINTS_SHORT: Final = _family("Darwin's points to find, by those on offer", 10, 7)

FEATURE_COUNT: Final = FAMILIES[-1].end()
