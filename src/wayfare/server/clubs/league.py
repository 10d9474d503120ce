"""A season's fixtures and league table, from its results."""

from collections.abc import Sequence
from itertools import groupby

from sqlalchemy import Connection

from wayfare.server.api.club_answers import Fixture, FixtureSeat, LeagueRow, Season
from wayfare.server.refusals import Problem
from wayfare.server.store import seasons
from wayfare.server.store.clubs import person_of
from wayfare.server.store.database import Row
from wayfare.server.tables.club_play import places_by

# For first place at a table of any size. The rest get their share of it, down to none.
WIN_POINTS = 6
BYE_POINTS = WIN_POINTS / 2


def points_for(place: int, places: Sequence[int]) -> float:
    """By the share of the rivals that were beaten. One who is level counts half."""
    beaten = sum(other > place for other in places) + (places.count(place) - 1) / 2
    return WIN_POINTS * beaten / max(1, len(places) - 1)


def season_of(row: Row, held_up: Problem | None, connection: Connection) -> Season:
    league: dict[int, LeagueRow] = {}
    fixtures = []
    for _, found in groupby(seasons.seats_of(row.id, connection), lambda seat: seat.id):
        seats = list(found)
        fixtures.append(fixture := _fixture(seats, row.round))
        for seat, shown in zip(seats, fixture["seats"], strict=True):
            empty = LeagueRow(**person_of(seat), place=0, games=0, wins=0, points=0)
            own = league.setdefault(seat.member_id, empty)
            own["games"] += seat.place is not None
            own["wins"] += bool(seat.won)
            own["points"] += shown["points"] or 0
    places = places_by([(one["points"], one["wins"]) for one in league.values()])
    for one, place in zip(league.values(), places, strict=True):
        one["place"] = place
    return Season(
        **seasons.listing_of(row),
        options=row.options,
        days_per_move=row.days_per_move,
        house_rules=row.house_rules_id,
        league=sorted(league.values(), key=lambda one: (one["place"], one["name"])),
        fixtures=fixtures,
        held_up=held_up,
    )


def _fixture(seats: Sequence[Row], opened: int) -> Fixture:
    first = seats[0]
    present = sum(not seat.absent for seat in seats)
    # Someone who deleted their player in mid-game is in the result under no name, and last.
    places = [present + 1 if seat.absent else seat.place or present for seat in seats]
    fixture = Fixture(
        id=first.id, round=first.round, status="void", table=first.table_id, box=first.box, seats=[]
    )
    points: Sequence[float | None] = [None] * len(seats)
    if first.round > opened:
        fixture["status"] = "upcoming"
    elif len(seats) == 1:
        fixture["status"], points = "bye", [BYE_POINTS]
    elif first.playing:
        fixture["status"] = "playing"
    elif first.result is not None or present < 2:
        fixture["status"] = "walkover" if first.result is None else "played"
        points = [points_for(place, places) for place in places]
    fixture["seats"] = [
        FixtureSeat(
            **person_of(seat),
            absent=seat.absent,
            resigned=bool(seat.resigned),
            score=seat.score,
            place=seat.place,
            points=0 if seat.absent else earned,
        )
        for seat, earned in zip(seats, points, strict=True)
    ]
    return fixture
