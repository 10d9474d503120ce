"""People's moves come before any thinking, and other programs do not.

A low priority cannot say that: it would leave the workers 2% of a core beside any busy program.
So they have the usual priority, and the server pauses them while it cannot keep up.
"""

import asyncio
import time

from wayfare.workers.pool import Pool

RUN_SECONDS = 0.02
PAUSE_SECONDS = 0.1
# Even a server that never catches up lets its bots move.
LONGEST_PAUSE_SECONDS = 1
LATE_SECONDS = 0.01
# A server that uses less of a core is late because of others, and a pause would only help them.
BUSY_SHARE = 0.15
MEMORY_SECONDS = 0.25


async def hold_back_workers(pool: Pool) -> None:
    """Runs until it is cancelled."""
    share, then, used_then = 0.0, time.monotonic(), time.process_time()
    while True:
        is_late = await _wakes_late(RUN_SECONDS)
        now, used = time.monotonic(), time.process_time()
        share += (used - used_then - share * (now - then)) / max(now - then, MEMORY_SECONDS)
        then, used_then = now, used
        if is_late and share > BUSY_SHARE:
            with pool.paused():
                while is_late and time.monotonic() < now + LONGEST_PAUSE_SECONDS:
                    is_late = await _wakes_late(PAUSE_SECONDS)


async def _wakes_late(seconds: float) -> bool:
    due = time.monotonic() + seconds
    await asyncio.sleep(seconds)
    return time.monotonic() - due > LATE_SECONDS
