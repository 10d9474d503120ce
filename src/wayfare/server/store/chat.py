"""Statements about tables' chat."""

from typing import Any

import sqlalchemy as sa
from sqlalchemy import Connection

from wayfare.server.api.answers import ChatLine
from wayfare.server.api.english import FORMER_PLAYER, NOTICES, as_sent
from wayfare.server.store.database import Write
from wayfare.server.store.schema import chat

# An erased line keeps its number, since devices remember how far they have read.
ERASED = "erased"
IS_SHOWN = chat.c.notice.is_distinct_from(ERASED)


def add_line(table_id: str, line: ChatLine, player: str | None, keep: int) -> Write:
    """Talk and notices are trimmed apart, so that no flood of talk can hide a notice."""
    is_talk = chat.c.notice.is_(None)
    alike = (chat.c.table_id == table_id) & (~is_talk if "notice" in line else is_talk)
    kept = sa.select(chat.c.number).where(alike).order_by(chat.c.number.desc()).limit(keep)
    addition = chat.insert().values(table_id=table_id, player_id=player, **line)
    return addition, chat.delete().where(alike, chat.c.number.not_in(kept))


def last_number(table_id: str, connection: Connection) -> int:
    query = sa.select(sa.func.max(chat.c.number)).where(chat.c.table_id == table_id)
    return connection.scalar(query) or 0


def load_lines(table_id: str, connection: Connection) -> list[ChatLine]:
    query = chat.select().where(chat.c.table_id == table_id, IS_SHOWN).order_by("number")
    return [_line(found) for found in connection.execute(query)]


def lines_of(player: str, connection: Connection) -> dict[str, list[ChatLine]]:
    """By table."""
    lines: dict[str, list[ChatLine]] = {}
    for found in connection.execute(chat.select().filter_by(player_id=player).order_by("number")):
        lines.setdefault(found.table_id, []).append(_line(found))
    return lines


def _line(found: sa.Row[Any]) -> ChatLine:
    line = ChatLine(number=found.number, seat=found.seat, text=found.text, at=found.at)
    if found.notice is not None:
        line["notice"] = found.notice
    if found.name is not None:
        line["name"] = found.name
    return as_sent(line)


def sign_lines(table_id: str, seat: int, name: str) -> Write:
    """Keeps a seat's lines from passing for those of whoever takes it next."""
    return chat.update().filter_by(table_id=table_id, seat=seat, name=None).values(name=name)


def claim_lines(table_id: str, seat: int | None, player: str) -> Write:
    """What a guest said in this seat becomes the player's, to export or erase."""
    guests = chat.update().filter_by(table_id=table_id, seat=seat, player_id=None)
    own = chat.c.name.is_(None) | chat.c.notice.is_not(None)
    return guests.where(own, IS_SHOWN).values(player_id=player)


def seats_given_up(player: str, connection: Connection) -> list[tuple[str, int, str]]:
    """Each table, seat and name. A freed seat shows that name until someone rejoins it."""
    query = sa.select(chat.c.table_id, chat.c.seat, chat.c.name).filter_by(player_id=player)
    found = connection.execute(query.where(chat.c.notice.in_(["left", "freed"])))
    return [(line.table_id, line.seat, line.name) for line in found]


def erase_lines(player: str) -> Write:
    """Notices only lose the name, since they are the table's record of who saw a seat's cards."""
    theirs = chat.update().filter_by(player_id=player).values(text="", player_id=None)
    notices = theirs.where(chat.c.notice.in_(NOTICES))
    return notices.values(name=FORMER_PLAYER), theirs.values(notice=ERASED, name=None)
