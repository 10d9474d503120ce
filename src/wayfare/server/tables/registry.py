"""Finds, adds and deletes tables."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import NamedTuple, Protocol

from sqlalchemy import Connection

from wayfare import catalog
from wayfare.core.errors import RecordError
from wayfare.core.record import Record
from wayfare.server.refusals import Refusal, ignoring
from wayfare.server.runtime import Runtime
from wayfare.server.store import queries
from wayfare.server.store.database import Write
from wayfare.server.store.rows import TableRow
from wayfare.server.tables.cache import GameCache
from wayfare.server.tables.history import History
from wayfare.server.tables.results import has_ended
from wayfare.server.tables.table import Table, commit


class Opening(NamedTuple):
    """A table that is not stored yet."""

    row: TableRow
    history: History

    def addition(self, connection: Connection) -> None:
        custom = self.history.game.custom_components
        queries.add_table(self.row, self.history.names(), custom, connection)


class Listener(Protocol):
    def table_added(self, table: Table) -> None: ...

    def table_changed(self, table: Table, before: TableRow) -> None:
        """Also called as a table loads."""

    def table_deleted(self, row: TableRow) -> None: ...


class Registry:
    def __init__(self, runtime: Runtime, listener: Listener) -> None:
        self._runtime = runtime
        self._listener = listener
        limits = runtime.limits
        self._cache = GameCache(self._load, limits.idle_table_bytes, limits.custom_table_bytes)

    async def table(self, table_id: str) -> Table:
        return await self._cache.find(table_id)

    async def find(self, table_id: str) -> Table | None:
        """None for one that is gone or damaged."""
        with ignoring("not_found", "damaged"):
            return await self.table(table_id)
        return None

    def check_room(self) -> None:
        if self._runtime.stored.tables >= self._runtime.limits.stored_tables:
            raise Refusal("tables_full")

    async def add(self, openings: Sequence[Opening], also: Write) -> None:
        for opening in openings:
            self._cache.check_room(opening.history)
        await self._runtime.database.write([opening.addition for opening in openings], also)
        self.opened(openings)

    def opened(self, openings: Sequence[Opening]) -> None:
        """For tables that have just been stored."""
        self._runtime.stored.tables += len(openings)
        for row, history in openings:
            # A request may have loaded it since.
            table = self._cache.held(row.id) or self._cache.keep(row.id, self._open(row, history))
            self._listener.table_added(table)

    async def delete(
        self, table_id: str, check: Callable[[TableRow], None] | None = None, also: Write = ()
    ) -> None:
        """`check` may refuse, and nothing changes between it and the deletion."""
        try:
            table = await self.table(table_id)
        except Refusal as refusal:
            # A table whose game is damaged may still say who its host is.
            rows = await self._runtime.database.read(queries.table_rows, [table_id])
            if not rows or refusal.code != "damaged":
                raise
            await self._erase(rows[0], check, also)
            return
        async with table.changing():
            await self._erase(table.row, check, also)
            table.deleted = True
        table.audience.dismiss(Refusal("no_such_table"))
        # A table that is not in memory finds out as it loads.
        for earlier in self._cache.alive():
            if earlier.row.next_table == table_id:
                with suppress(Refusal):
                    await _forget_rematch(earlier, table_id)

    async def _erase(
        self, row: TableRow, check: Callable[[TableRow], None] | None, also: Write
    ) -> None:
        if check is not None:
            check(row)
        await self._runtime.database.write(queries.delete_tables([row.id]), also)
        self._runtime.stored.tables -= 1
        self._cache.forget(row.id)
        self._listener.table_deleted(row)

    async def discard(self, ids: Sequence[str]) -> None:
        """Deletes tables that nobody can reach any more, without loading them."""
        for table_id in ids:
            if table := self._cache.held(table_id):
                table.deleted = True
                self._cache.forget(table_id)
        await self._runtime.database.write_apart(queries.delete_tables(ids))
        self._runtime.stored.tables -= len(ids)

    async def _load(self, table_id: str) -> Table:
        stored = await self._runtime.database.read(queries.load_table, table_id)
        if stored is None:
            raise Refusal("no_such_table")
        row, record = stored
        thread = self._runtime.threads.replaying(record.custom_components)
        history = await thread.run(_history_of, row, record)
        self._cache.check_room(history)
        return self._open(row, history)

    def _open(self, row: TableRow, history: History) -> Table:
        table = Table(row, history, self._runtime, self._changed)
        self._listener.table_changed(table, row)
        return table

    def _changed(self, table: Table, before: TableRow) -> None:
        self._cache.keep(table.row.id, table)
        self._listener.table_changed(table, before)


async def _forget_rematch(table: Table, deleted: str) -> None:
    async with table.changing():
        if table.row.next_table == deleted:
            await commit(await table.amend("rematch", ending=table.row.with_rematch(None).ending))


def _history_of(row: TableRow, record: Record) -> History:
    game = catalog.game_of(record)
    history = History.of(game, map(game.parse_action, record.actions))
    to_move = history.seat_to_move if row.status == "playing" else None
    replayed = (game.players, to_move, has_ended(history.state, row.seating))
    if replayed != (len(row.seating.seats), row.to_move, row.ending is not None):
        raise RecordError("Its steps do not lead to the position that was saved.")
    return history
