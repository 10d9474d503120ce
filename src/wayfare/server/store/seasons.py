"""Statements about seasons and their fixtures."""

import time
from collections.abc import Sequence

import sqlalchemy as sa
from sqlalchemy import Connection

from wayfare.server import tokens
from wayfare.server.api.club_answers import SeasonListing
from wayfare.server.api.club_bodies import NewSeason
from wayfare.server.store.club_schema import (
    fixture_seats,
    fixtures,
    members,
    result_seats,
    results,
    seasons,
)
from wayfare.server.store.clubs import PERSON_COLUMNS
from wayfare.server.store.database import Row, Write
from wayfare.server.store.schema import tables

_PLAYING = (
    sa.select(sa.func.count())
    .select_from(fixtures.join(tables))
    .where(fixtures.c.season_id == seasons.c.id, tables.c.ending.is_(None))
    .scalar_subquery()
)
_SEASONS = sa.select(seasons, _PLAYING.label("playing"))


def add_season(
    club_id: str,
    season_id: str,
    wanted: NewSeason,
    rounds: Sequence[Sequence[Sequence[int]]],
    connection: Connection,
) -> None:
    """Each round has its tables, and each table its members' ids by seat."""
    facts = wanted.model_dump(include={"name", "game", "options", "days_per_move"})
    addition = seasons.insert().values(
        id=season_id, club_id=club_id, created_at=time.time(), **facts
    )
    connection.execute(
        addition.values(house_rules_id=wanted.house_rules, round=0, rounds=len(rounds))
    )
    planned = [
        (tokens.new_id(), number, seats)
        for number, groups in enumerate(rounds, 1)
        for seats in groups
    ]
    rows = [{"id": id, "season_id": season_id, "round": number} for id, number, _ in planned]
    connection.execute(fixtures.insert(), rows)
    seated = [
        {"fixture_id": id, "seat": seat, "member_id": member, "absent": False}
        for id, _, seats in planned
        for seat, member in enumerate(seats)
    ]
    connection.execute(fixture_seats.insert(), seated)


def open_fixture(fixture_id: str, present: Sequence[int], table_id: str | None) -> Write:
    seats = fixture_seats.update().filter_by(fixture_id=fixture_id)
    return (
        fixtures.update().filter_by(id=fixture_id).values(table_id=table_id),
        seats.values(absent=fixture_seats.c.member_id.not_in(present)),
    )


def set_round(season_id: str, number: int) -> Write:
    return seasons.update().filter_by(id=season_id).values(round=number)


def delete_season(season_id: str) -> Write:
    return seasons.delete().filter_by(id=season_id)


def listing_of(row: Row) -> SeasonListing:
    over = row.round == row.rounds and not row.playing
    return SeasonListing(
        id=row.id,
        name=row.name,
        game=row.game,
        round=row.round,
        rounds=row.rounds,
        playing=row.playing,
        over=over,
    )


def seasons_of(club_id: str, connection: Connection) -> Sequence[Row]:
    """The newest first."""
    query = _SEASONS.filter_by(club_id=club_id).order_by(seasons.c.created_at.desc())
    return connection.execute(query).all()


def load_season(club_id: str, season_id: str, connection: Connection) -> Row | None:
    return connection.execute(_SEASONS.filter_by(club_id=club_id, id=season_id)).first()


def between_rounds(connection: Connection) -> Sequence[Row]:
    """The club and id of each season whose next round is due."""
    query = sa.select(seasons.c.club_id, seasons.c.id).where(seasons.c.round < seasons.c.rounds)
    return connection.execute(query.where(_PLAYING == 0)).all()


def seats_of(season_id: str, connection: Connection) -> Sequence[Row]:
    """Every seat of every fixture in order, with its part in any result."""
    seat = fixture_seats.c
    own = (result_seats.c.result == results.c.number) & (result_seats.c.member_id == seat.member_id)
    joined = fixtures.join(fixture_seats).join(members).outerjoin(tables)
    joined = joined.outerjoin(results, results.c.fixture_id == fixtures.c.id).outerjoin(
        result_seats, own
    )
    query = sa.select(
        fixtures,
        seat.member_id,
        seat.absent,
        *PERSON_COLUMNS,
        (tables.c.id.is_not(None) & tables.c.ending.is_(None)).label("playing"),
        results.c.number.label("result"),
        results.c.pad.is_not(None).label("box"),
        *(result_seats.c[name] for name in ("score", "place", "won", "resigned")),
    )
    query = query.select_from(joined).where(fixtures.c.season_id == season_id)
    return connection.execute(query.order_by(fixtures.c.round, fixtures.c.id, seat.seat)).all()


def load_fixture(club_id: str, fixture_id: str, connection: Connection) -> Sequence[Row]:
    """A row for each seat that is not absent."""
    has_result = sa.exists().where(results.c.fixture_id == fixtures.c.id).label("has_result")
    is_open = (fixtures.c.round <= seasons.c.round).label("is_open")
    setup = seasons.c.game, seasons.c.options, seasons.c.house_rules_id
    query = sa.select(fixtures.c.table_id, fixture_seats.c.member_id, has_result, is_open, *setup)
    query = query.select_from(fixtures.join(seasons).join(fixture_seats))
    query = query.where(seasons.c.club_id == club_id, fixtures.c.id == fixture_id)
    return connection.execute(query.where(~fixture_seats.c.absent)).all()
