"""A run's results as JSON data and as files for a spreadsheet."""

import csv
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import Any

from pydantic_core import to_jsonable_python

from wayfare.adapters.payoff import opponent_of
from wayfare.core.game import Game
from wayfare.lab.intervals import Estimate
from wayfare.lab.results import GameResult
from wayfare.lab.standings import Standings

SUMMARY_VERSION = 1
FORMULA_STARTS = ("=", "+", "-", "@", "\t", "\r")
Row = Sequence[object]


def summary(kind: str, report: object, planned_games: int) -> dict[str, Any]:
    """`games` falls short of `planned_games` in the summary of a run that was stopped."""
    header = {"format": kind, "version": SUMMARY_VERSION, "planned_games": planned_games}
    return {**header, **to_jsonable_python(report)}


def standing_rows(standings: Standings) -> Iterator[Row]:
    opposed = standings.opponent is not None
    yield (
        *("bot", "games", "seats", "win_share", "win_share_low", "win_share_high"),
        *("score", "score_low", "score_high", "rating_mu", "rating_sigma", "forfeits"),
        *("trophy_share", "trophy_share_low", "trophy_share_high") * standings.trophies,
        *("opponent_score", "opponent_score_low", "opponent_score_high") * opposed,
    )
    for row in standings.bots:
        rating = (row.rating.mu, row.rating.sigma) if row.rating else (None, None)
        figures = (*_cells(row.win_share), *_cells(row.score), *rating)
        trophies = _cells(row.trophy_share) if standings.trophies else ()
        opponent = _cells(row.opponent_score) if opposed else ()
        yield (row.bot, row.games, row.seats, *figures, row.forfeits, *trophies, *opponent)


def game_rows(results: Iterable[GameResult], game: Game) -> Iterator[Row]:
    trophies, opposed = game.info.trophies, opponent_of(game) is not None
    extras = ["trophy_share"] * trophies + ["opponent_score"] * opposed
    yield ("game", "seat", "bot", "score", "win_share", "forfeit", *extras)
    for result in results:
        forfeit, trophy_shares = result.forfeit, result.trophy_shares()
        for seat, share in enumerate(result.win_shares(game.info.cooperative)):
            score = None if result.scores is None else result.scores[seat]
            offence = forfeit.reason if forfeit and forfeit.seat == seat else None
            cells = *[trophy_shares[seat]] * trophies, *[result.opponent_score] * opposed
            yield (result.number, seat, result.bots[seat], score, share, offence, *cells)


def write_csv(path: Path, rows: Iterable[Row]) -> None:
    with path.open("w", encoding="utf-8", newline="") as file:
        csv.writer(file).writerows([_safe(cell) for cell in row] for row in rows)


def _cells(estimate: Estimate | None) -> Row:
    return (estimate.value, estimate.low, estimate.high) if estimate else (None, None, None)


def _safe(cell: object) -> object:
    """A spreadsheet would run a name such as `=bot.py:Bot` as a formula."""
    if isinstance(cell, str) and cell.startswith(FORMULA_STARTS):
        return f"'{cell}"
    return round(cell, 6) if isinstance(cell, float) else cell
