"""Tokaido in the terminal. Built from views and events alone, so it cannot show a secret."""

from collections.abc import Sequence
from typing import Final

from wayfare.core.events import Json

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
GAINS: Final = {
    "traveler": "travels as {name}",
    "farm": "works at the farm",
    "panorama": "paints part {amount} of the {items} panorama",
    "spring": "bathes in the hot spring",
    "gift": "gives {gift} to the temple",
    "souvenirs": "buys {items}",
    "free_souvenir": "is given a souvenir, {items}",
    "encounter": "meets {stranger}",
    "meal": "eats {items}",
    "achievement": "wins the {name} achievement",
    "temple_rank": "ranks {rank} among the temple's donors",
}
RANKS: Final = ("first", "second", "third", "fourth", "fifth")
PASSES: Final = {
    "shop": "buys nothing",
    "meal": "goes without a meal",
    "offer": "turns down the free dish",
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
    where = (
        "not yet in line" if pawn["space"] is None else f"on space {_space(board, pawn['space'])}"
    )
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


def _listed(words: list[str]) -> str:
    return " and ".join([", ".join(words[:-1]), words[-1]] if len(words) > 1 else words)


def _gain(event: Json) -> str:
    items, amount = _listed(event["items"]), event["amount"]
    stranger = f"{items.removeprefix('guide-')} guide" if items.startswith("guide-") else items
    deed = GAINS[event["what"]].format(
        items=items,
        name=items.capitalize(),
        stranger=f"{'an' if stranger[:1] in 'aeiou' else 'a'} {stranger}",
        amount=amount,
        gift=_amount(amount, "coin"),
        rank=RANKS[amount - 1] if event["what"] == "temple_rank" else "",
    )
    if event["what"] == "gift" and amount != -event["coins"]:
        return f"{deed} with the bank's help" if event["coins"] else f"{deed} at the bank's expense"
    return deed


def narrate(board: Json, event: Json, names: Sequence[str]) -> str:
    pawn = event["pawn"]
    who = names[pawn] if pawn < len(names) else "The neutral pawn"
    kind = event["kind"]
    if kind == "moved":
        mover = (
            f"{who} walks"
            if pawn < len(names)
            else f"{names[event['seat']]} moves the neutral pawn"
        )
        return f"{mover} to space {_space(board, event['space'])}."
    if kind == "passed":
        return f"{who} {PASSES[event['what']]}."
    if kind == "shop":
        return f"The shop has {_listed(event['cards']) or 'nothing left'}."
    if kind == "lined_up":
        deed, changes = "joins the starting line", _changes(0, event["coins"])
    elif kind == "gained":
        deed, changes = _gain(event), _changes(event["points"], event["coins"])
    else:
        return ""
    return f"{who} {deed}" + (f" ({', '.join(changes)})." if changes else ".")
