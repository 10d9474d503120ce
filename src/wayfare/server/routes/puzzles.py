"""Puzzles. Each is also a replay under its own id, which is where its position comes from."""

from datetime import UTC, datetime
from typing import Annotated

from fastapi import Query

from wayfare.bots.coach.puzzle_files import Puzzle
from wayfare.core.game import Game
from wayfare.server.api import bodies, coach_answers
from wayfare.server.caller import Caller
from wayfare.server.offered import offered_game
from wayfare.server.routes.common import REPLAYS, Sender, Server, new_router
from wayfare.server.services import Services
from wayfare.server.store import attempts
from wayfare.server.tables import lines
from wayfare.server.tables.puzzles import rating_after

router = new_router(prefix="/api/puzzles", tags=["puzzles"], dependencies=[REPLAYS])


async def _tried(server: Services, caller: Caller, game: str) -> list[coach_answers.PuzzleAttempt]:
    if caller.device is None:
        return []
    return await server.database.read(attempts.attempts_of, caller.device.player, game)


async def _listing(server: Services, caller: Caller, puzzle: Puzzle) -> coach_answers.PuzzleListing:
    key, tried = puzzle.id, await _tried(server, caller, puzzle.record.game)
    return coach_answers.PuzzleListing(
        id=key,
        game=puzzle.record.game,
        step=len(puzzle.record.actions),
        difficulty=puzzle.difficulty,
        solved=next((attempt["solved"] for attempt in tried if attempt["id"] == key), None),
        rating=rating_after(tried),
    )


@router.get("/daily")
async def read_daily_puzzle(caller: Sender, server: Server) -> coach_answers.PuzzleListing:
    """The same for everyone until midnight, UTC."""
    return await _listing(server, caller, await server.puzzles.daily(datetime.now(UTC).date()))


@router.get("/next")
async def read_next_puzzle(
    game: str,
    caller: Sender,
    server: Server,
    after: Annotated[bodies.Line, Query(default_factory=list)],
) -> coach_answers.PuzzleListing:
    """One that suits the player's rating, other than those given as `after`."""
    tried = await _tried(server, caller, offered_game(game).info.name)
    return await _listing(server, caller, await server.puzzles.next(game, tried, after))


@router.get("/{id}")
async def read_puzzle(id: str, caller: Sender, server: Server) -> coach_answers.PuzzleListing:
    return await _listing(server, caller, await server.puzzles.find(id))


@router.post("/{id}/attempts")
async def attempt_puzzle(
    id: str, attempt: bodies.Attempt, caller: Sender, server: Server
) -> coach_answers.PuzzleResult:
    """A first attempt moves the rating. The solution comes once found or given up."""
    puzzle = await server.puzzles.find(id)
    if attempt.action is not None:
        state = (await server.puzzles.past_game(id)).history.state
        await server.threads.at_position(
            Game.of(state), lines.checked_move, state, [attempt.action, *attempt.then]
        )
    right = puzzle.is_solved_by(attempt.action, attempt.then)
    if caller.device is not None:
        async with server.devices.acting(caller.device):
            await server.database.write(attempts.add_attempt(caller.device.player, puzzle, right))
    solution = coach_answers.Solution(
        answers=puzzle.answers,
        then=puzzle.then,
        why=puzzle.why,
        cost=puzzle.cost,
        bonus=puzzle.bonus,
        points=puzzle.points,
    )
    return coach_answers.PuzzleResult(
        **await _listing(server, caller, puzzle),
        right=right,
        solution=solution if right or attempt.action is None else None,
    )
