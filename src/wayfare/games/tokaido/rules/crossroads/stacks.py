"""Looking through the legendary objects, the amulets or the calligraphy, and buying one."""

from collections.abc import Sequence

from mypy_extensions import i64

from wayfare.games.tokaido.components.printed import Face, Ware
from wayfare.games.tokaido.components.terms import AMULET, LEGEND, StopOption
from wayfare.games.tokaido.rules import events
from wayfare.games.tokaido.rules.actions import TAKE, Barred, Subject
from wayfare.games.tokaido.rules.crossroads import legends
from wayfare.games.tokaido.rules.event_types import Deal
from wayfare.games.tokaido.rules.pawn import GOT
from wayfare.games.tokaido.rules.position import Position
from wayfare.kit.sets import has, listed
from wayfare.kit.types import NONE, BitSet


def cards_left(position: Position, stack: StopOption) -> BitSet:
    if stack == LEGEND:
        return position.legends
    return position.amulets.left if stack == AMULET else position.calligraphy.left


def faces(position: Position, stack: StopOption) -> Sequence[Face]:
    crossroads = position.components.crossroads
    if stack == LEGEND:
        return crossroads.legends
    return crossroads.amulets if stack == AMULET else crossroads.calligraphy


def why_closed(position: Position, stack: StopOption) -> Barred:
    if not cards_left(position, stack):
        return "none_left"
    return "no_coins" if position.pawn.coins == 0 else None


def look(position: Position) -> None:
    stack = position.option
    position.phase = TAKE
    if stack == LEGEND:
        return
    if stack == AMULET:
        position.amulets = position.amulets.looked_at(position.seat)
    else:
        position.calligraphy = position.calligraphy.looked_at(position.seat)
    if position.journal is not None:
        cards = listed(cards_left(position, stack))
        what: Deal = "amulets" if stack == AMULET else "calligraphy"
        events.show_privately(position, what, faces(position, stack), cards)


def ware(position: Position, subject: Subject) -> Ware:
    return position.components.crossroads.wares[subject]


def price(position: Position, subject: Subject) -> i64:
    return 0 if subject == NONE else ware(position, subject).cost


def why_barred(position: Position, subject: Subject) -> Barred:
    if subject == NONE:
        return None
    wanted = ware(position, subject)
    if wanted.stack != position.option or not has(cards_left(position, wanted.stack), wanted.card):
        return "absent"
    return "too_dear" if wanted.cost > position.pawn.coins else None


def take(position: Position, subject: Subject) -> None:
    if subject == NONE:
        events.go_without(position, "stack")
        return
    pawn, bought = position.pawn, ware(position, subject)
    if bought.stack == LEGEND:
        legends.acquire(position, bought.card, bought.cost)
        return
    pawn.note(GOT, bought.stack)
    if bought.stack == AMULET:
        position.amulets = position.amulets.taken(pawn.number, bought.card)
        events.buy_in_secret(position, "amulet", bought.id, bought.cost)
    else:
        position.calligraphy = position.calligraphy.taken(pawn.number, bought.card)
        pawn.meetings += 1
        events.buy_in_secret(position, "calligraphy", bought.id, bought.cost)
