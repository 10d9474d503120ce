"""Placing a worker in the diaries: the seals, the penalty, lenses and distinctions."""

from mypy_extensions import i64

from wayfare.games.darwins_journey.components import terms
from wayfare.games.darwins_journey.components.printed import Spot
from wayfare.games.darwins_journey.components.terms import DarwinBar, WorkerIndex
from wayfare.games.darwins_journey.rules.gains import grant
from wayfare.games.darwins_journey.rules.player import Player, Worker
from wayfare.games.darwins_journey.rules.position import Position
from wayfare.kit import sets
from wayfare.kit.sets import has
from wayfare.kit.types import NONE, BitSet, Seat


def why_barred(
    position: Position, player: Player, spot: Spot, number: WorkerIndex
) -> DarwinBar | None:
    """Why a worker that is ready may not go on a spot, or None if it may."""
    if has(position.locked, spot.index):
        return "locked"
    if has(full_lenses(position), spot.index):
        return "occupied"
    if knowledge_due(position, spot, player.workers[number]) > player.knowledge:
        return "seals"
    if penalty_due(position, player, spot) > player.coins:
        return "coins"
    return None


def full_lenses(position: Position) -> BitSet:
    """A lens takes one worker, and a glass any number."""
    return sets.common(position.occupied_spots, position.components.lens_spots)


def knowledge_due(position: Position, spot: Spot, worker: Worker) -> i64:
    """Temporary knowledge stands in for each seal that the worker lacks."""
    return worker.short_of(position.offer_at(spot).needs)


def penalty(position: Position, player: Player) -> i64:
    return max(position.components.penalty - player.penalty_cut, 0)


def penalty_due(position: Position, player: Player, spot: Spot) -> i64:
    """It is due where the section holds any worker, the player's own too."""
    if has(position.penalised_spots, spot.index):
        return penalty(position, player)
    return 0


def distinction(position: Position, worker: Worker) -> terms.Distinction:
    if worker.size >= position.components.gold_seals:
        return terms.DISTINCTION_GOLD
    if worker.size >= position.components.silver_seals:
        return terms.DISTINCTION_SILVER
    return terms.DISTINCTION_NONE


def lens_owner(position: Position, spot: Spot) -> Seat:
    for player in position.players:
        if has(player.lens_spots, spot.index):
            return player.seat
    return NONE


def place(position: Position, player: Player, spot: Spot, number: WorkerIndex) -> None:
    worker = player.workers[number]
    earned = distinction(position, worker)
    occupy(position, player, spot, number, knowledge_due(position, spot, worker), earned)
    pay_lens_fee(position, player, spot)
    act(position, player, spot, earned)


def occupy(
    position: Position,
    player: Player,
    spot: Spot,
    number: WorkerIndex,
    knowledge: i64,
    earned: terms.Distinction,
) -> None:
    coins = penalty_due(position, player, spot)
    player.coins -= coins
    player.knowledge -= knowledge
    player.ready = sets.excluding(player.ready, number)
    player.worker_spots[number] = spot.index
    position.has_placed = True
    position.occupied_spots = sets.including(position.occupied_spots, spot.index)
    position.penalised_spots = sets.union(position.penalised_spots, spot.section_spots)
    if position.journal is not None:
        position.announce(
            {
                "kind": "placed",
                "seat": player.seat,
                "worker": number + 1,
                "spot": spot.name,
                "tile": position.tile_name(spot),
                "penalty": coins,
                "knowledge": knowledge,
                "distinction": terms.DISTINCTIONS[earned],
            }
        )


def pay_lens_fee(position: Position, player: Player, spot: Spot) -> None:
    """The bank pays the owner of a rival's lens."""
    if spot.lens_fee:
        owner = lens_owner(position, spot)
        if owner != NONE and owner != player.seat:
            grant(position, position.players[owner], spot.lens_fee)


def act(position: Position, player: Player, spot: Spot, earned: terms.Distinction) -> None:
    if spot.special != NONE:
        player.tiles_used = sets.including(player.tiles_used, position.specials[spot.special])
    grant(position, player, position.offer_at(spot).by_distinction[earned])
