"""A browser's token, which no script can read.

Each token has a cookie of its own name. A host's cookies are shared by all its ports, and a server
may be started with other data, so one that this server does not know must never be overwritten.
"""

from starlette.requests import HTTPConnection
from starlette.responses import Response

from wayfare.server import tokens
from wayfare.server.players.devices import Devices
from wayfare.server.settings import DAY

PREFIX = "wayfare-"
# Browsers take such a cookie only over https, and never from a neighbouring subdomain.
SECURE_PREFIX = "__Host-"
# The longest that browsers allow.
LIFE_SECONDS = 400 * DAY
MOST_TRIED = 20


def _name_for(token: str) -> str:
    return PREFIX + tokens.digest(token)[:8]


async def own_cookie(connection: HTTPConnection, devices: Devices) -> str:
    """The token that this server knows, if there is one."""
    # Browsers send the oldest first.
    newest, starts = [*reversed(connection.cookies.items())], (SECURE_PREFIX + PREFIX, PREFIX)
    ours = [token for start in starts for name, token in newest if name.startswith(start)]
    for token in ours[:MOST_TRIED]:
        if await devices.find(token) is not None:
            return token
    return ""


def set_cookie(
    response: Response, connection: HTTPConnection, token: str, share_url: str | None
) -> None:
    # A proxy may not say that it speaks https, but the page's own address does.
    page = connection.headers.get("origin") or connection.headers.get("referer") or share_url or ""
    secure = connection.scope["scheme"] == "https" or page.startswith("https:")
    name = (SECURE_PREFIX if secure else "") + _name_for(token)
    response.set_cookie(name, token, LIFE_SECONDS, secure=secure, httponly=True, samesite="lax")


def delete_cookies(response: Response, connection: HTTPConnection, token: str) -> None:
    for name, value in connection.cookies.items():
        if value == token and name.removeprefix(SECURE_PREFIX) == _name_for(token):
            response.delete_cookie(name, secure=name.startswith(SECURE_PREFIX), httponly=True)
