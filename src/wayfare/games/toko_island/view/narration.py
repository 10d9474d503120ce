"""Events as sentences, for the terminal."""

from collections.abc import Sequence

from wayfare.core.events import Json
from wayfare.games.toko_island.view.words import ENDINGS, IN_ZONE, any_of, counted, noun


def narrate(event: Json, names: Sequence[str]) -> str:
    kind = event["kind"]
    if kind == "card_drawn":
        card = "card now" if event["slot"] == "pile" else "extra card"
        return f"The {card} asks for {any_of(event['treasures'])}."
    if kind == "ended":
        return ENDINGS[event["result"]]
    if kind == "reminder":
        verdict = "matches" if event["matches"] else "does not match"
        return f"a {event['size']} {noun(event['treasure'])} seen earlier, which {verdict}"
    if kind == "tool_dealt":
        return ""
    name = names[event["seat"]]
    if kind == "card_collected":
        total = f"That makes {counted(event['total'], 'card')}."
        if event["reason"] == "tools_out":
            return f"The unfinished card has a find, so it counts. {total}"
        if event["reason"] == "moved_on":
            return f"{name} collects the card and moves on. {total}"
        return total
    if kind == "tool_chosen":
        special = f" with the {noun(event['special'])} token" if event["special"] else ""
        given = f"{counted(event['actions'], 'action')} {IN_ZONE[event['zone']]}"
        return f"{name} takes a {event['tool']}{special}, and has {given}."
    if kind == "turned":
        token = f"{event['size']} {noun(event['face'] or 'token')}"
        return f"{name} turns over a {token} at {event['recess']}."
    if kind == "found":
        token = f"{event['size']} {noun(event['treasure'])}"
        if event["counted"]:
            return f"{name} counts the {token} that is face up at {event['recess']}."
        return f"The {token} is a match."
    if kind == "placed":
        find = noun(event["treasure"])
        if event["space"] is None:
            return f"No {event['size']} space is free, so the {find} is set aside."
        return f"The {find} scores {event['points']} points." if event["points"] > 1 else ""
    if event["put_back"]:
        return f"{name} puts back {counted(len(event['put_back']), 'token')}."
    return f"{name} ends the turn."
