"""What each traveler's power changes. Those who act on reaching an inn are in `inn.arrive`."""

from mypy_extensions import i64

from wayfare.games.tokaido.components import terms
from wayfare.games.tokaido.rules.pawn import Pawn


def meal_price(pawn: Pawn, cost: i64) -> i64:
    """Kinko pays one coin less."""
    return cost - 1 if pawn.power == terms.CHEAPER_MEALS and cost > 0 else cost


def meal_bonus(pawn: Pawn, cost: i64) -> i64:
    """Nampo scores a meal's printed cost."""
    return cost if pawn.power == terms.MEAL_BONUS else 0


def chooses_encounter(pawn: Pawn) -> bool:
    """Yoshiyasu draws two and keeps one."""
    return pawn.power == terms.TWO_ENCOUNTERS


def spring_and_achievement_bonus(pawn: Pawn) -> i64:
    """Mitsukuni's point for each."""
    return i64(pawn.power == terms.SPRING_AND_ACHIEVEMENT_BONUS)


def gets_cheapest_free(pawn: Pawn, souvenirs_bought: i64) -> bool:
    """Sasayakko."""
    return pawn.power == terms.CHEAPEST_SOUVENIR_FREE and souvenirs_bought >= 2


def gift_bonus(pawn: Pawn) -> i64:
    """The coin that the bank adds to Hirotada's gift at a temple."""
    return i64(pawn.power == terms.EXTRA_GIFT)


def encounter_bonus(pawn: Pawn) -> i64:
    """Umegae's point and coin."""
    return i64(pawn.power == terms.ENCOUNTER_BONUS)


def gift_on_stopping(pawn: Pawn, stop: terms.Stop) -> i64:
    """Hirotada's coin in Crossroads."""
    return i64(pawn.power == terms.GIFT_ON_STOPPING and stop == terms.TEMPLE)


def points_on_stopping(pawn: Pawn, stop: terms.Stop) -> i64:
    """Umegae's point in Crossroads."""
    return i64(pawn.power == terms.BONUS_ON_STOPPING and stop == terms.ENCOUNTER)


def coins_on_stopping(pawn: Pawn, stop: terms.Stop) -> i64:
    """Gotozaemon's coin, and Umegae's in Crossroads."""
    if stop == terms.PANORAMA:
        return i64(pawn.power == terms.PANORAMA_COIN)
    return points_on_stopping(pawn, stop)


def has_both_options(pawn: Pawn, stop: terms.Stop) -> bool:
    """Miyataka at a temple, and Kita at an encounter."""
    if stop == terms.TEMPLE:
        return pawn.power == terms.BOTH_AT_TEMPLE
    return stop == terms.ENCOUNTER and pawn.power == terms.BOTH_AT_ENCOUNTER


def price_of_dearest(pawn: Pawn, cost: i64) -> i64:
    """Zen-emon pays one coin for the dearest souvenir of a purchase."""
    return min(cost, 1) if pawn.power == terms.DEAREST_SOUVENIR_FOR_ONE else cost
