"""The coach's reasons and the habits that it names, with their English."""

from typing import Literal, cast

from typing_extensions import TypeAliasType

from wayfare.core.advisor import Reason
from wayfare.games.tokaido.view.words import counted

TokaidoReason = TypeAliasType(
    "TokaidoReason",
    Literal[
        "block",
        "first_to_menu",
        "earlier_to_menu",
        "meal_money",
        "spending_money",
        "save_coins",
        "first_to_finish",
        "panorama_part",
        "move_again",
        "contest",
        "sure_points",
        "free_gift",
        "temple_rank",
        "gifts_score",
        "shopping",
        "souvenir_sets",
        "cheapest_meal",
        "meal",
        "cherry",
        "gamble",
        "legend",
        "amulet",
        "calligraphy",
    ],
)
TokaidoHabit = TypeAliasType(
    "TokaidoHabit",
    Literal[
        "no_meal_money",
        "hurried",
        "thin_purse",
        "passed_farm",
        "passed_panorama",
        "passed_spring",
        "passed_encounter",
        "passed_temple",
        "passed_village",
        "late_to_inn",
        "neutral_pawn",
        "skipped_meal",
        "dear_meal",
        "overspent",
        "underbought",
        "gave_much",
        "gave_little",
        "wrong_option",
        "wrong_card",
        "amulet_timing",
    ],
)

REASONS: dict[TokaidoReason, str] = {
    "block": "the neutral pawn gets in your rival's way there",
    "first_to_menu": "you get first pick of the menu",
    "earlier_to_menu": "you choose a dish before those who are still on the road",
    "meal_money": "you need coins for the next meal",
    "spending_money": "it refills your purse for shops and temples",
    "save_coins": "it keeps your coins for later",
    "first_to_finish": "you finish the {subject} first, and win its achievement",
    "panorama_part": "your {subject} panorama gains part {amount}, and each part scores more",
    "move_again": "you stay last on the road, so you move again",
    "contest": "it gives you at least a share of the lead for the {subject} achievement",
    "sure_points": "it is sure to score at least {points}",
    "free_gift": "every encounter gives something, and costs nothing",
    "temple_rank": "you can climb the temple's ranking, by {points} as things stand",
    "gifts_score": "each coin that you give scores a point",
    "shopping": "you have {coins} to spend on souvenirs",
    "souvenir_sets": "it adds {points} to your souvenirs",
    "cheapest_meal": "it scores {points}, and no dish costs less",
    "meal": "a meal scores {points}",
    "cherry": "a cherry tree gives points and money at once",
    "gamble": "a lucky roll fills your purse",
    "legend": "you pick a legendary object, which scores with your souvenirs or by itself",
    "amulet": "you pick an amulet, to use when it helps most",
    "calligraphy": "you pick the calligraphy that suits your journey, for points at the end",
}
HABITS: dict[TokaidoHabit, str] = {
    "no_meal_money": "left yourself short of the price of most meals",
    "hurried": "hurried past several free stops",
    "thin_purse": "went shopping with few coins",
    "passed_farm": "passed up a farm",
    "passed_panorama": "passed up a panorama",
    "passed_spring": "passed up a hot spring",
    "passed_encounter": "passed up an encounter",
    "passed_temple": "passed up a temple",
    "passed_village": "passed up a village",
    "late_to_inn": "lingered on the road when the inn was better",
    "neutral_pawn": "missed a better place for the neutral pawn",
    "skipped_meal": "went without a meal that you could afford",
    "dear_meal": "paid too much for a meal",
    "overspent": "spent too much on souvenirs",
    "underbought": "left good souvenirs in the shop",
    "gave_much": "gave too much to the temple",
    "gave_little": "gave too little to the temple",
    "wrong_option": "took the weaker of a stop's options",
    "wrong_card": "chose the weaker card",
    "amulet_timing": "mistimed an amulet",
}


def reason_words(reason: Reason) -> str:
    points, coins = (counted(reason["amount"], unit) for unit in ("point", "coin"))
    return REASONS[cast(TokaidoReason, reason["name"])].format(points=points, coins=coins, **reason)
