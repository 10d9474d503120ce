"""One table in memory. Each change is checked, stored, and only then shown."""

import asyncio
import time
from collections.abc import AsyncIterator, Callable, Collection, Sequence
from contextlib import ExitStack, asynccontextmanager
from dataclasses import dataclass, field, replace
from functools import partial
from typing import Any, TypeVar, TypeVarTuple

from pydantic_core import to_json

from wayfare.core.events import Event
from wayfare.server.api.answers import Accepted, Cause, ServerMessage
from wayfare.server.api.bodies import Move, Undo
from wayfare.server.api.coach_answers import Hints
from wayfare.server.caller import Access, Caller
from wayfare.server.refusals import Refusal
from wayfare.server.runtime import Runtime
from wayfare.server.store import crews, queries
from wayfare.server.store.database import Write
from wayfare.server.store.rows import Seating, TableRow
from wayfare.server.tables import club_play, results
from wayfare.server.tables.audience import Audience, FrameEncoder, Watcher
from wayfare.server.tables.frames import Frames
from wayfare.server.tables.history import History
from wayfare.server.tables.moves import after_move
from wayfare.server.tables.turns import retractable_moves, with_move, with_turn

T = TypeVar("T")
Args = TypeVarTuple("Args")


@dataclass(slots=True)
class Change:
    """What a table is about to become. `writes` go in the same commit, and `news` follows it."""

    table: "Table"
    cause: Cause | None
    row: TableRow
    history: History
    events: Sequence[Event] = ()
    writes: list[Write] = field(default_factory=list)
    news: list[ServerMessage] = field(default_factory=list)

    async def answer(self, caller: Caller, answer: T) -> T:
        """Commits it, together with the caller's receipt."""
        self.writes += caller.remembering(answer)
        await commit(self)
        return answer

    async def accept(self, caller: Caller) -> Accepted:
        return await self.answer(caller, Accepted(revision=self.row.revision))


async def commit(*changes: Change) -> None:
    """Stores all of them or none. Call it while each one's table is `changing`."""
    writes = [change.table.writes_for(change) for change in changes]
    await changes[0].table.database.write(writes)
    for change in changes:
        await change.table.publish(change)


