"""The people at a table: their seats and their talk."""

from collections.abc import Awaitable, Callable
from typing import TypeVar, TypeVarTuple

from wayfare.server.api import bodies
from wayfare.server.api.answers import Accepted, ChatLine, Claimed, Code, Joined
from wayfare.server.caller import Caller
from wayfare.server.quotas import RateLimit
from wayfare.server.routes.common import Sender, Server, new_router
from wayfare.server.services import Services
from wayfare.server.tables import absence, chat, handover, seats
from wayfare.server.tables.table import Table

T = TypeVar("T")
Args = TypeVarTuple("Args")

router = new_router(prefix="/api/tables/{id}", tags=["people"])


async def _paced(
    server: Services,
    table_id: str,
    caller: Caller,
    work: Callable[[Table, Caller, *Args], Awaitable[T]],
    *args: *Args,
    rate: RateLimit | None = None,
) -> T:
    """Each seat has its own allowance, so that nobody can keep the others' moves stale."""

    async def first_time() -> T:
        table = await server.table(table_id, caller)
        seating = table.row.seating
        # Someone who has only been challenged may decline, and is refused all else.
        is_invited = any(one.is_kept_for(caller.player) for one in seating.seats)
        asker = caller.onlooker(seating) if is_invited else caller.member(seating)
        (rate or server.seat_changes).spend((table_id, asker))
        return await work(table, caller, *args)

    return await server.receipts.once(caller.receipt, first_time)


@router.post("/join")
async def join(id: str, wanted: bodies.Join, caller: Sender, server: Server) -> Joined:
    """Takes the next free seat. Play starts when none is left."""

    async def sit() -> Joined:
        table = await server.table(id, caller)
        return await seats.join(table, caller, wanted, await _club_name(server, table, caller))

    return await server.acquire(caller, sit)


async def _club_name(server: Services, table: Table, caller: Caller) -> str | None:
    """Only a member's own token gains a seat at a club's table."""
    if table.row.setup.club is None:
        return None
    return (await server.clubs.own(table.row.setup.club, caller)).member(caller.player).name


@router.put("/name")
async def rename(id: str, wanted: bodies.RenameSeat, caller: Sender, server: Server) -> Accepted:
    return await _paced(server, id, caller, seats.rename, wanted.name, wanted.seat)


@router.put("/title")
async def retitle(id: str, wanted: bodies.Retitle, caller: Sender, server: Server) -> Accepted:
    return await _paced(server, id, caller, Table.retitle, wanted.title)


@router.put("/seats/{seat}")
async def set_bot(
    id: str, seat: int, wanted: bodies.StandIn, caller: Sender, server: Server
) -> Accepted:
    """Gives a seat to a bot, or back to its player."""

    async def hand_over(table: Table, caller: Caller) -> Accepted:
        if wanted.bot is not None:
            await server.bots.check([wanted.bot], table.history.game)
        return await absence.set_bot(table, caller, seat, wanted.bot)

    return await _paced(server, id, caller, hand_over)


@router.delete("/seats/{seat}")
async def free_seat(id: str, seat: int, caller: Sender, server: Server) -> Accepted:
    """Frees a seat for another person, and ends its token. It also declines a challenge."""
    return await _paced(server, id, caller, seats.free, seat)


@router.post("/resign")
async def resign(
    id: str, caller: Sender, server: Server, wanted: bodies.OfSeat | None = None
) -> Accepted:
    return await _paced(server, id, caller, seats.resign, wanted.seat if wanted else None)


@router.post("/nudge")
async def nudge(id: str, caller: Sender, server: Server) -> Accepted:
    """Reminds the person whose turn it is."""

    async def remind(table: Table, caller: Caller) -> Accepted:
        answer = await absence.nudge(table, caller, server.nudges)
        server.notifier.nudged(table)
        return answer

    return await _paced(server, id, caller, remind)


@router.post("/transfer")
async def offer_transfer(
    id: str, caller: Sender, server: Server, wanted: bodies.Transfer | None = None
) -> Code:
    """A one-use code that hands a seat, or the host's role, to whoever claims it."""
    wanted = wanted or bodies.Transfer()
    async with server.devices.acting(caller.device):
        return await _paced(server, id, caller, handover.offer, wanted)


@router.post("/claim")
async def claim(id: str, link: bodies.Claim, caller: Sender, server: Server) -> Claimed:
    table = await server.table(id, caller)
    await _club_name(server, table, caller)
    return await server.acquire(caller, handover.claim, server.registry, table, caller, link.code)


@router.get("/chat")
async def read_chat(id: str, caller: Sender, server: Server) -> list[ChatLine]:
    return await chat.read_chat(await server.table(id, caller))


@router.post("/chat")
async def say(id: str, line: bodies.Say, caller: Sender, server: Server) -> ChatLine:
    return await _paced(server, id, caller, chat.say, line, rate=server.chat_rate)
