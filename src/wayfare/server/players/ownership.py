"""Changes that reach every table of a player's: adopting, signing out, merging and deleting."""

from collections.abc import AsyncIterator, Callable, Sequence
from dataclasses import dataclass, replace
from functools import partial

from sqlalchemy import Connection

from wayfare.server.api.answers import Adopted
from wayfare.server.api.bodies import Adoption
from wayfare.server.api.english import FORMER_PLAYER
from wayfare.server.caller import Caller
from wayfare.server.clubs.membership import Membership
from wayfare.server.players.devices import Devices
from wayfare.server.refusals import ignoring
from wayfare.server.runtime import Runtime
from wayfare.server.store import chat, places, players, queries
from wayfare.server.store.database import Write
from wayfare.server.store.rows import Device, Key, Occupant, Seating
from wayfare.server.tables import handover
from wayfare.server.tables.crews import Crews
from wayfare.server.tables.registry import Registry
from wayfare.server.tables.seats import with_resignation
from wayfare.server.tables.table import commit
from wayfare.server.thinking.reviews import ReviewService


@dataclass
class Ownership:
    """Each of these ends with the player's own row, so one that is cut short can be asked again."""

    runtime: Runtime
    registry: Registry
    devices: Devices
    crews: Crews
    reviews: ReviewService
    membership: Membership

    async def adopt(self, device: Device, wanted: Adoption) -> Adopted:
        adopted = Adopted(tables=[], crews=[])
        async with self.devices.acting(device):
            for table_id, shown in wanted.tables.items():
                table = await self.registry.find(table_id)
                if table and await handover.adopt(self.registry, table, device, shown):
                    adopted["tables"].append(table_id)
            for crew_id in wanted.crews:
                with ignoring("not_found"):
                    await self.crews.add_member(crew_id, device.player, played=True)
                    adopted["crews"].append(crew_id)
        return adopted

    async def sign_out(self, device: Device) -> None:
        def secured(key: Key) -> Key:
            if key.device == device.id:
                return Key(None, player=key.player)
            # Any device of the player's may have made the link.
            return replace(key, transfer=None) if key.player == device.player else key

        async with self.devices.lock(device.player):
            async for table_id in self._tables(partial(places.tables_to_secure, device)):
                await self._rekey(table_id, secured)
            await self.devices.end(players.delete_device(device), device.player, device.id)

    async def trim_devices(self, player: str) -> None:
        """Refusing a new device could lock out someone who has lost all the old ones."""
        rows = await self.runtime.database.read(players.devices_of, player)
        for row in rows[self.runtime.limits.devices_per_player :]:
            await self.sign_out(Device(row.id, player))

    async def merge(self, old: Device, new: Device) -> None:
        """The old player's devices and codes end, since a code lets in only one device."""

        def passed_on(key: Key) -> Key:
            return Key(None, player=new.player) if key.player == old.player else key

        # Always locked in one order, in case each is being merged into the other.
        first, second = map(self.devices.lock, sorted([old.player, new.player]))
        async with first, second:
            await self.devices.check(new)
            if not await self.runtime.database.read(players.has_device, old):
                return
            await self.membership.merge(old.player, new.player)
            async for table_id in self._tables(partial(places.table_ids, old.player)):
                move = places.move_place(table_id, old.player, new.player)
                await self._rekey(table_id, passed_on, move)
            await self.devices.end(players.merge_players(old.player, new.player), old.player)

    async def delete(self, caller: Caller) -> None:
        player = caller.signed_in.player
        async with self.devices.acting(caller.device):
            await self.membership.leave_all(player)
            async for table_id in self._tables(partial(places.table_ids, player)):
                with ignoring("not_found"):
                    await self._leave(table_id, player)
            given_up = await self.runtime.database.read(chat.seats_given_up, player)
            for table_id, seat, name in given_up:
                await self._amend(table_id, partial(_without_name, seat, name))
            await self.devices.end(players.delete_player(player), player)

    async def _leave(self, table_id: str, player: str) -> None:
        table = await self.registry.find(table_id)
        if table is None:
            await self._amend(table_id, partial(_without, player, resign=False))
        elif _is_theirs_alone(table.row.seating, player):
            await self.registry.delete(table_id)
            await self.reviews.forget(table_id)
        else:
            async with table.changing():
                before = table.row.seating
                resign = table.row.status == "playing"
                change = await table.reseat(_without(player, before, resign=resign))
                change.writes += [
                    players.drop_seat_codes(table_id, holder)
                    for holder, key in before.keys().items()
                    if key.player == player
                ]
                await commit(change)

    async def _tables(self, query: Callable[[Connection], Sequence[str]]) -> AsyncIterator[str]:
        """Until there are no more, since a rematch can add one meanwhile."""
        seen: set[str] = set()
        while fresh := set(await self.runtime.database.read(query)) - seen:
            seen |= fresh
            for table_id in fresh:
                yield table_id

    async def _rekey(self, table_id: str, changed: Callable[[Key], Key], also: Write = ()) -> None:
        def rekeyed(seating: Seating) -> Seating:
            for holder, key in seating.keys().items():
                seating = seating.with_key(holder, changed(key))
            return seating

        await self._amend(table_id, rekeyed, also)

    async def _amend(
        self, table_id: str, changed: Callable[[Seating], Seating], also: Write = ()
    ) -> None:
        table = await self.registry.find(table_id)
        if table is None:
            # A table that does not load today may load again, as when its game is reinstalled.
            reseating = partial(queries.change_seating, table_id, changed)
            await self.runtime.database.write(also, reseating)
            return
        with ignoring("not_found"):
            async with table.changing():
                change = await table.amend("seats", seating=changed(table.row.seating))
                change.writes.append(also)
                await commit(change)


def _is_theirs_alone(seating: Seating, player: str) -> bool:
    others = any(key.player != player for key in seating.keys().values())
    return seating.host is not None and not others and not any(one.freed for one in seating.seats)


def _without(player: str, seating: Seating, resign: bool) -> Seating:
    """The others keep their game, and the first of them becomes its host if need be."""
    started = seating.is_full
    for seat in seating.players().get(player, ()):
        if not started:
            seating = seating.with_occupant(seat, Occupant())
            continue
        if resign:
            seating = with_resignation(seating, seat)
        seating = seating.with_seat(seat, name=FORMER_PLAYER, key=None)
    if seating.player_at(None) == player:
        seating = seating.with_key(None, None)
    return seating.hosted()


def _without_name(seat: int, name: str, seating: Seating) -> Seating:
    occupant = seating.seats[seat]
    is_theirs = occupant.freed and occupant.name == name
    return seating.with_seat(seat, name=FORMER_PLAYER) if is_theirs else seating
