"""The one thing about a move that a person would point to."""

from collections.abc import Sequence
from statistics import median_low
from typing import cast

from wayfare.core.advisor import Reason, reason
from wayfare.games.tokaido.components import terms
from wayfare.games.tokaido.components.printed import Space
from wayfare.games.tokaido.rules import achievements, inn, panorama, temple, travelers
from wayfare.games.tokaido.rules import actions as verbs
from wayfare.games.tokaido.rules.crossroads import options
from wayfare.games.tokaido.rules.position import Position
from wayfare.games.tokaido.view.advice import TokaidoReason
from wayfare.games.tokaido.view.options import sure_result
from wayfare.kit.types import NONE

SECOND_OPTIONS: dict[int, TokaidoReason] = {
    terms.CHERRY_TREE: "cherry",
    terms.GAMBLE: "gamble",
    terms.LEGEND: "legend",
    terms.AMULET: "amulet",
    terms.CALLIGRAPHY: "calligraphy",
}


def meal_price(position: Position) -> int:
    """What the moving pawn would pay for a middling dish."""
    printed = median_low(meal.cost for meal in position.components.meals)
    return travelers.meal_price(position.pawn, printed)


def for_plan(position: Position, plan: Sequence[int]) -> Reason | None:
    meaning = position.actions.meanings[plan[0]]
    verb, subject = meaning.verb, meaning.subject
    _, points, _ = sure_result(position, plan[0])
    if verb == verbs.MOVE:
        return _for_move(position, plan)
    if verb == verbs.CHOOSE:
        return _for_option(position, subject, points)
    if verb == verbs.DONATE:
        plain = _saving(position, 1) if subject == 1 else None
        return _temple_rank(position, subject) or plain or reason("gifts_score")
    if verb == verbs.PAINT:
        return _for_panorama(position, subject)
    if verb == verbs.EAT:
        return _for_meal(position, subject, points)
    if verb == verbs.BUY and verbs.BASKETS[subject]:
        return reason("souvenir_sets", points)
    if verb == verbs.BUY or (verb == verbs.TAKE and subject == NONE):
        return _saving(position)
    return reason("sure_points", points) if points else None


def _saving(position: Position, spent: int = 0) -> Reason | None:
    """If coins are left, and a road to spend them on."""
    left = position.pawn.coins - spent
    if left == 0 or position.pawn.place == position.components.last_place:
        return None
    return reason("meal_money" if left <= meal_price(position) else "save_coins")


def _for_move(position: Position, plan: Sequence[int]) -> Reason | None:
    place = position.actions.meanings[plan[0]].subject
    space = position.components.road[place]
    others = [pawn for pawn in position.pawns if pawn is not position.pawn]
    if position.pawn.neutral:
        is_ahead_of_rival = position.pawns[1 - position.seat].place < place
        return reason("block") if is_ahead_of_rival and space.stop != terms.INN else None
    if space.stop == terms.INN:
        behind = [pawn for pawn in others if pawn.place < place]
        first = len(behind) == len(others)
        return reason("first_to_menu" if first else "earlier_to_menu") if behind else None
    if position.components.has_crossroads and len(plan) > 1:
        there = cast(Position, position.clone())
        there.step(plan[0])
        found = for_plan(there, plan[1:])
    else:
        found = _for_stop(position, space, sure_result(position, plan[0])[1])
    is_pressing = found and found["name"] in ("meal_money", "first_to_finish", "temple_rank")
    if not is_pressing and all(place < pawn.place for pawn in others):
        return reason("move_again")
    return found


def _for_option(position: Position, option: int, points: int) -> Reason | None:
    if option in SECOND_OPTIONS:
        return reason(SECOND_OPTIONS[option])
    if option == terms.NO_OPTION:
        return _saving(position)
    return _for_stop(position, options.here(position), points)


def _for_stop(position: Position, space: Space, points: int) -> Reason | None:
    coins = position.pawn.coins
    if space.stop == terms.FARM:
        return reason("meal_money" if coins < meal_price(position) else "spending_money")
    if space.stop == terms.PANORAMA:
        return _for_panorama(position, space.panorama)
    if space.stop == terms.TEMPLE:
        return _temple_rank(position, temple.largest_gift(position)) or reason("gifts_score")
    if space.stop == terms.VILLAGE:
        return reason("shopping", coins)
    if space.stop == terms.ENCOUNTER:
        return _contest(position, terms.CHATTERBOX, 1) or reason("free_gift")
    sure = reason("sure_points", points) if points else None
    return _contest(position, terms.BATHER, 1) or sure


def _for_panorama(position: Position, number: int) -> Reason | None:
    name = position.components.panoramas[number].id
    if panorama.earns_achievement(position, number):
        return reason("first_to_finish", subject=name)
    if panorama.is_unfinished(position, number):
        return reason("panorama_part", panorama.next_part(position, number), name)
    return None


def _for_meal(position: Position, meal: int, points: int) -> Reason | None:
    if meal == NONE:
        return _saving(position)
    dishes = [position.actions.meanings[action] for action in position.legal_actions()]
    prices = [
        inn.price(position, d.subject) for d in dishes if d.verb == verbs.EAT and d.subject >= 0
    ]
    if inn.price(position, meal) == min(prices):
        return reason("cheapest_meal", points)
    cost = position.components.meals[meal].cost
    return _contest(position, terms.GOURMET, cost) or reason("meal", points)


def _contest(position: Position, contest: int, gain: int) -> Reason | None:
    """If the pawn was behind, and would now lead or share the lead."""
    own = achievements.tally(position.components, position.pawn, contest)
    best = achievements.tally_to_win(position, contest)
    takes_lead = best > 1 and own < best <= own + gain
    return reason("contest", subject=terms.CONTESTS[contest]) if takes_lead else None


def _temple_rank(position: Position, coins: int) -> Reason | None:
    after = cast(Position, position.clone())
    temple.donate(after, coins)
    before = temple.rank_points(position, position.pawn.gift)
    gain = temple.rank_points(after, after.pawn.gift) - before
    has_rival = any(pawn.gift for pawn in position.pawns if pawn is not position.pawn)
    return reason("temple_rank", gain) if gain > 0 and has_rival else None
