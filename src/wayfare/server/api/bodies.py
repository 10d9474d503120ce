"""What clients send."""

import unicodedata
from typing import Annotated, Literal

from pydantic import (
    AfterValidator,
    BaseModel,
    ConfigDict,
    Field,
    JsonValue,
    StringConstraints,
    field_validator,
    model_validator,
    with_config,
)
from pydantic_core import PydanticCustomError
from typing_extensions import TypedDict

from wayfare.core.info import OptionValue
from wayfare.core.names import MAX_NAME_CHARS, is_visible, one_line
from wayfare.kit.component_file import MAX_COMPONENT_CHARS
from wayfare.server.refusals import Refusal

MAX_CHAT_CHARS = 500
MAX_SEATS = 12
MAX_DAYS_PER_MOVE = 30
MAX_ADOPTED = 50
MAX_THEN = 4
MAX_LINE = 200
HUMAN = "human"


def _one_line(text: str) -> str:
    if any(unicodedata.category(character) == "Cc" for character in "".join(text.split())):
        raise PydanticCustomError("control_characters", "")
    if not is_visible(text):
        raise PydanticCustomError("string_too_short", "")
    return one_line(text)


Name = Annotated[
    str, StringConstraints(min_length=1, max_length=MAX_NAME_CHARS), AfterValidator(_one_line)
]
Word = Annotated[str, StringConstraints(min_length=1, max_length=200)]
Tokens = Annotated[list[Word], Field(max_length=MAX_SEATS + 1)]
Line = Annotated[list[Word], Field(max_length=MAX_LINE)]
OwnSeat = Annotated[int | None, Field(description="Which, if the player has several seats.")]
Options = Annotated[dict[Word, OptionValue], Field(max_length=50)]
RecordFile = Annotated[
    str | dict[str, JsonValue], Field(description="A game record: its text, or that text parsed.")
]


class Body(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True, strict=True)


class NewTable(Body):
    """Name a `game`, or play on from a `record` or a `replay`, which bring their own set-up."""

    game: Word | None = None
    options: Options = Field(default_factory=dict)
    seats: list[Word] = Field(
        min_length=1, max_length=MAX_SEATS, description="`human` or a bot's name, in seat order."
    )
    title: Name | None = None
    days_per_move: int | None = Field(
        None, ge=1, le=MAX_DAYS_PER_MOVE, description="After this long, a bot plays the turn."
    )
    hints: bool | None = Field(
        None, description="Whether players may ask for hints. Default: yes, but no at a club."
    )
    crew: Word | None = Field(None, description="The id of the crew whose book this game fills.")
    components: str | None = Field(
        None, max_length=MAX_COMPONENT_CHARS, description="The text of a component file."
    )
    record: RecordFile | None = None
    replay: Word | None = Field(None, description="The id of a finished table or of an upload.")
    step: int | None = Field(None, ge=0, description="How many steps to keep. Default: all.")
    club: Word | None = Field(None, description="The id of the club whose members alone see it.")
    house_rules: Word | None = Field(None, description="The id of one of the club's.")
    invited: list[Word | None] = Field(
        default_factory=list,
        max_length=MAX_SEATS,
        description="By seat, the member's player whom it is kept for. Each is sent a challenge.",
    )


class PlannedGame(Body):
    """Name a `game` as for a new table, or a `replay`, which brings its own set-up."""

    game: Word | None = None
    players: int | None = Field(None, description="Default: the game's usual number.")
    options: Options = Field(default_factory=dict)
    components: str | None = Field(
        None, max_length=MAX_COMPONENT_CHARS, description="The text of a component file."
    )
    replay: Word | None = Field(None, description="The id of a finished table or of an upload.")


class Join(Body):
    name: Name | None = Field(None, description="Default: the player's own.")
    seat: int | None = Field(None, description="A free seat. Default: the first.")
    another: bool = Field(False, description="A further seat, for someone at the same device.")


class Rename(Body):
    name: Name


class OfSeat(Body):
    seat: OwnSeat = None


class RenameSeat(OfSeat):
    name: Name


class Transfer(OfSeat):
    host: Annotated[bool, Field(description="The host's role, in place of a seat.")] = False


class Retitle(Body):
    title: Name | None


class Move(Body):
    revision: int
    action: str
    then: list[Word] = Field(
        default_factory=list,
        max_length=MAX_THEN,
        description="More actions of the same seat, which are played with it or not at all.",
    )
    skip_forced: bool = Field(
        False, description="Go on to play each action that the seat plainly has no choice about."
    )


