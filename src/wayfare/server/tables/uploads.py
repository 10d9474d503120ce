"""Records that people upload to look at. Each is stored once, under an id made from its content."""

import asyncio
import json

from wayfare.core.names import MAX_NAME_CHARS, distinct_names
from wayfare.core.record import Record
from wayfare.server import tokens
from wayfare.server.api.bodies import RecordFile
from wayfare.server.refusals import Refusal
from wayfare.server.runtime import Runtime
from wayfare.server.store import queries
from wayfare.server.store.rows import Occupant, Seating
from wayfare.server.tables.cache import GameCache
from wayfare.server.tables.history import History
from wayfare.server.tables.replays import Kind, PastGame


def read_record(file: RecordFile) -> tuple[Record, History]:
    text = file if isinstance(file, str) else json.dumps(file, ensure_ascii=False)
    record = Record.from_json(text)
    return record, History.of_record(record)


class Uploads:
    def __init__(self, runtime: Runtime) -> None:
        self._runtime = runtime
        limits = runtime.limits
        self._cache = GameCache(self._load, limits.idle_upload_bytes, limits.custom_table_bytes)
        # Held from asking whether an upload is stored until the room is counted again.
        self._changing = asyncio.Lock()

    async def add(self, file: RecordFile) -> str:
        text, past = await self._runtime.threads.files.run(_checked, file)
        stored, size = self._runtime.stored, len(text.encode())
        async with self._changing:
            added = size if await self._size(past.id) is None else 0
            if added and stored.upload_bytes + added > self._runtime.limits.stored_upload_bytes:
                raise Refusal("uploads_full")
            await self._runtime.database.write(queries.save_upload(past.id, text, size))
            stored.upload_bytes += added
            self._cache.keep(past.id, past)
        return past.id

    async def find(self, upload_id: str) -> PastGame:
        return await self._cache.find(upload_id)

    async def delete(self, upload_id: str) -> None:
        async with self._changing:
            size = await self._size(upload_id)
            if size is None:
                raise Refusal("no_such_upload")
            await self._runtime.database.write(queries.delete_upload(upload_id))
            self._runtime.stored.upload_bytes -= size
            self._cache.forget(upload_id)

    async def _size(self, upload_id: str) -> int | None:
        return await self._runtime.database.read(queries.upload_size, upload_id)

    async def _load(self, upload_id: str) -> PastGame:
        record = await self._runtime.database.read(queries.load_upload, upload_id)
        if record is not None:
            thread = self._runtime.threads.replaying(record.custom_components)
            history = await thread.run(History.of_record, record)
            self._cache.check_room(history)
            # It may have been deleted meanwhile.
            if await self._size(upload_id) is not None:
                return as_past(upload_id, record, history)
        raise Refusal("no_such_replay")


def _checked(file: RecordFile) -> tuple[str, PastGame]:
    given, history = read_record(file)
    # Written afresh, so that it names its edition, and a file's layout makes no second copy.
    record = Record.of(history.state, history.actions, names_in(given))
    text = record.model_dump_json(exclude_none=True)
    return text, as_past(tokens.id_of(text), record, history)


def names_in(record: Record) -> list[str]:
    return distinct_names([name[:MAX_NAME_CHARS].rstrip() for name in record.seat_names()])


def as_past(upload_id: str, record: Record, history: History, kind: Kind = "upload") -> PastGame:
    seats = tuple(Occupant(name=name) for name in names_in(record))
    return PastGame(upload_id, history, Seating(None, seats), kind=kind)
