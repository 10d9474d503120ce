"""How the `easy` and `normal` teammates forget.

A face fades as more tokens are turned after it, and lasts longer each time it is seen again.
Each sighting has one lot, drawn from the bot's seed, so a face stays forgotten until it is next
turned.
"""

import math
from typing import Final

from wayfare.core.rng import Rng
from wayfare.games.toko_island.components.printed import Token
from wayfare.games.toko_island.rules.position import Position
from wayfare.kit import sequences
from wayfare.kit.types import NONE

# After this many other tokens, a face seen once is remembered half of the time.
HALF_LIVES: Final = {"easy": 4.0, "normal": 10.0}
# More than a game can have, so that no two bots share a lot.
SIGHTINGS_BOUND: Final = 1000


def recall(position: Position, level: str, seed: int) -> Position:
    if level not in HALF_LIVES:
        return position
    sightings, forgotten = position.sightings, set()
    for place, moment in {place: moment for moment, place in enumerate(sightings)}.items():
        since = len(sightings) - 1 - moment
        half_life = HALF_LIVES[level] * sightings.count(place)
        if Rng(seed * SIGHTINGS_BOUND + moment).random() >= math.pow(0.5, since / half_life):
            forgotten.add(place)
    recalled = position.clone()
    recalled.tops = [_forget(recalled, top, forgotten) for top in position.tops]
    return recalled


def _forget(position: Position, token: Token | None, places: set[int]) -> Token | None:
    """This face-down token and those under it, with the faces at these places unseen again."""
    if token is None:
        return None
    if token.place in places and token.face != NONE:
        sequences.add(position.unseen[token.size], token.face, 1)
        token = token.showing(NONE)
    return token.lying_on(_forget(position, token.below, places))
