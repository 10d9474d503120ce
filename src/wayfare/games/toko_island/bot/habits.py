"""What kind of mistake a move was, beside the better one."""

from wayfare.games.toko_island.bot.reasons import TOOL_VERBS, reach_of, target
from wayfare.games.toko_island.rules import actions as verbs
from wayfare.games.toko_island.rules import treasure_cards
from wayfare.games.toko_island.rules.position import Position
from wayfare.games.toko_island.view.advice import TokoHabit
from wayfare.kit.types import NONE

BY_VERB: dict[int, TokoHabit] = {
    verbs.STOP: "stopped_early",
    verbs.MOVE_ON: "moved_on_early",
    verbs.SERVE_CARD: "wrong_card",
    verbs.PLACE_TOKEN: "wrong_space",
}


def of_mistake(position: Position, played: int, better: int) -> TokoHabit | None:
    actual, good = (position.actions.meanings[action].verb for action in (played, better))
    if good == verbs.MOVE_ON and actual != good:
        return "moved_on_late"
    if actual in BY_VERB:
        return BY_VERB[actual]
    if _finds(position, better) and not _finds(position, played):
        return "forgot_match"
    if actual in TOOL_VERBS:
        if actual != good:
            return "special_late" if actual == verbs.CHOOSE_TOOL else "special_early"
        same_zone = reach_of(position, played)[0] == reach_of(position, better)[0]
        return "wrong_tool" if same_zone else "wrong_zone"
    if _finds(position, played):
        return None if _finds(position, better) else "hasty_find"
    token = target(position, played)
    return "known_miss" if token is not None and token.face != NONE else "poor_odds"


def _finds(position: Position, action: int) -> bool:
    if position.actions.meanings[action].verb == verbs.COUNT_TOKEN:
        return True
    token = target(position, action)
    return token is not None and treasure_cards.matches(position, token)
