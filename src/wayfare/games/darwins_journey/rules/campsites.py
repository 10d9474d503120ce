"""Campsites and tents."""

from mypy_extensions import i64

from wayfare.games.darwins_journey.components.printed import Effects
from wayfare.games.darwins_journey.rules.events import report
from wayfare.games.darwins_journey.rules.gains import defer, grant
from wayfare.games.darwins_journey.rules.player import Player
from wayfare.games.darwins_journey.rules.position import Position
from wayfare.kit.sets import appended, lowest, only, replaced, rest
from wayfare.kit.types import NONE


def spot_cost(position: Position, camp: i64) -> i64:
    """The price of the cheapest free spot, or NONE."""
    costs = position.parts.camps[camp].costs
    taken = len(position.campers[camp])
    return costs[taken] if taken < len(costs) else NONE


def pitchable(position: Position, player: Player, camps: i64, budget: i64) -> i64:
    if not player.tents_left:
        return 0
    found: i64 = 0
    camps &= ~player.camps
    while camps:
        camp = lowest(camps)
        camps = rest(camps)
        cost = spot_cost(position, camp)
        if cost != NONE and cost <= budget:
            found |= only(camp)
    return found


def next_tent_reward(position: Position, player: Player) -> Effects:
    rewards = position.parts.tent_rewards
    return rewards[len(rewards) - player.tents_left]


def pitch_effects(position: Position, player: Player, camp: i64) -> Effects:
    return position.parts.camps[camp].effects + next_tent_reward(position, player)


def pitch(position: Position, player: Player, camp: i64) -> None:
    site = position.parts.camps[camp]
    cost = spot_cost(position, camp)
    defer(position, next_tent_reward(position, player), position.next_level())
    player.coins -= cost
    player.tents_left -= 1
    player.camps |= only(camp)
    campers = appended(position.campers[camp], player.seat)
    position.campers = replaced(position.campers, camp, campers)
    if position.journal is not None:
        report(position, player, "tent_pitched", {"space": site.name, "coins": cost})
    grant(position, player, site.effects)


def revisit(position: Position, player: Player, camp: i64) -> None:
    site = position.parts.camps[camp]
    if position.journal is not None:
        report(position, player, "camp_revisited", {"space": site.name, "coins": 0})
    grant(position, player, site.effects)
