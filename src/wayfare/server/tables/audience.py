"""The sockets that watch one table."""

import asyncio
from collections import deque
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from pydantic_core import to_json

from wayfare.server.api.answers import ProblemMessage, ServerMessage, TableMessage
from wayfare.server.caller import SPECTATOR, Access
from wayfare.server.refusals import Refusal
from wayfare.server.settings import Limits
from wayfare.server.store.rows import Seating


def encode(message: ServerMessage) -> str:
    return to_json(message).decode()


class FrameEncoder:
    """Encodes one moment for several seats. What their views share is encoded only once."""

    def __init__(self) -> None:
        # Each part is kept beside its text, so that its id stays its own.
        self._encoded: dict[tuple[str, int], tuple[object, bytes]] = {}

    def encode(self, message: TableMessage) -> str:
        rest = {key: value for key, value in message.items() if key != "view"}
        view = b",".join([self._member(key, part) for key, part in message["view"].items()])
        return (b'{"view":{%b},%b' % (view, to_json(rest)[1:])).decode()

    def _member(self, key: str, part: object) -> bytes:
        if (key, id(part)) not in self._encoded:
            self._encoded[key, id(part)] = part, to_json({key: part})[1:-1]
        return self._encoded[key, id(part)][1]


def problem_message(refusal: Refusal) -> ProblemMessage:
    return {"type": "problem", **refusal.problem()}


@dataclass(eq=False, repr=False)
class Watcher:
    """One socket's outbox. Only a `social` one gets presence, chat and notices."""

    digests: frozenset[str]
    player: str | None
    social: bool
    capacity: int
    looking: bool = True
    # Whether the socket ended without a goodbye, and so may have been dead for a while.
    lost: bool = False
    access: Access = SPECTATOR
    dismissal: Refusal | None = None
    _unsent: deque[str] = field(default_factory=deque)
    _ready: asyncio.Event = field(default_factory=asyncio.Event)

    def send(self, text: str) -> None:
        if len(self._unsent) >= self.capacity:
            self.dismiss(Refusal("fell_behind"))
        elif self.dismissal is None:
            self._unsent.append(text)
            self._ready.set()

    def send_first(self, text: str) -> None:
        """Goes ahead of any news that came while it was being written."""
        self._unsent.appendleft(text)
        self._ready.set()

    def dismiss(self, why: Refusal) -> None:
        self.dismissal = why
        self._unsent.clear()
        self._ready.set()

    async def next(self) -> str:
        """Raises the dismissal, once there is one."""
        while not self._unsent:
            if self.dismissal is not None:
                raise Refusal(self.dismissal.key, **self.dismissal.values)
            self._ready.clear()
            await self._ready.wait()
        return self._unsent.popleft()


class Presence(NamedTuple):
    online: set[int]
    spectators: int


class Audience:
    def __init__(self, limits: Limits) -> None:
        self._limits = limits
        self._watchers: list[Watcher] = []

    @property
    def onlookers(self) -> set[Access]:
        return {watcher.access for watcher in self._watchers}

    @property
    def presence(self) -> Presence:
        return Presence(
            online={seat for watcher in self._watchers for seat in watcher.access.seats},
            spectators=sum(not watcher.access.is_member for watcher in self._watchers),
        )

    def looking_for(self, seat: int) -> list[Watcher]:
        return [one for one in self._watchers if one.looking and seat in one.access.seats]

    def is_looking(self, player: str) -> bool:
        return any(one.looking and one.player == player for one in self._watchers)

    def admit(self, watcher: Watcher, seating: Seating) -> None:
        watcher.access = Access.of(seating, watcher.digests, watcher.player)
        # Counted apart, so that a crowd can never lock a player out.
        alike = sum(other.access == watcher.access for other in self._watchers)
        limits = self._limits
        if alike >= (limits.sockets_per_seat if watcher.access.is_member else limits.spectators):
            raise Refusal("audience_full")
        self._watchers.append(watcher)
        self._announce_presence(but=watcher)

    def remove(self, watcher: Watcher) -> None:
        self._watchers.remove(watcher)
        self._announce_presence()

    def check_tokens(self, seating: Seating) -> None:
        for watcher in self._watchers:
            watcher.access = Access.of(seating, watcher.digests, watcher.player)

    def show(self, texts: Mapping[Access, str], presence: Presence) -> None:
        """`presence` is what the texts say, and someone may have left while they were written."""
        for watcher in self._watchers:
            watcher.send(texts[watcher.access])
        if presence != self.presence:
            self._announce_presence()

    def announce(self, message: ServerMessage, but: Watcher | None = None) -> None:
        text = encode(message)
        for watcher in self._watchers:
            if watcher.social and watcher is not but:
                watcher.send(text)

    def dismiss(self, why: Refusal) -> None:
        for watcher in self._watchers:
            watcher.dismiss(why)

    def _announce_presence(self, but: Watcher | None = None) -> None:
        online, spectators = self.presence
        self.announce({"type": "presence", "online": sorted(online), "spectators": spectators}, but)
