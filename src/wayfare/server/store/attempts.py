"""Statements about the puzzles that players have tried."""

import time

from sqlalchemy import Connection
from sqlalchemy.dialects.sqlite import insert

from wayfare.bots.coach.puzzle_files import Puzzle
from wayfare.server.api.coach_answers import PuzzleAttempt
from wayfare.server.store.database import Write
from wayfare.server.store.schema import puzzle_attempts


def add_attempt(player: str, puzzle: Puzzle, solved: bool) -> Write:
    """Only the first counts."""
    addition = insert(puzzle_attempts).values(player_id=player, puzzle_id=puzzle.id, at=time.time())
    facts = {"game": puzzle.record.game, "difficulty": puzzle.difficulty, "solved": solved}
    return addition.values(facts).on_conflict_do_nothing()


def attempts_of(player: str, game: str | None, connection: Connection) -> list[PuzzleAttempt]:
    """The oldest first."""
    query = puzzle_attempts.select().filter_by(player_id=player).order_by(puzzle_attempts.c.at)
    return [
        PuzzleAttempt(
            id=row.puzzle_id, game=row.game, difficulty=row.difficulty, solved=row.solved, at=row.at
        )
        for row in connection.execute(query if game is None else query.filter_by(game=game))
    ]
