"""People's moves come before any thinking, and other programs do not.

A low priority cannot say that: it would leave the workers 2% of a core beside any busy program.
So they have the usual priority, and the server pauses them while it cannot keep up.
"""

import asyncio
import threading
import time

from wayfare.workers.contention import CoreTime
from wayfare.workers.pool import Pool

RUN_SECONDS = 0.02
PAUSE_SECONDS = 0.1
# Even a server that never catches up lets its bots move.
LONGEST_PAUSE_SECONDS = 0.3
LATE_SECONDS = 0.01
# A server that needs less of a core is late because of others, and a pause would only help them.
BUSY_SHARE = 0.15
# On a crowded machine a busy server cannot get even that, but it is mostly waiting for it.
WAITING_WEIGHT = 0.25
MEMORY_SECONDS = 0.25


async def hold_back_workers(pool: Pool) -> None:
    """Runs until it is cancelled."""
    share, then, needed_then = 0.0, time.monotonic(), _seconds_needed()
    while True:
        is_late = await _wakes_late(RUN_SECONDS)
        now, needed = time.monotonic(), _seconds_needed()
        share += (needed - needed_then - share * (now - then)) / max(now - then, MEMORY_SECONDS)
        then, needed_then = now, needed
        if is_late and share > BUSY_SHARE:
            with pool.paused():
                while is_late and time.monotonic() < now + LONGEST_PAUSE_SECONDS:
                    is_late = await _wakes_late(PAUSE_SECONDS)


async def _wakes_late(seconds: float) -> bool:
    due = time.monotonic() + seconds
    await asyncio.sleep(seconds)
    return time.monotonic() - due > LATE_SECONDS


def _seconds_needed() -> float:
    return time.process_time() + WAITING_WEIGHT * CoreTime.of(threading.get_native_id()).waited
