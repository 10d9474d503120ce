"""Which spot of the main pages Alfred unlocks."""

from mypy_extensions import i64

from wayfare.games.darwins_journey.components import effects as fx
from wayfare.games.darwins_journey.components import terms
from wayfare.games.darwins_journey.components.printed import Spot
from wayfare.games.darwins_journey.rules import unlocking
from wayfare.games.darwins_journey.rules.alfred.agenda import Alfred, Ranking
from wayfare.games.darwins_journey.rules.event_types import DarwinAlfredTarget
from wayfare.games.darwins_journey.rules.player import Worker
from wayfare.games.darwins_journey.rules.position import Task
from wayfare.kit.sets import common, first, listed
from wayfare.kit.types import NONE, BitSet


def colour_place(row: Worker, spot: Spot) -> i64:
    """Where a colour that the spot needs first comes in a row, or NONE.

    A custom spot that needs no seals suits any row, after all of its colours.
    """
    needs = spot.offer.needs
    for place, seal in enumerate(row.seals):
        if needs.count(seal):
            return place
    return i64(NONE) if needs.size else row.size


def candidates(alfred: Alfred, effect: fx.Effect, budget: i64) -> BitSet:
    """The locked spots of the main pages that an unlock, or a locked action, could take."""
    position = alfred.position
    if effect.kind == fx.LOCKED_ACTION:
        spots = unlocking.borrowable(position)
    else:
        spots = unlocking.unlockable(position, alfred.own, Task(effect, 0), budget)
    return common(spots, first(position.components.main_spots))


def _pick_locked(alfred: Alfred, spots: list[Spot]) -> Spot:
    """By the first row that holds the colour of any, or else by price."""
    target: DarwinAlfredTarget = {}
    ranking = Ranking(("highest_spot", "lead_colour", "most_seals", "leftmost_colour"))
    for number in range(i64(terms.ROWS)):
        row = alfred.own.workers[number]
        for spot in spots:
            place, needs = colour_place(row, spot), spot.offer.needs
            if place != NONE:
                used = needs.size - row.short_of(needs)
                ranking.add(spot.index, [spot.depth, int(place > 0), -used, place])
        if ranking.best != NONE:
            target["worker"] = number + 1
            break
    if ranking.best == NONE:
        ranking = Ranking(("cheapest", "leftmost_page"))
        for spot in spots:
            ranking.add(spot.index, [spot.unlock_cost, spot.index])
    pick = alfred.position.components.spots[ranking.best]
    target["spot"] = pick.name
    alfred.explain("unlock", ranking.why(), target)
    return pick


def use_locked(alfred: Alfred, effect: fx.Effect) -> None:
    """He pays, places a lens and does the spot's actions. A locked action is only the last."""
    position, own = alfred.position, alfred.own
    indexes = listed(candidates(alfred, effect, own.coins))
    spot = _pick_locked(alfred, [position.components.spots[index] for index in indexes])
    if effect.kind == fx.LOCKED_ACTION:
        unlocking.announce_use(position, own, spot, 0)
    else:
        unlocking.place_lens(position, own, spot, unlocking.unlock_cost(Task(effect, 0), spot))
    alfred.do_next(spot.offer.effects)
