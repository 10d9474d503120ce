"""The collection board. Side A has a space for every token. On side B the crew picks one."""

from mypy_extensions import i64

from wayfare.games.toko_island.components.printed import Find, Line, Token
from wayfare.games.toko_island.components.terms import HERSCHEL, SpaceNumber, Spaces
from wayfare.games.toko_island.rules.event_types import TokoSpace
from wayfare.games.toko_island.rules.position import PLACE, Position
from wayfare.kit import sets
from wayfare.kit.types import NONE


def uses_side_b(position: Position) -> bool:
    return position.components.mission == HERSCHEL


def free_spaces(position: Position) -> Spaces:
    """Those of side B that fit the token in hand. With none, it is set aside."""
    fitting = position.components.size_spaces[position.held_token().size]
    return sets.without(fitting, position.filled)


def may_place(position: Position, space: SpaceNumber) -> bool:
    return position.phase == PLACE and sets.has(free_spaces(position), space)


def add(position: Position, space: SpaceNumber) -> None:
    position.finds.append(Find(position.held_token(), space))
    position.held = None
    if space != NONE:
        position.filled = sets.including(position.filled, space)


def is_full(line: Line, filled: Spaces) -> bool:
    return sets.covers(filled, line.spaces)


def line_points(lines: list[Line], filled: Spaces) -> i64:
    return sum(line.points for line in lines if is_full(line, filled))


def where(position: Position, token: Token, space: SpaceNumber) -> TokoSpace | None:
    """A column of side A holds one treasure, with its larger tokens above its smaller ones."""
    components = position.components
    if uses_side_b(position):
        if space == NONE:
            return None
        return {"row": components.spaces[space].row, "column": components.spaces[space].column}
    above = sum([larger[token.face] for larger in components.token_counts[token.size + 1 :]])
    for earlier in position.finds:
        if earlier.token.place == token.place:
            break
        if earlier.token.face == token.face and earlier.token.size == token.size:
            above += 1
    return {"row": above + 1, "column": token.face + 1}
