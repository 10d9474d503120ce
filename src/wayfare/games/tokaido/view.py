"""What a seat sees of the table, and the printed parts that a screen draws once."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final, get_args

from mypy_extensions import i64

from wayfare.games.tokaido import (
    choices,
    encounters,
    ending,
    inn,
    road,
    schema,
    scoring,
    stops,
    village,
)
from wayfare.games.tokaido.actions import BASKETS
from wayfare.games.tokaido.component_file import END_ACHIEVEMENTS, TokaidoFile
from wayfare.games.tokaido.kinds import (
    ALREADY_EATEN,
    BUY,
    CHOOSE_TRAVELER,
    DONATE,
    DRAW_TRAVELER,
    EAT,
    ENCOUNTER,
    FARM,
    FINISHED,
    FULL,
    GIVES_COINS,
    GIVES_GIFT,
    GIVES_PANORAMA,
    GIVES_POINTS,
    KEEP,
    LINE_UP,
    MAX_GIFT,
    MOVE,
    NO_COINS,
    OFFER,
    OPEN,
    OVER,
    PAINT,
    PANORAMA,
    SPRING,
    TOO_DEAR,
)
from wayfare.games.tokaido.pawn import Pawn
from wayfare.games.tokaido.secret_deck import ASIDE, HAND
from wayfare.games.tokaido.table import Table, ids
from wayfare.kit.types import NONE

if TYPE_CHECKING:
    from wayfare.games.tokaido.state import TokaidoState

DECISIONS: Final[dict[int, schema.TokaidoDecision]] = {
    MOVE: "move",
    BUY: "buy",
    DONATE: "donate",
    EAT: "eat",
    KEEP: "keep",
    PAINT: "paint",
    OFFER: "offer",
    CHOOSE_TRAVELER: "traveler",
    OVER: "over",
}
BARS: Final[dict[int, schema.TokaidoBar]] = {
    FULL: "full",
    NO_COINS: "no_coins",
    FINISHED: "finished",
    TOO_DEAR: "too_dear",
    ALREADY_EATEN: "already_eaten",
}


def build(state: TokaidoState, seat: int | None) -> schema.TokaidoView:
    table = state.table
    eyes: i64 = NONE if seat is None else seat
    deciding = seat is not None and state.to_move() == eyes
    menu = state.meals.seen_by(HAND, eyes)
    offer = state.meals.seen_by(ASIDE, eyes)
    return {
        "decision": DECISIONS.get(state.phase, "chance"),
        "active": None if state.phase in (OVER, LINE_UP, DRAW_TRAVELER) else state.pawn.number,
        "pawns": [_pawn(state, pawn) for pawn in state.pawns],
        "shop": ids(table.souvenirs, state.shop),
        "menu_size": len(state.meals.hand),
        "menu": None if menu is None else ids(table.meals, menu),
        "tiles": ids(table.travelers, tiles_in_hand(state, eyes)),
        "offered_meal": table.meals[offer[0]].id if offer else None,
        "drawn_encounters": ids(table.encounters, state.encounters.seen_by(HAND, eyes) or []),
        "options": [_option(state, at) for at in choices.decisions(state)] if deciding else [],
        "barred": _barred(state) if deciding else [],
        "deck_sizes": {
            "meals": len(state.meals.deck.cards()),
            "souvenirs": len(state.souvenirs.cards()),
            "springs": len(state.springs.cards()),
            "encounters": len(state.encounters.deck.cards()),
        },
        "ending": ending.build(state) if state.phase == OVER else None,
    }


def tiles_in_hand(state: TokaidoState, seat: i64) -> list[int]:
    if seat == NONE:
        return []
    pawn = state.pawns[seat]
    return sorted(pawn.tiles) if len(pawn.tiles) == 2 and pawn.traveler == NONE else []


def _pawn(state: TokaidoState, pawn: Pawn) -> schema.TokaidoPawn:
    table = state.table
    return {
        "neutral": pawn.neutral,
        "space": None if pawn.place == NONE else table.road[pawn.place].number,
        "slot": pawn.slot,
        "traveler": None if pawn.traveler == NONE else table.travelers[pawn.traveler].id,
        "coins": pawn.coins,
        "points": pawn.points,
        "gift": pawn.gift,
        "temple_points": scoring.temple_points(state, pawn.gift),
        "meals": ids(table.meals, pawn.meals),
        "souvenir_sets": _souvenir_sets(table, pawn),
        "springs": ids(table.springs, pawn.springs),
        "encounters": ids(table.encounters, pawn.encounters),
        "panoramas": {card.id: pawn.panorama_parts[at] for at, card in enumerate(table.panoramas)},
        "achievements": [scoring.achievement_name(table, won) for won in pawn.achievements],
        "leading": [
            name
            for contest, name in enumerate(END_ACHIEVEMENTS)
            if scoring.tally(table, pawn, contest) == scoring.tally_to_win(state, contest)
        ],
    }


def _souvenir_sets(table: Table, pawn: Pawn) -> list[list[str]]:
    sets: list[list[str]] = [[] for _ in range(max(pawn.souvenirs_by_kind))]
    placed = [0] * len(pawn.souvenirs_by_kind)
    for card in pawn.souvenirs:
        souvenir = table.souvenirs[card]
        sets[placed[souvenir.kind]].append(souvenir.id)
        placed[souvenir.kind] += 1
    return sets


def _option(state: TokaidoState, action: i64) -> schema.TokaidoOption:
    cost, points, coins = sure_result(state, action)
    name = state.game.action_name(action)
    return {"action": name, "cost": cost, "points": points, "coins": coins}


def sure_result(state: TokaidoState, action: i64) -> tuple[i64, i64, i64]:
    """A legal action's cost, and the points and coins that it gives whatever is drawn."""
    phase = state.phase
    actions = state.table.actions
    table = state.table
    if phase == MOVE:
        return _stop_result(state, table.place_of(action - actions.move))
    if phase == BUY:
        basket = action - actions.buy
        return village.price(state, basket), village.basket_points(state, basket), 0
    if phase == DONATE:
        gift = action - actions.donate + 1
        return gift, gift + stops.gift_bonus(state), 0
    if phase == PAINT:
        return 0, stops.painting_points(state, action - actions.paint), 0
    if phase == KEEP:
        return _encounter_result(state, action - actions.keep)
    if phase == CHOOSE_TRAVELER:
        return 0, 0, table.travelers[action - actions.traveler].value
    if action == actions.eat_none or action == actions.refuse:
        return 0, 0, 0
    return inn.price(state, action - actions.eat) if phase == EAT else 0, table.meal_points, 0


