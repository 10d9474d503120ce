"""Souvenirs: the shop, its prices, and what a set scores."""

from __future__ import annotations

from typing import TYPE_CHECKING

from mypy_extensions import i64

from wayfare.games.tokaido import journal
from wayfare.games.tokaido.actions import BASKETS
from wayfare.games.tokaido.kinds import (
    BUY,
    CHEAPEST_SOUVENIR_FREE,
    DEAREST_SOUVENIR_FOR_ONE,
    DRAW_SHOP,
    RESOLVED,
    SHOP_SIZE,
)
from wayfare.games.tokaido.pawn import NOTHING, note_amount, with_card
from wayfare.games.tokaido.table import Table, ids
from wayfare.kit.sets import add, holds

if TYPE_CHECKING:
    from wayfare.games.tokaido.state import TokaidoState


def stock_shop(state: TokaidoState) -> None:
    if len(state.shop) < SHOP_SIZE and not state.souvenirs.is_empty():
        state.phase = DRAW_SHOP
    else:
        journal.shop_opened(state)
        state.phase = BUY


def draw_for_shop(state: TokaidoState, card: i64) -> None:
    state.souvenirs.remove(card)
    state.shop = with_card(state.shop, card)
    stock_shop(state)


def is_in_stock(state: TokaidoState, basket: i64) -> bool:
    positions = BASKETS[basket]
    return not positions or positions[-1] < len(state.shop)


def coins_needed(state: TokaidoState, basket: i64) -> i64:
    total: i64 = 0
    dearest: i64 = 0
    shop: list[i64] = state.shop
    for position in BASKETS[basket]:
        cost = state.table.souvenirs[shop[position]].value
        total += cost
        if cost > dearest:
            dearest = cost
    if state.pawn.power == DEAREST_SOUVENIR_FOR_ONE and dearest > 1:
        return total - dearest + 1
    return total


def price(state: TokaidoState, basket: i64) -> i64:
    """What is paid. Sasayakko must hold more than this: `coins_needed`."""
    needed = coins_needed(state, basket)
    positions = BASKETS[basket]
    if state.pawn.power == CHEAPEST_SOUVENIR_FREE and len(positions) >= 2:
        return needed - min([state.table.souvenirs[state.shop[at]].value for at in positions])
    return needed


def may_buy(state: TokaidoState, basket: i64) -> bool:
    return is_in_stock(state, basket) and coins_needed(state, basket) <= state.pawn.coins


def next_souvenir_points(table: Table, by_kind: list[int], kind: i64) -> i64:
    """A souvenir joins the fullest set that lacks its kind."""
    held: i64 = by_kind[kind]
    set_size: i64 = 0
    for count in by_kind:
        if count > held:
            set_size += 1
    return table.set_points[set_size]


def add_souvenir(table: Table, by_kind: list[int], card: i64) -> i64:
    """Counts the card in `by_kind` and returns its points."""
    kind = table.souvenirs[card].kind
    points = next_souvenir_points(table, by_kind, kind)
    add(by_kind, kind, 1)
    return points


def basket_points(state: TokaidoState, basket: i64) -> i64:
    by_kind = state.pawn.souvenirs_by_kind.copy()
    points: i64 = 0
    for position in BASKETS[basket]:
        points += add_souvenir(state.table, by_kind, state.shop[position])
    return points


def buy(state: TokaidoState, basket: i64) -> None:
    bought: list[int] = []
    unsold: list[int] = []
    for position in range(len(state.shop)):
        (bought if holds(BASKETS[basket], position) else unsold).append(state.shop[position])
    note_amount(state.pawn, len(bought))
    if bought:
        _collect(state, "souvenirs", bought, price(state, basket))
    else:
        journal.passed(state, "shop")
    state.souvenirs.put_under(unsold)
    state.shop = NOTHING
    state.phase = RESOLVED


def receive_free(state: TokaidoState, card: i64) -> None:
    state.souvenirs.remove(card)
    _collect(state, "free_souvenir", [card], 0)
    state.phase = RESOLVED


def _collect(state: TokaidoState, how: str, cards: list[int], cost: i64) -> None:
    pawn = state.pawn
    by_kind = pawn.souvenirs_by_kind.copy()
    points: i64 = 0
    for card in cards:
        points += add_souvenir(state.table, by_kind, card)
    pawn.souvenirs_by_kind = by_kind
    pawn.souvenirs = pawn.souvenirs + cards
    pawn.coins -= cost
    pawn.points += points
    if state.journal is not None:
        names = " ".join(ids(state.table.souvenirs, cards))
        journal.gained(state, pawn, how, names, points=points, coins=-cost)
