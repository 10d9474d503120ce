"""What a table can do about someone who keeps it waiting: nudge them, or let a bot play."""

import time
from dataclasses import replace

from wayfare.server.api.answers import Accepted
from wayfare.server.caller import Access, Caller
from wayfare.server.quotas import RateLimit
from wayfare.server.refusals import Refusal
from wayfare.server.store.rows import STAND_IN
from wayfare.server.tables.chat import add_notice
from wayfare.server.tables.seats import occupant_at
from wayfare.server.tables.table import Table, commit


async def set_bot(table: Table, caller: Caller, seat: int, bot: str | None) -> Accepted:
    async with table.changing():
        seating = table.row.seating
        asker = caller.member(seating)
        is_own = seat in asker.seats
        occupant = occupant_at(table, seat)
        if table.row.is_rated_play and bot is not None:
            # Neither the expert for oneself, nor a fool for a rival.
            bot = STAND_IN
            is_due = table.row.due_at is None and table.is_held_up_by(seat)
            if not is_own and occupant.bot is None and not is_due:
                raise Refusal("rated_wait")
        calls_stand_in = (
            occupant.name is not None and bot is not None and occupant.bot in (None, bot)
        )
        if not is_own and not calls_stand_in:
            caller.require_host(seating)
        elif not (
            is_own or asker.host or table.row.is_rated_play or _host_cannot_help(table, seat)
        ):
            raise Refusal("wait_for_deadline" if table.row.due_at else "wait_for_host")
        if occupant.resigned:
            raise Refusal("seat_resigned")
        if bot is None and occupant.name is None and seating.is_full:
            # Whoever joined in its place would see its cards.
            raise Refusal("bot_from_start")
        if not is_own and occupant.bot is None and bot is not None and _is_present(table, seat):
            raise Refusal("present_not_replaced")
        if bot != occupant.bot:
            removable = bot is not None and (occupant.is_free or occupant.removable)
            given = seating.with_seat(seat, bot=bot, removable=removable, invited=None)
            change = await table.reseat(given)
            if calls_stand_in and not is_own:
                await add_notice(change, "replaced", seat, seating)
            await commit(change)
        return Accepted(revision=table.row.revision)


def _host_cannot_help(table: Table, seat: int) -> bool:
    """Whether that seat is the host's own, or the host is away and cannot be waited for."""
    seating = table.row.seating
    online = [one for one in table.audience.onlookers if one.host]
    owned = Access.of(seating, (), seating.player_at(None)).seats
    if seat in owned or any(seat in host.seats for host in online):
        return True
    is_stuck = _keeps_waiting(table, seat) and table.row.due_at is None
    return not online and (is_stuck or all(seating.seats[own].bot is not None for own in owned))


def _is_present(table: Table, seat: int) -> bool:
    return seat in table.audience.presence.online and not _keeps_waiting(table, seat)


def _keeps_waiting(table: Table, seat: int) -> bool:
    waited = time.time() - table.waiting_since
    return seat == table.row.to_move and waited >= table.limits.patience_seconds


async def nudge(table: Table, caller: Caller, rate: RateLimit) -> Accepted:
    async with table.changing():
        row, seat = table.row, table.row.to_move
        own = caller.member(row.seating).seats
        if seat is None or seat in own or row.bot_to_move is not None:
            raise Refusal("nobody_to_nudge")
        rate.spend((row.id, seat))
        change = await table.amend(None)
        await add_notice(change, "nudged", seat, row.seating)
        return await change.accept(caller)


async def enforce_deadline(table: Table) -> None:
    async with table.changing():
        row, seat, due_at = table.row, table.row.to_move, table.row.deadline
        if seat is not None and due_at is not None and due_at <= time.time():
            seating = row.seating.with_seat(seat, missed=row.is_rated_play)
            change = await table.reseat(replace(seating, late=seat))
            await add_notice(change, "late", seat, row.seating)
            await commit(change)
