"""The few sentences at the top of a balance report: only what luck is unlikely to explain."""

from statistics import NormalDist

from wayfare.core.quantiles import Z
from wayfare.lab.balance import Balance, Category, Row, SetReport
from wayfare.lab.intervals import Estimate
from wayfare.lab.wording import (
    fallback_note,
    percent,
    points,
    readable,
    score_of,
    signed,
    with_span,
)

MIN_GAMES = 20
NAMED_ROWS = 3


def stands_out(estimate: Estimate, par: float, among: int) -> bool:
    """Bonferroni's correction: of many intervals, some would miss par by luck alone."""
    if estimate.low is None or estimate.high is None:
        return False
    bound = estimate.low if estimate.value > par else estimate.high
    widening = NormalDist().inv_cdf(1 - 0.025 / among) / Z
    return abs(estimate.value - par) > widening * abs(estimate.value - bound) + 1e-9


def side_of_par(report: SetReport, category: Category, row: Row) -> int:
    """1 for a row clearly above par, -1 for one clearly below it, and otherwise 0."""
    estimate: Estimate = getattr(row, category.measure)
    par: float = getattr(report, category.measure).value
    if row.games < MIN_GAMES or not stands_out(estimate, par, len(category.rows)):
        return 0
    return 1 if estimate.value > par else -1


def findings(balance: Balance) -> list[tuple[str, str]]:
    """Pairs of a topic and a sentence."""
    first = balance.sets[0]
    which = " (first set)" if balance.changes else ""
    found = [
        (readable(category.name) + which, _about(first, category))
        for category in first.categories
        if len(category.rows) > 1 and not (balance.is_solo and category.name in balance.varied)
    ]
    if balance.changes:
        found.insert(0, ("Second set", _about_changes(balance)))
    if first.trophy_share:
        wins, trophies = (
            with_span(share, percent) for share in (first.win_share, first.trophy_share)
        )
        found.insert(0, ("All games" + which, f"Trophies: {trophies}. Wins: {wins}."))
    elif balance.is_solo:
        setups = [
            (f"{readable(category.name)}: {row.name}{which}", _solo_figures(balance, row))
            for category in first.categories
            if category.name in balance.varied
            for row in category.rows
        ]
        found[:0] = [("All games" + which, _solo_figures(balance, first)), *setups]
    return found


def _solo_figures(balance: Balance, games: SetReport | Row) -> str:
    own = f"Wins: {with_span(games.win_share, percent)}. Score: {with_span(games.score)}."
    if balance.opponent is None:
        return own
    return f"{own} {score_of(balance.opponent)}: {with_span(games.opponent_score)}."


def strategy_note(balance: Balance) -> str:
    """Empty if the bot played with its standard strategy."""
    strategy = balance.sets[0].strategy
    if not balance.general_strategy:
        return fallback_note(strategy)
    return (
        f"The bot would play these sets with different strategies, so it played both with its "
        f"general one ({strategy}). Only the components differ between them."
    )


def _about(report: SetReport, category: Category) -> str:
    style = percent if category.measure != "score" else lambda score: f"{points(score)} points"
    ranked = sorted(category.rows, key=lambda row: -getattr(row, category.measure).value)
    counted = " in trophies" if category.measure == "trophy_share" else ""
    sentences = []
    for side, word, rows in ((1, "Above", ranked), (-1, "Below", ranked[::-1])):
        clear = [
            f"{readable(row.name)} ({style(getattr(row, category.measure).value)})"
            for row in rows
            if side_of_par(report, category, row) == side
        ]
        if clear:
            sentences.append(f"{word} par{counted}: {_first_few(clear)}.")
    return " ".join(sentences) or "No difference that this many games can tell from luck."


def _about_changes(balance: Balance) -> str:
    overall, *parts = balance.changes
    sentences = [f"The mean score changes by {with_span(overall.score, signed(points))}."]
    if overall.trophy_share:
        sentences.append(f"Trophies change by {with_span(overall.trophy_share, signed(percent))}.")
    if not balance.has_rivals:
        sentences.append(f"Wins change by {with_span(overall.win_share, signed(percent))}.")
    shares = [(change.name, change.trophy_share or change.win_share) for change in parts]
    moved = [
        f"{readable(name)} ({signed(percent)(share.value)})"
        for name, share in sorted(shares, key=lambda named: -abs(named[1].value))
        if stands_out(share, 0.0, len(parts))
    ]
    if moved:
        kind = "Trophy" if balance.trophies else "Win"
        sentences.append(f"{kind} shares that clearly move: {_first_few(moved)}.")
    elif balance.has_rivals:
        sentences.append("No win share clearly moves.")
    return " ".join(sentences)


def _first_few(names: list[str]) -> str:
    more = len(names) - NAMED_ROWS
    return ", ".join(names[:NAMED_ROWS]) + (f" and {more} more" if more > 0 else "")
