"""What a seat sees of a position."""

from typing import Final, cast, get_args

from wayfare.games.tokaido.components import terms
from wayfare.games.tokaido.components.loaded import Components, ids
from wayfare.games.tokaido.rules import achievements, flow, setup, temple
from wayfare.games.tokaido.rules.actions import CHOOSE, DECISIONS, DRAW_TRAVELER, LINE_UP, TAKE
from wayfare.games.tokaido.rules.crossroads import calligraphy, stacks
from wayfare.games.tokaido.rules.pawn import ACQUIRED, BATHED, COLLECTED, GOT, MET, Pawn
from wayfare.games.tokaido.rules.position import DRAWN, MENU, OFFER, OVER, Position
from wayfare.games.tokaido.view import ending, options, schema
from wayfare.kit.sets import listed, size
from wayfare.kit.types import NONE, BitSet, Card, Seat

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
        "pawns": [_pawn(position, pawn, viewer) for pawn in position.pawns],
        "shop": ids(components.souvenirs, position.shop),
        "menu_size": len(position.meals.piles[MENU]),
        "legends": _legends(components, listed(position.legends)),
        "stack": _stack(position, viewer) if phase == TAKE else None,
        "amulets_in_use": _amulets(position.amulets_in_use),
        "second_option": phase == CHOOSE and position.option != NONE,
        "menu": None if menu is None else ids(components.meals, menu),
        "tiles": ids(components.travelers, tiles_in_hand(position, viewer)),
        "offered_meal": components.meals[offer[0]].id if offer else None,
        "drawn_encounters": ids(components.encounters, drawn or []),
        "options": options.legal(position) if deciding else [],
        "barred": options.barred(position) if deciding else [],
        "stops": options.stops(position) if deciding else [],
        "deck_sizes": _deck_sizes(position),
        "ending": ending.build_ending(position) if phase == OVER else None,
    }


def _decision(position: Position) -> schema.TokaidoDecision:
    if position.phase < DECISIONS:
        return DECISION_NAMES[position.phase]
    return "over" if position.phase == OVER else "chance"


def _deck_sizes(position: Position) -> dict[str, int]:
    sizes = {
        "meals": len(position.meals.deck.cards()),
        "souvenirs": len(position.souvenirs.cards()),
        "springs": len(position.springs.cards()),
        "encounters": len(position.encounters.deck.cards()),
    }
    if position.components.has_crossroads:
        sizes["cherry_trees"] = position.cherry_trees
        sizes["bathhouses"] = position.bathhouses
        sizes["legends"] = size(position.legends)
        sizes["amulets"] = size(position.amulets.left)
        sizes["calligraphy"] = size(position.calligraphy.left)
    return sizes


def _legends(components: Components, cards: list[Card]) -> list[str]:
    return [components.crossroads.legends[card].id for card in cards]


def _amulets(cards: BitSet) -> list[terms.AmuletName]:
    return [terms.AMULETS[card] for card in listed(cards)]


def _stack(position: Position, viewer: Seat) -> schema.TokaidoStack:
    stack = position.option
    cards = ids(stacks.faces(position, stack), listed(stacks.cards_left(position, stack)))
    is_seen = stack == terms.LEGEND or viewer == position.seat
    return {
        "kind": cast(terms.StackName, terms.STOP_OPTIONS[stack]),
        "cards": cards if is_seen else None,
    }


def _calligraphy(position: Position, pawn: Pawn) -> dict[str, int]:
    return {
        position.components.crossroads.calligraphy[card].id: calligraphy.points(
            position, pawn, card
        )
        for card in calligraphy.held(position, pawn)
    }


def tiles_in_hand(position: Position, seat: Seat) -> list[Card]:
    choosing = seat != NONE and position.pawns[seat].traveler == NONE
    return setup.tiles_seen_by(position, seat) if choosing else []


def _pawn(position: Position, pawn: Pawn, viewer: Seat) -> schema.TokaidoPawn:
    components, is_own = position.components, pawn.number == viewer
    amulets = position.amulets.hand(pawn.number)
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
            for contest, name in enumerate(terms.CONTESTS)
            if achievements.tally(components, pawn, contest)
            == achievements.tally_to_win(position, contest)
        ],
        "cherry_trees": pawn.times(GOT, terms.CHERRY_TREE),
        "bathhouses": pawn.times(GOT, terms.BATHHOUSE),
        "legends": _legends(components, pawn.noted(ACQUIRED)),
        "amulet_count": size(amulets),
        "calligraphy_count": size(position.calligraphy.hand(pawn.number)),
        "amulets": _amulets(amulets) if is_own else None,
        "calligraphy": _calligraphy(position, pawn) if is_own or position.phase == OVER else None,
    }


def _souvenir_sets(components: Components, pawn: Pawn) -> list[list[str]]:
    sets: list[list[str]] = [[] for _ in range(max(pawn.souvenirs_by_kind))]
    placed = [0] * len(pawn.souvenirs_by_kind)
    for card in pawn.noted(COLLECTED):
        souvenir = components.souvenirs[card]
        sets[placed[souvenir.kind]].append(souvenir.id)
        placed[souvenir.kind] += 1
    legends = [components.crossroads.legends[card] for card in pawn.noted(ACQUIRED)]
    for at, name in enumerate([card.id for card in legends if card.scores == terms.IN_SETS]):
        sets[at].append(name)
    return sets
