"""The time left, the supplies, the effects that wait, and the rivals."""

from typing import Final

from mypy_extensions import i64

from wayfare.games.darwins_journey.components import effects as fx
from wayfare.games.darwins_journey.components import terms
from wayfare.games.darwins_journey.rules import museum, scoring
from wayfare.games.darwins_journey.rules import position as at
from wayfare.games.darwins_journey.rules.player import NO_LAG_CAP, Player
from wayfare.games.darwins_journey.rules.position import Position
from wayfare.kit.observation import ObservationWriter
from wayfare.kit.sets import common, including, only, size
from wayfare.kit.types import NONE, BitSet

ACTION_KINDS: Final = fx.PLAYER_KINDS - fx.EXPLORE


def write_time(position: Position, writer: ObservationWriter, own: Player) -> None:
    components = position.components
    writer.block("players")
    writer.one_hot(components.players - 1, terms.MAX_PLAYERS)
    writer.block("phase")
    writer.one_hot(position.phase, len(at.PHASES))
    step = position.reward_step if position.phase == at.REWARDS else NONE
    writer.one_hot(step, at.AFTER_GOAL + 1)
    writer.block("round, and placements left")
    writer.one_hot(position.round - 1, terms.ROUNDS)
    left = scoring.placements_left(position, own)
    writer.thermometer(left, 6)
    writer.thermometer(left - 6, 6, 3)
    writer.block("ready workers")
    writer.members(own.ready, terms.WORKERS)
    writer.thermometer(size(own.ready), terms.WORKERS)
    writer.block("place in turn order: now, reserved, and places taken")
    writer.one_hot(_place_in(position.order, own), terms.MAX_PLAYERS)
    writer.one_hot(_place_in(position.reserved_order, own), terms.MAX_PLAYERS)
    writer.share(len(position.reserved_order), 2)


def _place_in(order: tuple[i64, ...], own: Player) -> i64:
    for place, seat in enumerate(order):
        if seat == own.seat:
            return place
    return NONE


def write_supplies(position: Position, writer: ObservationWriter, own: Player) -> None:
    components = position.components
    writer.block("coins")
    writer.thermometer(own.coins, 10)
    writer.thermometer(own.coins - 10, 4, 4)
    writer.one_hot(own.coins % components.coins_per_point % 5, 5)
    writer.block("knowledge")
    writer.thermometer(own.knowledge, 5)
    writer.block("evolution, books, and whether the next two steps bring one")
    writer.thermometer(own.evolution, 12, 3)
    writer.thermometer(scoring.books(position, own), 4, 4)
    for steps in range(1, 3):
        then = min(own.evolution + steps, components.last_step)
        writer.flag(components.books_at[then] > components.books_at[own.evolution])
    writer.block("lenses")
    writer.thermometer(size(own.lens_spots), 6)
    writer.block("tents")
    writer.thermometer(size(own.camps), 5)


def write_tasks(position: Position, writer: ObservationWriter, own: Player) -> None:
    """All zeros while another is to move."""
    moving = position.mover == own.seat
    free: BitSet = 0
    twice: BitSet = 0
    priced: BitSet = 0
    flexible: BitSet = 0
    camps: BitSet = 0
    for task in position.tasks:
        effect = task.effect
        if moving and not effect.is_gain:
            kind = only(effect.kind - fx.EXPLORE)
            if effect.is_priced() and not task.begun:
                priced |= kind
            else:
                twice |= common(free, kind)
                free |= kind
            if effect.flexible and task.bound == NONE:
                flexible |= kind
            if effect.kind == fx.CAMP:
                camps = including(camps, effect.item)
    writer.block("decision")
    writer.one_hot(position.asking if moving else NONE, at.ASK_COUNT)
    aiming = moving and position.asking == at.ASK_TARGET
    focus = position.tasks[position.focus] if aiming else None
    writer.one_hot(NONE if focus is None else focus.effect.kind - fx.EXPLORE, ACTION_KINDS)
    writer.block("pending effects: free, twice, priced and flexible")
    writer.members(free, ACTION_KINDS)
    writer.members(twice, ACTION_KINDS)
    writer.members(priced, ACTION_KINDS)
    writer.members(flexible, fx.ACADEMY - fx.EXPLORE)
    writer.block("pending steps, sailing, stamps and discount")
    for stepped in (fx.EXPLORE, fx.NAVIGATE, fx.STAMPS, fx.ACADEMY):
        amount: i64 = 0
        for task in position.tasks:
            if moving and task.effect.kind == stepped:
                amount += task.amount
        writer.thermometer(amount, 6)
    writer.block("pending camps")
    writer.members(camps, len(position.components.camps))
    writer.block("correspondence tile that the pending stamps go to")
    tile: i64 = NONE
    if focus is not None and focus.effect.kind == fx.STAMPS and focus.bound != NONE:
        tile = position.envelopes[focus.bound]
    writer.one_hot(tile, len(position.components.correspondence))


def write_rivals(position: Position, writer: ObservationWriter, own: Player) -> None:
    """Means over the rivals. Alfred counts as one."""
    rivals: i64 = len(position.players) - 1
    best: i64 = 0
    secured: i64 = 0
    coins: i64 = 0
    seals: i64 = 0
    ready: i64 = 0
    hired: i64 = 0
    lenses: i64 = 0
    tents: i64 = 0
    books: i64 = 0
    held: i64 = 0
    claims: i64 = 0
    perks: i64 = 0
    stamps: i64 = 0
    for rival in position.players:
        if rival is own:
            continue
        points = scoring.secured_points(position, rival)
        best = max(best, points)
        secured += points
        coins += rival.coins
        ready += size(rival.ready)
        hired += size(rival.hired) - terms.FIFTH_WORKER
        lenses += size(rival.lens_spots)
        tents += size(rival.camps)
        books += scoring.books(position, rival)
        held += size(museum.deliverable(position, rival))
        claims += size(rival.slots_claimed)
        perks += rival.penalty_cut + i64(rival.free_scrolls) + i64(rival.lag_cap != NO_LAG_CAP)
        stamps += rival.stacks[0] + rival.stacks[1] + rival.stacks[2]
        for worker in rival.workers:
            seals += worker.size
    points = scoring.secured_points(position, own)
    writer.block("secured points: lead over the best rival, and theirs over the rivals' mean")
    writer.thermometer(points - best + 60, 8, 15)
    writer.share(best * rivals - secured, 40 * rivals)
    writer.block("rivals' means")
    writer.thermometer(ready, 4, rivals)
    writer.share(hired, rivals)
    writer.thermometer(coins, 2, 8 * rivals)
    writer.thermometer(seals, 3, 6 * rivals)
    writer.share(lenses, 6 * rivals)
    writer.share(tents, 5 * rivals)
    writer.share(books, 15 * rivals)
    writer.share(held, 4 * rivals)
    writer.thermometer(claims, 2, 5 * rivals)
    writer.share(perks, 3 * rivals)
    writer.share(stamps, 12 * rivals)
    parts = position.components.alfred
    if parts is not None:
        writer.block("Alfred's level, bonus space, first bonus card and action cards drawn")
        writer.one_hot(terms.LEVELS.index(parts.level), len(terms.LEVELS))
        writer.share(position.bonus_space, parts.bonus_spaces)
        writer.one_hot(position.first_bonus, terms.BONUS_CARDS)
        writer.counts(list(position.face_up), len(parts.cards))
