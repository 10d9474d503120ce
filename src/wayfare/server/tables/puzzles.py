"""The puzzles that this server offers, and which of them suits a player."""

import secrets
from collections.abc import Sequence
from datetime import date
from functools import cached_property

from wayfare.bots.coach.puzzle_files import Puzzle, read_puzzles
from wayfare.catalog import load
from wayfare.server.api.coach_answers import PuzzleAttempt
from wayfare.server.offered import offered_games
from wayfare.server.refusals import Refusal
from wayfare.server.runtime import Runtime
from wayfare.server.tables.history import History
from wayfare.server.tables.replays import PastGame
from wayfare.server.tables.uploads import as_past

FIRST_RATING = 1200
# Elo's K: large at first, so that a few puzzles find a player's level.
FIRST_K, LAST_K = 120, 40
# A puzzle this far below the player's rating is solved about two times in three.
EASIER_BY = 100
NEAREST = 5


def rating_after(attempts: Sequence[PuzzleAttempt]) -> int:
    rating = float(FIRST_RATING)
    for number, attempt in enumerate(attempts):
        expected = 1 / (1 + 10 ** ((attempt["difficulty"] - rating) / 400))
        rating += max(LAST_K, FIRST_K - 8 * number) * (attempt["solved"] - expected)
    return round(rating)


class Puzzles:
    def __init__(self, runtime: Runtime) -> None:
        self._runtime = runtime

    @cached_property
    def _shipped(self) -> dict[str, Puzzle]:
        files = (load(name).strategy().advisor().puzzles for name in offered_games())
        return {one.id: one for file in files if file for one in read_puzzles(file)}

    @cached_property
    def _added(self) -> dict[str, Puzzle]:
        return {puzzle.id: puzzle for puzzle in self._runtime.settings.puzzles}

    @cached_property
    def _all(self) -> dict[str, Puzzle]:
        return dict(sorted((self._shipped | self._added).items()))

    async def all(self) -> dict[str, Puzzle]:
        """They are read when first wanted."""
        if "_all" not in vars(self):
            await self._runtime.threads.replaying(None).run(lambda: self._all)
        return self._all

    async def find(self, puzzle_id: str) -> Puzzle:
        if puzzle := (await self.all()).get(puzzle_id):
            return puzzle
        raise Refusal("no_such_puzzle")

    async def past_game(self, puzzle_id: str) -> PastGame:
        record = (await self.find(puzzle_id)).record
        thread = self._runtime.threads.replaying(record.custom_components)
        return as_past(puzzle_id, record, await thread.run(History.of_record, record), "puzzle")

    async def daily(self, day: date) -> Puzzle:
        """The games take turns, and each goes through all its own before any comes again."""
        await self.all()
        shipped = [puzzle for _, puzzle in sorted(self._shipped.items())]
        games = sorted({puzzle.record.game for puzzle in shipped})
        turn, game = divmod(day.toordinal(), len(games))
        own = [puzzle for puzzle in shipped if puzzle.record.game == games[game]]
        return own[turn % len(own)]

    async def next(
        self, game: str, attempts: Sequence[PuzzleAttempt], but: Sequence[str]
    ) -> Puzzle:
        """An untried one near the player's rating. The host's come first, and old ones last."""
        puzzles = {key: one for key, one in (await self.all()).items() if one.record.game == game}
        if not puzzles:
            raise Refusal("no_puzzles")
        tried = {attempt["id"] for attempt in attempts}
        others = [key for key in puzzles if key not in but] or list(puzzles)
        untried = [key for key in others if key not in tried]
        choices = [key for key in untried if key in self._added] or untried
        aim = rating_after(attempts) - EASIER_BY
        choices.sort(key=lambda key: abs(puzzles[key].difficulty - aim))
        return puzzles[secrets.choice(choices[:NEAREST] or others)]
