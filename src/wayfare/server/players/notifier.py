"""Decides who is told about a table, and when: once a turn, and never while they are looking."""

import asyncio

from cachetools import LRUCache
from pydantic_core import to_json

from wayfare.server import tokens
from wayfare.server.api.answers import PushKind, PushMessage
from wayfare.server.players.push import Delivery, Push
from wayfare.server.runtime import Runtime
from wayfare.server.store import clubs, players
from wayfare.server.store.rows import TableRow
from wayfare.server.tables.audience import Watcher
from wayfare.server.tables.table import Table

# In multiples of `retry_seconds`.
RETRY_WAITS = (1, 12, 120)
REMEMBERED_TURNS = 20_000
TOPIC_CHARS = 32


class Notifier:
    def __init__(self, runtime: Runtime, push: Push) -> None:
        self._runtime = runtime
        self._push = push
        self._timers: dict[str, asyncio.TimerHandle] = {}
        # Who was last called to a seat, and after how many steps. An undo cannot call them twice.
        self._called: LRUCache[tuple[str, int], tuple[str, int]] = LRUCache(REMEMBERED_TURNS)
        self._sending = 0

    def changed(self, table: Table, before: TableRow) -> None:
        row = table.row
        if row.status == "waiting":
            for seat in range(len(row.seating.seats)):
                self._called.pop((row.id, seat), None)
        if row.player_to_move != before.player_to_move:
            self.new_turn(table)
        if row.ending is not None and before.ending is None:
            for player, seats in row.seating.players().items():
                if seats and not table.audience.looking_for(seats[0]):
                    self._tell(player, table, "over")
        if row.seating is not before.seating:
            for was, now in zip(before.seating.seats, row.seating.seats, strict=True):
                owner = was.key.player if was.key else None
                if owner is None or table.audience.is_looking(owner):
                    continue
                if now.freed:
                    self._tell(owner, table, "freed")
                elif was.bot is None and now.bot is not None and not now.resigned:
                    self._tell(owner, table, "replaced")

    def added(self, table: Table) -> None:
        row = table.row
        for seat, one in enumerate(row.seating.seats):
            player = row.seating.player_at(seat)
            if one.invited is not None:
                self._tell(one.invited.player, table, "challenge")
            elif row.setup.season is not None and player not in (None, row.player_to_move):
                self._tell(str(player), table, "round")
        self.new_turn(table)

    def new_turn(self, table: Table) -> None:
        if timer := self._timers.pop(table.row.id, None):
            timer.cancel()
        if table.row.player_to_move is not None:
            self._after(self._runtime.limits.notice_delay_seconds, table, None)

    def nudged(self, table: Table) -> None:
        seat, player = table.row.to_move, table.row.player_to_move
        if seat is not None and player is not None and not table.audience.looking_for(seat):
            self._tell(player, table, "nudge")

    def _after(self, seconds: float, table: Table, looked: list[Watcher] | None) -> None:
        loop = asyncio.get_running_loop()
        self._timers[table.row.id] = loop.call_later(seconds, self._call, table, looked)

    def _call(self, table: Table, looked: list[Watcher] | None) -> None:
        """A phone that lost its signal seems to be looking, so those who `looked` are checked."""
        del self._timers[table.row.id]
        seat, player = table.row.to_move, table.row.player_to_move
        if seat is None or player is None:
            return
        looking = table.audience.looking_for(seat)
        if looking and looked is None:
            self._after(self._runtime.limits.dead_socket_seconds, table, looking)
        elif not looking and all(watcher.lost and watcher.looking for watcher in looked or ()):
            turn = player, table.history.takers.count(seat)
            if self._called.get((table.row.id, seat)) != turn:
                self._called[table.row.id, seat] = turn
                self._tell(player, table, "turn")

    def _tell(self, player: str, table: Table, kind: PushKind) -> None:
        if self._sending < self._runtime.limits.queued_notices:
            self._sending += 1
            self._runtime.tasks.start(self._tell_devices(player, table, kind))

    async def _tell_devices(self, player: str, table: Table, kind: PushKind) -> None:
        database, row, game = self._runtime.database, table.row, table.history.game.info.title
        message = PushMessage(kind=kind, table=row.id, game=game, title=row.title)
        topic = tokens.digest(player + row.id)[:TOPIC_CHARS]
        done: set[str] = set()
        try:
            if kind == "challenge" and (
                host := await self._member(row, row.seating.player_at(None))
            ):
                message["name"] = host.name
            text = to_json(message).decode()
            for wait in (0, *RETRY_WAITS):
                await asyncio.sleep(wait * self._runtime.limits.retry_seconds)
                # Read each time, since a device may have been signed out meanwhile.
                devices = await database.read(players.devices_of, player)
                has_moved_on = kind in ("turn", "nudge") and table.row.player_to_move != player
                has_left = row.setup.club is not None and not await self._member(row, player)
                if table.deleted or has_moved_on or has_left:
                    return
                due = [one for one in devices if one.push and one.id not in done]
                sent = await asyncio.gather(
                    *(self._push.send(one.push, text, topic) for one in due)
                )
                for device, delivery in zip(due, sent, strict=True):
                    if delivery is not Delivery.TRY_LATER:
                        done.add(device.id)
                    if delivery is Delivery.UNSUBSCRIBED:
                        await database.write(players.drop_subscription(device.id, device.push))
                if Delivery.TRY_LATER not in sent:
                    return
        finally:
            self._sending -= 1

    async def _member(self, row: TableRow, player: str | None) -> clubs.Member | None:
        found = await self._runtime.database.read(
            clubs.find_member, str(row.setup.club), str(player)
        )
        return None if found is None or found.role == clubs.FORMER else found

    def close(self) -> None:
        for timer in self._timers.values():
            timer.cancel()
        self._push.close()
