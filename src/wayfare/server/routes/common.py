"""What routes ask for by type. These are `async` so that FastAPI keeps them off its threads."""

from typing import Annotated, cast

from fastapi import Depends, Query, Request, Response
from fastapi.security import HTTPBearer
from fastapi.security.utils import get_authorization_scheme_param
from pydantic_core import to_json
from starlette.requests import HTTPConnection

from wayfare.server import tokens
from wayfare.server.quotas import current_visitor
from wayfare.server.services import Services


async def _services(connection: HTTPConnection) -> Services:
    return cast(Services, connection.app.state.services)


Server = Annotated[Services, Depends(_services)]


class _TokenDigest(HTTPBearer):
    """One dependency rather than two, since each costs a move about as much as the rules do."""

    async def __call__(self, request: Request) -> str | None:  # type: ignore[override]
        scheme, token = get_authorization_scheme_param(request.headers.get("authorization"))
        return tokens.digest(token) if scheme.lower() == "bearer" and token else None


async def _creating(server: Server) -> None:
    server.creations.spend(current_visitor.get())


async def _replaying(server: Server) -> None:
    server.replaying.spend(current_visitor.get())


Digest = Annotated[str | None, Depends(_TokenDigest(scheme_name="token"))]
FirstStep = Annotated[int, Query(ge=0, description="The `next` of the page before.")]
CREATES = Depends(_creating)
REPLAYS = Depends(_replaying)


def as_json(answer: object, status: int = 200) -> Response:
    """Skips FastAPI's check of the answer, which for a view costs more than building it."""
    return json_text(to_json(answer), status)


def json_text(text: bytes, status: int = 200) -> Response:
    return Response(text, status, media_type="application/json")


def as_download(text: str | bytes, file_name: str) -> Response:
    headers = {"Content-Disposition": f'attachment; filename="{file_name}"'}
    return Response(text, media_type="application/json", headers=headers)
