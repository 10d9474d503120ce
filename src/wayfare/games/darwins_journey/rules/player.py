"""One player's board and pieces. Sets are `i64` and most sequences tuples, as in `core.sets`."""

from typing import Final

from mypy_extensions import i64

from wayfare.core.pickling import Recipe, by_fields
from wayfare.games.darwins_journey.components.printed import SealNeeds
from wayfare.games.darwins_journey.components.terms import BLUE, GREEN, PURPLE, RED, YELLOW
from wayfare.kit.types import NONE

NO_LAG_CAP: Final = 999
# Stands in for a list until the set-up or a copy gives the real one.
NOTHING: Final[list[int]] = []


class Worker:
    """A worker's row of seals. It never changes: a new seal makes a new one."""

    def __init__(self, seals: tuple[i64, ...], crew: i64) -> None:
        self.seals: tuple[int, ...] = seals
        self.crew = crew
        self.size: i64 = len(seals)
        self.green: i64 = 0
        self.blue: i64 = 0
        self.yellow: i64 = 0
        self.red: i64 = 0
        self.purple: i64 = 0
        for seal in seals:
            if seal == GREEN:
                self.green += 1
            elif seal == BLUE:
                self.blue += 1
            elif seal == YELLOW:
                self.yellow += 1
            elif seal == RED:
                self.red += 1
            else:
                self.purple += 1

    def __reduce__(self) -> Recipe:
        return Worker, (self.seals, self.crew)

    def count(self, colour: i64) -> i64:
        if colour == GREEN:
            return self.green
        if colour == BLUE:
            return self.blue
        if colour == YELLOW:
            return self.yellow
        return self.purple if colour == PURPLE else self.red

    def short_of(self, needs: SealNeeds) -> i64:
        """How many of these seals it lacks, once its purple ones have stood in."""
        short = needs.lacking(self.green, self.blue, self.yellow, self.red) - self.purple
        return max(short, 0)

    def missing(self, needs: SealNeeds) -> list[int]:
        """The colours that it lacks, before any purple seal stands in."""
        lacking = list(needs.colours)
        for seal in self.seals:
            if seal in lacking:
                lacking.remove(seal)
        return lacking


class Player:
    def __init__(self, seat: i64) -> None:
        self.seat = seat
        self.score: i64 = 0
        self.points: tuple[int, ...] = ()  # by score source
        self.coins: i64 = 0
        self.knowledge: i64 = 0
        self.evolution: i64 = 0

        self.workers: tuple[Worker, ...] = ()
        self.longest_row: i64 = 0
        self.seals_taken: i64 = 0
        self.worker_spots = NOTHING  # changed in place, so a clone copies it
        self.hired: i64 = 0  # workers in play
        self.ready: i64 = 0  # workers not yet placed this round
        self.lenses_left: i64 = 0
        self.lens_spots: i64 = 0
        self.tents_left: i64 = 0
        self.camps: i64 = 0
        self.stacks: tuple[int, ...] = ()  # the used stamps come last
        self.sent: tuple[int, ...] = ()  # by envelope
        self.at: tuple[int, ...] = ()  # by track; NONE with no explorer there
        self.researched: i64 = 0

        self.objectives: i64 = 0  # unclaimed, in the reserve or on a slot
        self.reserve: i64 = 0
        # Those of `objectives` that may be met, and the objectives and progress that held then.
        self.hopeful: i64 = 0
        self.hopeful_of: i64 = 0
        self.hopeful_with: i64 = 0
        self.slot_tiles: tuple[int, ...] = ()
        self.slots_filled: i64 = 0
        self.slots_claimed: i64 = 0
        self.crew: i64 = 0
        self.unclaimed_crew: i64 = 0

        self.free_scrolls = False
        self.extra_books: i64 = 0
        self.penalty_cut: i64 = 0
        self.lag_cap: i64 = NO_LAG_CAP
        self.tiles_used: i64 = 0
        self.starting_place: i64 = NONE

    def __reduce__(self) -> Recipe:
        return by_fields(self, self.seat)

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
        copy.hopeful = self.hopeful
        copy.hopeful_of = self.hopeful_of
        copy.hopeful_with = self.hopeful_with
        copy.slot_tiles = self.slot_tiles
        copy.slots_filled = self.slots_filled
        copy.slots_claimed = self.slots_claimed
        copy.crew = self.crew
        copy.unclaimed_crew = self.unclaimed_crew
        copy.free_scrolls = self.free_scrolls
        copy.extra_books = self.extra_books
        copy.penalty_cut = self.penalty_cut
        copy.lag_cap = self.lag_cap
        copy.tiles_used = self.tiles_used
        copy.starting_place = self.starting_place
        return copy
