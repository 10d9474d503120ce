"""Whose turn it is, and taking a step: each action goes to the file of its heading.

A rule that needs a choice or a draw sets the phase. Once none does, the pending effects are taken
from the top, and then the turn passes.
"""

from typing import Final

from wayfare.core.state import CHANCE, NOBODY
from wayfare.games.tokaido.components import terms
from wayfare.games.tokaido.components.loaded import Components
from wayfare.games.tokaido.rules import actions as verbs
from wayfare.games.tokaido.rules import (
    encounters,
    hot_spring,
    inn,
    neutral_traveler,
    panorama,
    road,
    scoring,
    setup,
    stops,
    temple,
    village,
)
from wayfare.games.tokaido.rules import position as at
from wayfare.games.tokaido.rules.actions import DECISIONS, Subject
from wayfare.games.tokaido.rules.crossroads import amulets, devotion, die, options, stacks
from wayfare.games.tokaido.rules.position import MENU, OVER, RESOLVED, Effect, Phase, Position
from wayfare.kit import pending
from wayfare.kit.sets import common, has, only
from wayfare.kit.types import NONE, Action, Seat

# In steps: a move, a full shop and a purchase.
LONGEST_VISIT: Final = verbs.SHOP_SIZE + 2
# Also two `choose`s, a `take`, a `use` of Fortune, Health, Devotion and Vitality, and a roll.
LONGEST_CROSSROADS_VISIT: Final = LONGEST_VISIT + 8


def to_move(position: Position) -> Seat:
    if position.phase < DECISIONS:
        return position.seat
    return NOBODY if position.phase == OVER else CHANCE


def step(position: Position, action: Action) -> None:
    play(position, position.actions.meanings[action].subject)


def play(position: Position, subject: Subject) -> None:
    """Does the verb that is due to this subject, or uses the amulet that it stands for."""
    phase = position.phase
    if subject < NONE:
        amulets.use(position, verbs.amulet_used(subject))
    elif phase >= DECISIONS:
        _draw(position, phase, subject)
    elif amulets.narrow_the_answers(position):
        _decide_with_amulet(position, phase, subject)
    else:
        _decide(position, phase, subject)
    while position.phase == RESOLVED:
        if position.pending:
            _start(position, pending.take(position.pending, len(position.pending) - 1))
        else:
            _next_turn(position)


def _decide(position: Position, phase: Phase, subject: Subject) -> None:
    position.phase = RESOLVED
    if phase == verbs.MOVE:
        road.move(position, subject)
        _arrive(position)
    elif phase == verbs.CHOOSE:
        options.choose(position, subject)
    elif phase == verbs.EAT:
        inn.order(position, subject)
    elif phase == verbs.BUY:
        village.buy(position, subject)
    elif phase == verbs.DONATE:
        temple.donate(position, subject)
    elif phase == verbs.KEEP:
        encounters.keep(position, subject)
    elif phase == verbs.PAINT:
        panorama.paint(position, subject)
    elif phase == verbs.ANSWER_OFFER:
        inn.answer_offer(position, subject)
    elif phase == verbs.TAKE:
        stacks.take(position, subject)
    elif phase == verbs.USE:
        amulets.decline_vitality(position)
    else:
        setup.keep_tile(position, subject)


def _decide_with_amulet(position: Position, phase: Phase, subject: Subject) -> None:
    """Devotion and Hospitality last for one answer."""
    gift = devotion.gift(position, subject) if has(position.amulets_in_use, terms.DEVOTION) else 0
    _decide(position, phase, subject)
    position.amulets_in_use = common(position.amulets_in_use, only(terms.HEALTH))
    if gift:
        temple.give(position, own_coins=0, bank_coins=gift, how="devotion")


def _draw(position: Position, phase: Phase, subject: Subject) -> None:
    position.phase = RESOLVED
    if phase == verbs.DRAW_MEAL:
        inn.draw_for_menu(position, subject)
    elif phase == verbs.DRAW_SOUVENIR:
        village.draw_for_shop(position, subject)
    elif phase == verbs.DRAW_ENCOUNTER:
        encounters.draw(position, subject)
    elif phase == verbs.DRAW_SPRING:
        hot_spring.bathe(position, subject)
    elif phase == at.DRAW_FREE_SOUVENIR:
        village.receive_free(position, subject)
    elif phase == at.DRAW_OFFER:
        inn.draw_offer(position, subject)
    elif phase == verbs.DISCARD_MEAL:
        neutral_traveler.discard(position, subject)
    elif phase == verbs.DRAW_TRAVELER:
        setup.deal_tile(position, subject)
    elif phase == verbs.LINE_UP:
        setup.join_line(position, subject)
    else:
        die.roll(position, phase, subject)


def _arrive(position: Position) -> None:
    space = position.components.road[position.pawn.place]
    if space.stop == terms.INN:
        inn.arrive(position)
    elif position.pawn.neutral:
        neutral_traveler.visit(position, space.stop)
    elif position.components.has_crossroads:
        amulets.arrive(position)
        options.arrive(position, space.stop)
    else:
        stops.visit(position, space)


def _start(position: Position, effect: Effect) -> None:
    if effect.kind == "serve_meal":
        inn.serve_meal(position)
    elif effect.kind == "prepare_menu":
        inn.prepare_menu(position)
    elif effect.kind == "clear_menu":
        inn.clear_menu(position)
    elif effect.kind == "offer_vitality":
        amulets.offer_vitality(position)
    else:
        position.phase = verbs.CHOOSE


def _next_turn(position: Position) -> None:
    pawn = road.rearmost(position)
    if pawn.place == position.components.last_place:
        scoring.end_game(position)
    else:
        position.pawn = pawn
        position.seat = neutral_traveler.mover(position) if pawn.neutral else pawn.number
        position.phase = verbs.MOVE
        if position.components.has_crossroads:
            amulets.begin_move(position)


def reveals(position: Position, action: Action) -> bool:
    phase, subject = position.phase, position.actions.meanings[action].subject
    if subject < NONE or (phase == verbs.MOVE and position.free_slots[subject] == 0):
        # It shows an amulet.
        return True
    if position.components.has_crossroads and _may_end_game(position, subject):
        # The end shows the calligraphy.
        return True
    if phase == verbs.CHOOSE:
        return subject == terms.AMULET or subject == terms.CALLIGRAPHY
    if phase == verbs.MOVE:
        at_an_inn = position.components.road[subject].stop == terms.INN
        return at_an_inn and bool(position.meals.piles[MENU]) and not position.pawn.neutral
    if phase == verbs.EAT:
        # The dish tells those still on the road one card of the menu.
        return subject != NONE and not inn.is_last_guest(position)
    if phase == verbs.ANSWER_OFFER:
        return subject == verbs.ACCEPT
    return phase == verbs.CHOOSE_TRAVELER or phase == verbs.KEEP or to_move(position) == CHANCE


def _may_end_game(position: Position, subject: Subject) -> bool:
    last = position.components.last_place
    arrives = position.phase == verbs.MOVE and subject == last
    return all(pawn.place == last or (arrives and pawn is position.pawn) for pawn in position.pawns)


def max_steps(components: Components) -> int:
    inns = sum(space.stop == terms.INN for space in components.road)
    if components.has_crossroads:
        # With amulets, every pawn might stop everywhere.
        visits, longest = len(components.road) * components.pawns, LONGEST_CROSSROADS_VISIT
    else:
        visits, longest = sum(components.slots), LONGEST_VISIT
    # Each inn adds its menu, and the set-up takes fewer steps than the first inn's visits.
    return visits * longest + inns * components.menu_size
