"""Tokaido in the terminal. Built from views alone, so it cannot show a secret."""

from collections.abc import Sequence
from typing import Final

from wayfare.games.tokaido.view.schema import TokaidoBoard, TokaidoCrossroads, TokaidoView
from wayfare.games.tokaido.view.words import counted, signed_changes, space_name, stop_name

POWERS: Final = {
    "none": "no power",
    "inn_panorama": "paints a panorama part at each middle inn",
    "inn_encounter": "has an encounter at each middle inn",
    "cheaper_meals": "pays 1 coin less for meals",
    "two_encounters": "draws two encounters and keeps one",
    "offered_meal": "is offered a free dish at each inn",
    "spring_and_achievement_bonus": "scores 1 more for each hot spring and achievement",
    "cheapest_souvenir_free": "gets the cheapest of two or three souvenirs free, if able to pay",
    "extra_gift": "has the bank add a coin to each temple gift",
    "encounter_bonus": "gains a point and a coin at each encounter",
    "dearest_souvenir_for_one": "pays 1 coin for the dearest souvenir of a purchase",
    "inn_gamble": "may gamble at each middle inn",
    "inn_souvenir": "is given a souvenir at each middle inn",
    "meal_bonus": "also scores the printed cost of each meal",
    "panorama_coin": "gains a coin at each panorama",
    "both_at_temple": "may take both options at a temple",
    "both_at_encounter": "may take both options at an encounter",
}
OPTIONS: Final = {
    "souvenirs": "open the shop",
    "legend": "look at the legendary objects",
    "temple": "give coins",
    "amulet": "look at the amulets",
    "encounter": "draw an encounter",
    "calligraphy": "look at the calligraphy",
    "spring": "draw a hot spring",
    "gamble": "roll for coins",
}
AMULETS: Final = {
    "fortune": "roll for coins before a move",
    "health": "take both options of a stop",
    "hospitality": "eat for free",
    "devotion": "a price also counts as a gift to the temple",
    "vitality": "move again when in front",
    "friendship": "share a single space",
}
MEASURES: Final = {
    "coin": "a coin",
    "missed_meal": "an inn without a meal",
    "panorama": "a finished panorama",
    "cherry_tree": "a cherry tree",
    "legend": "a legendary object",
    "souvenir": "a souvenir",
    "last": "if last to the final inn",
    "last_but_one": "if last but one",
    "earlier": "if earlier",
    "achievement": "an achievement",
    "calligraphy": "a calligraphy",
}


def describe(board: TokaidoBoard, view: TokaidoView) -> str:
    lines = [_pawn(board, view, number) for number in range(len(view["pawns"]))]
    if view["shop"]:
        cards = [board["souvenirs"][card] for card in view["shop"]]
        stock = [
            f"{at + 1}: {view['shop'][at]} ({card['kind']}, {card['cost']})"
            for at, card in enumerate(cards)
        ]
        lines.append(f"Shop: {', '.join(stock)}")
    if view["menu"] is not None:
        dishes = [f"{meal} ({board['meals'][meal]['cost']})" for meal in view["menu"]]
        lines.append(f"Menu: {', '.join(dishes) or 'nothing left'}")
    if view["offered_meal"]:
        lines.append(f"Offered for free: {view['offered_meal']}")
    if board["crossroads"] is not None:
        lines += _crossroads(view)
    return "\n".join(lines)


def _crossroads(view: TokaidoView) -> list[str]:
    kinds = ("cherry_trees", "bathhouses", "amulets", "calligraphy")
    left = [f"{kind.replace('_', ' ')} {view['deck_sizes'][kind]}" for kind in kinds]
    lines = [f"Left: {', '.join(left + view['legends'])}"]
    if view["amulets_in_use"]:
        lines.append(f"In use: {', '.join(view['amulets_in_use'])}")
    if view["stack"] is not None and view["stack"]["cards"] is not None:
        lines.append(f"Stack: {', '.join(view['stack']['cards'])}")
    return lines


def _pawn(board: TokaidoBoard, view: TokaidoView, number: int) -> str:
    pawn = view["pawns"][number]
    marker = ">" if view["active"] == number else " "
    space = pawn["space"]
    where = "not yet in line" if space is None else f"on space {space_name(board, space)}"
    if pawn["neutral"]:
        return f"{marker} Neutral pawn {where}, temple {pawn['gift']}"
    traveler = f" ({pawn['traveler']})" if pawn["traveler"] else ""
    painted = [f"{name} {at}/{board['panoramas'][name]}" for name, at in pawn["panoramas"].items()]
    held: dict[str, Sequence[str]] = {
        "meals": pawn["meals"],
        "souvenirs": ["+".join(cards) for cards in pawn["souvenir_sets"]],
        "springs": pawn["springs"],
        "met": pawn["encounters"],
        "cherry trees": [str(pawn["cherry_trees"])] if pawn["cherry_trees"] else [],
        "bathhouses": [str(pawn["bathhouses"])] if pawn["bathhouses"] else [],
        "legends": pawn["legends"],
        "amulets": pawn["amulets"] or ["?"] * pawn["amulet_count"],
        "calligraphy": list(pawn["calligraphy"] or ["?"] * pawn["calligraphy_count"]),
        "achievements": pawn["achievements"],
    }
    collection = [f"{label} {' '.join(cards)}" for label, cards in held.items() if cards]
    return (
        f"{marker} Player {number + 1}{traveler} {where}: {counted(pawn['points'], 'point')}, "
        f"{counted(pawn['coins'], 'coin')}, temple {pawn['gift']}, {', '.join(painted)}"
    ) + (f"\n    {'; '.join(collection)}" if collection else "")


def explain(board: TokaidoBoard, view: TokaidoView, action: str) -> str:
    verb, _, subject = action.partition(" ")
    words: list[str] = []
    if verb == "move":
        words.append(stop_name(board, int(subject)))
    elif verb == "traveler":
        words.append(POWERS[board["travelers"][subject]["power"]])
    elif verb == "buy" and subject != "none":
        words += [view["shop"][int(slot) - 1] for slot in subject.split()]
    elif verb == "choose" and subject in OPTIONS:
        words.append(OPTIONS[subject])
    elif verb in ("take", "use") and board["crossroads"] is not None:
        words += _card_effect(board["crossroads"], subject)
    if any(stop["action"] == action and stop["friendship"] for stop in view["stops"]):
        words.append("spends Friendship")
    for option in view["options"]:
        if option["action"] == action:
            words += signed_changes(option["points"], option["coins"] - option["cost"])
    return ", ".join(words)


def _card_effect(crossroads: TokaidoCrossroads, card: str) -> list[str]:
    if card in crossroads["calligraphy"]:
        rates = crossroads["calligraphy"][card].items()
        return [f"{counted(points, 'point')} {MEASURES[measure]}" for measure, points in rates]
    if card in crossroads["legends"]:
        legend = crossroads["legends"][card]
        each = f"{counted(legend['points'], 'point')} for every other souvenir or object"
        return {"per_souvenir": [each], "family": ["a fifth kind of souvenir"], "points": []}[
            legend["scores"]
        ]
    return [AMULETS[card]] if card in AMULETS else []
