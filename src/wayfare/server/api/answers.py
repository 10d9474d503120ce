"""What the server sends. These are plain dicts, so a move pays for no validation."""

from typing import Any, Literal, NotRequired

from typing_extensions import TypedDict

from wayfare.core.events import Json
from wayfare.core.info import OptionValue
from wayfare.server.api.bodies import Preferences
from wayfare.server.api.coach_answers import PuzzleAttempt
from wayfare.server.refusals import Problem

Status = Literal["waiting", "playing", "over"]
Cause = Literal["connect", "move", "undo", "seats", "rematch", "title"]
Notice = Literal[
    "left", "freed", "rejoined", "resigned", "late", "replaced", "nudged", "bot_removed", "declined"
]
PushKind = Literal["turn", "nudge", "over", "freed", "replaced", "challenge", "round"]
Unrated = Literal["cooperative", "alone", "position", "components", "hints", "bots", "guests"]
# The roster and house rules; the unfinished tables; and all that follows from results.
ClubPart = Literal["club", "tables", "results"]


class Named(TypedDict):
    id: str
    name: str


class Health(TypedDict):
    status: Literal["ok"]


class OptionListing(TypedDict):
    """A `solo` option picks a lone player's opponent. With several players it must be null.

    `expansion` is the id of the components that it adds, if it adds any.
    """

    name: str
    description: str
    default: OptionValue
    choices: list[OptionValue]
    solo: bool
    expansion: str | None


class GameListing(TypedDict):
    """`hints_need` names the option without which a table has no hints.

    `opponent` is the name that goes with an `opponent_score`.
    """

    name: str
    title: str
    summary: str
    designers: str
    min_players: int
    max_players: int
    default_players: int
    cooperative: bool
    campaign: bool
    component_file: bool
    score_pad: bool
    hints_need: str | None
    opponent: str
    options: list[OptionListing]


class ServerInfo(TypedDict):
    """`share_url` is where other devices reach this server, if the host has said.

    `push_key` is the `applicationServerKey` that a browser subscribes with.
    """

    version: str
    games: list[GameListing]
    bots: list[str]
    share_url: str | None
    push_key: str


class OfferedBots(TypedDict):
    bots: list[str]


class QrCode(TypedDict):
    """`image` is an SVG as a `data:` address."""

    image: str


class DefaultName(TypedDict):
    """The code of a name such as "Player 2", which a client may word in its own language."""

    kind: Literal["player", "former_player", "bot"]
    number: int | None


class InvitedPlayer(Named):
    declined: bool


class Seat(TypedDict):
    """`name` is the person's, if one has joined. With `bot` set too, the bot stands in for them.

    A bot with a seat of its own goes by `bot_name`.
    A `freed` seat waits for its owner to rejoin. A `removable` bot can still give way to a person.
    A free seat at a club may be kept for the player who is `invited`.
    """

    name: str | None
    bot: str | None
    bot_name: str | None
    default_name: DefaultName | None
    online: bool
    hints_used: int
    freed: bool
    resigned: bool
    removable: bool
    invited: InvitedPlayer | None


class TrophyWon(TypedDict):
    """`box` is there on one that was won on cardboard."""

    id: str
    shiny: bool
    aided: bool
    box: NotRequired[bool]


class Outcome(TypedDict):
    """A game that was `conceded` ended early, by resignation, and its scores are those so far.

    Where there is an `opponent_score`, no `winners` means that the opponent won.
    """

    scores: list[int]
    opponent_score: int | None
    winners: list[int]
    sources: list[dict[str, int]]
    conceded: bool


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


class TableBasics(TypedDict):
    """A `club`'s table is rated unless it says why it is `unrated`. `house_rules` is their name."""

    id: str
    title: str | None
    game: str
    options: dict[str, OptionValue]
    status: Status
    to_move: int | None
    seats: list[Seat]
    due_at: float | None
    next_table: str | None
    club: str | None
    season: str | None
    house_rules: str | None
    unrated: Unrated | None


