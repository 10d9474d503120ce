"""What the lab asks of a position: a count of its pieces, and what each seat played with."""

from collections import Counter

from wayfare.games.tokaido.components.loaded import ids
from wayfare.games.tokaido.components.terms import BATHHOUSE, CHERRY_TREE
from wayfare.games.tokaido.rules.pawn import ACQUIRED, BATHED, COLLECTED, GOT, MET
from wayfare.games.tokaido.rules.position import Position
from wayfare.kit.sets import listed
from wayfare.kit.types import NONE


def pieces(position: Position) -> dict[str, int]:
    components = position.components
    meals, encounters = position.meals.cards(), position.encounters.cards()
    souvenirs, springs = position.souvenirs.cards() + position.shop, position.springs.cards()
    for pawn in position.pawns:
        meals += pawn.meals
        encounters += pawn.noted(MET)
        souvenirs += pawn.noted(COLLECTED)
        springs += pawn.noted(BATHED)
    counts = Counter(ids(components.meals, meals) + ids(components.encounters, encounters))
    counts.update(ids(components.souvenirs, souvenirs) + ids(components.springs, springs))
    counts.update(ids(components.travelers, position.dealt_tiles + position.undealt_tiles))
    if components.has_crossroads:
        counts.update(_crossroads_pieces(position))
    return {**counts, "pawns": len(position.pawns)}


def _crossroads_pieces(position: Position) -> Counter[str]:
    crossroads = position.components.crossroads
    counts = Counter({"cherry trees": position.cherry_trees, "bathhouses": position.bathhouses})
    legends, amulets = listed(position.legends), listed(position.amulets.left)
    scrolls = listed(position.calligraphy.left)
    for pawn in position.pawns:
        counts["cherry trees"] += pawn.times(GOT, CHERRY_TREE)
        counts["bathhouses"] += pawn.times(GOT, BATHHOUSE)
        legends += pawn.noted(ACQUIRED)
        amulets += listed(position.amulets.hand(pawn.number))
        scrolls += listed(position.calligraphy.hand(pawn.number))
    counts.update(ids(crossroads.legends, legends) + ids(crossroads.amulets, amulets))
    counts.update(ids(crossroads.calligraphy, scrolls))
    return counts


def traits(position: Position) -> list[list[tuple[str, str]]]:
    by_seat = []
    for pawn in position.players():
        own = [("turn to set out", str(len(position.pawns) - pawn.starting_slot))]
        if pawn.traveler != NONE:
            own.insert(0, ("traveler", position.components.travelers[pawn.traveler].id))
        by_seat.append(own)
    return by_seat


def characters(position: Position) -> list[list[str]]:
    tiles = position.components.travelers
    return [[] if one.traveler == NONE else [tiles[one.traveler].id] for one in position.players()]
