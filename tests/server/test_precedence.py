import asyncio
from contextlib import nullcontext
from types import SimpleNamespace

import pytest

from wayfare.server import precedence
from wayfare.workers.contention import CoreTime


@pytest.mark.parametrize(
    ("late", "share", "waiting", "pauses"),
    [(0.02, 0.5, 0, 13), (0.02, 0.1, 0.9, 13), (0, 0.9, 0, 0), (0.02, 0.02, 0.3, 0)],
    ids=["behind", "starved", "busy with a core of its own", "late because of other programs"],
)
def test_workers_are_paused_only_by_a_server_that_needs_their_cores(
    monkeypatch, late, share, waiting, pauses
):
    now, paused = [0.0], []

    async def sleep(seconds):
        now[0] += seconds + late
        if now[0] > 5:
            raise TimeoutError

    clocks = SimpleNamespace(monotonic=lambda: now[0], process_time=lambda: now[0] * share)
    monkeypatch.setattr(precedence, "time", clocks)
    monkeypatch.setattr(precedence, "asyncio", SimpleNamespace(sleep=sleep))
    monkeypatch.setattr(CoreTime, "of", lambda thread: CoreTime(waited=now[0] * waiting))
    pool = SimpleNamespace(paused=lambda: nullcontext(paused.append(now[0])))
    with pytest.raises(TimeoutError):
        asyncio.run(precedence.hold_back_workers(pool))
    # One that stays behind still lets them run every 0.4 s.
    assert len(paused) == pauses
