"""Lists what `placing.why_barred` allows, without asking it of every worker and spot.

Placing is half of the game's decisions, so this pays. `test_placing.py` holds the two together.
"""

from typing import Any

from mypy_extensions import i64

from wayfare.games.darwins_journey.components.loaded import Components
from wayfare.games.darwins_journey.components.terms import WorkerIndex
from wayfare.games.darwins_journey.rules.actions import placing
from wayfare.games.darwins_journey.rules.placing import full_lenses, penalty
from wayfare.games.darwins_journey.rules.player import Player, Worker
from wayfare.games.darwins_journey.rules.position import Position
from wayfare.kit import sets
from wayfare.kit.types import NONE, BitSet


def open_spots(position: Position, player: Player) -> BitSet:
    """The spots that only a lack of seals could bar."""
    closed = sets.union(position.locked, full_lenses(position))
    if penalty(position, player) > player.coins:
        closed = sets.union(closed, position.penalised_spots)
    return sets.without(sets.first(len(position.components.spots)), closed)


def legal_placements(position: Position, player: Player) -> list[int]:
    components, spots = position.components, open_spots(position, player)
    # A name for each worker, since making a list of five would cost more than all the rest.
    one = _offers_met(components, player, 0)
    two = _offers_met(components, player, 1)
    three = _offers_met(components, player, 2)
    four = _offers_met(components, player, 3)
    five = _offers_met(components, player, 4)
    actions: list[int] = []
    needing_seals = sets.without(spots, components.plain_spots)
    while needing_seals:
        spot = offer = sets.lowest(needing_seals)
        needing_seals = sets.rest(needing_seals)
        if spot >= components.main_spots:
            offer = components.main_spots + position.specials[spot - components.main_spots]
        able = sets.holders(offer, one, two, three, four, five)
        if able:
            for action in _placements(components.on_spot[spot], sets.only(spot), able):
                actions.append(action)
    # Any worker may go on the rest. They are all open, unless a penalty closes the small diary.
    plain = sets.common(spots, components.plain_spots)
    known = components.on_plain_spots if plain == components.plain_spots else components.on_squares
    actions += _placements(known, plain, player.ready)
    return actions


def _offers_met(components: Components, player: Player, number: WorkerIndex) -> BitSet:
    """Those of `components.offers` whose seals a worker can cover, if it is ready."""
    if not sets.has(player.ready, number):
        return 0
    worker, knowledge = player.workers[number], player.knowledge
    mix = _mix(worker, knowledge, components.longest_need)
    if components.offers_met[mix] == NONE:
        shorts = [worker.short_of(offer.needs) for offer in components.offers]
        met = [index for index, short in enumerate(shorts) if short <= knowledge]
        components.offers_met[mix] = sets.set_of(met)
    return components.offers_met[mix]


def _mix(worker: Worker, knowledge: i64, most: i64) -> i64:
    """Numbers the mixes of colours and stand-ins. More than `most` of one makes no difference."""
    mix = min(worker.purple + knowledge, most)
    mix = mix * (most + 1) + min(worker.green, most)
    mix = mix * (most + 1) + min(worker.blue, most)
    mix = mix * (most + 1) + min(worker.yellow, most)
    return mix * (most + 1) + min(worker.red, most)


def _placements(known: list[list[int]], spots: BitSet, workers: BitSet) -> list[Any]:
    """`known` keeps them for these spots. As `Any`, they are passed on without being unpacked."""
    if not known[workers]:
        known[workers] = [placing(s, w) for s in sets.listed(spots) for w in sets.listed(workers)]
    return known[workers]
