"""What the reviews of a player's latest games have in common."""

import json
from collections.abc import Iterator
from itertools import islice
from statistics import fmean

from sqlalchemy import Connection

from wayfare.bots.coach.habits import recurring, trend
from wayfare.bots.coach.lessons import MarkedMove, SeatReport
from wayfare.core.info import GameInfo
from wayfare.server.api.coach_answers import HabitOverTime, PlayedGame, Progress
from wayfare.server.store import attempts, places
from wayfare.server.tables.puzzles import rating_after

LATEST_GAMES = 20
# They are sought among this many.
SEARCHED_GAMES = 60
ACCURACY_VARIANCE = 16


def progress_of(player: str, game: GameInfo, connection: Connection) -> Progress:
    played = list(islice(_played(player, game, connection), LATEST_GAMES))[::-1]
    reviewed = [(one, marks) for one, marks in played if one["accuracy"] is not None]
    habits = []
    for habit in recurring(mark for _, marks in reviewed for mark in marks):
        by_game = [sum(mark["habit"] == habit["name"] for mark in marks) for _, marks in reviewed]
        # Counts vary at least as much as their mean.
        habits.append(HabitOverTime(**habit, by_game=by_game, trend=trend(by_game, fmean(by_game))))
    tried = attempts.attempts_of(player, game.name, connection)
    return Progress(
        games=[one for one, _ in played],
        accuracy_trend=trend([one["accuracy"] or 0 for one, _ in reviewed], ACCURACY_VARIANCE),
        habits=habits,
        puzzle_rating=rating_after(tried),
        puzzles_tried=len(tried),
        puzzles_solved=sum(attempt["solved"] for attempt in tried),
    )


def _played(
    player: str, game: GameInfo, connection: Connection
) -> Iterator[tuple[PlayedGame, list[MarkedMove]]]:
    """The newest first. A game is left out where the moves may have been someone else's."""
    for row, reports, marks in places.finished_games(player, game.name, SEARCHED_GAMES, connection):
        seats = row.seating.players().get(player, [])
        is_shared = len(seats) > 1 and not game.cooperative
        if not seats or is_shared or any(row.seating.seats[seat].bot for seat in seats):
            continue
        is_cut_short = any(one.resigned for one in row.seating.seats)
        all_seats: list[SeatReport] = json.loads(reports or "[]")
        own = [one for seat, one in enumerate(all_seats) if seat in seats and one["decisions"]]
        if row.setup.first_step or is_cut_short or (reports and not own):
            continue
        weights = [one["decisions"] for one in own]
        accuracy = round(fmean([one["accuracy"] or 0 for one in own], weights)) if own else None
        own_marks = [mark for mark in json.loads(marks or "[]") if mark["seat"] in seats]
        found = PlayedGame(id=row.id, at=row.updated_at, accuracy=accuracy, marked=len(own_marks))
        yield found, own_marks
