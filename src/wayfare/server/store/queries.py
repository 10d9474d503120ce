"""Statements about tables, uploads and reviews. A read takes the connection last."""

import time
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import Any

import sqlalchemy as sa
from pydantic import TypeAdapter, ValidationError
from sqlalchemy import Connection
from sqlalchemy.dialects.sqlite import insert

from wayfare.core.record import Record
from wayfare.server.api.coach_answers import ReviewReport
from wayfare.server.store.club_schema import clubs
from wayfare.server.store.database import Write, execute
from wayfare.server.store.rows import Ending, Seating, Stored, TableRow, TableSetup
from wayfare.server.store.schema import components, crews, places, players, reviews, tables, uploads

_SETUP = TypeAdapter(TableSetup)
_SEATING = TypeAdapter(Seating)
_ENDING = TypeAdapter(Ending)
_ROW = TypeAdapter(TableRow)
_REPORT = TypeAdapter(ReviewReport)
_UPDATE_TABLE = tables.update().where(tables.c.id == sa.bindparam("table_id"))
ROW_COLUMNS = [column for column in tables.c if column.name != "steps"]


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


def add_table(
    row: TableRow, steps: Sequence[str], custom: str | None, connection: Connection
) -> None:
    fixed = {"id": row.id, "club_id": row.setup.club, "setup": _SETUP.dump_json(row.setup).decode()}
    connection.execute(tables.insert(), fixed | _changing_columns(row, steps))
    if custom is not None:
        connection.execute(components.insert().values(table_id=row.id, text=custom))
    execute(save_places(row), connection)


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
        execute(save_places(row), connection)


def save_places(row: TableRow) -> Write:
    """Puts the table in the list of each of its players, and of nobody else."""
    held = row.seating.players()
    others = places.delete().filter_by(table_id=row.id).where(places.c.player_id.not_in(held))
    writes: list[Write] = [others]
    for player, seats in held.items():
        bits = sum(1 << seat for seat in seats)
        # A row that was unreadable when a player was deleted may still name them.
        found = sa.select(sa.literal(row.id), players.c.id, sa.literal(bits)).filter_by(id=player)
        addition = insert(places).from_select(["table_id", "player_id", "seats"], found)
        writes.append(addition.on_conflict_do_update(set_={"seats": bits}))
    return writes


def delete_tables(ids: Sequence[str]) -> Write:
    return tables.delete().where(tables.c.id.in_(ids))


def load_table(table_id: str, connection: Connection) -> tuple[TableRow, Record] | None:
    query = sa.select(tables, components.c.text).outerjoin(components)
    found = connection.execute(query.where(tables.c.id == table_id)).first()
    if found is None:
        return None
    (row,) = _without_lost_rematches([_table_row(found)], connection)
    return row, Record(
        game=row.setup.game,
        rules_version=row.setup.rules_version,
        components=row.setup.components_id,
        custom_components=found.text,
        players=row.setup.players,
        options=row.setup.options,
        actions=found.steps.splitlines(),
    )


def table_rows(ids: Sequence[str], connection: Connection) -> list[TableRow]:
    """Newest first."""
    query = sa.select(*ROW_COLUMNS).where(tables.c.id.in_(ids))
    found = connection.execute(query.order_by(tables.c.updated_at.desc()))
    return undamaged_rows(found, connection)


def undamaged_rows(found: Iterable[Any], connection: Connection) -> list[TableRow]:
    rows = []
    for one in found:
        with suppress(ValidationError):
            rows.append(_table_row(one))
    return _without_lost_rematches(rows, connection)


def _without_lost_rematches(rows: list[TableRow], connection: Connection) -> list[TableRow]:
    """A rematch may have been deleted or pruned."""
    named = {row.next_table for row in rows if row.next_table is not None}
    if not named:
        return rows
    ids = tables.c.id
    lost = named - set(connection.scalars(sa.select(ids).where(ids.in_(named))))
    return [row.with_rematch(None) if row.next_table in lost else row for row in rows]


def overdue_tables(now: float, connection: Connection) -> Sequence[str]:
    query = sa.select(tables.c.id).where(tables.c.due_at <= now, ~tables.c.awaits_bot)
    return connection.scalars(query).all()


def postpone_deadlines(passed_by: float, until: float) -> Write:
    return tables.update().where(tables.c.due_at <= passed_by).values(due_at=until)


def tables_awaiting_bots(connection: Connection) -> Sequence[str]:
    return connection.scalars(sa.select(tables.c.id).filter_by(awaits_bot=sa.true())).all()


def count_stored(connection: Connection) -> Stored:
    counts = [
        sa.select(sa.func.count()).select_from(one) for one in (tables, crews, players, clubs)
    ]
    upload_bytes = sa.select(sa.func.sum(uploads.c.size))
    return Stored(*(connection.scalar(query) or 0 for query in [*counts, upload_bytes]))


def save_upload(upload_id: str, record: str, size: int) -> Write:
    """One that is there already only counts as new again."""
    now = time.time()
    addition = insert(uploads).values(id=upload_id, updated_at=now, size=size, record=record)
    return addition.on_conflict_do_update(set_={"updated_at": now})


def delete_upload(upload_id: str) -> Write:
    return uploads.delete().filter_by(id=upload_id)


def load_upload(upload_id: str, connection: Connection) -> Record | None:
    text = connection.scalar(sa.select(uploads.c.record).filter_by(id=upload_id))
    return None if text is None else Record.model_validate_json(text)


def upload_size(upload_id: str, connection: Connection) -> int | None:
    return connection.execute(sa.select(uploads.c.size).filter_by(id=upload_id)).scalar()


def add_review(game_id: str, report: ReviewReport) -> Write:
    """For the table or upload with this id, if there still is one."""
    text = _REPORT.dump_json(report).decode()
    found = sa.select(tables.c.id, sa.literal(text)).filter_by(id=game_id)
    of_table = reviews.insert().prefix_with("OR REPLACE").from_select(["table_id", "report"], found)
    return of_table, uploads.update().filter_by(id=game_id).values(review=text)


def load_review(game_id: str, connection: Connection) -> ReviewReport | None:
    of_table = sa.select(reviews.c.report).filter_by(table_id=game_id)
    of_upload = sa.select(uploads.c.review).filter_by(id=game_id)
    text = connection.scalar(of_table) or connection.scalar(of_upload)
    return None if text is None else _REPORT.validate_json(text)
