"""Reviews of finished games: one decision at a time, behind every live table's bots."""

import asyncio
import logging
from functools import partial
from typing import Literal, cast

from cachetools import LRUCache

from wayfare.bots import coach
from wayfare.server.api.answers import ChancePoint, ReviewedMistake, ReviewReport
from wayfare.server.quotas import Quota
from wayfare.server.runtime import Priority, Runtime
from wayfare.server.settings import THINK_MS
from wayfare.server.store import queries
from wayfare.server.tables.history import History
from wayfare.server.tables.replays import PastGame

# A review counts iterations, so that it is repeatable, but follows the host's choice of effort.
ITERATIONS_A_MS = coach.REVIEW_ITERATIONS / THINK_MS
REMEMBERED_FAILURES = 1_000

logger = logging.getLogger(__name__)


def _report(status: Literal["none", "running"]) -> ReviewReport:
    return ReviewReport(status=status, done=0, total=0, chances=[], mistakes=[])


class ReviewService:
    def __init__(self, runtime: Runtime) -> None:
        self._runtime = runtime
        self._running: dict[str, tuple[ReviewReport, asyncio.Task[None]]] = {}
        self._queue = Quota(runtime.limits.queued_reviews, "reviews_busy")
        self._failed: LRUCache[str, ReviewReport] = LRUCache(REMEMBERED_FAILURES)
        # One worker is always left for the bots.
        self._turns = asyncio.Semaphore(max(1, runtime.settings.workers - 1))

    async def report(self, past: PastGame) -> ReviewReport:
        if past.id in self._running:
            return self._running[past.id][0]
        stored = await self._runtime.database.read(queries.load_review, past.id)
        for mistake in stored["mistakes"] if stored else ():
            if "remarks" in mistake:
                mistake["reason"] = coach.in_english(mistake["remarks"], past.history.game)
        return stored or self._failed.get(past.id) or _report("none")

    async def start(self, past: PastGame) -> ReviewReport:
        report = await self.report(past)
        if report["status"] in ("running", "done"):
            return report
        if past.id not in self._running:
            give_back, progress = self._queue.take(), _report("running")
            task = self._runtime.tasks.start(self._review(past, progress))
            task.add_done_callback(lambda _: give_back())
            self._running[past.id] = progress, task
        return self._running[past.id][0]

    async def forget(self, game_id: str) -> None:
        """Stops the review of a game that has been deleted."""
        self._failed.pop(game_id, None)
        if game_id in self._running:
            _, task = self._running.pop(game_id)
            task.cancel()
            # Its place in the queue is free only once its worker has ended.
            await asyncio.wait([task])

    async def _review(self, past: PastGame, progress: ReviewReport) -> None:
        try:
            finished = await self._think(past.history, progress)
            await self._runtime.database.write(queries.add_review(past.id, finished))
        except Exception as error:
            logger.warning("A review failed. %s", error)
            self._failed[past.id] = {**progress, "status": "failed"}
        del self._running[past.id]

    async def _think(self, history: History, progress: ReviewReport) -> ReviewReport:
        game = history.game
        walk = partial(coach.decisions, game, history.actions)
        thread = self._runtime.threads.replaying(game.custom_components)
        progress["total"] = await thread.run(lambda: sum(1 for _ in walk()))
        iterations = max(1, round(self._runtime.settings.think_ms * ITERATIONS_A_MS))
        reviews = []
        following = partial(next, walk(), None)
        while decision := await self._runtime.threads.at_position(game, following):
            call = partial(coach.review, decision, iterations=iterations)
            async with self._turns:
                reviews.append(await self._runtime.jobs.run(Priority.REVIEW, call))
            progress["done"] += 1
        # Not on that thread, whose queue's refusal would throw all that work away.
        summarise = partial(coach.summarise, reviews, game.players)
        review = await self._runtime.threads.at_position(game, summarise)
        return ReviewReport(
            status="done",
            done=len(reviews),
            total=len(reviews),
            chances=[ChancePoint(step=step, chances=list(p)) for step, p in review.chances],
            # Only the remarks are stored. They are worded each time that they are read.
            mistakes=[cast(ReviewedMistake, vars(one) | {"reason": ""}) for one in review.mistakes],
        )
