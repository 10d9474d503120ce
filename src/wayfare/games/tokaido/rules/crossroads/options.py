"""The two options of each stop, and having both."""

from typing import Final

from wayfare.games.tokaido.components import terms
from wayfare.games.tokaido.components.printed import Space
from wayfare.games.tokaido.components.terms import NO_OPTION, Stop, StopOption
from wayfare.games.tokaido.rules import events, panorama, stops, temple, travelers
from wayfare.games.tokaido.rules.actions import CHOOSE, Barred
from wayfare.games.tokaido.rules.crossroads import bathhouse, cherry_tree, die, stacks
from wayfare.games.tokaido.rules.position import Effect, Position
from wayfare.kit.sets import has, including, only
from wayfare.kit.types import NONE, BitSet

SECOND_OPTION: Final = Effect(1, "second_option")


def first_option(stop: Stop) -> StopOption:
    return 2 * stop - 1


def second_option(stop: Stop) -> StopOption:
    """An inn's is Jirocho's gamble."""
    return terms.GAMBLE if stop == terms.INN else 2 * stop


def here(position: Position) -> Space:
    return position.components.road[position.pawn.place]


def arrive(position: Position, stop: Stop) -> None:
    pawn = position.pawn
    gift, coins = travelers.gift_on_stopping(pawn, stop), travelers.coins_on_stopping(pawn, stop)
    if gift:
        temple.give(position, own_coins=0, bank_coins=gift)
    if coins:
        points = travelers.points_on_stopping(pawn, stop)
        events.gain(position, pawn, "bonus", points=points, coins=coins)
    position.phase = CHOOSE


def is_first_question(position: Position) -> bool:
    return position.option == NONE and here(position).stop != terms.INN


def why_first_is_closed(position: Position, space: Space) -> Barred:
    if space.stop == terms.PANORAMA:
        return panorama.why_barred(position, space.panorama)
    if space.stop == terms.HOT_SPRING:
        return "none_left" if position.springs.is_empty() else None
    if space.stop == terms.ENCOUNTER:
        return "none_left" if position.encounters.deck.is_empty() else None
    return "no_coins" if position.pawn.coins == 0 and space.stop != terms.FARM else None


def why_second_is_closed(position: Position, stop: Stop) -> Barred:
    option = second_option(stop)
    if option == terms.CHERRY_TREE:
        return cherry_tree.why_closed(position)
    if option == terms.BATHHOUSE:
        return bathhouse.why_closed(position)
    if option == terms.GAMBLE:
        return die.why_closed(position, stop)
    return stacks.why_closed(position, option)


def why_barred(position: Position, option: StopOption) -> Barred:
    space = here(position)
    if option == NO_OPTION:
        return None if has(answers(position), NO_OPTION) else "absent"
    if option == position.option:
        return "absent"
    if option == second_option(space.stop):
        return why_second_is_closed(position, space.stop)
    return why_first_is_closed(position, space) if option == first_option(space.stop) else "absent"


def answers(position: Position) -> BitSet:
    stop = here(position).stop
    found: BitSet = 0
    if stop != terms.INN and why_barred(position, first_option(stop)) is None:
        found = only(first_option(stop))
    if why_barred(position, second_option(stop)) is None:
        found = including(found, second_option(stop))
    return found if found and is_first_question(position) else including(found, NO_OPTION)


def choose(position: Position, option: StopOption) -> None:
    space = here(position)
    if position.option == NONE and has_both(position, space.stop):
        position.pending.append(SECOND_OPTION)
    position.option = option
    if option == first_option(space.stop):
        stops.visit(position, space)
    elif option == NO_OPTION:
        events.go_without(position, "option")
    elif option == terms.CHERRY_TREE:
        cherry_tree.admire(position)
    elif option == terms.BATHHOUSE:
        bathhouse.bathe(position)
    elif option == terms.GAMBLE:
        die.lay_stake(position, space.stop)
    else:
        stacks.look(position)


def has_both(position: Position, stop: Stop) -> bool:
    by_amulet = has(position.amulets_in_use, terms.HEALTH)
    return by_amulet or travelers.has_both_options(position.pawn, stop)
