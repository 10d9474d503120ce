"""Limits on what never reaches a route: heads, chunks, pipelines and a socket's frames."""

import asyncio
import gc
import socket
import threading
import weakref
from collections import Counter
from contextlib import ExitStack, contextmanager, suppress

import httpx
import pytest
import uvicorn

from tests.server.harness import Server, ok, receive, until
from wayfare.server import pacing
from wayfare.server.connections import HttpConnection, SocketConnection
from wayfare.server.settings import Limits

HEAD_BYTES = Limits().head_bytes
HOST = b" HTTP/1.1\r\nHost: localhost\r\n"
GET = b"GET /api/server" + HOST
CHUNKED = b"POST /api/replays" + HOST + b"Transfer-Encoding: chunked\r\n\r\n"
UPGRADE = (
    b"Upgrade: websocket\r\nConnection: Upgrade\r\nSec-WebSocket-Version: 13\r\n"
    b"Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n"
)
# Shorter than any of the server's own deadlines, so that none of them passes for the limit tested.
WAIT = 15
CROWD = 100


@pytest.fixture(scope="module")
def hasty(tmp_path_factory):
    started = Server(tmp_path_factory.mktemp("data"), limits={"head_seconds": 0.2})
    yield started
    started.stop()


def connect(server):
    return socket.create_connection(("127.0.0.1", httpx.URL(server.url).port), timeout=WAIT)


def until_closed(connection):
    answer = b""
    with suppress(ConnectionError):
        while part := connection.recv(65_536):
            answer += part
    return answer


def exchange(server, request):
    with connect(server) as connection:
        with suppress(ConnectionError):
            connection.sendall(request)
        return until_closed(connection)


