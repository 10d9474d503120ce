"""One club in memory: who is in it, and who is looking at it."""

import asyncio
from collections.abc import AsyncIterator, Iterable
from contextlib import asynccontextmanager
from typing import get_args
from weakref import WeakKeyDictionary

from pydantic_core import to_json

from wayfare.core.names import unlike
from wayfare.server.api.answers import ClubPart
from wayfare.server.api.club_answers import ClubMessage
from wayfare.server.refusals import Refusal
from wayfare.server.runtime import Runtime
from wayfare.server.store.clubs import Member
from wayfare.server.tables.audience import Watcher


class Club:
    """A change takes the player's lock first, if it needs that; then this one; then a table's."""

    def __init__(
        self, runtime: Runtime, id: str, name: str, invitation: str, members: Iterable[Member]
    ) -> None:
        self.id = id
        self.name = name
        self.invitation = invitation
        self.members = {member.player: member for member in members}
        self.lock = asyncio.Lock()
        self.recomputing = False
        # Those of its tables too, each with the member on whose account it was let in.
        self.sockets: WeakKeyDictionary[Watcher, str] = WeakKeyDictionary()
        self._limits = runtime.limits
        self._threads = runtime.threads
        self._watchers: set[Watcher] = set()
        self._unannounced: set[ClubPart] = set()

    def member(self, player: str | None) -> Member:
        if player is None or player not in self.members:
            raise Refusal("not_a_member")
        return self.members[player]

    def organiser(self, player: str | None) -> Member:
        if not (member := self.member(player)).is_organiser:
            raise Refusal("not_an_organiser")
        return member

    def named(self, player: str) -> Member:
        """Someone whom a request is about."""
        if player not in self.members:
            raise Refusal("no_such_member")
        return self.members[player]

    async def free_name(self, wanted: str, player: str) -> str:
        """Call it under the lock."""
        others = [one.name for one in self.members.values() if one.player != player]
        return await self._threads.replaying(None).run(unlike, wanted, others)

    def drop(self, player: str) -> None:
        self.members.pop(player, None)
        for watcher, owner in self.sockets.items():
            if owner == player:
                watcher.dismiss(Refusal("not_a_member"))

    @asynccontextmanager
    async def watched_by(self, watcher: Watcher) -> AsyncIterator[None]:
        player = self.member(watcher.player).player
        if sum(one.player == player for one in self._watchers) >= self._limits.sockets_per_seat:
            raise Refusal("sockets_full")
        self.sockets[watcher] = player
        self._watchers.add(watcher)
        watcher.send(_message(get_args(ClubPart)))
        try:
            yield
        finally:
            self._watchers.remove(watcher)

    def changed(self, *parts: ClubPart) -> None:
        """Every page asks again when it hears, so news gathers for longer the more there are."""
        if not self._watchers:
            return
        if not self._unannounced:
            wait = self._limits.club_news_seconds * len(self._watchers)
            asyncio.get_running_loop().call_later(wait, self._announce)
        self._unannounced.update(parts)

    def _announce(self) -> None:
        text, self._unannounced = _message(self._unannounced), set()
        for watcher in self._watchers:
            watcher.send(text)


def _message(parts: Iterable[ClubPart]) -> str:
    return to_json(ClubMessage(type="club", changed=sorted(parts))).decode()
