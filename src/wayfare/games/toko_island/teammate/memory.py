"""How the `easy` and `normal` teammates forget.

A face fades as more tokens are turned after it, and lasts longer each time it is seen again.
Each sighting has one lot, drawn from the bot's seed, so a face stays forgotten until it is next
turned.
"""

import math
from typing import Final

from wayfare.core.rng import Rng
from wayfare.games.toko_island.state import TokoState
from wayfare.games.toko_island.terms import TREASURE_COUNT
from wayfare.kit.types import NONE

# After this many other tokens, a face seen once is remembered half of the time.
HALF_LIVES: Final = {"easy": 4.0, "normal": 10.0}
# More than a game can have, so that no two bots share a lot.
SIGHTINGS_BOUND: Final = 1000


def recall(state: TokoState, level: str, seed: int) -> TokoState:
    if level not in HALF_LIVES:
        return state
    recalled = state.clone()
    last_seen = {cell: moment for moment, cell in enumerate(state.sightings)}
    for cell, moment in last_seen.items():
        if state.gone[cell] or cell in state.up or cell == state.held:
            continue
        since = len(state.sightings) - 1 - moment
        half_life = HALF_LIVES[level] * state.sightings.count(cell)
        lot = Rng(seed * SIGHTINGS_BOUND + moment).random()
        if lot >= math.pow(0.5, since / half_life):
            _forget(recalled, cell)
    return recalled


def _forget(state: TokoState, cell: int) -> None:
    if state.faces[cell] != NONE:
        state.unseen[state.parts.cell_size[cell] * TREASURE_COUNT + state.faces[cell]] += 1
        state.faces[cell] = NONE
