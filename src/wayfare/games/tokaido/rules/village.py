"""Souvenirs: the shop, its prices, and what a set scores."""

from mypy_extensions import i64

from wayfare.games.tokaido.components.loaded import Components, ids
from wayfare.games.tokaido.rules import actions as verbs
from wayfare.games.tokaido.rules import events, travelers
from wayfare.games.tokaido.rules.actions import BASKETS, SHOP_SIZE, Barred, Basket
from wayfare.games.tokaido.rules.event_types import Gain
from wayfare.games.tokaido.rules.position import Position
from wayfare.kit.sequences import add, holds
from wayfare.kit.types import Card


def stock_shop(position: Position) -> None:
    if len(position.shop) < SHOP_SIZE and not position.souvenirs.is_empty():
        position.phase = verbs.DRAW_SOUVENIR
        return
    position.phase = verbs.BUY
    if position.journal is not None:
        cards = ids(position.components.souvenirs, position.shop)
        position.announce({"kind": "shop", "pawn": position.pawn.number, "cards": cards})


def draw_for_shop(position: Position, card: Card) -> None:
    position.souvenirs.remove(card)
    position.shop.append(card)
    stock_shop(position)


def cost_at(position: Position, slot: i64) -> i64:
    return position.components.souvenirs[position.shop[slot]].cost


def coins_needed(position: Position, basket: Basket) -> i64:
    total: i64 = 0
    dearest: i64 = 0
    for slot in BASKETS[basket]:
        cost = cost_at(position, slot)
        total += cost
        dearest = max(dearest, cost)
    return total - dearest + travelers.price_of_dearest(position.pawn, dearest)


def price(position: Position, basket: Basket) -> i64:
    """What is paid. Sasayakko must hold more than this: `coins_needed`."""
    needed = coins_needed(position, basket)
    if travelers.gets_cheapest_free(position.pawn, len(BASKETS[basket])):
        return needed - min([cost_at(position, slot) for slot in BASKETS[basket]])
    return needed


def why_barred(position: Position, basket: Basket) -> Barred:
    slots = BASKETS[basket]
    if slots and slots[-1] >= len(position.shop):
        return "absent"
    return "too_dear" if coins_needed(position, basket) > position.pawn.coins else None


def souvenir_points(components: Components, held_by_kind: list[i64], cards: list[Card]) -> i64:
    """What these cards add to a collection. Each joins the fullest set that lacks its kind."""
    by_kind = held_by_kind.copy()
    points: i64 = 0
    for card in cards:
        kind = components.souvenirs[card].kind
        held = by_kind[kind]
        set_size: i64 = 0
        for count in by_kind:
            if count > held:
                set_size += 1
        points += components.set_points[set_size]
        add(by_kind, kind, 1)
    return points


def cards_in(position: Position, basket: Basket) -> list[Card]:
    return [position.shop[slot] for slot in BASKETS[basket]]


def basket_points(position: Position, basket: Basket) -> i64:
    held = position.pawn.souvenirs_by_kind
    return souvenir_points(position.components, held, cards_in(position, basket))


def buy(position: Position, basket: Basket) -> None:
    bought = cards_in(position, basket)
    if bought:
        _collect(position, "souvenirs", bought, price(position, basket))
    else:
        events.go_without(position, "shop")
    position.souvenirs.put_under([card for card in position.shop if not holds(bought, card)])
    position.shop.clear()


def receive_free(position: Position, card: Card) -> None:
    position.souvenirs.remove(card)
    _collect(position, "free_souvenir", [card], 0)


def _collect(position: Position, how: Gain, cards: list[Card], cost: i64) -> None:
    pawn, souvenirs = position.pawn, position.components.souvenirs
    points = souvenir_points(position.components, pawn.souvenirs_by_kind, cards)
    for card in cards:
        pawn.add_souvenir(card, souvenirs[card].kind)
    names = "" if position.journal is None else " ".join(ids(souvenirs, cards))
    events.gain(position, pawn, how, names, points=points, coins=-cost)
