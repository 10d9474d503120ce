"""How each mission scores, and what a finished game has earned."""

from typing import TYPE_CHECKING

from mypy_extensions import i64

from wayfare.games.toko_island.components import Components
from wayfare.games.toko_island.terms import (
    COMPLETED,
    DARWIN,
    HERSCHEL,
    KABLIK,
    LAMARCK,
    LEGENDARY,
    LOST,
    OVER,
    SIZES,
    TROPHY,
)
from wayfare.kit import sets
from wayfare.kit.types import NONE

if TYPE_CHECKING:
    from wayfare.games.toko_island.state import TokoState


def points(state: "TokoState") -> i64:
    """Lamarck has no points of his own, so his score is the cards collected."""
    parts = state.parts
    if parts.mission == KABLIK:
        total: i64 = 0
        for cell in state.finds:
            total += parts.size_points[parts.cell_size[cell]]
        return total
    if parts.mission == HERSCHEL:
        return line_points(parts, state.filled)
    return len(state.finds)


def progress(state: "TokoState") -> i64:
    """The measure that the trophy's thresholds apply to."""
    return state.tools_left if state.parts.mission == LAMARCK else points(state)


def result(state: "TokoState") -> i64:
    if state.phase != OVER:
        return NONE
    if state.parts.card_count > len(state.collected):
        return LOST
    reached = progress(state)
    if reached >= state.parts.legendary:
        return LEGENDARY
    return TROPHY if reached >= state.parts.trophy else COMPLETED


def sources(state: "TokoState") -> dict[str, int]:
    parts = state.parts
    if parts.mission == KABLIK:
        found = [parts.cell_size[cell] for cell in state.finds]
        return {
            name: found.count(size) * parts.size_points[size] for size, name in enumerate(SIZES)
        }
    if parts.mission == HERSCHEL:
        rows = sum(parts.line_points[line] for line in full_lines(state) if line < parts.rows)
        return {"rows": rows, "columns": points(state) - rows}
    return {"treasures" if parts.mission == DARWIN else "cards": points(state)}


def points_for(state: "TokoState", size: i64, space: i64) -> i64:
    """What a token of this size would add to the score, on that space of side B or on none."""
    parts = state.parts
    if parts.mission == KABLIK:
        return parts.size_points[size]
    if parts.mission != HERSCHEL:
        return 1
    if space == NONE:
        return 0
    return line_points(parts, state.filled | sets.only(space)) - line_points(parts, state.filled)


def free_spaces(state: "TokoState", size: i64) -> i64:
    spaces: i64 = state.parts.size_spaces[size]
    return spaces & ~state.filled


def line_points(parts: Components, filled: i64) -> i64:
    total: i64 = 0
    for line, spaces in enumerate(parts.line_spaces):
        if sets.covers(filled, spaces):
            total += parts.line_points[line]
    return total


def full_lines(state: "TokoState") -> list[int]:
    lines = state.parts.line_spaces
    return [line for line, spaces in enumerate(lines) if sets.covers(state.filled, spaces)]
