"""Serves the built browser client. Its own router handles every address that names no file."""

import hashlib
from pathlib import Path

from starlette.responses import PlainTextResponse, Response
from starlette.staticfiles import StaticFiles
from starlette.types import Receive, Scope, Send

from wayfare.server.refusals import Refusal

CLIENT_FOLDER = Path(__file__).parent / "static"
NOT_BUILT = "The browser client is not built. In the Wayfare folder, run: make play\n"
# Python asks the system for these, and Windows' registry often calls a script plain text.
MEDIA_TYPES = {
    ".css": "text/css; charset=utf-8",
    ".ftl": "text/plain; charset=utf-8",
    ".html": "text/html; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".webmanifest": "application/manifest+json",
    ".woff": "font/woff",
    ".woff2": "font/woff2",
}


def client_build() -> str:
    """Changes with the client, since its first page names every other file by a hash."""
    page = CLIENT_FOLDER / "index.html"
    return hashlib.sha256(page.read_bytes() if page.is_file() else b"").hexdigest()[:12]


class Client(StaticFiles):
    def __init__(self) -> None:
        super().__init__(directory=CLIENT_FOLDER, check_dir=False)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "websocket":
            await send({"type": "websocket.close"})
        elif scope["path"].startswith("/api/"):
            raise Refusal("no_such_route")
        elif not CLIENT_FOLDER.is_dir():
            await PlainTextResponse(NOT_BUILT, 404)(scope, receive, send)
        else:
            await super().__call__(scope, receive, send)

    async def get_response(self, path: str, scope: Scope) -> Response:
        file = path if Path(path).suffix else "index.html"
        # An asset's name holds a hash of its content.
        hashed = scope["path"].startswith("/assets/")
        if not hashed:
            # Dates and tags come from a file's size and time, which two releases can share.
            scope = {**scope, "headers": []}
        response = await super().get_response(file, scope)
        # A 304 has it too, which mends a wrong type in the browser's cache.
        response.headers["content-type"] = MEDIA_TYPES.get(
            Path(file).suffix, "application/octet-stream"
        )
        response.headers["cache-control"] = "max-age=31536000, immutable" if hashed else "no-cache"
        return response
