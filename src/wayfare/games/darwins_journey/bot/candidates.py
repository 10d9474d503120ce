"""The legal actions that a bot weighs: all but those that another plainly beats or repeats."""

from mypy_extensions import i64

from wayfare.games.darwins_journey.components import effects as fx
from wayfare.games.darwins_journey.components.terms import WORKERS
from wayfare.games.darwins_journey.rules import actions as notation
from wayfare.games.darwins_journey.rules import flow
from wayfare.games.darwins_journey.rules.chain import is_wasted
from wayfare.games.darwins_journey.rules.player import Player
from wayfare.games.darwins_journey.rules.position import ASK_ORDER, ASK_PLACE, ASK_TARGET, Position
from wayfare.kit.sets import has, only
from wayfare.kit.types import NONE


def sensible_actions(position: Position) -> list[int]:
    legal = flow.legal_actions(position)
    if position.asking == ASK_PLACE:
        return _placements(position, position.players[position.mover], legal) or legal
    if position.asking == ASK_ORDER:
        return legal[1:]
    if position.asking != ASK_TARGET:
        return legal
    effect = position.tasks[position.focus].effect
    kind = effect.kind
    if kind == fx.ACADEMY or kind == fx.FREE_SEAL:
        legal = _cheapest_seals(position, legal)
    may_regret = (
        effect.is_priced()
        or kind == fx.ACADEMY
        or kind == fx.UNLOCK
        or kind == fx.CAMP
        or kind == fx.TENT_ANYWHERE
        or kind == fx.OBJECTIVE
        or kind == fx.EXPLORE
        or kind == fx.NAVIGATE
    )
    return legal if may_regret else legal[1:]


def _placements(position: Position, player: Player, legal: list[int]) -> list[int]:
    """Leaves out twin glasses, spots of no use, and trained workers where a blank one will do."""
    spots = position.parts.spots
    blank_is_ready = has(player.ready, WORKERS - 1)
    kept: list[int] = []
    judged: i64 = NONE
    useless = False
    for action in legal:
        meaning = position.notation.meanings[action]
        if meaning.verb == notation.PLACE:
            index, number = meaning.subject, meaning.detail
            spot = spots[index]
            if spot.is_twin or (blank_is_ready and spot.takes_anyone and number != WORKERS - 1):
                continue
            if index != judged or not spot.takes_anyone:
                judged = index
                useless = is_wasted(position, player, index, number)
            if useless:
                continue
        kept.append(action)
    return kept


def _cheapest_seals(position: Position, legal: list[int]) -> list[int]:
    """Of each colour, only the seal highest on the scrolls."""
    kept: list[int] = []
    colours: i64 = 0
    place: i64 = NONE
    for action in legal:
        meaning = position.notation.meanings[action]
        if meaning.verb == notation.SEAL and meaning.subject != place:
            colour: i64 = position.scrolls[meaning.subject]
            if has(colours, colour):
                continue
            colours |= only(colour)
            place = meaning.subject
        kept.append(action)
    return kept
