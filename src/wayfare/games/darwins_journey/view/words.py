"""Effects, requirements and obstacles in plain English, for the terminal."""

from collections import Counter
from collections.abc import Sequence
from typing import Any, Final

from wayfare.core.events import Json

# What is simply received.
GAINS: Final = {
    "vp": "{amount} VP",
    "coins": "{amount} coin{s}",
    "knowledge": "{amount} temporary knowledge",
    "evolution": "{amount} evolution step{s}",
    "free_scrolls": "free scrolls from now on",
    "book": "{amount} more book{s} at the end",
    "fifth_worker": "a fifth worker",
    "penalty_cut": "{amount} coin{s} off each penalty",
    "lag_cap": "a limit of {amount} VP on each lag marker",
}
# What is done.
DEEDS: Final = {
    "specimen": "research the {item}",
    "turn_order": "move up the turn order",
    "explore": "explore {amount}",
    "navigate": "navigate {amount}",
    "ship_to_beagle": "sail to the Beagle",
    "stamps": "send {amount} stamp{s}",
    "academy": "buy a seal",
    "free_seal": "take a free seal",
    "purple_seal": "take a purple seal",
    "unlock": "unlock a spot",
    "free_unlock": "unlock a spot for free",
    "locked_action": "do a locked action",
    "camp": "pitch a tent at {item}",
    "tent_anywhere": "pitch a tent at any campsite",
    "repeat_camp": "use a campsite again",
    "place_explorer": "place an explorer",
    "deliver": "deliver a specimen",
    "repeat_delivery": "repeat a delivery",
    "research_museum": "research a specimen at the museum",
    "research_island": "research a specimen on an island",
    "research_any": "research any specimen",
    "objective": "take an objective",
    "waive_objective": "claim an objective without meeting it",
    "copy_crew": "copy an unclaimed crew card",
    "bonus": "take {amount} bonus step{s}",
    "prolific": "send a stamp to each envelope",
}
COUNTED: Final = {
    "lenses": ("lens", "lenses"),
    "evolution": ("evolution step", "evolution steps"),
    "ship": ("ship that has kept up with the Beagle", "ships that have kept up with the Beagle"),
    "vp": ("VP", "VP"),
    "knowledge": ("temporary knowledge", "temporary knowledge"),
}
# By an obstacle's reason, or by the kind of effect and the reason where that says more.
OBSTACLES: Final = {
    "no_pieces": "you have none left",
    "no_room": "there is no room",
    "no_target": "there is none to choose",
    "already": "you have already done so",
    "evolution no_target": "you are at the end of the track",
    "explore no_target": "there is no further to go",
    "navigate no_target": "there is no further to go",
    "ship_to_beagle no_target": "you are not behind her",
    "either no_target": "none of these is possible",
    "unlock no_pieces": "you have no lenses left",
    "free_unlock no_pieces": "you have no lenses left",
    "camp no_pieces": "you have no tents left",
    "tent_anywhere no_pieces": "you have no tents left",
    "repeat_camp no_target": "you have not pitched a tent",
    "place_explorer no_target": "you have one on every island",
}


def count(number: int, one: str, many: str = "") -> str:
    return f"{number} {one if number == 1 else many or one + 's'}"


def listing(items: Sequence[str], last: str = "and") -> str:
    """As in "a, b and c", leaving out what is empty."""
    *most, final = [item for item in items if item] or [""]
    return f"{', '.join(most)} {last} {final}" if most else final


def specimen(name: str) -> str:
    return name.replace("-", " ")


def _filled(template: str, effect: Json) -> str:
    amount, item = effect["amount"], specimen(effect.get("item", ""))
    return template.format(amount=amount, s="" if amount == 1 else "s", item=item)


def _is_plain_gain(effect: Json) -> bool:
    return effect["kind"] in GAINS and "then" not in effect


def _sides(effect: Json) -> list[Json]:
    """Those of an "or" that can be used, or all of them if none can."""
    sides: list[Json] = effect["options"]
    return [side for side in sides if "obstacle" not in side] or sides


