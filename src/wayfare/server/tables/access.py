"""What a player, or a set of tokens, may do at a table."""

from collections.abc import Collection
from typing import NamedTuple

from wayfare.server.caller import Caller
from wayfare.server.refusals import Refusal
from wayfare.server.store.rows import Seating


class Access(NamedTuple):
    seats: tuple[int, ...] = ()
    host: bool = False

    @classmethod
    def of(cls, seating: Seating, digests: Collection[str], player: str | None) -> "Access":
        held = [
            holder
            for holder, key in seating.keys().items()
            if key.token in digests or (player is not None and key.player == player)
        ]
        return cls(tuple(seat for seat in held if seat is not None), None in held)

    @property
    def is_member(self) -> bool:
        return self.host or bool(self.seats)

    @property
    def first_seat(self) -> int | None:
        return self.seats[0] if self.seats else None


SPECTATOR = Access()


def onlooker(seating: Seating, caller: Caller) -> Access:
    """Anyone, except that a token which does not work is not passed over in silence."""
    access = Access.of(seating, () if caller.digest is None else (caller.digest,), caller.player)
    if caller.digest is not None and not access.is_member:
        raise Refusal("needs_table_token")
    return access


def member(seating: Seating, caller: Caller) -> Access:
    """Someone with a seat, or the host."""
    access = onlooker(seating, caller)
    if not access.is_member:
        raise Refusal("needs_table_token" if caller.player is None else "no_seat")
    return access


def likely_seat(seating: Seating, caller: Caller, likely: int | None) -> int:
    """That seat if it is the caller's, and otherwise their first."""
    seats = member(seating, caller).seats
    if not seats:
        raise Refusal("host_has_no_seat")
    return likely if likely is not None and likely in seats else seats[0]


def named_seat(seating: Seating, caller: Caller, named: int | None) -> int:
    seat = likely_seat(seating, caller, named)
    if named not in (None, seat):
        raise Refusal("not_your_seat")
    return seat


def require_host(seating: Seating, caller: Caller) -> None:
    if not member(seating, caller).host:
        raise Refusal("not_the_host")
