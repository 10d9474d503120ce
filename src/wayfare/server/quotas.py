"""Room that visitors hold for a while. No one address can take it all from the others."""

from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar

from wayfare.server.refusals import Refusal
from wayfare.server.settings import Room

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
