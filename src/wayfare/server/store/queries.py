"""Statements about tables, uploads and reviews. Each takes the connection last."""

import time
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from typing import Any, TypeVar

import sqlalchemy as sa
from pydantic import TypeAdapter, ValidationError
from sqlalchemy import Connection
from sqlalchemy.dialects.sqlite import insert

from wayfare.core.record import Record
from wayfare.server.api.answers import ReviewReport
from wayfare.server.store import schema
from wayfare.server.store.rows import Ending, Seating, Setup, TableRow

T = TypeVar("T")
_SETUP = TypeAdapter(Setup)
_SEATING = TypeAdapter(Seating)
_ENDING = TypeAdapter(Ending)
_ROW = TypeAdapter(TableRow)
_REPORT = TypeAdapter(ReviewReport)
_UPDATE_TABLE = schema.tables.update().where(schema.tables.c.id == sa.bindparam("table_id"))
ROW_COLUMNS = [column for column in schema.tables.c if column.name != "steps"]


@dataclass(frozen=True)
class StoredTable:
    row: TableRow
    steps: list[str]
    components: str | None


def _seating_text(seating: Seating) -> str:
    return _SEATING.dump_json(seating, exclude_defaults=True).decode()


def _changing_columns(row: TableRow, steps: Sequence[str]) -> dict[str, Any]:
    return {
        "revision": row.revision,
        "updated_at": row.updated_at,
        "to_move": row.to_move,
        "awaits_bot": row.bot_to_move is not None,
        "seating": _seating_text(row.seating),
        "ending": row.ending and _ENDING.dump_json(row.ending).decode(),
        "steps": "\n".join(steps),
        "title": row.title,
        "due_at": row.due_at,
    }


def _table_row(found: sa.Row[Any]) -> TableRow:
    parts = {
        "setup": _SETUP.validate_json(found.setup),
        "seating": _SEATING.validate_json(found.seating),
        "ending": None if found.ending is None else _ENDING.validate_json(found.ending),
    }
    return _ROW.validate_python(found._asdict() | parts)


def add_table(table: StoredTable, connection: Connection) -> None:
    row = table.row
    fixed = {"id": row.id, "setup": _SETUP.dump_json(row.setup).decode()}
    connection.execute(schema.tables.insert(), fixed | _changing_columns(row, table.steps))
    if table.components is not None:
        values = {"table_id": row.id, "text": table.components}
        connection.execute(schema.components.insert(), values)
    save_places(row, connection)


def save_table(row: TableRow, steps: Sequence[str], connection: Connection) -> None:
    connection.execute(_UPDATE_TABLE, {"table_id": row.id} | _changing_columns(row, steps))


def change_seating(
    table_id: str, changed: Callable[[Seating], Seating], connection: Connection
) -> None:
    """Only for a table that is not in memory."""
    for stored in table_rows([table_id], connection):
        row = replace(stored, seating=changed(stored.seating))
        values = {"table_id": table_id, "seating": _seating_text(row.seating)}
        connection.execute(_UPDATE_TABLE, values)
        save_places(row, connection)


def save_places(row: TableRow, connection: Connection) -> None:
    """Puts the table in the list of each of its players, and of nobody else."""
    places, players = schema.places, row.seating.players()
    here = places.c.table_id == row.id
    connection.execute(places.delete().where(here & places.c.player_id.not_in(players)))
    for player, seats in players.items():
        bits = sum(1 << seat for seat in seats)
        # A row that was unreadable when a player was deleted may still name them.
        found = sa.select(sa.literal(row.id), schema.players.c.id, sa.literal(bits)).filter_by(
            id=player
        )
        addition = insert(places).from_select(["table_id", "player_id", "seats"], found)
        connection.execute(addition.on_conflict_do_update(set_={"seats": bits}))


def delete_table(table_id: str, connection: Connection) -> None:
    connection.execute(schema.tables.delete().where(schema.tables.c.id == table_id))


def load_table(table_id: str, connection: Connection) -> StoredTable | None:
    query = (
        sa.select(schema.tables, schema.components.c.text)
        .outerjoin(schema.components)
        .where(schema.tables.c.id == table_id)
    )
    found = connection.execute(query).first()
    if found is None:
        return None
    (row,) = _without_lost_rematches([_table_row(found)], connection)
    return StoredTable(row, found.steps.splitlines(), found.text)


