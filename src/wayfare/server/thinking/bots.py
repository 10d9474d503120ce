"""Plays the bots' seats, at a pace that people can follow."""

import asyncio
import logging
import secrets
import time
from collections.abc import Collection
from functools import partial
from itertools import cycle, islice

from wayfare.bots import LEVELS
from wayfare.core.game import Game
from wayfare.core.rng import Rng
from wayfare.core.state import State
from wayfare.server.refusals import Refusal
from wayfare.server.runtime import JobFailed, Priority, Runtime
from wayfare.server.tables.audience import problem_message
from wayfare.server.tables.table import Table
from wayfare.server.thinking import jobs
from wayfare.server.thinking.roster import Roster

SUBSTITUTE = "easy"
TIMED_LEVEL = "expert"
ATTEMPTS = 2
GUESSES = 16
TIMES_KEPT = 8
BRIEF_SHARE = 0.25
LONGEST_BACK_OFF = 12

logger = logging.getLogger(__name__)


def fresh_rng() -> Rng:
    return Rng(secrets.randbits(64))


def is_plainly_forced(state: State) -> bool:
    """Whether there is one action, and the other seats can work out all that the mover sees.

    That they would expect one action is not enough: haste would tell them that they were right.
    """
    if len(state.legal_actions()) > 1:
        return False
    mover, rng = state.to_move(), fresh_rng()
    others = [seat for seat in range(state.game.players) if seat != mover]
    view = state.view(mover)
    guesses = (state.resample(seat, rng) for seat in islice(cycle(others), GUESSES))
    return all(guess.view(mover) == view for guess in guesses)


def is_brief(state: State) -> bool:
    return any(map(Game.of(state).finishes_move, state.legal_actions()))


class Bots:
    def __init__(self, runtime: Runtime, roster: Roster) -> None:
        self._runtime = runtime
        self._roster = roster
        self._playing: set[str] = set()

    async def check(self, names: Collection[str], game: Game) -> None:
        """Whether these may sit down to that game now."""
        self._roster.check_known(names)
        if names and len(self._playing) >= self._runtime.limits.bot_tables:
            raise Refusal("bots_busy")
        await self._roster.check_supported(names, game)

    def wake(self, table: Table) -> None:
        if table.row.bot_to_move is not None and table.row.id not in self._playing:
            self._playing.add(table.row.id)
            self._runtime.tasks.start(self._play(table))

    async def _play(self, table: Table) -> None:
        failures = 0
        try:
            while table.row.bot_to_move is not None and not table.deleted:
                try:
                    await self._move(table, table.row.bot_to_move)
                    failures = 0
                    continue
                except Refusal as refusal:
                    problem = problem_message(refusal)
                except Exception:
                    logger.exception("A bot's move could not be made.")
                    problem = problem_message(Refusal("bot_stuck"))
                table.audience.announce(problem)
                if problem["code"] == "too_long":
                    return
                failures = min(failures + 1, LONGEST_BACK_OFF)
                await asyncio.sleep(failures * self._runtime.limits.retry_seconds)
        finally:
            self._playing.remove(table.row.id)

    async def _move(self, table: Table, name: str) -> None:
        began = time.monotonic()
        revision, state = table.row.revision, table.history.state
        if (action := await table.at_position(state.forced_action)) is not None:
            return await table.move_for_bot(revision, action)
        pace, least = self._runtime.settings.bot_pace, 0.0
        if await table.at_position(is_plainly_forced, state):
            action = state.legal_actions()[0]
        else:
            # Under a backlog, many quicker moves serve people better than a few deep ones.
            backlog = max(1.0, self._runtime.jobs.pool.backlog)
            brief = await table.at_position(is_brief, state)
            share = (BRIEF_SHARE if brief else 1) / backlog
            think_ms = self._runtime.jobs.stretched(self._runtime.settings.think_ms * share)
            action = await self._think(table, name, state, think_ms)
            # A quick answer would tell the table that the hidden cards left no choice.
            times = table.thinking_times.setdefault((name, brief), [])
            if len(await table.at_position(state.legal_actions)) > 1:
                times[:] = [time.monotonic() - began, *times][:TIMES_KEPT]
            elif times:
                least = secrets.choice(times)
            if name == TIMED_LEVEL or brief:
                least = max(least, think_ms / 1000 * pace)
        game = Game.of(state)
        pause = max(least, 0.0 if game.finishes_move(action) else game.pause_before(action) * pace)
        await asyncio.sleep(max(0.0, began + pause - time.monotonic()))
        await table.move_for_bot(revision, action)

    async def _think(self, table: Table, name: str, state: State, think_ms: int) -> int:
        """Always a legal action, since no failing bot may strand a table."""
        seat = state.to_move()
        seed = table.row.setup.bot_seed + seat
        known = await table.at_position(state.resample, seat, fresh_rng())
        listed, usual_ms = self._roster.sources, self._runtime.settings.think_ms
        trusted = name in listed and name not in table.failed_bots
        sources = [listed[name]] * ATTEMPTS if trusted else []
        for attempt, source in enumerate([*sources, SUBSTITUTE]):
            if attempt == len(sources) and name not in table.failed_bots:
                self._give_up_on(table, name)
            try:
                call = partial(jobs.choose, source, known, seed, think_ms, usual_ms)
                action = await self._runtime.jobs.run(Priority.MOVE, call)
            except JobFailed as error:
                logger.warning("The bot %r failed. %s", source, error)
                continue
            if action in state.legal_actions():
                return action
            logger.warning("The bot %r chose the illegal action %d.", source, action)
        return known.random_action(fresh_rng())

    def _give_up_on(self, table: Table, name: str) -> None:
        # A built-in bot is tried again next move: what failed was more likely the machine.
        if name not in LEVELS:
            table.failed_bots.add(name)
        refusal = Refusal("bot_substituted", name=name, substitute=SUBSTITUTE)
        table.audience.announce(problem_message(refusal))
