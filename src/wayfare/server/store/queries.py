"""Every statement that the server runs. Each function takes the connection last, for `partial`."""

import time
from collections.abc import Sequence
from dataclasses import asdict, dataclass
from typing import Any, TypeVar

import sqlalchemy as sa
from pydantic import TypeAdapter, ValidationError
from sqlalchemy import Connection
from sqlalchemy.dialects.sqlite import insert

from wayfare.core.campaign import Trophy
from wayfare.core.record import Record
from wayfare.server.api.answers import ChatLine, ReviewReport
from wayfare.server.store import schema
from wayfare.server.store.rows import CrewRow, Ending, Seating, Setup, TableRow

T = TypeVar("T")
_SETUP = TypeAdapter(Setup)
_SEATING = TypeAdapter(Seating)
_ENDING = TypeAdapter(Ending)
_ROW = TypeAdapter(TableRow)
_REPORT = TypeAdapter(ReviewReport)
_UPDATE_TABLE = schema.tables.update().where(schema.tables.c.id == sa.bindparam("table_id"))


@dataclass(frozen=True)
class StoredTable:
    row: TableRow
    steps: list[str]
    components: str | None


def _changing_columns(row: TableRow, steps: Sequence[str]) -> dict[str, Any]:
    return {
        "revision": row.revision,
        "updated_at": row.updated_at,
        "to_move": row.to_move,
        "awaits_bot": row.bot_to_move is not None,
        "seating": _SEATING.dump_json(row.seating).decode(),
        "ending": row.ending and _ENDING.dump_json(row.ending).decode(),
        "steps": "\n".join(steps),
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


def save_table(row: TableRow, steps: Sequence[str], connection: Connection) -> None:
    connection.execute(_UPDATE_TABLE, {"table_id": row.id} | _changing_columns(row, steps))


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
    return StoredTable(_table_row(found), found.steps.splitlines(), found.text)


def table_rows(ids: Sequence[str], connection: Connection) -> list[TableRow]:
    """Newest first, leaving out any that is damaged."""
    columns = [column for column in schema.tables.c if column.name != "steps"]
    query = sa.select(*columns).where(schema.tables.c.id.in_(ids))
    rows = []
    for found in connection.execute(query.order_by(schema.tables.c.updated_at.desc())):
        try:
            rows.append(_table_row(found))
        except ValidationError:
            continue
    return rows


def tables_awaiting_bots(connection: Connection) -> Sequence[str]:
    query = sa.select(schema.tables.c.id).where(schema.tables.c.awaits_bot == sa.true())
    return connection.scalars(query).all()


def count(table: sa.Table, connection: Connection) -> int:
    return connection.execute(sa.select(sa.func.count()).select_from(table)).scalar_one()


def add_chat(table_id: str, line: ChatLine, keep: int, connection: Connection) -> None:
    chat = schema.chat
    connection.execute(chat.insert(), {"table_id": table_id, **line})
    old = (chat.c.table_id == table_id) & (chat.c.number <= line["number"] - keep)
    connection.execute(chat.delete().where(old))


def last_chat_number(table_id: str, connection: Connection) -> int:
    query = sa.select(sa.func.max(schema.chat.c.number)).where(schema.chat.c.table_id == table_id)
    return connection.scalar(query) or 0


def load_chat(table_id: str, connection: Connection) -> list[ChatLine]:
    query = schema.chat.select().where(schema.chat.c.table_id == table_id).order_by("number")
    return [
        ChatLine(number=line.number, seat=line.seat, text=line.text, at=line.at)
        for line in connection.execute(query)
    ]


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


def add_crew(crew: CrewRow, connection: Connection) -> None:
    connection.execute(schema.crews.insert(), {"id": crew.id, "game": crew.game, "name": crew.name})
    for trophy in crew.trophies:
        award(crew.id, trophy, connection)


def award(crew_id: str, trophy: Trophy, connection: Connection) -> None:
    """A book keeps the better of two trophies: shiny first, and then won without aid."""
    held = schema.trophies.c
    statement = insert(schema.trophies).values(crew_id=crew_id, **asdict(trophy))
    new = statement.excluded
    connection.execute(
        statement.on_conflict_do_update(
            index_elements=[held.crew_id, held.id],
            set_={"shiny": new.shiny, "aided": new.aided},
            where=sa.tuple_(new.shiny, held.aided) > sa.tuple_(held.shiny, new.aided),
        )
    )


def load_crew(crew_id: str, connection: Connection) -> CrewRow | None:
    crew = connection.execute(schema.crews.select().where(schema.crews.c.id == crew_id)).first()
    if crew is None:
        return None
    query = schema.trophies.select().where(schema.trophies.c.crew_id == crew_id).order_by("id")
    trophies = tuple(Trophy(won.id, won.shiny, won.aided) for won in connection.execute(query))
    return CrewRow(crew.id, crew.game, crew.name, trophies)
