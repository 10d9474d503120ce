"""What each traveler's power changes. Those who act on reaching an inn are in `inn.arrive`."""

from mypy_extensions import i64

from wayfare.games.tokaido.components import terms
from wayfare.games.tokaido.rules.pawn import Pawn


def meal_price(pawn: Pawn, cost: i64) -> i64:
    """Kinko pays one coin less."""
    return cost - 1 if pawn.power == terms.CHEAPER_MEALS and cost > 0 else cost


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


def price_of_dearest(pawn: Pawn, cost: i64) -> i64:
    """Zen-emon pays one coin for the dearest souvenir of a purchase."""
    return min(cost, 1) if pawn.power == terms.DEAREST_SOUVENIR_FOR_ONE else cost
