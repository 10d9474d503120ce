"""Statements about clubs, their members, house rules and tables."""

import time
from collections.abc import Sequence
from typing import Any, NamedTuple

import sqlalchemy as sa
from sqlalchemy import Connection
from sqlalchemy.dialects.sqlite import insert

from wayfare.server.api.answers import ClubListing
from wayfare.server.api.club_answers import ClubMember, HouseRules, Person
from wayfare.server.api.english import FORMER_PLAYER, default_name
from wayfare.server.store.club_schema import (
    clubs,
    fixture_seats,
    fixtures,
    house_rules,
    members,
    result_seats,
    results,
    seasons,
)
from wayfare.server.store.database import Row, Write
from wayfare.server.store.queries import ROW_COLUMNS, undamaged_rows
from wayfare.server.store.rows import TableRow
from wayfare.server.store.schema import places, tables

ORGANISER, MEMBER, FORMER = "organiser", "member", "former"
IS_PRESENT = members.c.role != FORMER
# For a query that has `places` and `tables`.
MAY_SEE_TABLE = tables.c.club_id.is_(None) | sa.exists().where(
    members.c.club_id == tables.c.club_id, members.c.player_id == places.c.player_id, IS_PRESENT
)
PERSON_COLUMNS = [members.c.player_id, members.c.name.label("member_name"), members.c.role]


class Member(NamedTuple):
    id: int
    player: str
    name: str
    role: str
    joined_at: float

    @property
    def is_organiser(self) -> bool:
        return self.role == ORGANISER

    def listing(self) -> ClubMember:
        return ClubMember(
            player=self.player,
            name=self.name,
            organiser=self.is_organiser,
            joined_at=self.joined_at,
        )


def person_of(row: Row, name: str | None = None, bot: str | None = None) -> Person:
    """From a row with the `PERSON_COLUMNS`, which are null for a guest's or a bot's `name`."""
    name = row.member_name or name
    shown = name or FORMER_PLAYER
    person = Person(kind="former", player=None, name=shown, default_name=default_name(shown))
    if row.role is None and name is not None:
        person["kind"] = "guest" if bot is None else "bot"
    elif row.role not in (None, FORMER):
        person["kind"], person["player"] = "member", row.player_id
    return person


def add_club(club_id: str, name: str, invitation: str) -> Write:
    return clubs.insert().values(id=club_id, name=name, invitation=invitation, rated_through=0)


def load_club(club_id: str, connection: Connection) -> tuple[Row, list[Member]] | None:
    query = clubs.select().filter_by(id=club_id).where(clubs.c.invitation.is_not(None))
    club = connection.execute(query).first()
    return None if club is None else (club, _members(connection, IS_PRESENT, club_id=club_id))


def _members(connection: Connection, *conditions: Any, **keys: str) -> list[Member]:
    columns = [column for column in members.c if column.name != "club_id"]
    query = sa.select(*columns).filter_by(**keys).where(*conditions).order_by(members.c.joined_at)
    return [Member(*row) for row in connection.execute(query)]


def find_member(club_id: str, player: str, connection: Connection) -> Member | None:
    """A former one too."""
    return next(iter(_members(connection, club_id=club_id, player_id=player)), None)


def club_inviting(invitation: str, connection: Connection) -> str | None:
    return connection.execute(sa.select(clubs.c.id).filter_by(invitation=invitation)).scalar()


def change_club(club_id: str, **changes: str | None) -> Write:
    return clubs.update().filter_by(id=club_id).values(changes)


def clubs_of(player: str, connection: Connection) -> list[ClubListing]:
    query = sa.select(clubs.c.id, clubs.c.name, members.c.role).join_from(members, clubs)
    query = query.where(members.c.player_id == player, IS_PRESENT).order_by(members.c.joined_at)
    return [
        ClubListing(id=id, name=name, organiser=role == ORGANISER)
        for id, name, role in connection.execute(query)
    ]


def clubs_known_to(player: str, connection: Connection) -> Sequence[str]:
    """Those that they have left too."""
    return connection.scalars(sa.select(members.c.club_id).filter_by(player_id=player)).all()


def add_member(club_id: str, player: str, name: str, role: str) -> Write:
    """Someone who comes back has their results again."""
    facts = {"name": name, "role": role, "joined_at": time.time()}
    addition = insert(members).values(club_id=club_id, player_id=player, **facts)
    return addition.on_conflict_do_update(["club_id", "player_id"], set_=facts)


