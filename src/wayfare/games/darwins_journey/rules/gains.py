"""Puts effects on the stack, and applies at once those that cannot hurt."""

from mypy_extensions import i64

from wayfare.games.darwins_journey.components import effects as fx
from wayfare.games.darwins_journey.components import terms
from wayfare.games.darwins_journey.components.effects import Effect, Effects, Source
from wayfare.games.darwins_journey.rules.event_types import DarwinEffect
from wayfare.games.darwins_journey.rules.events import source_data
from wayfare.games.darwins_journey.rules.player import Player
from wayfare.games.darwins_journey.rules.position import Position, Task
from wayfare.kit.pending import next_level
from wayfare.kit.sequences import added, appended
from wayfare.kit.sets import has, including


def grant(position: Position, player: Player, effects: Effects) -> None:
    """These effects go before all that wait, in any order among themselves."""
    level = next_level(position.tasks)
    for effect in effects:
        if effect.is_gain and effect.then is None:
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


def gain(
    position: Position, player: Player, kind: fx.EffectKind, amount: i64, source: Source
) -> None:
    if kind == fx.COINS:
        player.coins += amount
    elif kind == fx.VP:
        score(player, source.scores_as, amount)
    elif kind == fx.KNOWLEDGE:
        player.knowledge += amount
    elif kind == fx.EVOLUTION:
        amount = min(amount, evolution_left(position, player))
        player.evolution += amount
    elif kind == fx.TURN_ORDER:
        if not can_move_up(position, player):
            return
        position.reserved_order = appended(position.reserved_order, player.seat)
    else:
        _gain_perk(player, kind, amount)
    if position.journal is not None and (amount or kind > fx.EVOLUTION):
        effect: DarwinEffect = {"kind": fx.KINDS[kind], "amount": amount}
        position.announce(
            {"kind": "gained", "seat": player.seat, "effect": effect, "source": source_data(source)}
        )


def can_move_up(position: Position, player: Player) -> bool:
    """A player reserves one place at most, and nobody goes before Alfred."""
    return position.components.alfred is None and player.seat not in position.reserved_order


def evolution_left(position: Position, player: Player) -> i64:
    """Steps past the end of the track are lost."""
    return position.components.last_step - player.evolution


def _gain_perk(player: Player, kind: fx.EffectKind, amount: i64) -> None:
    if kind == fx.FREE_SCROLLS:
        player.free_scrolls = True
    elif kind == fx.BOOK:
        player.extra_books += amount
    elif kind == fx.PENALTY_CUT:
        player.penalty_cut += amount
    elif kind == fx.LAG_CAP:
        player.lag_cap = min(player.lag_cap, amount)
    elif kind == fx.FIFTH_WORKER and not has(player.hired, terms.FIFTH_WORKER):
        player.hired = including(player.hired, terms.FIFTH_WORKER)
        player.ready = including(player.ready, terms.FIFTH_WORKER)


def pay(position: Position, player: Player, coins: i64, knowledge: i64) -> None:
    player.coins -= coins
    player.knowledge -= knowledge
    if position.journal is not None:
        position.announce(
            {"kind": "paid", "seat": player.seat, "coins": coins, "knowledge": knowledge}
        )


def score(player: Player, source: terms.ScoreSource, points: i64) -> None:
    if points:
        player.score += points
        player.points = added(player.points, source, points)


def research(position: Position, player: Player, specimen: terms.SpecimenIndex) -> None:
    if has(player.researched, specimen):
        return
    player.researched = including(player.researched, specimen)
    if position.journal is not None:
        name = position.components.specimens[specimen].name
        position.announce({"kind": "researched", "seat": player.seat, "specimen": name})
