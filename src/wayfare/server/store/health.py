"""Whether the server can still save a move."""

import asyncio
import shutil
import time
from pathlib import Path

from sqlalchemy import Connection

from wayfare.server.refusals import Refusal
from wayfare.server.settings import Limits
from wayfare.server.store.database import Database
from wayfare.server.store.folder import DATABASE_FILE, SMALLEST_DATABASE

# More than a move needs, so that the last few free pages do not pass for room.
TRIAL_BYTES = 65_536


class Health:
    def __init__(self, database: Database, folder: Path, limits: Limits) -> None:
        self._database = database
        self._folder = folder
        self._limits = limits
        self._trying = asyncio.Lock()
        self._next_trial = 0.0
        self._failures_before_success = 0

    async def check(self) -> None:
        """Refuses from a failed write until a trial one succeeds. Trials are rationed."""
        await asyncio.to_thread(self._check_disk)
        async with self._trying:
            if time.monotonic() >= self._next_trial:
                self._next_trial = time.monotonic() + self._limits.health_seconds
                await self._database.write(_trial)
                self._failures_before_success = self._database.failed_writes
        if self._database.failed_writes > self._failures_before_success:
            raise Refusal("last_save_failed")

    def _check_disk(self) -> None:
        """Writes go on succeeding for a while on a full disk, and for good to a deleted file."""
        try:
            size = (self._folder / DATABASE_FILE).stat().st_size
        except OSError:
            size = 0
        if size < SMALLEST_DATABASE:
            raise Refusal("database_gone")
        if shutil.disk_usage(self._folder).free < self._limits.free_disk_bytes:
            raise Refusal("disk_full")


def _trial(connection: Connection) -> None:
    # The driver starts no transaction for these by itself.
    connection.exec_driver_sql("SAVEPOINT trial")
    connection.exec_driver_sql(f"CREATE TABLE trial AS SELECT zeroblob({TRIAL_BYTES}) AS filling")
    connection.exec_driver_sql("DROP TABLE trial")
    connection.exec_driver_sql("RELEASE trial")
