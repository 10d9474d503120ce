"""Events as sentences, for the terminal."""

from collections.abc import Sequence
from typing import Final

from wayfare.games.tokaido.rules.event_types import TokaidoEvent, TokaidoGained
from wayfare.games.tokaido.view.schema import TokaidoBoard
from wayfare.games.tokaido.view.words import counted, signed_changes, space_name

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
    "cherry": "admires a cherry tree",
    "bathhouse": "visits the bathhouse",
    "stake": "lays a stake",
    "gamble": "rolls {amount}",
    "fortune": "rolls {amount}",
    "legend": "buys the legendary {name}",
    "amulet": "buys an amulet{which}",
    "calligraphy": "buys a calligraphy{which}",
    "devotion": "has {gift} of that go to the temple",
    "bonus": "has a traveler's bonus",
    "calligraphy_score": "shows the calligraphy of {name}",
}
RANKS: Final = ("first", "second", "third", "fourth", "fifth")
PASSES: Final = {
    "shop": "buys nothing",
    "meal": "goes without a meal",
    "offer": "turns down the free dish",
    "discard": "takes a dish off the menu",
    "empty_deck": "finds no card left to draw",
    "option": "does nothing more here",
    "stack": "buys nothing",
    "vitality": "does not move again",
}


def _listed(words: list[str]) -> str:
    return " and ".join([", ".join(words[:-1]), words[-1]] if len(words) > 1 else words)


def _gain(event: TokaidoGained) -> str:
    items, amount = _listed(event["items"]), event["amount"]
    stranger = f"{items.removeprefix('guide-')} guide" if items.startswith("guide-") else items
    deed = GAINS[event["what"]].format(
        items=items,
        name=items.capitalize(),
        stranger=f"{'an' if stranger[:1] in 'aeiou' else 'a'} {stranger}",
        which=f", {items.capitalize()}" if items else "",
        amount=amount,
        gift=counted(amount, "coin"),
        rank=RANKS[amount - 1] if event["what"] == "temple_rank" else "",
    )
    if event["what"] == "gift" and amount != -event["coins"]:
        return f"{deed} with the bank's help" if event["coins"] else f"{deed} at the bank's expense"
    return deed


def narrate(board: TokaidoBoard, event: TokaidoEvent, names: Sequence[str]) -> str:
    neutral = event["pawn"] >= len(names)
    who = "The neutral pawn" if neutral else names[event["pawn"]]
    if event["kind"] == "moved":
        mover = f"{names[event['seat']]} moves the neutral pawn" if neutral else f"{who} walks"
        return f"{mover} to space {space_name(board, event['space'])}."
    if event["kind"] == "passed":
        return f"{who} {PASSES[event['what']]}."
    if event["kind"] == "used":
        return f"{who} uses the amulet of {event['amulet'].capitalize()}."
    if event["kind"] == "shop":
        return f"The shop has {_listed(event['cards']) or 'nothing left'}."
    if event["kind"] == "lined_up":
        deed, changes = "joins the starting line", signed_changes(0, event["coins"])
    elif event["kind"] == "gained":
        deed, changes = _gain(event), signed_changes(event["points"], event["coins"])
    else:
        return ""
    return f"{who} {deed}" + (f" ({', '.join(changes)})." if changes else ".")
