"""Reads a request's body, and refuses any that would be slow to parse or validate."""

import asyncio
import codecs

from pydantic_core import from_json
from starlette.requests import ClientDisconnect, Request

from wayfare.server.refusals import Refusal
from wayfare.server.settings import Limits


def expected_length(request: Request, most_bytes: int) -> int:
    """One that comes in chunks may be as long as any."""
    # The parser lets through any number of leading zeros, and `int` does not.
    length = float(request.headers.get("content-length", most_bytes))
    if length > most_bytes:
        raise Refusal("body_too_large", most=most_bytes)
    return int(length)


async def read_body(request: Request, most_bytes: int, seconds: float) -> bytes:
    body = bytearray()
    try:
        async with asyncio.timeout(seconds):
            async for chunk in request.stream():
                body += chunk
                if len(body) > most_bytes:
                    raise Refusal("body_too_large", most=most_bytes)
    except (TimeoutError, ClientDisconnect):
        raise Refusal("request_cut_short") from None
    return bytes(body).removeprefix(codecs.BOM_UTF8)


def check_json(body: bytes, limits: Limits) -> None:
    """Parsers hold the interpreter's lock, so a thread would not spare the event loop.

    Text is cheap. What costs is each value, key and digit, so those are counted first.
    """
    most = limits.json_characters_outside_strings
    # Each string has a comma, colon or bracket after it, which bounds the pieces worth making.
    pieces = body.replace(b"\\\\", b"").replace(b'\\"', b"").split(b'"', 2 * most + 2)
    outside = b"".join(pieces[::2]).translate(None, b" \t\r\n")
    if len(outside) > most or outside.count(b":") > limits.json_keys:
        raise Refusal("json_too_large", keys=limits.json_keys, most=most)
    try:
        # Unlike the parser behind the routes, this one bounds nesting and checks Unicode.
        from_json(body, allow_inf_nan=False)
    except ValueError as error:
        raise Refusal("not_json", message=str(error)) from None