def _stop_result(state: TokaidoState, place: i64) -> tuple[i64, i64, i64]:
    space = state.table.road[place]
    if state.pawn.neutral:
        return 0, 0, 0
    if space.stop == PANORAMA:
        return 0, stops.painting_points(state, space.panorama), 0
    if space.stop == FARM:
        return 0, 0, state.table.farm_coins
    if space.stop == SPRING and not state.springs.is_empty():
        return 0, min([card.value for card in state.table.springs]) + stops.spring_bonus(state), 0
    if space.stop == ENCOUNTER and not state.encounters.deck.is_empty():
        return 0, encounters.bonus(state), encounters.bonus(state)
    return 0, 0, 0


def _encounter_result(state: TokaidoState, card: i64) -> tuple[i64, i64, i64]:
    encounter = state.table.encounters[card]
    if encounter.kind == GIVES_POINTS or encounter.kind == GIVES_GIFT:
        return 0, encounter.value, 0
    if encounter.kind == GIVES_PANORAMA and stops.is_unfinished(state, encounter.panorama):
        return 0, stops.painting_points(state, encounter.panorama), 0
    return 0, 0, encounter.value if encounter.kind == GIVES_COINS else 0


def _barred(state: TokaidoState) -> list[schema.TokaidoBarred]:
    actions = state.table.actions
    table = state.table
    reasons: dict[int, schema.TokaidoBar] = {}
    if state.phase == MOVE:
        for place in range(state.pawn.place + 1, table.last_place + 1):
            action = actions.move + table.road[place].number
            if place > table.road[state.pawn.place].next_inn:
                reasons[action] = "past_inn"
            elif road.bar(state, place) != OPEN:
                reasons[action] = BARS[road.bar(state, place)]
    elif state.phase == BUY:
        for basket in range(len(BASKETS)):
            if village.is_in_stock(state, basket) and not village.may_buy(state, basket):
                reasons[actions.buy + basket] = "too_dear"
    elif state.phase == DONATE:
        for extra in range(stops.largest_gift(state), MAX_GIFT):
            reasons[actions.donate + extra] = "too_dear"
    elif state.phase == EAT:
        for meal in sorted(state.meals.hand):
            if inn.bar(state, meal) != OPEN:
                reasons[actions.eat + meal] = BARS[inn.bar(state, meal)]
    elif state.phase == PAINT:
        for panorama in range(len(table.panoramas)):
            if not stops.is_unfinished(state, panorama):
                reasons[actions.paint + panorama] = "finished"
    elif state.phase == OFFER and not inn.may_accept(state):
        reasons[actions.accept] = "already_eaten"
    return [{"action": actions.names[at], "reason": reason} for at, reason in reasons.items()]


def board(file: TokaidoFile, table: Table) -> schema.TokaidoBoard:
    stop_names = get_args(schema.TokaidoStop)
    spaces = table.road[::-1] if table.backwards else table.road
    return {
        "spaces": [
            {
                "stop": stop_names[space.stop],
                "panorama": None if space.panorama == NONE else table.panoramas[space.panorama].id,
                "double": file.road.spaces[space.number].endswith("*"),
                "slots": space.slots,
            }
            for space in spaces
        ],
        "start": table.road[0].number,
        "end": table.road[-1].number,
        "panoramas": {card.id: card.parts for card in file.panoramas.cards},
        "meals": {card.id: {"cost": card.cost, "copies": card.copies} for card in file.meals.cards},
        "souvenirs": {
            card.id: {"kind": card.kind, "cost": card.cost} for card in file.souvenirs.cards
        },
        "springs": {card.id: card.points for card in file.springs.cards},
        "encounters": {
            card.id: {"gives": card.gives, "amount": card.amount, "panorama": card.panorama}
            for card in file.encounters.cards
        },
        "travelers": {
            card.id: {"coins": card.coins, "power": card.power} for card in file.travelers.cards
        },
        "menu_size": table.menu_size,
        "initiation_coins": None if table.has_travelers else table.initiation_coins,
        "farm_coins": table.farm_coins,
        "meal_points": table.meal_points,
        "achievement_points": table.achievement_points,
        "set_points": list(table.set_points),
        "temple_points": list(table.temple_points),
    }