class TableFacts(TableBasics):
    """The part of a table that is the same for everyone.

    At `due_at` a bot plays the turn of the person to move, and while it does they are `late`.
    """

    days_per_move: int | None
    late: bool
    revision: int
    step: int
    over: bool
    spectators: int
    scores: list[int]
    opponent_score: int | None
    outcome: Outcome | None
    hints: bool
    custom: bool
    continued: bool
    trophy: TrophyWon | None
    unlocked: list[str]
    next_options: dict[str, OptionValue] | None


class TableView(TableFacts, Perspective):
    """`held` lists the asker's seats. `crew` is for players and the host only."""

    held: list[int]
    host: bool
    crew: str | None


class TableCreated(TableView):
    host_token: str


class TableSummary(TableBasics):
    updated_at: float
    scores: list[int] | None
    opponent_score: int | None
    winners: list[int] | None


class OwnTable(TableSummary):
    """`unread` counts the lines of chat after number `chat_read`, apart from the player's own."""

    your_turn: bool
    held: list[int]
    host: bool
    chat_read: int
    unread: int


class Joined(TypedDict):
    """`name` has a number after it if someone at the table had it already.

    `token` is null for a player who had the seat before they asked.
    """

    seat: int
    name: str
    token: str | None


class Claimed(TypedDict):
    """`seat` is null when it was the host's role that moved."""

    seat: int | None
    token: str


class Code(TypedDict):
    code: str


class Pairing(Code):
    seconds: float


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


class ChatLine(TypedDict):
    """`seat` is null for a host who has no seat. With `notice`, the line is about that seat.

    A notice's `text` is that code in English.
    `name` is there on a notice, and on the lines of someone who has left the seat.
    """

    number: int
    seat: int | None
    text: str
    at: float
    notice: NotRequired[Notice]
    name: NotRequired[str]
    default_name: NotRequired[DefaultName]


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
    opponent_score: int | None


class CrewListing(TypedDict):
    id: str
    game: str
    name: str


class Crew(CrewListing):
    trophies: list[TrophyWon]
    unlocked: list[str]


class ClubListing(Named):
    organiser: bool


class SignedIn(TypedDict):
    """The player's id, and this device's token."""

    id: str
    token: str


class Me(Named):
    """`recovery_made_at` is null until the player has a recovery code."""

    preferences: Preferences
    recovery_made_at: float | None
    crews: list[CrewListing]
    clubs: list[ClubListing]


class DeviceListing(TypedDict):
    """`agent` is what its browser calls itself. `notified` says whether it gets push notices."""

    id: str
    agent: str
    created_at: float
    seen_at: float
    current: bool
    notified: bool


class Adopted(TypedDict):
    """The crews that the server has, and the tables at which every token worked."""

    tables: list[str]
    crews: list[str]


class ExportedDevice(DeviceListing):
    push_endpoint: str | None


class OwnResult(TypedDict):
    club: str
    game: str
    at: float
    score: int
    place: int
    won: bool
    resigned: bool
    characters: list[str]


class PlayerFile(TypedDict):
    """All that is stored about a player. `chat` has their lines, by table."""

    format: Literal["wayfare-player"]
    version: Literal[1]
    player: Me
    created_at: float
    devices: list[ExportedDevice]
    tables: list[OwnTable]
    crews: list[Crew]
    chat: dict[str, list[ChatLine]]
    puzzles: list[PuzzleAttempt]
    results: list[OwnResult]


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


class PushMessage(TypedDict):
    """What a push notice holds once it is decrypted. `game` is the game's title.

    `name` is that of the table's host, who is the one to send a challenge.
    """

    kind: PushKind
    table: str
    game: str
    title: str | None
    name: NotRequired[str]


ServerMessage = (
    TableMessage | PresenceMessage | ChatMessage | HintMessage | ProblemMessage | PongMessage
)
Board = dict[str, Any]
