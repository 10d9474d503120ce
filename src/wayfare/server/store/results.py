"""Statements about a club's results."""

import time
from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import asdict, dataclass
from typing import Any

import sqlalchemy as sa
from sqlalchemy import Connection

from wayfare.core.campaign import Trophy
from wayfare.core.info import OptionValue
from wayfare.server.api.answers import Named, Unrated
from wayfare.server.api.club_answers import ClubResult, ResultSeat
from wayfare.server.store.club_schema import (
    box_trophies,
    fixtures,
    members,
    ratings,
    result_seats,
    results,
    seasons,
)
from wayfare.server.store.clubs import PERSON_COLUMNS, person_of
from wayfare.server.store.crews import award
from wayfare.server.store.database import Row, Write, execute
from wayfare.server.store.ratings import rate_again_from
from wayfare.server.store.schema import tables

LATELY = 30


@dataclass(frozen=True)
class SeatResult:
    """A member's seat has their `player`, or else their `member_id`."""

    score: int
    place: int
    won: bool
    characters: Sequence[str]
    resigned: bool = False
    player: str | None = None
    member_id: int | None = None
    name: str | None = None
    bot: str | None = None


@dataclass(frozen=True)
class NewResult:
    """Only a `trophy` from the box goes with its result."""

    club_id: str
    id: str
    game: str
    options: Mapping[str, OptionValue]
    house_rules: str | None
    unrated: Unrated | None
    opponent_score: int | None
    crew_id: str | None
    seats: Sequence[SeatResult]
    pad: str | None = None
    trophy: Trophy | None = None


def _columns(result: NewResult) -> dict[str, Any]:
    return {key: value for key, value in vars(result).items() if key in results.c}


def add_result(
    result: NewResult, logged_by: int | None, fixture: str | None, connection: Connection
) -> None:
    """A table's finds its own fixture."""
    own = sa.select(fixtures.c.id).filter_by(table_id=result.id).scalar_subquery()
    addition = results.insert().values(at=time.time(), logged_by=logged_by, **_columns(result))
    addition = addition.values(fixture_id=own if result.pad is None else fixture)
    _add_parts(connection.execute(addition).lastrowid, result, connection)


def replace_result(number: int, result: NewResult, by: int, connection: Connection) -> None:
    update = results.update().filter_by(number=number).values(logged_by=by, **_columns(result))
    seats = result_seats.delete().filter_by(result=number)
    trophy = box_trophies.delete().filter_by(result=number)
    execute([update, seats, trophy, _corrected(result.club_id, number)], connection)
    _add_parts(number, result, connection)


def _add_parts(number: int, result: NewResult, connection: Connection) -> None:
    found = sa.select(members.c.player_id, members.c.id).filter_by(club_id=result.club_id)
    found = found.where(members.c.player_id.in_([one.player for one in result.seats]))
    ids = {player: member for player, member in connection.execute(found)}
    rows = [
        asdict(one)
        | {"result": number, "seat": seat, "member_id": ids.get(one.player, one.member_id)}
        for seat, one in enumerate(result.seats)
    ]
    connection.execute(result_seats.insert(), rows)
    if result.trophy is not None and result.crew_id is not None:
        execute(award(result.crew_id, result.trophy, number), connection)


def _corrected(club_id: str, number: int) -> Write:
    stamp = results.update().filter_by(number=number).values(corrected_at=time.time())
    return stamp, rate_again_from(club_id, number)


def change_seats(club_id: str, number: int, changes: Sequence[Mapping[str, object]]) -> Write:
    updates = [
        result_seats.update().filter_by(result=number, seat=seat).values(change)
        for seat, change in enumerate(changes)
    ]
    return updates, _corrected(club_id, number)


def delete_result(club_id: str, number: int) -> Write:
    trophy = box_trophies.delete().filter_by(result=number)
    return trophy, results.delete().filter_by(number=number), rate_again_from(club_id, number)


def erase_some(club_id: str, limit: int) -> Write:
    """The crews keep their trophies."""
    some = sa.select(results.c.number).filter_by(club_id=club_id).limit(limit)
    return results.delete().where(results.c.number.in_(some))


def find_result(
    club_id: str, result_id: str, connection: Connection
) -> tuple[Row, Sequence[Row]] | None:
    """As it is stored, with its seats."""
    found = connection.execute(results.select().filter_by(club_id=club_id, id=result_id)).first()
    if found is None:
        return None
    seats = sa.select(result_seats, *PERSON_COLUMNS).outerjoin(members).order_by("seat")
    return found, connection.execute(seats.where(result_seats.c.result == found.number)).all()


