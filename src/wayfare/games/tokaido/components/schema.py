"""The keys of Tokaido's component file, and what makes a set playable to the end."""

from operator import attrgetter
from typing import Annotated, Generic, Self, TypeVar, get_args

from pydantic import Field, field_validator, model_validator

from wayfare.games.tokaido.components import terms
from wayfare.kit.component_file import ComponentFile, Id, Origin, Part

MAX_PLAYERS = 5
MAX_STACK = 20
# The road names a panorama's stop by that panorama's id.
PLAIN_STOPS: tuple[str, ...] = get_args(terms.StopName)[: terms.PANORAMA]

Amount = Annotated[int, Field(ge=0, le=99)]
Copies = Annotated[int, Field(ge=1, le=50)]


class Card(Part):
    id: Id


class Panorama(Card):
    parts: Annotated[int, Field(ge=1, le=10)]


class Meal(Card):
    cost: Amount
    copies: Copies


class Souvenir(Card):
    kind: terms.SouvenirKindName
    cost: Amount


class Spring(Card):
    points: Amount
    copies: Copies


class Encounter(Card):
    gives: terms.RewardName
    amount: Amount = 0
    panorama: Id | None = None
    copies: Copies


class Traveler(Card):
    coins: Amount
    power: terms.PowerName


CardT = TypeVar("CardT", bound=Card)


class Cards(Part, Generic[CardT]):
    origin: Origin
    cards: list[CardT] = Field(min_length=1, max_length=100)

    def ids(self) -> list[str]:
        return [card.id for card in self.cards]


class Road(Part):
    origin: Origin
    spaces: list[str] = Field(min_length=2, max_length=200)

    def stops(self) -> list[str]:
        return [space.removesuffix("*") for space in self.spaces]

    def is_double(self, number: int) -> bool:
        return self.spaces[number].endswith("*")

    def slots(self, stop: str) -> int:
        return self.spaces.count(stop) + 2 * self.spaces.count(f"{stop}*")


class Figures(Part):
    origin: Origin
    farm_coins: Amount
    meal_points: Amount
    achievement_points: Amount
    initiation_coins: Amount
    set_points: list[Amount] = Field(min_length=4, max_length=4)
    temple_points: list[Amount] = Field(min_length=1, max_length=MAX_PLAYERS)
    preparation_coins: list[Annotated[int, Field(ge=-99, le=99)]] = Field(
        min_length=MAX_PLAYERS, max_length=MAX_PLAYERS
    )


class CherryTree(Part):
    copies: Amount
    points: Amount
    coins: Amount


class Bathhouse(Part):
    copies: Amount
    cost: Amount
    points: Amount


class Wager(Part):
    stake: Amount
    payout: Annotated[int, Field(ge=0, le=9)]


class CrossroadsFigures(Part):
    origin: Origin
    cherry_tree: CherryTree
    bathhouse: Bathhouse
    die: list[Annotated[int, Field(ge=0, le=20)]] = Field(min_length=1, max_length=20)
    gaming_room: Wager
    inn_gamble: Wager
    fifth_set_points: Amount


class Legend(Card):
    cost: Amount
    scores: terms.LegendScoringName
    points: Amount = 0


class Legends(Cards[Legend]):
    cards: list[Legend] = Field(max_length=MAX_STACK)


class Amulets(Part):
    origin: Origin
    # One price for all, since what a seat pays is public. So too for calligraphy.
    cost: Amount
    cards: list[terms.AmuletName] = Field(max_length=MAX_STACK)

    @field_validator("cards")
    @classmethod
    def check_distinct(cls, cards: list[terms.AmuletName]) -> list[terms.AmuletName]:
        if len(set(cards)) < len(cards):
            raise ValueError("an amulet is listed twice; expected each at most once")
        return cards


class Calligraphy(Card):
    points: dict[terms.MeasureName, Amount]


class Calligraphies(Cards[Calligraphy]):
    cost: Amount
    cards: list[Calligraphy] = Field(max_length=MAX_STACK)


class CrossroadsTraveler(Card):
    coins: Amount
    power: terms.AnyPowerName


class CrossroadsTables(Part):
    figures: CrossroadsFigures
    legends: Legends
    amulets: Amulets
    calligraphy: Calligraphies
    travelers: Cards[CrossroadsTraveler]


class TokaidoFile(ComponentFile):
    road: Road
    figures: Figures
    panoramas: Cards[Panorama]
    meals: Cards[Meal]
    souvenirs: Cards[Souvenir]
    springs: Cards[Spring]
    encounters: Cards[Encounter]
    travelers: Cards[Traveler]
    crossroads: CrossroadsTables | None = None

    @model_validator(mode="after")
    def check_ids(self) -> Self:
        taken = {"none", *PLAIN_STOPS, *terms.CONTESTS}
        keys = ["panoramas", "meals", "souvenirs", "springs", "encounters", "travelers"]
        if self.crossroads is not None:
            keys += [f"crossroads.{key}" for key in ("legends", "calligraphy", "travelers")]
            # Each names an action, even in a set that leaves it out.
            taken.update(terms.AMULETS)
        for key in keys:
            for at, name in enumerate(attrgetter(key)(self).ids()):
                if name in taken:
                    raise ValueError(
                        f"{key}.cards[{at}].id: {name!r} is taken; expected an id of its own"
                    )
                taken.add(name)
        for at, card in enumerate(self.encounters.cards):
            if card.gives == "panorama" and card.panorama not in self.panoramas.ids():
                raise ValueError(
                    f"encounters.cards[{at}].panorama: found {card.panorama!r}; "
                    f"expected one of {', '.join(self.panoramas.ids())}"
                )
        return self

    @model_validator(mode="after")
    def check_road(self) -> Self:
        known = [*PLAIN_STOPS, *self.panoramas.ids()]
        stops = self.road.stops()
        for at, stop in enumerate(stops):
            if stop not in known:
                raise ValueError(
                    f"road.spaces[{at}]: found {stop!r}; expected one of {', '.join(known)}"
                )
        for at in (0, len(stops) - 1):
            if stops[at] != "inn":
                raise ValueError(
                    f"road.spaces[{at}]: found {stops[at]!r}; expected an inn at each end"
                )
        return self

    @model_validator(mode="after")
    def check_deck_sizes(self) -> Self:
        inns = self.road.stops().count("inn") - 1
        powers = [card.power for card in self.travelers.cards]
        inn_encounters = min(MAX_PLAYERS, powers.count("inn_encounter")) * (inns - 1)
        meetings = self.road.slots("encounter") + inn_encounters
        for key, needed, purpose in (
            ("travelers", 2 * MAX_PLAYERS, "two for each player"),
            ("meals", inns * MAX_PLAYERS + max(inns, MAX_PLAYERS), "a full menu at every inn"),
            ("springs", self.road.slots("spring"), "one for every place at a hot spring"),
            (
                "encounters",
                meetings + 1,
                "one for every encounter of a game, and one to choose against",
            ),
        ):
            found = sum(getattr(card, "copies", 1) for card in getattr(self, key).cards)
            if found < needed:
                raise ValueError(
                    f"{key}.cards: the deck is too small, with {found} cards; "
                    f"expected at least {needed} ({purpose})"
                )
        return self
