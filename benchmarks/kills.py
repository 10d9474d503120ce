"""Kills the server at random moments under play, and looks for anything lost.

    python -m benchmarks.kills [--kills 200] [--seed 0]

After each restart, every move that was answered must be in its place, every trophy that was shown
must be in its book, and no book may hold a trophy without its winning move. This kills the
process; it does not cut the power.
"""

import argparse
import asyncio
import multiprocessing
import random
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from dataclasses import dataclass, field
from multiprocessing.connection import Connection
from multiprocessing.process import BaseProcess
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks import serving
from benchmarks.serving import Client
from wayfare.server import network
from wayfare.server import run as server_run
from wayfare.server.settings import Settings
from wayfare.server.store.folder import DATABASE_FILE

# In seconds. One life in ten may be long, so that bots and hints get to work.
SHORT_LIFE, LONG_LIFE = 0.2, 4.0
# The last two play by hints, so that they win trophies.
SETUPS = [
    {"game": "tokaido", "seats": ["human", "human", "human"]},
    {"game": "tokaido", "seats": ["human", "easy"]},
    {"game": "darwins-journey", "seats": ["human", "human"]},
    {"game": "toko-island", "seats": ["human"], "options": {"memory_aid": True}},
    {"game": "toko-island", "seats": ["human", "expert"], "options": {"memory_aid": True}},
]


@dataclass
class Witness:
    """What the server has told one table's players."""

    id: str
    crew: str | None
    tokens: dict[int, str] = field(default_factory=dict)
    moves: dict[int, str] = field(default_factory=dict)
    revision: int = 0
    trophy: dict[str, object] | None = None
    over: bool = False
    settled: bool = False


class Lost(Exception):
    pass


async def open_table(client: Client, setup: dict) -> Witness:
    crew = None
    if "options" in setup:
        crew = (await client.post("/api/crews", game=setup["game"], name="Crew"))["id"]
    table = Witness((await client.post("/api/tables", **setup, crew=crew))["id"], crew)
    for _ in range(setup["seats"].count("human")):
        joined = await client.post(f"/api/tables/{table.id}/join", name="Player")
        table.tokens[joined["seat"]] = joined["token"]
    return table


async def keep_playing(
    client: Client, setup: dict, tables: list[Witness], rng: random.Random, moved: asyncio.Event
) -> None:
    while True:
        if not tables or tables[-1].over:
            tables.append(await open_table(client, setup))
        table = tables[-1]
        path = f"/api/tables/{table.id}"
        view = await client.get(path)
        table.revision, table.trophy, table.over = view["revision"], view["trophy"], view["over"]
        token = table.tokens.get(view["to_move"])
        if token is None:
            await asyncio.sleep(0.01)
            continue
        if table.crew is None:
            action = rng.choice((await client.get(path, token))["actions"])
        else:
            hint = await client.post(f"{path}/hint", token, revision=table.revision)
            action = hint["moves"][0]["action"]
        answer = await client.post(f"{path}/actions", token, revision=table.revision, action=action)
        table.moves[view["step"]], table.revision = action, answer["revision"]
        moved.set()


async def verify(port: int, data: Path, tables: list[Witness]) -> None:
    # No route gives a live game's steps, so they are read from the file.
    with closing(Client(port)) as client, closing(sqlite3.connect(data / DATABASE_FILE)) as file:
        for table in tables:
            # A bot may win between two requests, so the book is read on both sides of the table.
            before = await trophies(client, table.crew)
            view = await client.get(f"/api/tables/{table.id}")
            after = await trophies(client, table.crew)
            won = view["trophy"]
            if after != [won] if won else before:
                raise Lost(f"Table {table.id} and its crew's book disagree.")
            if view["revision"] < table.revision or table.trophy not in (None, won):
                raise Lost(f"Table {table.id} went back.")
            (steps,) = file.execute("SELECT steps FROM tables WHERE id = ?", [table.id]).fetchone()
            if not table.moves.items() <= dict(enumerate(steps.splitlines())).items():
                raise Lost(f"Table {table.id} lost a move.")
            table.settled = table.over


async def trophies(client: Client, crew: str | None) -> list[dict[str, object]]:
    return [] if crew is None else (await client.get(f"/api/crews/{crew}"))["trophies"]


async def play_until_killed(
    server: BaseProcess, port: int, played: list[list[Witness]], rng: random.Random
) -> None:
    with closing(Client(port)) as client:
        moved = asyncio.Event()
        players = [
            asyncio.create_task(keep_playing(client, setup, tables, rng, moved))
            for setup, tables in zip(SETUPS, played, strict=True)
        ]
        await asyncio.wait_for(moved.wait(), 120)
        await asyncio.sleep(rng.uniform(0, LONG_LIFE if rng.random() < 0.1 else SHORT_LIFE))
        server.kill()
        for player in players:
            with suppress(OSError, EOFError):
                await player


def serve(data: Path, parent: Connection) -> None:
    settings = Settings(data=data, bot_pace=0, think_ms=2, workers=1)
    listener = network.listen(serving.LOOPBACK, 0)
    server_run.serve(settings, listener, lambda: parent.send(listener.getsockname()[1]))


@contextmanager
def started(data: Path) -> Iterator[tuple[BaseProcess, int]]:
    """Forked from a process that has only imported the server, which saves a second a start."""
    context = multiprocessing.get_context("forkserver")
    context.set_forkserver_preload([server_run.__name__])
    ours, theirs = context.Pipe()
    server = context.Process(target=serve, args=(data, theirs))
    server.start()
    theirs.close()
    try:
        yield server, ours.recv()
    finally:
        server.kill()
        server.join()


def run(data: Path, kills: int, seed: int = 0) -> list[Witness]:
    """Raises `Lost`, or returns what was witnessed and found again."""
    rng = random.Random(seed)
    played: list[list[Witness]] = [[] for _ in SETUPS]
    for _ in range(kills):
        with started(data) as (server, port):
            recent = [table for tables in played for table in tables if not table.settled]
            asyncio.run(verify(port, data, recent))
            asyncio.run(play_until_killed(server, port, played, rng))
    every = [table for tables in played for table in tables]
    with started(data) as (_, port):
        asyncio.run(verify(port, data, every))
    return every


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--kills", type=int, default=200)
    parser.add_argument("--seed", type=int, default=0)
    chosen = parser.parse_args()
    with TemporaryDirectory() as data:
        tables = run(Path(data), chosen.kills, chosen.seed)
    moves = sum(len(table.moves) for table in tables)
    won = sum(table.trophy is not None for table in tables)
    print(
        f"{chosen.kills} kills lost nothing: {moves:,} answered moves and {won} trophies "
        f"at {len(tables)} tables."
    )


if __name__ == "__main__":
    main()
