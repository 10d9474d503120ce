"""The coach's reasons and the habits that it names, with their English."""

from typing import Literal, cast

from typing_extensions import TypeAliasType

from wayfare.core.advisor import Reason
from wayfare.games.toko_island.view.words import IN_ZONE, counted, noun

TokoReason = TypeAliasType(
    "TokoReason",
    Literal[
        "seen_match",
        "reaches_match",
        "face_up_match",
        "odds",
        "look",
        "uncover",
        "fresh_ground",
        "bank_card",
        "line",
    ],
)
TokoHabit = TypeAliasType(
    "TokoHabit",
    Literal[
        "forgot_match",
        "known_miss",
        "hasty_find",
        "poor_odds",
        "wrong_zone",
        "wrong_tool",
        "special_early",
        "special_late",
        "stopped_early",
        "moved_on_early",
        "moved_on_late",
        "wrong_card",
        "wrong_space",
    ],
)

REASONS: dict[TokoReason, str] = {
    "seen_match": "a {treasure} was seen there, and the card wants one",
    "reaches_match": "it reaches a {treasure} that was seen, and the card wants one",
    "face_up_match": "the {treasure} that is already face up matches",
    "odds": "an unseen token of that size matches about {amount} times in 100",
    "look": "it shows a new token, which may match a later card",
    "uncover": "it opens the way to the token underneath",
    "fresh_ground": "it can turn up {tokens} {zone}",
    "bank_card": "it makes sure of this card",
    "line": "it scores {points} in the collection",
}
HABITS: dict[TokoHabit, str] = {
    "forgot_match": "passed over a match that had been seen",
    "known_miss": "turned a token that was known not to match",
    "hasty_find": "took a match when waiting was better",
    "poor_odds": "dug in a less promising hole",
    "wrong_zone": "searched the less promising part of the island",
    "wrong_tool": "took a tool of the wrong size",
    "special_early": "spent the special token too soon",
    "special_late": "held the special token back",
    "stopped_early": "stopped with useful digs left",
    "moved_on_early": "moved on from a card too soon",
    "moved_on_late": "stayed on a card too long",
    "wrong_card": "gave a find to the wrong card",
    "wrong_space": "put a find on a weaker space",
}


def reason_words(reason: Reason) -> str:
    amount, subject = reason["amount"], reason["subject"]
    return REASONS[cast(TokoReason, reason["name"])].format(
        amount=amount,
        treasure=noun(subject),
        zone=IN_ZONE.get(subject),
        tokens=counted(amount, "unseen token"),
        points=counted(amount, "point"),
    )
