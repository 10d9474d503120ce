"""Statements about the stored answers to requests that may be sent again."""

import time

import sqlalchemy as sa
from sqlalchemy import Connection

from wayfare.server.store.database import Write
from wayfare.server.store.schema import receipts

# A longer commit would hold up the moves that wait behind it.
DROPPED_AT_ONCE = 1_000


def add_receipt(receipt_id: bytes, answer: bytes, connection: Connection) -> None:
    # A browser's every move has one, and building the statement would double what it costs.
    statement = "INSERT INTO receipts (id, at, answer) VALUES (?, ?, ?)"
    connection.exec_driver_sql(statement, (receipt_id, time.time(), answer))


def load_answer(receipt_id: bytes, connection: Connection) -> bytes | None:
    return connection.execute(sa.select(receipts.c.answer).filter_by(id=receipt_id)).scalar()


def last_to_drop(before: float, keep: int, connection: Connection) -> int | None:
    """Of the oldest few, the number of the last that has expired or is one too many."""
    number = receipts.c.number
    oldest = sa.select(number, receipts.c.at).order_by(number).limit(DROPPED_AT_ONCE).subquery()
    newest = sa.select(sa.func.max(number)).scalar_subquery()
    unwanted = (oldest.c.at < before) | (oldest.c.number <= newest - keep)
    return connection.execute(sa.select(sa.func.max(oldest.c.number)).where(unwanted)).scalar()


def drop_receipts(last: int) -> Write:
    return receipts.delete().where(receipts.c.number <= last)
