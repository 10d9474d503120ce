"""The sockets. A table's sends all of it with each change, and a club's says what has changed."""

import asyncio
from collections.abc import AsyncIterator, Callable
from contextlib import AbstractAsyncContextManager, asynccontextmanager, suppress

from fastapi import APIRouter, WebSocket, WebSocketDisconnect
from pydantic import ValidationError

from wayfare.server import tokens
from wayfare.server.api.answers import PongMessage
from wayfare.server.api.bodies import MAX_SEATS, Hello, Ping
from wayfare.server.clubs.directory import member_at
from wayfare.server.players.cookies import own_cookie
from wayfare.server.players.devices import Devices
from wayfare.server.quotas import RateLimit
from wayfare.server.refusals import Refusal
from wayfare.server.routes.common import Server, bearer_token
from wayfare.server.services import Services
from wayfare.server.store.rows import Device
from wayfare.server.tables.audience import Watcher, encode, problem_message

PROTOCOL = "wayfare"
# With this one, tokens come in the first message. Proxies log a handshake's headers.
HELLO_PROTOCOL = "wayfare.hello"
TOKEN_PREFIX = "bearer."
CLOSE_CODE_BASE = 4000
# A page has closed its socket, or has itself been closed.
GOODBYES = (1000, 1001)

router = APIRouter()


@router.websocket("/api/tables/{id}/live")
async def live(socket: WebSocket, id: str, server: Server) -> None:
    @asynccontextmanager
    async def at_table(watcher: Watcher) -> AsyncIterator[None]:
        table = await server.registry.table(id)
        if table.row.setup.club is not None:
            # This name keeps the club in memory, and with it the socket's place in it.
            club = await server.clubs.find(table.row.setup.club)
            club.sockets[watcher] = member_at(club, table.row, watcher.digests, watcher.player)
        async with table.watched_by(watcher):
            yield

    await _serve(socket, server, at_table)


@router.websocket("/api/clubs/{id}/live")
async def live_club(socket: WebSocket, id: str, server: Server) -> None:
    @asynccontextmanager
    async def at_club(watcher: Watcher) -> AsyncIterator[None]:
        async with (await server.clubs.find(id)).watched_by(watcher):
            yield

    await _serve(socket, server, at_club)


async def _serve(
    socket: WebSocket,
    server: Services,
    watching: Callable[[Watcher], AbstractAsyncContextManager[None]],
) -> None:
    limits, offered = server.limits, socket.scope["subprotocols"]
    protocol = next((ours for ours in (HELLO_PROTOCOL, PROTOCOL) if ours in offered), None)
    with suppress(WebSocketDisconnect):
        # A browser cannot read why a handshake failed, so refusals come after it.
        await socket.accept(protocol)
        try:
            with server.sockets.holding():
                if protocol == HELLO_PROTOCOL:
                    hello = await _hello(socket, limits.hello_seconds)
                    shown, looking = hello.tokens, hello.looking
                else:
                    shown, looking = _tokens_in_handshake(socket), True
                device = await _device_of(socket, shown, server.devices)
                digests = frozenset(map(tokens.digest, shown))
                player, social = device and device.player, protocol is not None
                watcher = Watcher(digests, player, social, limits.unsent_messages, looking)
                if device is not None:
                    server.devices.sockets[watcher] = device
                async with watching(watcher):
                    await _converse(
                        socket, watcher, RateLimit(limits.socket_messages, "too_many_messages")
                    )
        except Refusal as refusal:
            await socket.send_text(encode(problem_message(refusal)))
            await socket.close(CLOSE_CODE_BASE + refusal.status)


async def _device_of(socket: WebSocket, shown: list[str], devices: Devices) -> Device | None:
    """As with a request, a token that is shown takes the place of the cookie."""
    own = [token for token in shown if token.startswith(tokens.DEVICE_PREFIX)]
    token = own[0] if own else "" if shown else await own_cookie(socket, devices)
    return await devices.find(token) if token else None


async def _hello(socket: WebSocket, seconds: float) -> Hello:
    try:
        async with asyncio.timeout(seconds):
            return Hello.model_validate_json(await _receive(socket))
    except (TimeoutError, ValidationError):
        raise Refusal("needs_hello") from None


def _tokens_in_handshake(socket: WebSocket) -> list[str]:
    offered = [
        protocol.removeprefix(TOKEN_PREFIX)
        for protocol in socket.scope["subprotocols"]
        if protocol.startswith(TOKEN_PREFIX)
    ]
    return [token for token in (bearer_token(socket), *offered[: MAX_SEATS + 1]) if token]


async def _receive(socket: WebSocket) -> str | bytes:
    message = await socket.receive()
    if message["type"] != "websocket.receive":
        raise WebSocketDisconnect(message["code"])
    return message.get("text") or message.get("bytes") or ""


async def _converse(socket: WebSocket, watcher: Watcher, rate: RateLimit) -> None:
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
        except WebSocketDisconnect as ending:
            watcher.lost = ending.code not in GOODBYES
            # Left in this task, it would keep the table in memory until the next collection.
            return
        rate.spend(watcher)
        try:
            ping = Ping.model_validate_json(message)
        except ValidationError:
            watcher.send(encode(problem_message(Refusal("only_pings"))))
        else:
            if ping.looking is not None:
                watcher.looking = ping.looking
            watcher.send(encode(PongMessage(type="pong")))
