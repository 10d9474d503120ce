"""Calligraphy, which is secret until it scores, after everything else."""

from mypy_extensions import i64

from wayfare.games.tokaido.components import terms
from wayfare.games.tokaido.rules import events
from wayfare.games.tokaido.rules import pawn as deeds
from wayfare.games.tokaido.rules.actions import EAT
from wayfare.games.tokaido.rules.pawn import Pawn
from wayfare.games.tokaido.rules.position import Position
from wayfare.kit.sets import listed, size
from wayfare.kit.types import Card


def tally(position: Position, pawn: Pawn, measure: terms.Measure) -> i64:
    """As things stand. A pawn that has yet to reach the final inn counts as an earlier one."""
    components = position.components
    if measure == terms.COINS:
        return pawn.coins
    if measure == terms.MISSED_MEALS:
        return _missed_meals(position, pawn)
    if measure == terms.FINISHED_PANORAMAS:
        whole = [cards.parts for cards in components.panoramas]
        return sum(parts == whole[at] for at, parts in enumerate(pawn.panorama_parts))
    if measure == terms.CHERRY_TREES:
        return pawn.times(deeds.GOT, terms.CHERRY_TREE)
    if measure == terms.LEGENDS:
        return len(pawn.noted(deeds.ACQUIRED))
    if measure == terms.SOUVENIRS:
        return len(pawn.noted(deeds.COLLECTED))
    if measure == terms.ACHIEVEMENTS:
        return len(pawn.noted(deeds.FINISHED_FIRST)) + len(pawn.noted(deeds.WON))
    if measure == terms.CALLIGRAPHIES:
        return size(position.calligraphy.hand(pawn.number))
    later = components.pawns - 1 - pawn.slot if pawn.place == components.last_place else 2
    return i64(measure == min(terms.CAME_LAST + later, terms.CAME_EARLIER))


def _missed_meals(position: Position, pawn: Pawn) -> i64:
    """The inn where it stands counts only once it has had its turn to eat there."""
    road = position.components.road
    inns: i64 = sum(road[place].stop == terms.INN for place in pawn.noted(deeds.STOPPED_AT))
    if pawn is position.pawn and road[pawn.place].stop == terms.INN and _has_yet_to_eat(position):
        inns -= 1
    return inns - len(pawn.meals)


def _has_yet_to_eat(position: Position) -> bool:
    return position.phase == EAT or any(one.kind == "serve_meal" for one in position.pending)


def points(position: Position, pawn: Pawn, card: Card) -> i64:
    rates = position.components.crossroads.calligraphy[card].points
    total: i64 = 0
    for measure in range(len(rates)):
        if rates[measure]:
            total += rates[measure] * tally(position, pawn, measure)
    return total


def held(position: Position, pawn: Pawn) -> list[Card]:
    return listed(position.calligraphy.hand(pawn.number))


def score_all(position: Position) -> None:
    position.calligraphy = position.calligraphy.with_hands_shown()
    for pawn in position.pawns:
        for card in held(position, pawn):
            name = position.components.crossroads.calligraphy[card].id
            events.gain(
                position, pawn, "calligraphy_score", name, points=points(position, pawn, card)
            )
