"""Hints: thought out from what the asking seat knows, and announced to the table."""

import asyncio
import logging
import secrets
from functools import partial

from wayfare.bots import coach
from wayfare.core.state import State
from wayfare.server.api.answers import HintedMove, HintMessage, Hints, Sequel
from wayfare.server.caller import Caller
from wayfare.server.quotas import Quota
from wayfare.server.refusals import Refusal
from wayfare.server.runtime import Runtime
from wayfare.server.tables import access
from wayfare.server.tables.table import Table, commit
from wayfare.server.thinking.bots import fresh_rng
from wayfare.server.thinking.queue import JobFailed, JobQueue, Priority

logger = logging.getLogger(__name__)


class HintService:
    def __init__(self, runtime: Runtime, jobs: JobQueue) -> None:
        self._runtime = runtime
        self._jobs = jobs
        self._queue = Quota(runtime.limits.queued_hints, "hints_busy")

    async def hint(self, table: Table, caller: Caller, revision: int) -> Hints:
        """Asking again in the same position gives the same answer, and counts once."""
        seat = access.likely_seat(table.row.seating, caller, table.row.to_move)
        if not table.row.setup.hints:
            raise Refusal("no_hints")
        table.check_revision(revision)
        table.check_turn(seat)
        if table.hints is None:
            give_back = self._queue.take()
            table.hints = self._runtime.tasks.start(self._advise(table, seat, revision))
            table.hints.add_done_callback(lambda _: give_back())
        return await asyncio.shield(table.hints)

    async def _advise(self, table: Table, seat: int, revision: int) -> Hints:
        try:
            moves = await self._think(table, seat, revision)
            async with table.changing():
                table.check_revision(revision)
                used = table.row.seating.seats[seat].hints_used + 1
                seating = table.row.seating.with_seat(seat, hints_used=used)
                await commit(await table.amend(None, seating=seating))
        except Refusal:
            if table.hints is asyncio.current_task():
                table.hints = None
            raise
        table.audience.announce(HintMessage(type="hint", seat=seat, hints_used=used))
        return Hints(revision=revision, moves=moves)

    async def _think(self, table: Table, seat: int, revision: int) -> list[HintedMove]:
        table.check_revision(revision)
        known = await table.at_position(table.history.state.resample, seat, fresh_rng())
        think_ms = self._runtime.settings.think_ms
        call = partial(coach.hint, known, seed=secrets.randbits(48), think_ms=think_ms)
        try:
            advice = await self._jobs.run(Priority.HINT, call)
        except JobFailed as error:
            logger.warning("A hint failed. %s", error)
            raise Refusal("hint_failed") from None
        return await table.at_position(lambda: [_hinted(known, move) for move in advice])


def _hinted(known: State, move: coach.Advice) -> HintedMove:
    return HintedMove(
        action=move.action,
        expected_score=move.expected_score,
        chance=move.chance,
        reason=move.reason,
        figures=move.figures,
        remarks=move.remarks,
        sequel=_sequel(known, move),
    )


def _sequel(known: State, move: coach.Advice) -> Sequel | None:
    if move.sequel is None:
        return None
    after = known.clone()
    after.apply(known.game.parse_action(move.action))
    return Sequel(action=move.sequel, view=after.view(known.to_move()))
