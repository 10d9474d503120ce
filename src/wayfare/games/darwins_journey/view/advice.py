"""The coach's reasons and the habits that it names, with their English."""

from typing import Literal, cast

from typing_extensions import TypeAliasType

from wayfare.core.advisor import Reason
from wayfare.games.darwins_journey.view import words

DarwinReason = TypeAliasType(
    "DarwinReason",
    Literal[
        "crew",
        "objective",
        "deliver",
        "beagle",
        "goal",
        "land",
        "tent",
        "research",
        "stack",
        "envelope",
        "unlock",
        "seal",
        "new_objective",
        "turn_order",
        "points",
        "coins",
        "save",
    ],
)
DarwinHabit = TypeAliasType(
    "DarwinHabit",
    Literal[
        "paid_penalty",
        "spent_knowledge",
        "wrong_worker",
        "passed_exploration",
        "passed_navigation",
        "passed_correspondence",
        "passed_academy",
        "passed_special",
        "passed_unlocking",
        "passed_museum",
        "passed_objective",
        "passed_turn_order",
        "late_claim",
        "declined",
        "overpaid",
        "wrong_stop",
        "wrong_seal",
        "wrong_stamp",
        "wrong_lens",
        "wrong_specimen",
        "wrong_objective",
    ],
)

REASONS: dict[DarwinReason, str] = {
    "crew": "it lets you claim a crew card this turn",
    "objective": "it lets you claim an objective this turn",
    "deliver": "it gets the {specimen} into the museum",
    "beagle": "your ship gains on the Beagle, so its goals cost you less",
    "goal": "it adds {amount} VP to this round's Beagle goal",
    "land": "it lets you land an explorer on a new island this turn",
    "tent": "it gets you a campsite and its reward",
    "research": "it researches the {specimen}",
    "stack": "it lets you empty a stack of stamps this turn, for the reward underneath",
    "envelope": "it puts you in front on envelope {amount}",
    "unlock": "it opens a stronger action, which earns you a fee when a rival uses it",
    "seal": "it trains a worker with a {subject} seal",
    "new_objective": "it gives you another objective to work towards",
    "turn_order": "it moves you up next round's turn order",
    "points": "it adds {amount} VP to your final score at once",
    "coins": "it brings in {coins}",
    "save": "it saves you the price",
}
HABITS: dict[DarwinHabit, str] = {
    "paid_penalty": "paid the penalty when a free spot was better",
    "spent_knowledge": "spent knowledge on a spot that was not worth it",
    "wrong_worker": "sent the wrong worker",
    "passed_exploration": "passed up exploring",
    "passed_navigation": "passed up sailing",
    "passed_correspondence": "passed up sending letters",
    "passed_academy": "passed up the academy",
    "passed_special": "overlooked a special action",
    "passed_unlocking": "passed up unlocking an action",
    "passed_museum": "passed up the museum",
    "passed_objective": "passed up a new objective",
    "passed_turn_order": "passed up the turn order",
    "late_claim": "put off a claim that was ready",
    "declined": "skipped something worth taking",
    "overpaid": "took something better skipped",
    "wrong_stop": "stopped on a weaker space",
    "wrong_seal": "took the wrong seal, or gave it to the wrong worker",
    "wrong_stamp": "sent the wrong stamp",
    "wrong_lens": "unlocked the weaker action",
    "wrong_specimen": "chose the weaker specimen",
    "wrong_objective": "chose the weaker objective or slot",
}


def reason_words(reason: Reason) -> str:
    named = {
        "specimen": words.specimen(reason["subject"]),
        "coins": words.cost(reason["amount"], 0),
    }
    return REASONS[cast(DarwinReason, reason["name"])].format(**named, **reason)
