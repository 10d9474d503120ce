"""Analysis of finished games, in slices. Each is asked for, so work stops when nobody looks."""

import asyncio
import logging
from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import TypeVar, cast

from cachetools import LRUCache

from wayfare.bots.coach.comparison import compare
from wayfare.bots.coach.study import Study
from wayfare.core.game import Game
from wayfare.core.state import State
from wayfare.server.api.coach_answers import AnalysedMove, Analysis, Verdict
from wayfare.server.quotas import Quota
from wayfare.server.refusals import Refusal
from wayfare.server.runtime import JobFailed, Priority, Runtime
from wayfare.server.settings import THINK_MS
from wayfare.server.thinking import jobs

T = TypeVar("T")
SLICES = 12
# As a share of the host's thinking time. A hint may have to wait for one.
SLICE_SHARE = 0.4
# The first is shorter still, so that something shows at once.
FIRST_SHARE = 0.4
REMEMBERED_POSITIONS = 200

logger = logging.getLogger(__name__)


@dataclass
class _Progress:
    analysis: Analysis
    study: Study | None = None
    running: asyncio.Task[Analysis] | None = None


class AnalysisService:
    def __init__(self, runtime: Runtime) -> None:
        self._runtime = runtime
        self._queue = Quota(runtime.limits.queued_analyses, "hints_busy")
        self._positions: LRUCache[Hashable, _Progress] = LRUCache(REMEMBERED_POSITIONS)
        self._warmed: set[str] = set()

    def warm_up(self, game: Game) -> None:
        """Starts a worker while a replay is being opened, so that its first ratings come soon."""
        if game.custom_components is None and game.info.name not in self._warmed:
            self._warmed.add(game.info.name)
            self._runtime.tasks.start(self._ask(partial(jobs.warm_up, game)))

    async def sharpen(self, key: Hashable, state: State) -> Analysis:
        """One more slice. Those who ask about a position together share it."""
        if state.is_over():
            return Analysis(done=SLICES, total=SLICES, moves=[])
        fresh = _Progress(Analysis(done=0, total=SLICES, moves=[]))
        progress = self._positions.setdefault(key, fresh)
        if progress.analysis["done"] == SLICES:
            return progress.analysis
        if progress.running is None:
            give_back = self._queue.take()
            progress.running = self._runtime.tasks.start(self._slice(progress, state))
            progress.running.add_done_callback(lambda _: give_back())
        return await asyncio.shield(progress.running)

    async def _slice(self, progress: _Progress, state: State) -> Analysis:
        think_ms = SLICE_SHARE * min(THINK_MS, self._runtime.settings.think_ms)
        if progress.study is None:
            think_ms *= FIRST_SHARE
        try:
            call = partial(jobs.analyse, state, progress.study, think_ms)
            progress.study, moves = await self._ask(call)
        finally:
            progress.running = None
        rated = [cast(AnalysedMove, vars(move)) for move in moves]
        progress.analysis = Analysis(done=progress.analysis["done"] + 1, total=SLICES, moves=rated)
        return progress.analysis

    async def verdict(self, state: State, move: Sequence[int], against: int) -> Verdict:
        effort = 3 * self._runtime.settings.effort
        with self._queue.holding():
            found = await self._ask(partial(compare, state, tuple(move), (against,), 0, effort))
        return cast(Verdict, vars(found))

    async def _ask(self, call: Callable[[], T]) -> T:
        try:
            return await self._runtime.coach.run(Priority.ANALYSIS, call)
        except JobFailed as error:
            logger.warning("An analysis failed. %s", error)
            raise Refusal("analysis_failed") from None
