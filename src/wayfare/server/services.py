"""The parts of a running server, wired together, started and stopped."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from functools import partial

from sqlalchemy import Engine

from wayfare.server.crews import Crews
from wayfare.server.quotas import Quota
from wayfare.server.rates import RateLimit
from wayfare.server.refusals import Refusal
from wayfare.server.settings import Settings
from wayfare.server.store import queries, schema
from wayfare.server.store.database import Database
from wayfare.server.tables.lobby import Lobby
from wayfare.server.tables.registry import Registry
from wayfare.server.tables.uploads import Uploads
from wayfare.server.threads import Threads
from wayfare.server.workers.bots import Bots
from wayfare.server.workers.hints import Hinter
from wayfare.server.workers.pool import Pool
from wayfare.server.workers.reviews import Reviewer
from wayfare.server.workers.tasks import Tasks


class Services:
    def __init__(
        self, settings: Settings, database: Database, tables: int, crews: int, uploaded: int
    ) -> None:
        limits = settings.limits
        self.settings = settings
        self.database = database
        self.tasks = Tasks()
        self.threads = Threads(limits.queued_games, limits.queued_files)
        self.pool = Pool(settings.workers, limits.job_seconds)
        self.bots = Bots(settings, self.pool, self.tasks)
        self.hinter = Hinter(settings, self.pool, self.tasks)
        self.reviewer = Reviewer(settings, database, self.pool, self.threads, self.tasks)
        self.registry = Registry(database, self.threads, limits, tables, self.bots.wake)
        self.uploads = Uploads(database, self.threads, limits, uploaded)
        self.crews = Crews(database, limits.stored_crews - crews)
        self.lobby = Lobby(self.registry, self.uploads, self.crews, self.threads, self.bots.check)
        self.creations = RateLimit(limits.creations, "new tables, crews and uploads")
        self.replaying = RateLimit(limits.replaying, "requests for past moves")
        self.chat_rate = RateLimit(limits.chat, "messages")
        self.seat_changes = RateLimit(limits.seat_changes, "changes of name or seat")
        self.sockets = Quota(
            limits.sockets, "The server has too many connections. Close some tabs."
        )

    async def resume_bots(self) -> None:
        """Loading a table wakes its bot. Every other table can wait until it is asked for."""
        for table_id in await self.database.read(queries.tables_awaiting_bots):
            with suppress(Refusal):
                await self.registry.table(table_id)


@asynccontextmanager
async def running(settings: Settings, engine: Engine) -> AsyncIterator[Services]:
    database = Database(engine)
    tables = await database.read(partial(queries.count, schema.tables))
    crews = await database.read(partial(queries.count, schema.crews))
    services = Services(
        settings, database, tables, crews, await database.read(queries.uploaded_bytes)
    )
    services.tasks.start(services.resume_bots())
    try:
        yield services
    finally:
        await services.tasks.close()
        await services.pool.close()
        services.threads.close()
        await database.close()
