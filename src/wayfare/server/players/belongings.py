"""Changes that reach every table of a player's: adopting, signing out, merging and deleting."""

from collections.abc import AsyncIterator, Callable, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial

from sqlalchemy import Connection

from wayfare.server.api.answers import Adopted
from wayfare.server.api.bodies import Adoption
from wayfare.server.caller import Caller
from wayfare.server.crews import Crews
from wayfare.server.players.devices import Devices
from wayfare.server.refusals import Refusal
from wayfare.server.settings import Limits
from wayfare.server.store import places, players
from wayfare.server.store.database import Database, Write
from wayfare.server.store.rows import Device, Key, Seating, Sitter, TableRow
from wayfare.server.tables import handover
from wayfare.server.tables.registry import Registry
from wayfare.server.tables.seats import with_resignation
from wayfare.server.tables.table import Table, commit
from wayfare.server.workers.reviews import Reviewer

FORMER_PLAYER = "Former player"


class Belongings:
    """Each of these ends with the player's own row, so one that is cut short can be asked again."""

    def __init__(
        self,
        database: Database,
        registry: Registry,
        devices: Devices,
        crews: Crews,
        reviewer: Reviewer,
        limits: Limits,
    ) -> None:
        self._database = database
        self._registry = registry
        self._devices = devices
        self._crews = crews
        self._reviewer = reviewer
        self._limits = limits

    async def adopt(self, device: Device, wanted: Adoption) -> Adopted:
        adopted = Adopted(tables=[], crews=[])
        for table_id, shown in wanted.tables.items():
            table = await self._registry.find(table_id)
            if table is not None and await handover.adopt(self._registry, table, device, shown):
                adopted["tables"].append(table_id)
        for crew_id in wanted.crews:
            with suppress(Refusal):
                await self._crews.add_member(crew_id, device.player, played=True)
                adopted["crews"].append(crew_id)
        return adopted

    async def sign_out(self, device: Device) -> None:
        await self._end_tokens(device)
        await self._devices.end(partial(players.delete_device, device), device.player, device.id)
        # It may have taken another seat meanwhile.
        await self._end_tokens(device)

    async def _end_tokens(self, device: Device) -> None:
        def without_token(key: Key) -> Key:
            return replace(key, token=None, device=None) if key.device == device.id else key

        def without_offer(key: Key) -> Key:
            """Any device of the player's may have made the link."""
            return replace(key, transfer=None) if key.player == device.player else key

        async for table in self._tables(partial(places.tables_to_secure, device)):
            await _rekey(table, lambda key: without_offer(without_token(key)))

    async def trim_devices(self, player: str) -> None:
        """Refusing a new device could lock out someone who has lost all the old ones."""
        rows = await self._database.read(partial(players.devices_of, player))
        for row in rows[self._limits.devices_per_player :]:
            await self.sign_out(Device(row.id, player))

    async def merge(self, old: str, new: str) -> None:
        def renamed(key: Key) -> Key:
            return replace(key, player=new) if key.player == old else key

        async for table in self._tables(partial(places.table_ids, old)):
            await _rekey(table, renamed, partial(places.move_place, table.row.id, old, new))
        await self._devices.end(partial(players.merge_players, old, new), old)
        self._devices.stored_players -= 1

    async def delete(self, caller: Caller) -> None:
        player = caller.signed_in.player
        async for table in self._tables(partial(places.table_ids, player)):
            if _is_theirs_alone(table.row.seating, player):
                await self._registry.delete(table.row.id, caller)
                await self._reviewer.forget(table.row.id)
            else:
                async with table.changing():
                    await commit(await table.reseat(_without(player, table.row)))
        await self._devices.end(partial(players.delete_player, player), player)
        self._devices.stored_players -= 1

    async def _tables(self, query: Callable[[Connection], Sequence[str]]) -> AsyncIterator[Table]:
        """Until there are no more, since a rematch can add one meanwhile."""
        seen: set[str] = set()
        while fresh := set(await self._database.read(query)) - seen:
            seen |= fresh
            for table_id in fresh:
                if table := await self._registry.find(table_id):
                    yield table


async def _rekey(table: Table, changed: Callable[[Key], Key], *also: Write) -> None:
    async with table.changing():
        seating = table.row.seating
        for holder, key in seating.keys().items():
            seating = seating.with_key(holder, changed(key))
        change = await table.amend("seats", replace(table.row, seating=seating))
        change.writes += also
        await commit(change)


def _is_theirs_alone(seating: Seating, player: str) -> bool:
    others = any(key.player != player for key in seating.keys().values())
    return seating.host is not None and not others and not any(one.freed for one in seating.seats)


def _without(player: str, row: TableRow) -> Seating:
    """The others keep their game, and the first of them becomes its host if need be."""
    seating = row.seating
    for seat in seating.players().get(player, ()):
        if row.status == "waiting":
            seating = seating.with_sitter(seat, Sitter())
            continue
        if row.status == "playing":
            seating = with_resignation(seating, seat)
        seating = seating.with_seat(seat, name=FORMER_PLAYER, key=None)
    if seating.player_at(None) == player:
        heirs = [replace(one.key, transfer=None) for one in seating.seats if one.key is not None]
        seating = seating.with_key(None, heirs[0] if heirs else None)
    return seating
