"""The verbs, and the numbers and names of their actions."""

from typing import Final, Literal, get_args

from mypy_extensions import i64

from wayfare.games.darwins_journey.components import terms
from wayfare.games.darwins_journey.components.loaded import Components
from wayfare.games.darwins_journey.components.printed import Objective
from wayfare.kit.actions import ActionTable
from wayfare.kit.sets import common, listed, lowest, offer
from wayfare.kit.types import NONE, Action, BitSet, Verb

DarwinVerb = Literal[
    "skip",
    "done",
    "place",
    "move",
    "use",
    "stamp",
    "seal",
    "purple",
    "unlock",
    "borrow",
    "tent",
    "revisit",
    "land",
    "deliver",
    "research",
    "take",
    "waive",
    "copy",
    "keep",
    "pair",
    "claim",
    "crew",
]
VERBS: Final[tuple[DarwinVerb, ...]] = (*get_args(DarwinVerb), "waive")

# `skip` and `done` have one action each, so these first three are also their verbs' first actions.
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
DRAW_CORRESPONDENCE: Final = 24
DRAW_SEAL: Final = 25
DRAW_OBJECTIVE: Final = 26
DRAW_SEAT: Final = 27
DRAW_GOAL: Final = 28
DRAW_SPECIMEN: Final = 29
DRAW_CREW: Final = 30
DRAW_BONUS: Final = 31
DRAW_ALFRED: Final = 32


def placing(spot: terms.SpotIndex, worker: terms.WorkerIndex) -> Action:
    return PLACE + spot * terms.WORKERS + worker


def stamping(table: ActionTable, stack: terms.Stack, envelope: terms.Envelope) -> Action:
    return table.number(STAMP, stack * terms.ENVELOPES + envelope)


def for_student(table: ActionTable, verb: Verb, subject: i64, worker: terms.WorkerIndex) -> Action:
    """`seal`, `purple` and `crew`, which name one of the workers with seal slots."""
    return table.number(verb, subject * terms.STUDENTS + worker - terms.FIRST_STUDENT)


def for_objective(table: ActionTable, verb: Verb, objective: Objective) -> Action:
    """The `take`, `waive` or `claim` that names no slot."""
    return table.number(verb, objective.offset)


def offer_slots(
    table: ActionTable, verb: Verb, objective: Objective, slots: BitSet, actions: list[int]
) -> None:
    """Appends those that name one of these slots, if it is of the objective's metal."""
    first_slot = for_objective(table, verb, objective) + 1
    offer(actions, first_slot - lowest(objective.slots), common(slots, objective.slots))


def scroll_place(place: terms.ScrollPlace) -> str:
    return f"{place // terms.SCROLL_WIDTH + 1}{'abc'[place % terms.SCROLL_WIDTH]}"


def fill(table: ActionTable, components: Components) -> None:
    spots = [spot.name for spot in components.spots]
    camps = [camp.name for camp in components.camps]
    specimens = [specimen.name for specimen in components.specimens]
    cards = [card.name for card in components.crew]
    table.add(SKIP, "skip")
    table.add(DONE, "done")
    for index, spot in enumerate(spots):
        for worker in range(terms.WORKERS):
            table.add(PLACE, f"place {worker + 1} {spot}", index, worker)
    for track in components.tracks:
        for space in track.spaces:
            table.add(MOVE, f"move {space.name}", track.index, space.number)
    table.add_each(USE, "use", components.wordings)
    for stack in range(terms.STACKS + 1):
        name = "used" if stack == terms.USED_STAMPS else str(stack + 1)
        for envelope in range(terms.ENVELOPES):
            table.add(STAMP, f"stamp {name} to {envelope + 1}", stack, envelope)
    places = range(len(components.scroll_costs) * terms.SCROLL_WIDTH)
    _add_for_students(table, SEAL, [f"seal {scroll_place(place)}" for place in places])
    _add_for_students(table, PURPLE, ["purple"])
    table.add_each(UNLOCK, "unlock", spots)
    table.add_each(BORROW, "borrow", spots)
    table.add_each(TENT, "tent", camps)
    table.add_each(REVISIT, "revisit", camps)
    table.add_each(LAND, "land", components.file.map.islands)
    table.add_each(DELIVER, "deliver", specimens)
    table.add_each(RESEARCH, "research", specimens)
    _add_for_objectives(table, TAKE, components)
    _add_for_objectives(table, WAIVE, components)
    table.add_each(COPY, "copy", cards)
    table.add_each(KEEP, "keep", cards)
    table.add_each(PAIR, "pair", range(1, int(components.sides) + 1))
    _add_for_objectives(table, CLAIM, components)
    _add_for_students(table, CREW, [f"crew {card}" for card in cards])
    if components.waives_to_either_metal:
        _add_waivers_across(table, components)

    table.start_draws()
    table.add_each(DRAW_SPECIAL, "draw special", components.file.specials.tiles)
    table.add_each(DRAW_CORRESPONDENCE, "draw correspondence", components.file.correspondence.tiles)
    table.add_each(DRAW_SEAL, "draw seal", terms.COLOUR_NAMES)
    table.add_each(DRAW_OBJECTIVE, "draw objective", [tile.name for tile in components.objectives])
    alfred = components.alfred
    table.add_each(DRAW_SEAT, "draw seat", range(int(components.players)) if alfred is None else [])
    table.add_each(DRAW_GOAL, "draw goal", components.file.goals.tiles)
    table.add_each(DRAW_SPECIMEN, "draw specimen", specimens)
    table.add_each(DRAW_CREW, "draw crew", cards)
    if alfred is not None:
        table.add_each(DRAW_BONUS, "draw bonus", alfred.bonus_names)
        table.add_each(DRAW_ALFRED, "draw alfred", alfred.card_names)


def _add_for_students(table: ActionTable, verb: Verb, names: list[str]) -> None:
    for index, name in enumerate(names):
        for worker in range(terms.FIRST_STUDENT, terms.LAST_STUDENT + 1):
            table.add(verb, f"{name} worker {worker + 1}", index, worker)


def _add_for_objectives(table: ActionTable, verb: Verb, components: Components) -> None:
    for tile, objective in enumerate(components.objectives):
        name = f"{VERBS[verb]} {objective.name}"
        table.add(verb, name, tile, NONE)
        for slot in listed(objective.slots):
            table.add(verb, f"{name} slot {components.slots[slot].number}", tile, slot)


def _add_waivers_across(table: ActionTable, components: Components) -> None:
    for tile, objective in enumerate(components.objectives):
        for index, slot in enumerate(components.slots):
            if slot.metal != objective.metal:
                name = f"waive {objective.name} {terms.METALS[slot.metal]} slot {slot.number}"
                table.add(WAIVE_ACROSS, name, tile, index)
