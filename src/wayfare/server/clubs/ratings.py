"""Ratings, which follow from a club's results in the order that they came."""

import asyncio
from collections import defaultdict
from collections.abc import Sequence
from contextlib import suppress
from functools import partial
from itertools import groupby

from openskill.models import BradleyTerryFull
from sqlalchemy import Connection

from wayfare.server.clubs.club import Club
from wayfare.server.refusals import Refusal
from wayfare.server.runtime import Runtime
from wayfare.server.store import ratings
from wayfare.server.store.database import PAUSE_SECONDS, Row
from wayfare.server.store.ratings import Rated

# Plackett-Luce, the library's usual model, gives two who share a win no more than the third.
# With its usual doubt of 25/3, a first game of four would move a rating by over 200.
MODEL = BradleyTerryFull(sigma=5)
FIRST_RATING = 1500
# At this scale a gap gives about the odds that it would in Elo.
POINTS_PER_MU = 30
RATED_AT_ONCE = 50


def rating_of(mu: float) -> int:
    """Not the library's cautious `ordinal`, which a loss can raise."""
    return round(FIRST_RATING + POINTS_PER_MU * (mu - MODEL.mu))


async def refresh(runtime: Runtime, club: Club) -> None:
    """Brings the ratings up to date, or if that is a long job, starts it."""
    most = runtime.limits.results_rated_unseen
    if club.recomputing:
        return
    waiting = await runtime.database.read(ratings.count_waiting, club.id, most + 1)
    if waiting > most and not club.recomputing:
        club.recomputing = True
        runtime.tasks.start(_recompute(runtime, club))
    elif 0 < waiting <= most:
        # With a full disk, the standings can still be read.
        with suppress(Refusal):
            while await _rate_some(runtime, club) == RATED_AT_ONCE and not club.recomputing:
                pass


async def _recompute(runtime: Runtime, club: Club) -> None:
    club.changed("club")
    try:
        while await _rate_some(runtime, club):
            await asyncio.sleep(PAUSE_SECONDS)
    finally:
        club.recomputing = False
    club.changed("club", "results")


async def _rate_some(runtime: Runtime, club: Club) -> int:
    """Says how many. The lock keeps a correction from falling between the read and the write."""
    async with club.lock:
        numbers, rows = await runtime.database.report(_next_ratings, club.id)
        if numbers:
            await runtime.database.write_apart(
                partial(ratings.save_ratings, club.id, numbers, rows)
            )
        return len(numbers)


def _next_ratings(club_id: str, connection: Connection) -> tuple[list[int], list[Rated]]:
    seats = ratings.waiting_seats(club_id, RATED_AT_ONCE, connection)
    ids: dict[str, set[int]] = defaultdict(set)
    for seat in seats:
        ids[seat.game].add(seat.member_id)
    latest = {
        (row.member_id, game): row
        for game in ids
        for row in ratings.rated_before(seats[0].result, game, ids[game], connection)
    }
    numbers, rows = [], []
    for number, result in groupby(seats, lambda seat: seat.result):
        numbers.append(number)
        for row in _after(list(result), latest):
            latest[row.member_id, row.game] = row
            rows.append(row)
    return numbers, rows


def _after(seats: Sequence[Row], latest: dict[tuple[int, str], Rated]) -> list[Rated]:
    """A guest counts as someone who is new to the club."""
    number, game, unrated = seats[0][:3]
    if unrated not in (None, "cooperative"):
        return []
    new = Rated(0, game, 0, 0, 0, MODEL.mu, MODEL.sigma, None)
    before = [latest.get((seat.member_id, game), new) for seat in seats]
    skills = [[MODEL.rating(one.mu, one.sigma)] for one in before]
    if unrated is None:
        skills = MODEL.rate(skills, ranks=[seat.place for seat in seats])
    rows = []
    for seat, old, (skill,) in zip(seats, before, skills, strict=True):
        row = Rated(
            seat.member_id, game, number, old.games + 1, old.wins + seat.won, None, None, None
        )
        if unrated is None and old.mu is not None:
            change = rating_of(skill.mu) - rating_of(old.mu)
            row = row._replace(mu=skill.mu, sigma=skill.sigma, change=change)
        rows.append(row)
    return [row for row in rows if row.member_id is not None]