class Table:
    def __init__(
        self,
        row: TableRow,
        history: History,
        runtime: Runtime,
        on_change: Callable[["Table", TableRow], None],
    ) -> None:
        self.row = row
        self.history = history
        self.database = runtime.database
        self.threads = runtime.threads
        self.limits = runtime.limits
        self.audience = Audience(runtime.limits)
        self.deleted = False
        self.failed_bots: set[str] = set()
        # How long each bot thought over its last few choices, brief or not, in seconds.
        self.thinking_times: dict[tuple[str, bool], list[float]] = {}
        self.hints: asyncio.Task[Hints] | None = None
        # When the turn last passed or got further than it had been, and how far that was.
        self.waiting_since = row.updated_at
        self._furthest_step = len(history.actions)
        # The revisions since which only bots have moved.
        self._bot_revisions = range(0)
        self._on_change = on_change
        self._lock = asyncio.Lock()

    @asynccontextmanager
    async def changing(self) -> AsyncIterator[None]:
        """Held from checking a change until it is on disk, so racing requests take turns."""
        async with self._lock:
            if self.deleted:
                raise Refusal("no_such_table")
            yield

    def check_revision(self, revision: int) -> None:
        if revision != self.row.revision:
            raise Refusal("stale", revision=self.row.revision)

    def check_turn(self, seat: int) -> None:
        if self.row.status == "waiting":
            raise Refusal("not_started")
        if self.row.status == "over":
            raise Refusal("no_more_turns")
        if seat != self.row.to_move:
            raise Refusal("not_your_turn")
        if self.row.bot_to_move is not None:
            raise Refusal("bot_has_your_seat")

    def is_held_up_by(self, seat: int) -> bool:
        """By the measure of a rated game, in which someone may well be asleep."""
        if self.row.due_at is not None:
            return self.row.seating.seats[seat].missed
        waited = time.time() - self.waiting_since
        return seat == self.row.to_move and waited >= self.limits.rated_patience_seconds

    async def move(self, caller: Caller, move: Move) -> Accepted:
        async with self.changing():
            seating = self.row.seating
            seat = caller.likely_seat(seating, self.row.to_move)
            self.check_revision(move.revision)
            self.check_turn(seat)
            actions = [self.history.game.parse_action(name) for name in (move.action, *move.then)]
            if seating.seats[seat].missed:
                seating = seating.with_seat(seat, missed=False)
            change = await self._play(actions, seating.settled(), move.skip_forced)
            return await change.accept(caller)

    async def move_for_bot(self, revision: int, action: int) -> None:
        """Does nothing if the table changed while the bot thought."""
        async with self._lock:
            if not self.deleted and revision == self.row.revision:
                run, seating, seat = self._bot_revisions, self.row.seating, self.row.to_move
                if self.row.is_rated_play and seat is not None:
                    seating = seating.with_seat(seat, bot_moves=seating.seats[seat].bot_moves + 1)
                await commit(await self._play([action], seating))
                self._bot_revisions = range(run.start if run else revision, revision + 1)

    async def _play(
        self, actions: list[int], seating: Seating, skip_forced: bool = False
    ) -> Change:
        events: list[Event] = []
        history = await self.at_position(after_move, self.history, actions, skip_forced, events)
        if len(history.actions) > self.limits.game_steps:
            raise Refusal("too_long", most=self.limits.game_steps)
        return await self.plan("move", history, with_move(seating, self.history, history), events)

    async def undo(self, caller: Caller, wanted: Undo) -> Accepted:
        async with self.changing():
            seat = caller.likely_seat(self.row.seating, self.history.mover)
            steps = retractable_moves(self.row, self.history, seat)
            # A bot's reply goes with the move, so one that was made meanwhile changes nothing.
            if not steps or wanted.revision not in self._bot_revisions:
                self.check_revision(wanted.revision)
            if not steps:
                raise Refusal("nothing_to_undo")
            earlier = await self.earlier(steps[0] if wanted.scope == "turn" else steps[-1])
            change = await self.plan("undo", earlier, self.row.seating)
            return await change.accept(caller)

    async def retitle(self, caller: Caller, title: str | None) -> Accepted:
        async with self.changing():
            caller.require_host(self.row.seating)
            change = await self.amend("title", title=title)
            return await change.accept(caller)

    async def earlier(self, step: int) -> History:
        thread = self.threads.replaying(self.history.game.custom_components)
        return await thread.run(self.history.until, step)

    async def reseat(self, seating: Seating) -> Change:
        """Changes who sits where, and deals if that fills the table."""
        events: list[Event] = []
        history = self.history
        if seating.is_full:
            history = await self.at_position(history.after, (), events)
        return await self.plan("seats", history, seating, events)

    async def plan(
        self, cause: Cause, history: History, seating: Seating, events: Sequence[Event] = ()
    ) -> Change:
        """The next revision."""
        ending, crew = self.row.ending, self.row.setup.crew
        writes: list[Write] = []
        ends = ending is None and results.has_ended(history.state, seating)
        if ends:
            if history.state.is_over():
                seating = club_play.with_forfeits(seating, history)
            ending = await results.ending_of(history.state, self.row.setup, self.database)
            if ending.trophy is not None and crew is not None:
                writes.append(crews.award(crew, ending.trophy))
        revision, now = self.row.revision + 1, time.time()
        row = replace(self.row, revision=revision, updated_at=now, seating=seating, ending=ending)
        row = with_turn(row, history, len(history.actions) > self._furthest_step)
        row = await self._scored(row, history)
        if ends and row.setup.club is not None:
            writes.append(club_play.result_of(row.setup.club, row, history))
        return Change(self, cause, row, history, events, writes)

    async def amend(self, cause: Cause | None, **changes: Any) -> Change:
        """No change to the game, so it makes no move stale. With no cause, nobody is told."""
        row = replace(self.row, **changes)
        return Change(self, cause, await self._scored(row, self.history), self.history)

    async def _scored(self, row: TableRow, history: History) -> TableRow:
        if row.ending is None or row.ending.scores is not None:
            return row
        scored = partial(results.with_scores, row.ending, history.state, row.seating)
        return replace(row, ending=await self.at_position(scored))

    def writes_for(self, change: Change) -> Write:
        row, before = change.row, self.row.seating
        # The steps are named on the writer's thread, since a game may have thousands.
        writes = [lambda to: queries.save_table(row, change.history.names(), to), *change.writes]
        if row.seating is not before and row.seating.players() != before.players():
            writes.append(queries.save_places(row))
        return writes

    async def publish(self, change: Change) -> None:
        before, row, steps = self.row, change.row, len(change.history.actions)
        if row.seating is not before.seating:
            self.audience.check_tokens(row.seating)
        if row.to_move != before.to_move or steps > self._furthest_step:
            self.waiting_since, self._furthest_step = row.updated_at, steps
        if row.revision != before.revision:
            self.hints, self._bot_revisions = None, range(0)
        self.row, self.history = row, change.history
        self._on_change(self, before)
        if change.cause is not None and (onlookers := self.audience.onlookers):
            presence = self.audience.presence
            texts = await self._messages(change.cause, onlookers, change.events)
            self.audience.show(texts, presence)
        for message in change.news:
            self.audience.announce(message)

    async def view(self, onlooker: Access, **extra: object) -> bytes:
        """The JSON of a `TableView`, with any `extra` keys."""
        frames = partial(Frames, self.row, self.history, self.audience.presence, [onlooker])
        return await self.at_position(lambda: to_json({**frames().view(onlooker), **extra}))

    @asynccontextmanager
    async def watched_by(self, watcher: Watcher) -> AsyncIterator[None]:
        """The watcher is sent the whole table first, and then misses no change."""
        with ExitStack() as stack:
            async with self.changing():
                self.audience.admit(watcher, self.row.seating)
                stack.callback(self.audience.remove, watcher)
                (first,) = (await self._messages("connect", [watcher.access])).values()
                watcher.send_first(first)
            yield

    async def _messages(
        self, cause: Cause, onlookers: Collection[Access], events: Sequence[Event] = ()
    ) -> dict[Access, str]:
        row, history, presence = self.row, self.history, self.audience.presence

        def write() -> dict[Access, str]:
            frames, encoder = Frames(row, history, presence, onlookers, events), FrameEncoder()
            return {one: encoder.encode(frames.message(cause, one)) for one in onlookers}

        return await self.at_position(write)

    async def at_position(self, work: Callable[[*Args], T], *args: *Args) -> T:
        return await self.threads.at_position(self.history.game, work, *args)
