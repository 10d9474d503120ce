"""Campsites and tents."""

from mypy_extensions import i64

from wayfare.games.darwins_journey.components.effects import CAMP, Effect, Effects
from wayfare.games.darwins_journey.components.terms import CampIndex, DarwinBar
from wayfare.games.darwins_journey.rules.gains import defer, grant
from wayfare.games.darwins_journey.rules.player import Player
from wayfare.games.darwins_journey.rules.position import Position
from wayfare.kit.pending import next_level
from wayfare.kit.sequences import appended, replaced
from wayfare.kit.sets import first, has, including, lowest, only, rest
from wayfare.kit.types import NONE, BitSet


def in_reach(position: Position, effect: Effect) -> BitSet:
    """The campsite that a piece has stopped at, or for "a tent on any campsite" all of them."""
    return only(effect.item) if effect.kind == CAMP else first(len(position.components.camps))


def spot_cost(position: Position, camp: CampIndex) -> i64:
    """The price of the cheapest free spot, or NONE."""
    costs = position.components.camps[camp].costs
    taken = len(position.campers[camp])
    if taken == len(costs):
        return NONE
    return costs[taken]


def why_barred(
    position: Position, player: Player, camp: CampIndex, budget: i64
) -> DarwinBar | None:
    if has(player.camps, camp):
        return "own_tent"
    cost = spot_cost(position, camp)
    if cost == NONE:
        return "occupied"
    return "coins" if cost > budget else None


def pitchable(position: Position, player: Player, camps: BitSet, budget: i64) -> BitSet:
    found: BitSet = 0
    while camps and player.tents_left:
        if why_barred(position, player, lowest(camps), budget) is None:
            found = including(found, lowest(camps))
        camps = rest(camps)
    return found


def next_tent_reward(position: Position, player: Player) -> Effects:
    return position.components.tent_rewards[-player.tents_left]


def pitch_effects(position: Position, player: Player, camp: CampIndex) -> Effects:
    return position.components.camps[camp].effects + next_tent_reward(position, player)


def pitch(position: Position, player: Player, camp: CampIndex) -> None:
    """Pay the spot, take the campsite's actions, and then the tent's own reward."""
    defer(position, next_tent_reward(position, player), next_level(position.tasks))
    put_tent(position, player, camp)
    grant(position, player, position.components.camps[camp].effects)


def put_tent(position: Position, player: Player, camp: CampIndex) -> None:
    site = position.components.camps[camp]
    cost = spot_cost(position, camp)
    player.coins -= cost
    player.tents_left -= 1
    player.camps = including(player.camps, camp)
    campers = appended(position.campers[camp], player.seat)
    position.campers = replaced(position.campers, camp, campers)
    if position.journal is not None:
        position.announce(
            {"kind": "tent_pitched", "seat": player.seat, "space": site.name, "coins": cost}
        )


def revisit(position: Position, player: Player, camp: CampIndex) -> Effects:
    """Returns the campsite's actions, which are the player's again."""
    site = position.components.camps[camp]
    position.announce(
        {"kind": "camp_revisited", "seat": player.seat, "space": site.name, "coins": 0}
    )
    return site.effects
