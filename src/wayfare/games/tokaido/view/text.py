"""Tokaido in the terminal. Built from views alone, so it cannot show a secret."""

from typing import Final

from wayfare.games.tokaido.view.schema import TokaidoBoard, TokaidoView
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
    return "\n".join(lines)


def _pawn(board: TokaidoBoard, view: TokaidoView, number: int) -> str:
    pawn = view["pawns"][number]
    marker = ">" if view["active"] == number else " "
    space = pawn["space"]
    where = "not yet in line" if space is None else f"on space {space_name(board, space)}"
    if pawn["neutral"]:
        return f"{marker} Neutral pawn {where}, temple {pawn['gift']}"
    traveler = f" ({pawn['traveler']})" if pawn["traveler"] else ""
    painted = [f"{name} {at}/{board['panoramas'][name]}" for name, at in pawn["panoramas"].items()]
    held = {
        "meals": pawn["meals"],
        "souvenirs": ["+".join(cards) for cards in pawn["souvenir_sets"]],
        "springs": pawn["springs"],
        "met": pawn["encounters"],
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
    for option in view["options"]:
        if option["action"] == action:
            words += signed_changes(option["points"], option["coins"] - option["cost"])
    return ", ".join(words)
