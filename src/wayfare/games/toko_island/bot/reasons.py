"""What a move goes for, as the crew has seen it."""

from wayfare.core.advisor import Reason, reason
from wayfare.games.toko_island.components.printed import Token, top_down
from wayfare.games.toko_island.components.terms import TREASURES, ZONES
from wayfare.games.toko_island.rules import actions as verbs
from wayfare.games.toko_island.rules import missions, special_tokens, treasure_cards
from wayfare.games.toko_island.rules.position import Position
from wayfare.kit import sets
from wayfare.kit.types import NONE

TOOL_VERBS = (verbs.CHOOSE_TOOL, verbs.CHOOSE_WITH_SPECIAL)


def reach_of(position: Position, action: int) -> tuple[int, int]:
    """The zone and the number of actions of a tool that is being chosen."""
    meaning = position.actions.meanings[action]
    tool, special = position.components.tools[meaning.subject], meaning.detail
    return special_tokens.zone_of(tool, special), special_tokens.actions_of(tool, special)


def _in_reach(position: Position, action: int) -> list[Token]:
    """Nearest the top first."""
    zone, actions = reach_of(position, action)
    recesses = position.components.zone_recesses[zone]
    piles = [top_down(position.tops[recess.number]) for recess in recesses]
    return [pile[depth] for depth in range(actions) for pile in piles if depth < len(pile)]


def target(position: Position, action: int) -> Token | None:
    """The token that a dig turns, or the nearest match that a tool reaches."""
    meaning = position.actions.meanings[action]
    if meaning.verb == verbs.TURN_TOKEN:
        return position.tops[meaning.subject]
    tokens = _in_reach(position, action) if meaning.verb in TOOL_VERBS else []
    return next((token for token in tokens if treasure_cards.matches(position, token)), None)


def for_action(position: Position, action: int) -> Reason | None:
    meaning, token = position.actions.meanings[action], target(position, action)
    if meaning.verb in TOOL_VERBS:
        if token is not None:
            return reason("reaches_match", subject=TREASURES[token.face])
        zone, actions = reach_of(position, action)
        unseen = min(actions, sum(one.face == NONE for one in _in_reach(position, action)))
        return reason("fresh_ground", unseen, ZONES[zone]) if unseen else None
    if token is not None:
        return _for_dig(position, token)
    if meaning.verb == verbs.COUNT_TOKEN:
        (counted,) = (one for one in position.face_up if one.place == meaning.subject)
        return reason("face_up_match", subject=TREASURES[counted.face])
    if meaning.verb == verbs.PLACE_TOKEN:
        after = position.clone()
        after.step(action)
        gain = missions.points(after) - missions.points(position)
        return reason("line", gain) if gain > 1 else None
    return reason("bank_card") if meaning.verb == verbs.MOVE_ON else None


def _for_dig(position: Position, token: Token) -> Reason | None:
    if treasure_cards.matches(position, token):
        return reason("seen_match", subject=TREASURES[token.face])
    if token.face != NONE:
        return reason("uncover") if token.below and position.actions_left > 1 else None
    unseen = position.unseen[token.size]
    wanted = sum(count for face, count in enumerate(unseen) if sets.has(position.sought, face))
    return reason("odds", round(100 * int(wanted) / int(sum(unseen)))) if wanted else reason("look")
