"""What the server sends. These are plain dicts, so a move pays for no validation."""

from typing import Any, Literal

from typing_extensions import TypedDict

from wayfare.core.events import Json
from wayfare.core.info import OptionValue

Status = Literal["waiting", "playing", "over"]
Cause = Literal["connect", "move", "undo", "seats", "rematch"]


class Problem(TypedDict):
    """Every refusal: `code` is for programs, and `detail` is a sentence for people."""

    code: str
    detail: str


class Health(TypedDict):
    status: Literal["ok"]


class OptionListing(TypedDict):
    name: str
    description: str
    default: OptionValue
    choices: list[OptionValue]


class GameListing(TypedDict):
    name: str
    title: str
    summary: str
    designers: str
    min_players: int
    max_players: int
    default_players: int
    cooperative: bool
    campaign: bool
    options: list[OptionListing]


class ServerInfo(TypedDict):
    """`share_url` is where other devices reach this server, if the host has said."""

    version: str
    games: list[GameListing]
    bots: list[str]
    share_url: str | None


class QrCode(TypedDict):
    """`image` is an SVG as a `data:` address."""

    image: str


class Seat(TypedDict):
    """`name` is the person's, if one has joined. With `bot` set too, the bot stands in for them."""

    name: str | None
    bot: str | None
    online: bool
    hints_used: int


class TrophyWon(TypedDict):
    id: str
    shiny: bool
    aided: bool


class Outcome(TypedDict):
    scores: list[int]
    winners: list[int]
    sources: list[dict[str, int]]


class Perspective(TypedDict):
    """A position through one pair of eyes: a seat's, or with null a spectator's.

    `text` and `explanations` are filled only for a game that has no drawn board.
    """

    seat: int | None
    view: Json
    events: list[Json]
    actions: list[str]
    undo_steps: int
    text: str | None
    explanations: dict[str, str]


class TableFacts(TypedDict):
    """The part of a table that is the same for everyone."""

    id: str
    game: str
    options: dict[str, OptionValue]
    revision: int
    step: int
    status: Status
    over: bool
    to_move: int | None
    seats: list[Seat]
    spectators: int
    scores: list[int]
    outcome: Outcome | None
    hints: bool
    custom: bool
    continued: bool
    trophy: TrophyWon | None
    next_options: dict[str, OptionValue] | None
    next_table: str | None


class TableView(TableFacts, Perspective):
    """`held` lists the seats whose tokens were shown. `crew` is for players and the host only."""

    held: list[int]
    host: bool
    crew: str | None


class TableCreated(TableView):
    host_token: str


class TableSummary(TypedDict):
    id: str
    game: str
    options: dict[str, OptionValue]
    status: Status
    to_move: int | None
    seats: list[Seat]
    updated_at: float
    next_table: str | None


class Joined(TypedDict):
    """`name` has a number after it if someone at the table had it already."""

    seat: int
    name: str
    token: str


class Claimed(TypedDict):
    """`seat` is null when it was the host's role that moved."""

    seat: int | None
    token: str


class Transfer(TypedDict):
    code: str


class Accepted(TypedDict):
    revision: int


class Created(TypedDict):
    id: str


class LogEntry(TypedDict):
    """One decision and the draws after it. `step` counts the steps up to its end."""

    step: int
    seat: int | None
    events: list[Json]


class Log(TypedDict):
    """The entries with a `step` above `caught_up_to` came after the asker's last move.

    A very long log comes in pages. `next` is then the `first` step to ask for.
    """

    revision: int
    entries: list[LogEntry]
    caught_up_to: int
    next: int | None


class Sequel(TypedDict):
    """What the coach would do straight after a hinted move, and the seat's view at that point."""

    action: str
    view: Json


class HintedMove(TypedDict):
    """`reason` is the move's cost and gain, and then `figures`."""

    action: str
    expected_score: float
    chance: float
    reason: str
    figures: str
    sequel: Sequel | None


class Hints(TypedDict):
    revision: int
    moves: list[HintedMove]


class ChatLine(TypedDict):
    """`seat` is null for a host who has no seat."""

    number: int
    seat: int | None
    text: str
    at: float


class ReplayStop(TypedDict):
    """The position after `step` steps, and what was played from it; nulls at the last stop."""

    step: int
    seat: int | None
    action: str | None


class Replay(TypedDict):
    id: str
    game: str
    options: dict[str, OptionValue]
    seats: list[Seat]
    board: Json
    stops: list[ReplayStop]
    outcome: Outcome | None
    upload: bool


class ReplayFrame(Perspective):
    step: int
    to_move: int | None
    over: bool
    scores: list[int]


class ChancePoint(TypedDict):
    step: int
    chances: list[float]


class ReviewedMistake(TypedDict):
    """`cost` is in chance to win, and `points` in expected final score."""

    step: int
    seat: int
    played: str
    better: str
    cost: float
    points: float
    reason: str


class ReviewReport(TypedDict):
    status: Literal["none", "running", "done", "failed"]
    done: int
    total: int
    chances: list[ChancePoint]
    mistakes: list[ReviewedMistake]


class Crew(TypedDict):
    id: str
    game: str
    name: str
    trophies: list[TrophyWon]
    unlocked: list[str]


class TableMessage(TableView):
    """The whole table, on connecting and after each change.

    A socket that holds several seats gets the eyes of the one to move, or else of its first,
    and in `perspectives` those of each of its seats and of a spectator.
    """

    type: Literal["table"]
    cause: Cause
    mover: int | None
    perspectives: list[Perspective]


class PresenceMessage(TypedDict):
    type: Literal["presence"]
    online: list[int]
    spectators: int


class ChatMessage(ChatLine):
    type: Literal["chat"]


class HintMessage(TypedDict):
    """Everyone learns that a hint was given. Only the asker learns what it was."""

    type: Literal["hint"]
    seat: int
    hints_used: int


class ProblemMessage(Problem):
    type: Literal["problem"]


class PongMessage(TypedDict):
    type: Literal["pong"]


ServerMessage = (
    TableMessage | PresenceMessage | ChatMessage | HintMessage | ProblemMessage | PongMessage
)
Board = dict[str, Any]