def bare_deed(effect: Json) -> str:
    """Without its price or what follows it."""
    kind = effect["kind"]
    if kind == "either" and all(side["kind"] in GAINS for side in _sides(effect)):
        return "gain " + listing([_filled(GAINS[s["kind"]], s) for s in _sides(effect)], "or")
    if kind == "either":
        return listing([bare_deed(side) for side in _sides(effect)], "or")
    if kind in GAINS:
        return f"gain {_filled(GAINS[kind], effect)}"
    words = _filled(DEEDS[kind], effect)
    if kind == "academy" and effect["amount"]:
        words += f" at {count(effect['amount'], 'coin')} off"
    if kind == "place_explorer" and "item" in effect:
        words += f" on island {effect['item']}"
    if effect.get("flexible"):
        words += " to any envelopes" if kind == "stamps" else " with an extra stop"
    return words


def _deed(effect: Json) -> str:
    """As in "gain 2 coins" or "pay 3 coins to deliver a specimen"."""
    coins = effect.get("price_coins", 0) + effect.get("pitch", 0)
    price = cost(coins, effect.get("price_knowledge", 0))
    words = f"pay {price} to {bare_deed(effect)}" if price else bare_deed(effect)
    if effect.get("gives"):
        words += f" ({promise(effect['gives'])})"
    later = effect.get("then")
    if later is None or ("obstacle" in later and "obstacle" not in effect):
        return words
    sequel = _deed(later)
    if later["kind"] == effect["kind"]:
        sequel = sequel.replace("a specimen at the museum", "another")
        sequel = sequel.replace("a specimen", "another")
    return f"{words}, then {sequel}"


def effects(given: Sequence[Json]) -> str:
    """As in "1 VP and 3 coins" or "gain 2 coins and take an objective"."""
    gains: list[dict[str, Any]] = []
    for gain in filter(_is_plain_gain, given):
        same = [each for each in gains if each["kind"] == gain["kind"] != "lag_cap"]
        if same:
            same[0]["amount"] += gain["amount"]
        else:
            gains.append(dict(gain))
    received = listing([_filled(GAINS[gain["kind"]], gain) for gain in gains])
    repeats = Counter(_deed(effect) for effect in given if not _is_plain_gain(effect))
    deeds = [
        words + {1: "", 2: " twice"}.get(times, f" {times} times")
        for words, times in repeats.items()
    ]
    if not deeds:
        return received
    parts = [f"gain {received}", *deeds] if received else deeds
    # A comma keeps a part that has an "and" or an "or" of its own apart from the next.
    is_compound = len(gains) > 1 or any(" or " in deed for deed in deeds)
    return ", and ".join(parts) if is_compound else listing(parts)


def _obstacle(effect: Json) -> str:
    obstacle = effect["obstacle"]
    reason = obstacle["reason"]
    if "needs" in obstacle:
        price = _filled(GAINS[reason], {"amount": obstacle["needs"]})
        why = f"it takes {price}, and you would have {obstacle['has'] or 'none'}"
    else:
        why = OBSTACLES.get(f"{effect['kind']} {reason}", OBSTACLES[reason])
    return f"cannot {bare_deed(effect)}: {why}"


def promise(given: Sequence[Json]) -> str:
    """What an option would give, and then what it would not."""
    usable: list[Json] = []
    lost: list[str] = []
    for effect in given:
        step: Json | None = effect
        while step is not None and "obstacle" in step:
            lost.append(_obstacle(step))
            step = step.get("then")
        if step is not None:
            usable.append(step)
    return "; ".join(part for part in (effects(usable), *dict.fromkeys(lost)) if part)


def cost(coins: int, knowledge: int) -> str:
    paid = count(coins, "coin") if coins else ""
    return listing([paid, f"{knowledge} temporary knowledge" if knowledge else ""])


def counted(what: str, number: int) -> str:
    many = what.replace("_", " ")
    return COUNTED.get(what, (many[:-1], many))[number != 1]


def needs(wanted: Sequence[Json]) -> str:
    return listing([f"{n['count']} {counted(n['what'], n['count'])}" for n in wanted])


def seal_letters(seals: Sequence[str]) -> str:
    return "".join(seal[0].upper() for seal in seals)
