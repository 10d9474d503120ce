"""For the server's benchmarks: `wayfare serve` as a process, and a client that costs little."""

import asyncio
import json
import random
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

import psutil
from pydantic_core import from_json

import wayfare

LOOPBACK = "127.0.0.1"


class Refused(Exception):
    pass


def is_players(token: str | None) -> bool:
    """A player's requests go as a browser's do: with a cookie, and a key for sending them again."""
    return token is not None and token.startswith("device.")


def cookie_header(token: str) -> str:
    return f"Cookie: wayfare-benchmark={token}"


class Client:
    """HTTP/1.1 on kept connections. A full client would take the CPU that is being measured."""

    def __init__(self, port: int) -> None:
        self.port = port
        self._idle: list[tuple[asyncio.StreamReader, asyncio.StreamWriter]] = []

    async def get(self, path: str, token: str | None = None) -> Any:
        return await self._request("GET", path, token, b"")

    async def post(self, path: str, token: str | None = None, **body: object) -> Any:
        return await self._request("POST", path, token, json.dumps(body).encode())

    async def _request(self, method: str, path: str, token: str | None, body: bytes) -> Any:
        connection = self._idle.pop() if self._idle else None
        reader, writer = connection or await asyncio.open_connection(LOOPBACK, self.port)
        lines = [f"{method} {path} HTTP/1.1", f"Host: {LOOPBACK}", f"Content-Length: {len(body)}"]
        lines += ["Content-Type: application/json"]
        if is_players(token):
            lines += [cookie_header(token), f"Idempotency-Key: {random.getrandbits(128):x}"]
        elif token is not None:
            lines += [f"Authorization: Bearer {token}"]
        try:
            writer.write("\r\n".join([*lines, "", ""]).encode() + body)
            head = (await reader.readuntil(b"\r\n\r\n")).lower()
            length = int(head.partition(b"content-length:")[2].partition(b"\r")[0])
            answer = from_json(await reader.readexactly(length))
        except BaseException:
            writer.close()
            raise
        self._idle.append((reader, writer))
        if not head.startswith(b"http/1.1 2"):
            raise Refused(f"{method} {path}: {answer}")
        return answer

    def close(self) -> None:
        while self._idle:
            self._idle.pop()[1].close()


class Running:
    def __init__(self, process: subprocess.Popen[str], port: int) -> None:
        self.process = process
        self.port = port
        self._watched = psutil.Process(process.pid)

    def cpu_seconds(self) -> float:
        """The server's own, without its workers'."""
        times = self._watched.cpu_times()
        return times.user + times.system

    def megabytes(self) -> float:
        """Resident, workers included."""
        total = 0
        for process in [self._watched, *self._watched.children()]:
            with suppress(psutil.NoSuchProcess):
                total += process.memory_info().rss
        return total / 1e6


@contextmanager
def running(*arguments: str) -> Iterator[Running]:
    """Runs Python with these arguments. Its first line of output must end in its port."""
    with subprocess.Popen([sys.executable, *arguments], stdout=subprocess.PIPE, text=True) as child:
        try:
            yield Running(child, int(child.stdout.readline().rpartition(":")[2]))
        finally:
            child.kill()


def serve_command(data: Path, *flags: str) -> list[str]:
    return ["-m", "wayfare", "serve", "--no-browser", "--port", "0", "--data", str(data), *flags]


def random_records(players: int, each: int) -> list[wayfare.Record]:
    """Whole games, taking the catalog's in turn."""
    games = [wayfare.load(name, players) for name in wayfare.game_names()]
    return [
        wayfare.play_game(game, [wayfare.make_bot("random", game, seed)] * players, seed=seed)
        for seed in range(each)
        for game in games
    ]


def engine_build() -> str:
    return "compiled" if wayfare.COMPILED else "interpreted"
