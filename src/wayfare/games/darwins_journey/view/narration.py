"""Events as English sentences, for the terminal."""

from collections.abc import Sequence
from typing import Final

from wayfare.core.events import Json
from wayfare.games.darwins_journey.components.terms import ALFRED_NAME, ROW_LETTERS
from wayfare.games.darwins_journey.view import words
from wayfare.games.darwins_journey.view.alfred.narration import narrate_alfred
from wayfare.games.darwins_journey.view.words import count, listing

SENTENCES: Final = {
    "crew_revealed": "{who} sails with crew cards {cards}.",
    "pair_taken": "{who} takes the starting objectives {objectives}.",
    "round_started": "Round {round} begins. The turn order is {order}.",
    "rewards_started": "The rewards of round {round} begin. The turn order is {order}.",
    "out_of_workers": "{who} has no workers left.",
    "landed": "{who} lands an explorer on island {track}.",
    "researched": "{who} researches the {specimen}.",
    "delivered": "{who} delivers the {specimen}.",
    "delivery_repeated": "{who} repeats the delivery of the {specimen}.",
    "seal_taken": "{who} gives worker {worker} a {seal} seal{price}.",
    "stamp_sent": "{who} puts a stamp on envelope {envelope}.",
    "tent_pitched": "{who} pitches a tent at {space}{price}.",
    "camp_revisited": "{who} uses the campsite at {space} again.",
    "unlocked": "{who} unlocks the {spot} spot{price}.",
    "borrowed": "{who} does the locked action of the {spot} spot.",
    "objective_taken": "{who} takes objective {objective}{price}.",
    "objective_claimed": "{who} claims objective {objective} on {slot}{price}.",
    "objective_waived": "{who} claims objective {objective} on {slot} without meeting it{price}.",
    "crew_claimed": "{who} claims crew card {card} with worker {worker}.",
    "crew_copied": "{who} copies crew card {card}.",
    "placed": "{who} places worker {worker} on the {spot} spot{price}.",
    "paid": "{who} pays {cost}.",
}
SCORED_FOR: Final = {
    "seals": "workers' seals",
    "tents": "pitching every tent",
    "knowledge": "temporary knowledge",
}


def _filled(event: Json, who: str, names: Sequence[str]) -> str:
    cost = words.cost(event.get("coins", event.get("penalty", 0)), event.get("knowledge", 0))
    facts = {
        **event,
        "who": who,
        "cost": cost,
        "price": f", paying {cost}" if cost else "",
        "order": listing([names[seat] for seat in event.get("order", [])]),
        "cards": listing(event.get("cards", [])),
        "objectives": listing(event.get("objectives", [])),
        "specimen": words.specimen(event.get("specimen", "")),
        "slot": (event.get("slot") or "").replace("-", " slot "),
    }
    if "after" in event and "worker" in event:
        facts["worker"] = ROW_LETTERS[event["worker"] - 1]
    return SENTENCES[event["kind"]].format_map(facts)


def _skipped(event: Json, who: str) -> str:
    effect = event["effect"]
    # A second go at a price is only an offer, and most are left.
    if "price_coins" in effect and effect["kind"] != "either":
        return ""
    return f"{who} {'cannot' if event['forced'] else 'chooses not to'} {words.bare_deed(effect)}."


def _final(event: Json, names: Sequence[str]) -> str:
    source = SCORED_FOR.get(event["source"], event["source"])
    scores = [f"{names[seat]} scores {vp} VP" for seat, vp in enumerate(event["points"]) if vp]
    return f"For {source}, {listing(scores)}." if scores else f"Nobody scores for {source}."


def narrate(event: Json, names: Sequence[str]) -> str:
    """`names` ends with Alfred's in a game against him."""
    kind = event["kind"]
    if kind.startswith("alfred_"):
        return narrate_alfred(event)
    who = names[event["seat"]] if "seat" in event else ""
    if kind in SENTENCES:
        return _filled(event, who, names)
    if kind == "crew_kept":
        card = f"crew card {event['cards'][0]}" if event["cards"] else "a crew card"
        return f"{who} keeps {card}."
    if kind == "gained" and event["effect"]["kind"] == "turn_order":
        return f"{who} will move up the turn order."
    if kind == "gained":
        return f"{who} gains {words.effects([event['effect']])}."
    if kind == "skipped":
        return _skipped(event, who)
    if kind == "moved":
        return f"{who} moves from {event['start']} to {event['path'][-1]}."
    if kind == "rewarded":
        place = "first" if event["place"] == 1 else "second"
        return f"{who} is {place} on envelope {event['envelope']}."
    if kind == "stamps_halved":
        lost = enumerate(event["lost"])
        losses = [
            f"{names[seat]} loses {count(stamps, 'stamp')}" for seat, stamps in lost if stamps
        ]
        return f"On envelope {event['envelope']}, {listing(losses)}."
    if kind == "goal_scored":
        lagged = event["lag"] and event["points"]
        lag = f" ({event['points']}, less {event['lag']} for lagging)" if lagged else ""
        return f"{who} scores {event['total']} VP for the Beagle goal{lag}."
    if kind == "final_scored":
        return _final(event, names)
    if kind == "game_over" and event["tie_break"] in ("evolution", "coins"):
        winner = names[event["winners"][0]] if event["winners"] else ALFRED_NAME
        return f"{winner} wins the tie on {event['tie_break']}."
    if kind == "game_over" and event["tie_break"] == "alfred":
        return f"{ALFRED_NAME} wins the tie, as all else is level."
    return ""
