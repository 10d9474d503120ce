"""Which spots a worker's seals open, worked out once for each mix of colours."""

from mypy_extensions import i64

from wayfare.games.darwins_journey.components.printed import Offer
from wayfare.games.darwins_journey.components.terms import COLOURS
from wayfare.games.darwins_journey.rules.player import Worker
from wayfare.kit.sets import first, only


class Access:
    """The spots and special tiles that a mix opens with some number of stand-in seals.

    A special spot asks nothing itself: its tile does.
    """

    def __init__(self, spots: i64, tiles: i64) -> None:
        self.spots = spots
        self.tiles = tiles


class AccessTable:
    def __init__(self, spots: list[Offer], tiles: list[Offer]) -> None:
        self.spots = spots
        self.tiles = tiles
        self.nothing = Access(0, 0)
        self.everything = Access(first(len(spots)), first(len(tiles)))
        self.longest_need: i64 = max([0] + [offer.needs.total for offer in spots + tiles])
        mixes = (int(self.longest_need) + 1) ** COLOURS
        # By the mix and the stand-ins; None until a worker has had those.
        self.known: list[Access | None] = [None] * (mixes * self.longest_need)

    def look_up(self, worker: Worker, knowledge: i64) -> Access:
        stand_ins = worker.purple + knowledge
        if stand_ins >= self.longest_need:
            return self.everything
        index = self._mix(worker) * self.longest_need + stand_ins
        access = self.known[index]
        if access is None:
            spots = _within(self.spots, worker, stand_ins)
            access = self.known[index] = Access(spots, _within(self.tiles, worker, stand_ins))
        return access

    def _mix(self, worker: Worker) -> i64:
        """Numbers the mixes. Seals of a colour beyond the longest need make no difference."""
        most = self.longest_need
        mix = min(worker.green, most)
        mix = mix * (most + 1) + min(worker.blue, most)
        mix = mix * (most + 1) + min(worker.yellow, most)
        return mix * (most + 1) + min(worker.red, most)


def _within(offers: list[Offer], worker: Worker, stand_ins: i64) -> i64:
    found: i64 = 0
    for index, offer in enumerate(offers):
        if offer.needs.lacking(worker.green, worker.blue, worker.yellow, worker.red) <= stand_ins:
            found |= only(index)
    return found
