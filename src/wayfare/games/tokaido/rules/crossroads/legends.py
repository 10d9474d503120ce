"""Legendary objects, which score outright, in sets, or for everything else that is collected."""

from mypy_extensions import i64

from wayfare.games.tokaido.components.loaded import Components
from wayfare.games.tokaido.components.terms import IN_SETS, LEGENDARY_KIND, OUTRIGHT, PER_SOUVENIR
from wayfare.games.tokaido.rules import events, village
from wayfare.games.tokaido.rules.pawn import ACQUIRED, Pawn
from wayfare.games.tokaido.rules.position import Position
from wayfare.kit.sets import excluding
from wayfare.kit.types import NONE, Card


def points(position: Position, card: Card) -> i64:
    """What the moving pawn would score for it at once."""
    components, pawn = position.components, position.pawn
    legend = components.crossroads.legends[card]
    own = legend.points
    if legend.scores == PER_SOUVENIR:
        own *= pawn.keepsakes
    elif legend.scores == IN_SETS:
        own = village.set_points(components, pawn.souvenirs_by_kind, LEGENDARY_KIND)
    return own + pawn.keepsake_points


def acquire(position: Position, card: Card, cost: i64) -> None:
    pawn, legend = position.pawn, position.components.crossroads.legends[card]
    events.gain(position, pawn, "legend", legend.id, points=points(position, card), coins=-cost)
    position.legends = excluding(position.legends, card)
    pawn.add_keepsake(ACQUIRED, card, LEGENDARY_KIND if legend.scores == IN_SETS else NONE)
    if legend.scores == PER_SOUVENIR:
        pawn.keepsake_points += legend.points


def total_points(components: Components, pawn: Pawn) -> i64:
    """All that the pawn's collection scores beyond what its souvenirs would alone."""
    held = [components.crossroads.legends[card] for card in pawn.noted(ACQUIRED)]
    in_sets = village.collection_points(components, pawn.souvenirs_by_kind)
    in_sets -= village.collection_points(components, pawn.souvenirs_by_kind[:LEGENDARY_KIND])
    outright: i64 = sum(legend.points for legend in held if legend.scores == OUTRIGHT)
    return in_sets + outright + pawn.keepsake_points * (pawn.keepsakes - 1)
