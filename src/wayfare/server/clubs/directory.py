"""Finds clubs, and keeps those who are no members away from their tables."""

import asyncio
from collections.abc import Collection, Iterable
from weakref import WeakValueDictionary

from cachetools import LRUCache

from wayfare.server.caller import Caller
from wayfare.server.clubs.club import Club
from wayfare.server.refusals import Refusal, ignoring
from wayfare.server.runtime import Runtime
from wayfare.server.store import clubs
from wayfare.server.store.rows import TableRow

IDLE_MEMBERS = 100_000


class Directory:
    def __init__(self, runtime: Runtime) -> None:
        self._runtime = runtime
        # Whatever uses a club keeps it alive, so there are never two of one club.
        self.alive: WeakValueDictionary[str, Club] = WeakValueDictionary()
        self._recent: LRUCache[str, Club] = LRUCache(
            IDLE_MEMBERS, lambda one: len(one.members) + 10
        )
        self._loading = asyncio.Lock()

    async def find(self, club_id: str) -> Club:
        """One that does not exist is refused as a stranger's would be."""
        if (club := self.alive.get(club_id)) is None:
            async with self._loading:
                club = self.alive.get(club_id) or await self._load(club_id)
        self._recent[club_id] = club
        return club

    async def _load(self, club_id: str) -> Club:
        stored = await self._runtime.database.read(clubs.load_club, club_id)
        if stored is None:
            raise Refusal("not_a_member")
        row, members = stored
        self.alive[club_id] = club = Club(self._runtime, row.id, row.name, row.invitation, members)
        return club

    async def own(self, club_id: str, caller: Caller) -> Club:
        """A club that the caller is a member of."""
        player = caller.signed_in.player
        club = await self.find(club_id)
        club.member(player)
        return club

    async def admit(self, row: TableRow, caller: Caller) -> None:
        if row.setup.club is not None:
            digests = () if caller.digest is None else (caller.digest,)
            member_at(await self.find(row.setup.club), row, digests, caller.player)

    async def visible(self, rows: Iterable[TableRow], caller: Caller) -> list[TableRow]:
        kept = []
        for row in rows:
            with ignoring("not_a_member"):
                await self.admit(row, caller)
                kept.append(row)
        return kept


def member_at(club: Club, row: TableRow, digests: Collection[str], player: str | None) -> str:
    """The player, or one whose token of this table has been shown, if they are a member."""
    owners = [key.player for key in row.seating.keys().values() if key.token in digests]
    return club.member(next((one for one in (player, *owners) if one in club.members), None)).player
