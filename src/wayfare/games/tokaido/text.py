"""Tokaido in the terminal. Built from views and events alone, so it cannot show a secret."""

from collections.abc import Sequence
from typing import Final

from wayfare.core.events import Json

POWERS: Final = {
    "none": "no power",
    "inn_panorama": "paints a panorama part at each middle inn",
    "inn_encounter": "has an encounter at each middle inn",
    "cheaper_meals": "pays 1 less for meals",
    "two_encounters": "draws two encounters and keeps one",
    "offered_meal": "is offered a free meal at each inn",
    "spring_and_achievement_bonus": "scores 1 more for each hot spring and achievement",
    "cheapest_souvenir_free": "gets the cheapest of two or three souvenirs free",
    "extra_gift": "has the bank add a coin to each temple gift",
    "encounter_bonus": "gains a point and a coin at each encounter",
    "dearest_souvenir_for_one": "pays 1 for the dearest souvenir of a purchase",
}
GAINS: Final = {
    "traveler": "travels as {items}",
    "farm": "works at the farm",
    "panorama": "paints part {amount} of the {items}",
    "spring": "bathes in the hot spring",
    "gift": "gives {amount} at the temple",
    "souvenirs": "buys {items}",
    "free_souvenir": "is given {items}",
    "encounter": "meets the {items}",
    "meal": "eats {items}",
    "achievement": "earns the {items} achievement",
    "temple_rank": "takes place {amount} at the temple",
}
PASSES: Final = {
    "shop": "buys nothing",
    "meal": "goes without a meal",
    "offer": "refuses the free meal",
    "discard": "takes a dish off the menu",
    "empty_deck": "finds no card left to draw",
}


def describe(board: Json, view: Json) -> str:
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


def _pawn(board: Json, view: Json, number: int) -> str:
    pawn = view["pawns"][number]
    marker = ">" if view["active"] == number else " "
    where = "not yet in line" if pawn["space"] is None else f"at {_space(board, pawn['space'])}"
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
        f"{marker} Player {number + 1}{traveler} {where}: {_amount(pawn['points'], 'point')}, "
        f"{_amount(pawn['coins'], 'coin')}, temple {pawn['gift']}, {', '.join(painted)}"
    ) + (f"\n    {'; '.join(collection)}" if collection else "")


def _space(board: Json, number: int) -> str:
    return f"{number} ({_stop(board, number)})"


def _stop(board: Json, number: int) -> str:
    space = board["spaces"][number]
    return str(space["panorama"] or space["stop"])


def _amount(number: int, unit: str, sign: str = "") -> str:
    return f"{format(number, sign)} {unit}{'' if abs(number) == 1 else 's'}"


def _changes(points: int, coins: int) -> list[str]:
    changes = [(points, "point"), (coins, "coin")]
    return [_amount(number, unit, "+") for number, unit in changes if number]


def explain(board: Json, view: Json, action: str) -> str:
    verb, _, subject = action.partition(" ")
    words: list[str] = []
    if verb == "move":
        words.append(_stop(board, int(subject)))
    elif verb == "traveler":
        words.append(POWERS[board["travelers"][subject]["power"]])
    elif verb == "buy" and subject != "none":
        words += [view["shop"][int(position) - 1] for position in subject.split()]
    for option in view["options"]:
        if option["action"] == action:
            words += _changes(option["points"], option["coins"] - option["cost"])
    return ", ".join(words)


def narrate(board: Json, event: Json, names: Sequence[str]) -> str:
    pawn = event["pawn"]
    who = names[pawn] if pawn < len(names) else "The neutral pawn"
    kind = event["kind"]
    if kind == "moved":
        mover = (
            f"{who} goes" if pawn < len(names) else f"{names[event['seat']]} moves the neutral pawn"
        )
        return f"{mover} to {_space(board, event['space'])}."
    if kind == "passed":
        return f"{who} {PASSES[event['what']]}."
    if kind == "shop":
        return f"The shop has {', '.join(event['cards']) or 'nothing left'}."
    if kind == "lined_up":
        deed, changes = "joins the starting line", _changes(0, event["coins"])
    elif kind == "gained":
        deed = GAINS[event["what"]].format(items=", ".join(event["items"]), amount=event["amount"])
        changes = _changes(event["points"], event["coins"])
    else:
        return ""
    return f"{who} {deed}" + (f" ({', '.join(changes)})." if changes else ".")
