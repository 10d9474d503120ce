"""One move against another, in remarks that claim no more than the search's figures show."""

from collections.abc import Sequence
from statistics import fmean

from wayfare.bots.coach.outlook import Outlook, clear_gap
from wayfare.bots.coach.remarks import BonusChance, Goal, Margin, Remark, SourceGain, Standing
from wayfare.core.events import Json
from wayfare.core.setup import Setup

NOTABLE_CHANCE = 0.02
NOTABLE_POINTS = 0.5
NOTABLE_TEAM_POINTS = 0.75
NOTABLE_TENTHS = 2
# As a share of the evaluator's `margin_scale`.
NOTABLE_LEAD = 0.25


def for_hint(outlook: Outlook, other: Outlook | None, game: Setup, is_best: bool) -> Remark:
    bonus = outlook.advisor.bonus
    standing = Standing(
        goal=_goal(game),
        chance=outlook.chance(),
        bonus=BonusChance(name=bonus, chance=fmean(outlook.bonus_chances)) if bonus else None,
        is_best=is_best,
        source=None if other is None else _main_source(outlook, other),
    )
    if other is None:
        return {**standing, "kind": "only_move"}
    chance_gap = clear_gap(outlook.own_chances(), other.own_chances())
    if abs(chance_gap) >= NOTABLE_CHANCE and outlook.counts_wins() and other.counts_wins():
        return {**standing, "kind": "chance_gap", "bonus": None, "other_chance": other.chance()}
    if abs(clear_gap(outlook.bonus_chances, other.bonus_chances)) >= NOTABLE_CHANCE:
        chance = fmean(other.bonus_chances)
        return {**standing, "kind": "bonus_gap", "source": None, "other_chance": chance}
    if margin := _margin(outlook, other):
        return {**standing, "kind": "margin_gap", "margin": margin}
    return {**standing, "kind": "too_close"}


def for_mistake(good: Outlook, actual: Outlook, game: Setup) -> Remark:
    source = _main_source(good, actual)
    return {
        "kind": "loss",
        "goal": _goal(game),
        "better": good.chance(),
        "played": actual.chance(),
        "margin": None if source else _margin(good, actual),
        "source": source,
    }


def for_memory(better: Json | None, played: Json | None) -> Remark | None:
    return None if better == played else {"kind": "reminders", "better": better, "played": played}


def for_gamble(gains: Sequence[int], players: int) -> Remark | None:
    tenths, alone = _tenths(gains), players == 1
    if tenths == 10:
        points, varies = round(fmean(gains)), len(set(gains)) > 1
        return {"kind": "sure_gain", "points": points, "varies": varies, "alone": alone}
    return {"kind": "gamble", "tenths": tenths, "alone": alone} if tenths else None


def for_worse_gamble(good: Sequence[int], actual: Sequence[int], players: int) -> Remark | None:
    better, played = _tenths(good), _tenths(actual)
    if not actual or better - played < NOTABLE_TENTHS:
        return None
    return {"kind": "worse_gamble", "better": better, "played": played, "alone": players == 1}


def _goal(game: Setup) -> Goal:
    return "trophy" if game.info.trophies else "win"


def _tenths(gains: Sequence[int]) -> int:
    return round(10 * fmean(gain > 0 for gain in gains)) if gains else 0


def _margin(outlook: Outlook, other: Outlook) -> Margin | None:
    lead, is_team = clear_gap(outlook.leads, other.leads), outlook.is_cooperative
    least = NOTABLE_LEAD * outlook.advisor.evaluator.margin_scale
    if abs(lead) < (NOTABLE_TEAM_POINTS if is_team else least):
        return None
    points = round(abs(lead))
    return Margin(of="lead" if outlook.has_rival else "score", points=points, better=lead > 0)


def _main_source(outlook: Outlook, other: Outlook) -> SourceGain | None:
    if not (outlook.knows_sources() and other.knows_sources()) or len(outlook.sources) < 2:
        return None
    gains = {
        source: clear_gap(points, other.sources.get(source, []))
        for source, points in outlook.sources.items()
    }
    source = max(gains, key=lambda name: gains[name], default=None)
    if source is None or gains[source] < NOTABLE_POINTS:
        return None
    return SourceGain(name=source, points=round(gains[source], 1))
