"""What kind of mistake a move was, beside the better one."""

from wayfare.games.tokaido.bot.reasons import meal_price
from wayfare.games.tokaido.components import terms
from wayfare.games.tokaido.rules import actions as verbs
from wayfare.games.tokaido.rules import road
from wayfare.games.tokaido.rules.position import Position
from wayfare.games.tokaido.view.advice import TokaidoHabit
from wayfare.games.tokaido.view.options import sure_result
from wayfare.kit.types import NONE

HURRIED_STOPS = 2
THIN_PURSE = 3
PASSED: dict[int, TokaidoHabit] = {
    terms.INN: "late_to_inn",
    terms.VILLAGE: "passed_village",
    terms.TEMPLE: "passed_temple",
    terms.ENCOUNTER: "passed_encounter",
    terms.HOT_SPRING: "passed_spring",
    terms.FARM: "passed_farm",
    terms.PANORAMA: "passed_panorama",
}


def of_mistake(position: Position, played: int, better: int) -> TokaidoHabit | None:
    actual, good = (position.actions.meanings[action] for action in (played, better))
    if verbs.USE in (actual.verb, good.verb):
        return "amulet_timing"
    if actual.verb == verbs.MOVE:
        return _of_move(position, actual.subject, good.subject)
    spent, wiser = (sure_result(position, action)[0] for action in (played, better))
    if actual.verb == verbs.EAT:
        return "skipped_meal" if actual.subject == NONE else "dear_meal" if spent > wiser else None
    coins = position.pawn.coins
    if coins - spent < meal_price(position) <= coins - wiser:
        return "no_meal_money"
    if actual.verb == verbs.DONATE:
        return "gave_much" if actual.subject > good.subject else "gave_little"
    if actual.verb == verbs.BUY:
        return "overspent" if spent > wiser else "underbought"
    if actual.verb == verbs.CHOOSE:
        return "wrong_option"
    return "wrong_card" if actual.verb in (verbs.TAKE, verbs.KEEP) else None


def _of_move(position: Position, played: int, better: int) -> TokaidoHabit | None:
    pawn, spaces = position.pawn, position.components.road
    if pawn.neutral:
        return "neutral_pawn"
    stop, passed = spaces[played].stop, spaces[better].stop
    if stop == terms.INN and passed == terms.FARM and pawn.coins < meal_price(position):
        return "no_meal_money"
    free = [place for place in range(better, played) if road.why_closed(position, place) is None]
    if len(free) >= HURRIED_STOPS:
        return "hurried"
    if stop == passed:
        return None
    return "thin_purse" if stop == terms.VILLAGE and pawn.coins <= THIN_PURSE else PASSED[passed]
