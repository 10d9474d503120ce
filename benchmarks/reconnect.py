"""A crowd of sockets that all connect at once: how long it makes others wait, and takes to be back.

    python -m benchmarks.reconnect [--tables 2450] [--linger 25]

The crowd comes to a restarted server, whose tables must be loaded. Then it is dropped and comes
back, twice: once as it would over a network, and once with every connection made before any
handshake is sent, which is the sharpest burst that a server can get. Each socket gives up and
tries again as the browser does. Another process plays moves at other tables, timed from when they
were due, and asks for a page on new connections. It goes on after the crowd is back, until the
pings that the burst lined up have been answered.
"""

import argparse
import asyncio
import gc
import itertools
import json
import multiprocessing
import random
import resource
import socket
import statistics
import struct
import time
from collections import Counter
from contextlib import AsyncExitStack, suppress
from multiprocessing.connection import Connection
from pathlib import Path
from tempfile import TemporaryDirectory

import uvloop

from benchmarks import load, serving
from benchmarks.serving import LOOPBACK, Client, Running

# As in web/src/api/live.ts.
PING_SECONDS = 20
ANSWER_SECONDS = 10
RETRY_SECONDS = [0.25, 0.5, 1, 2, 3, 5]

OTHER_TABLES = 40
MOVES_A_SECOND = 20
MOVES_A_NEWCOMER = 5
PATIENCE_SECONDS = 120
TEXT, CLOSE, PING, PONG = 0x1, 0x8, 0x9, 0xA
RESET_ON_CLOSE = struct.pack("ii", 1, 0)
RUNS = {
    "restart": "after a restart",
    "drop": "all dropped",
    "together": "all dropped, and the handshakes sent together",
}

Seated = list[tuple[str, list[str]]]


def frame(opcode: int, payload: bytes) -> bytes:
    """A mask of zeros leaves the payload as it is."""
    return bytes([0x80 | opcode, 0x80 | len(payload), 0, 0, 0, 0]) + payload


