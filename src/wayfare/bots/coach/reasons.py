"""One move against another, in words that claim no more than the search's figures show."""

from collections.abc import Sequence
from statistics import fmean

from wayfare.bots.coach.outlook import Outlook, clear_gap
from wayfare.core.setup import Setup

NOTABLE_CHANCE = 0.02
NOTABLE_POINTS = 0.5
NOTABLE_TEAM_POINTS = 0.75
NOTABLE_TENTHS = 2
# As a share of the evaluator's `margin_scale`.
NOTABLE_LEAD = 0.25


def sentences(*parts: str) -> str:
    return " ".join(f"{part[0].upper()}{part[1:].rstrip('.')}." for part in parts if part)


def percent(chance: float) -> str:
    """Rounding never makes a likely thing certain, or an unlikely one impossible."""
    if 0.99 < chance < 1:
        return "over 99%"
    return "under 1%" if 0 < chance < 0.01 else f"{chance:.0%}"


def for_hint(outlook: Outlook, rival: Outlook | None, game: Setup, best: bool) -> str:
    chance = f"{percent(outlook.chance())} {_goal(game)}"
    chances = f"{chance} and {_bonus(outlook)}" if outlook.advisor.bonus else chance
    if rival is None:
        return f"{chances}; no other move looks better"
    other = "the next best" if best else "the best"
    source = _main_source(outlook, rival)
    chance_gap = clear_gap(outlook.own_chances(), rival.own_chances())
    if abs(chance_gap) >= NOTABLE_CHANCE and outlook.counts_wins() and rival.counts_wins():
        return f"{chance}, against {percent(rival.chance())} for {other}{source}"
    if _bonuses_differ(outlook, rival):
        return f"{chances}, against {percent(fmean(rival.bonus_chances))} for {other}"
    if margin := _margin(outlook, rival):
        return f"{chances}, with {margin} than {other}{source}"
    return f"{chances}, too close to call against {other}{source}"


def for_mistake(good: Outlook, actual: Outlook, game: Setup) -> str:
    better, played = percent(good.chance()), percent(actual.chance())
    against = "either way" if better == played else f"with the better move, against {played}"
    margin = _margin(good, actual)
    detail = _main_source(good, actual) or (margin and f"; {margin}")
    return f"{better} {_goal(game)} {against}{detail}"


def for_memory(better: str, played: str) -> str:
    if better == played:
        return ""
    if better and played:
        return f"the better move goes for {better}; the one played, for {played}"
    return f"the {'better move' if better else 'move played'} goes for {better or played}"


def for_gamble(gains: Sequence[int], players: int) -> str:
    tenths = _tenths(gains)
    if tenths == 10:
        about = "about " if len(set(gains)) > 1 else ""
        return f"should score {about}{_points(round(fmean(gains)))}{_when(players)}"
    return f"scores {_how_often(tenths)}{_when(players)}" if tenths else ""


def for_worse_gamble(good: Sequence[int], actual: Sequence[int], players: int) -> str:
    if not actual or _tenths(good) - _tenths(actual) < NOTABLE_TENTHS:
        return ""
    better, played = _how_often(_tenths(good)), _how_often(_tenths(actual))
    return f"the better move scores {better}{_when(players)}; the one played, {played}"


def _goal(game: Setup) -> str:
    return "for the trophy" if game.info.trophies else "to win"


def _tenths(gains: Sequence[int]) -> int:
    return round(10 * fmean(gain > 0 for gain in gains)) if gains else 0


def _how_often(tenths: int) -> str:
    words = {0: "hardly ever", 1: "about once in 10", 10: "almost always"}
    return words.get(tenths, f"about {tenths} times in 10")


def _when(players: int) -> str:
    return " before the turn passes" if players > 1 else ""


def _points(count: int) -> str:
    return f"{count} point{'' if count == 1 else 's'}"


def _bonus(outlook: Outlook) -> str:
    return f"{percent(fmean(outlook.bonus_chances))} for a {outlook.advisor.bonus} result"


def _bonuses_differ(outlook: Outlook, rival: Outlook) -> bool:
    return abs(clear_gap(outlook.bonus_chances, rival.bonus_chances)) >= NOTABLE_CHANCE


def _margin(outlook: Outlook, rival: Outlook) -> str:
    lead = clear_gap(outlook.leads, rival.leads)
    if outlook.is_cooperative:
        what, least = "a score", NOTABLE_TEAM_POINTS
    else:
        what, least = "a margin", NOTABLE_LEAD * outlook.advisor.evaluator.margin_scale
    if abs(lead) < least:
        return ""
    way = "better" if lead > 0 else "worse"
    return f"{what} about {_points(round(abs(lead)))} {way}"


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
