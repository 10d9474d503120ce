"""The coach's remarks in English, for programs and the terminal. The browser has its own words."""

from collections.abc import Iterable

from wayfare.bots.coach.remarks import ChanceGap, Margin, MarginGap, NoGap, Remark, SourceGain
from wayfare.core.game import Game

GOALS = {"win": "to win", "trophy": "for the trophy"}
HOW_OFTEN = {0: "hardly ever", 1: "about once in 10", 10: "almost always"}


def in_english(remarks: Iterable[Remark], game: Game) -> str:
    return sentences(*(_words(remark, game) for remark in remarks))


def sentences(*parts: str) -> str:
    return " ".join(f"{part[0].upper()}{part[1:].rstrip('.')}." for part in parts if part)


def percent(chance: float) -> str:
    """Rounding never makes a likely thing certain, or an unlikely one impossible."""
    if 0.99 < chance < 1:
        return "over 99%"
    return "under 1%" if 0 < chance < 0.01 else f"{chance:.0%}"


def _words(remark: Remark, game: Game) -> str:
    when = "" if remark.get("alone") else " before the turn passes"
    if remark["kind"] == "sure_gain":
        about = "about " if remark["varies"] else ""
        return f"should score {about}{_points(remark['points'])}{when}"
    if remark["kind"] == "gamble":
        return f"scores {_how_often(remark['tenths'])}{when}"
    if remark["kind"] == "worse_gamble":
        better, played = _how_often(remark["better"]), _how_often(remark["played"])
        return f"the better move scores {better}{when}; the one played, {played}"
    if remark["kind"] == "reminders":
        seen = remark["better"], remark["played"]
        better, played = (game.narrate(event, []) if event else "" for event in seen)
        if better and played:
            return f"the better move goes for {better}; the one played, for {played}"
        return f"the {'better move' if better else 'move played'} goes for {better or played}"
    if remark["kind"] == "loss":
        better, played = percent(remark["better"]), percent(remark["played"])
        against = "either way" if better == played else f"with the better move, against {played}"
        margin = f"; {_margin(remark['margin'])}" if remark["margin"] else ""
        return f"{better} {GOALS[remark['goal']]} {against}{margin}{_source(remark['source'])}"
    return _standing(remark) + _source(remark["source"])


def _standing(remark: NoGap | ChanceGap | MarginGap) -> str:
    chances = f"{percent(remark['chance'])} {GOALS[remark['goal']]}"
    if bonus := remark["bonus"]:
        chances += f" and {percent(bonus['chance'])} for a {bonus['name']} result"
    other = "the next best" if remark["is_best"] else "the best"
    if remark["kind"] == "chance_gap" or remark["kind"] == "bonus_gap":
        return f"{chances}, against {percent(remark['other_chance'])} for {other}"
    if remark["kind"] == "margin_gap":
        return f"{chances}, with {_margin(remark['margin'])} than {other}"
    if remark["kind"] == "too_close":
        return f"{chances}, too close to call against {other}"
    return f"{chances}; no other move looks better"


def _how_often(tenths: int) -> str:
    return HOW_OFTEN.get(tenths, f"about {tenths} times in 10")


def _points(count: int) -> str:
    return f"{count} point{'' if count == 1 else 's'}"


def _margin(margin: Margin) -> str:
    what = "a score" if margin["of"] == "score" else "a margin"
    return f"{what} about {_points(margin['points'])} {'better' if margin['better'] else 'worse'}"


def _source(source: SourceGain | None) -> str:
    if source is None:
        return ""
    return f"; about {source['points']:.1f} more points from {source['name'].replace('_', ' ')}"
