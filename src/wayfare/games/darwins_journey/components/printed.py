"""The printed parts of the game, in the form that the rules read. None of them changes in play."""

from mypy_extensions import i64

from wayfare.games.darwins_journey.components import effects as fx
from wayfare.games.darwins_journey.components import terms
from wayfare.games.darwins_journey.components.effects import Effects
from wayfare.kit.sets import set_of
from wayfare.kit.types import NONE, BitSet


class Seals:
    """Some wax seals: those that a spot or a card needs, or those of a worker."""

    def __init__(self, seals: tuple[terms.Colour, ...]) -> None:
        self.seals = seals
        self.size: i64 = len(seals)
        self.green: i64 = 0
        self.blue: i64 = 0
        self.yellow: i64 = 0
        self.red: i64 = 0
        self.purple: i64 = 0
        for seal in seals:
            self.green += seal == terms.GREEN
            self.blue += seal == terms.BLUE
            self.yellow += seal == terms.YELLOW
            self.red += seal == terms.RED
            self.purple += seal == terms.PURPLE

    def count(self, colour: terms.Colour) -> i64:
        if colour == terms.GREEN:
            return self.green
        if colour == terms.BLUE:
            return self.blue
        if colour == terms.YELLOW:
            return self.yellow
        return self.red if colour == terms.RED else self.purple


class Offer:
    """What a spot or special tile asks, and gives to a plain, a silver and a gold worker."""

    def __init__(self, name: str, needs: Seals, by_distinction: list[Effects]) -> None:
        self.name = name
        self.needs = needs
        self.by_distinction = by_distinction
        self.effects = by_distinction[terms.DISTINCTION_NONE]
        self.borrows = fx.includes(self.effects, fx.LOCKED_ACTION)


class Spot:
    def __init__(
        self, index: terms.SpotIndex, area: terms.DarwinArea, section: str | None, offer: Offer
    ) -> None:
        self.index = index
        self.name = offer.name
        self.area = area
        self.offer = offer
        # How far down its main page it lies.
        self.depth: i64 = 0
        # The spots of a section share the penalty. A square glass is in none.
        self.section = section
        self.section_spots: BitSet = 0
        # Only a spot with a lens has these.
        self.lens_fee: Effects = ()
        self.unlock_cost: i64 = NONE
        self.unlock_after: terms.SpotIndex = NONE
        # Its place in the special diary, where a tile stands in for `offer`.
        self.special: i64 = NONE
        # It needs no seals and knows no distinctions.
        self.takes_anyone = area in ("small", "square")
        # It is just like the spot before it.
        self.is_twin = False


class Space:
    def __init__(self, track: "Track", number: terms.SpaceIndex, leads: list[i64]) -> None:
        self.name = f"{track.name}{number}"
        self.track = track.index
        self.number = number
        self.leads = leads
        self.ahead = set_of(leads)
        # The next space on the longest route to the end.
        self.long_way: terms.SpaceIndex = NONE
        self.effects: Effects = ()
        self.site: i64 = NONE
        self.camp: terms.CampIndex = NONE
        self.ribbon: i64 = NONE
        self.ribbon_effects: Effects = ()
        self.banner: terms.TrackIndex = NONE
        # How many lag markers a ship here has passed.
        self.markers_passed: i64 = 0


class Track:
    """An island, or the ocean. `first_space` is its start's number among all the map's spaces."""

    def __init__(
        self, index: terms.TrackIndex, name: str, first_space: i64, finish: Effects
    ) -> None:
        self.index = index
        self.name = name
        self.first_space = first_space
        self.finish = finish
        self.spaces: list[Space] = []
        self.end: terms.SpaceIndex = NONE


class Camp:
    def __init__(self, name: str, costs: list[i64], effects: Effects) -> None:
        self.name = name
        self.costs = costs
        self.effects = effects


class Specimen:
    """`in_line` is the six other cells of its row and column in the museum."""

    def __init__(self, name: str, row: i64, in_line: BitSet) -> None:
        self.name = name
        self.row = row
        self.in_line = in_line
        self.source = fx.Source("museum", name, terms.FROM_EVOLUTION)


class Need:
    def __init__(self, what: terms.Counted, count: i64) -> None:
        self.what = what
        self.count = count


class Objective:
    def __init__(self, name: str, metal: terms.Metal, starting: bool, needs: list[Need]) -> None:
        self.name = name
        self.metal = metal
        self.starting = starting
        self.needs = needs
        # The slots of its metal.
        self.slots: BitSet = 0
        # Where its actions start in a verb's run, which has one for no slot and one for each.
        self.offset: i64 = 0


class Slot:
    def __init__(
        self, name: str, metal: terms.Metal, number: i64, cost: i64, points: i64, effects: Effects
    ) -> None:
        self.name = name
        self.metal = metal
        self.number = number
        self.cost = cost
        self.points = points
        self.effects = effects


class CrewCard:
    def __init__(self, name: str, starts: terms.Colour, needs: Seals, effects: Effects) -> None:
        self.name = name
        self.starts = starts
        self.needs = needs
        self.effects = effects
        self.copies = fx.includes(effects, fx.COPY_CREW)


class CorrespondenceTile:
    def __init__(self, name: str, first: Effects, second: Effects) -> None:
        self.name = name
        self.first = first
        self.second = second


class Goal:
    def __init__(self, name: str, what: terms.Counted, points: i64) -> None:
        self.name = name
        self.what = what
        self.points = points
