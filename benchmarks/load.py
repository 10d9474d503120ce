"""Many people at many tables: the time from a move to everyone's update, and the memory.

    python -m benchmarks.load [--tables 500] [--players 4] [--rate 200] [--seconds 20] [--runs ...]

Each player is on a socket. The tables take the games in turn, and start part of the way through.
Moves are due at a fixed rate and are timed from when they were due, so a server that falls behind
cannot slow the load that measures it.
"""

import argparse
import asyncio
import gc
import itertools
import random
import resource
import statistics
import time
from contextlib import AsyncExitStack
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory

import uvloop
from pydantic import TypeAdapter
from typing_extensions import TypedDict
from websockets.asyncio.client import ClientConnection, connect

from benchmarks import serving
from benchmarks.serving import Client, Running

NAMES = "ABCD"
PLAYERS = len(NAMES)
EXPERT_TABLES = 12
LATEST_START = 0.75
PATIENCE_SECONDS = 30
RUNS = {
    "tenth": "a tenth of the tables and moves",
    "full": "the full load",
    "guests": "the full load, with seats' tokens in place of players",
    "experts": f"the full load, and {EXPERT_TABLES} tables of experts",
    "relay": "the full load on a bare relay",
}


class Heard(TypedDict, total=False):
    """Building each view as Python objects would take half a core from the server."""

    type: str
    revision: int
    actions: list[str]


HEARD = TypeAdapter(Heard)


class Table:
    def __init__(self, table_id: str, tokens: list[str]) -> None:
        self.path = f"/api/tables/{table_id}"
        self.tokens = tokens
        self.revision = 0
        self.turn: tuple[str, list[str]] | None = None
        self.frames = self.bytes = 0
        self._unheard = len(tokens)
        self.all_heard = asyncio.Event()

    async def listen(self, socket: ClientConnection, token: str) -> None:
        while True:
            text = await socket.recv(decode=False)
            message = HEARD.validate_json(text)
            if message["type"] != "table":
                continue
            self.frames, self.bytes = self.frames + 1, self.bytes + len(text)
            self.revision = message["revision"]
            if message["actions"]:
                self.turn = token, message["actions"]
            self._unheard -= 1
            if self._unheard == 0:
                self.all_heard.set()

    def move(self, client: Client, rng: random.Random, due: float) -> asyncio.Task[float]:
        """The task's result is the time from `due` until the answer and every update have come."""
        (token, actions), self.turn = self.turn, None
        self._unheard = len(self.tokens)
        self.all_heard.clear()
        move = {"revision": self.revision, "action": rng.choice(actions)}

        async def timed() -> float:
            await client.post(f"{self.path}/actions", token, **move)
            await self.all_heard.wait()
            return time.perf_counter() - due

        return asyncio.create_task(timed())


@dataclass
class Result:
    latencies: list[float]
    seconds: float
    cpu_seconds: float
    megabytes: float
    frame_bytes: int
    expert_moves: int = 0


async def take_seat(client: Client, table_id: str, name: str, guest: bool) -> str:
    path = f"/api/tables/{table_id}/join"
    if guest:
        return (await client.post(path, name=name))["token"]
    token = (await client.post("/api/players", name=name))["token"]
    await client.post(path, token)
    return token


async def seat_people(
    client: Client, count: int, rng: random.Random, players: int = PLAYERS, guests: bool = False
) -> list[Table]:
    tables = []
    for record in itertools.islice(itertools.cycle(serving.random_records(players, 4)), count):
        step = rng.randrange(int(LATEST_START * len(record.actions)))
        seats = ["human"] * players
        made = await client.post("/api/tables", record=record.to_json(), step=step, seats=seats)
        tokens = [await take_seat(client, made["id"], name, guests) for name in NAMES[:players]]
        tables.append(Table(made["id"], tokens))
    return tables


async def seat_experts(client: Client) -> list[str]:
    games = itertools.cycle((await client.get("/api/server"))["games"])
    return [
        (await client.post("/api/tables", game=game["name"], seats=["expert"] * PLAYERS))["id"]
        for game in itertools.islice(games, EXPERT_TABLES)
    ]


async def open_sockets(stack: AsyncExitStack, port: int, tables: list[Table]) -> None:
    for table in tables:
        for token in table.tokens:
            socket = await connect(
                f"ws://{serving.LOOPBACK}:{port}{table.path}/live",
                subprotocols=["wayfare", f"bearer.{token}"],
                compression=None,
                ping_interval=None,
                proxy=None,
            )
            stack.callback(socket.transport.abort)
            stack.callback(asyncio.create_task(table.listen(socket, token)).cancel)
        await table.all_heard.wait()


