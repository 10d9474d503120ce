"""Souvenirs: the shop, its prices, and what a set scores."""

from mypy_extensions import i64

from wayfare.games.tokaido.components.loaded import Components, ids
from wayfare.games.tokaido.components.terms import SouvenirKind
from wayfare.games.tokaido.rules import actions as verbs
from wayfare.games.tokaido.rules import events, travelers
from wayfare.games.tokaido.rules.actions import BASKETS, SHOP_SIZE, Barred, Basket
from wayfare.games.tokaido.rules.event_types import Gain
from wayfare.games.tokaido.rules.pawn import COLLECTED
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


def dearest_cost(position: Position, basket: Basket) -> i64:
    dearest: i64 = 0
    for slot in BASKETS[basket]:
        dearest = max(dearest, cost_at(position, slot))
    return dearest


def coins_needed(position: Position, basket: Basket) -> i64:
    total: i64 = 0
    for slot in BASKETS[basket]:
        total += cost_at(position, slot)
    dearest = dearest_cost(position, basket)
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


def set_points(components: Components, held_by_kind: list[i64], kind: SouvenirKind) -> i64:
    """What a card of this kind adds to a collection. It joins the fullest set that lacks it."""
    held = held_by_kind[kind]
    set_size: i64 = 0
    for count in held_by_kind:
        if count > held:
            set_size += 1
    return components.set_points[set_size]


def collection_points(components: Components, by_kind: list[i64]) -> i64:
    fullest_first = sorted(by_kind, reverse=True)
    return sum(count * components.set_points[at] for at, count in enumerate(fullest_first))


def souvenir_points(position: Position, cards: list[Card]) -> i64:
    """What these cards would score for the moving pawn."""
    components, pawn = position.components, position.pawn
    by_kind = pawn.souvenirs_by_kind.copy()
    points: i64 = 0
    for card in cards:
        kind = components.souvenirs[card].kind
        points += set_points(components, by_kind, kind) + pawn.keepsake_points
        add(by_kind, kind, 1)
    return points


def cards_in(position: Position, basket: Basket) -> list[Card]:
    return [position.shop[slot] for slot in BASKETS[basket]]


def basket_points(position: Position, basket: Basket) -> i64:
    return souvenir_points(position, cards_in(position, basket))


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
    points = souvenir_points(position, cards)
    for card in cards:
        pawn.add_keepsake(COLLECTED, card, souvenirs[card].kind)
    names = "" if position.journal is None else " ".join(ids(souvenirs, cards))
    events.gain(position, pawn, how, names, points=points, coins=-cost)
