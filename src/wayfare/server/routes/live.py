"""The socket: the whole table on connecting, then each change."""

import asyncio
from contextlib import suppress

from fastapi import APIRouter, WebSocket, WebSocketDisconnect
from fastapi.security.utils import get_authorization_scheme_param
from pydantic import ValidationError

from wayfare.server import tokens
from wayfare.server.api.answers import PongMessage
from wayfare.server.api.bodies import MAX_SEATS, Hello, Ping
from wayfare.server.rates import RateLimit
from wayfare.server.refusals import Refusal
from wayfare.server.routes.common import Server
from wayfare.server.tables.audience import Watcher, encode, problem_message
from wayfare.server.tables.table import Table

PROTOCOL = "wayfare"
# With this one, tokens come in the first message. Proxies log a handshake's headers.
HELLO_PROTOCOL = "wayfare.hello"
TOKEN_PREFIX = "bearer."
CLOSE_CODE_BASE = 4000

router = APIRouter()


@router.websocket("/api/tables/{id}/live")
async def live(socket: WebSocket, id: str, server: Server) -> None:
    limits, offered = server.settings.limits, socket.scope["subprotocols"]
    protocol = next((ours for ours in (HELLO_PROTOCOL, PROTOCOL) if ours in offered), None)
    with suppress(WebSocketDisconnect):
        # A browser cannot read why a handshake failed, so refusals come after it.
        await socket.accept(protocol)
        try:
            with server.sockets.holding():
                if protocol == HELLO_PROTOCOL:
                    shown = await _tokens_in_hello(socket, limits.hello_seconds)
                else:
                    shown = _tokens_in_handshake(socket)
                digests = frozenset(map(tokens.digest, shown))
                watcher = Watcher(digests, protocol is not None, limits.unsent_messages)
                await _watch(socket, await server.registry.table(id), watcher)
        except Refusal as refusal:
            await socket.send_text(encode(problem_message(refusal.code, refusal.detail)))
            await socket.close(CLOSE_CODE_BASE + refusal.status)


async def _tokens_in_hello(socket: WebSocket, seconds: float) -> list[str]:
    try:
        async with asyncio.timeout(seconds):
            return Hello.model_validate_json(await _receive(socket)).tokens
    except (TimeoutError, ValidationError):
        detail = 'This socket starts with the message {"type": "hello", "tokens": [...]}.'
        raise Refusal("invalid", detail) from None


def _tokens_in_handshake(socket: WebSocket) -> list[str]:
    offered = [
        protocol.removeprefix(TOKEN_PREFIX)
        for protocol in socket.scope["subprotocols"]
        if protocol.startswith(TOKEN_PREFIX)
    ]
    _, in_header = get_authorization_scheme_param(socket.headers.get("authorization"))
    return [in_header, *offered[: MAX_SEATS + 1]]


async def _receive(socket: WebSocket) -> str | bytes:
    message = await socket.receive()
    if message["type"] != "websocket.receive":
        raise WebSocketDisconnect
    return message.get("text") or message.get("bytes") or ""


async def _watch(socket: WebSocket, table: Table, watcher: Watcher) -> None:
    rate = RateLimit(table.limits.socket_messages, "messages")
    async with table.watched_by(watcher):
        directions = [
            asyncio.create_task(_speak(socket, watcher)),
            asyncio.create_task(_listen(socket, watcher, rate)),
        ]
        try:
            ended, _ = await asyncio.wait(directions, return_when=asyncio.FIRST_COMPLETED)
            await asyncio.gather(*ended)
        finally:
            for direction in directions:
                direction.cancel()


async def _speak(socket: WebSocket, watcher: Watcher) -> None:
    while True:
        await socket.send_text(await watcher.next())


async def _listen(socket: WebSocket, watcher: Watcher, rate: RateLimit) -> None:
    while True:
        try:
            message = await _receive(socket)
        except WebSocketDisconnect:
            # Left in this task, it would keep the table in memory until the next collection.
            return
        rate.spend(watcher)
        try:
            Ping.model_validate_json(message)
        except ValidationError:
            detail = 'The only message for this socket is {"type": "ping"}. Moves go by POST.'
            watcher.send(encode(problem_message("invalid", detail)))
        else:
            watcher.send(encode(PongMessage(type="pong")))
