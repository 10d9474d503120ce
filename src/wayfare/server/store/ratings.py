"""Statements about ratings, and the records that go with them."""

from collections.abc import Collection, Sequence
from typing import Any, NamedTuple

import sqlalchemy as sa
from sqlalchemy import Connection

from wayfare.server.api.club_answers import Favourite, Rival
from wayfare.server.store.club_schema import clubs, members, ratings, result_seats, results
from wayfare.server.store.clubs import IS_PRESENT, PERSON_COLUMNS, person_of
from wayfare.server.store.database import Row, Write


class Rated(NamedTuple):
    """A row of `ratings`."""

    member_id: int
    game: str
    result: int
    games: int
    wins: int
    mu: float | None
    sigma: float | None
    change: int | None


def rate_again_from(club_id: str, number: int | sa.ScalarSelect[Any]) -> Write:
    update = clubs.update().filter_by(id=club_id).where(clubs.c.rated_through >= number)
    return update.values(rated_through=number - 1)


def rate_member_again(club_id: str, member: int) -> Write:
    first = sa.select(sa.func.min(result_seats.c.result)).filter_by(member_id=member)
    return rate_again_from(club_id, first.scalar_subquery())


def _unrated(club_id: str, limit: int) -> sa.Select[Any]:
    done = sa.select(clubs.c.rated_through).filter_by(id=club_id).scalar_subquery()
    query = sa.select(results.c.number).filter_by(club_id=club_id).where(results.c.number > done)
    return query.order_by(results.c.number).limit(limit)


def count_waiting(club_id: str, limit: int, connection: Connection) -> int:
    """The results that the ratings have yet to take in, up to this many."""
    query = sa.select(sa.func.count()).select_from(_unrated(club_id, limit).subquery())
    return connection.scalar(query) or 0


def waiting_seats(club_id: str, limit: int, connection: Connection) -> Sequence[Row]:
    """Those of the first few such results, in order."""
    seat = result_seats.c
    query = sa.select(
        seat.result, results.c.game, results.c.unrated, seat.member_id, seat.place, seat.won
    )
    query = query.join(results).where(seat.result.in_(_unrated(club_id, limit).correlate(None)))
    return connection.execute(query.order_by(seat.result, seat.seat)).all()


def _newest(game: str, before: int | None = None) -> sa.Join:
    """Each member, with their newest row."""
    own = ratings.alias()
    last = sa.select(sa.func.max(own.c.result)).where(
        own.c.member_id == members.c.id, own.c.game == game
    )
    if before is not None:
        last = last.where(own.c.result < before)
    is_last = ratings.c.result == last.correlate(members).scalar_subquery()
    return members.join(
        ratings, (ratings.c.member_id == members.c.id) & (ratings.c.game == game) & is_last
    )


def rated_before(
    number: int, game: str, ids: Collection[int], connection: Connection
) -> list[Rated]:
    query = ratings.select().select_from(_newest(game, number)).where(members.c.id.in_(ids))
    return [Rated(*row) for row in connection.execute(query)]


def save_ratings(
    club_id: str, numbers: Sequence[int], rows: Sequence[Rated], connection: Connection
) -> None:
    connection.execute(ratings.delete().where(ratings.c.result.in_(numbers)))
    if rows:
        connection.execute(ratings.insert(), [row._asdict() for row in rows])
    connection.execute(clubs.update().filter_by(id=club_id).values(rated_through=max(numbers)))


def standings(club_id: str, game: str, member: int | None, connection: Connection) -> Sequence[Row]:
    """Of one member, or of all who have a result that counts."""
    query = sa.select(
        members.c.player_id, members.c.name, ratings.c.games, ratings.c.wins, ratings.c.mu
    )
    query = query.select_from(_newest(game)).where(members.c.club_id == club_id, IS_PRESENT)
    return connection.execute(
        query if member is None else query.where(members.c.id == member)
    ).all()


def history(
    member: int, game: str, games: int, every: int, connection: Connection
) -> Sequence[Row]:
    """Every so many of the member's ratings, ending with that after this many games."""
    query = sa.select(results.c.at, ratings.c.games, ratings.c.mu).select_from(ratings)
    query = query.join(results).where(ratings.c.member_id == member, ratings.c.game == game)
    query = query.where((games - ratings.c.games) % every == 0, ratings.c.mu.is_not(None))
    return connection.execute(query.order_by(ratings.c.result)).all()


def rivals(member: int, game: str, limit: int, connection: Connection) -> list[Rival]:
    """Those met most often first."""
    own, other = result_seats.alias(), result_seats.alias()
    mine, theirs = own.c.place, other.c.place
    counts = [
        sa.func.count().filter(case) for case in (mine < theirs, mine == theirs, mine > theirs)
    ]
    met = (
        ratings.join(own, (own.c.result == ratings.c.result) & (own.c.member_id == member))
        .join(other, other.c.result == ratings.c.result)
        .join(members, members.c.id == other.c.member_id)
    )
    query = sa.select(*counts, *PERSON_COLUMNS).select_from(met).where(members.c.id != member)
    query = query.where(
        ratings.c.member_id == member, ratings.c.game == game, ratings.c.mu.is_not(None)
    )
    query = query.group_by(members.c.id).order_by(sa.func.count().desc(), members.c.name)
    return [
        Rival(**person_of(row), ahead=row[0], level=row[1], behind=row[2])
        for row in connection.execute(query.limit(limit))
    ]


def favourites(member: int, game: str, limit: int, connection: Connection) -> list[Favourite]:
    """Over all their results, rated or not."""
    each = sa.func.json_each(result_seats.c.characters).table_valued("value")
    games, wins = sa.func.count(), sa.func.count().filter(result_seats.c.won)
    query = sa.select(each.c.value, games, wins).select_from(
        result_seats.join(results).join(each, sa.true())
    )
    query = query.where(result_seats.c.member_id == member, results.c.game == game)
    query = query.group_by(each.c.value).order_by(games.desc(), wins.desc(), each.c.value)
    return [
        Favourite(id=row[0], games=row[1], wins=row[2])
        for row in connection.execute(query.limit(limit))
    ]
