"""The stops that take little telling: farms, panoramas, hot springs and temples."""

from __future__ import annotations

from typing import TYPE_CHECKING

from mypy_extensions import i64

from wayfare.games.tokaido import journal, scoring
from wayfare.games.tokaido.kinds import (
    EXTRA_GIFT,
    MAX_GIFT,
    PAINT,
    RESOLVED,
    SPRING_AND_ACHIEVEMENT_BONUS,
)
from wayfare.games.tokaido.pawn import note_amount, with_card, with_one_more
from wayfare.kit.deck import Deck
from wayfare.kit.sets import holds

if TYPE_CHECKING:
    from wayfare.games.tokaido.state import TokaidoState


def draw_from(state: TokaidoState, deck: Deck, phase: i64) -> None:
    """Calls for a draw, unless the deck is empty: then there is nothing to gain."""
    if deck.is_empty():
        journal.passed(state, "empty_deck")
        state.phase = RESOLVED
    else:
        state.phase = phase


def work_at_farm(state: TokaidoState) -> None:
    state.pawn.coins += state.table.farm_coins
    journal.gained(state, state.pawn, "farm", coins=state.table.farm_coins)
    state.phase = RESOLVED


def is_unfinished(state: TokaidoState, panorama: i64) -> bool:
    return state.pawn.panorama_parts[panorama] < state.table.panoramas[panorama].value


def unfinished_panoramas(state: TokaidoState) -> list[int]:
    return [at for at in range(len(state.table.panoramas)) if is_unfinished(state, at)]


def offer_painting(state: TokaidoState) -> None:
    state.phase = PAINT if unfinished_panoramas(state) else RESOLVED


def earns_achievement(state: TokaidoState, panorama: i64) -> bool:
    """Whether the moving pawn's next part would make it the first to finish this panorama."""
    if state.pawn.panorama_parts[panorama] + 1 != state.table.panoramas[panorama].value:
        return False
    return not any(holds(pawn.achievements, panorama) for pawn in state.pawns)


def painting_points(state: TokaidoState, panorama: i64) -> i64:
    points: i64 = state.pawn.panorama_parts[panorama] + 1
    if earns_achievement(state, panorama):
        points += scoring.achievement_points(state.table, state.pawn)
    return points


def paint(state: TokaidoState, panorama: i64) -> None:
    pawn = state.pawn
    first_to_finish = earns_achievement(state, panorama)
    pawn.panorama_parts = with_one_more(pawn.panorama_parts, panorama)
    part: i64 = pawn.panorama_parts[panorama]
    pawn.points += part
    name = state.table.panoramas[panorama].id
    journal.gained(state, pawn, "panorama", name, amount=part, points=part)
    if first_to_finish:
        scoring.award_achievement(state, pawn, panorama)
    state.phase = RESOLVED


def paint_by_choice(state: TokaidoState, panorama: i64) -> None:
    state.pawn.chosen_views = with_card(state.pawn.chosen_views, panorama)
    paint(state, panorama)


def spring_bonus(state: TokaidoState) -> i64:
    return 1 if state.pawn.power == SPRING_AND_ACHIEVEMENT_BONUS else 0


def bathe(state: TokaidoState, card: i64) -> None:
    pawn = state.pawn
    spring = state.table.springs[card]
    points = spring.value + spring_bonus(state)
    state.springs.remove(card)
    pawn.springs = with_card(pawn.springs, card)
    pawn.points += points
    journal.gained(state, pawn, "spring", spring.id, points=points)
    state.phase = RESOLVED


def largest_gift(state: TokaidoState) -> i64:
    return min(state.pawn.coins, MAX_GIFT)


def gift_bonus(state: TokaidoState) -> i64:
    return 1 if state.pawn.power == EXTRA_GIFT else 0


def donate(state: TokaidoState, coins: i64) -> None:
    bonus = gift_bonus(state)
    note_amount(state.pawn, coins + bonus)
    give(state, coins, bonus)


def give(state: TokaidoState, own_coins: i64, bank_coins: i64) -> None:
    pawn = state.pawn
    gift = own_coins + bank_coins
    points: i64 = 0 if pawn.neutral else gift
    pawn.coins -= own_coins
    pawn.gift += gift
    pawn.points += points
    journal.gained(state, pawn, "gift", amount=gift, points=points, coins=-own_coins)
    state.phase = RESOLVED
