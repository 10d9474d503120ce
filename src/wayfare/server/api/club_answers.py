"""What the server sends about clubs, and about games on the box."""

from typing import Literal

from typing_extensions import TypedDict

from wayfare.core.box import Dealt
from wayfare.core.info import OptionValue
from wayfare.core.score_pad import PadField
from wayfare.server.api.answers import (
    Board,
    ClubPart,
    Created,
    DefaultName,
    Named,
    TableSummary,
    TrophyWon,
    Unrated,
)
from wayfare.server.refusals import Problem


class Invitation(TypedDict):
    invitation: str


class ClubCreated(Created, Invitation):
    pass


class InvitedTo(Named):
    """`joined` says whether the asker is a member already."""

    members: int
    joined: bool


class ClubMember(TypedDict):
    """`name` is what they are called in this club."""

    player: str
    name: str
    organiser: bool
    joined_at: float


class HouseRules(Named):
    game: str


class Club(Named):
    """Only organisers are told the `invitation`. `usual_game` is the commonest of late.

    While it is `recomputing`, ratings may not yet show a correction far back in a long history.
    """

    organiser: bool
    invitation: str | None
    members: list[ClubMember]
    house_rules: list[HouseRules]
    usual_game: str | None
    recomputing: bool


class ClubTable(TableSummary):
    """`held` lists the asker's seats."""

    held: list[int]


class Person(TypedDict):
    """Only a `member` has a `player`. A `former` one has left, or been deleted."""

    kind: Literal["member", "former", "guest", "bot"]
    player: str | None
    name: str
    default_name: DefaultName | None


class ResultSeat(Person):
    """`place` counts from 1, and may be shared. `change` is to the rating."""

    score: int
    place: int
    won: bool
    resigned: bool
    characters: list[str]
    change: int | None


class ClubResult(TypedDict):
    """One that was not on the `box` has a `replay` under its `id`, until its table is deleted.

    `number` is the `before` that gives the results after this one in the list.
    """

    id: str
    number: int
    game: str
    at: float
    options: dict[str, OptionValue]
    house_rules: str | None
    unrated: Unrated | None
    box: bool
    replay: bool
    logged_by: Person | None
    corrected: bool
    season: Named | None
    round: int | None
    opponent_score: int | None
    seats: list[ResultSeat]


class Standing(TypedDict):
    """`games` and `wins` are rated ones. A cooperative game counts all, and has no `rating`."""

    player: str
    name: str
    games: int
    wins: int
    rating: int | None
    provisional: bool


class RatingPoint(TypedDict):
    at: float
    games: int
    rating: int


class Rival(Person):
    """The rated games in which the member finished `ahead` of this one, `level` or `behind`."""

    ahead: int
    level: int
    behind: int


class Favourite(TypedDict):
    id: str
    games: int
    wins: int


class MemberProfile(ClubMember):
    """In one game. A long history's `ratings` are an even sample that ends with the newest."""

    standing: Standing | None
    ratings: list[RatingPoint]
    rivals: list[Rival]
    favourites: list[Favourite]


class ClubCrew(TypedDict):
    """It has no id, since that would let any member rename the crew."""

    name: str
    games: int
    trophies: list[TrophyWon]
    unlocked: list[str]


class SeasonListing(Named):
    """`round` counts those that have been opened. `playing` counts the unfinished tables."""

    game: str
    round: int
    rounds: int
    playing: int
    over: bool


class FixtureSeat(Person):
    """Someone is `absent` who was not in the club when the round opened. They count as last."""

    absent: bool
    resigned: bool
    score: int | None
    place: int | None
    points: float | None


class Fixture(TypedDict):
    """One is `void` if its table was closed, or its result deleted."""

    id: str
    round: int
    status: Literal["upcoming", "playing", "played", "walkover", "void", "bye"]
    table: str | None
    box: bool
    seats: list[FixtureSeat]


class LeagueRow(Person):
    place: int
    games: int
    wins: int
    points: float


class Season(SeasonListing):
    """`held_up` says why a round that is due cannot open. It is tried again by itself."""

    held_up: Problem | None
    options: dict[str, OptionValue]
    days_per_move: int | None
    house_rules: str | None
    league: list[LeagueRow]
    fixtures: list[Fixture]


class ClubMessage(TypedDict):
    """What to ask for again. The first message names every part."""

    type: Literal["club"]
    changed: list[ClubPart]


class Deal(TypedDict):
    board: Board
    dealt: list[Dealt]


class PadSums(TypedDict):
    """The fields to fill in, and what they come to. It is a result only if it is `complete`.

    `seats`, `blank` and `sources` have any opponent after the seats.
    """

    shared: list[PadField]
    seats: list[list[PadField]]
    blank: list[bool]
    complete: bool
    scores: list[int]
    opponent_score: int | None
    winners: list[int]
    sources: list[dict[str, int]]
    awards: list[list[str]]
    trophy: TrophyWon | None
