"""The targets that a player might expect to choose and cannot. The rules give each reason."""

from wayfare.games.darwins_journey.components import effects as fx
from wayfare.games.darwins_journey.components import terms
from wayfare.games.darwins_journey.rules import actions as verbs
from wayfare.games.darwins_journey.rules import campsites, legality, objectives, placing, unlocking
from wayfare.games.darwins_journey.rules.academy import has_room
from wayfare.games.darwins_journey.rules.player import Player
from wayfare.games.darwins_journey.rules.position import ASK_PLACE, ASK_TARGET, Position, Task
from wayfare.games.darwins_journey.view.preview import Preview
from wayfare.games.darwins_journey.view.promises import ANY_PURSE
from wayfare.games.darwins_journey.view.schema.view import DarwinBarred
from wayfare.kit.sets import listed

# Actions, each with why it is barred, or None if it is not.
Reasons = dict[int, terms.DarwinBar | None]


def _for_coins(position: Position, with_any_purse: list[int]) -> Reasons:
    legal = legality.legal_actions(position)
    return {action: None if action in legal else "coins" for action in with_any_purse}


def _targets(position: Position, player: Player, task: Task) -> Reasons:
    components, table, kind = position.components, position.actions, task.effect.kind
    budget = player.coins - task.effect.price_coins
    locked = [components.spots[index] for index in listed(position.locked)]
    if kind == fx.UNLOCK or kind == fx.FREE_UNLOCK:
        first = table.first(verbs.UNLOCK)
        return {
            first + s.index: unlocking.why_not_unlock(position, task, s, budget) for s in locked
        }
    if kind == fx.LOCKED_ACTION:
        first = table.first(verbs.BORROW)
        return {first + spot.index: unlocking.why_not_borrow(position, spot) for spot in locked}
    if kind == fx.TENT_ANYWHERE:
        first, camps = table.first(verbs.TENT), range(len(components.camps))
        return {first + c: campsites.why_barred(position, player, c, budget) for c in camps}
    with_any_purse: list[int] = []
    legality.add_targets(position, player, task, ANY_PURSE, with_any_purse)
    reasons = _for_coins(position, with_any_purse)
    if kind == fx.OBJECTIVE:
        takeable = {table.meanings[action].subject for action in with_any_purse}
        for tile in listed(position.display):
            if tile not in takeable:
                take = verbs.for_objective(table, verbs.TAKE, components.objectives[tile])
                reasons[take] = "no_slot"
    return reasons


def _entry(
    position: Position, player: Player, action: int, reason: terms.DarwinBar
) -> DarwinBarred:
    preview, meaning = Preview(position, action), position.actions.meanings[action]
    missing: list[terms.Colour] = []
    if meaning.verb == verbs.PLACE:
        needs = position.offer_at(position.components.spots[meaning.subject]).needs
        missing = player.workers[meaning.detail].missing(needs)
    return {
        "target": preview.target,
        "reason": reason,
        "missing": [terms.COLOUR_NAMES[colour] for colour in missing],
        "wild": len(missing) - preview.cost["knowledge"] if missing else 0,
        "cost": preview.cost,
    }


def _full_row(worker: int) -> DarwinBarred:
    return {
        "target": {"worker": worker},
        "reason": "full_row",
        "missing": [],
        "wild": 0,
        "cost": {"coins": 0, "knowledge": 0, "parts": []},
    }


def barred_targets(position: Position) -> list[DarwinBarred]:
    if position.asking < ASK_PLACE:
        return []
    player = position.players[position.mover]
    reasons: Reasons = {}
    full_rows: list[DarwinBarred] = []
    if position.asking == ASK_PLACE:
        for spot in position.components.spots:
            for number in listed(player.ready):
                reason = placing.why_barred(position, player, spot, number)
                reasons[verbs.placing(spot.index, number)] = reason
    elif position.asking == ASK_TARGET:
        task = position.tasks[position.focus]
        reasons = _targets(position, player, task)
        if task.effect.kind in (fx.ACADEMY, fx.FREE_SEAL, fx.PURPLE_SEAL):
            for number in range(terms.FIRST_STUDENT, terms.LAST_STUDENT + 1):
                if not has_room(position, player.workers[number]):
                    full_rows.append(_full_row(number + 1))
    claims: list[int] = []
    objectives.add_claims(position, player, ANY_PURSE, claims)
    reasons.update(_for_coins(position, claims))
    return [_entry(position, player, a, why) for a, why in reasons.items() if why] + full_rows
