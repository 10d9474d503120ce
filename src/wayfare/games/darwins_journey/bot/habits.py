"""What kind of mistake a move was, beside the better one."""

from wayfare.games.darwins_journey.rules import actions as verbs
from wayfare.games.darwins_journey.rules import placing
from wayfare.games.darwins_journey.rules.position import Position
from wayfare.games.darwins_journey.view.advice import DarwinHabit

# By a spot's area, or by a square glass's own name.
PASSED: dict[str, DarwinHabit] = {
    "exploration": "passed_exploration",
    "navigation": "passed_navigation",
    "correspondence": "passed_correspondence",
    "academy": "passed_academy",
    "special": "passed_special",
    "small": "passed_unlocking",
    "deliver": "passed_museum",
    "research": "passed_museum",
    "objective": "passed_objective",
    "turn-order": "passed_turn_order",
}
WRONG_TARGET: dict[int, DarwinHabit] = {
    verbs.MOVE: "wrong_stop",
    verbs.SEAL: "wrong_seal",
    verbs.PURPLE: "wrong_seal",
    verbs.STAMP: "wrong_stamp",
    verbs.UNLOCK: "wrong_lens",
    verbs.DELIVER: "wrong_specimen",
    verbs.RESEARCH: "wrong_specimen",
    verbs.TAKE: "wrong_objective",
    verbs.CLAIM: "wrong_objective",
    verbs.PAIR: "wrong_objective",
}


def of_mistake(position: Position, played: int, better: int) -> DarwinHabit | None:
    actual, good = (position.actions.meanings[action].verb for action in (played, better))
    if actual == good:
        is_placement = actual == verbs.PLACE
        return _of_placement(position, played, better) if is_placement else WRONG_TARGET.get(actual)
    if good in (verbs.CLAIM, verbs.CREW):
        return "late_claim"
    if actual == verbs.SKIP:
        return "declined"
    return "overpaid" if good == verbs.SKIP else None


def _of_placement(position: Position, played: int, better: int) -> DarwinHabit | None:
    player = position.players[position.mover]

    def placement(action: int) -> tuple[str, str, int, int]:
        meaning = position.actions.meanings[action]
        spot, worker = position.components.spots[meaning.subject], player.workers[meaning.detail]
        kind = spot.name if spot.area == "square" else spot.area
        penalty = placing.penalty_due(position, player, spot)
        return kind, spot.name, penalty, placing.knowledge_due(position, spot, worker)

    kind, name, penalty, knowledge = placement(played)
    good_kind, good_name, good_penalty, good_knowledge = placement(better)
    if name == good_name:
        return "wrong_worker"
    if penalty > good_penalty:
        return "paid_penalty"
    if knowledge > good_knowledge:
        return "spent_knowledge"
    return None if kind == good_kind else PASSED.get(good_kind)
