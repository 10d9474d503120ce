"""Keeps thousands of sockets that come or go together from holding up everyone else."""

import asyncio
import gc
import sys
import time
from collections import OrderedDict
from collections.abc import Callable

import uvicorn

# A move takes several turns of the loop, so a turn must be short. Fewer would cost more CPU each.
HANDSHAKES_PER_TURN = 4
MESSAGES_PER_TURN = 16
GIVE_WAY_SECONDS = 0.1
# About twice what a socket and its share of a table take.
BLOCKS_PER_TASK = 1_000
TICKS_PER_COLLECTION = 5
NEVER = 2**31 - 1


class PacedQueue:
    """Makes a few of the waiting calls in each turn of the event loop."""

    def __init__(self, per_turn: int, *, newest_first: bool = False) -> None:
        self._per_turn = per_turn
        self._newest_first = newest_first
        self._waiting: OrderedDict[Callable[[], object], None] = OrderedDict()
        self._is_turning = False
        self._should_give_way = False
        self._moved_at = 0.0

    def join(self, call: Callable[[], object]) -> None:
        """A call that is already waiting keeps its one place."""
        self._waiting[call] = None
        if not self._is_turning:
            self._is_turning, self._moved_at = True, time.monotonic()
            asyncio.get_running_loop().call_soon(self._turn)

    def leave(self, call: Callable[[], object]) -> None:
        self._waiting.pop(call, None)

    def give_way(self) -> None:
        """Lets nobody through in the next turn, unless the line has stood for too long."""
        self._should_give_way = time.monotonic() < self._moved_at + GIVE_WAY_SECONDS

    def _turn(self) -> None:
        self._is_turning = bool(self._waiting)
        if not self._is_turning:
            return
        # First, so that a call that raises cannot strand the rest.
        asyncio.get_running_loop().call_soon(self._turn)
        if self._should_give_way:
            self._should_give_way = False
            return
        self._moved_at = time.monotonic()
        for _ in range(min(self._per_turn, len(self._waiting))):
            call, _ = self._waiting.popitem(last=self._newest_first)
            call()


class PacedQueues:
    """Two lines, so that a socket that was let in need not wait behind those that were not."""

    def __init__(self) -> None:
        # In a long line the oldest are about to give up, and the work done for them would be lost.
        self.handshakes = PacedQueue(HANDSHAKES_PER_TURN, newest_first=True)
        self.messages = PacedQueue(MESSAGES_PER_TURN)

    def give_way(self) -> None:
        self.handshakes.give_way()
        self.messages.give_way()


class CollectingServer(uvicorn.Server):
    """Decides when the process collects garbage, since walking every socket takes over a second."""

    def __init__(self, config: uvicorn.Config) -> None:
        super().__init__(config)
        young, middle, _ = gc.get_threshold()
        gc.set_threshold(young, middle, NEVER)
        self._settled_blocks = sys.getallocatedblocks()

    async def on_tick(self, counter: int) -> bool:
        if counter % TICKS_PER_COLLECTION == 0:
            self.collect()
        return await super().on_tick(counter)

    def collect(self) -> None:
        # Growth that open sockets and requests explain is no sign of garbage.
        explained = BLOCKS_PER_TASK * len(self.server_state.tasks)
        if sys.getallocatedblocks() > 2 * self._settled_blocks + explained:
            gc.collect()
            self._settled_blocks = sys.getallocatedblocks()
        else:
            # Python counts objects made less objects freed, so sockets that replace others would
            # pile up as young, to be walked all at once.
            gc.collect(1)
