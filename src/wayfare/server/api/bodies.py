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
)

from wayfare.core.components import MAX_COMPONENT_CHARS
from wayfare.core.info import OptionValue
from wayfare.core.names import MAX_NAME_CHARS, is_visible, one_line

MAX_CHAT_CHARS = 500
MAX_SEATS = 12
HUMAN = "human"


def _one_line(text: str) -> str:
    if any(unicodedata.category(character) == "Cc" for character in "".join(text.split())):
        raise ValueError("this may not hold control characters")
    if not is_visible(text):
        raise ValueError("this may not be blank")
    return one_line(text)


Name = Annotated[
    str, StringConstraints(min_length=1, max_length=MAX_NAME_CHARS), AfterValidator(_one_line)
]
Word = Annotated[str, StringConstraints(min_length=1, max_length=200)]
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
    hints: bool | None = Field(None, description="Whether players may ask for hints. Default: yes.")
    crew: Word | None = Field(None, description="The id of the crew whose book this game fills.")
    components: str | None = Field(
        None, max_length=MAX_COMPONENT_CHARS, description="The text of a component file."
    )
    record: RecordFile | None = None
    replay: Word | None = Field(None, description="The id of a finished table or of an upload.")
    step: int | None = Field(None, ge=0, description="How many steps to keep. Default: all.")


class Join(Body):
    name: Name
    seat: int | None = Field(None, description="A free seat. Default: the first.")


class Rename(Body):
    name: Name


class Move(Body):
    revision: int
    action: str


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


class Say(Body):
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


class CrewFile(Body):
    """A trophy book as it is exported and imported."""

    format: Literal["wayfare-crew"]
    version: Literal[1]
    game: Word
    name: Name
    trophies: list[BookEntry] = Field(max_length=200)

    @field_validator("version", mode="before")
    @classmethod
    def _not_newer(cls, version: object) -> object:
        if isinstance(version, int) and version > 1:
            raise ValueError("this book is from a newer Wayfare. Upgrade Wayfare to open it")
        return version

    @field_validator("name", mode="before")
    @classmethod
    def _named(cls, name: object) -> object:
        """An older Wayfare let a crew have a name that shows nothing, and its book must open."""
        return "Crew" if isinstance(name, str) and name and not is_visible(name) else name


class QrRequest(Body):
    text: Annotated[str, StringConstraints(min_length=1, max_length=400)]


class Hello(Body):
    """The first message on a socket that was opened with the subprotocol `wayfare.hello`."""

    type: Literal["hello"]
    tokens: list[Word] = Field(max_length=MAX_SEATS + 1)


class Ping(Body):
    """The only other message that a client sends on the socket."""

    type: Literal["ping"]
