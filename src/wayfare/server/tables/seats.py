"""Who sits at a table: joining, names, bots that stand in, and moving to another device."""

import time
from dataclasses import replace

from wayfare.core.names import unlike
from wayfare.server import tokens
from wayfare.server.api.answers import Claimed, Joined
from wayfare.server.refusals import Refusal
from wayfare.server.store.rows import Key, Seating
from wayfare.server.tables import access
from wayfare.server.tables.frames import seats_of
from wayfare.server.tables.table import Table


async def join(table: Table, name: str, wanted: int | None) -> Joined:
    async with table.changing():
        seating = table.row.seating
        free = [seat for seat, sitter in enumerate(seating.seats) if sitter.is_free]
        if not free:
            raise Refusal("table_full", "Every seat is taken. You can still watch.")
        if wanted is not None and wanted not in free:
            raise Refusal("table_full", "That seat is not free.")
        seat, token = free[0] if wanted is None else wanted, tokens.new_token()
        name = _own_name(seating, seat, name)
        await table.reseat(seating.with_seat(seat, name=name, key=Key(tokens.digest(token))))
        return Joined(seat=seat, name=name, token=token)


async def rename(table: Table, digest: str | None, name: str) -> int:
    async with table.changing():
        seating = table.row.seating
        seat = access.player(seating, digest)
        name = _own_name(seating, seat, name)
        if name != seating.seats[seat].name:
            await table.reseat(seating.with_seat(seat, name=name))
        return table.row.revision


def _own_name(seating: Seating, seat: int, wanted: str) -> str:
    others = [other["name"] for at, other in enumerate(seats_of(seating)) if at != seat]
    return unlike(wanted, filter(None, others))


async def set_bot(table: Table, digest: str | None, seat: int, bot: str | None) -> int:
    async with table.changing():
        seating = table.row.seating
        asker = access.member(seating, digest)
        if seat not in asker.seats:
            access.require_host(seating, digest)
        if not 0 <= seat < len(seating.seats):
            raise Refusal("not_found", "This table has no such seat.")
        sitter = seating.seats[seat]
        if bot is None and sitter.key is None and seating.is_full:
            # Whoever joined in its place would see its cards.
            raise Refusal("bot_seat", "This seat has been a bot's from the start.")
        if asker.host and sitter.bot is None and bot is not None and _is_present(table, seat):
            raise Refusal("player_present", "This player is here, so only they can call in a bot.")
        if bot != sitter.bot:
            await table.reseat(seating.with_seat(seat, bot=bot))
        return table.row.revision


def _is_present(table: Table, seat: int) -> bool:
    waited = time.time() - table.waiting_since if seat == table.row.to_move else 0
    return seat in table.audience.presence.online and waited < table.limits.patience_seconds


async def offer_transfer(table: Table, digest: str | None) -> str:
    async with table.changing():
        seating = table.row.seating
        holder = access.member(seating, digest).first_seat
        code = tokens.new_token()
        key = replace(seating.keys()[holder], transfer=tokens.digest(code))
        await table.note(seating.with_key(holder, key))
        return code


async def claim(table: Table, code: str) -> Claimed:
    async with table.changing():
        seating = table.row.seating
        for holder, key in seating.keys().items():
            if key.transfer == tokens.digest(code):
                token = tokens.new_token()
                await table.reseat(seating.with_key(holder, Key(tokens.digest(token))))
                return Claimed(seat=holder, token=token)
        raise Refusal("bad_token", "This link has been used, or a newer one has replaced it.")
