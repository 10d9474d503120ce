"""What every request passes before it reaches a route: host, origin, rate and size."""

import logging
import re
from contextlib import ExitStack
from functools import lru_cache
from ipaddress import IPv6Address, ip_address, ip_network
from urllib.parse import urlsplit

from starlette.datastructures import Headers, MutableHeaders
from starlette.requests import Request
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from wayfare.server.client import client_build
from wayfare.server.json_body import check_json, expected_length, read_body
from wayfare.server.quotas import Quota, RateLimit, current_visitor
from wayfare.server.refusals import Refusal
from wayfare.server.settings import Settings

UPLOAD_PATHS = re.compile(r"/api/(tables|replays|bots|clubs/[^/]+/house-rules)")
BODY_HEADERS = {b"content-length", b"transfer-encoding"}
CONTENT_POLICY = (
    "default-src 'self'; style-src 'self' 'unsafe-inline'; img-src 'self' data: blob:; "
    "font-src 'self' data:; object-src 'none'; base-uri 'none'; form-action 'self'; "
    "frame-ancestors 'none'"
)
SECURITY_HEADERS = [
    (b"content-security-policy", CONTENT_POLICY.encode()),
    (b"x-content-type-options", b"nosniff"),
    # A table's address is its invitation.
    (b"referrer-policy", b"same-origin"),
]
API_HEADERS = [*SECURITY_HEADERS, (b"cache-control", b"no-store")]
UNKNOWN_VISITOR = "unknown"

logger = logging.getLogger(__name__)


def visitor(scope: Scope) -> str | None:
    """The address that limits count by, or None for the host's own machine."""
    return _network_of(scope["client"][0]) if scope.get("client") else None


@lru_cache(maxsize=1024)
def _network_of(client: str) -> str | None:
    try:
        address = ip_address(client)
    except ValueError:
        return UNKNOWN_VISITOR
    if isinstance(address, IPv6Address):
        address = address.ipv4_mapped or address
    if address.is_loopback:
        return None
    # One household holds a whole IPv6 /64.
    return str(address if address.version == 4 else ip_network((int(address), 64), strict=False))


@lru_cache(maxsize=64)
def _is_ours(host: str, names: frozenset[str]) -> bool:
    """A page can point a name of its own at this machine, but not a number."""
    try:
        name = urlsplit(f"//{host}").hostname or ""
        return name == "localhost" or name in names or bool(ip_address(name))
    except ValueError:
        return False


class Guard:
    def __init__(self, app: ASGIApp, settings: Settings) -> None:
        self._app = app
        self._settings = settings
        self._requests = RateLimit(settings.limits.requests, "too_many_requests")
        self._arriving = Quota(settings.limits.arriving_bytes, "files_busy")
        self._warned_of_proxy = False
        # A page that stays open through an upgrade learns of it from this.
        self._api_headers = [*API_HEADERS, (b"wayfare-client", client_build().encode())]

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "http":
            await self._request(scope, receive, send)
        elif scope["type"] == "websocket":
            await self._socket(scope, receive, send)
        else:
            await self._app(scope, receive, send)

    async def _socket(self, scope: Scope, receive: Receive, send: Send) -> None:
        try:
            self._admit(scope)
        except Refusal:
            await send({"type": "websocket.close"})
        else:
            await self._app(scope, receive, send)

    async def _request(self, scope: Scope, receive: Receive, send: Send) -> None:
        is_api = scope["path"].startswith("/api/") or scope["path"] == "/healthz"
        added = self._api_headers if is_api else SECURITY_HEADERS
        if is_api and scope["method"] == "HEAD":
            # FastAPI's routes do not take HEAD. uvicorn, which has the original, drops the body.
            scope = {**scope, "method": "GET"}

        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                message["headers"] = [*message["headers"], *added]
            await send(message)

        with ExitStack() as until_answered:
            try:
                self._admit(scope)
                if any(name in BODY_HEADERS for name, _ in scope["headers"]):
                    receive = _replaying(await self._body(scope, receive, until_answered), receive)
            except Refusal as refusal:
                await refusal.response()(scope, receive, send_with_headers)
            else:
                await self._app(scope, receive, send_with_headers)

    def _admit(self, scope: Scope) -> None:
        headers = Headers(scope=scope)
        host = headers.get("host", "")
        if not _is_ours(host, self._settings.host_names):
            raise Refusal("bad_host")
        if self._is_from_another_site(scope, headers, host):
            raise Refusal("bad_origin")
        self._distrust_loopback(scope, headers)
        current_visitor.set(visitor(scope))
        self._requests.spend(current_visitor.get())

    def _is_from_another_site(self, scope: Scope, headers: Headers, host: str) -> bool:
        """A browser adds the player's cookie to what another page asks for, too."""
        origin = headers.get("origin")
        if origin is None:
            # Scripts, images and links name no origin. Only a link to one of our pages is fine.
            foreign = headers.get("sec-fetch-site") in ("cross-site", "same-site")
            return foreign and scope["path"].startswith("/api/")
        if origin == f"http://{host}":
            return scope["scheme"] in ("https", "wss")
        return origin not in (f"https://{host}", self._settings.share_url)

    def _distrust_loopback(self, scope: Scope, headers: Headers) -> None:
        """A visitor whom a proxy leaves unnamed looks just like the host's own machine.

        uvicorn has by now put the address from `X-Forwarded-For` in the proxy's place.
        """
        is_proxied = self._settings.behind_proxy or "x-forwarded-for" in headers
        if is_proxied and visitor(scope) in (None, UNKNOWN_VISITOR):
            scope["client"] = (UNKNOWN_VISITOR, 0)
            # A monitor on this machine is no sign of a fault in the proxy.
            if not self._warned_of_proxy and scope["path"] != "/healthz":
                self._warned_of_proxy = True
                logger.warning(
                    "A request came with no visitor's address. All such requests share one "
                    "address's limits. Unless it was made on this machine, have the proxy set "
                    "X-Forwarded-For to the address that it sees, as docs/hosting.md shows."
                )

    async def _body(self, scope: Scope, receive: Receive, until_answered: ExitStack) -> bytes:
        limits = self._settings.limits
        is_upload = scope["method"] == "POST" and UPLOAD_PATHS.fullmatch(scope["path"])
        most = limits.upload_bytes if is_upload else limits.body_bytes
        request = Request(scope, receive)
        length = expected_length(request, most)
        if length > limits.body_bytes:
            until_answered.callback(self._arriving.take(length))
        body = await read_body(request, most, limits.body_seconds)
        if scope["method"] not in ("POST", "PUT", "PATCH"):
            return b""
        if body:
            check_json(body, limits)
            # The origin check stops forged forms, so a bare `curl -d` may work.
            MutableHeaders(scope=scope)["content-type"] = "application/json"
        return body


def _replaying(body: bytes, receive: Receive) -> Receive:
    unread: list[Message] = [{"type": "http.request", "body": body}]

    async def replay() -> Message:
        return unread.pop() if unread else await receive()

    return replay
