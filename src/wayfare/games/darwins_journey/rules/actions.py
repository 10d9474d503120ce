"""Numbers and names every action. Each verb has a run of numbers, in the order of the verbs."""

from typing import Final

from mypy_extensions import i64

from wayfare.core.pickling import Recipe
from wayfare.games.darwins_journey.components import terms
from wayfare.games.darwins_journey.components.loaded import Components
from wayfare.kit.sets import listed, offer, only
from wayfare.kit.types import NONE

SKIP: Final = 0
DONE: Final = 1
PLACE: Final = 2
MOVE: Final = 3
USE: Final = 4
STAMP: Final = 5
SEAL: Final = 6
PURPLE: Final = 7
UNLOCK: Final = 8
BORROW: Final = 9
TENT: Final = 10
REVISIT: Final = 11
LAND: Final = 12
DELIVER: Final = 13
RESEARCH: Final = 14
TAKE: Final = 15
WAIVE: Final = 16
COPY: Final = 17
KEEP: Final = 18
PAIR: Final = 19
# Claims come after those, because they are added to the end of any decision's actions.
CLAIM: Final = 20
CREW: Final = 21
# A waiver onto the other metal. It comes last so that the rest are numbered alike in every version
# of the rules.
WAIVE_ACROSS: Final = 22
DRAW_SPECIAL: Final = 23
DRAW_LETTER: Final = 24
DRAW_SEAL: Final = 25
DRAW_OBJECTIVE: Final = 26
DRAW_SEAT: Final = 27
DRAW_GOAL: Final = 28
DRAW_SPECIMEN: Final = 29
DRAW_CREW: Final = 30

# `skip` and `done` have one action each, so `place` starts at its own number.
FIRST_PLACING: Final = PLACE
STUDENTS: Final = terms.LAST_STUDENT - terms.FIRST_STUDENT + 1
PLACE_LETTERS: Final = "abc"


class Meaning:
    """An action taken apart: its verb, what it acts on, and with or onto what."""

    def __init__(self, verb: i64, name: str, subject: i64, detail: i64) -> None:
        self.verb = verb
        self.name = name
        self.subject = subject
        self.detail = detail


