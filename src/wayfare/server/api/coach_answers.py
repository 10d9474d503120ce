"""What the coach sends: hints, analysis, reviews, puzzles and progress."""

from typing import Literal, NotRequired

from typing_extensions import TypedDict

from wayfare.bots.coach.habits import Habit, Trend
from wayfare.bots.coach.lessons import BestMove, ChancePoint, MarkedMove, SeatReport
from wayfare.bots.coach.remarks import Remark
from wayfare.bots.coach.study import Grade
from wayfare.core.advisor import Reason
from wayfare.core.events import Json


class Sequel(TypedDict):
    """What the coach would do straight after a hinted move, and the seat's view at that point."""

    action: str
    view: Json


class HintedMove(TypedDict):
    """`figures` is the `remarks` in English. `reason` is `why`, the cost and gain, then that."""

    action: str
    then: list[str]
    expected_score: float
    chance: float
    grade: Grade
    why: Reason | None
    reason: str
    figures: str
    remarks: list[Remark]
    sequel: Sequel | None


class Hints(TypedDict):
    revision: int
    moves: list[HintedMove]


class AnalysedMove(TypedDict):
    """`score_low` to `score_high` is the 95% interval of `expected_score`."""

    action: str
    chance: float
    expected_score: float
    score_low: float
    score_high: float
    bonus_chance: float
    grade: Grade


class Analysis(TypedDict):
    """It has had `done` of its `total` slices of thought."""

    done: int
    total: int
    moves: list[AnalysedMove]


class Verdict(TypedDict):
    """What the move loses, in the terms of a `MarkedMove`."""

    grade: Grade
    cost: float
    bonus: float
    points: float
    remarks: list[Remark]


class ReviewedMistake(TypedDict):
    """`cost` is in chance to win, and `points` in expected final score.

    `reason` is the `remarks` in English. A review that 0.4.0 or earlier stored has no `remarks`.
    """

    step: int
    seat: int
    played: str
    better: str
    cost: float
    points: float
    reason: str
    remarks: NotRequired[list[Remark]]


class ReviewReport(TypedDict):
    """`marks` has every inaccuracy or worse, costliest first, and `mistakes` three a seat of them.

    A review that is not done, or is from before 0.8.0, has no `marks`, `best_move` or `seats`.
    """

    status: Literal["none", "running", "done", "failed"]
    done: int
    total: int
    chances: list[ChancePoint]
    mistakes: list[ReviewedMistake]
    marks: NotRequired[list[MarkedMove]]
    best_move: NotRequired[BestMove | None]
    seats: NotRequired[list[SeatReport]]


class PuzzleListing(TypedDict):
    """Its position is that after `step` steps of the replay with this `id`.

    `solved` is how the asker's first attempt went, and `rating` is theirs in this game.
    """

    id: str
    game: str
    step: int
    difficulty: int
    solved: bool | None
    rating: int


class Solution(TypedDict):
    """Any of the `answers` is right, with any of `then`. The figures are the next idea's loss."""

    answers: list[str]
    then: list[str]
    why: Reason | None
    cost: float
    bonus: float
    points: float


class PuzzleResult(PuzzleListing):
    right: bool
    solution: Solution | None


class PuzzleAttempt(TypedDict):
    id: str
    game: str
    difficulty: int
    solved: bool
    at: float


class PlayedGame(TypedDict):
    """`accuracy` is null until the game is reviewed. `marked` counts the player's marked moves."""

    id: str
    at: float
    accuracy: int | None
    marked: int


class HabitOverTime(Habit):
    """`by_game` has its times in each reviewed game."""

    by_game: list[int]
    trend: Trend


class Progress(TypedDict):
    """`games` has the oldest first."""

    games: list[PlayedGame]
    accuracy_trend: Trend
    habits: list[HabitOverTime]
    puzzle_rating: int
    puzzles_tried: int
    puzzles_solved: int
