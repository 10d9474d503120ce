"""What routes share. Dependencies are `async` so that FastAPI keeps them off its threads."""

from typing import Annotated, Any, cast

from fastapi import APIRouter, Depends, Query, Request, Response
from fastapi.security import HTTPBearer
from fastapi.security.utils import get_authorization_scheme_param
from pydantic_core import to_json
from starlette.requests import HTTPConnection

from wayfare.server import tokens
from wayfare.server.caller import Caller
from wayfare.server.clubs.club import Club
from wayfare.server.players.cookies import own_cookie
from wayfare.server.quotas import current_visitor
from wayfare.server.receipts import Receipt
from wayfare.server.refusals import Refusal
from wayfare.server.routes.errors import DOCUMENTED
from wayfare.server.services import Services

UNIQUE_KEY_CHARS = 16


def new_router(**settings: Any) -> APIRouter:
    """Its routes document their refusals, and are known to clients by their functions' names."""
    return APIRouter(
        responses=DOCUMENTED, generate_unique_id_function=lambda route: route.name, **settings
    )


async def _services(connection: HTTPConnection) -> Services:
    return cast(Services, connection.app.state.services)


Server = Annotated[Services, Depends(_services)]


class _Caller(HTTPBearer):
    """One dependency rather than several, since each costs a move about as much as the rules do."""

    async def __call__(self, request: Request) -> Caller:  # type: ignore[override]
        devices = request.app.state.services.devices
        token = bearer_token(request) or await own_cookie(request, devices)
        digest, device = None, None
        if token.startswith(tokens.DEVICE_PREFIX):
            device = await devices.find(token)
            if device is None:
                raise Refusal("signed_out")
        elif token:
            digest = tokens.digest(token)
        return Caller(digest, device, await receipt_for(request, token))


def bearer_token(connection: HTTPConnection) -> str:
    scheme, token = get_authorization_scheme_param(connection.headers.get("authorization"))
    return token if scheme.lower() == "bearer" else ""


async def receipt_for(request: Request, token: str) -> Receipt | None:
    key = request.headers.get("idempotency-key")
    if not key or request.method == "GET":
        return None
    # A phone's address may change between two tries, so it counts only where keys could clash.
    address = None if token or len(key) >= UNIQUE_KEY_CHARS else current_visitor.get()
    sender = to_json([key, token, address, request.method, request.scope["path"]])
    return Receipt(sender + await request.body())


Sender = Annotated[Caller, Depends(_Caller(scheme_name="token"))]


async def _creating(caller: Sender, server: Server) -> None:
    await server.receipts.charge(caller.receipt, server.creations, current_visitor.get())


async def _changing(caller: Sender, server: Server) -> None:
    await server.receipts.charge(caller.receipt, server.player_changes, caller.signed_in.player)


async def _own_club(id: str, caller: Sender, server: Server) -> Club:
    return await server.clubs.own(id, caller)


async def _replaying(server: Server) -> None:
    server.replaying.spend(current_visitor.get())


FirstStep = Annotated[int, Query(ge=0, description="The `next` of the page before.")]
OwnClub = Annotated[Club, Depends(_own_club)]
CHANGES = Depends(_changing)
CREATES = Depends(_creating)
REPLAYS = Depends(_replaying)


def json_text(text: str | bytes, status: int = 200, save_as: str | None = None) -> Response:
    """Skips FastAPI's check of the answer, which for a view costs more than building it."""
    headers = {"Content-Disposition": f'attachment; filename="{save_as}"'} if save_as else None
    return Response(text, status, headers, "application/json")
