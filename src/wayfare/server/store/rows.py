"""What is stored, apart from a table's steps. A field added later needs a default."""

from dataclasses import dataclass, replace
from typing import Any, NamedTuple, Self

from wayfare.core.campaign import Trophy
from wayfare.core.info import OptionValue
from wayfare.server.api.answers import Status, Unrated

# Plays for someone who has resigned or run out of time.
STAND_IN = "normal"


@dataclass(frozen=True, slots=True)
class TableSetup:
    """`first_step` is None for a game dealt here, or else how many steps came from a record.

    At a `club`, `house_rules` is their name, and `unrated` any reason that the set-up gives.
    """

    game: str
    players: int
    options: dict[str, OptionValue]
    rules_version: int
    components_id: str
    bot_seed: int
    hints: bool = False
    crew: str | None = None
    first_step: int | None = None
    days_per_move: int | None = None
    club: str | None = None
    season: str | None = None
    house_rules: str | None = None
    unrated: Unrated | None = None


@dataclass(frozen=True, slots=True)
class Key:
    """Who holds a seat or the host's role: whoever has its token, and the player who owns it.

    `token` and `transfer` are digests, the latter of the code that would hand it to someone else.
    The token of a player's seat lasts only while the `device` that has it is signed in.
    """

    token: str | None
    transfer: str | None = None
    player: str | None = None
    device: str | None = None

    def same_holder(self, other: "Key") -> bool:
        same_token = self.token is not None and self.token == other.token
        return same_token or (self.player is not None and self.player == other.player)


@dataclass(frozen=True, slots=True)
class Invited:
    """A seat that is `declined` stays closed to the other members until its host opens it."""

    player: str
    name: str
    declined: bool = False


@dataclass(frozen=True, slots=True)
class Occupant:
    """A `freed` seat keeps its name and cards until someone rejoins it.

    A `removable` bot was called into a free seat, and no person has moved since.
    `bot_name` is what the seat was called in the game that this one plays on from.
    At a club, a free seat may be kept for someone `invited`, and a member's second is a `guest`'s.
    Where the game is rated, `bot_moves` are counted, and `missed` lasts from a deadline that
    passed until their next move.
    """

    name: str | None = None
    bot: str | None = None
    key: Key | None = None
    hints_used: int = 0
    freed: bool = False
    resigned: bool = False
    removable: bool = False
    bot_name: str | None = None
    invited: Invited | None = None
    guest: bool = False
    bot_moves: int = 0
    missed: bool = False

    def is_kept_for(self, player: str | None) -> bool:
        return self.invited is not None and self.invited.player == player

    @property
    def is_free(self) -> bool:
        return self.name is None and self.bot is None

    @property
    def is_bot(self) -> bool:
        """Whether a bot has it for its own, and stands in for nobody."""
        return self.name is None and self.bot is not None


@dataclass(frozen=True, slots=True)
class Seating:
    """`late` is the seat whose time ran out, for as long as a bot is playing that turn.

    `joined` are the steps within undo's reach that were sent as one move with the step before.
    """

    host: Key | None
    seats: tuple[Occupant, ...]
    late: int | None = None
    joined: tuple[int, ...] = ()

    @property
    def is_full(self) -> bool:
        return not any(occupant.is_free for occupant in self.seats)

    def with_occupant(self, seat: int, occupant: Occupant) -> Self:
        return replace(self, seats=(*self.seats[:seat], occupant, *self.seats[seat + 1 :]))

    def with_seat(self, seat: int, **changes: Any) -> Self:
        return self.with_occupant(seat, replace(self.seats[seat], **changes))

    def settled(self) -> Self:
        """Once a person has acted, no bot can be removed."""
        if not any(occupant.removable for occupant in self.seats):
            return self
        return replace(self, seats=tuple(replace(one, removable=False) for one in self.seats))

    def keys(self) -> dict[int | None, Key]:
        """By seat, with None for the host."""
        held = [(None, self.host), *((seat, s.key) for seat, s in enumerate(self.seats))]
        return {holder: key for holder, key in held if key is not None}

    def with_key(self, holder: int | None, key: Key | None) -> Self:
        return replace(self, host=key) if holder is None else self.with_seat(holder, key=key)

    def hosted(self) -> Self:
        """A table that has lost its host gets the first of its people for one."""
        if self.host is not None:
            return self
        heirs = (replace(one.key, transfer=None) for one in self.seats if one.key is not None)
        return replace(self, host=next(heirs, None))

    def players(self) -> dict[str, list[int]]:
        """Each player's seats. A host may have none."""
        found: dict[str, list[int]] = {}
        for holder, key in self.keys().items():
            if key.player is not None:
                found.setdefault(key.player, []).extend(() if holder is None else (holder,))
        return found

    def player_at(self, seat: int | None) -> str | None:
        """With None for a seat, the host."""
        key = self.host if seat is None else self.seats[seat].key
        return None if key is None else key.player

    def bot_at(self, seat: int) -> str | None:
        return self.seats[seat].bot or (STAND_IN if seat == self.late else None)


@dataclass(frozen=True, slots=True)
class Ending:
    """A table that ended before `scores` were stored gets them when it next changes."""

    trophy: Trophy | None = None
    next_options: dict[str, OptionValue] | None = None
    next_table: str | None = None
    scores: list[int] | None = None
    winners: list[int] | None = None
    unlocked: tuple[str, ...] = ()
    opponent_score: int | None = None


@dataclass(frozen=True, slots=True)
class TableRow:
    id: str
    revision: int
    updated_at: float
    to_move: int | None
    setup: TableSetup
    seating: Seating
    ending: Ending | None = None
    title: str | None = None
    due_at: float | None = None

    @property
    def status(self) -> Status:
        if self.ending is not None:
            return "over"
        return "playing" if self.seating.is_full else "waiting"

    @property
    def unrated(self) -> Unrated | None:
        """Why a club's table is not rated. Nothing changes it once the game has started."""
        why, seats = self.setup.unrated, self.seating.seats
        if self.setup.club is None or why not in (None, "cooperative"):
            return why
        if any(one.is_bot for one in seats):
            return "bots"
        return why or ("guests" if any(one.guest for one in seats) else None)

    @property
    def is_rated_play(self) -> bool:
        return self.setup.club is not None and self.status == "playing" and self.unrated is None

    @property
    def next_table(self) -> str | None:
        return None if self.ending is None else self.ending.next_table

    @property
    def bot_to_move(self) -> str | None:
        return None if self.to_move is None else self.seating.bot_at(self.to_move)

    @property
    def player_to_move(self) -> str | None:
        if self.to_move is None or self.bot_to_move is not None:
            return None
        return self.seating.player_at(self.to_move)

    @property
    def deadline(self) -> float | None:
        """A bot has none."""
        return self.due_at if self.bot_to_move is None else None

    def with_rematch(self, table_id: str | None) -> Self:
        return replace(self, ending=self.ending and replace(self.ending, next_table=table_id))


class Device(NamedTuple):
    id: str
    player: str


@dataclass(frozen=True, slots=True)
class CrewRow:
    id: str
    game: str
    name: str
    trophies: tuple[Trophy, ...] = ()

    @property
    def held(self) -> set[str]:
        return {trophy.id for trophy in self.trophies}


@dataclass(slots=True)
class Stored:
    """How much there is of what has a limit. Counted at start-up, and kept up from then on."""

    tables: int
    crews: int
    players: int
    clubs: int
    upload_bytes: int
