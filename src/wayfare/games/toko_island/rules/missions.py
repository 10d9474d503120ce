"""The four missions, and what each scholar gives points for."""

from mypy_extensions import i64

from wayfare.games.toko_island.components import terms
from wayfare.games.toko_island.components.terms import DARWIN, HERSCHEL, KABLIK, SIZES
from wayfare.games.toko_island.rules.collection import line_points
from wayfare.games.toko_island.rules.position import Position
from wayfare.kit import sets
from wayfare.kit.types import NONE


def points(position: Position) -> i64:
    """Darwin gives one for each treasure. Lamarck has none of his own, so his are the cards."""
    components = position.components
    if components.mission == KABLIK:
        return sum(components.size_points[find.token.size] for find in position.finds)
    if components.mission == HERSCHEL:
        return _side_b_points(position, position.filled)
    return len(position.finds)


def points_for(position: Position, space: terms.SpaceNumber) -> i64:
    """What the token in hand would add, on that space of side B or on none."""
    components = position.components
    if components.mission == KABLIK:
        return components.size_points[position.held_token().size]
    if components.mission != HERSCHEL:
        return 1
    if space == NONE:
        return 0
    return _side_b_points(position, sets.including(position.filled, space)) - points(position)


def _side_b_points(position: Position, filled: terms.Spaces) -> i64:
    components = position.components
    return line_points(components.rows, filled) + line_points(components.columns, filled)


def sources(position: Position) -> dict[str, int]:
    components = position.components
    if components.mission == KABLIK:
        found = [find.token.size for find in position.finds]
        return {name: found.count(n) * components.size_points[n] for n, name in enumerate(SIZES)}
    if components.mission == HERSCHEL:
        rows = line_points(components.rows, position.filled)
        return {"rows": rows, "columns": points(position) - rows}
    return {"treasures" if components.mission == DARWIN else "cards": points(position)}
