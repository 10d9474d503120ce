"""Keeps work whose cost a visitor chooses off the event loop."""

import asyncio
import sys
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar, TypeVarTuple

from wayfare.core.game import Game
from wayfare.server.quotas import Quota
from wayfare.server.settings import Room

T = TypeVar("T")
Args = TypeVarTuple("Args")


class WorkThread:
    """One thread, since they all share the interpreter with the loop, and a bounded queue."""

    def __init__(self, name: str, room: Room) -> None:
        self._thread = ThreadPoolExecutor(1, name)
        self._queue = Quota(room, "games_busy")

    async def run(self, work: Callable[[*Args], T], *args: *Args) -> T:
        with self._queue.holding():
            return await asyncio.get_running_loop().run_in_executor(self._thread, work, *args)

    def close(self) -> None:
        self._thread.shutdown(cancel_futures=True)


class Threads:
    """A visitor's file or components can hold up only others of their kind."""

    def __init__(self, games: Room, files: Room) -> None:
        self._standard = WorkThread("standard", games)
        # A move that is on disk has to be shown, so this one refuses nothing.
        self._custom_moves = WorkThread("custom-moves", Room(sys.maxsize, sys.maxsize))
        self.files = WorkThread("files", files)

    def replaying(self, custom_components: str | None) -> WorkThread:
        """The thread for work that goes through a whole game."""
        return self._standard if custom_components is None else self.files

    async def at_position(self, game: Game, work: Callable[[*Args], T], *args: *Args) -> T:
        """Steps or views. With the standard components they cost less than a change of thread."""
        if game.custom_components is None:
            return work(*args)
        return await self._custom_moves.run(work, *args)

    def close(self) -> None:
        for thread in (self._standard, self._custom_moves, self.files):
            thread.close()