def count_results(club_id: str, connection: Connection) -> int:
    return connection.scalar(sa.select(sa.func.count()).where(results.c.club_id == club_id)) or 0


def usual_game(club_id: str, connection: Connection) -> str | None:
    """The commonest of late."""
    query = sa.select(results.c.game).filter_by(club_id=club_id).order_by(results.c.number.desc())
    games = connection.scalars(query.limit(LATELY)).all()
    return max(games, key=games.count, default=None)


def latest(
    club_id: str,
    limit: int,
    before: int | None,
    game: str | None,
    member: int | None,
    connection: Connection,
) -> list[ClubResult]:
    """The newest first."""
    if member is None:
        number = results.c.number
        query = sa.select(number).filter_by(club_id=club_id)
    else:
        number = result_seats.c.result
        query = sa.select(number).distinct().filter_by(member_id=member).join(results)
    if game is not None:
        query = query.where(results.c.game == game)
    if before is not None:
        query = query.where(number < before)
    return _loaded(connection.scalars(query.order_by(number.desc()).limit(limit)).all(), connection)


def following(club_id: str, after: int, limit: int, connection: Connection) -> list[ClubResult]:
    """The oldest first."""
    query = sa.select(results.c.number).filter_by(club_id=club_id).where(results.c.number > after)
    return _loaded(connection.scalars(query.order_by("number").limit(limit)).all(), connection)


def _loaded(numbers: Sequence[int], connection: Connection) -> list[ClubResult]:
    of_seat = (ratings.c.result == result_seats.c.result) & (ratings.c.member_id == members.c.id)
    query = sa.select(result_seats, ratings.c.change, *PERSON_COLUMNS)
    query = query.select_from(result_seats.outerjoin(members).outerjoin(ratings, of_seat))
    seats: dict[int, list[ResultSeat]] = defaultdict(list)
    for one in connection.execute(query.where(result_seats.c.result.in_(numbers)).order_by("seat")):
        seats[one.result].append(
            ResultSeat(
                **person_of(one, one.name, one.bot),
                score=one.score,
                place=one.place,
                won=one.won,
                resigned=one.resigned,
                characters=one.characters,
                change=one.change,
            )
        )
    season = fixtures.c.round, fixtures.c.season_id, seasons.c.name.label("season_name")
    has_table = sa.exists().where(tables.c.id == results.c.id).label("has_table")
    joined = results.outerjoin(fixtures).outerjoin(seasons)
    joined = joined.outerjoin(members, members.c.id == results.c.logged_by)
    query = sa.select(results, *season, has_table, *PERSON_COLUMNS).select_from(joined)
    found = {
        one.number: one for one in connection.execute(query.where(results.c.number.in_(numbers)))
    }
    return [_result(found[number], seats[number]) for number in numbers if number in found]


def _result(row: Row, seats: list[ResultSeat]) -> ClubResult:
    return ClubResult(
        id=row.id,
        number=row.number,
        game=row.game,
        at=row.at,
        options=row.options,
        house_rules=row.house_rules,
        unrated=row.unrated,
        box=row.pad is not None,
        replay=row.pad is None and row.has_table,
        logged_by=None if row.logged_by is None else person_of(row),
        corrected=row.corrected_at is not None,
        season=row.season_id and Named(id=row.season_id, name=row.season_name),
        round=row.round,
        opponent_score=row.opponent_score,
        seats=seats,
    )


def crews_with_results(club_id: str, limit: int, connection: Connection) -> Sequence[Row]:
    """Each one's id and number of games. The last to play comes first."""
    crew = results.c.crew_id
    query = sa.select(crew, sa.func.count()).filter_by(club_id=club_id).where(crew.is_not(None))
    query = query.group_by(crew).order_by(sa.func.max(results.c.number).desc())
    return connection.execute(query.limit(limit)).all()


def results_of(player: str, connection: Connection) -> Sequence[Row]:
    """The player's own part in each, in every club."""
    own = [result_seats.c[name] for name in ("score", "place", "won", "resigned", "characters")]
    query = sa.select(results.c.club_id.label("club"), results.c.game, results.c.at, *own)
    query = query.select_from(members.join(result_seats).join(results))
    return connection.execute(query.where(members.c.player_id == player).order_by("at")).all()
