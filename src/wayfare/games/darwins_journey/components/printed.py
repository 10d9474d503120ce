"""The printed parts of the game, in the form that the rules read. None of them changes in play."""

from mypy_extensions import i64

from wayfare.games.darwins_journey.components.effects import Effect, Source
from wayfare.games.darwins_journey.components.terms import SEAL_LETTERS
from wayfare.kit.types import NONE

Effects = tuple[Effect, ...]


class SealNeeds:
    def __init__(self, letters: str) -> None:
        self.colours = [SEAL_LETTERS.index(letter) for letter in letters]
        self.total: i64 = len(letters)
        self.green: i64 = letters.count("G")
        self.blue: i64 = letters.count("B")
        self.yellow: i64 = letters.count("Y")
        self.red: i64 = letters.count("R")

    def lacking(self, green: i64, blue: i64, yellow: i64, red: i64) -> i64:
        """How many of these seals are not among so many of each colour."""
        covered = min(green, self.green) + min(blue, self.blue)
        return self.total - covered - min(yellow, self.yellow) - min(red, self.red)


class Offer:
    """What a spot or special tile asks, and gives to a plain, a silver and a gold worker."""

    def __init__(self, name: str, needs: SealNeeds, by_distinction: list[Effects]) -> None:
        self.name = name
        self.needs = needs
        self.by_distinction = by_distinction
        self.effects = by_distinction[0]


class Spot:
    def __init__(self, name: str, area: str, glass: str, section: i64, offer: Offer) -> None:
        self.name = name
        self.area = area
        self.glass = glass
        self.section = section
        self.offer = offer
        self.has_lens = glass == "lens"
        self.unlock_cost: i64 = NONE
        self.unlock_after: i64 = NONE
        # Its place in the special diary, where a tile stands in for `offer`.
        self.special: i64 = NONE
        # The set of the spots in its section.
        self.neighbours: i64 = 0
        self.lens_fee: Effects = ()
        # It needs no seals and knows no distinctions.
        self.takes_anyone = area in ("small", "square")
        # It is just like the spot before it.
        self.is_twin = False


class Space:
    def __init__(self, name: str, number: i64, leads: list[int], ahead: i64) -> None:
        self.name = name
        self.number = number
        self.leads = leads
        # The same spaces, as a set.
        self.ahead = ahead
        self.effects: Effects = ()
        self.site: i64 = NONE
        self.camp: i64 = NONE
        self.ribbon: i64 = NONE
        self.ribbon_effects: Effects = ()
        self.banner: i64 = NONE
        # How many lag markers a ship here has passed.
        self.markers_passed: i64 = 0


class Track:
    def __init__(self, name: str, first_space: i64, spaces: list[Space], finish: Effects) -> None:
        self.name = name
        # Its start's number among all the map's spaces.
        self.first_space = first_space
        self.spaces = spaces
        self.end: i64 = len(spaces) - 1
        self.finish = finish


class Site:
    """A space where a specimen lies."""

    def __init__(self, track: i64, space: Space) -> None:
        self.track = track
        self.space = space


class Camp:
    def __init__(self, name: str, costs: list[int], effects: Effects) -> None:
        self.name = name
        self.costs = costs
        self.effects = effects


class Specimen:
    def __init__(self, colour: str, species: str, row: i64, in_line: i64) -> None:
        self.name = f"{colour}-{species}"
        self.colour = colour
        self.species = species
        self.row = row
        # The six other cells of its row and column.
        self.in_line = in_line
        self.source = Source("museum", self.name, 0)


class Need:
    def __init__(self, what: i64, count: i64) -> None:
        self.what = what
        self.count = count


class Objective:
    def __init__(self, name: str, metal: i64, starting: bool, needs: list[Need]) -> None:
        self.name = name
        self.metal = metal
        self.starting = starting
        self.needs = needs


class Slot:
    def __init__(
        self, name: str, metal: i64, number: i64, cost: i64, points: i64, effects: Effects
    ) -> None:
        self.name = name
        self.metal = metal
        self.number = number
        self.cost = cost
        self.points = points
        self.effects = effects


class CrewCard:
    def __init__(self, name: str, starts: i64, needs: SealNeeds, effects: Effects) -> None:
        self.name = name
        self.starts = starts
        self.needs = needs
        self.effects = effects


class Letter:
    """A correspondence tile."""

    def __init__(self, name: str, first: Effects, second: Effects) -> None:
        self.name = name
        self.first = first
        self.second = second


class Goal:
    def __init__(self, name: str, what: i64, points: i64) -> None:
        self.name = name
        self.what = what
        self.points = points
