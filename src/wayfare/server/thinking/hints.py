"""Hints: thought out from what the asking seat knows, and announced to the table."""

import asyncio
import logging
import secrets
from functools import partial
from typing import cast

from wayfare.bots import coach
from wayfare.core.game import Game
from wayfare.core.state import State
from wayfare.server.api.answers import HintMessage
from wayfare.server.api.coach_answers import HintedMove, Hints, Sequel
from wayfare.server.caller import Caller
from wayfare.server.quotas import Quota
from wayfare.server.refusals import Refusal
from wayfare.server.runtime import JobFailed, Priority, Runtime
from wayfare.server.tables.table import Table, commit
from wayfare.server.thinking.bots import fresh_rng

logger = logging.getLogger(__name__)


class HintService:
    def __init__(self, runtime: Runtime) -> None:
        self._runtime = runtime
        self._queue = Quota(runtime.limits.queued_hints, "hints_busy")

    async def hint(self, table: Table, caller: Caller, revision: int) -> Hints:
        """Asking again in the same position gives the same answer, and counts once."""
        seat = caller.likely_seat(table.row.seating, table.row.to_move)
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
        think_ms = self._runtime.coach.stretched(self._runtime.settings.think_ms)
        call = partial(coach.hint, known, seed=secrets.randbits(48), think_ms=think_ms)
        try:
            advice = await self._runtime.coach.run(Priority.HINT, call)
        except JobFailed as error:
            logger.warning("A hint failed. %s", error)
            raise Refusal("hint_failed") from None
        return await table.at_position(lambda: [_hinted(known, move) for move in advice])


def _hinted(known: State, move: coach.Advice) -> HintedMove:
    game, then, sequel = Game.of(known), [], None
    if move.sequel is not None and game.finishes_move(game.parse_action(move.sequel)):
        then = [move.sequel]
    elif move.sequel is not None:
        after = known.clone()
        after.apply(game.parse_action(move.action))
        sequel = Sequel(action=move.sequel, view=after.view(known.to_move()))
    return cast(HintedMove, vars(move) | {"then": then, "sequel": sequel})
