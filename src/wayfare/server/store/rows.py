"""What is stored of a table besides its steps. A field added later needs a default."""

from dataclasses import dataclass, replace
from typing import Any, Self

from wayfare.core.campaign import Trophy
from wayfare.core.info import OptionValue
from wayfare.server.api.answers import Status


@dataclass(frozen=True, slots=True)
class Setup:
    """`first_step` is None for a game dealt here, or else how many steps came from a record."""

    game: str
    players: int
    options: dict[str, OptionValue]
    rules_version: int
    components_id: str
    bot_seed: int
    hints: bool = False
    crew: str | None = None
    first_step: int | None = None


@dataclass(frozen=True, slots=True)
class Key:
    """The digests of a token, and of the code that would move it to another device."""

    token: str
    transfer: str | None = None


@dataclass(frozen=True, slots=True)
class Sitter:
    name: str | None = None
    bot: str | None = None
    key: Key | None = None
    hints_used: int = 0

    @property
    def is_free(self) -> bool:
        return self.key is None and self.bot is None


@dataclass(frozen=True, slots=True)
class Seating:
    host: Key | None
    seats: tuple[Sitter, ...]

    @property
    def is_full(self) -> bool:
        return not any(sitter.is_free for sitter in self.seats)

    def with_seat(self, seat: int, **changes: Any) -> Self:
        changed = replace(self.seats[seat], **changes)
        return replace(self, seats=(*self.seats[:seat], changed, *self.seats[seat + 1 :]))

    def keys(self) -> dict[int | None, Key]:
        """By seat, with None for the host."""
        held = [(None, self.host), *((seat, s.key) for seat, s in enumerate(self.seats))]
        return {holder: key for holder, key in held if key is not None}

    def with_key(self, holder: int | None, key: Key) -> Self:
        return replace(self, host=key) if holder is None else self.with_seat(holder, key=key)


@dataclass(frozen=True, slots=True)
class Ending:
    trophy: Trophy | None = None
    next_options: dict[str, OptionValue] | None = None
    next_table: str | None = None


@dataclass(frozen=True, slots=True)
class TableRow:
    id: str
    revision: int
    updated_at: float
    to_move: int | None
    setup: Setup
    seating: Seating
    ending: Ending | None = None

    @property
    def status(self) -> Status:
        if self.ending is not None:
            return "over"
        return "playing" if self.seating.is_full else "waiting"

    @property
    def bot_to_move(self) -> str | None:
        return None if self.to_move is None else self.seating.seats[self.to_move].bot


@dataclass(frozen=True, slots=True)
class CrewRow:
    id: str
    game: str
    name: str
    trophies: tuple[Trophy, ...] = ()

    @property
    def held(self) -> set[str]:
        return {trophy.id for trophy in self.trophies}
