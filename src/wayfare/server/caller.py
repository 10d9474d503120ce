"""Who is asking, and what they may do at a table."""

from collections.abc import Collection
from typing import NamedTuple

from wayfare.server import tokens
from wayfare.server.receipts import Receipt
from wayfare.server.refusals import Refusal
from wayfare.server.store.database import Write
from wayfare.server.store.rows import Device, Key, Seating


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


class Caller(NamedTuple):
    """A player's `device`, the holder of the table's token with this `digest`, or a stranger."""

    digest: str | None = None
    device: Device | None = None
    receipt: Receipt | None = None

    @property
    def player(self) -> str | None:
        return None if self.device is None else self.device.player

    @property
    def signed_in(self) -> Device:
        if self.device is None:
            raise Refusal("needs_player")
        return self.device

    def key(self, token: str) -> Key:
        """What gives this caller a seat, or the host's role."""
        device = None if self.device is None else self.device.id
        return Key(tokens.digest(token), player=self.player, device=device)

    def remembering(self, answer: object) -> list[Write]:
        """What to commit with a change, so that sending its request again gets this answer."""
        return [] if self.receipt is None else [self.receipt.write(answer)]

    def onlooker(self, seating: Seating) -> Access:
        """Anyone, except that a token which does not work is not passed over in silence."""
        access = Access.of(seating, () if self.digest is None else (self.digest,), self.player)
        if self.digest is not None and not access.is_member:
            raise Refusal("needs_table_token")
        return access

    def member(self, seating: Seating) -> Access:
        """Someone with a seat, or the host."""
        access = self.onlooker(seating)
        if not access.is_member:
            raise Refusal("needs_table_token" if self.player is None else "no_seat")
        return access

    def likely_seat(self, seating: Seating, likely: int | None) -> int:
        """That seat if it is the caller's, and otherwise their first."""
        seats = self.member(seating).seats
        if not seats:
            raise Refusal("host_has_no_seat")
        return likely if likely is not None and likely in seats else seats[0]

    def named_seat(self, seating: Seating, named: int | None) -> int:
        seat = self.likely_seat(seating, named)
        if named not in (None, seat):
            raise Refusal("not_your_seat")
        return seat

    def require_host(self, seating: Seating) -> None:
        if not self.member(seating).host:
            raise Refusal("not_the_host")
