"""The targets that a player might expect to choose and cannot, each with its reason."""

from wayfare.games.darwins_journey.components import effects as fx
from wayfare.games.darwins_journey.components import terms
from wayfare.games.darwins_journey.rules import actions as notation
from wayfare.games.darwins_journey.rules import campsites as camps
from wayfare.games.darwins_journey.rules import chain, flow, objectives
from wayfare.games.darwins_journey.rules import placing as diaries
from wayfare.games.darwins_journey.rules import position as at
from wayfare.games.darwins_journey.rules.events import Data
from wayfare.games.darwins_journey.rules.player import Player
from wayfare.games.darwins_journey.rules.position import Position, Task
from wayfare.games.darwins_journey.view.accounts import Account, account_for, price_placing
from wayfare.games.darwins_journey.view.board import colour_names
from wayfare.games.darwins_journey.view.obstacles import ANY_PURSE
from wayfare.kit.sets import has, listed
from wayfare.kit.types import NONE

# An action, with why it would be barred.
Doubts = list[tuple[int, str]]


def _placements(position: Position, player: Player) -> Doubts:
    found: Doubts = []
    for index, spot in enumerate(position.parts.spots):
        for number in listed(player.ready):
            short = player.workers[number].short_of(position.offer_at(spot).needs)
            reason = "seals" if short > player.knowledge else "coins"
            if has(position.locked, index):
                reason = "locked"
            elif spot.has_lens and has(position.occupied_spots, index):
                reason = "occupied"
            found.append((position.notation.placing(index, number), reason))
    return found


def _targets(position: Position, player: Player, task: Task) -> Doubts:
    parts, names = position.parts, position.notation
    kind = task.effect.kind
    found: Doubts = []
    if kind == fx.UNLOCK or kind == fx.FREE_UNLOCK:
        for index in listed(position.locked):
            waits = diaries.waits_for_spot_above(position, parts.spots[index])
            found.append(
                (names.start(notation.UNLOCK) + index, "unlock_order" if waits else "coins")
            )
    elif kind == fx.LOCKED_ACTION:
        for index in listed(position.locked):
            found.append((names.start(notation.BORROW) + index, "borrows_again"))
    elif kind == fx.TENT_ANYWHERE:
        for camp in range(len(parts.camps)):
            reason = "occupied" if camps.spot_cost(position, camp) == NONE else "coins"
            reason = "own_tent" if has(player.camps, camp) else reason
            found.append((names.start(notation.TENT) + camp, reason))
    else:
        with_any_purse: list[int] = []
        chain.add_targets(position, player, task, ANY_PURSE, with_any_purse)
        found = [(action, "coins") for action in with_any_purse]
        if kind == fx.OBJECTIVE and objectives.reserve_is_full(position, player):
            for tile in listed(position.display):
                if not objectives.free_slots(position, player, tile):
                    found.append((names.for_objective(notation.TAKE, tile, 0), "no_slot"))
    return found


def _conceivable(position: Position, player: Player) -> Doubts:
    found: Doubts = []
    if position.asking == at.ASK_PLACE:
        found = _placements(position, player)
    elif position.asking == at.ASK_TARGET:
        found = _targets(position, player, position.tasks[position.focus])
    if position.asking >= at.ASK_PLACE:
        claims: list[int] = []
        objectives.add_claims(position, player, notation.CLAIM, ANY_PURSE, claims)
        found += [(action, "coins") for action in claims]
    return found


def _full_workers(position: Position, player: Player) -> list[int]:
    """Those that cannot take the seal that is being chosen."""
    if position.asking != at.ASK_TARGET:
        return []
    if not fx.ACADEMY <= position.tasks[position.focus].effect.kind <= fx.PURPLE_SEAL:
        return []
    students = range(terms.FIRST_STUDENT, terms.LAST_STUDENT + 1)
    return [n for n in students if player.workers[n].size >= position.parts.seal_room]


def _entry(account: Account, reason: str, missing: list[int], wild: int) -> Data:
    return {
        "target": account.target,
        "reason": reason,
        "missing": colour_names(missing),
        "wild": wild,
        "cost": account.cost(),
    }


def barred_targets(position: Position) -> list[Data]:
    legal = set(flow.legal_actions(position))
    player = position.players[position.mover]
    barred: list[Data] = []
    for action, reason in _conceivable(position, player):
        if action in legal:
            continue
        meaning = position.notation.meanings[action]
        if meaning.verb == notation.PLACE:
            worker = player.workers[meaning.detail]
            missing = worker.missing(position.offer_at(position.parts.spots[meaning.subject]).needs)
            account = Account()
            price_placing(position, player, meaning.subject, meaning.detail, account)
            barred.append(_entry(account, reason, missing, len(missing) - account.knowledge))
        else:
            barred.append(_entry(account_for(position, action), reason, [], 0))
    for number in _full_workers(position, player):
        account = Account()
        account.target = {"worker": number + 1}
        barred.append(_entry(account, "full_row", [], 0))
    return barred
