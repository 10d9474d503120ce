"""When each amulet may be used, and what using it does. Each works once and returns to the stack.

`road.py` lets a ready Friendship into a full space, and `inn.py` waives the price for Hospitality.
"""

from typing import Final

from wayfare.core.rng import Rng
from wayfare.games.tokaido.components import terms
from wayfare.games.tokaido.components.terms import DEVOTION, HEALTH, HOSPITALITY, Amulet
from wayfare.games.tokaido.rules import actions as verbs
from wayfare.games.tokaido.rules import events, road
from wayfare.games.tokaido.rules.actions import Barred, Subject
from wayfare.games.tokaido.rules.crossroads import devotion, options
from wayfare.games.tokaido.rules.pawn import USED
from wayfare.games.tokaido.rules.position import MENU, ROLL_FOR_FORTUNE, Effect, Position
from wayfare.kit.sequences import add, holds
from wayfare.kit.sets import common, excluding, has, including, only
from wayfare.kit.types import NONE, BitSet, Seat

OFFER_VITALITY: Final = Effect(0, "offer_vitality")


def begin_move(position: Position) -> None:
    position.ready_amulets = position.amulets.hand(position.pawn.number)
    position.amulets_in_use = 0
    position.option = NONE
    position.phase = verbs.MOVE


def arrive(position: Position) -> None:
    """At any stop but an inn."""
    if position.free_slots[position.pawn.place] < 0:
        _spend(position, terms.FRIENDSHIP)
    if position.ready_amulets:
        position.pending.append(OFFER_VITALITY)


def offer_vitality(position: Position) -> None:
    """Whoever has any ready amulet is asked, or the question would show which one it is."""
    if position.ready_amulets and road.is_in_front(position):
        position.phase = verbs.USE


def narrow_the_answers(position: Position) -> bool:
    return excluding(position.amulets_in_use, HEALTH) != 0


def usable(position: Position) -> BitSet:
    """The amulets that are offered beside the seat's other answers."""
    ready, phase = position.ready_amulets, position.phase
    if not ready or narrow_the_answers(position):
        return 0
    if phase == verbs.MOVE or phase == verbs.USE:
        return common(ready, only(terms.FORTUNE if phase == verbs.MOVE else terms.VITALITY))
    offered: BitSet = 0
    if phase == verbs.CHOOSE and options.is_first_question(position):
        offered = only(HEALTH)
    elif phase == verbs.EAT and has(ready, HOSPITALITY) and _has_a_new_dish(position):
        offered = only(HOSPITALITY)
    if has(ready, DEVOTION) and devotion.largest_gift(position) > 0:
        offered = including(offered, DEVOTION)
    return common(ready, offered)


def is_health_wasted(position: Position) -> bool:
    """Whether the pawn has both options anyway, or one of them is sure to stay closed."""
    space = options.here(position)
    if options.has_both(position, space.stop) or options.why_first_is_closed(position, space):
        return True
    second = options.why_second_is_closed(position, space.stop)
    if second == "none_left":
        # Health itself goes back to the stack of amulets.
        return space.stop != terms.TEMPLE
    # A farm's work or an encounter may bring the coins, and a hot spring does not.
    return second is not None and space.stop == terms.HOT_SPRING


def _has_a_new_dish(position: Position) -> bool:
    return any(not holds(position.pawn.meals, meal) for meal in position.meals.piles[MENU])


def why_barred(position: Position, subject: Subject) -> Barred:
    """Why the amulet in use rules out an answer that would otherwise be legal."""
    if has(position.amulets_in_use, DEVOTION) and devotion.gift(position, subject) == 0:
        return "costs_nothing"
    return "must_eat" if has(position.amulets_in_use, HOSPITALITY) and subject == NONE else None


def use(position: Position, amulet: Amulet) -> None:
    """The question in hand returns, except after Fortune and Vitality."""
    _spend(position, amulet)
    if amulet == terms.FORTUNE:
        position.phase = ROLL_FOR_FORTUNE
    elif amulet == terms.VITALITY:
        # Those behind may stop here once it has gone.
        add(position.free_slots, position.pawn.place, 1)
        begin_move(position)
    else:
        position.amulets_in_use = including(position.amulets_in_use, amulet)


def decline_vitality(position: Position) -> None:
    events.go_without(position, "vitality")


def _spend(position: Position, amulet: Amulet) -> None:
    pawn = position.pawn
    position.amulets = position.amulets.played(pawn.number, amulet)
    position.ready_amulets = excluding(position.ready_amulets, amulet)
    pawn.note(USED, amulet)
    if position.journal is not None:
        position.announce({"kind": "used", "pawn": pawn.number, "amulet": terms.AMULETS[amulet]})


def redeal(position: Position, seat: Seat, rng: Rng) -> None:
    mover = position.pawn.number
    has_bought_one = position.ready_amulets != position.amulets.hand(mover)
    position.amulets = position.amulets.redealt(seat, rng)
    position.ready_amulets = position.amulets.hand(mover)
    if has_bought_one:
        position.ready_amulets = excluding(position.ready_amulets, position.amulets.last_taken())
