"""The components for one player count and set of variants, as the rules read them."""

from collections.abc import Mapping, Sequence
from typing import Final, get_args

from mypy_extensions import i64

from wayfare.games.tokaido.components import printed, terms
from wayfare.games.tokaido.components.crossroads import Crossroads
from wayfare.games.tokaido.components.schema import (
    PLAIN_STOPS,
    CrossroadsTables,
    CrossroadsTraveler,
    TokaidoFile,
    Traveler,
)
from wayfare.games.tokaido.components.terms import Panorama, Place
from wayfare.kit.deck import cards_from
from wayfare.kit.types import NONE, Card

# Two players are joined by a neutral pawn.
FEWEST_PAWNS: Final = 3
# With fewer players, a double space takes one pawn.
PLAYERS_FOR_DOUBLE_SPACES: Final = 4


class Components:
    """`road` runs in the direction of travel, so a pawn's place on it only grows.

    `crossroads` is there only if `has_crossroads`.
    """

    def __init__(self, file: TokaidoFile, players: int, options: Mapping[str, object]) -> None:
        self.file = file
        self.players: i64 = players
        self.pawns: i64 = max(players, FEWEST_PAWNS)
        self.has_travelers = not options["initiation"]
        self.backwards = bool(options["return_trip"])
        self.menu_size: i64 = self.pawns + (0 if options["gastronomy"] else 1)
        self.road = _road(file, players, self.backwards)
        self.slots: list[i64] = [space.slots for space in self.road]
        self.last_place: Place = len(self.road) - 1

        figures = file.figures
        self.line_coins = figures.preparation_coins if options["preparations"] else [0] * self.pawns
        self.farm_coins: i64 = figures.farm_coins
        self.meal_points: i64 = figures.meal_points
        self.achievement_points: i64 = figures.achievement_points
        self.initiation_coins: i64 = figures.initiation_coins
        self.set_points: list[i64] = figures.set_points
        self.temple_points: list[i64] = figures.temple_points

        self.souvenir_kinds: i64 = len(terms.SOUVENIR_KINDS)
        self.tiles: list[Traveler | CrossroadsTraveler] = [*file.travelers.cards]
        self.has_crossroads = False
        if options["crossroads"] and file.crossroads is not None:
            self._add_crossroads(file.crossroads)

        rewards = get_args(terms.RewardName)
        self.panoramas = [printed.PanoramaCards(one.id, one.parts) for one in file.panoramas.cards]
        self.meals = [printed.MealCard(card.id, card.cost) for card in file.meals.cards]
        self.springs = [printed.SpringCard(card.id, card.points) for card in file.springs.cards]
        self.souvenirs = [
            printed.SouvenirCard(card.id, terms.SOUVENIR_KINDS.index(card.kind), card.cost)
            for card in file.souvenirs.cards
        ]
        self.encounters = [
            printed.EncounterCard(
                card.id, rewards.index(card.gives), card.amount, _panorama(file, card.panorama)
            )
            for card in file.encounters.cards
        ]
        self.travelers = [
            printed.TravelerTile(tile.id, tile.coins, self._power(tile.power))
            for tile in self.tiles
        ]
        self.meal_deck = cards_from([card.copies for card in file.meals.cards])
        self.spring_deck = cards_from([card.copies for card in file.springs.cards])
        self.encounter_deck = cards_from([card.copies for card in file.encounters.cards])
        self.souvenir_deck = list(range(len(self.souvenirs)))
        self.traveler_deck = list(range(len(self.travelers)))

    def _add_crossroads(self, tables: CrossroadsTables) -> None:
        self.has_crossroads = True
        self.crossroads = Crossroads(tables)
        self.set_points = [*self.set_points, tables.figures.fifth_set_points]
        self.souvenir_kinds += 1
        self.tiles += tables.travelers.cards

    def _power(self, name: str) -> terms.Power:
        power: terms.Power = get_args(terms.AnyPowerName).index(name)
        if self.has_crossroads and power == terms.EXTRA_GIFT:
            return terms.GIFT_ON_STOPPING
        if self.has_crossroads and power == terms.ENCOUNTER_BONUS:
            return terms.BONUS_ON_STOPPING
        return power

    def place_of(self, number: i64) -> Place:
        """The place of the space with this printed number, and the other way round."""
        return self.last_place - number if self.backwards else number


def ids(faces: Sequence[printed.Face], cards: list[Card]) -> list[str]:
    return [faces[card].id for card in cards]


def _panorama(file: TokaidoFile, name: str | None) -> Panorama:
    names = file.panoramas.ids()
    return names.index(name) if name is not None and name in names else NONE


def _road(file: TokaidoFile, players: int, backwards: bool) -> list[printed.Space]:
    stops = list(enumerate(file.road.stops()))[:: -1 if backwards else 1]
    inns = [place for place, (_, name) in enumerate(stops) if name == "inn"]
    road: list[printed.Space] = []
    for place, (number, name) in enumerate(stops):
        stop = PLAIN_STOPS.index(name) if name in PLAIN_STOPS else terms.PANORAMA
        slots = 2 if file.road.is_double(number) and players >= PLAYERS_FOR_DOUBLE_SPACES else 1
        if stop == terms.INN:
            slots = max(players, FEWEST_PAWNS)
        next_inn = min([inn for inn in inns if inn > place], default=place)
        road_left = 1.0 - place / (len(stops) - 1)
        road.append(printed.Space(number, stop, _panorama(file, name), slots, next_inn, road_left))
    return road
