"""Alfred's own events as English sentences, with the reason for each choice."""

from typing import Final

from wayfare.core.events import Json
from wayfare.games.darwins_journey.components.terms import ROW_LETTERS
from wayfare.games.darwins_journey.view import words
from wayfare.games.darwins_journey.view.alfred.text import option_words
from wayfare.games.darwins_journey.view.words import count, listing

FAILURES: Final = {
    "diary_occupied": "that diary already has a worker",
    "no_worker": "no worker of his has a spot",
    "no_seal_to_buy": "he would pick the academy, where he could buy nothing",
    "no_lens": "he has no lenses left",
    "all_unlocked": "the main diaries have nothing left to unlock",
    "coins": "he has too few coins",
    "no_specimen": "he has nothing to deliver",
    "no_spot": "this board has no spot for it",
}
PASSED: Final = {
    "used": "{row} is used",
    "no_spot": "{row} has no open spot of its colours",
    "coins": "he cannot pay for a spot for {row}",
}
CHOICES: Final = {
    "spot": "the {spot} spot for worker {row}",
    "unlock": "the {spot} spot",
    "row": "row {row}",
    "seal": "the {seal} seal on scroll {scroll}",
    "envelope": "envelope {envelope}",
    "specimen": "the {specimen}",
    "explorer": "his explorer on island {track}",
    "spaces": "the actions of {spaces}",
    "camp": "the campsite at {space}",
}
REASONS: Final = {
    "only": "he has no other choice",
    "lowest_spot": "it is the lowest that he can use",
    "fewest_missing": "he lacks the fewest seals there",
    "leftmost_colour": "its colour is leftmost in row {row}",
    "highest_spot": "it is the highest that suits row {row}",
    "lead_colour": "its colour leads row {row}",
    "most_seals": "it uses the most seals of row {row}",
    "cheapest": "it is the cheapest",
    "leftmost_page": "it is on the leftmost page",
    "before_bracket": "it is the top row with room left of its bracket",
    "has_room": "it is the top row with room",
    "leftmost_allowed": "it is the first that row {row} may take",
    "takes_majority": "his stamps take the majority there",
    "none_of_his": "it is the top one with none of his stamps",
    "fewest_stamps": "he has the fewest stamps there",
    "both_researched": "his rival has researched it too",
    "most_coins": "it brings the most coins",
    "top_left": "it comes first in the museum",
    "rightmost": "it is the rightmost that can move",
    "last_two": "only the last two count",
}


def _row(worker: int) -> str:
    return ROW_LETTERS[worker - 1]


def _tried(event: Json) -> str:
    option = option_words(event["option"])
    passed = [PASSED[p["reason"]].format(row=_row(p["worker"])) for p in event["passed"]]
    notes = f" ({'; '.join(passed)})" if passed else ""
    if event["failed"]:
        return f"Alfred passes over {option}: {FAILURES[event['failed']]}{notes}."
    return f"Alfred chooses {option} with worker {_row(event['worker'])}{notes}."


def _chose(event: Json) -> str:
    target = event["target"]
    if event["what"] == "explorer" and event["why"] == "only":
        return ""
    facts = {
        **target,
        "row": _row(target.get("worker", 1)),
        "specimen": words.specimen(target.get("specimen", "")),
        "spaces": listing(target.get("spaces", [])),
    }
    reason = REASONS[event["why"]]
    if event["why"] == "only" and event["what"] in ("spot", "unlock") and "worker" in target:
        reason = "no other that he can pay for suits row {row}"
    return f"Alfred picks {CHOICES[event['what']]}, as {reason}.".format_map(facts)


def _exchanged(event: Json) -> str:
    amount, into = event["amount"], event["into"]
    if event["what"] == "knowledge":
        return f"Alfred turns {amount} temporary knowledge into {count(into, 'coin')}."
    return f"Alfred turns {count(amount, 'coin')} over his limit into {count(into, 'bonus step')}."


def narrate_alfred(event: Json) -> str:
    kind = event["kind"].removeprefix("alfred_")
    if kind == "reshuffled":
        return "Alfred shuffles all his cards together again."
    if kind == "drew":
        return f"Alfred draws card {event['card']}."
    if kind == "tried":
        return _tried(event)
    if kind == "chose":
        return _chose(event)
    if kind == "rested":
        return f"Alfred rests worker {_row(event['worker'])}."
    if kind == "discarded":
        tile = event["objective"]
        return (
            f"Alfred discards objective {tile}." if tile else "Alfred finds no objective on offer."
        )
    if kind == "exchanged":
        return _exchanged(event)
    if kind == "advanced":
        return f"Alfred moves to space {event['path'][-1]} of his bonus track."
    return f"Alfred uses bonus card {event['card']}."
