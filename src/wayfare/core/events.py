"""What a step did, as each onlooker saw it."""

from collections.abc import Mapping
from typing import Any

from mypy_extensions import mypyc_attr

from wayfare.core.pickling import Recipe

Json = Mapping[str, Any]


@mypyc_attr(serializable=True)
class Event:
    """One happening. Each form is one of the game's event dicts, told apart by `kind`.

    `public` is what anyone at the table sees, and `private` what the `witnesses` see instead.
    """

    def __init__(
        self, public: Json, private: Json | None = None, witnesses: tuple[int, ...] = ()
    ) -> None:
        self.public = public
        self.private = private
        self.witnesses = witnesses

    def __reduce__(self) -> Recipe:
        return Event, (self.public, self.private, self.witnesses)

    def seen_by(self, seat: int | None) -> Json:
        if self.private is not None and seat in self.witnesses:
            return self.private
        return self.public
