"""The coach's remarks in English, for programs and the terminal. The browser has its own words."""

from collections.abc import Iterable

from wayfare.bots.coach.remarks import NOTABLE_CHANCE, Loss, Prospects, Remark
from wayfare.core.game import Game

GOALS = {"win": "to win", "trophy": "for the trophy"}
HOW_OFTEN = {0: "hardly ever", 1: "about once in 10", 10: "almost always"}
PLACES = {1: "first", 2: "second", 3: "third", 4: "fourth", 5: "fifth"}


def in_english(remarks: Iterable[Remark], game: Game) -> str:
    return sentences(*(_words(remark, game) for remark in remarks))


def sentences(*parts: str) -> str:
    return " ".join(f"{part[0].upper()}{part[1:].rstrip('.')}." for part in parts if part)


def percent(chance: float) -> str:
    """Rounding never makes a likely thing certain, or an unlikely one impossible."""
    if 0.99 < chance < 1:
        return "over 99%"
    return "under 1%" if 0 < chance < 0.01 else f"{chance:.0%}"


def points(count: int) -> str:
    return f"{count} point{'' if abs(count) == 1 else 's'}"


def _words(remark: Remark, game: Game) -> str:
    if remark["kind"] == "equal":
        return "as good as the best"
    if remark["kind"] == "prospects":
        return _prospects(remark)
    if remark["kind"] == "loss":
        return _loss(remark)
    if remark["kind"] == "bonus_loss":
        better, played = percent(remark["better"]), percent(remark["played"])
        return f"{better} for a {remark['name']} result with the better move, against {played}"
    if remark["kind"] == "worse_gamble":
        when = "" if remark["alone"] else " before the turn passes"
        better, played = _how_often(remark["better"]), _how_often(remark["played"])
        return f"the better move scores {better}{when}; the one played, {played}"
    seen = remark["better"], remark["played"]
    better, played = (game.narrate(event, []) if event else "" for event in seen)
    if better and played:
        return f"the better move goes for {better}; the one played, for {played}"
    return f"the {'better move' if better else 'move played'} goes for {better or played}"


def _prospects(remark: Prospects) -> str:
    parts = [f"about {points(remark['score'])} in the end"]
    if place := remark["place"]:
        parts.append(f"likely in {PLACES[place]} place" if place in PLACES else f"in place {place}")
    if remark["chance"] is not None:
        parts.append(f"{percent(remark['chance'])} {GOALS[remark['goal']]}")
    if bonus := remark["bonus"]:
        parts.append(f"{percent(bonus['chance'])} for a {bonus['name']} result")
    return ", ".join(parts)


def _loss(remark: Loss) -> str:
    better, played = percent(remark["better"]), percent(remark["played"])
    parts = []
    if remark["better"] - remark["played"] >= NOTABLE_CHANCE:
        parts.append(f"{better} {GOALS[remark['goal']]} with the better move, against {played}")
    if margin := remark["margin"]:
        what = "a score" if margin["of"] == "score" else "a margin"
        how = f"{what} about {points(margin['points'])} {'better' if margin['better'] else 'worse'}"
        parts.append(how if parts else f"the better move gives {how}")
    if source := remark.get("source"):
        name = source["name"].replace("_", " ")
        parts.append(f"about {source['points']:.1f} more points from {name}")
    return "; ".join(parts)


def _how_often(tenths: int) -> str:
    return HOW_OFTEN.get(tenths, f"about {tenths} times in 10")
