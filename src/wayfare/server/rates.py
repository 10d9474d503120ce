"""Token buckets: a burst is fine, and a flood is refused."""

import time
from collections import OrderedDict
from collections.abc import Hashable

from wayfare.server.refusals import Refusal
from wayfare.server.settings import Rate

MAX_KEYS = 20_000


class RateLimit:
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
        if len(self._buckets) > MAX_KEYS:
            self._buckets.popitem(last=False)
        if left < 1:
            raise Refusal(self._when_spent)

    def refund(self, key: Hashable) -> None:
        if key in self._buckets:
            left, then = self._buckets[key]
            self._buckets[key] = (left + 1, then)