class Undo(Body):
    revision: int
    scope: Literal["step", "turn"] = "step"


class HintRequest(Body):
    revision: int


class Rematch(Body):
    options: Options | None = Field(None, description="Default: those of the game just played.")


class StandIn(Body):
    bot: Word | None = Field(description="A bot's name, or null to give the seat back.")


class Claim(Body):
    code: Word


class Say(OfSeat):
    text: Annotated[
        str, StringConstraints(min_length=1, max_length=MAX_CHAT_CHARS), AfterValidator(_one_line)
    ]


class Upload(Body):
    record: RecordFile


class NewCrew(Body):
    game: Word
    name: Name


class BookEntry(Body):
    id: Word
    shiny: bool
    aided: bool
    box: bool = False


class CrewFile(Body):
    """A trophy book as it is exported and imported. Only one with a `box` trophy is version 2."""

    format: Literal["wayfare-crew"]
    version: Literal[1, 2]
    game: Word
    name: Name
    trophies: list[BookEntry] = Field(max_length=200)

    @model_validator(mode="before")
    @classmethod
    def _is_a_book(cls, file: object) -> object:
        if not isinstance(file, dict) or file.get("format") != "wayfare-crew":
            raise Refusal("not_a_book")
        if isinstance(file.get("version"), int) and file["version"] > 2:
            raise Refusal("newer_book")
        return file

    @field_validator("name", mode="before")
    @classmethod
    def _named(cls, name: object) -> object:
        """An older Wayfare let a crew have a name that shows nothing, and its book must open."""
        return "Crew" if isinstance(name, str) and name and not is_visible(name) else name


@with_config(Body.model_config)
class SeatPlan(TypedDict):
    kind: Literal["here", "friend", "bot"]
    name: Annotated[str, StringConstraints(max_length=MAX_NAME_CHARS)]
    bot: Word


@with_config(Body.model_config)
class Preferences(TypedDict, total=False):
    """`pace` multiplies how long a move stays up. `plans` has the last seats set up, by game.

    `language` is a tag such as `de` or `pt-BR`, or `auto` for each browser's own setting.
    """

    sound: bool
    pace: Annotated[float, Field(ge=0, le=10)]
    language: Annotated[
        str, Field(pattern=r"^(auto|[a-z]{2,3}(-[A-Z][a-z]{3})?(-[A-Z]{2}|-[0-9]{3})?)$")
    ]
    plans: dict[Word, Annotated[list[SeatPlan], Field(max_length=MAX_SEATS)]]


class ChangePlayer(Body):
    """What is left out stays as it is."""

    name: Name | None = None
    preferences: Preferences = Field(default_factory=lambda: Preferences())


class ChangePlace(Body):
    hidden: bool | None = Field(None, description="Leaves a finished table out of the list.")
    chat_read: int | None = Field(None, ge=0, lt=2**31, description="The last line read.")


class SignIn(Claim):
    previous: Literal["merge", "sign_out"] | None = Field(
        None, description="What becomes of the player that this device was until now."
    )


class Adoption(Body):
    tables: dict[Word, Tokens] = Field(default_factory=dict, max_length=MAX_ADOPTED)
    crews: list[Word] = Field(default_factory=list, max_length=MAX_ADOPTED)


class PushKeys(Body):
    p256dh: Word
    auth: Word


class Subscription(Body):
    """The `endpoint` and `keys` of a browser's `PushSubscription`."""

    endpoint: Annotated[str, StringConstraints(max_length=2_000)]
    keys: PushKeys


class QrRequest(Body):
    text: Annotated[str, StringConstraints(min_length=1, max_length=400)]


class Hello(Body):
    """The first message on a socket that was opened with the subprotocol `wayfare.hello`."""

    type: Literal["hello"]
    tokens: Tokens
    looking: bool = True


class Ping(Body):
    """The only other message that a client sends. A player who is `looking` gets no push."""

    type: Literal["ping"]
    looking: bool | None = None


class Position(Body):
    """After `step` steps of a game, and then the seats' actions in `line`."""

    step: int = Field(ge=0)
    line: Line = Field(default_factory=list)


class Trial(Body):
    """A move after `step` steps of a game, and the action to set it `against`."""

    step: int = Field(ge=0)
    action: Word
    then: list[Word] = Field(default_factory=list, max_length=MAX_THEN)
    against: Word


class Attempt(Body):
    action: Word | None = Field(description="Null gives up.")
    then: list[Word] = Field(default_factory=list, max_length=MAX_THEN)