@pytest.mark.parametrize(
    ("start", "more"),
    [
        (GET + b"X-Long: ", b"x"),
        (GET + b"X-", b"x"),
        (GET, b"a: b\r\n"),
        (b"GET /", b"x"),
        (b"", b"\r\n"),
        (b"GET /api/tables/x/live" + HOST + UPGRADE + b"Sec-WebSocket-Protocol: ", b"x"),
        (CHUNKED + b"2\r\n{}\r\n0\r\nTrailer: ", b"x"),
        (CHUNKED + b"2\r\n{}\r\n0\r\n", b"a: b\r\n"),
        (CHUNKED + b"2;extension=", b"x"),
    ],
    ids=["value", "name", "many", "path", "blank", "socket", "trailer", "trailers", "extension"],
)
def test_a_head_or_trailer_that_never_ends_is_refused(server, start, more):
    answer = exchange(server, start + more * (2 * HEAD_BYTES // len(more)))
    assert answer.startswith(b"HTTP/1.1 431 ")
    assert b'"code":"too_large"' in answer and b"32,000 bytes" in answer


def test_a_head_may_have_exactly_the_stated_size(server):
    def of_size(size):
        return (GET + b"Connection: close\r\nX: ").ljust(size - 4, b"x") + b"\r\n\r\n"

    assert exchange(server, of_size(HEAD_BYTES)).startswith(b"HTTP/1.1 200 ")
    assert exchange(server, of_size(HEAD_BYTES + 1)).startswith(b"HTTP/1.1 431 ")


def test_each_request_on_a_connection_has_the_whole_limit(server):
    for _ in range(3):
        ok(server.http.get("/api/server", headers={"X": "x" * (HEAD_BYTES - 1_000)}))


def test_a_body_in_countless_chunks_is_refused(server):
    answer = exchange(server, CHUNKED + b"1\r\n \r\n" * (Limits().body_chunks + 1))
    assert answer.startswith(b"HTTP/1.1 413 ") and b"30,000 chunks" in answer


@pytest.mark.parametrize(
    ("length", "status"),
    [
        (b"0" * 5_000 + b"2", b"422"),
        (b"9" * 18, b"413"),
        (b"9" * 50, b"400"),
        (b"-2", b"400"),
        (b"2, 2", b"400"),
        (b"2\r\nContent-Length: 3", b"400"),
        (b"2\r\nTransfer-Encoding: chunked", b"400"),
    ],
    ids=["zeros", "long", "overflow", "negative", "list", "twice", "chunked"],
)
def test_a_strange_content_length_is_no_fault_of_the_servers(server, length, status):
    head = b"POST /api/qr" + HOST + b"Connection: close\r\nContent-Length: " + length
    assert exchange(server, head + b"\r\n\r\n{}").split()[1] == status


def test_requests_cannot_be_queued_without_end(server):
    def answers(count):
        requests = (GET + b"\r\n") * (count - 1) + GET + b"Connection: close\r\n\r\n"
        return exchange(server, requests).count(b"HTTP/1.1 200 ")

    assert answers(20) == 20
    assert answers(1_000) < 1_000


@pytest.mark.parametrize(
    "start",
    [GET, GET + b"\r\n" + GET, b"POST /api/qr" + HOST + b"Content-Length: 99999\r\n\r\n"],
    ids=["first", "second", "refused-body"],
)
def test_a_trickle_does_not_keep_a_connection(hasty, start):
    with connect(hasty) as connection, pytest.raises(ConnectionError):
        connection.sendall(start + b"X: ")
        connection.settimeout(0.02)
        for _ in range(WAIT * 50):
            connection.sendall(b"x")
            with suppress(TimeoutError):
                connection.recv(65_536)


def test_silence_ends_a_connection_but_not_a_socket_or_a_slow_body(hasty):
    with hasty.table().socket(social=False) as live, connect(hasty) as slow:
        receive(live)
        slow.sendall(b"POST /api/qr" + HOST + b"Connection: close\r\nContent-Length: 12\r\n\r\n")
        assert exchange(hasty, b"") == b""
        slow.sendall(b'{"text":"a"}')
        assert until_closed(slow).startswith(b"HTTP/1.1 200 ")
        assert live.ping().wait(WAIT)


@pytest.mark.parametrize(
    "frames",
    [b"\x89\x80\0\0\0\0" * 2_000, b"\x01\x80\0\0\0\0" + b"\x00\x80\0\0\0\0" * 2_000],
    ids=["pings", "empty-fragments"],
)
def test_a_flood_of_frames_that_are_no_messages_ends_a_socket(server, frames):
    with connect(server) as connection:
        connection.sendall(f"GET {server.table().path}/live".encode() + HOST + UPGRADE + b"\r\n")
        assert connection.recv(65_536).startswith(b"HTTP/1.1 101 ")
        connection.sendall(frames)
        assert until_closed(connection).count(b"\x8a\x00") < 2_000


@contextmanager
def held_still(server):
    """All that is sent meanwhile reaches the server in one turn of its loop."""
    held, released = threading.Event(), threading.Event()
    server.loop.call_soon_threadsafe(lambda: (held.set(), released.wait(WAIT)))
    assert held.wait(WAIT)
    try:
        yield
    finally:
        released.set()


@pytest.fixture
def crowd(server):
    """Connections that the server has accepted, and the handshake for them to send."""
    handshake = f"GET {server.table().path}/live".encode() + HOST + UPGRADE + b"\r\n"
    with ExitStack() as stack:
        connections = [stack.enter_context(connect(server)) for _ in range(CROWD)]
        exchange(server, GET + b"Connection: close\r\n\r\n")
        yield connections, handshake


def test_a_crowd_comes_and_goes_a_few_in_each_turn_of_the_loop(server, crowd, monkeypatch):
    connections, handshake = crowd
    ports = {connection.getsockname()[1] for connection in connections}
    turns, heard = [0], {"websocket.connect": Counter(), "websocket.disconnect": Counter()}
    original = SocketConnection.receive

    async def counted(self):
        message = await original(self)
        if self.client[1] in ports:
            heard[message["type"]][turns[0]] += 1
        return message

    async def count_turns():
        while True:
            turns[0] += 1
            await asyncio.sleep(0)

    monkeypatch.setattr(SocketConnection, "receive", counted)
    counting = asyncio.run_coroutine_threadsafe(count_turns(), server.loop)
    try:
        with held_still(server):
            for connection in connections:
                connection.sendall(handshake)
        until(lambda: heard["websocket.connect"].copy().total() == CROWD)
        for connection in connections:
            answer = b""
            while b'"view"' not in answer:
                answer += connection.recv(65_536) or pytest.fail("closed")
        with held_still(server):
            for connection in connections:
                connection.close()
        until(lambda: heard["websocket.disconnect"].copy().total() == CROWD)
    finally:
        counting.cancel()
    assert max(heard["websocket.connect"].values()) <= pacing.HANDSHAKES_PER_TURN
    assert max(heard["websocket.disconnect"].values()) <= pacing.MESSAGES_PER_TURN


def test_a_handshake_whose_peer_has_left_is_not_worked_on(server, crowd, monkeypatch):
    (last, *leaving), handshake = crowd
    made, original = [], SocketConnection.connection_made
    monkeypatch.setattr(
        SocketConnection, "connection_made", lambda *both: made.append(original(*both))
    )
    with held_still(server):
        last.sendall(handshake)
        for connection in leaving:
            connection.sendall(handshake)
            connection.close()
    assert last.recv(65_536).startswith(b"HTTP/1.1 101 ")
    assert len(made) < CROWD / 2


@pytest.mark.parametrize("end", ["data", "deadline", "stop"])
def test_a_waiting_handshake_is_ended_and_leaves_the_line(tmp_path, monkeypatch, end):
    monkeypatch.setattr(pacing, "HANDSHAKES_PER_TURN", 0)
    line = pacing.PacedQueues()
    monkeypatch.setattr("wayfare.server.run.PacedQueues", lambda: line)
    started = Server(tmp_path, limits={"head_seconds": 1} if end == "deadline" else {})
    with ExitStack() as stack:
        stack.callback(started.stop)
        with connect(started) as connection:
            connection.sendall(b"GET /api/tables/x/live" + HOST + UPGRADE + b"\r\n")
            until(lambda: line.handshakes._waiting)
            if end == "data":
                connection.sendall(b"x")
            elif end == "stop":
                stack.close()
            assert until_closed(connection) == b""
        assert not line.handshakes._waiting


def test_a_line_gives_way_to_new_connections_but_not_for_ever(monkeypatch):
    async def passes(turns):
        line, passed = pacing.PacedQueue(1), []
        line.join(lambda: passed.append(True))
        for _ in range(turns):
            line.give_way()
            await asyncio.sleep(0)
        return bool(passed)

    monkeypatch.setattr(pacing, "GIVE_WAY_SECONDS", 1_000)
    assert not asyncio.run(passes(10))
    monkeypatch.setattr(pacing, "GIVE_WAY_SECONDS", 0)
    assert asyncio.run(passes(1))


def test_a_closed_socket_is_freed_without_a_collection(server, monkeypatch):
    parts, original = [], HttpConnection.handle_websocket_upgrade

    def upgrade(self):
        parts.append(weakref.ref(self))
        original(self)

    monkeypatch.setattr(HttpConnection, "handle_websocket_upgrade", upgrade)
    gc.disable()
    try:
        with server.table().socket(social=False) as live:
            receive(live)
            for connection in list(server._uvicorn.server_state.connections):
                if isinstance(connection, SocketConnection):
                    parts.append(weakref.ref(connection.conn))
            connection = None
        assert len(parts) >= 2
        until(lambda: not any(part() for part in parts))
    finally:
        gc.enable()


def test_a_full_collection_waits_for_growth_that_sockets_do_not_explain(monkeypatch):
    blocks, collected = [1_000_000], []
    monkeypatch.setattr("sys.getallocatedblocks", lambda: blocks[0])
    monkeypatch.setattr(gc, "set_threshold", lambda *_: None)
    monkeypatch.setattr(gc, "collect", lambda generation=2: collected.append(generation))
    collecting = pacing.CollectingServer(uvicorn.Config(None, log_config=None))
    for sockets, blocks[0] in [(10_000, 6_000_000), (0, 6_000_000), (0, 6_000_000)]:
        collecting.server_state.tasks = set(range(sockets))
        collecting.collect()
    assert collected == [1, 2, 1]
