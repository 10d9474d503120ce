"""Limits on what a connection sends that the application never sees.

uvicorn's quick parser, httptools, bounds none of it. Its other one, h11, bounds only a head's size.
"""

import asyncio
from typing import Any

from pydantic_core import to_json
from uvicorn.protocols.http.httptools_impl import STATUS_LINE, HttpToolsProtocol
from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol

from wayfare.server.api.answers import Problem
from wayfare.server.rates import RateLimit
from wayfare.server.refusals import Refusal
from wayfare.server.settings import Limits

# One read can hold 40,000 frames, and they are parsed before they are counted.
PARSED_AT_ONCE = 2_048


class HttpConnection(HttpToolsProtocol):
    def __init__(self, limits: Limits, **arguments: Any) -> None:
        super().__init__(**arguments)
        self._limits = limits
        # The bytes since a head, a piece of body or a request ended. The parser holds on to them.
        self._unfinished = 0
        self._chunks = 0
        self._head_timer: asyncio.TimerHandle | None = None

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        self._await_head()

    def connection_lost(self, exc: Exception | None) -> None:
        self._stop_head_timer()
        super().connection_lost(exc)

    def data_received(self, data: bytes) -> None:
        limits = self._limits
        while data:
            room = limits.head_bytes - self._unfinished
            part, data = data[:room], data[room:]
            self._unfinished += len(part)
            super().data_received(part)
            if self.transport.is_closing() or self.transport.get_protocol() is not self:
                return
            if self._unfinished >= limits.head_bytes:
                most = f"{limits.head_bytes:,} bytes"
                return self._refuse(431, f"A request's address and headers may have {most}.")
            if self._chunks > limits.body_chunks:
                return self._refuse(413, f"A body may come in {limits.body_chunks:,} chunks.")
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

    def _await_head(self) -> None:
        if self._head_timer is None:
            self._head_timer = self.loop.call_later(self._limits.head_seconds, self.transport.abort)

    def _stop_head_timer(self) -> None:
        if self._head_timer is not None:
            self._head_timer.cancel()
            self._head_timer = None

    def _refuse(self, status: int, detail: str) -> None:
        if self.cycle is None or self.cycle.response_complete or not self.cycle.response_started:
            body = to_json(Problem(code="too_large", detail=detail))
            headers = b"content-type: application/json\r\ncontent-length: %d\r\n" % len(body)
            self.transport.write(
                STATUS_LINE[status] + headers + b"connection: close\r\n\r\n" + body
            )
        self.transport.close()


class SocketConnection(WebSocketsSansIOProtocol):
    """Counts every frame, since pings and empty fragments never become a message."""

    def __init__(self, limits: Limits, **arguments: Any) -> None:
        super().__init__(**arguments)
        self._frame_rate = RateLimit(limits.socket_frames, "frames")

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
