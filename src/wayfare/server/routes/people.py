"""The people at a table: their seats and their talk."""

from collections.abc import Awaitable, Callable
from typing import TypeVar

from fastapi import APIRouter

from wayfare.server.api import answers, bodies
from wayfare.server.caller import Caller
from wayfare.server.rates import RateLimit
from wayfare.server.routes.common import Sender, Server, acquire
from wayfare.server.services import Services
from wayfare.server.tables import absence, access, chat, handover, seats
from wayfare.server.tables.table import Table

T = TypeVar("T")

router = APIRouter(prefix="/api/tables/{id}", tags=["people"])


async def _paced(
    server: Services,
    table_id: str,
    caller: Caller,
    work: Callable[[Table], Awaitable[T]],
    rate: RateLimit | None = None,
) -> T:
    """Each seat has its own allowance, so that nobody can keep the others' moves stale."""

    async def first_time() -> T:
        table = await server.registry.table(table_id)
        (rate or server.seat_changes).spend((table_id, access.member(table.row.seating, caller)))
        return await work(table)

    return await server.receipts.once(caller.receipt, first_time)


@router.post("/join")
async def join(id: str, wanted: bodies.Join, caller: Sender, server: Server) -> answers.Joined:
    """Takes the next free seat. Play starts when none is left."""
    table = await server.registry.table(id)
    return await acquire(server, caller, lambda: seats.join(table, caller, wanted))


@router.put("/name")
async def rename(
    id: str, wanted: bodies.RenameSeat, caller: Sender, server: Server
) -> answers.Accepted:
    return await _paced(
        server, id, caller, lambda table: seats.rename(table, caller, wanted.name, wanted.seat)
    )


@router.put("/title")
async def retitle(
    id: str, wanted: bodies.Retitle, caller: Sender, server: Server
) -> answers.Accepted:
    return await _paced(server, id, caller, lambda table: table.retitle(caller, wanted.title))


@router.put("/seats/{seat}")
async def set_bot(
    id: str, seat: int, wanted: bodies.StandIn, caller: Sender, server: Server
) -> answers.Accepted:
    """Gives a seat to a bot, or back to its player."""
    server.bots.check([] if wanted.bot is None else [wanted.bot])
    return await _paced(
        server, id, caller, lambda table: absence.set_bot(table, caller, seat, wanted.bot)
    )


@router.delete("/seats/{seat}")
async def free_seat(id: str, seat: int, caller: Sender, server: Server) -> answers.Accepted:
    """Frees a seat for another person, and ends its token."""
    return await _paced(server, id, caller, lambda table: seats.free(table, caller, seat))


@router.post("/resign")
async def resign(
    id: str, caller: Sender, server: Server, wanted: bodies.OfSeat | None = None
) -> answers.Accepted:
    seat = wanted.seat if wanted else None
    return await _paced(server, id, caller, lambda table: seats.resign(table, caller, seat))


@router.post("/nudge")
async def nudge(id: str, caller: Sender, server: Server) -> answers.Accepted:
    """Reminds the person whose turn it is."""

    async def remind(table: Table) -> answers.Accepted:
        answer = await absence.nudge(table, caller, server.nudges)
        server.notifier.nudged(table)
        return answer

    return await _paced(server, id, caller, remind)


@router.post("/transfer")
async def offer_transfer(
    id: str, caller: Sender, server: Server, wanted: bodies.Transfer | None = None
) -> answers.Code:
    """A one-use code that hands a seat, or the host's role, to whoever claims it."""
    wanted = wanted or bodies.Transfer()
    async with server.devices.acting(caller.device):
        return await _paced(server, id, caller, lambda table: handover.offer(table, caller, wanted))


@router.post("/claim")
async def claim(id: str, link: bodies.Claim, caller: Sender, server: Server) -> answers.Claimed:
    table = await server.registry.table(id)
    return await acquire(
        server, caller, lambda: handover.claim(server.registry, table, caller, link.code)
    )


@router.get("/chat")
async def read_chat(id: str, server: Server) -> list[answers.ChatLine]:
    return await chat.read_chat(await server.registry.table(id))


@router.post("/chat")
async def say(id: str, line: bodies.Say, caller: Sender, server: Server) -> answers.ChatLine:
    return await _paced(
        server,
        id,
        caller,
        lambda table: chat.say(table, caller, line.text, line.seat),
        server.chat_rate,
    )
