"""A server with years of games: its start-up, a table's first load, and its memory.

    python -m benchmarks.stored [--tables 50000]

Runs with no tables, a tenth, and all. Nine stored games in ten are finished. The rest wait for a
person half way through, except for a few that wait for a bot. The file is in the system's cache.
"""

import argparse
import asyncio
import itertools
import statistics
import time
from pathlib import Path
from tempfile import TemporaryDirectory

import wayfare
from benchmarks import serving
from wayfare.server import tokens
from wayfare.server.store import queries
from wayfare.server.store.folder import DATABASE_FILE
from wayfare.server.store.opening import open_engine
from wayfare.server.store.rows import Ending, Key, Occupant, Seating, TableRow, TableSetup

PLAYERS = 4
LOADS = 60
ONE_BOT_TABLE_IN = 1_000


def half_way(record: wayfare.Record) -> tuple[list[str], int]:
    state = wayfare.load(record.game, PLAYERS).new_state()
    for step, _ in enumerate(record.steps(state)):
        if step >= len(record.actions) // 2 and state.to_move() != wayfare.CHANCE:
            return record.actions[:step], state.to_move()
    raise ValueError("This game has no decision in its second half.")


def fill(data: Path, count: int) -> list[str]:
    records = [(record, *half_way(record)) for record in serving.random_records(PLAYERS, 3)]
    key = Key(tokens.digest("unused"))
    ids = [tokens.new_id() for _ in range(count)]
    engine = open_engine(data / DATABASE_FILE)
    with engine.begin() as connection:
        for number, (record, half, seat) in zip(range(count), itertools.cycle(records)):
            setup = TableSetup(
                record.game, PLAYERS, record.options, record.rules_version, record.components, 0
            )
            seating = Seating(key, (Occupant("Player", key=key),) * PLAYERS)
            if number % ONE_BOT_TABLE_IN == 0:
                seating = seating.with_seat(seat, bot="easy")
            to_move, ending, steps = (
                (None, Ending(), record.actions) if number % 10 else (seat, None, half)
            )
            row = TableRow(ids[number], 1, time.time(), to_move, setup, seating, ending)
            queries.add_table(row, steps, None, connection)
    engine.dispose()
    return ids


async def measure(server: serving.Running, began: float, ids: list[str]) -> str:
    client = serving.Client(server.port)
    await client.get("/healthz")
    words = f"start-up {time.perf_counter() - began:.2f} s"
    loads = []
    for table_id in ids[-LOADS:]:
        asked = time.perf_counter()
        await client.get(f"/api/tables/{table_id}")
        loads.append(1000 * (time.perf_counter() - asked))
    client.close()
    if loads:
        words += f", first load of {len(loads)} tables: median {statistics.median(loads):.0f} ms"
        words += f", worst {max(loads):.0f} ms"
    return f"{words}, memory with workers {server.megabytes():.0f} MB"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--tables", type=int, default=50_000)
    most = parser.parse_args().tables
    print(f"Engine: {serving.engine_build()}")
    for count in (0, most // 10, most):
        with TemporaryDirectory() as folder:
            data = Path(folder)
            ids = fill(data, count)
            size = (data / DATABASE_FILE).stat().st_size / 1e6
            began = time.perf_counter()
            with serving.running(*serving.serve_command(data)) as server:
                words = asyncio.run(measure(server, began, ids))
        print(f"{count:,} tables in {size:.0f} MB: {words}", flush=True)


if __name__ == "__main__":
    main()
