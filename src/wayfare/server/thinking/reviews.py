"""Reviews of finished games: one decision at a time, behind hints and analysis."""

import asyncio
import logging
from functools import partial
from typing import Literal, cast

from cachetools import LRUCache

from wayfare.bots import coach
from wayfare.bots.coach.lessons import MarkedMove
from wayfare.server.api.coach_answers import ReviewedMistake, ReviewReport
from wayfare.server.quotas import Quota
from wayfare.server.runtime import Priority, Runtime
from wayfare.server.store import queries
from wayfare.server.tables.history import History
from wayfare.server.tables.replays import PastGame

MISTAKES_A_SEAT = 3
REMEMBERED_UNSTORED = 100

logger = logging.getLogger(__name__)


def _report(status: Literal["none", "running"]) -> ReviewReport:
    return ReviewReport(status=status, done=0, total=0, chances=[], mistakes=[])


class ReviewService:
    def __init__(self, runtime: Runtime) -> None:
        self._runtime = runtime
        self._running: dict[str, tuple[ReviewReport, asyncio.Task[None]]] = {}
        self._queue = Quota(runtime.limits.queued_reviews, "reviews_busy")
        # Those that failed, and those of puzzles.
        self._unstored: LRUCache[str, ReviewReport] = LRUCache(REMEMBERED_UNSTORED)

    async def report(self, past: PastGame) -> ReviewReport:
        if past.id in self._running:
            return self._running[past.id][0]
        stored = await self._runtime.database.read(queries.load_review, past.id)
        report = self._unstored.get(past.id) or stored or _report("none")
        for mistake in report["mistakes"]:
            if "remarks" in mistake:
                mistake["reason"] = coach.in_english(mistake["remarks"], past.history.game)
        return report

    async def start(self, past: PastGame, renew: bool) -> ReviewReport:
        """`renew` replaces a review that an earlier release made."""
        if past.kind != "puzzle":
            # A failure to renew must not hide the review that is stored.
            self._unstored.pop(past.id, None)
        report = await self.report(past)
        if report["status"] == "done" and ("marks" in report or not renew):
            return report
        if past.id not in self._running:
            give_back, progress = self._queue.take(), _report("running")
            self._unstored.pop(past.id, None)
            task = self._runtime.tasks.start(self._review(past, progress))
            task.add_done_callback(lambda _: give_back())
            self._running[past.id] = progress, task
        return self._running[past.id][0]

    async def forget(self, game_id: str) -> None:
        """Stops the review of a game that has been deleted."""
        self._unstored.pop(game_id, None)
        if game_id in self._running:
            _, task = self._running.pop(game_id)
            task.cancel()
            # Its place in the queue is free only once its worker has ended.
            await asyncio.wait([task])

    async def _review(self, past: PastGame, progress: ReviewReport) -> None:
        try:
            finished = await self._think(past.history, progress)
            if past.kind == "puzzle":
                self._unstored[past.id] = finished
            else:
                await self._runtime.database.write(queries.add_review(past.id, finished))
        except Exception as error:
            logger.warning("A review failed. %s", error)
            self._unstored[past.id] = {**progress, "status": "failed"}
        del self._running[past.id]

    async def _think(self, history: History, progress: ReviewReport) -> ReviewReport:
        game = history.game
        walk = partial(coach.decisions, game, history.actions)
        thread = self._runtime.threads.replaying(game.custom_components)
        progress["total"] = await thread.run(lambda: sum(1 for _ in walk()))
        reviews = []
        following = partial(next, walk(), None)
        while decision := await self._runtime.threads.at_position(game, following):
            call = partial(coach.review, decision, effort=self._runtime.settings.effort)
            reviews.append(await self._runtime.coach.run(Priority.REVIEW, call))
            progress["done"] += 1
        lesson = await self._runtime.coach.run(
            Priority.REVIEW, partial(coach.summarise, reviews, game)
        )
        marks = lesson["marks"]
        worst = [
            [m for m in marks if m["seat"] == s][:MISTAKES_A_SEAT] for s in range(game.players)
        ]
        # Only the remarks are stored. They are worded each time that they are read.
        mistakes = [_mistake(mark) for mark in marks if mark in worst[mark["seat"]]]
        return {**progress, **lesson, "status": "done", "mistakes": mistakes}


def _mistake(mark: MarkedMove) -> ReviewedMistake:
    kept = {key: value for key, value in mark.items() if key in ReviewedMistake.__annotations__}
    return cast(ReviewedMistake, kept | {"reason": ""})
