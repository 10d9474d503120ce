"""A run's folder: its plan, a line for each finished game, and records."""

from collections.abc import Iterator
from pathlib import Path

from pydantic import ValidationError

from wayfare.core.errors import WayfareError
from wayfare.core.problems import describe_problems
from wayfare.lab.match import Match
from wayfare.lab.referee import Played
from wayfare.lab.results import GameResult

PLAN = "run.json"
GAMES = "games.jsonl"
SUMMARY = "summary.json"
GAMES_CSV = "games.csv"
STANDINGS_CSV = "standings.csv"
RECORDS = "records"


class RunLog:
    """Results stay on disk, so a long run needs little memory. Nothing is written before the
    first game ends, so a mistyped command leaves nothing behind."""

    def __init__(self, folder: Path, match: Match, resume: bool = False) -> None:
        self.folder = folder
        self.match = match
        self._offsets: dict[int, int] = {}
        if resume:
            self._check_plan()
            self._index_games()
        elif (folder / PLAN).exists():
            raise WayfareError(
                f"{folder} already holds a run. Add --resume to go on with it, "
                "or name another folder."
            )
        else:
            for name in (GAMES, SUMMARY, GAMES_CSV, STANDINGS_CSV, RECORDS):
                if (folder / name).exists():
                    raise WayfareError(f"A run would overwrite {folder / name}. Move it first.")

    def __contains__(self, number: int) -> bool:
        return number in self._offsets

    def finished(self, games: int) -> int:
        return sum(number <= games for number in self._offsets)

    def record_path(self, number: int) -> Path:
        return self.folder / RECORDS / f"game-{number:06}.json"

    def add(self, batch: list[Played]) -> None:
        if not self._offsets:
            self.folder.mkdir(parents=True, exist_ok=True)
            write_whole(self.folder / PLAN, self.match.model_dump_json(indent=1).encode())
        with (self.folder / GAMES).open("ab") as file:
            for game in batch:
                number = game.result.number
                if game.record is not None:
                    self.record_path(number).parent.mkdir(exist_ok=True)
                    self.record_path(number).write_text(game.record.to_json(), encoding="utf-8")
                offset = file.tell()
                file.write(game.result.model_dump_json(exclude_none=True).encode() + b"\n")
                self._offsets[number] = offset

    def results(self, games: int) -> Iterator[GameResult]:
        """The finished ones among the first `games`, in order of number."""
        if not self._offsets:
            return
        with (self.folder / GAMES).open("rb") as file:
            for number in sorted(number for number in self._offsets if number <= games):
                file.seek(self._offsets[number])
                yield GameResult.model_validate_json(file.readline())

    def _check_plan(self) -> None:
        path = self.folder / PLAN
        if not path.is_file():
            raise WayfareError(f"There is no run to resume in {self.folder}.")
        try:
            saved = Match.model_validate_json(path.read_bytes())
        except ValidationError as error:
            problems = describe_problems(error)
            raise WayfareError(f"{path} is damaged or from a newer Wayfare. {problems}") from None
        if saved.release != self.match.release:
            raise WayfareError(
                f"The run in {self.folder} was begun by Wayfare {saved.release}, whose rules and "
                f"bots differ from those of {self.match.release}. Finish it with that version, "
                "or start a new run."
            )
        if changed := [key for key, value in saved if value != getattr(self.match, key)]:
            words = dict.fromkeys(_IN_WORDS.get(key, key) for key in changed)
            raise WayfareError(
                f"The run in {self.folder} cannot go on, as these differ from when it began: "
                f"{'; '.join(words)}."
            )

    def _index_games(self) -> None:
        path = self.folder / GAMES
        path.touch()
        with path.open("r+b") as file:
            offset = 0
            for row, line in enumerate(file, start=1):
                if not line.endswith(b"\n"):
                    # The run was killed in the middle of this line, so its game is played again.
                    file.truncate(offset)
                    return
                try:
                    self._offsets[GameResult.model_validate_json(line).number] = offset
                except ValidationError:
                    raise WayfareError(
                        f"Line {row} of {path} is damaged. Delete it to play that game again."
                    ) from None
                offset += len(line)


_IN_WORDS = {
    "variants": "options",
    "component_sets": "components",
    "entrants": "the bots, their budgets or their files",
    "lineup": "the bots, their budgets or their files",
    "game_digest": "the game's file",
    "teams": "--mixed",
    "details": "the command",
    "general_strategy": "components",
}


def write_whole(path: Path, data: bytes) -> None:
    """The file appears complete or not at all."""
    draft = path.with_name(path.name + ".part")
    draft.write_bytes(data)
    draft.replace(path)
