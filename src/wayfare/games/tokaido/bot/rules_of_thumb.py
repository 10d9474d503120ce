"""What each choice is worth at a glance, in points. It guides the search and its rollouts."""

from typing import Final

from mypy_extensions import i64

from wayfare.games.tokaido.components import terms
from wayfare.games.tokaido.rules import inn, panorama, temple, travelers, village
from wayfare.games.tokaido.rules.actions import BASKETS, BUY, DONATE, EAT, KEEP, PAINT, Basket
from wayfare.games.tokaido.rules.position import Position
from wayfare.games.tokaido.view import options
from wayfare.kit.types import NONE, Action, Card

# What passing one free slot of the road costs, times the number of pawns who share the road.
SKIPPED_SLOT: Final = 3.6
SPARE_COIN: Final = 1.5
MEAL_COIN: Final = 2.6


def meal_reserve(position: Position) -> i64:
    """The coins to keep for the next meal."""
    power = position.pawn.power
    return 0 if power == terms.OFFERED_MEAL else 1 if power == terms.CHEAPER_MEALS else 2


def road_left(position: Position) -> float:
    return position.components.road[position.pawn.place].road_left


def purse_worth(position: Position, coins: i64) -> float:
    reserve = meal_reserve(position)
    if coins <= reserve:
        return MEAL_COIN * float(coins)
    spare = float(coins - reserve)
    # Spare coins are worth less the more there are and the less road is left to spend them on.
    useful = min(spare, 3.0 + 14.0 * road_left(position))
    return MEAL_COIN * float(reserve) + SPARE_COIN * useful


def coins_worth(position: Position, change: i64) -> float:
    coins = position.pawn.coins
    return purse_worth(position, coins + change) - purse_worth(position, coins)


def painting_worth(position: Position, painting: terms.Panorama) -> float:
    """An early part is also worth a share of the dearer ones that it leads to."""
    to_come = position.components.panoramas[painting].parts - panorama.next_part(position, painting)
    points = panorama.painting_points(position, painting)
    return float(points) + 0.7 * float(to_come) * road_left(position)


def donation_worth(position: Position, coins: i64) -> float:
    gift = coins + travelers.gift_bonus(position.pawn)
    return gift_worth(position, gift) + coins_worth(position, -coins)


def gift_worth(position: Position, gift: i64) -> float:
    before = position.pawn.gift
    climb = temple.rank_points(position, before + gift) - temple.rank_points(position, before)
    # Rivals can still overtake, so a rank counts for more as the end nears.
    left = road_left(position)
    return float(gift) * (1.0 + 0.7 * left) + float(climb) * (0.8 - 0.6 * left)


def best_gift_worth(position: Position) -> float:
    best = donation_worth(position, 1)
    most = temple.largest_gift(position)
    if most > 1:
        best = max(best, donation_worth(position, most))
    return best


def village_worth(position: Position) -> float:
    power = position.pawn.power
    bargain = power == terms.CHEAPEST_SOUVENIR_FREE or power == terms.DEAREST_SOUVENIR_FOR_ONE
    spare = position.pawn.coins - meal_reserve(position) + (1 if bargain else 0)
    if spare <= 0:
        return 0.3
    return 0.9 * float(5 if spare > 5 else spare) + (1.0 if bargain else 0.0)


def stop_worth(position: Position, place: terms.Place) -> float:
    space = position.components.road[place]
    stop = space.stop
    if stop == terms.PANORAMA:
        return painting_worth(position, space.panorama)
    if stop == terms.HOT_SPRING:
        return 3.0 + float(travelers.spring_and_achievement_bonus(position.pawn))
    if stop == terms.FARM:
        return coins_worth(position, position.components.farm_coins)
    if stop == terms.ENCOUNTER:
        choice = 0.8 if travelers.chooses_encounter(position.pawn) else 0.0
        return 3.6 + choice + (1.0 + SPARE_COIN) * float(travelers.encounter_bonus(position.pawn))
    if stop == terms.TEMPLE:
        return best_gift_worth(position)
    if stop == terms.INN:
        return 0.0
    return village_worth(position)


def move_worth(position: Position, place: terms.Place, skipped_slots: i64) -> float:
    gain = 0.0 if position.pawn.neutral else stop_worth(position, place)
    return gain - SKIPPED_SLOT * float(skipped_slots) / float(position.components.pawns)


def meal_worth(position: Position, meal: Card) -> float:
    components = position.components
    towards_gourmet = 0.3 * float(components.meals[meal].cost)
    # There is a whole leg in which to refill the purse, and none after the last inn.
    coin = 0.0 if position.pawn.place == components.last_place else SPARE_COIN
    return (
        float(inn.points(position, meal))
        + towards_gourmet
        - coin * float(inn.price(position, meal))
    )


def basket_worth(position: Position, basket: Basket) -> float:
    towards_sets = (0.4 + 1.6 * road_left(position)) * float(len(BASKETS[basket]))
    points = float(village.basket_points(position, basket))
    return points + towards_sets + coins_worth(position, -village.price(position, basket))


def choice_worth(position: Position, action: Action) -> float:
    """For any decision but a move."""
    verb, subject = position.phase, position.actions.meanings[action].subject
    if verb == EAT:
        return 0.0 if subject == NONE else meal_worth(position, subject)
    if verb == BUY:
        return basket_worth(position, subject)
    if verb == DONATE:
        return donation_worth(position, subject)
    if verb == PAINT:
        return painting_worth(position, subject)
    if verb == KEEP and position.components.encounters[subject].gives == terms.GIVES_SOUVENIR:
        return 3.5
    _, sure_points, sure_coins = options.sure_result(position, action)
    return float(sure_points) + (coins_worth(position, sure_coins) if verb == KEEP else 0.0)
