"""How much visitors may hold and how fast they may ask, so that none takes it all."""

import time
from collections import Counter, OrderedDict
from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar

from wayfare.server.refusals import Refusal
from wayfare.server.settings import Rate, Room

MAX_BUCKETS = 20_000
# The address that the running task works for. The host's own machine, None, may take any share.
current_visitor: ContextVar[str | None] = ContextVar("visitor", default=None)


def fits(room: Room, total: int, own: int) -> bool:
    return total <= room.total and (own <= room.per_address or current_visitor.get() is None)


class Quota:
    def __init__(self, room: Room, when_full: str) -> None:
        """`when_full` is a refusal's key."""
        self._room = room
        self._when_full = when_full
        self._total = 0
        self._held: Counter[str | None] = Counter()

    def take(self, amount: int = 1) -> Callable[[], None]:
        """Returns the call that gives it back."""
        visitor = current_visitor.get()
        if not fits(self._room, self._total + amount, self._held[visitor] + amount):
            raise Refusal(self._when_full)
        self._total += amount
        self._held[visitor] += amount

        def give_back() -> None:
            self._total -= amount
            self._held[visitor] -= amount
            if not self._held[visitor]:
                del self._held[visitor]

        return give_back

    @contextmanager
    def holding(self, amount: int = 1) -> Iterator[None]:
        give_back = self.take(amount)
        try:
            yield
        finally:
            give_back()


class RateLimit:
    """Token buckets: a burst is fine, and a flood is refused."""

    def __init__(self, rate: Rate, when_spent: str) -> None:
        """`when_spent` is a refusal's key."""
        self._rate = rate
        self._when_spent = when_spent
        self._buckets: OrderedDict[Hashable, tuple[float, float]] = OrderedDict()

    def spend(self, key: Hashable) -> None:
        """A key of None, as for the host's own machine, is never refused."""
        if key is None:
            return
        now = time.monotonic()
        left, then = self._buckets.pop(key, (self._rate.burst, now))
        left = min(self._rate.burst, left + (now - then) * self._rate.per_second)
        self._buckets[key] = (left - 1 if left >= 1 else left, now)
        if len(self._buckets) > MAX_BUCKETS:
            self._buckets.popitem(last=False)
        if left < 1:
            raise Refusal(self._when_spent)

    def refund(self, key: Hashable) -> None:
        if key in self._buckets:
            left, then = self._buckets[key]
            self._buckets[key] = (left + 1, then)
