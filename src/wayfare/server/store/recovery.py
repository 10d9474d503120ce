"""Codes that the server's owner makes for someone who is locked out. The server may be running."""

import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

import sqlalchemy as sa
from sqlalchemy import Connection

from wayfare.core.errors import OptionError
from wayfare.server import tokens
from wayfare.server.settings import DAY
from wayfare.server.store import places, players, queries, schema
from wayfare.server.store.database import execute
from wayfare.server.store.folder import existing_database, on_failure
from wayfare.server.store.opening import check_current, engine_on

VALID_DAYS = 7
LISTED = 20


@dataclass(frozen=True)
class Recovery:
    """`path` is the link, without the server's address."""

    name: str
    path: str


@contextmanager
def _opened(folder: Path) -> Iterator[Connection]:
    """It migrates nothing, since a server may be running."""
    path = existing_database(folder)
    check_current(path)
    with on_failure(f"Cannot make a link in {folder}"), engine_on(path).begin() as connection:
        # Closed at the end, not kept in the pool.
        connection.detach()
        yield connection


def recover_player(folder: Path, who: str) -> Recovery:
    """`who` is a name, in any case, or an id."""
    with _opened(folder) as connection:
        everyone = connection.execute(sa.select(schema.players.c.id, schema.players.c.name))
        found = [
            one
            for one in everyone
            if who == one.id or who.strip().casefold() == one.name.casefold()
        ]
        if not found:
            raise OptionError(f"There is no player {who!r}. For one seat, give --table and --seat.")
        if len(found) > 1:
            lines = sorted((_describe(one.id, connection) for one in found), reverse=True)
            listing = "\n".join(lines[:LISTED])
            raise OptionError(
                f"{len(found)} players have that name. Give one's id, or use --table.\n{listing}"
            )
        code = tokens.new_code(tokens.LONG_CODE)
        digest = tokens.code_digest(code)
        execute(players.add_pairing(digest, found[0].id, VALID_DAYS * DAY), connection)
        return Recovery(found[0].name, f"/pair#{code}")


def _describe(player: str, connection: Connection) -> str:
    seen = max((one.seen_at for one in players.devices_of(player, connection)), default=None)
    date = "signed out" if seen is None else time.strftime("last seen %Y-%m-%d", time.gmtime(seen))
    return f"  {date}, {len(places.table_ids(player, connection))} tables: {player}"


def recover_seat(folder: Path, table_id: str, seat: int | None) -> Recovery:
    """With no seat, the host's role."""
    with _opened(folder) as connection:
        rows = queries.table_rows([table_id], connection)
        if not rows:
            raise OptionError(f"There is no table {table_id!r} in {folder}.")
        people = {at: one.name for at, one in enumerate(rows[0].seating.seats) if one.name}
        if seat is not None and seat not in people:
            seats = ", ".join(f"{at + 1} ({name})" for at, name in people.items()) or "none"
            raise OptionError(f"No person has that seat. The people's seats are: {seats}.")
        code = tokens.new_token()
        addition = players.add_seat_code(table_id, tokens.digest(code), seat, VALID_DAYS * DAY)
        execute(addition, connection)
        return Recovery("the host" if seat is None else people[seat], f"/t/{table_id}#claim={code}")
