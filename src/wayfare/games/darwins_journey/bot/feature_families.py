"""The inputs of the value network: small facts about one player's position."""

from typing import Final

from wayfare.games.darwins_journey.components import effects as fx
from wayfare.games.darwins_journey.components import terms
from wayfare.kit.network.features import Family, add_family

FAMILIES: Final[list[Family]] = []


def _family(name: str, things: int, levels: int) -> Family:
    return add_family(FAMILIES, name, things, levels)


# No standard objective asks for coins, VP or knowledge, so there is nothing to learn of those.
_COUNTED: Final = terms.COUNT_COINS
PLAYERS: Final = _family("players", 1, 3)
PHASE: Final = _family("phase", 7, 6)
PLACEMENTS: Final = _family("placements left", 1, 25)
READY: Final = _family("ready workers, by round", 5, 6)
TURN_ORDER: Final = _family("place in turn order, now and reserved", 2, 4)
COINS: Final = _family("coins", 1, 24)
KNOWLEDGE: Final = _family("knowledge", 1, 5)
EVOLUTION: Final = _family("evolution", 1, 36)
LENSES: Final = _family("lenses", 1, 6)
TENTS: Final = _family("tents", 1, 5)
ROWS: Final = _family("longest, middle and shortest row", 3, 6)
READY_ROW: Final = _family("longest ready row", 1, 6)
READY_PLAIN: Final = _family("first and fifth worker ready", 2, 1)
COLOUR_DEPTH: Final = _family("most of a colour on a worker", 4, 4)
COLOUR_SPREAD: Final = _family("workers with a colour", 4, 3)
PAGE_OPEN: Final = _family("spots unlocked on a page", 4, 2)
PAGE_POWER: Final = _family("best spot of a page in reach", 4, 4)
PAGE_READY: Final = _family("the same, free and for a ready worker", 4, 4)
PENALTY: Final = _family("section occupied", 6, 1)
TILE_OPEN: Final = _family("unlocked tile, by nearness", 12, 3)
TILE_LOCKED: Final = _family("locked tile, by nearness", 12, 3)
TILE_READY: Final = _family("tile usable now", 12, 1)
SCROLL: Final = _family("cheapness of a colour", 4, 4)
DRAFTED: Final = _family("crew card kept", 16, 1)
CREW: Final = _family("unclaimed crew card, by nearness", 16, 6)
ANY_CREW: Final = _family("any crew card, by nearness", 1, 6)
SLOT_CLAIMED: Final = _family("slot claimed", 10, 1)
SLOT_WAITING: Final = _family("tile on a slot, by nearness", 10, 6)
RESERVE: Final = _family("reserve tile of a metal, by nearness", 2, 6)
LACKING: Final = _family("what an objective lacks", _COUNTED, 3)
ON_OFFER: Final = _family("nearest displayed tile of a metal", 2, 6)
SPACE: Final = _family("space on a track", 4, 27)
LAG: Final = _family("markers passed, by round", 5, 6)
NEW_NEAR: Final = _family("new specimens in 2 steps, on land and at sea", 2, 3)
NEW_FAR: Final = _family("new specimens in 4 steps", 2, 4)
NEW_WANTED: Final = _family("wanted specimens: 2 steps, 4 steps, museum", 3, 4)
NEW_UNDELIVERED: Final = _family("undelivered new specimens in 2 and 4 steps", 2, 4)
CAMP_NEAR: Final = _family("free camps in 2 steps, on land and at sea", 2, 2)
CAMP_FAR: Final = _family("free camps in 4 steps", 2, 3)
STACK: Final = _family("stamps sent from a stack", 3, 4)
ENVELOPE_PLACE: Final = _family("correspondence tile, second or first", 8, 2)
ENVELOPE_STAMPS: Final = _family("correspondence tile, own stamps", 8, 6)
ENVELOPE_RIVAL: Final = _family("correspondence tile, best rival's stamps", 8, 5)
RESEARCHED: Final = _family("specimens researched", 1, 12)
DELIVERABLE: Final = _family("deliverable: all, and those no rival has", 2, 5)
DELIVERY: Final = _family("steps for the best and next delivery", 2, 8)
MUSEUM: Final = _family("specimens displayed", 1, 16)
MUSEUM_ROWS: Final = _family("rows that lack 0, 1 and 2", 3, 4)
GOAL: Final = _family("goal to come, by rounds until it", 12, 5)
GOAL_COUNT: Final = _family("goal to come, by count", 12, 6)
GOAL_DEBT: Final = _family("lag beyond a goal's VP, by rounds until it", 5, 5)
GOAL_LAG: Final = _family("lag, by rounds until the goal", 5, 5)
TASK: Final = _family("pending effect, by amount", len(fx.KINDS), 6)
TASK_KIND: Final = _family("pending effect that is priced, or flexible", 2 * len(fx.KINDS), 1)
TASK_CAMP: Final = _family("pending camp", 9, 1)
TASK_ENVELOPE: Final = _family("pending stamps for a correspondence tile", 8, 4)
FEATURE_COUNT: Final = FAMILIES[-1].end()
