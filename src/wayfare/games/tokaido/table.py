"""The components as laid out for one player count and set of variants, ready for the rules."""

from typing import Any, get_args

from mypy_extensions import i64

from wayfare.core.game import Game
from wayfare.games.tokaido import schema
from wayfare.games.tokaido.actions import Actions
from wayfare.games.tokaido.component_file import PLAIN_STOPS, SOUVENIR_KINDS, TokaidoFile
from wayfare.games.tokaido.kinds import INN, PANORAMA
from wayfare.kit.deck import cards_from
from wayfare.kit.types import NONE


class Space:
    def __init__(self, number: int, stop: i64, panorama: i64, slots: i64) -> None:
        self.number: i64 = number
        # Not an i64, since a road may have more than 63 spaces.
        self.bit = 1 << number
        self.stop = stop
        self.panorama = panorama
        self.slots = slots
        self.next_inn: i64 = NONE
        # How many parts its panorama has.
        self.parts: i64 = 0


class Card:
    """One face of any deck. `value` is its cost, points, coins or parts; `kind` is by deck."""

    def __init__(self, name: str, value: i64, kind: i64 = NONE, panorama: i64 = NONE) -> None:
        self.id = name
        self.value = value
        self.kind = kind
        self.panorama = panorama


class Table:
    """`road` runs in the direction of travel, so a pawn's place in it only grows."""

    def __init__(self, file: TokaidoFile, game: Game) -> None:
        players = game.players
        options = game.options
        self._game = game
        self.players: i64 = players
        self.pawns: i64 = max(players, 3)
        self.has_travelers = not options["initiation"]
        self.backwards = bool(options["return_trip"])
        self.menu_size: i64 = self.pawns + (0 if options["gastronomy"] else 1)
        figures = file.figures
        self.line_coins = figures.preparation_coins if options["preparations"] else [0] * self.pawns
        self.farm_coins: i64 = figures.farm_coins
        self.meal_points: i64 = figures.meal_points
        self.achievement_points: i64 = figures.achievement_points
        self.initiation_coins: i64 = figures.initiation_coins
        self.set_points = figures.set_points
        self.temple_points = figures.temple_points

        vistas = file.panoramas.ids()
        gifts = get_args(schema.TokaidoGift)
        powers = get_args(schema.TokaidoPower)
        self.panoramas = [Card(card.id, card.parts) for card in file.panoramas.cards]
        self.meals = [Card(card.id, card.cost) for card in file.meals.cards]
        self.springs = [Card(card.id, card.points) for card in file.springs.cards]
        self.souvenirs = [
            Card(card.id, card.cost, SOUVENIR_KINDS.index(card.kind))
            for card in file.souvenirs.cards
        ]
        self.encounters = [
            Card(card.id, card.amount, gifts.index(card.gives), _position(vistas, card.panorama))
            for card in file.encounters.cards
        ]
        self.travelers = [
            Card(card.id, card.coins, powers.index(card.power)) for card in file.travelers.cards
        ]
        self.meal_deck = _deck(file.meals.cards)
        self.spring_deck = _deck(file.springs.cards)
        self.encounter_deck = _deck(file.encounters.cards)
        self.souvenir_deck = list(range(len(self.souvenirs)))
        self.traveler_deck = list(range(len(self.travelers)))
        self.road = _road(file, players, self.backwards)
        self.last_place: i64 = len(self.road) - 1
        self.actions = Actions(file, players, self.pawns)

    def __reduce__(self) -> tuple[Any, ...]:
        """A pickled state points at its game's table and does not carry one."""
        return getattr, (self._game, "table")

    def place_of(self, number: i64) -> i64:
        return self.last_place - number if self.backwards else number


def ids(faces: list[Card], cards: list[int]) -> list[str]:
    return [faces[card].id for card in cards]


def _position(names: list[str], name: str | None) -> int:
    return names.index(name) if name is not None and name in names else NONE


def _deck(faces: list[Any]) -> list[int]:
    return cards_from([face.copies for face in faces])


def _road(file: TokaidoFile, players: int, backwards: bool) -> list[Space]:
    road: list[Space] = []
    for number, name in enumerate(file.road.stops()):
        panorama = _position(file.panoramas.ids(), name)
        stop = PLAIN_STOPS.index(name) if panorama == NONE else PANORAMA
        slots = 2 if file.road.spaces[number].endswith("*") and players >= 4 else 1
        road.append(Space(number, stop, panorama, max(players, 3) if stop == INN else slots))
        if stop == PANORAMA:
            road[-1].parts = file.panoramas.cards[panorama].parts
    if backwards:
        road.reverse()
    next_inn = len(road) - 1
    for place in range(len(road) - 1, -1, -1):
        road[place].next_inn = next_inn
        if road[place].stop == INN:
            next_inn = place
    return road