class Browser:
    """One seat's socket, with no library between it and the wire."""

    def __init__(self, crowd: "Crowd", path: str, token: str) -> None:
        self._crowd = crowd
        self._loop = asyncio.get_running_loop()
        self._handshake = (
            f"GET {path}/live HTTP/1.1\r\nHost: {LOOPBACK}\r\nOrigin: http://{LOOPBACK}\r\n"
            "Upgrade: websocket\r\nConnection: Upgrade\r\nSec-WebSocket-Version: 13\r\n"
            "Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n"
            f"Sec-WebSocket-Protocol: wayfare.hello\r\n{serving.cookie_header(token)}\r\n\r\n"
        ).encode()
        self._hello = frame(TEXT, json.dumps({"type": "hello", "tokens": []}).encode())
        self._socket: socket.socket | None = None
        self._timer: asyncio.TimerHandle | None = None
        self._failures = 0

    def connect(self) -> None:
        self.dial()
        self.shake_hands()

    def dial(self) -> None:
        self._socket, self._unread, self._is_open = socket.socket(), b"", False
        self._socket.setblocking(False)
        # Or the ports of one run would still be taken in the next.
        self._socket.setsockopt(socket.SOL_SOCKET, socket.SO_LINGER, RESET_ON_CLOSE)
        self._socket.connect_ex((LOOPBACK, self._crowd.port))

    def shake_hands(self) -> None:
        self._loop.add_writer(self._socket.fileno(), self._connected)
        self._after(ANSWER_SECONDS, self._retry, "gave up")

    def drop(self) -> None:
        self._crowd.back.discard(self)
        if self._timer is not None:
            self._timer.cancel()
        if self._socket is not None:
            self._loop.remove_reader(self._socket.fileno())
            self._loop.remove_writer(self._socket.fileno())
            self._socket.close()
            self._socket = None

    def _connected(self) -> None:
        self._loop.remove_writer(self._socket.fileno())
        self._loop.add_reader(self._socket.fileno(), self._read)
        self._send(self._handshake)

    def _send(self, data: bytes) -> None:
        # The next read finds out.
        with suppress(OSError):
            self._socket.send(data)

    def _read(self) -> None:
        data = b""
        with suppress(OSError):
            data = self._socket.recv(65_536)
        if not data:
            return self._retry("cut off")
        self._unread += data
        if not self._is_open:
            head, ended, rest = self._unread.partition(b"\r\n\r\n")
            if not ended:
                return
            if not head.startswith(b"HTTP/1.1 101"):
                return self._retry("refused")
            self._unread, self._is_open = rest, True
            self._send(self._hello)
        while self._socket is not None and len(unread := self._unread) >= 2:
            start = {126: 4, 127: 10}.get(unread[1], 2)
            end = start + (unread[1] if start == 2 else int.from_bytes(unread[2:start]))
            if len(unread) < end:
                return
            self._unread = unread[end:]
            self._heard(unread[0] & 0xF, unread[start:end])

    def _heard(self, opcode: int, payload: bytes) -> None:
        if opcode == PING:
            self._send(frame(PONG, payload))
        elif opcode == CLOSE:
            self._retry("refused")
        else:
            self._after(PING_SECONDS, self._probe)
            if payload.startswith(b'{"view":'):
                self._failures = 0
                self._crowd.back.add(self)

    def _probe(self) -> None:
        self._send(frame(TEXT, b'{"type":"ping"}'))
        self._after(ANSWER_SECONDS, self._retry, "gave up")

    def _retry(self, why: str) -> None:
        self.drop()
        self._crowd.retries[why] += 1
        wait = RETRY_SECONDS[min(self._failures, len(RETRY_SECONDS) - 1)]
        self._failures += 1
        self._after(wait * random.uniform(0.75, 1.25), self.connect)

    def _after(self, seconds: float, *call: object) -> None:
        if self._timer is not None:
            self._timer.cancel()
        self._timer = self._loop.call_later(seconds, *call)


class Crowd:
    def __init__(self, port: int, seated: Seated) -> None:
        self.port = port
        self.back: set[Browser] = set()
        self.retries: Counter[str] = Counter()
        self.browsers = [Browser(self, path, token) for path, tokens in seated for token in tokens]

    def drop(self) -> None:
        for browser in self.browsers:
            browser.drop()

    async def dial(self) -> None:
        """A few at a time, so that none overflows the listener's queue."""
        for start in range(0, len(self.browsers), 500):
            for browser in self.browsers[start : start + 500]:
                browser.dial()
            client = Client(self.port)
            await client.get("/api/server")
            client.close()

    async def come_back(self, together: bool) -> float:
        """The seconds from the burst until every socket has been sent its table."""
        self.drop()
        self.retries.clear()
        if together:
            await self.dial()
        began = time.perf_counter()
        for browser in self.browsers:
            browser.shake_hands() if together else browser.connect()
        while len(self.back) < len(self.browsers):
            if time.perf_counter() > began + PATIENCE_SECONDS:
                raise SystemExit(f"Only {len(self.back)} sockets came back: {self.retries}")
            await asyncio.sleep(0.02)
        return time.perf_counter() - began


async def visit(port: int, due: float) -> float:
    client = Client(port)
    await client.get("/api/server")
    client.close()
    return time.perf_counter() - due


