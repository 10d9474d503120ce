"""What is different at a club's table: whether it is rated, and the result that it leaves."""

from collections.abc import Sequence
from functools import partial

from wayfare.core.game import Game
from wayfare.server.api.answers import Unrated
from wayfare.server.store.database import Write
from wayfare.server.store.results import NewResult, SeatResult, add_result
from wayfare.server.store.rows import Seating, TableRow
from wayfare.server.tables.history import History
from wayfare.server.tables.names import seat_names

# Enough for a few missed deadlines, and too little for a bot to win someone their game.
MOST_BY_A_BOT = 1 / 3
OPENING_CHOICES = 2


def unrated_setup(
    game: Game, *, hints: bool = False, continued: bool = False, house_rules: bool = False
) -> Unrated | None:
    """Hints count once they are allowed. Otherwise asking for one would be a way out of a loss."""
    reasons: dict[Unrated, bool] = {
        "position": continued,
        "components": game.custom_components is not None and not house_rules,
        "cooperative": game.info.cooperative,
        "alone": game.players == 1,
        "hints": hints,
    }
    return next((reason for reason, holds in reasons.items() if holds), None)


def with_forfeits(seating: Seating, history: History) -> Seating:
    """At the end of a rated game, a seat that was left to a bot counts as resigned."""
    for seat, one in enumerate(seating.seats):
        if one.bot_moves > MOST_BY_A_BOT * history.takers.count(seat):
            seating = seating.with_seat(seat, resigned=True)
    return seating


def has_barely_begun(row: TableRow, history: History) -> bool:
    """So little that nobody can be losing. What a bot has played at a deadline does not count."""
    return all(
        not one.resigned and history.takers.count(seat) - one.bot_moves <= OPENING_CHOICES
        for seat, one in enumerate(row.seating.seats)
    )


def places_by(ranks: Sequence[tuple[float, ...]]) -> list[int]:
    """The highest rank has place 1, and equal ranks share a place."""
    return [1 + sum(other > own for other in ranks) for own in ranks]


def result_of(club: str, row: TableRow, history: History) -> Write:
    """For a table that has just ended. Those who resigned share the last place."""
    assert row.ending is not None
    seating, setup, names = row.seating, row.setup, seat_names(row.seating)
    scores, winners = row.ending.scores or [], row.ending.winners or []
    ranks = [
        (0,) if one.resigned else (1, seat in winners, scores[seat])
        for seat, one in enumerate(seating.seats)
    ]
    places, characters = places_by(ranks), history.state.characters()
    own = {
        min(seats, key=lambda seat: seating.seats[seat].guest): player
        for player, seats in seating.players().items()
        if seats
    }
    seats = [
        SeatResult(
            scores[seat],
            places[seat],
            seat in winners,
            characters[seat],
            one.resigned,
            player=own.get(seat),
            # A seat with no key may be that of a player who wants their name gone.
            name=names[seat] if one.is_bot or (one.key and seat not in own) else None,
            bot=one.bot if one.is_bot else None,
        )
        for seat, one in enumerate(seating.seats)
    ]
    facts = setup.game, setup.options, setup.house_rules, row.unrated, row.ending.opponent_score
    return partial(add_result, NewResult(club, row.id, *facts, setup.crew, seats), None, None)
