"""A seat, or the host's role, passes to someone else: here, and at the rematches that follow."""

from collections.abc import Collection, Mapping
from contextlib import AsyncExitStack
from dataclasses import replace

from wayfare.server import tokens
from wayfare.server.api.answers import Claimed, Code
from wayfare.server.api.bodies import Transfer
from wayfare.server.caller import Caller
from wayfare.server.refusals import Refusal
from wayfare.server.store import chat, players
from wayfare.server.store.rows import Device, Key, Seating
from wayfare.server.tables.chat import add_notice
from wayfare.server.tables.registry import Registry
from wayfare.server.tables.table import Change, Table, commit

Keys = Mapping[int | None, Key]


async def offer(table: Table, caller: Caller, wanted: Transfer) -> Code:
    async with table.changing():
        seating = table.row.seating
        holder = None
        if wanted.host or not caller.member(seating).seats:
            caller.require_host(seating)
        else:
            holder = caller.named_seat(seating, wanted.seat)
            if table.row.setup.club is not None and not seating.seats[holder].guest:
                raise Refusal("club_seat")
        answer = Code(code=tokens.new_token())
        key = replace(seating.keys()[holder], transfer=tokens.digest(answer["code"]))
        change = await table.amend(None, seating=seating.with_key(holder, key))
        return await change.answer(caller, answer)


async def claim(registry: Registry, table: Table, caller: Caller, code: str) -> Claimed:
    digest, token = tokens.digest(code), tokens.new_token()
    async with table.changing():
        before = table.row.seating
        offered = [holder for holder, key in before.keys().items() if key.transfer == digest]
        recovered = await table.database.read(players.find_seat_code, table.row.id, digest)
        if not offered and recovered is None:
            raise Refusal("used_link")
        holder = offered[0] if recovered is None else recovered.seat
        keys = {holder: caller.key(token)}
        seating = _with_keys(before, keys).hosted()
        change = await table.reseat(seating)
        if recovered is not None and holder is not None:
            await add_notice(change, "rejoined", holder, seating)
        answer = Claimed(seat=holder, token=token)
        change.writes += [
            players.drop_seat_codes(table.row.id, holder),
            caller.remembering(answer),
        ]
        await _commit_with_rematches(registry, change, keys)
        return answer


async def adopt(registry: Registry, table: Table, device: Device, shown: Collection[str]) -> bool:
    """Makes what these tokens hold the player's own. Says whether every one of them worked."""
    digests = set(map(tokens.digest, shown))
    async with table.changing():
        keys = {
            holder: replace(key, player=device.player, device=device.id)
            for holder, key in table.row.seating.keys().items()
            # A club's seat is a member's from the start, and stays so.
            if key.token in digests and table.row.setup.club is None
        }
        if keys:
            await _commit_with_rematches(registry, await _rekeyed(table, keys), keys)
        return digests == {key.token for key in keys.values()}


def _with_keys(seating: Seating, keys: Keys) -> Seating:
    for holder, key in keys.items():
        seating = seating.with_key(holder, key)
        if holder is not None:
            seating = seating.with_seat(holder, freed=False)
    return seating


async def _rekeyed(table: Table, keys: Keys) -> Change:
    row = table.row
    change = await table.amend("seats", seating=_with_keys(row.seating, keys))
    change.writes += [
        chat.claim_lines(row.id, holder, key.player)
        for holder, key in keys.items()
        if key.player is not None
    ]
    return change


async def _commit_with_rematches(registry: Registry, first: Change, keys: Keys) -> None:
    table, changes = first.table, [first]
    old = table.row.seating.keys()
    async with AsyncExitStack() as locks:
        while table.row.next_table and (later := await registry.find(table.row.next_table)):
            table = later
            await locks.enter_async_context(table.changing())
            carried = {
                holder: replace(keys[holder], transfer=None)
                for holder, key in table.row.seating.keys().items()
                if holder in keys and holder in old and key.same_holder(old[holder])
            }
            if carried:
                changes.append(await _rekeyed(table, carried))
        await commit(*changes)
