"""The printed parts."""

from typing_extensions import TypedDict

from wayfare.games.darwins_journey.components import terms
from wayfare.games.darwins_journey.rules.event_types import DarwinAlfredOption, DarwinEffect
from wayfare.kit.component_file import Origin


class DarwinSpot(TypedDict):
    """A `special` spot takes its needs and effects from the tile that the view puts on it."""

    id: str
    area: terms.DarwinArea
    section: str | None  # spots of one section share the penalty; None for a square glass
    glass: terms.DarwinGlass
    unlock_cost: int | None  # None if it is open from the start
    unlock_after: str | None  # the spot that must be unlocked first
    needs: list[terms.DarwinColour]
    effects: list[DarwinEffect]


class DarwinBonus(TypedDict):
    more: int  # steps or stamps
    discount: int  # off each seal
    flexible: bool
    effects: list[DarwinEffect]


class DarwinAreaBonuses(TypedDict):
    silver: DarwinBonus
    gold: DarwinBonus  # on top of silver


class DarwinSpecialTile(TypedDict):
    needs: list[terms.DarwinColour]
    effects: list[DarwinEffect]


class DarwinCorrespondenceTile(TypedDict):
    first: list[DarwinEffect]
    second: list[DarwinEffect]


class DarwinGoal(TypedDict):
    what: terms.DarwinGoalCounted
    points: int


class DarwinCrewCard(TypedDict):
    starts: terms.DarwinColour
    needs: list[terms.DarwinColour]
    effects: list[DarwinEffect]


class DarwinNeed(TypedDict):
    what: terms.DarwinCounted
    count: int


class DarwinObjectiveTile(TypedDict):
    metal: terms.DarwinMetal
    starting: bool
    needs: list[DarwinNeed]


class DarwinSlot(TypedDict):
    id: str
    metal: terms.DarwinMetal
    number: int
    cost: int
    points: int
    effects: list[DarwinEffect]


class DarwinSpace(TypedDict):
    id: str
    number: int
    next: list[str]
    effects: list[DarwinEffect]  # without its specimen or camp
    specimen: bool  # at this player count
    camp: bool
    ribbon: int  # VP on the way in; 0 for none
    banner: str | None  # the island whose banner lies on the way in
    beagle: int | None  # the Beagle's round; that round's lag marker lies on the way in


class DarwinTrack(TypedDict):
    id: str
    ocean: bool
    spaces: list[DarwinSpace]


class DarwinCamp(TypedDict):
    costs: list[int]
    effects: list[DarwinEffect]


class DarwinSpecimen(TypedDict):
    id: str
    colour: terms.DarwinColour
    species: terms.DarwinSpecies


class DarwinScoring(TypedDict):
    seal_points: list[int]  # by the number of seals on a worker, from 0
    all_tents: int
    last_slots: int  # for the last silver and the last gold slot together
    museum_base: int
    coins_per_point: int
    knowledge: int
    finish: int  # first to the end of a track


class DarwinAlfredRow(TypedDict):
    lead: terms.DarwinColour
    bracket: int  # it lies after this slot


class DarwinAlfredBoard(TypedDict):
    level: terms.DarwinAlfredLevel
    cards: dict[str, list[DarwinAlfredOption]]  # each ends with a rest
    rows: list[DarwinAlfredRow]  # A to D
    row_size: int
    seal_rewards: list[list[DarwinEffect]]  # a row's slots from the left
    bonus_spaces: int  # entering the last pays `lap_points`
    card_spaces: list[int]
    bonus_cards: dict[str, list[list[DarwinEffect]]]  # by round
    lap_points: int
    goal_rate: int
    max_coins: int
    knowledge_coins: int  # for each temporary knowledge
    seal_price: int  # for each seal that a worker lacks
    most_of_a_colour: int  # in one row
    rest: list[DarwinEffect]
    special: list[DarwinEffect]
    objective: list[DarwinEffect]
    stacks: list[list[DarwinEffect]]
    tents: list[list[DarwinEffect]]


class DarwinBoard(TypedDict):
    players: int
    rounds: int
    penalty: int
    lens_fee: int
    lenses: int
    reserve_size: int
    silver_seals: int
    gold_seals: int
    spots: list[DarwinSpot]
    bonuses: dict[str, DarwinAreaBonuses]  # by area
    specials: dict[str, DarwinSpecialTile]
    correspondence: dict[str, DarwinCorrespondenceTile]
    goals: dict[str, DarwinGoal]
    crew: dict[str, DarwinCrewCard]
    objectives: dict[str, DarwinObjectiveTile]
    slots: list[DarwinSlot]
    scroll_costs: list[int]
    seal_costs: list[int]  # a worker's slots from the left
    tents: list[list[DarwinEffect]]
    stacks: list[list[DarwinEffect]]
    stack_size: int
    tracks: list[DarwinTrack]  # the islands, then the ocean
    camps: dict[str, DarwinCamp]  # by space
    lag_markers: list[int]
    museum: list[list[DarwinSpecimen]]  # rows
    book_steps: list[int]  # the step at which book 1, 2, ... is reached; the last ends the track
    scoring: DarwinScoring
    alfred: DarwinAlfredBoard | None
    origins: dict[str, Origin]  # by the key of the component file
