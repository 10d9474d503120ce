"""Puts effects on the stack, and applies at once those that cannot hurt."""

from mypy_extensions import i64

from wayfare.games.darwins_journey.components import effects as fx
from wayfare.games.darwins_journey.components.effects import Effect, Source
from wayfare.games.darwins_journey.components.printed import Effects
from wayfare.games.darwins_journey.components.terms import WORKERS
from wayfare.games.darwins_journey.rules.events import report, report_gain
from wayfare.games.darwins_journey.rules.player import Player
from wayfare.games.darwins_journey.rules.position import Position, Task
from wayfare.kit.sets import added, appended, has, only


def grant(position: Position, player: Player, effects: Effects) -> None:
    """These effects go before all that wait, in any order among themselves."""
    level = position.next_level()
    for effect in effects:
        if effect.kind < fx.FIRST_ACTION and effect.then is None:
            apply_gain(position, player, effect)
        else:
            position.tasks.append(Task(effect, level))


def defer(position: Position, effects: Effects, level: i64) -> None:
    """Like `grant`, but even the gains wait for whatever is granted next."""
    for effect in effects:
        position.tasks.append(Task(effect, level))


def apply_gain(position: Position, player: Player, effect: Effect) -> None:
    if effect.kind == fx.SPECIMEN:
        research(position, player, position.site_specimens[effect.item])
    else:
        gain(position, player, effect.kind, effect.amount, effect.source)


def gain(position: Position, player: Player, kind: i64, amount: i64, source: Source) -> None:
    if kind == fx.COINS:
        player.coins += amount
    elif kind == fx.VP:
        score(player, source.scores_as, amount)
    elif kind == fx.KNOWLEDGE:
        player.knowledge += amount
    elif kind == fx.EVOLUTION:
        amount = min(amount, position.parts.last_step - player.evolution)
        player.evolution += amount
    elif kind == fx.TURN_ORDER:
        if player.seat in position.reserved_order:
            return
        position.reserved_order = appended(position.reserved_order, player.seat)
    else:
        _gain_perk(player, kind, amount)
    if position.journal is not None and (amount or kind > fx.EVOLUTION):
        report_gain(position, player, kind, amount, source)


def _gain_perk(player: Player, kind: i64, amount: i64) -> None:
    if kind == fx.FREE_SCROLLS:
        player.free_scrolls = True
    elif kind == fx.BOOK:
        player.extra_books += amount
    elif kind == fx.PENALTY_CUT:
        player.penalty_cut += amount
    elif kind == fx.LAG_CAP:
        player.lag_cap = min(player.lag_cap, amount)
    elif kind == fx.FIFTH_WORKER and not has(player.hired, WORKERS - 1):
        player.hired |= only(WORKERS - 1)
        player.ready |= only(WORKERS - 1)


def score(player: Player, source: i64, points: i64) -> None:
    if points:
        player.score += points
        player.points = added(player.points, source, points)


def research(position: Position, player: Player, specimen: i64) -> None:
    if has(player.researched, specimen):
        return
    player.researched |= only(specimen)
    if position.journal is not None:
        name = position.parts.specimens[specimen].name
        report(position, player, "researched", {"specimen": name})