def save_member(member: Member) -> Write:
    update = members.update().filter_by(id=member.id)
    return update.values(player_id=member.player, name=member.name, role=member.role)


def merge_members(club_id: str, old: int, new: int) -> Write:
    """A game or a season that both were in keeps two people, one of them a former player."""

    def fixtures_of(member: int) -> sa.Select[Any]:
        return sa.select(fixture_seats.c.fixture_id).filter_by(member_id=member).correlate(None)

    shared = sa.select(fixtures.c.season_id).where(fixtures.c.id.in_(fixtures_of(new)))
    staying = sa.select(fixtures.c.id).where(fixtures.c.season_id.in_(shared.correlate(None)))
    together = sa.select(result_seats.c.result).filter_by(member_id=new).correlate(None)
    of_season = sa.select(results.c.number).where(results.c.fixture_id.in_(staying))
    played = result_seats.update().filter_by(member_id=old).values(member_id=new)
    planned = fixture_seats.update().filter_by(member_id=old).values(member_id=new)
    return (
        played.where(
            result_seats.c.result.not_in(together), result_seats.c.result.not_in(of_season)
        ),
        planned.where(fixture_seats.c.fixture_id.not_in(staying)),
        results.update().filter_by(club_id=club_id, logged_by=old).values(logged_by=new),
        members.update().filter_by(id=old).values(player_id=None, name=FORMER_PLAYER, role=FORMER),
    )


def erase_memberships(player: str) -> Write:
    return members.update().filter_by(player_id=player).values(name=FORMER_PLAYER, role=FORMER)


def close_club(club_id: str) -> Write:
    """Nobody can reach it from then on. The rest is erased a little at a time."""
    return (
        change_club(club_id, invitation=None),
        members.update().filter_by(club_id=club_id).values(role=FORMER, player_id=None),
        seasons.delete().filter_by(club_id=club_id),
    )


def closed_club(connection: Connection) -> str | None:
    return connection.execute(sa.select(clubs.c.id).filter_by(invitation=None)).scalar()


def some_tables(club_id: str, limit: int, connection: Connection) -> Sequence[str]:
    return connection.scalars(sa.select(tables.c.id).filter_by(club_id=club_id).limit(limit)).all()


def delete_club(club_id: str) -> Write:
    return clubs.delete().filter_by(id=club_id)


def _unfinished(club_id: str) -> sa.Select[Any]:
    return sa.select(*ROW_COLUMNS).where(tables.c.club_id == club_id, tables.c.ending.is_(None))


def _names(player: str) -> sa.ColumnElement[bool]:
    return sa.func.instr(tables.c.seating, player) > 0


def open_tables(
    club_id: str, player: str, limit: int, offset: int, connection: Connection
) -> list[TableRow]:
    """Those that wait for players come first, and the player's own first among each."""
    order = tables.c.to_move.is_not(None), ~_names(player), tables.c.updated_at.desc()
    query = _unfinished(club_id).order_by(*order).limit(limit).offset(offset)
    return undamaged_rows(connection.execute(query), connection)


def count_open_tables(club_id: str, connection: Connection) -> int:
    return connection.scalar(_unfinished(club_id).with_only_columns(sa.func.count())) or 0


def tables_naming(club_id: str, player: str, connection: Connection) -> list[TableRow]:
    """The unfinished ones at which the player sits, is host or is invited."""
    return undamaged_rows(
        connection.execute(_unfinished(club_id).where(_names(player))), connection
    )


def add_house_rules(club_id: str, listing: HouseRules, text: str) -> Write:
    return house_rules.insert().values(club_id=club_id, text=text, **listing)


def house_rules_of(club_id: str, connection: Connection) -> list[HouseRules]:
    columns = house_rules.c.id, house_rules.c.name, house_rules.c.game
    query = sa.select(*columns).filter_by(club_id=club_id).order_by(house_rules.c.name)
    return [HouseRules(id=id, name=name, game=game) for id, name, game in connection.execute(query)]


def load_house_rules(rules_id: str, connection: Connection) -> Row | None:
    return connection.execute(house_rules.select().filter_by(id=rules_id)).first()


def delete_house_rules(rules_id: str) -> Write:
    return house_rules.delete().filter_by(id=rules_id)
