"""Who is asking."""

from typing import NamedTuple

from wayfare.server import tokens
from wayfare.server.receipts import Receipt
from wayfare.server.refusals import Refusal
from wayfare.server.store.database import Write
from wayfare.server.store.rows import Device, Key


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
