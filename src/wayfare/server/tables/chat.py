"""Table talk, and the notices among it. Anyone watching may read it; the members may add to it."""

import time

from wayfare.server.api.answers import ChatLine, Notice
from wayfare.server.api.bodies import Say
from wayfare.server.api.english import as_sent
from wayfare.server.caller import Caller
from wayfare.server.store import chat
from wayfare.server.store.database import Write
from wayfare.server.store.rows import Seating
from wayfare.server.tables.table import Change, Table


async def read_chat(table: Table) -> list[ChatLine]:
    return await table.database.read(chat.load_lines, table.row.id)


async def say(table: Table, caller: Caller, said: Say) -> ChatLine:
    async with table.changing():
        seating, seat = table.row.seating, said.seat
        if caller.member(seating).seats or seat is not None:
            seat = caller.named_seat(seating, seat)
        line = await _next_line(table, seat, said.text)
        await table.database.write(_addition(table, line, seating), caller.remembering(line))
        table.audience.announce({"type": "chat", **line})
        return line


async def add_notice(change: Change, notice: Notice, seat: int, seating: Seating) -> None:
    """Tells the table, with this change, about the one who has that seat in `seating`."""
    name = seating.seats[seat].name
    line = await _next_line(change.table, seat, "")
    line["notice"] = notice
    if name is not None:
        line["name"] = name
    change.writes.append(_addition(change.table, line, seating))
    change.news.append({"type": "chat", **as_sent(line)})


async def _next_line(table: Table, seat: int | None, text: str) -> ChatLine:
    last = await table.database.read(chat.last_number, table.row.id)
    return ChatLine(number=last + 1, seat=seat, text=text, at=time.time())


def _addition(table: Table, line: ChatLine, seating: Seating) -> Write:
    player = seating.player_at(line["seat"])
    return chat.add_line(table.row.id, line, player, table.limits.chat_lines)
