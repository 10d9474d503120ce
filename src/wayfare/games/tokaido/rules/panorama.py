"""Panoramas, which are painted part by part. Part n scores n."""

from mypy_extensions import i64

from wayfare.games.tokaido.components.terms import Panorama
from wayfare.games.tokaido.rules import achievements, events
from wayfare.games.tokaido.rules.actions import PAINT, Barred
from wayfare.games.tokaido.rules.position import Position


def next_part(position: Position, panorama: Panorama) -> i64:
    return position.pawn.panorama_parts[panorama] + 1


def is_unfinished(position: Position, panorama: Panorama) -> bool:
    return next_part(position, panorama) <= position.components.panoramas[panorama].parts


def why_barred(position: Position, panorama: Panorama) -> Barred:
    return None if is_unfinished(position, panorama) else "finished"


def offer_choice(position: Position) -> None:
    for panorama in range(len(position.components.panoramas)):
        if is_unfinished(position, panorama):
            position.phase = PAINT


def earns_achievement(position: Position, panorama: Panorama) -> bool:
    """Whether the moving pawn's next part would make it the first to finish."""
    last_part = position.components.panoramas[panorama].parts
    if next_part(position, panorama) != last_part:
        return False
    return not any(pawn.panorama_parts[panorama] == last_part for pawn in position.pawns)


def painting_points(position: Position, panorama: Panorama) -> i64:
    points = next_part(position, panorama)
    if earns_achievement(position, panorama):
        points += achievements.points(position.components, position.pawn)
    return points


def paint(position: Position, panorama: Panorama) -> None:
    part = next_part(position, panorama)
    first_to_finish = earns_achievement(position, panorama)
    position.pawn.add_part(panorama)
    name = position.components.panoramas[panorama].id
    events.gain(position, position.pawn, "panorama", name, amount=part, points=part)
    if first_to_finish:
        achievements.award_panorama(position, panorama)
