"""What a seat sees of a position."""

from typing import Final, get_args

from wayfare.games.tokaido.components.loaded import Components, ids
from wayfare.games.tokaido.components.terms import CONTESTS
from wayfare.games.tokaido.rules import achievements, flow, setup, temple
from wayfare.games.tokaido.rules.actions import DECISIONS, DRAW_TRAVELER, LINE_UP
from wayfare.games.tokaido.rules.pawn import BATHED, COLLECTED, MET, Pawn
from wayfare.games.tokaido.rules.position import DRAWN, MENU, OFFER, OVER, Position
from wayfare.games.tokaido.view import ending, options, schema
from wayfare.kit.types import NONE, Card, Seat

DECISION_NAMES: Final[tuple[schema.TokaidoDecision, ...]] = get_args(schema.TokaidoDecision)


def build_view(position: Position, seat: int | None) -> schema.TokaidoView:
    components, phase = position.components, position.phase
    viewer: Seat = NONE if seat is None else seat
    deciding = seat is not None and flow.to_move(position) == viewer
    menu = position.meals.seen_by(MENU, viewer)
    offer = position.meals.seen_by(OFFER, viewer)
    drawn = position.encounters.seen_by(DRAWN, viewer)
    return {
        "decision": _decision(position),
        "active": None if phase in (OVER, LINE_UP, DRAW_TRAVELER) else position.pawn.number,
        "pawns": [_pawn(position, pawn) for pawn in position.pawns],
        "shop": ids(components.souvenirs, position.shop),
        "menu_size": len(position.meals.piles[MENU]),
        "menu": None if menu is None else ids(components.meals, menu),
        "tiles": ids(components.travelers, tiles_in_hand(position, viewer)),
        "offered_meal": components.meals[offer[0]].id if offer else None,
        "drawn_encounters": ids(components.encounters, drawn or []),
        "options": options.legal(position) if deciding else [],
        "barred": options.barred(position) if deciding else [],
        "deck_sizes": {
            "meals": len(position.meals.deck.cards()),
            "souvenirs": len(position.souvenirs.cards()),
            "springs": len(position.springs.cards()),
            "encounters": len(position.encounters.deck.cards()),
        },
        "ending": ending.build_ending(position) if phase == OVER else None,
    }


def _decision(position: Position) -> schema.TokaidoDecision:
    if position.phase < DECISIONS:
        return DECISION_NAMES[position.phase]
    return "over" if position.phase == OVER else "chance"


def tiles_in_hand(position: Position, seat: Seat) -> list[Card]:
    choosing = seat != NONE and position.pawns[seat].traveler == NONE
    return setup.tiles_seen_by(position, seat) if choosing else []


def _pawn(position: Position, pawn: Pawn) -> schema.TokaidoPawn:
    components = position.components
    return {
        "neutral": pawn.neutral,
        "space": None if pawn.place == NONE else components.road[pawn.place].number,
        "slot": pawn.slot,
        "traveler": None if pawn.traveler == NONE else components.travelers[pawn.traveler].id,
        "coins": pawn.coins,
        "points": pawn.points,
        "gift": pawn.gift,
        "temple_points": temple.rank_points(position, pawn.gift),
        "meals": ids(components.meals, pawn.meals),
        "souvenir_sets": _souvenir_sets(components, pawn),
        "springs": ids(components.springs, pawn.noted(BATHED)),
        "encounters": ids(components.encounters, pawn.noted(MET)),
        "panoramas": {
            cards.id: pawn.panorama_parts[at] for at, cards in enumerate(components.panoramas)
        },
        "achievements": achievements.held(components, pawn),
        "leading": [
            name
            for contest, name in enumerate(CONTESTS)
            if achievements.tally(components, pawn, contest)
            == achievements.tally_to_win(position, contest)
        ],
    }


def _souvenir_sets(components: Components, pawn: Pawn) -> list[list[str]]:
    sets: list[list[str]] = [[] for _ in range(max(pawn.souvenirs_by_kind))]
    placed = [0] * len(pawn.souvenirs_by_kind)
    for card in pawn.noted(COLLECTED):
        souvenir = components.souvenirs[card]
        sets[placed[souvenir.kind]].append(souvenir.id)
        placed[souvenir.kind] += 1
    return sets
