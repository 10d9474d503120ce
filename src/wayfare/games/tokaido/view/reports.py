"""What the lab asks of a position: a count of its pieces, and what each seat played with."""

from collections import Counter

from wayfare.games.tokaido.components.loaded import ids
from wayfare.games.tokaido.rules.pawn import BATHED, COLLECTED, MET
from wayfare.games.tokaido.rules.position import Position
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
    return {**counts, "pawns": len(position.pawns)}


def traits(position: Position) -> list[list[tuple[str, str]]]:
    by_seat = []
    for pawn in position.players():
        own = [("turn to set out", str(len(position.pawns) - pawn.starting_slot))]
        if pawn.traveler != NONE:
            own.insert(0, ("traveler", position.components.travelers[pawn.traveler].id))
        by_seat.append(own)
    return by_seat
