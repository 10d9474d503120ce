"""A file of puzzles, as JSON with one on each line."""

import hashlib
from collections.abc import Sequence
from os import PathLike
from typing import Literal

from pydantic import BaseModel, ConfigDict, Field, ValidationError

from wayfare.core.advisor import Reason
from wayfare.core.errors import RecordError
from wayfare.core.problems import describe_problems
from wayfare.core.record import Record
from wayfare.files import read_text

MAX_FILE_CHARS = 20_000_000
ID_PREFIX = "puzzle-"


class Puzzle(BaseModel):
    """The seat to move after `record` has one best idea, which any of the `answers` carries out.

    Where that is half of a gesture, any of `then` completes it. The next best idea loses `cost` of
    the chance to win, `bonus` of that of a better result, and `points` of the score.
    """

    model_config = ConfigDict(extra="forbid", frozen=True, allow_inf_nan=False)

    format: Literal["wayfare-puzzle"] = "wayfare-puzzle"
    version: Literal[1] = 1
    difficulty: int = Field(ge=0, le=4000)
    answers: list[str] = Field(min_length=1)
    then: list[str] = []
    why: Reason | None = None
    cost: float
    bonus: float
    points: float
    record: Record

    @property
    def id(self) -> str:
        """It follows from the position alone, so a link outlasts a new rating."""
        text = self.record.model_dump_json(
            exclude={"format", "version", "names"}, exclude_none=True
        )
        return ID_PREFIX + hashlib.sha256(text.encode()).hexdigest()[:10]

    def is_solved_by(self, action: str | None, then: Sequence[str]) -> bool:
        return action in self.answers and (not then or not self.then or then[0] in self.then)

    def to_line(self) -> str:
        return self.model_dump_json(exclude_none=True) + "\n"


def read_puzzles(path: str | PathLike[str]) -> list[Puzzle]:
    puzzles = []
    for number, line in enumerate(read_text(path, MAX_FILE_CHARS, RecordError).split("\n"), 1):
        try:
            puzzles += [Puzzle.model_validate_json(line)] if line.strip() else []
        except ValidationError as error:
            problem = describe_problems(error)
            raise RecordError(f"Line {number} of {path} is not a puzzle. {problem}") from None
    return puzzles