def table_rows(ids: Sequence[str], connection: Connection) -> list[TableRow]:
    """Newest first."""
    query = sa.select(*ROW_COLUMNS).where(schema.tables.c.id.in_(ids))
    found = connection.execute(query.order_by(schema.tables.c.updated_at.desc()))
    return undamaged_rows(found, connection)


def undamaged_rows(found: Iterable[Any], connection: Connection) -> list[TableRow]:
    rows = []
    for one in found:
        try:
            rows.append(_table_row(one))
        except ValidationError:
            continue
    return _without_lost_rematches(rows, connection)


def _without_lost_rematches(rows: list[TableRow], connection: Connection) -> list[TableRow]:
    """A rematch may have been deleted or pruned."""
    named = {row.next_table for row in rows if row.next_table is not None}
    if not named:
        return rows
    ids = schema.tables.c.id
    lost = named - set(connection.scalars(sa.select(ids).where(ids.in_(named))))
    return [row.without_rematch() if row.next_table in lost else row for row in rows]


def overdue_tables(now: float, connection: Connection) -> Sequence[str]:
    tables = schema.tables.c
    query = sa.select(tables.id).where(tables.due_at <= now, ~tables.awaits_bot)
    return connection.scalars(query).all()


def postpone_deadlines(passed_by: float, until: float, connection: Connection) -> None:
    update = schema.tables.update().where(schema.tables.c.due_at <= passed_by)
    connection.execute(update, {"due_at": until})


def tables_awaiting_bots(connection: Connection) -> Sequence[str]:
    query = sa.select(schema.tables.c.id).where(schema.tables.c.awaits_bot == sa.true())
    return connection.scalars(query).all()


def count(table: sa.Table, connection: Connection) -> int:
    return connection.execute(sa.select(sa.func.count()).select_from(table)).scalar_one()


def add_upload(upload_id: str, record: str, size: int, connection: Connection) -> None:
    values = {"id": upload_id, "updated_at": time.time(), "size": size, "record": record}
    connection.execute(schema.uploads.insert(), values)


def touch_upload(upload_id: str, connection: Connection) -> None:
    update = schema.uploads.update().where(schema.uploads.c.id == upload_id)
    connection.execute(update, {"updated_at": time.time()})


def delete_upload(upload_id: str, connection: Connection) -> None:
    connection.execute(schema.uploads.delete().where(schema.uploads.c.id == upload_id))


def load_upload(upload_id: str, connection: Connection) -> Record | None:
    text = _of_upload(schema.uploads.c.record, upload_id, connection)
    return None if text is None else Record.model_validate_json(text)


def upload_size(upload_id: str, connection: Connection) -> int | None:
    return _of_upload(schema.uploads.c.size, upload_id, connection)


def _of_upload(column: sa.ColumnElement[T], upload_id: str, connection: Connection) -> T | None:
    return connection.scalar(sa.select(column).where(schema.uploads.c.id == upload_id))


def uploaded_bytes(connection: Connection) -> int:
    return connection.scalar(sa.select(sa.func.sum(schema.uploads.c.size))) or 0


def add_review(game_id: str, report: ReviewReport, connection: Connection) -> None:
    """For the table or upload with this id, if there still is one."""
    text = _REPORT.dump_json(report).decode()
    tables, uploads = schema.tables, schema.uploads
    found = sa.select(tables.c.id, sa.literal(text)).where(tables.c.id == game_id)
    addition = insert(schema.reviews).from_select(["table_id", "report"], found)
    connection.execute(addition.on_conflict_do_nothing())
    connection.execute(uploads.update().where(uploads.c.id == game_id), {"review": text})


def load_review(game_id: str, connection: Connection) -> ReviewReport | None:
    query = sa.select(schema.reviews.c.report).where(schema.reviews.c.table_id == game_id)
    text = connection.scalar(query) or _of_upload(schema.uploads.c.review, game_id, connection)
    return None if text is None else _REPORT.validate_json(text)
