"""Effects, requirements and events in plain English, for the terminal."""

from collections.abc import Sequence
from typing import Final

from wayfare.core.events import Json

EFFECTS: Final = {
    "vp": "{amount} VP",
    "coins": "{amount} coin{s}",
    "knowledge": "{amount} temporary knowledge",
    "evolution": "{amount} evolution step{s}",
    "specimen": "research the {item}",
    "turn_order": "an early place in the turn order",
    "free_scrolls": "free scrolls from now on",
    "book": "{amount} more book{s} at the end",
    "fifth_worker": "the fifth worker",
    "penalty_cut": "{amount} off each penalty",
    "lag_cap": "lag of at most {amount} a marker",
    "explore": "explore {amount}",
    "navigate": "navigate {amount}",
    "ship_to_beagle": "sail to the Beagle",
    "stamps": "{amount} stamp{s}",
    "academy": "buy a seal",
    "free_seal": "a free seal",
    "purple_seal": "a purple seal",
    "unlock": "unlock a spot",
    "free_unlock": "unlock a spot for free",
    "locked_action": "do a locked action",
    "camp": "camp at {item}",
    "tent_anywhere": "a tent on any campsite",
    "repeat_camp": "do a campsite's actions again",
    "place_explorer": "place an explorer",
    "deliver": "deliver a specimen",
    "repeat_delivery": "repeat a delivery",
    "research_museum": "research at the museum",
    "research_island": "research a specimen on your islands",
    "research_any": "research any specimen",
    "objective": "take an objective",
    "waive_objective": "claim an objective without its requirements",
    "copy_crew": "copy an unclaimed crew card",
}
COUNTED: Final = {
    "ship": "ship level with the Beagle",
    "vp": "VP",
    "knowledge": "temporary knowledge",
}
SENTENCES: Final = {
    "crew_revealed": "{who} sails with crew {cards}.",
    "pair_taken": "{who} takes the starting objectives {objectives}.",
    "round_started": "Round {round} begins. Turn order: {order}.",
    "rewards_started": "The rewards of round {round}. Turn order: {order}.",
    "out_of_workers": "{who} has no workers left.",
    "landed": "{who} lands an explorer on island {track}.",
    "researched": "{who} researches the {specimen}.",
    "delivered": "{who} delivers the {specimen}.",
    "delivery_repeated": "{who} repeats the delivery of the {specimen}.",
    "seal_taken": "{who} gives worker {worker} a {seal} seal{price}.",
    "stamp_sent": "{who} puts a stamp on envelope {envelope}.",
    "tent_pitched": "{who} pitches a tent at {space}{price}.",
    "camp_revisited": "{who} returns to the camp at {space}.",
    "unlocked": "{who} unlocks {spot}{price}.",
    "borrowed": "{who} does the locked action of {spot}.",
    "objective_taken": "{who} takes objective {objective}{price}.",
    "objective_claimed": "{who} claims objective {objective} on slot {slot}{price}.",
    "objective_waived": "{who} claims objective {objective} unmet, on slot {slot}{price}.",
    "crew_claimed": "{who} claims crew card {card} with worker {worker}.",
    "crew_copied": "{who} copies crew card {card}.",
    "placed": "{who} places worker {worker} on {spot}{price}.",
    "paid": "{who} pays {cost}.",
    "goal_scored": "{who} scores {total} VP for the Beagle goal ({points} less {lag} for lag).",
}


def effect_words(effect: Json) -> str:
    kind, amount = effect["kind"], effect["amount"]
    if kind == "either":
        words = " or ".join(effect_words(option) for option in effect["options"])
    else:
        plural = "" if amount == 1 else "s"
        words = EFFECTS[kind].format(amount=amount, s=plural, item=effect.get("item", ""))
    if kind == "academy" and amount:
        words += f" at {amount} off"
    if effect.get("flexible"):
        words += " on any envelopes" if kind == "stamps" else " with an extra stop"
    price = cost_words(effect.get("price_coins", 0), effect.get("price_knowledge", 0))
    if price:
        words += f" for {price}"
    return f"{words}, then {effect_words(effect['then'])}" if "then" in effect else words


def effects_words(effects: Sequence[Json]) -> str:
    return " + ".join(effect_words(effect) for effect in effects)


def cost_words(coins: int, knowledge: int) -> str:
    amounts = [{"kind": "coins", "amount": coins}, {"kind": "knowledge", "amount": knowledge}]
    return " and ".join(effect_words(amount) for amount in amounts if amount["amount"])


def counted_words(what: str) -> str:
    return COUNTED.get(what, what.replace("_", " "))


def needs_words(needs: Sequence[Json]) -> str:
    return ", ".join(f"{counted_words(need['what'])} {need['count']}" for need in needs)


def seal_letters(seals: Sequence[str]) -> str:
    return "".join(seal[0].upper() for seal in seals)


def _by_name(names: Sequence[str], figures: Sequence[int]) -> str:
    return ", ".join(f"{names[seat]} {figure}" for seat, figure in enumerate(figures) if figure)


def narrate(event: Json, names: Sequence[str]) -> str:
    kind = event["kind"]
    facts = {key: value for key, value in event.items()}
    who = facts["who"] = names[event["seat"]] if "seat" in event else ""
    if kind in SENTENCES:
        cost = cost_words(event.get("coins", event.get("penalty", 0)), event.get("knowledge", 0))
        facts["cost"] = cost
        facts["price"] = f" for {cost}" if cost else ""
        facts["order"] = ", ".join(names[seat] for seat in event.get("order", []))
        for key in ("cards", "objectives"):
            facts[key] = ", ".join(event.get(key, []))
        return SENTENCES[kind].format_map(facts)
    if kind == "crew_kept":
        return f"{who} keeps " + (
            f"crew card {event['cards'][0]}." if event["cards"] else "a card."
        )
    if kind == "gained":
        return f"{who} gains {effect_words(event['effect'])}."
    if kind == "skipped":
        verb = "cannot use" if event["forced"] else "skips"
        return f"{who} {verb}: {effect_words(event['effect'])}."
    if kind == "moved":
        return f"{who} moves from {event['start']} to {event['path'][-1]}."
    if kind == "rewarded":
        place = "first" if event["place"] == 1 else "second"
        return f"{who} is {place} on envelope {event['envelope']}."
    if kind == "stamps_halved":
        return f"Stamps leave envelope {event['envelope']}: {_by_name(names, event['lost'])}."
    if kind == "final_scored":
        return f"Final VP for {event['source']}: {_by_name(names, event['points']) or 'none'}."
    if kind == "game_over" and event["tie_break"] in ("evolution", "coins"):
        return f"{names[event['winners'][0]]} wins the tie on {event['tie_break']}."
    return ""
