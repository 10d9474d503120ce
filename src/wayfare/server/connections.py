"""Limits on what a connection sends that the application never sees.

uvicorn's quick parser, httptools, bounds none of it. Its other one, h11, bounds only a head's size.
"""

import asyncio
from typing import Any

from pydantic_core import to_json
from uvicorn._types import ASGIReceiveEvent, ASGISendEvent
from uvicorn.protocols.http.httptools_impl import STATUS_LINE, HttpToolsProtocol
from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol

from wayfare.server.pacing import PacedQueue, PacedQueues
from wayfare.server.quotas import RateLimit
from wayfare.server.refusals import Refusal
from wayfare.server.settings import Limits

# One read can hold 40,000 frames, and they are parsed before they are counted.
PARSED_AT_ONCE = 2_048


class HttpConnection(HttpToolsProtocol):
    def __init__(self, limits: Limits, queues: PacedQueues, **arguments: Any) -> None:
        super().__init__(**arguments)
        self._limits = limits
        self._paced_queues = queues
        self._is_upgrading = False
        # The bytes since a head, a piece of body or a request ended. The parser holds on to them.
        self._unfinished = 0
        self._chunks = 0
        self._head_timer: asyncio.TimerHandle | None = None

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        # uvloop accepts one connection a turn, and the next may be anyone's. So turns stay short
        # until none is left in the listener's queue.
        self._paced_queues.give_way()
        self._await_head()

    def connection_lost(self, exc: Exception | None) -> None:
        self._stop_head_timer()
        self._paced_queues.handshakes.leave(self._upgrade)
        super().connection_lost(exc)

    def data_received(self, data: bytes) -> None:
        if self._is_upgrading:
            # A client may send nothing until its handshake is answered.
            return self.transport.abort()
        limits = self._limits
        while data:
            room = limits.head_bytes - self._unfinished
            part, data = data[:room], data[room:]
            self._unfinished += len(part)
            super().data_received(part)
            if self.transport.is_closing() or self._is_upgrading:
                return
            if self._unfinished >= limits.head_bytes:
                return self._refuse(Refusal("head_too_large", most=limits.head_bytes))
            if self._chunks > limits.body_chunks:
                return self._refuse(Refusal("too_many_chunks", most=limits.body_chunks))
            if len(self.pipeline) > limits.pipelined_requests:
                return self.transport.abort()
        # Any byte stops uvicorn's own timer, even of a body that was refused and goes nowhere.
        if self.cycle is None or self.cycle.response_complete:
            self._await_head()

    def on_headers_complete(self) -> None:
        self._unfinished = self._chunks = 0
        self._stop_head_timer()
        super().on_headers_complete()

    def on_body(self, body: bytes) -> None:
        self._unfinished = 0
        self._chunks += 1
        super().on_body(body)

    def on_message_complete(self) -> None:
        self._unfinished = 0
        super().on_message_complete()

    def handle_websocket_upgrade(self) -> None:
        # Reading goes on, so that a peer that gives up leaves the line before it costs anything.
        self._is_upgrading = True
        self._await_head()
        self._paced_queues.handshakes.join(self._upgrade)

    def _upgrade(self) -> None:
        if not self.transport.is_closing():
            super().handle_websocket_upgrade()
            self._stop_head_timer()
            # The parser points back here, and only a collection would free the two.
            self.parser = None  # type: ignore[assignment]

    def _await_head(self) -> None:
        if self._head_timer is None:
            self._head_timer = self.loop.call_later(self._limits.head_seconds, self.transport.abort)

    def _stop_head_timer(self) -> None:
        if self._head_timer is not None:
            self._head_timer.cancel()
            self._head_timer = None

    def _refuse(self, refusal: Refusal) -> None:
        if self.cycle is None or self.cycle.response_complete or not self.cycle.response_started:
            body = to_json(refusal.problem())
            headers = b"content-type: application/json\r\ncontent-length: %d\r\n" % len(body)
            self.transport.write(
                STATUS_LINE[refusal.status] + headers + b"connection: close\r\n\r\n" + body
            )
        self.transport.close()


class Inbox(asyncio.Queue[ASGIReceiveEvent]):
    """Hellos, pings and departures can come from every socket at once, so they take turns."""

    def __init__(self, turns: PacedQueue) -> None:
        super().__init__()
        self._turns = turns
        self._held: list[ASGIReceiveEvent] = []

    def put_nowait(self, item: ASGIReceiveEvent) -> None:
        if item["type"] == "websocket.connect":
            super().put_nowait(item)
        else:
            self._held.append(item)
            self._turns.join(self._release)

    def _release(self) -> None:
        for item in self._held:
            super().put_nowait(item)
        self._held.clear()


class SocketConnection(WebSocketsSansIOProtocol):
    """Counts every frame, since pings and empty fragments never become a message."""

    def __init__(self, limits: Limits, queues: PacedQueues, **arguments: Any) -> None:
        super().__init__(**arguments)
        self.queue = Inbox(queues.messages)
        self._frame_rate = RateLimit(limits.socket_frames, "too_many_messages")

    def connection_lost(self, exc: Exception | None) -> None:
        super().connection_lost(exc)
        # The parser is a generator that points back at its owner. Closed, it needs no collection.
        self.conn.parser.close()

    async def send(self, message: ASGISendEvent) -> None:
        # Its departure is on its way through the inbox. An exception here would leave cycles.
        if message["type"] != "websocket.send" or not self.transport.is_closing():
            await super().send(message)

    def data_received(self, data: bytes) -> None:
        for start in range(0, len(data), PARSED_AT_ONCE):
            if not self.transport.is_closing():
                super().data_received(data[start : start + PARSED_AT_ONCE])

    def handle_events(self) -> None:
        try:
            for _ in self.conn.events:
                self._frame_rate.spend("this socket")
        except Refusal:
            self.transport.abort()
        else:
            super().handle_events()
