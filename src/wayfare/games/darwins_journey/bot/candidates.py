"""The legal actions that a bot weighs: all but those that another plainly beats or repeats."""

from typing import Final

from mypy_extensions import i64

from wayfare.games.darwins_journey.components import effects as fx
from wayfare.games.darwins_journey.components.printed import Spot
from wayfare.games.darwins_journey.components.terms import FIFTH_WORKER, WorkerIndex
from wayfare.games.darwins_journey.rules import actions as verbs
from wayfare.games.darwins_journey.rules import legality, placing
from wayfare.games.darwins_journey.rules import position as at
from wayfare.games.darwins_journey.rules.player import Player
from wayfare.games.darwins_journey.rules.position import Position, Task
from wayfare.kit.sets import has, including, set_of
from wayfare.kit.types import NONE, BitSet

# Skipping these can be right, as it can for anything with a price.
MAY_REGRET: Final = set_of(
    [fx.ACADEMY, fx.UNLOCK, fx.CAMP, fx.TENT_ANYWHERE, fx.OBJECTIVE, fx.EXPLORE, fx.NAVIGATE]
)


def sensible_actions(position: Position) -> list[int]:
    legal = legality.legal_actions(position)
    if position.asking == at.ASK_PLACE:
        return _placements(position, position.players[position.mover], legal) or legal
    if position.asking == at.ASK_ORDER:
        return legal[1:]
    if position.asking != at.ASK_TARGET:
        return legal
    effect = position.tasks[position.focus].effect
    kind = effect.kind
    if kind == fx.ACADEMY or kind == fx.FREE_SEAL:
        legal = _cheapest_seals(position, legal)
    return legal if effect.is_priced() or has(MAY_REGRET, kind) else legal[1:]


def _placements(position: Position, player: Player, legal: list[int]) -> list[int]:
    """Leaves out twin glasses, spots of no use, and trained workers where a blank one will do."""
    spots = position.components.spots
    blank_is_ready = has(player.ready, FIFTH_WORKER)
    kept: list[int] = []
    judged: i64 = NONE
    useless = False
    for action in legal:
        meaning = position.actions.meanings[action]
        if meaning.verb == verbs.PLACE:
            index, number = meaning.subject, meaning.detail
            spot = spots[index]
            if spot.is_twin or (blank_is_ready and spot.takes_anyone and number != FIFTH_WORKER):
                continue
            if index != judged or not spot.takes_anyone:
                judged = index
                useless = _is_wasted(position, player, spot, number)
            if useless:
                continue
        kept.append(action)
    return kept


def _is_wasted(position: Position, player: Player, spot: Spot, number: WorkerIndex) -> bool:
    """Whether a legal placement has nothing that could be used as things stand."""
    worker = player.workers[number]
    budget = player.coins - placing.penalty_due(position, player, spot)
    knowledge = player.knowledge - placing.knowledge_due(position, spot, worker)
    for effect in position.offer_at(spot).by_distinction[placing.distinction(position, worker)]:
        step: fx.Effect | None = effect
        while step is not None and (step is effect or not step.is_priced()):
            if step.is_gain:
                return False
            can_pay = step.price_knowledge <= knowledge
            if can_pay and legality.has_target(position, player, Task(step, 0), budget):
                return False
            step = step.then
    return True


def _cheapest_seals(position: Position, legal: list[int]) -> list[int]:
    """Of each colour, only the seal highest on the scrolls."""
    kept: list[int] = []
    colours: BitSet = 0
    place: i64 = NONE
    for action in legal:
        meaning = position.actions.meanings[action]
        if meaning.verb == verbs.SEAL and meaning.subject != place:
            colour: i64 = position.scrolls[meaning.subject]
            if has(colours, colour):
                continue
            colours = including(colours, colour)
            place = meaning.subject
        kept.append(action)
    return kept
