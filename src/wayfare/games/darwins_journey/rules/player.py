"""One player's board and pieces. Tuples are replaced, never changed, so that copies share them."""

from typing import Any, Final, final

from mypy_extensions import i64

from wayfare.core.pickling import Recipe, by_fields
from wayfare.games.darwins_journey.components import terms
from wayfare.games.darwins_journey.components.printed import Seals
from wayfare.kit.types import NONE, BitSet, Card, Seat

NO_LAG_CAP: Final = 999
# Stands in for a list until the set-up or a copy gives the real one.
NOTHING: Final[list[Any]] = []


@final
class Worker(Seals):
    """A row of seals, and the crew card that it claimed. A new seal makes a new `Worker`."""

    def __init__(self, seals: tuple[terms.Colour, ...], crew: Card = NONE) -> None:
        super().__init__(seals)
        self.crew = crew

    def __reduce__(self) -> Recipe:
        return Worker, (self.seals, self.crew)

    def short_of(self, needs: Seals) -> i64:
        """How many of these seals it lacks, once its purple ones have stood in."""
        matched = min(self.green, needs.green) + min(self.blue, needs.blue)
        matched += min(self.yellow, needs.yellow) + min(self.red, needs.red)
        return max(needs.size - matched - self.purple, 0)

    def missing(self, needs: Seals) -> list[terms.Colour]:
        """The colours that it lacks, before any purple seal stands in."""
        lacking = list(needs.seals)
        for seal in self.seals:
            if seal in lacking:
                lacking.remove(seal)
        return lacking


@final
class Player:
    def __init__(self, seat: Seat) -> None:
        self.seat = seat
        self.score: i64 = 0
        self.points: tuple[i64, ...] = ()  # by score source
        self.coins: i64 = 0
        self.knowledge: i64 = 0
        self.evolution: i64 = 0

        self.workers: list[Worker] = NOTHING  # copies share it too, so use `set_worker`
        self.longest_row: i64 = 0
        self.seals_taken: i64 = 0
        self.worker_spots: list[terms.SpotIndex] = NOTHING
        self.hired: BitSet = 0  # workers in play
        self.ready: BitSet = 0  # workers not yet placed this round
        self.lenses_left: i64 = 0
        self.lens_spots: BitSet = 0
        self.tents_left: i64 = 0
        self.camps: BitSet = 0
        self.stacks: tuple[i64, ...] = ()  # the used stamps come last
        self.sent: tuple[i64, ...] = ()  # by envelope
        self.at: tuple[terms.SpaceIndex, ...] = ()  # by track; NONE with no explorer there
        self.researched: BitSet = 0

        self.objectives: BitSet = 0  # unclaimed, in the reserve or on a slot
        self.reserve: BitSet = 0
        self.slot_tiles: tuple[terms.Tile, ...] = ()
        self.slots_filled: BitSet = 0
        self.slots_claimed: BitSet = 0
        # See `objectives.rule_out`.
        self.ruled_out: BitSet = 0
        self.ruled_out_at: i64 = NONE
        self.crew: BitSet = 0
        self.unclaimed_crew: BitSet = 0

        self.free_scrolls = False
        self.extra_books: i64 = 0
        self.penalty_cut: i64 = 0
        self.lag_cap: i64 = NO_LAG_CAP
        # These two are only for balance reports.
        self.tiles_used: BitSet = 0
        self.starting_place: i64 = NONE

    def __reduce__(self) -> Recipe:
        return by_fields(self, self.seat)

    def set_worker(self, number: terms.WorkerIndex, worker: Worker) -> None:
        self.workers = self.workers.copy()
        self.workers[number] = worker

    def clone(self) -> "Player":
        copy = Player(self.seat)
        copy.score = self.score
        copy.points = self.points
        copy.coins = self.coins
        copy.knowledge = self.knowledge
        copy.evolution = self.evolution
        copy.workers = self.workers
        copy.longest_row = self.longest_row
        copy.seals_taken = self.seals_taken
        copy.worker_spots = self.worker_spots.copy()
        copy.hired = self.hired
        copy.ready = self.ready
        copy.lenses_left = self.lenses_left
        copy.lens_spots = self.lens_spots
        copy.tents_left = self.tents_left
        copy.camps = self.camps
        copy.stacks = self.stacks
        copy.sent = self.sent
        copy.at = self.at
        copy.researched = self.researched
        copy.objectives = self.objectives
        copy.reserve = self.reserve
        copy.slot_tiles = self.slot_tiles
        copy.slots_filled = self.slots_filled
        copy.slots_claimed = self.slots_claimed
        copy.ruled_out = self.ruled_out
        copy.ruled_out_at = self.ruled_out_at
        copy.crew = self.crew
        copy.unclaimed_crew = self.unclaimed_crew
        copy.free_scrolls = self.free_scrolls
        copy.extra_books = self.extra_books
        copy.penalty_cut = self.penalty_cut
        copy.lag_cap = self.lag_cap
        copy.tiles_used = self.tiles_used
        copy.starting_place = self.starting_place
        return copy
