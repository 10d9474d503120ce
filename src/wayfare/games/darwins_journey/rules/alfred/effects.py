"""Alfred does effects in their written order, each with all that it sets off before the next."""

from mypy_extensions import i64

from wayfare.games.darwins_journey.components import effects as fx
from wayfare.games.darwins_journey.components.effects import Effect, Effects
from wayfare.games.darwins_journey.components.terms import ALFRED
from wayfare.games.darwins_journey.rules import legality
from wayfare.games.darwins_journey.rules.alfred import (
    academy,
    correspondence,
    museum,
    tracks,
    travel,
    unlocking,
)
from wayfare.games.darwins_journey.rules.alfred.agenda import Alfred
from wayfare.games.darwins_journey.rules.events import announce_skip
from wayfare.games.darwins_journey.rules.gains import pay
from wayfare.games.darwins_journey.rules.position import Task
from wayfare.kit.sets import common, excluding, including, lowest


def perform(alfred: Alfred, effects: Effects) -> None:
    alfred.do_next(effects)
    while alfred.agenda:
        effect = alfred.agenda.pop()
        later: Effect | None = effect.then
        possible = is_possible(alfred, effect, alfred.own.coins)
        if not possible:
            task = Task(effect, 0)
            later = task.after_skip()
            announce_skip(alfred.position, ALFRED, task, True)
        if later is not None:
            alfred.agenda.append(later)
        if possible:
            if effect.price_coins:
                pay(alfred.position, alfred.own, effect.price_coins, 0)
            _do(alfred, effect)
            tracks.spill_coins(alfred, effect.source)


def is_possible(alfred: Alfred, effect: Effect, budget: i64) -> bool:
    if effect.is_gain:
        return True
    kind, left = effect.kind, budget - effect.price_coins
    if left < 0 or effect.price_knowledge or kind == fx.PURPLE_SEAL:
        return False
    if kind == fx.BONUS:
        return effect.amount > 0
    if kind == fx.ACADEMY or kind == fx.FREE_SEAL:
        return academy.can_take_seal(alfred, effect, left)
    if kind == fx.PROLIFIC:
        return correspondence.stamps_left(alfred) > 0
    if kind == fx.UNLOCK or kind == fx.FREE_UNLOCK or kind == fx.LOCKED_ACTION:
        return unlocking.candidates(alfred, effect, left) != 0
    if kind == fx.EITHER:
        return any(is_possible(alfred, option, left) for option in effect.options)
    if kind == fx.OBJECTIVE:
        return True
    # For the rest he needs what a player would. He never has an objective to waive.
    return legality.has_target(alfred.position, alfred.own, Task(effect, 0), budget)


def _do(alfred: Alfred, effect: Effect) -> None:
    kind = effect.kind
    if effect.is_gain:
        tracks.gain(alfred, effect)
    elif kind == fx.BONUS:
        tracks.advance(alfred, effect.amount, effect.source)
    elif kind == fx.EXPLORE:
        travel.explore(alfred, effect.amount)
    elif kind == fx.NAVIGATE or kind == fx.SHIP_TO_BEAGLE:
        travel.navigate(alfred, effect)
    elif kind == fx.STAMPS:
        correspondence.send(alfred, effect.amount)
    elif kind == fx.PROLIFIC:
        correspondence.send_one_to_each(alfred)
    elif kind == fx.ACADEMY or kind == fx.FREE_SEAL:
        academy.take_seal(alfred, effect)
    elif kind == fx.UNLOCK or kind == fx.FREE_UNLOCK or kind == fx.LOCKED_ACTION:
        unlocking.use_locked(alfred, effect)
    elif kind == fx.CAMP or kind == fx.TENT_ANYWHERE:
        travel.pitch(alfred, effect)
    elif kind == fx.REPEAT_CAMP:
        travel.revisit(alfred)
    elif kind == fx.PLACE_EXPLORER:
        travel.add_explorer(alfred)
    elif kind == fx.DELIVER or kind == fx.REPEAT_DELIVERY:
        museum.deliver(alfred, kind)
    elif kind == fx.OBJECTIVE:
        _discard_objective(alfred)
    elif kind == fx.EITHER:
        coins = alfred.own.coins
        alfred.agenda.append(next(o for o in effect.options if is_possible(alfred, o, coins)))
    else:
        museum.research(alfred, kind)


def _discard_objective(alfred: Alfred) -> None:
    """Gold first. He has his reward even if the display is empty."""
    position, name = alfred.position, None
    tiles = common(position.display, position.components.decks[1]) or position.display
    if tiles:
        position.display = excluding(position.display, lowest(tiles))
        position.discarded_objectives = including(position.discarded_objectives, lowest(tiles))
        name = position.components.objectives[lowest(tiles)].name
    position.announce({"kind": "alfred_discarded", "seat": ALFRED, "objective": name})
    alfred.do_next(alfred.parts.objective)
