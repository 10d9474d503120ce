"""Which player a token belongs to, and how a device gets one."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from weakref import WeakKeyDictionary, WeakValueDictionary

from cachetools import LRUCache

from wayfare.server import tokens
from wayfare.server.api.answers import Code, Named, Pairing, SignedIn
from wayfare.server.caller import Caller
from wayfare.server.quotas import RateLimit, current_visitor
from wayfare.server.refusals import Refusal
from wayfare.server.runtime import Runtime
from wayfare.server.store import players
from wayfare.server.store.database import Write
from wayfare.server.store.rows import Device
from wayfare.server.tables.audience import Watcher

REMEMBERED_TOKENS = 50_000
MAX_AGENT_CHARS = 300


class Devices:
    def __init__(self, runtime: Runtime) -> None:
        self._runtime = runtime
        limits = runtime.limits
        self._known: LRUCache[str, Device | None] = LRUCache(REMEMBERED_TOKENS)
        self._forgettings = 0
        self.sockets: WeakKeyDictionary[Watcher, Device] = WeakKeyDictionary()
        self._wrong_codes = RateLimit(limits.wrong_codes, "too_many_wrong_codes")
        self._wrong_codes_in_all = RateLimit(limits.wrong_codes_in_all, "too_many_wrong_codes")
        self._locks: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()

    async def find(self, token: str) -> Device | None:
        digest = tokens.digest(token)
        while digest not in self._known:
            forgettings = self._forgettings
            device = await self._runtime.database.read(players.find_device, digest)
            # It may have been signed out while it was being read.
            if forgettings == self._forgettings:
                self._known[digest] = device
        return self._known[digest]

    def lock(self, player: str) -> asyncio.Lock:
        """Held while a player gains a seat or a code, and while a device of theirs is ended."""
        return self._locks.setdefault(player, asyncio.Lock())

    @asynccontextmanager
    async def acting(self, device: Device | None) -> AsyncIterator[None]:
        """The device stays signed in meanwhile, so no sign-out or merge misses what it gains."""
        if device is None:
            yield
            return
        async with self.lock(device.player):
            await self.check(device)
            yield

    async def check(self, device: Device) -> None:
        if not await self._runtime.database.read(players.has_device, device):
            raise Refusal("signed_out")

    async def end(self, write: Write, player: str, only: str | None = None) -> None:
        """Commits what ends a player and all their devices, or `only` one device."""
        rows = await self._runtime.database.read(players.devices_of, player)
        await self._runtime.database.write(write)
        if only is None:
            self._runtime.stored.players -= 1
        self._forgettings += 1
        for row in rows:
            self._known.pop(row.digest, None)
        for watcher, device in self.sockets.items():
            if device.player == player and only in (None, device.id):
                watcher.dismiss(Refusal("signed_out"))

    async def new_player(self, caller: Caller, name: str, agent: str) -> SignedIn:
        if self._runtime.stored.players >= self._runtime.limits.stored_players:
            raise Refusal("players_full")
        player = tokens.new_id()
        answer = await self._add(caller, player, agent, players.add_player(player, name))
        self._runtime.stored.players += 1
        return answer

    async def _add(self, caller: Caller, player: str, agent: str, first: Write) -> SignedIn:
        answer = SignedIn(id=player, token=tokens.DEVICE_PREFIX + tokens.new_token())
        device, digest = Device(tokens.new_id(), player), tokens.digest(answer["token"])
        addition = players.add_device(device, digest, agent[:MAX_AGENT_CHARS])
        await self._runtime.database.write(first, addition, caller.remembering(answer))
        return answer

    async def new_pairing(self, caller: Caller) -> Pairing:
        seconds = self._runtime.limits.pairing_seconds
        answer = Pairing(code=tokens.new_code(tokens.SHORT_CODE), seconds=seconds)
        digest, player = tokens.code_digest(answer["code"]), caller.signed_in.player
        addition = players.add_pairing(digest, player, seconds)
        await self._runtime.database.write(addition, caller.remembering(answer))
        return answer

    async def new_recovery(self, caller: Caller) -> Code:
        answer = Code(code=tokens.new_code(tokens.LONG_CODE))
        change = players.set_recovery(caller.signed_in.player, tokens.code_digest(answer["code"]))
        await self._runtime.database.write(change, caller.remembering(answer))
        return answer

    async def sign_in(self, caller: Caller, code: str, agent: str) -> SignedIn:
        player = (await self.owner_of(code))["id"]
        async with self.lock(player):
            # It may have been used up, or ended by a sign-out, while this waited.
            await self.owner_of(code)
            use = players.use_pairing(tokens.code_digest(code))
            return await self._add(caller, player, agent, use)

    async def owner_of(self, code: str) -> Named:
        """A long code cannot be guessed, so no flood of guesses ever shuts it out."""
        is_short = len(tokens.signs_of(code)) < tokens.LONG_CODE
        # This machine counts too: another user of it, or a tunnel, may be guessing.
        own = (self._wrong_codes, current_visitor.get() or "host")
        allowances = [own, (self._wrong_codes_in_all, "all")] if is_short else []
        for rate, key in allowances:
            rate.spend(key)
        digest = tokens.code_digest(code)
        found = await self._runtime.database.read(players.player_with_code, digest)
        if found is None:
            raise Refusal("wrong_code")
        for rate, key in allowances:
            rate.refund(key)
        return Named(id=found.id, name=found.name)
