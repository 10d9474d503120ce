"""Lets a request be sent again: it does nothing twice, and gets the answer that it got at first.

Answers hold tokens, so each is encrypted with a key that only the request itself gives.
"""

import asyncio
import hashlib
import secrets
import time
from collections.abc import Awaitable, Callable, Hashable
from functools import partial
from typing import TypeVar, TypeVarTuple, cast
from weakref import WeakValueDictionary

from cryptography.hazmat.primitives.ciphers.aead import AESGCM
from pydantic_core import from_json, to_json

from wayfare.server.quotas import RateLimit
from wayfare.server.refusals import Refusal
from wayfare.server.settings import Limits
from wayfare.server.store import receipts
from wayfare.server.store.database import Database, Write

NONCE_BYTES = 12

T = TypeVar("T")
Args = TypeVarTuple("Args")


class Receipt:
    def __init__(self, request: bytes) -> None:
        digest = hashlib.sha512(request).digest()
        self.id, self._key = digest[:16], digest[32:]
        self.is_written = False

    def write(self, answer: object) -> Write:
        self.is_written = True
        nonce = secrets.token_bytes(NONCE_BYTES)
        sealed = nonce + AESGCM(self._key).encrypt(nonce, to_json(answer), None)
        return partial(receipts.add_receipt, self.id, sealed)

    def read(self, sealed: bytes) -> object:
        nonce, text = sealed[:NONCE_BYTES], sealed[NONCE_BYTES:]
        return from_json(AESGCM(self._key).decrypt(nonce, text, None))


class Receipts:
    def __init__(self, database: Database, limits: Limits) -> None:
        self._database = database
        self._limits = limits
        self._in_progress: WeakValueDictionary[bytes, asyncio.Lock] = WeakValueDictionary()

    async def once(
        self, receipt: Receipt | None, work: Callable[[*Args], Awaitable[T]], *args: *Args
    ) -> T:
        """Work that makes something commits the receipt with it, so that no crash parts them."""
        if receipt is None:
            return await work(*args)
        async with self._lock(receipt):
            if sealed := await self._find(receipt):
                return cast(T, receipt.read(sealed))
            answer = await work(*args)
            if not receipt.is_written:
                await self._database.write(receipt.write(answer))
            return answer

    async def unless_done(self, receipt: Receipt | None, work: Callable[[], Awaitable[T]]) -> T:
        """For work that is always refused a second time, as a move is. It saves each one a read."""
        try:
            return await work()
        except Refusal:
            if receipt is not None and (sealed := await self._find(receipt)):
                return cast(T, receipt.read(sealed))
            raise

    async def charge(self, receipt: Receipt | None, rate: RateLimit, key: Hashable) -> None:
        """A request that has been done is answered again, even if that used up the allowance."""
        try:
            rate.spend(key)
        except Refusal:
            if receipt is None:
                raise
            async with self._lock(receipt):
                if not await self._find(receipt):
                    raise

    def _lock(self, receipt: Receipt) -> asyncio.Lock:
        return self._in_progress.setdefault(receipt.id, asyncio.Lock())

    async def _find(self, receipt: Receipt) -> bytes | None:
        return await self._database.read(receipts.load_answer, receipt.id)

    async def drop_old(self) -> None:
        before, keep = time.time() - self._limits.receipt_seconds, self._limits.stored_receipts
        while (last := await self._database.read(receipts.last_to_drop, before, keep)) is not None:
            await self._database.write(receipts.drop_receipts(last))
