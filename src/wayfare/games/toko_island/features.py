"""The position as numbers for a learning agent. They include every face that has been seen."""

from typing import TYPE_CHECKING

from mypy_extensions import i64

from wayfare.games.toko_island import missions, turn
from wayfare.games.toko_island.components import Components
from wayfare.games.toko_island.terms import (
    EXTRA,
    LEVELS,
    MISSIONS,
    PHASES,
    PILE,
    SPECIALS,
    TREASURE_COUNT,
    ZONE_COUNT,
)
from wayfare.kit import sets
from wayfare.kit.types import NONE

if TYPE_CHECKING:
    from wayfare.games.toko_island.state import TokoState


def layout(parts: Components, players: i64) -> list[tuple[str, int]]:
    cells, cards = len(parts.cell_size), int(parts.card_count)
    return [
        ("mission", len(MISSIONS)),
        ("level", len(LEVELS)),
        ("special_token_in_hand", len(SPECIALS)),
        ("phase", len(PHASES)),
        ("seats_until_mover", players),
        ("tools_by_bay_and_type", len(parts.stack_tool)),
        ("zone", ZONE_COUNT),
        ("actions_left_and_used", 2),
        ("token_on_island", cells),
        ("token_face_up", cells),
        ("token_held", cells),
        ("token_face_if_seen", cells * TREASURE_COUNT),
        ("unseen_by_size_and_treasure", len(parts.token_counts)),
        ("card_in_pile", cards),
        ("live_cards", 2 * cards),
        ("wanted_by_live_cards", 2 * TREASURE_COUNT),
        ("side_b_filled", len(parts.space_size)),
        ("cards_and_points", 2),
    ]


def observe(state: "TokoState", seat: i64) -> list[float]:
    parts, players = state.parts, state.game.players
    values: list[float] = []
    _one_hot(values, parts.mission, len(MISSIONS))
    _one_hot(values, parts.level, len(LEVELS))
    _one_hot(values, NONE if state.special_used else parts.special, len(SPECIALS))
    _one_hot(values, state.phase, len(PHASES))
    _one_hot(values, (state.seat - seat) % players, players)
    most_actions: i64 = 1
    for stack, count in enumerate(state.stock):
        values.append(count / parts.slot_bay.count(stack // ZONE_COUNT))
        most_actions = max(most_actions, turn.actions_of(parts, stack, True))
    _one_hot(values, state.zone, ZONE_COUNT)
    values.append(float(state.actions_left) / float(most_actions))
    values.append(float(state.actions_given - state.actions_left) / float(most_actions))

    values += [0.0 if gone else 1.0 for gone in state.gone]
    _flags(values, state.up, len(state.gone))
    _one_hot(values, state.held, len(state.gone))
    for face in state.faces:
        _one_hot(values, face, TREASURE_COUNT)
    for unseen, total in zip(state.unseen, parts.token_counts, strict=True):
        values.append(unseen / total if total else 0.0)

    _flags(values, state.deck, parts.card_count)
    for card in state.live:
        _one_hot(values, card, parts.card_count)
    for slot in (PILE, EXTRA):
        _members(values, state.wanted[slot], TREASURE_COUNT)
    _members(values, state.filled, len(parts.space_size))
    values.append(len(state.collected) / int(parts.card_count))
    enough = max(parts.legendary, parts.card_count)
    values.append(min(1.0, float(missions.points(state)) / float(enough)))
    return values


def _one_hot(values: list[float], index: i64, length: i64) -> None:
    _flags(values, [] if index == NONE else [index], length)


def _flags(values: list[float], indices: list[int], length: i64) -> None:
    start = len(values)
    values += [0.0] * length
    for index in indices:
        values[start + index] = 1.0


def _members(values: list[float], members: i64, length: i64) -> None:
    values += [1.0 if sets.has(members, member) else 0.0 for member in range(length)]
