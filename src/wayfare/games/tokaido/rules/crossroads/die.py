"""The die: in a farm's gaming room, for Jirocho at an inn, and for the amulet of Fortune."""

from mypy_extensions import i64

from wayfare.games.tokaido.components.printed import Wager
from wayfare.games.tokaido.components.terms import FARM, INN, Stop
from wayfare.games.tokaido.rules import events
from wayfare.games.tokaido.rules.actions import MOVE, ROLL, Barred
from wayfare.games.tokaido.rules.pawn import ROLLED
from wayfare.games.tokaido.rules.position import ROLL_AT_INN, ROLL_FOR_FORTUNE, Phase, Position


def wager(position: Position, stop: Stop) -> Wager:
    figures = position.components.crossroads
    return figures.inn_gamble if stop == INN else figures.gaming_room


def why_closed(position: Position, stop: Stop) -> Barred:
    return "too_dear" if wager(position, stop).stake > position.pawn.coins else None


def lay_stake(position: Position, stop: Stop) -> None:
    events.gain(position, position.pawn, "stake", coins=-wager(position, stop).stake)
    position.phase = ROLL_AT_INN if stop == INN else ROLL


def roll(position: Position, phase: Phase, face: i64) -> None:
    pawn = position.pawn
    if phase == ROLL_FOR_FORTUNE:
        events.gain(position, pawn, "fortune", amount=face, coins=face)
        position.phase = MOVE
    else:
        pawn.note(ROLLED, face)
        payout = wager(position, INN if phase == ROLL_AT_INN else FARM).payout
        events.gain(position, pawn, "gamble", amount=face, coins=face * payout)