class Notation:
    def __init__(self, parts: Components) -> None:
        self.parts = parts
        self.meanings: list[Meaning] = []
        # The number of each verb's first action.
        self.starts: list[i64] = []
        # Where each objective's actions lie in the run of `take`, `waive` and `claim`.
        self.objective_offsets: list[int] = []
        # Each objective's first action in the run of WAIVE_ACROSS.
        self.waivers_across: list[int] = []
        # By the set of ready workers, all their placements on spots that ask for no seals.
        self.on_plain_spots: list[list[int]] = []
        self.on_squares: list[list[int]] = []
        self._add_turn()
        self._add_effects()
        self._add_claims()
        if parts.waives_to_either_metal:
            self._add_waivers_across()
        self._add_draws()
        self._list_plain_placements()

    def __reduce__(self) -> Recipe:
        return Notation, (self.parts,)

    def start(self, verb: i64) -> i64:
        return self.starts[verb]

    def placing(self, spot: i64, worker: i64) -> i64:
        return FIRST_PLACING + spot * terms.WORKERS + worker

    def is_placing(self, action: i64) -> bool:
        return FIRST_PLACING <= action < self.placing(len(self.parts.spots), 0)

    def spot_and_worker(self, placing: i64) -> tuple[i64, i64]:
        """The inverse of `placing`, which is quicker than looking up its meaning."""
        offset = placing - FIRST_PLACING
        return offset // terms.WORKERS, offset % terms.WORKERS

    def stamping(self, stack: i64, envelope: i64) -> i64:
        return self.start(STAMP) + stack * terms.ENVELOPES + envelope

    def for_student(self, verb: i64, subject: i64, worker: i64) -> i64:
        """`seal`, `purple` and `crew`, which name one of the workers with seal slots."""
        return self.start(verb) + subject * STUDENTS + worker - terms.FIRST_STUDENT

    def for_objective(self, verb: i64, tile: i64, slot_number: i64) -> i64:
        """`take`, `waive` and `claim`. Slot number 0 names no slot."""
        offset: i64 = self.objective_offsets[tile]
        return self.start(verb) + offset + slot_number

    def _add(self, verb: int, name: str, subject: int = 0, detail: int = 0) -> None:
        while len(self.starts) <= verb:
            self.starts.append(len(self.meanings))
        self.meanings.append(Meaning(verb, name, subject, detail))

    def _add_each(self, verb: int, word: str, names: list[str]) -> None:
        for index, name in enumerate(names):
            self._add(verb, f"{word} {name}", index)

    def _add_for_students(self, verb: int, names: list[str]) -> None:
        for index, name in enumerate(names):
            for worker in range(terms.FIRST_STUDENT, terms.LAST_STUDENT + 1):
                self._add(verb, f"{name} worker {worker + 1}", index, worker)

    def _add_for_objectives(self, verb: int, word: str) -> None:
        start = len(self.meanings)
        self.objective_offsets = []
        for tile, objective in enumerate(self.parts.objectives):
            self.objective_offsets.append(len(self.meanings) - start)
            self._add(verb, f"{word} {objective.name}", tile, NONE)
            for slot in listed(self.parts.metal_slots[objective.metal]):
                number = self.parts.slots[slot].number
                self._add(verb, f"{word} {objective.name} slot {number}", tile, slot)

    def _add_turn(self) -> None:
        self._add(SKIP, "skip")
        self._add(DONE, "done")
        for index, spot in enumerate(self.parts.spots):
            for worker in range(terms.WORKERS):
                self._add(PLACE, f"place {worker + 1} {spot.name}", index, worker)

    def _list_plain_placements(self) -> None:
        for workers in range(only(terms.WORKERS)):
            self.on_plain_spots.append([])
            self.on_squares.append([])
            for spot in listed(self.parts.plain_spots):
                offer(self.on_plain_spots[-1], self.placing(spot, 0), workers)
                if self.parts.spots[spot].section == NONE:
                    offer(self.on_squares[-1], self.placing(spot, 0), workers)

    def _add_effects(self) -> None:
        parts = self.parts
        for index, track in enumerate(parts.tracks):
            for space in track.spaces:
                self._add(MOVE, f"move {space.name}", index, space.number)
        self._add_each(USE, "use", list(parts.wordings))
        for stack in range(terms.STACKS + 1):
            name = "used" if stack == terms.USED_STAMPS else str(stack + 1)
            for envelope in range(terms.ENVELOPES):
                self._add(STAMP, f"stamp {name} to {envelope + 1}", stack, envelope)
        places = range(len(parts.scroll_costs) * terms.SCROLL_WIDTH)
        self._add_for_students(SEAL, [f"seal {scroll_place(place)}" for place in places])
        self._add_for_students(PURPLE, ["purple"])
        self._add_each(UNLOCK, "unlock", [spot.name for spot in parts.spots])
        self._add_each(BORROW, "borrow", [spot.name for spot in parts.spots])
        self._add_each(TENT, "tent", [camp.name for camp in parts.camps])
        self._add_each(REVISIT, "revisit", [camp.name for camp in parts.camps])
        self._add_each(LAND, "land", [track.name for track in parts.tracks[:-1]])
        self._add_each(DELIVER, "deliver", [specimen.name for specimen in parts.specimens])
        self._add_each(RESEARCH, "research", [specimen.name for specimen in parts.specimens])
        self._add_for_objectives(TAKE, "take")
        self._add_for_objectives(WAIVE, "waive")
        self._add_each(COPY, "copy", [card.name for card in parts.crew])
        self._add_each(KEEP, "keep", [card.name for card in parts.crew])
        self._add_each(PAIR, "pair", [str(pair + 1) for pair in range(parts.players)])

    def _add_claims(self) -> None:
        self._add_for_objectives(CLAIM, "claim")
        self._add_for_students(CREW, [f"crew {card.name}" for card in self.parts.crew])

    def _add_waivers_across(self) -> None:
        for tile, objective in enumerate(self.parts.objectives):
            self.waivers_across.append(len(self.meanings))
            for index, slot in enumerate(self.parts.slots):
                if slot.metal != objective.metal:
                    name = f"waive {objective.name} {terms.METALS[slot.metal]} slot {slot.number}"
                    self._add(WAIVE_ACROSS, name, tile, index)

    def _add_draws(self) -> None:
        parts = self.parts
        self._add_each(DRAW_SPECIAL, "draw special", [tile.name for tile in parts.specials])
        self._add_each(DRAW_LETTER, "draw correspondence", [tile.name for tile in parts.letters])
        self._add_each(DRAW_SEAL, "draw seal", list(terms.SEAL_NAMES[: terms.COLOURS]))
        self._add_each(DRAW_OBJECTIVE, "draw objective", [tile.name for tile in parts.objectives])
        self._add_each(DRAW_SEAT, "draw seat", [str(seat) for seat in range(parts.players)])
        self._add_each(DRAW_GOAL, "draw goal", [goal.name for goal in parts.goals])
        self._add_each(DRAW_SPECIMEN, "draw specimen", [item.name for item in parts.specimens])
        self._add_each(DRAW_CREW, "draw crew", [card.name for card in parts.crew])


def scroll_place(place: int) -> str:
    return f"{place // terms.SCROLL_WIDTH + 1}{PLACE_LETTERS[place % terms.SCROLL_WIDTH]}"
