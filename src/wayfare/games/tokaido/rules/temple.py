"""Gifts to the temple, and the ranks of its donors."""

from mypy_extensions import i64

from wayfare.games.tokaido.rules import events, travelers
from wayfare.games.tokaido.rules.actions import MAX_GIFT, Barred
from wayfare.games.tokaido.rules.event_types import Gain
from wayfare.games.tokaido.rules.pawn import GAVE
from wayfare.games.tokaido.rules.position import Position


def largest_gift(position: Position) -> i64:
    return min(position.pawn.coins, MAX_GIFT)


def why_barred(position: Position, coins: i64) -> Barred:
    return "too_dear" if coins > largest_gift(position) else None


def donate(position: Position, coins: i64) -> None:
    give(position, coins, travelers.gift_bonus(position.pawn))


def give(position: Position, own_coins: i64, bank_coins: i64, how: Gain = "gift") -> None:
    pawn = position.pawn
    gift = own_coins + bank_coins
    pawn.note(GAVE, gift)
    pawn.gift += gift
    points: i64 = 0 if pawn.neutral else gift
    events.gain(position, pawn, how, amount=gift, points=points, coins=-own_coins)


def rank(position: Position, gift: i64) -> i64:
    """0 for the largest gift. Equal gifts share a rank and none is skipped."""
    next_larger = gift
    for pawn in position.pawns:
        if pawn.gift > gift and (next_larger == gift or pawn.gift < next_larger):
            next_larger = pawn.gift
    if next_larger == gift:
        return 0
    return rank(position, next_larger) + 1


def rank_points(position: Position, gift: i64) -> i64:
    if gift == 0:
        return 0
    by_rank = position.components.temple_points
    lowest: i64 = len(by_rank) - 1
    return by_rank[min(rank(position, gift), lowest)]


def reward_donors(position: Position) -> None:
    for pawn in position.pawns:
        if pawn.gift > 0 and not pawn.neutral:
            points = rank_points(position, pawn.gift)
            from_one = rank(position, pawn.gift) + 1
            events.gain(position, pawn, "temple_rank", amount=from_one, points=points)
