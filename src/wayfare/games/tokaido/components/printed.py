"""The spaces, cards and tiles, in the form that the rules read. None of them changes in play."""

from dataclasses import dataclass

from mypy_extensions import i64

from wayfare.games.tokaido.components import terms


@dataclass(frozen=True)
class Space:
    number: i64
    stop: terms.Stop
    panorama: terms.Panorama
    slots: i64
    next_inn: terms.Place
    # The share of the road that lies beyond it.
    road_left: float


@dataclass(frozen=True)
class Face:
    id: str


@dataclass(frozen=True)
class PanoramaCards(Face):
    parts: i64


@dataclass(frozen=True)
class MealCard(Face):
    cost: i64


@dataclass(frozen=True)
class SouvenirCard(Face):
    kind: terms.SouvenirKind
    cost: i64


@dataclass(frozen=True)
class SpringCard(Face):
    points: i64


@dataclass(frozen=True)
class EncounterCard(Face):
    gives: terms.Reward
    amount: i64
    panorama: terms.Panorama


@dataclass(frozen=True)
class TravelerTile(Face):
    coins: i64
    power: terms.Power


@dataclass(frozen=True)
class Ware(Face):
    """A card of one of Crossroads' stacks: the option that opens that, and its number there."""

    stack: terms.StopOption
    card: i64
    cost: i64


@dataclass(frozen=True)
class LegendCard(Face):
    scores: terms.LegendScoring
    points: i64


@dataclass(frozen=True)
class CalligraphyCard(Face):
    # By `Measure`.
    points: list[i64]


@dataclass(frozen=True)
class Wager:
    stake: i64
    payout: i64
