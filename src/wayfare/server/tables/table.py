"""One table in memory. Each change is checked, stored, and only then shown."""

import asyncio
import time
from collections.abc import AsyncIterator, Callable, Collection, Sequence
from contextlib import ExitStack, asynccontextmanager
from dataclasses import replace
from functools import partial
from typing import TypeVar

from pydantic_core import to_json
from sqlalchemy import Connection

from wayfare.core.events import Event
from wayfare.server.api.answers import Cause, Hints
from wayfare.server.refusals import Refusal
from wayfare.server.settings import Limits
from wayfare.server.store import queries
from wayfare.server.store.database import Database, Write
from wayfare.server.store.rows import Ending, Seating, TableRow
from wayfare.server.tables import access
from wayfare.server.tables.access import Access
from wayfare.server.tables.audience import Audience, FrameEncoder, Watcher
from wayfare.server.tables.frames import Frames, undo_steps
from wayfare.server.tables.history import History
from wayfare.server.threads import Threads

T = TypeVar("T")


def no_such_table() -> Refusal:
    return Refusal("not_found", "There is no such table. Its host may have deleted it.")


class Table:
    def __init__(
        self,
        row: TableRow,
        history: History,
        database: Database,
        threads: Threads,
        limits: Limits,
        on_change: Callable[["Table"], None],
    ) -> None:
        self.row = row
        self.history = history
        self.database = database
        self.threads = threads
        self.limits = limits
        self.audience = Audience(limits)
        self.deleted = False
        self.failed_bots: set[str] = set()
        self.hints: asyncio.Task[Hints] | None = None
        # When the turn last passed or got further than it had been, and how far that was.
        self.waiting_since = row.updated_at
        self._furthest_step = len(history.actions)
        self._on_change = on_change
        self._lock = asyncio.Lock()

    @asynccontextmanager
    async def changing(self) -> AsyncIterator[None]:
        """Held from checking a change until it is on disk, so racing requests take turns."""
        async with self._lock:
            if self.deleted:
                raise no_such_table()
            yield

    def check_revision(self, revision: int) -> None:
        if revision != self.row.revision:
            raise Refusal("stale", f"The table has moved on to revision {self.row.revision}.")

    def check_turn(self, seat: int) -> None:
        if self.row.status == "waiting":
            raise Refusal("not_started", "The game starts when every seat is taken.")
        if self.row.status == "over":
            raise Refusal("not_your_turn", "The game is over.")
        if seat != self.row.to_move:
            raise Refusal("not_your_turn", "It is not your turn.")
        if self.row.bot_to_move is not None:
            raise Refusal("not_your_turn", "A bot is playing your seat. Take it back first.")

    async def move(self, digest: str | None, revision: int, name: str) -> int:
        async with self.changing():
            seat = access.player(self.row.seating, digest)
            self.check_revision(revision)
            self.check_turn(seat)
            await self._play(self.history.game.parse_action(name))
            return self.row.revision

    async def move_for_bot(self, revision: int, action: int) -> None:
        """Does nothing if the table changed while the bot thought."""
        async with self._lock:
            if not self.deleted and revision == self.row.revision:
                await self._play(action)

    async def _play(self, action: int) -> None:
        events: list[Event] = []
        history = await self._after([action], events)
        if len(history.actions) > self.limits.game_steps:
            raise Refusal(
                "too_long", f"A game may have {self.limits.game_steps:,} steps, so this one stops."
            )
        await self.commit("move", history=history, events=events)

    async def _after(self, actions: Sequence[int], events: list[Event]) -> History:
        return await self.at_position(partial(self.history.after, actions, events))

    async def undo(self, digest: str | None, revision: int, whole_turn: bool) -> int:
        async with self.changing():
            seat = access.player(self.row.seating, digest)
            self.check_revision(revision)
            steps = undo_steps(self.row, self.history, seat)
            if steps == 0:
                raise Refusal(
                    "nothing_to_undo", "Undo stops at a draw, a reveal or another player's move."
                )
            lane = self.threads.replaying(self.history.game.custom_components)
            earlier = await lane.run(partial(self.history.without_last, steps if whole_turn else 1))
            await self.commit("undo", history=earlier)
            return self.row.revision

    async def reseat(self, seating: Seating) -> None:
        """Changes who sits where, and deals if that fills the table."""
        events: list[Event] = []
        history = await self._after((), events) if seating.is_full else self.history
        await self.commit("seats", seating=seating, history=history, events=events)

    async def note(self, seating: Seating) -> None:
        """Stores what is no change to the game or its seats, and so makes no move stale."""
        row = replace(self.row, seating=seating)
        history = self.history
        await self.database.write(lambda to: queries.save_table(row, history.names(), to))
        self.row = row

    async def commit(
        self,
        cause: Cause,
        *,
        history: History | None = None,
        seating: Seating | None = None,
        ending: Ending | None = None,
        events: Sequence[Event] = (),
        also: Write | None = None,
    ) -> None:
        """Call while `changing`. What is not given stays as it is."""
        history = history or self.history
        seating = seating or self.row.seating
        ending = ending or self.row.ending
        if ending is None and history.state.is_over():
            ending = await self._ending(history)
            if ending.trophy is not None and self.row.setup.crew is not None:
                also = partial(queries.award, self.row.setup.crew, ending.trophy)
        row = replace(
            self.row,
            revision=self.row.revision + 1,
            updated_at=time.time(),
            to_move=history.seat_to_move if seating.is_full else None,
            seating=seating,
            ending=ending,
        )

        def write(connection: Connection) -> None:
            queries.save_table(row, history.names(), connection)
            if also is not None:
                also(connection)

        await self.database.write(write)
        if seating is not self.row.seating:
            self.audience.check_tokens(seating)
        if row.to_move != self.row.to_move or len(history.actions) > self._furthest_step:
            self.waiting_since, self._furthest_step = row.updated_at, len(history.actions)
        self.row, self.history, self.hints = row, history, None
        self._on_change(self)
        if onlookers := self.audience.onlookers:
            presence = self.audience.presence
            self.audience.show(await self._messages(cause, onlookers, events), presence)

    async def view(self, eyes: Access, **extra: object) -> bytes:
        """The JSON of a `TableView`, with any `extra` keys."""
        frames = partial(Frames, self.row, self.history, self.audience.presence, [eyes])
        return await self.at_position(lambda: to_json({**frames().view(eyes), **extra}))

    @asynccontextmanager
    async def watched_by(self, watcher: Watcher) -> AsyncIterator[None]:
        """The watcher is sent the whole table first, and then misses no change."""
        with ExitStack() as stack:
            async with self.changing():
                self.audience.admit(watcher, self.row.seating)
                stack.callback(self.audience.remove, watcher)
                watcher.send_first(
                    (await self._messages("connect", [watcher.access]))[watcher.access]
                )
            yield

    async def _messages(
        self, cause: Cause, onlookers: Collection[Access], events: Sequence[Event] = ()
    ) -> dict[Access, str]:
        row, history, presence = self.row, self.history, self.audience.presence

        def write() -> dict[Access, str]:
            frames, encoder = Frames(row, history, presence, onlookers, events), FrameEncoder()
            return {one: encoder.encode(frames.message(cause, one)) for one in onlookers}

        return await self.at_position(write)

    async def at_position(self, work: Callable[[], T]) -> T:
        return await self.threads.at_position(self.history.game, work)

    async def _ending(self, history: History) -> Ending:
        game, setup = history.game, self.row.setup
        campaign = game.campaign()
        if campaign is None:
            return Ending()
        earned = campaign.award(history.state)
        held = set() if earned is None else {earned.id}
        if setup.crew is None:
            return Ending(next_options=campaign.next_options(setup.options, held))
        if game.custom_components is not None or setup.first_step is not None:
            earned, held = None, set()
        crew = await self.database.read(partial(queries.load_crew, setup.crew))
        held |= crew.held if crew else set()
        return Ending(earned, campaign.next_options(setup.options, held))
