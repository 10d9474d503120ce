"""A large club: how soon its pages open, and what its work does to the moves at a table.

    python -m benchmarks.club [--members 1000] [--results 100000]

A page is the requests that a browser sends together for it. Moves go on throughout, ten a second,
and their own time on an idle server is the peer. One member in a hundred plays ten times as often.
"""

import argparse
import asyncio
import random
import statistics
import time
from collections.abc import Awaitable, Callable
from pathlib import Path
from tempfile import TemporaryDirectory

import httpx

from benchmarks import serving
from wayfare.server import tokens
from wayfare.server.store import club_schema, clubs, players
from wayfare.server.store.database import execute
from wayfare.server.store.folder import DATABASE_FILE
from wayfare.server.store.opening import open_engine
from wayfare.server.store.rows import Device

CLUB = "/api/clubs/club"
OPEN_TABLES = 200
OPENINGS = 20
MOVE_EVERY_SECONDS = 0.1
TRAVELERS = ["kinko", "chuubei", "hirotada", "umegae", "satsuki", "zenemon"]
PAGES = {
    "club page": ["", "/tables", "/results"],
    "standings": ["", "/standings?game=tokaido"],
    "the busiest profile": ["", "/members/p0?game=tokaido", "/results?game=tokaido&player=p0"],
}


def token_of(member: int) -> str:
    return f"{tokens.DEVICE_PREFIX}{member}"


def fill(data: Path, members: int, results: int) -> None:
    rng, engine = random.Random(1), open_engine(data / DATABASE_FILE)
    keen = [*range(members), *list(range(members // 100)) * 9]
    with engine.begin() as connection:
        execute(clubs.add_club("club", "Benchmark", "invitation"), connection)
        for one in range(members):
            player, digest = f"p{one}", tokens.digest(token_of(one))
            device = players.add_device(Device(f"d{one}", player), digest, "")
            member = clubs.add_member("club", player, f"Member {one}", clubs.ORGANISER)
            execute([players.add_player(player, player), device, member], connection)
        facts = {"club_id": "club", "game": "tokaido", "options": {}, "at": time.time()}
        rows = [{"number": number, "id": f"r{number}", **facts} for number in range(1, results + 1)]
        connection.execute(club_schema.results.insert(), rows)
        seats = [
            {"result": number, "seat": seat, "member_id": one + 1, "place": seat + 1}
            | {"score": 90 - seat, "won": seat == 0, "resigned": False}
            | {"characters": [rng.choice(TRAVELERS)]}
            for number in range(1, results + 1)
            for seat, one in enumerate(dict.fromkeys(rng.sample(keen, 4)))
        ]
        connection.execute(club_schema.result_seats.insert(), seats)
    engine.dispose()


async def new_table(client: serving.Client, *seated: int) -> str:
    made = await client.post(
        "/api/tables", token_of(seated[0]), game="darwins-journey", seats=["human"] * 2, club="club"
    )
    for one in seated:
        await client.post(f"/api/tables/{made['id']}/join", token_of(one))
    return f"/api/tables/{made['id']}"


async def move_for_ever(client: serving.Client, times: list[float]) -> None:
    rng = random.Random(1)
    while True:
        path = await new_table(client, 0, 1)
        while not (public := await client.get(path, token_of(0)))["over"]:
            token = token_of(public["to_move"])
            view = await client.get(path, token)
            await asyncio.sleep(MOVE_EVERY_SECONDS)
            began = time.perf_counter()
            await client.post(
                f"{path}/actions",
                token,
                revision=view["revision"],
                action=rng.choice(view["actions"]),
            )
            times.append(1000 * (time.perf_counter() - began))


def summary(times: list[float]) -> str:
    high = statistics.quantiles(times, n=20, method="inclusive")[-1]
    return f"median {statistics.median(times):.0f} ms, 95% {high:.0f} ms, worst {max(times):.0f} ms"


async def beside_moves(
    client: serving.Client, name: str, work: Callable[[], Awaitable[object]]
) -> None:
    times: list[float] = []
    mover, began = asyncio.create_task(move_for_ever(client, times)), time.perf_counter()
    await work()
    mover.cancel()
    print(
        f"{name} ({time.perf_counter() - began:.0f} s): {len(times)} moves, {summary(times)}",
        flush=True,
    )


async def rate_everything(port: int) -> None:
    client = serving.Client(port)

    async def wait() -> None:
        await client.get(f"{CLUB}/standings?game=tokaido", token_of(0))
        while (await client.get(CLUB, token_of(0)))["recomputing"]:
            await asyncio.sleep(1)

    for table in range(OPEN_TABLES):
        await new_table(client, *range(table, table + 1 + table % 2))
    await beside_moves(client, "Idle", lambda: asyncio.sleep(10))
    await beside_moves(client, "Recomputing every rating", wait)
    client.close()


async def open_pages(port: int) -> None:
    client = serving.Client(port)

    async def opening(routes: list[str]) -> float:
        began = time.perf_counter()
        await asyncio.gather(*(client.get(CLUB + route, token_of(2)) for route in routes))
        return 1000 * (time.perf_counter() - began)

    async def browse() -> None:
        for name, routes in PAGES.items():
            times = []
            for _ in range(OPENINGS):
                times.append(await opening(routes))
                await asyncio.sleep(0.2 * random.random() + 0.1)
            print(f"  {name}: {summary(times)}")

    def export() -> None:
        url, token = f"http://{serving.LOOPBACK}:{port}{CLUB}/results.csv", token_of(0)
        with httpx.stream(
            "GET", url, headers={"Authorization": f"Bearer {token}"}, trust_env=False
        ) as answer:
            print(f"  {sum(map(len, answer.iter_bytes())) / 1e6:.0f} MB")

    await client.get("/api/server")
    first = await opening([*PAGES["club page"], PAGES["standings"][-1]])
    print(f"The page and standings together, first after a start: {first:.0f} ms")
    await beside_moves(client, "Opening pages", browse)
    await beside_moves(client, "Exporting", lambda: asyncio.to_thread(export))
    client.close()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--members", type=int, default=1_000)
    parser.add_argument("--results", type=int, default=100_000)
    wanted = parser.parse_args()
    print(f"Engine: {serving.engine_build()}")
    with TemporaryDirectory() as folder:
        fill(Path(folder), max(wanted.members, OPEN_TABLES + 1), wanted.results)
        for stage in (rate_everything, open_pages):
            with serving.running(*serving.serve_command(Path(folder))) as server:
                asyncio.run(stage(server.port))
                print(f"  memory {server.megabytes():.0f} MB")


if __name__ == "__main__":
    main()
