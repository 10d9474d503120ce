"""A fingerprint of everything that each seat has seen and done, in order."""

import hashlib
import json
from array import array
from collections.abc import Sequence
from dataclasses import dataclass

from wayfare.core.events import Event
from wayfare.core.state import State


@dataclass(frozen=True)
class Recall:
    """The fingerprints as of `state`, which nothing changes. The last is a spectator's."""

    state: State
    fingerprints: tuple[str, ...]

    @classmethod
    def at_start(cls, state: State) -> "Recall":
        return cls(state.clone(), ("",) * (state.game.players + 1))

    def after(self, actions: Sequence[int]) -> "Recall":
        state = self.state.clone()
        onlookers = [*range(state.game.players), None]
        fingerprints = self.fingerprints
        for action in actions:
            mover, reveals = state.to_move(), state.reveals(action)
            journal: list[Event] = []
            state.journal = journal
            state.step(action)
            fingerprints = tuple(
                _extend(
                    past,
                    [mover, action if seat == mover else None],
                    [event.seen_by(seat) for event in journal],
                    # Events leave out what a player is meant to remember unaided.
                    view_digest(state, seat) if reveals else None,
                )
                for seat, past in zip(onlookers, fingerprints, strict=True)
            )
        state.journal = None
        return Recall(state, fingerprints)

    def resampled(self, state: State, seat: int) -> "Recall":
        """For a world that `seat` imagines: the others know the public past and their cards."""
        *by_seat, public = self.fingerprints
        imagined = [
            past if other == seat else _extend(public, view_digest(state, other))
            for other, past in enumerate(by_seat)
        ]
        return Recall(state.clone(), (*imagined, public))

    def __deepcopy__(self, memo: object) -> "Recall":
        return self


def _extend(past: str, *seen: object) -> str:
    return _digest(json.dumps([past, *seen]).encode())


def view_digest(state: State, seat: int | None) -> str:
    """A digest of the present. A seat's array is far quicker to make than its view."""
    if seat is None:
        return _digest(state.describe(None).encode())
    return _digest(array("f", state.observe(seat)).tobytes())


def _digest(data: bytes) -> str:
    return hashlib.blake2s(data, digest_size=16).hexdigest()
