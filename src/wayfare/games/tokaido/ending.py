"""A finished game told over: each pawn's stops in order, and the awards."""

from __future__ import annotations

from typing import TYPE_CHECKING

from mypy_extensions import i64

from wayfare.games.tokaido import schema, scoring
from wayfare.games.tokaido.component_file import END_ACHIEVEMENTS
from wayfare.games.tokaido.kinds import (
    ENCOUNTER,
    GIVES_GIFT,
    GIVES_PANORAMA,
    GIVES_SOUVENIR,
    INN,
    INN_ENCOUNTER,
    INN_PANORAMA,
    PANORAMA,
    SPRING,
    TEMPLE,
    VILLAGE,
)
from wayfare.games.tokaido.pawn import Pawn, noted_amounts
from wayfare.games.tokaido.table import Space, Table, ids
from wayfare.kit.sets import holds
from wayfare.kit.types import NONE

if TYPE_CHECKING:
    from wayfare.games.tokaido.state import TokaidoState


def build(state: TokaidoState) -> schema.TokaidoEnding:
    players = state.pawns[: state.table.players]
    return {
        "journeys": [Retracing(state.table, pawn).visits() for pawn in players],
        "awards": _achievements(state.table, players) + _temple_ranks(state, players),
        "winners": scoring.winners(state),
    }


def _achievements(table: Table, players: list[Pawn]) -> list[schema.TokaidoAward]:
    return [
        {
            "id": name,
            "pawn": pawn.number,
            "tally": scoring.tally(table, pawn, contest),
            "points": scoring.achievement_points(table, pawn),
        }
        for contest, name in enumerate(END_ACHIEVEMENTS)
        for pawn in players
        if holds(pawn.achievements, len(table.panoramas) + contest)
    ]


def _temple_ranks(state: TokaidoState, players: list[Pawn]) -> list[schema.TokaidoAward]:
    return [
        {
            "id": "temple",
            "pawn": pawn.number,
            "tally": pawn.gift,
            "points": scoring.temple_points(state, pawn.gift),
        }
        for pawn in players
        if pawn.gift > 0
    ]


class Retracing:
    """Hands a pawn's cards back to the stops that they came from, oldest first.

    A stop gives less than usual only once its supply has run out for good, and by then the pawn
    has no such card left to hand back.
    """

    def __init__(self, table: Table, pawn: Pawn) -> None:
        self.table = table
        self.pawn = pawn
        self.amounts = noted_amounts(pawn)
        self.meals = ids(table.meals, pawn.meals)
        self.souvenirs = ids(table.souvenirs, pawn.souvenirs)
        self.springs = ids(table.springs, pawn.springs)
        self.encounters = pawn.encounters.copy()
        self.chosen_views = pawn.chosen_views.copy()
        self.parts = [0] * len(table.panoramas)

    def visits(self) -> list[schema.TokaidoVisit]:
        return [self._visit(space) for space in self.table.road if self.pawn.visited & space.bit]

    def _visit(self, space: Space) -> schema.TokaidoVisit:
        visit: schema.TokaidoVisit = {
            "space": space.number,
            "encounter": None,
            "souvenirs": [],
            "gift": 0,
            "panorama": None,
            "part": 0,
            "spring": None,
            "meal": None,
        }
        if space.stop == PANORAMA:
            self._paint(visit, space.panorama)
        elif space.stop == VILLAGE:
            self._collect(visit, self.amounts.pop(0))
        elif space.stop == TEMPLE:
            visit["gift"] = self.amounts.pop(0)
        elif space.stop == SPRING and self.springs:
            visit["spring"] = self.springs.pop(0)
        elif space.stop == ENCOUNTER:
            self._meet(visit)
        elif space.stop == INN:
            self._lodge(visit, space is self.table.road[-1])
        return visit

    def _lodge(self, visit: schema.TokaidoVisit, last: bool) -> None:
        if self.pawn.power == INN_ENCOUNTER and not last:
            self._meet(visit)
        elif self.pawn.power == INN_PANORAMA and not last:
            self._paint(visit, NONE)
        if self.amounts.pop(0):
            visit["meal"] = self.meals.pop(0)

    def _meet(self, visit: schema.TokaidoVisit) -> None:
        if not self.encounters:
            return
        card = self.table.encounters[self.encounters.pop(0)]
        visit["encounter"] = card.id
        if card.kind == GIVES_GIFT:
            visit["gift"] = card.value
        elif card.kind == GIVES_SOUVENIR:
            self._collect(visit, 1)
        elif card.kind == GIVES_PANORAMA:
            self._paint(visit, card.panorama)

    def _collect(self, visit: schema.TokaidoVisit, count: int) -> None:
        visit["souvenirs"] = self.souvenirs[:count]
        self.souvenirs = self.souvenirs[count:]

    def _paint(self, visit: schema.TokaidoVisit, panorama: i64) -> None:
        if panorama == NONE or self.parts[panorama] == self.table.panoramas[panorama].value:
            if not self.chosen_views:
                return
            panorama = self.chosen_views.pop(0)
        self.parts[panorama] += 1
        visit["panorama"] = self.table.panoramas[panorama].id
        visit["part"] = self.parts[panorama]
