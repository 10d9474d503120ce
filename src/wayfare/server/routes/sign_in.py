"""How a device becomes a player's: by making one, or by a code."""

from typing import Annotated

from fastapi import Depends, Request, Response

from wayfare.server.api import answers, bodies
from wayfare.server.caller import Caller
from wayfare.server.players import cookies
from wayfare.server.quotas import current_visitor
from wayfare.server.refusals import Refusal
from wayfare.server.routes.common import Server, bearer_token, new_router, receipt_for
from wayfare.server.services import Services


async def _without_cookie(request: Request) -> Caller:
    """Leaves out the cookie, which the first try may have set though its answer was lost."""
    return Caller(receipt=await receipt_for(request, bearer_token(request)))


NewSender = Annotated[Caller, Depends(_without_cookie)]


async def _paced(caller: NewSender, server: Server) -> None:
    await server.receipts.charge(caller.receipt, server.new_players, current_visitor.get())


router = new_router(prefix="/api", tags=["players"], dependencies=[Depends(_paced)])


async def _give_cookie(server: Services, request: Request, response: Response, token: str) -> None:
    old = await cookies.own_cookie(request, server.devices)
    if old and old != token:
        cookies.delete_cookies(response, request, old)
    cookies.set_cookie(response, request, token, server.settings.share_url)


@router.post("/players", status_code=201)
async def create_player(
    wanted: bodies.Rename, caller: NewSender, request: Request, response: Response, server: Server
) -> answers.SignedIn:
    agent = request.headers.get("user-agent", "")
    answer = await server.receipts.once(
        caller.receipt, server.devices.new_player, caller, wanted.name, agent
    )
    await _give_cookie(server, request, response, answer["token"])
    return answer


@router.post("/devices/preview")
async def preview_sign_in(wanted: bodies.Claim, server: Server) -> answers.Named:
    """Whose code this is. It is not used up."""
    return await server.devices.owner_of(wanted.code)


@router.post("/devices")
async def sign_in(
    wanted: bodies.SignIn, caller: NewSender, request: Request, response: Response, server: Server
) -> answers.SignedIn:
    """Takes a pairing code or a recovery code, and gives this device a token of its own."""
    agent = request.headers.get("user-agent", "")
    old = await server.devices.find(
        bearer_token(request) or await cookies.own_cookie(request, server.devices)
    )
    answer = await server.receipts.once(
        caller.receipt, server.devices.sign_in, caller, wanted.code, agent
    )
    new = await server.devices.find(answer["token"])
    if new is None:
        raise Refusal("signed_out")
    await _give_cookie(server, request, response, answer["token"])
    if wanted.previous and old and old != new:
        if wanted.previous == "merge" and old.player != new.player:
            await server.ownership.merge(old, new)
        else:
            await server.ownership.sign_out(old)
    await server.ownership.trim_devices(new.player)
    return answer
