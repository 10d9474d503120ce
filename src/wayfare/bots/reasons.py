"""One move against another, in words that claim no more than the search's figures show."""

from collections.abc import Sequence
from statistics import fmean

from wayfare.bots.outlook import Outlook, clear_gap

NOTABLE_CHANCE = 0.02
NOTABLE_POINTS = 0.5
NOTABLE_TENTHS = 2
# As a share of the strategy's `margin_scale`.
NOTABLE_LEAD = 0.25


def sentences(*parts: str) -> str:
    return " ".join(f"{part[0].upper()}{part[1:].rstrip('.')}." for part in parts if part)


def for_hint(outlook: Outlook, rival: Outlook | None, best: bool) -> str:
    chance = f"{outlook.chance():.0%} to win"
    if rival is None:
        return f"the only move worth making, with {chance}"
    other = "the next best" if best else "the best"
    source = _main_source(outlook, rival)
    chance_gap = clear_gap(outlook.own_chances(), rival.own_chances())
    if abs(chance_gap) >= NOTABLE_CHANCE and outlook.counts_wins() and rival.counts_wins():
        return f"{chance}, against {rival.chance():.0%} for {other}{source}"
    if margin := _margin(outlook, rival):
        return f"{chance}, with {margin} than {other}{source}"
    return f"{chance}, too close to call against {other}{source}"


def for_mistake(good: Outlook, actual: Outlook) -> str:
    better, played = f"{good.chance():.0%}", f"{actual.chance():.0%}"
    against = "either way" if better == played else f"with the better move, against {played}"
    margin = _margin(good, actual)
    detail = _main_source(good, actual) or (margin and f"; {margin}")
    return f"{better} to win {against}{detail}"


def for_gamble(gains: Sequence[int], players: int) -> str:
    tenths = _tenths(gains)
    if tenths == 10:
        return f"should score about {fmean(gains):.0f}{_when(players)}"
    return f"scores {_how_often(tenths)}{_when(players)}" if tenths else ""


def for_worse_gamble(good: Sequence[int], actual: Sequence[int], players: int) -> str:
    if not actual or _tenths(good) - _tenths(actual) < NOTABLE_TENTHS:
        return ""
    better, played = _how_often(_tenths(good)), _how_often(_tenths(actual))
    return f"the better move scores {better}{_when(players)}; the one played, {played}"


def _tenths(gains: Sequence[int]) -> int:
    return round(10 * fmean(gain > 0 for gain in gains)) if gains else 0


def _how_often(tenths: int) -> str:
    words = {0: "hardly ever", 1: "about once in 10", 10: "almost always"}
    return words.get(tenths, f"about {tenths} times in 10")


def _when(players: int) -> str:
    return " before the turn passes" if players > 1 else ""


def _margin(outlook: Outlook, rival: Outlook) -> str:
    lead = clear_gap(outlook.leads, rival.leads)
    if abs(lead) < NOTABLE_LEAD * outlook.strategy.margin_scale:
        return ""
    points = round(abs(lead))
    what = "a score" if outlook.is_cooperative else "a margin"
    way = "better" if lead > 0 else "worse"
    return f"{what} about {points} point{'' if points == 1 else 's'} {way}"


def _main_source(outlook: Outlook, rival: Outlook) -> str:
    """Where a move gains most over another, if that is worth a mention."""
    if not (outlook.knows_sources() and rival.knows_sources()):
        return ""
    gains = {
        source: clear_gap(points, rival.sources.get(source, []))
        for source, points in outlook.sources.items()
    }
    source = max(gains, key=lambda name: gains[name], default=None)
    if source is None or gains[source] < NOTABLE_POINTS:
        return ""
    return f"; about {gains[source]:.1f} more points from {source.replace('_', ' ')}"
