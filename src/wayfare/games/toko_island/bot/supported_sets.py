"""Which component sets the forecast plays. It learned only the standard one.

Within these bounds it plays about as well as the rules of thumb or better; past them, often worse.
"""

from itertools import pairwise
from typing import Final

from wayfare.games.toko_island.components.schema import TokoFile
from wayfare.games.toko_island.components.terms import SIZES, ZONES

CARDS: Final = range(8, 11)
TOKENS: Final = range(30, 46)
TOOLS: Final = range(12, 25)
MOST_ACTIONS: Final = 4
KABLIK_POINTS: Final = [3, 2, 1]
# It expects small tops on the beach, medium ones in the jungle, and large ones in the mountains.
MOST_ODD_RECESSES: Final = 0.25


def suits_forecast(file: TokoFile) -> bool:
    """The same for every mission, so that a report on a set has one bot."""
    return (
        file.missions.cards in CARDS
        and file.missions.kablik_points.by_size() == KABLIK_POINTS
        and sum(file.tools.counts()) in TOOLS
        and all(bay.actions <= MOST_ACTIONS for bay in file.ship.bays)
        and _knows_island(file)
    )


def _knows_island(file: TokoFile) -> bool:
    recesses = file.island.recesses
    tokens = odd = 0
    for recess in recesses:
        sizes = [SIZES.index(size) for size in recess.layers]
        if any(above <= below for above, below in pairwise(sizes)):
            return False
        tokens += len(sizes)
        odd += int(sizes[0] != ZONES.index(recess.zone))
    return tokens in TOKENS and odd <= MOST_ODD_RECESSES * len(recesses)