async def play(
    server: Running, client: Client, tables: list[Table], rate: float, seconds: float
) -> Result:
    rng, order = random.Random(1), itertools.cycle(tables)
    moves, megabytes = [], 0.0
    cpu_before, began = server.cpu_seconds(), time.perf_counter()
    for number in range(round(rate * seconds)):
        due = began + number / rate
        await asyncio.sleep(max(0, due - time.perf_counter()))
        while not (table := next_ready(order, len(tables))):
            if time.perf_counter() > due + PATIENCE_SECONDS:
                raise SystemExit("No table is ready to move: use more tables or fewer seconds.")
            await asyncio.sleep(0.005)
        moves.append(table.move(client, rng, due))
        if number % round(2 * rate) == 0:
            megabytes = max(megabytes, await asyncio.to_thread(server.megabytes))
    latencies = await asyncio.wait_for(asyncio.gather(*moves), PATIENCE_SECONDS)
    return Result(
        latencies=latencies,
        seconds=time.perf_counter() - began,
        cpu_seconds=server.cpu_seconds() - cpu_before,
        megabytes=max(megabytes, server.megabytes()),
        frame_bytes=sum(table.bytes for table in tables) // sum(table.frames for table in tables),
    )


def next_ready(order: itertools.cycle, count: int) -> Table | None:
    for table in itertools.islice(order, count):
        if table.turn is not None and table.all_heard.is_set():
            return table
    return None


async def measure(
    server: Running, run: str, count: int, players: int, rate: float, seconds: float
) -> Result:
    async with AsyncExitStack() as stack:
        client = Client(server.port)
        stack.callback(client.close)
        if run == "relay":
            tables = [Table(str(number), list(NAMES[:players])) for number in range(count)]
        else:
            tables = await seat_people(
                client, count, random.Random(0), players, guests=run == "guests"
            )
        await open_sockets(stack, server.port, tables)
        experts = await seat_experts(client) if run == "experts" else []
        # A pause of the generator's own would be charged to the server.
        gc.collect()
        gc.disable()
        stack.callback(gc.enable)
        result = await play(server, client, tables, rate, seconds)
        for table_id in experts:
            result.expert_moves += (await client.get(f"/api/tables/{table_id}"))["revision"]
        return result


def report(run: str, count: int, players: int, result: Result) -> None:
    moves = len(result.latencies)
    cuts = statistics.quantiles(result.latencies, n=100, method="inclusive")
    experts = f", {result.expert_moves} experts' moves" if result.expert_moves else ""
    print(
        f"{RUNS[run]}: {count} tables, {count * players} sockets, {moves} moves at "
        f"{moves / result.seconds:.0f}/s, frames of {result.frame_bytes:,} bytes{experts}\n"
        f"  move to everyone's update: p50 {cuts[49] * 1000:.1f} ms, p99 {cuts[98] * 1000:.1f} ms, "
        f"worst {max(result.latencies) * 1000:.0f} ms\n"
        f"  server CPU {result.cpu_seconds / moves * 1000:.2f} ms a move, "
        f"memory with workers {result.megabytes:.0f} MB",
        flush=True,
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--tables", type=int, default=500)
    parser.add_argument("--players", type=int, choices=range(2, PLAYERS + 1), default=PLAYERS)
    parser.add_argument("--rate", type=float, default=200, help="moves a second")
    parser.add_argument("--seconds", type=float, default=20)
    parser.add_argument("--runs", nargs="+", choices=RUNS, default=list(RUNS))
    chosen = parser.parse_args()
    _, most_files = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (min(most_files, 20_000), most_files))
    print(f"Engine: {serving.engine_build()}")
    frame_bytes = 8_000
    for run in chosen.runs:
        share = 10 if run == "tenth" else 1
        count = chosen.tables // share
        with TemporaryDirectory() as data:
            relay = ["-m", "benchmarks.relay", str(frame_bytes)]
            command = relay if run == "relay" else serving.serve_command(Path(data))
            with serving.running(*command) as server:
                result = uvloop.run(
                    measure(server, run, count, chosen.players, chosen.rate / share, chosen.seconds)
                )
        frame_bytes = result.frame_bytes
        report(run, count, chosen.players, result)


if __name__ == "__main__":
    main()
