"""The choices of the seat that is to move: what each is sure to give, or why it is barred."""

from typing import cast

from mypy_extensions import i64

from wayfare.games.tokaido.components import terms
from wayfare.games.tokaido.components.printed import EncounterCard, Space
from wayfare.games.tokaido.rules import actions as verbs
from wayfare.games.tokaido.rules import inn, legality, panorama, road, travelers, village
from wayfare.games.tokaido.rules.crossroads import (
    amulets,
    bathhouse,
    devotion,
    die,
    legends,
    options,
    stacks,
)
from wayfare.games.tokaido.rules.pawn import Pawn
from wayfare.games.tokaido.rules.position import Position
from wayfare.games.tokaido.view.schema import TokaidoBarred, TokaidoOption, TokaidoStop
from wayfare.kit.sets import has
from wayfare.kit.types import NONE, Action, Verb


def legal(position: Position) -> list[TokaidoOption]:
    options: list[TokaidoOption] = []
    for action in legality.legal_actions(position):
        meaning = position.actions.meanings[action]
        wasted = meaning.subject == verbs.using(terms.HEALTH) and amulets.is_health_wasted(position)
        cost, points, coins = sure_result(position, action)
        options.append(
            {
                "action": meaning.name,
                "cost": cost,
                "points": points,
                "coins": coins,
                "wasted": wasted,
            }
        )
    return options


def barred(position: Position) -> list[TokaidoBarred]:
    """Spaces are listed in the direction of travel."""
    actions, verb = position.actions, position.phase
    found: list[TokaidoBarred] = []
    for action in range(actions.first(verb), actions.first(verb + 1)):
        reason = legality.why_barred(position, action)
        if reason is not None and reason != "absent":
            found.append({"action": actions.meanings[action].name, "reason": reason})
    return found[::-1] if verb == verbs.MOVE and position.components.backwards else found


def stops(position: Position) -> list[TokaidoStop]:
    """Found by making each move in a copy. None of them draws a card."""
    found: list[TokaidoStop] = []
    if (
        position.phase != verbs.MOVE
        or position.pawn.neutral
        or not position.components.has_crossroads
    ):
        return found
    for action in legality.legal_actions(position):
        meaning = position.actions.meanings[action]
        if meaning.verb == verbs.MOVE and meaning.subject != road.next_inn(position):
            there = cast(Position, position.clone())
            there.step(action)
            found.append(
                {
                    "action": meaning.name,
                    "friendship": position.free_slots[meaning.subject] == 0,
                    "options": legal(there),
                    "barred": barred(there),
                }
            )
    return found


def sure_result(position: Position, action: Action) -> tuple[i64, i64, i64]:
    """A legal action's cost, and the points and coins that it gives whatever is drawn."""
    meaning = position.actions.meanings[action]
    cost, points, coins = _plain_result(position, meaning.verb, meaning.subject)
    if has(position.amulets_in_use, terms.DEVOTION):
        points += devotion.gift(position, meaning.subject)
    return cost, points, coins


def _plain_result(position: Position, verb: Verb, subject: verbs.Subject) -> tuple[i64, i64, i64]:
    components = position.components
    if verb == verbs.MOVE and not position.pawn.neutral:
        space = components.road[subject]
        if components.has_crossroads:
            return _bonus_on_stopping(position.pawn, space.stop)
        return _stop_result(position, space)
    if verb == verbs.CHOOSE:
        return _option_result(position, subject)
    if verb == verbs.TAKE and subject != NONE:
        ware = stacks.ware(position, subject)
        return (
            ware.cost,
            legends.points(position, ware.card) if ware.stack == terms.LEGEND else 0,
            0,
        )
    if verb == verbs.BUY:
        return village.price(position, subject), village.basket_points(position, subject), 0
    if verb == verbs.DONATE:
        return subject, subject + travelers.gift_bonus(position.pawn), 0
    if verb == verbs.EAT and subject != NONE:
        return inn.price(position, subject), inn.points(position, subject), 0
    if verb == verbs.KEEP:
        return _encounter_result(position, components.encounters[subject])
    if verb == verbs.PAINT:
        return 0, panorama.painting_points(position, subject), 0
    if verb == verbs.ANSWER_OFFER and subject == verbs.ACCEPT:
        return 0, components.meal_points, 0
    if verb == verbs.CHOOSE_TRAVELER:
        return 0, 0, components.travelers[subject].coins
    return 0, 0, 0


def _bonus_on_stopping(pawn: Pawn, stop: terms.Stop) -> tuple[i64, i64, i64]:
    points = travelers.points_on_stopping(pawn, stop) + travelers.gift_on_stopping(pawn, stop)
    return 0, points, travelers.coins_on_stopping(pawn, stop)


def _option_result(position: Position, option: terms.StopOption) -> tuple[i64, i64, i64]:
    space, figures = options.here(position), position.components.crossroads
    if option == options.first_option(space.stop):
        return _stop_result(position, space)
    if option == terms.CHERRY_TREE:
        return 0, figures.cherry_points, figures.cherry_coins
    if option == terms.BATHHOUSE:
        return bathhouse.price(position), bathhouse.points(position), 0
    return die.wager(position, space.stop).stake if option == terms.GAMBLE else 0, 0, 0


def _stop_result(position: Position, space: Space) -> tuple[i64, i64, i64]:
    if space.stop == terms.PANORAMA:
        return 0, panorama.painting_points(position, space.panorama), 0
    if space.stop == terms.FARM:
        return 0, 0, position.components.farm_coins
    if space.stop == terms.HOT_SPRING and not position.springs.is_empty():
        least = min([card.points for card in position.components.springs])
        return 0, least + travelers.spring_and_achievement_bonus(position.pawn), 0
    if space.stop == terms.ENCOUNTER and not position.encounters.deck.is_empty():
        bonus = travelers.encounter_bonus(position.pawn)
        return 0, bonus, bonus
    return 0, 0, 0


def _encounter_result(position: Position, card: EncounterCard) -> tuple[i64, i64, i64]:
    if card.gives == terms.GIVES_POINTS or card.gives == terms.GIVES_GIFT:
        return 0, card.amount, 0
    if card.gives == terms.GIVES_PANORAMA and panorama.is_unfinished(position, card.panorama):
        return 0, panorama.painting_points(position, card.panorama), 0
    return 0, 0, card.amount if card.gives == terms.GIVES_COINS else 0
