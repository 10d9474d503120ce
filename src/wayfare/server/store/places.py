"""Statements about the tables in a player's list."""

from collections.abc import Sequence
from typing import NamedTuple

import sqlalchemy as sa
from sqlalchemy import Connection

from wayfare.server.store.chat import IS_SHOWN
from wayfare.server.store.clubs import MAY_SEE_TABLE
from wayfare.server.store.database import Write
from wayfare.server.store.queries import ROW_COLUMNS, undamaged_rows
from wayfare.server.store.rows import Device, TableRow
from wayfare.server.store.schema import chat, places, reviews, tables

_HOLDS_THE_TURN = places.c.seats.bitwise_rshift(tables.c.to_move).bitwise_and(1) == 1
_URGENCY = sa.case(
    (_HOLDS_THE_TURN & ~tables.c.awaits_bot, 2), (tables.c.ending.is_(None), 1), else_=0
)
_UNREAD = (
    sa.select(sa.func.count())
    .where(chat.c.table_id == places.c.table_id, chat.c.number > places.c.chat_read, IS_SHOWN)
    .where((chat.c.notice != "resigned") | chat.c.player_id.is_distinct_from(places.c.player_id))
    .scalar_subquery()
)


class Place(NamedTuple):
    row: TableRow
    chat_read: int
    unread: int


def listed_tables(player: str, limit: int, offset: int, connection: Connection) -> list[Place]:
    """Those that wait for the player, then the other unfinished ones. Newest first within each."""
    listed = sa.select(tables.c.id).join(places).filter_by(player_id=player, hidden=False)
    listed = listed.where(MAY_SEE_TABLE)
    query = listed.order_by(_URGENCY.desc(), tables.c.updated_at.desc()).limit(limit).offset(offset)
    return load_places(player, connection.scalars(query).all(), connection)


def load_places(player: str, ids: Sequence[str], connection: Connection) -> list[Place]:
    """In the order of `ids`."""
    query = (
        sa.select(*ROW_COLUMNS, places.c.chat_read, _UNREAD.label("unread"))
        .join_from(tables, places)
        .where(places.c.player_id == player, places.c.table_id.in_(ids), MAY_SEE_TABLE)
    )
    found = {one.id: one for one in connection.execute(query)}
    rows = undamaged_rows([found[table_id] for table_id in ids if table_id in found], connection)
    return [Place(row, found[row.id].chat_read, found[row.id].unread) for row in rows]


def finished_games(
    player: str, game: str, limit: int, connection: Connection
) -> list[tuple[TableRow, str | None, str | None]]:
    """The newest first, each with the JSON of its review's `seats` and `marks` if it has those."""
    parts = [
        sa.func.json_extract(reviews.c.report, f"$.{key}").label(key) for key in ("seats", "marks")
    ]
    query = (
        sa.select(*ROW_COLUMNS, *parts)
        .select_from(tables.join(places).outerjoin(reviews, reviews.c.table_id == tables.c.id))
        .where(places.c.player_id == player, places.c.seats != 0, tables.c.ending.is_not(None))
        .where(
            MAY_SEE_TABLE,
            sa.func.json_valid(tables.c.setup),
            sa.func.json_extract(tables.c.setup, "$.game") == game,
        )
        .order_by(tables.c.updated_at.desc())
    )
    found = {one.id: one for one in connection.execute(query.limit(limit))}
    rows = undamaged_rows(list(found.values()), connection)
    return [(row, found[row.id].seats, found[row.id].marks) for row in rows]


def table_ids(player: str, connection: Connection) -> Sequence[str]:
    return connection.scalars(sa.select(places.c.table_id).filter_by(player_id=player)).all()


def tables_to_secure(device: Device, connection: Connection) -> Sequence[str]:
    """Those at which the device was given a token, or may have made a link that is still open."""
    seating = tables.c.seating
    query = sa.select(tables.c.id).join(places).where(places.c.player_id == device.player)
    exposed = (sa.func.instr(seating, device.id) > 0) | (sa.func.instr(seating, '"transfer":"') > 0)
    return connection.scalars(query.where(exposed)).all()


def change_place(table_id: str, player: str, hidden: bool | None, chat_read: int | None) -> Write:
    """A device that is behind cannot make a line unread again."""
    update = places.update().filter_by(table_id=table_id, player_id=player)
    read = sa.func.max(places.c.chat_read, chat_read or 0)
    return update.values(chat_read=read, hidden=places.c.hidden if hidden is None else hidden)


def move_place(table_id: str, old: str, new: str) -> Write:
    """Keeps what was hidden and read when one player becomes another."""
    update = places.update().prefix_with("OR IGNORE").filter_by(table_id=table_id, player_id=old)
    return update.values(player_id=new)
