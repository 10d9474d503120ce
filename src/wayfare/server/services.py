"""The parts of a running server, wired together, started and stopped."""

import asyncio
import time
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager, suppress
from typing import TypeVar, TypeVarTuple

from sqlalchemy import Engine

from wayfare.server.caller import Caller
from wayfare.server.clubs import ratings
from wayfare.server.clubs.box import Boxes
from wayfare.server.clubs.directory import Directory
from wayfare.server.clubs.membership import Membership
from wayfare.server.clubs.results import Results
from wayfare.server.clubs.seasons import Seasons
from wayfare.server.players.devices import Devices
from wayfare.server.players.notifier import Notifier
from wayfare.server.players.ownership import Ownership
from wayfare.server.players.push import Push, private_key
from wayfare.server.quotas import Quota, RateLimit
from wayfare.server.receipts import Receipts
from wayfare.server.refusals import Refusal
from wayfare.server.runtime import Runtime
from wayfare.server.settings import Settings
from wayfare.server.store import queries
from wayfare.server.store.database import Database
from wayfare.server.store.health import Health
from wayfare.server.store.rows import Stored, TableRow
from wayfare.server.tables.absence import enforce_deadline
from wayfare.server.tables.crews import Crews
from wayfare.server.tables.lobby import Lobby
from wayfare.server.tables.puzzles import Puzzles
from wayfare.server.tables.registry import Registry
from wayfare.server.tables.table import Table
from wayfare.server.tables.uploads import Uploads
from wayfare.server.thinking.analysis import AnalysisService
from wayfare.server.thinking.bots import Bots
from wayfare.server.thinking.hints import HintService
from wayfare.server.thinking.reviews import ReviewService
from wayfare.server.thinking.roster import Roster

T = TypeVar("T")
Args = TypeVarTuple("Args")


class Services(Runtime):
    def __init__(
        self, settings: Settings, database: Database, stored: Stored, push_key: str
    ) -> None:
        super().__init__(settings, database, stored)
        limits = self.limits
        self.health = Health(database, settings.data, limits)
        self.roster = Roster(self)
        self.bots = Bots(self, self.roster)
        self.hints = HintService(self)
        self.reviews = ReviewService(self)
        self.analysis = AnalysisService(self)
        self.puzzles = Puzzles(self)
        self.push = Push(settings, push_key)
        self.notifier = Notifier(self, self.push)
        self.receipts = Receipts(database, limits)
        self.registry = Registry(self, self)
        self.clubs = Directory(self)
        self.uploads = Uploads(self)
        self.crews = Crews(self)
        self.lobby = Lobby(
            self,
            self.registry,
            self.uploads,
            self.puzzles,
            self.crews,
            self.bots.check,
            self.clubs.admit,
        )
        self.membership = Membership(self, self.clubs, self.registry)
        self.seasons = Seasons(self, self.clubs, self.lobby)
        self.boxes = Boxes(self, self.clubs)
        self.results = Results(self, self.registry, self.boxes, self.crews)
        self.devices = Devices(self)
        self.ownership = Ownership(
            self, self.registry, self.devices, self.crews, self.reviews, self.membership
        )
        self.creations = RateLimit(limits.creations, "too_many_creations")
        self.new_players = RateLimit(limits.new_players, "too_many_sign_ins")
        self.player_changes = RateLimit(limits.player_changes, "too_many_player_changes")
        self.replaying = RateLimit(limits.replaying, "too_many_replays")
        self.chat_rate = RateLimit(limits.chat, "too_many_messages")
        self.nudges = RateLimit(limits.nudges, "just_nudged")
        self.seat_changes = RateLimit(limits.seat_changes, "too_many_seat_changes")
        self.challenges = RateLimit(limits.challenges, "too_many_challenges")
        self.exports = RateLimit(limits.exports, "too_many_exports")
        self.sockets = Quota(limits.sockets, "sockets_full")

    async def acquire(
        self, caller: Caller, work: Callable[[*Args], Awaitable[T]], *args: *Args
    ) -> T:
        """For a request that gives its caller a seat, the host's role or a code."""
        async with self.devices.acting(caller.device):
            return await self.receipts.once(caller.receipt, work, *args)

    async def table(self, table_id: str, caller: Caller) -> Table:
        """How every request finds its table, since a club's is for its members alone."""
        table = await self.registry.table(table_id)
        await self.clubs.admit(table.row, caller)
        return table

    def table_added(self, table: Table) -> None:
        self.notifier.added(table)
        self._tell_club(table.row, ended=False)

    def table_changed(self, table: Table, before: TableRow) -> None:
        self.bots.wake(table)
        self.notifier.changed(table, before)
        row = table.row
        if row.setup.club is not None and _as_listed(row) != _as_listed(before):
            self._tell_club(row, ended=row.status == "over" != before.status)

    def table_deleted(self, row: TableRow) -> None:
        self._tell_club(row, ended=True)

    def _tell_club(self, row: TableRow, ended: bool) -> None:
        if row.setup.club is None:
            return
        if club := self.clubs.alive.get(row.setup.club):
            club.changed("tables")
            if ended:
                club.changed("results")
                self.tasks.start(ratings.refresh(self, club))
        if ended and row.setup.season is not None:
            self.tasks.start(self.seasons.advance(row.setup.club, row.setup.season))

    async def resume_bots(self) -> None:
        """Loading a table wakes its bot. Every other table can wait until it is asked for."""
        for table_id in await self.database.read(queries.tables_awaiting_bots):
            with suppress(Refusal):
                await self.registry.table(table_id)

    async def sweep(self) -> None:
        """Enforces deadlines and drops old receipts. What fails is tried again next time."""
        unreadable: set[str] = set()
        while True:
            await asyncio.sleep(self.limits.sweep_seconds)
            with suppress(Refusal):
                await self.receipts.drop_old()
            with suppress(Refusal):
                overdue = await self.database.read(queries.overdue_tables, time.time())
                for table_id in set(overdue) - unreadable:
                    if table := await self.registry.find(table_id):
                        await enforce_deadline(table)
                    else:
                        unreadable.add(table_id)

    async def sweep_clubs(self) -> None:
        """Apart from `sweep`, since erasing a large club takes a while."""
        while True:
            await asyncio.sleep(self.limits.sweep_seconds)
            for job in (self.seasons.advance_all, self.membership.erase_closed):
                with suppress(Refusal):
                    await job()


def _as_listed(row: TableRow) -> object:
    """What a club's page shows of a table, which no move changes but the last."""
    seats = [(one.name, one.bot, one.invited, one.resigned) for one in row.seating.seats]
    return row.status, row.title, seats


@asynccontextmanager
async def running(settings: Settings, engine: Engine) -> AsyncIterator[Services]:
    database, now = Database(engine), time.time()
    # Nobody could move while the server was stopped. A full disk must not stop it from starting.
    with suppress(Refusal):
        await database.write(queries.postpone_deadlines(now, now + settings.limits.grace_seconds))
    stored = await database.read(queries.count_stored)
    services = Services(settings, database, stored, await private_key(database))
    services.tasks.start(services.resume_bots())
    services.tasks.start(services.sweep())
    services.tasks.start(services.sweep_clubs())
    try:
        yield services
    finally:
        await services.tasks.close()
        services.notifier.close()
        for queue in (services.jobs, services.coach):
            await asyncio.to_thread(queue.pool.close)
        services.threads.close()
        await database.close()
