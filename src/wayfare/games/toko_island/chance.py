"""The three things left to chance: the tools' slots, the next card and a new token's face."""

from typing import TYPE_CHECKING

from mypy_extensions import i64

from wayfare.core.rng import Rng
from wayfare.games.toko_island.terms import DEAL, DRAW, FACE, TREASURE_COUNT, ZONE_COUNT
from wayfare.kit.deck import copies_of_each, possible_outcomes, weighted_outcomes

if TYPE_CHECKING:
    from wayfare.games.toko_island.state import TokoState


def weight(state: "TokoState", action: i64) -> i64:
    """How many of the pieces still hidden would give this outcome."""
    actions = state.actions
    if state.phase == DEAL and actions.deal <= action < actions.draw:
        return _undealt(state, action - actions.deal)
    if state.phase == DRAW:
        return 1 if action - actions.draw in state.deck else 0
    if state.phase == FACE and actions.face <= action < actions.face + TREASURE_COUNT:
        size: i64 = state.parts.cell_size[state.held]
        return state.unseen[size * TREASURE_COUNT + action - actions.face]
    return 0


def outcomes(state: "TokoState") -> list[tuple[int, float]]:
    first, weights = _weights(state)
    return weighted_outcomes(weights, first)


def possible(state: "TokoState") -> list[int]:
    first, weights = _weights(state)
    return possible_outcomes(weights, first)


def _weights(state: "TokoState") -> tuple[i64, list[int]]:
    """The first outcome of the kind that is due, and the `weight` of each from there on."""
    actions = state.actions
    if state.phase == DEAL:
        return actions.deal, [_undealt(state, tool) for tool in range(actions.draw - actions.deal)]
    if state.phase == DRAW:
        return actions.draw, copies_of_each(state.deck)
    if state.phase == FACE:
        first = state.parts.cell_size[state.held] * TREASURE_COUNT
        return actions.face, state.unseen[first : first + TREASURE_COUNT]
    return actions.face, []


def random_outcome(state: "TokoState", rng: Rng) -> i64:
    if state.phase == DRAW:
        return state.actions.draw + state.deck[rng.below(len(state.deck))]
    if state.phase == DEAL:
        left = rng.below(len(state.parts.slot_bay) - len(state.dealt))
        tool: i64 = -1
        while left >= 0:
            tool += 1
            left -= _undealt(state, tool)
        return state.actions.deal + tool

    unseen = state.unseen
    size: i64 = state.parts.cell_size[state.held]
    first = size * TREASURE_COUNT
    total: i64 = 0
    for index in range(first, first + TREASURE_COUNT):
        total += unseen[index]
    left = rng.below(total)
    treasure: i64 = -1
    while left >= 0:
        treasure += 1
        left -= unseen[first + treasure]
    return state.actions.face + treasure


def _undealt(state: "TokoState", tool: i64) -> i64:
    count: i64 = state.parts.tool_counts[tool]
    stack = tool
    while stack < len(state.stock):
        count -= state.stock[stack]
        stack += ZONE_COUNT
    return count