async def play(port: int, seated: Seated, pipe: Connection) -> None:
    """Says when it is ready, plays until the pipe speaks, and then sends back the waits."""
    tables = [load.Table(path.rpartition("/")[2], tokens) for path, tokens in seated]
    clients = {table: Client(port) for table in tables}
    async with AsyncExitStack() as stack:
        await load.open_sockets(stack, port, tables)
        for client in clients.values():
            stack.callback(client.close)
            await client.get("/api/server")
        gc.disable()
        pipe.send("ready")
        rng, order, began = random.Random(1), itertools.cycle(tables), time.perf_counter()
        moves, visits = [], []
        while not pipe.poll():
            due = began + len(moves) / MOVES_A_SECOND
            await asyncio.sleep(max(0, due - time.perf_counter()))
            while not (table := load.next_ready(order, len(tables))):
                if time.perf_counter() > due + load.PATIENCE_SECONDS:
                    raise SystemExit("No table is ready to move.")
                await asyncio.sleep(0.005)
            moves.append(table.move(clients[table], rng, due))
            if len(moves) % MOVES_A_NEWCOMER == 0:
                visits.append(asyncio.create_task(visit(port, time.perf_counter())))
        async with asyncio.timeout(PATIENCE_SECONDS):
            pipe.send((await asyncio.gather(*moves), await asyncio.gather(*visits)))


def others(port: int, seated: Seated, pipe: Connection) -> None:
    uvloop.run(play(port, seated, pipe))


def waits(seconds: list[float]) -> str:
    cuts = statistics.quantiles(seconds, n=100, method="inclusive")
    return (
        f"p50 {cuts[49] * 1000:.1f} ms, p99 {cuts[98] * 1000:.0f} ms, "
        f"worst {max(seconds) * 1000:.0f} ms"
    )


async def measure(server: Running, crowd: Crowd, playing: Seated, run: str, linger: float) -> None:
    context = multiprocessing.get_context("spawn")
    pipe, theirs = context.Pipe()
    process = context.Process(target=others, args=(server.port, playing, theirs), daemon=True)
    process.start()
    theirs.close()
    await asyncio.to_thread(pipe.recv)
    cpu_before = server.cpu_seconds()
    seconds = await crowd.come_back(together=run == "together")
    cpu_seconds = server.cpu_seconds() - cpu_before
    await asyncio.sleep(linger)
    pipe.send("stop")
    moves, visits = await asyncio.to_thread(pipe.recv)
    await asyncio.to_thread(process.join)
    retries = ", ".join(f"{count} {why}" for why, count in crowd.retries.items()) or "none"
    print(
        f"{RUNS[run]}: {len(crowd.browsers)} sockets back in {seconds:.1f} s, retries: {retries}\n"
        f"  {len(moves)} moves at other tables: {waits(moves)}\n"
        f"  {len(visits)} requests on new connections: {waits(visits)}\n"
        f"  server CPU {cpu_seconds:.1f} s, memory with workers {server.megabytes():.0f} MB",
        flush=True,
    )


async def seat(port: int, count: int) -> Seated:
    client = Client(port)
    tables = await load.seat_people(client, count, random.Random(0))
    client.close()
    return [(table.path, table.tokens) for table in tables]


async def measure_all(server: Running, seated: Seated, linger: float) -> None:
    crowd = Crowd(server.port, seated[len(RUNS) * OTHER_TABLES :])
    # A pause of the generator's own would soften the burst.
    gc.disable()
    try:
        for number, run in enumerate(RUNS):
            playing = seated[number * OTHER_TABLES : (number + 1) * OTHER_TABLES]
            await measure(server, crowd, playing, run, linger)
    finally:
        crowd.drop()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--tables", type=int, default=2_450)
    parser.add_argument("--linger", type=float, default=25, help="seconds after the crowd is back")
    chosen = parser.parse_args()
    _, most_files = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (min(most_files, 20_000), most_files))
    print(f"Engine: {serving.engine_build()}")
    with TemporaryDirectory() as data:
        command = serving.serve_command(Path(data))
        with serving.running(*command) as server:
            seated = uvloop.run(seat(server.port, chosen.tables + len(RUNS) * OTHER_TABLES))
        with serving.running(*command) as server:
            uvloop.run(measure_all(server, seated, chosen.linger))


if __name__ == "__main__":
    main()
