"""Finds, adds and deletes tables."""

from collections.abc import Callable
from contextlib import suppress

from wayfare import catalog
from wayfare.core.errors import RecordError
from wayfare.core.record import Record
from wayfare.server.caller import Caller
from wayfare.server.refusals import Refusal, ignoring
from wayfare.server.runtime import Runtime
from wayfare.server.store import queries
from wayfare.server.store.database import Write
from wayfare.server.store.rows import TableRow
from wayfare.server.tables.cache import GameCache
from wayfare.server.tables.history import History
from wayfare.server.tables.results import has_ended
from wayfare.server.tables.table import Table, commit


class Registry:
    def __init__(self, runtime: Runtime, on_change: Callable[[Table, TableRow], None]) -> None:
        """`on_change` is given a table and the row that it had, and is called on loading too."""
        self._runtime = runtime
        self._on_change = on_change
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

    async def add(self, row: TableRow, history: History, also: Write) -> None:
        self._cache.check_room(history)
        await self._runtime.database.write(addition_of(row, history), also)
        self._runtime.stored.tables += 1
        self._cache.keep(row.id, self._open(row, history))

    async def delete(self, table_id: str, caller: Caller) -> None:
        try:
            table = await self.table(table_id)
        except Refusal as refusal:
            # A table whose game is damaged may still say who its host is.
            rows = await self._runtime.database.read(queries.table_rows, [table_id])
            if not rows or refusal.code != "damaged":
                raise
            await self._erase(rows[0], caller)
            return
        async with table.changing():
            await self._erase(table.row, caller)
            table.deleted = True
        table.audience.dismiss(Refusal("no_such_table"))
        # A table that is not in memory finds out as it loads.
        for earlier in self._cache.alive():
            if earlier.row.next_table == table_id:
                with suppress(Refusal):
                    await _forget_rematch(earlier, table_id)

    async def _erase(self, row: TableRow, caller: Caller) -> None:
        caller.require_host(row.seating)
        await self._runtime.database.write(queries.delete_table(row.id))
        self._runtime.stored.tables -= 1
        self._cache.forget(row.id)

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
        self._on_change(table, row)
        return table

    def _changed(self, table: Table, before: TableRow) -> None:
        self._cache.keep(table.row.id, table)
        self._on_change(table, before)


async def _forget_rematch(table: Table, deleted: str) -> None:
    async with table.changing():
        if table.row.next_table == deleted:
            await commit(await table.amend("rematch", ending=table.row.with_rematch(None).ending))


def addition_of(row: TableRow, history: History) -> Write:
    return lambda to: queries.add_table(row, history.names(), history.game.custom_components, to)


def _history_of(row: TableRow, record: Record) -> History:
    game = catalog.game_of(record)
    history = History.of(game, map(game.parse_action, record.actions))
    to_move = history.seat_to_move if row.status == "playing" else None
    replayed = (game.players, to_move, has_ended(history.state, row.seating))
    if replayed != (len(row.seating.seats), row.to_move, row.ending is not None):
        raise RecordError("Its steps do not lead to the position that was saved.")
    return history
