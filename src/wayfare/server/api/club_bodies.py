"""What clients send about clubs, and about games on the box."""

from typing import Annotated

from pydantic import Field, StringConstraints

from wayfare.kit.component_file import MAX_COMPONENT_CHARS
from wayfare.server.api.bodies import MAX_DAYS_PER_MOVE, MAX_SEATS, Body, Name, Options, Word

MAX_SEASON_MEMBERS = 64
MAX_ROUNDS = 30
MAX_SCORE = 9_999

Entries = Annotated[
    dict[Word, int | Word | Annotated[list[Word], Field(max_length=100)] | None],
    Field(max_length=100, description="By each field's `section.subject`."),
]
ResultId = Annotated[str, StringConstraints(pattern=r"^[A-Za-z0-9_-]{1,64}$")]


class NewClub(Body):
    name: Name
    own_name: Name | None = Field(None, description="In the club. Default: the player's own.")


class Invited(Body):
    invitation: Word


class JoinClub(Invited):
    name: Name | None = Field(None, description="In the club. Default: the player's own.")


class ChangeMember(Body):
    """What is left out stays as it is."""

    name: Name | None = None
    organiser: bool | None = None


class NewHouseRules(Body):
    game: Word
    name: Name
    components: str = Field(max_length=MAX_COMPONENT_CHARS, description="A component file's text.")


class NewSeason(Body):
    name: Name
    game: Word
    members: list[Word] = Field(
        min_length=2, max_length=MAX_SEASON_MEMBERS, description="Their players' ids."
    )
    players: int = Field(ge=2, le=MAX_SEATS, description="The most at one table.")
    rounds: int | None = Field(
        None, ge=1, le=MAX_ROUNDS, description="Default: the fewest in which everyone could meet."
    )
    options: Options = Field(default_factory=dict)
    days_per_move: int | None = Field(None, ge=1, le=MAX_DAYS_PER_MOVE)
    house_rules: Word | None = None


class OpenRound(Body):
    round: int = Field(ge=1, le=MAX_ROUNDS, description="The next one, or this does nothing.")


class Forfeit(Body):
    seat: int


class CorrectedSeat(Body):
    score: int = Field(ge=-MAX_SCORE, le=MAX_SCORE)
    place: int = Field(ge=1, le=MAX_SEATS, description="Equal places are shared.")


class Correction(Body):
    seats: list[CorrectedSeat] = Field(min_length=1, max_length=MAX_SEATS)


class BoxGame(Body):
    game: Word
    players: int
    options: Options = Field(default_factory=dict)
    house_rules: Word | None = Field(None, description="The id of a club's, for its members.")


class FilledPad(BoxGame):
    shared: Entries = Field(default_factory=dict)
    seats: list[Entries] = Field(default_factory=list, max_length=MAX_SEATS)


class BoxPerson(Body):
    """A member's `player`, or a `guest`'s name. In a correction, neither keeps whoever it was."""

    player: Word | None = None
    guest: Name | None = None


class BoxResult(Body):
    """A correction keeps the result's `fixture`, and its `crew` unless it names one."""

    pad: FilledPad
    people: list[BoxPerson] = Field(min_length=1, max_length=MAX_SEATS)
    crew: Word | None = None
    corrects: float | None = Field(None, description="For a correction: as the pad was read.")
    fixture: Word | None = Field(
        None, description="A season's, whose table this takes the place of."
    )
