"""A seat's final score, estimated by rules of thumb."""

from typing import Final

from mypy_extensions import i64

from wayfare.games.darwins_journey.components import effects as fx
from wayfare.games.darwins_journey.components import terms
from wayfare.games.darwins_journey.rules import crew, museum, objectives, rewards, scoring
from wayfare.games.darwins_journey.rules import position as at
from wayfare.games.darwins_journey.rules.navigation import markers_passed
from wayfare.games.darwins_journey.rules.player import NO_LAG_CAP, Player
from wayfare.games.darwins_journey.rules.position import Position
from wayfare.kit.sets import lowest, rest, size
from wayfare.kit.types import NONE

# Worths in VP. Those "early" fall to nothing by the end of the game.
PLACEMENT: Final = 3.0
COIN_EARLY: Final = 0.9
KNOWLEDGE_EARLY: Final = 1.5
SEAL_EARLY: Final = 3.0
LENS_EARLY: Final = 3.0
PERK_EARLY: Final = 4.0
SPECIMEN_EARLY: Final = 1.5
UNDELIVERED: Final = 2.5
EVOLUTION_STEP: Final = 0.5
STEP: Final = 0.8
EXPLORER: Final = 3.0
STAMP: Final = 0.7
TENT: Final = 1.5
OBJECTIVE: Final = 4.0
CREW_CARD: Final = 6.0
OTHER_ACTION: Final = 4.0
COMFORTABLE_PURSE: Final = 12


def first_unpaid_envelope(position: Position) -> i64:
    return position.reward_step if position.phase == at.REWARDS else 0


def final_score(position: Position, player: Player) -> float:
    """What the player is likely to end with. The game may be over."""
    value = float(scoring.secured_points(position, player))
    if position.phase == at.OVER:
        return value
    left = scoring.placements_left(position, player)
    early = min(1.0, float(left) / 16.0)
    value += PLACEMENT * float(left) + early * _assets(position, player)
    value += min(1.0, float(left) / 3.0) * _prospects(position, player)
    value += envelope_worth(position, player, early)
    if position.mover == player.seat:
        for task in position.tasks:
            value += worth(task.effect, task.amount, early)
    return value


def _assets(position: Position, player: Player) -> float:
    value = KNOWLEDGE_EARLY * float(player.knowledge) + LENS_EARLY * float(size(player.lens_spots))
    value += SPECIMEN_EARLY * float(size(player.researched))
    for worker in player.workers:
        value += SEAL_EARLY * float(worker.size)
    if player.free_scrolls:
        value += PERK_EARLY
    if player.lag_cap != NO_LAG_CAP:
        value += PERK_EARLY
    return value + PERK_EARLY * float(player.penalty_cut)


def _prospects(position: Position, player: Player) -> float:
    value = COIN_EARLY * float(min(player.coins, COMFORTABLE_PURSE)) * 0.7
    value += UNDELIVERED * float(size(museum.deliverable(position, player)))
    value += EVOLUTION_STEP * float(player.evolution) + TENT * float(size(player.camps))
    value += STEP * float(markers_passed(position, player))
    for space in player.at:
        if space != NONE:
            value += EXPLORER + STEP * float(space)
    for stack in range(terms.STACKS):
        sent = float(position.components.stack_size - player.stacks[stack])
        value += STAMP * sent * (0.8 + 0.05 * sent)
    tiles = player.objectives
    while tiles:
        value += OBJECTIVE * _progress(position, player, lowest(tiles)) ** 2 * 0.6
        tiles = rest(tiles)
    cards = player.unclaimed_crew
    while cards:
        card = lowest(cards)
        cards = rest(cards)
        number = crew.closest_worker(position, player, card)
        if number != NONE:
            short = player.workers[number].short_of(position.components.crew[card].needs)
            value += CREW_CARD * 0.5 / float(1 + short)
    claims = size(player.slots_claimed) + size(player.crew) - size(player.unclaimed_crew)
    return value + 2.0 * float(claims)


def _progress(position: Position, player: Player, tile: i64) -> float:
    needs = position.components.objectives[tile].needs
    done = 1.0
    for need in needs:
        have = min(objectives.count(position, player, need.what), need.count)
        done += float(have) / float(need.count)
    return done / float(len(needs) + 1)


def envelope_worth(position: Position, player: Player, early: float) -> float:
    value = 0.0
    for envelope in range(first_unpaid_envelope(position), len(position.envelopes)):
        place = rewards.place_of(rewards.stamps_on(position, envelope), player.seat)
        if place:
            tile = rewards.tile_on(position, envelope)
            for effect in tile.first if place == 1 else tile.second:
                value += 0.8 * worth(effect, effect.amount, early)
    return value


def worth(effect: fx.Effect, amount: i64, early: float) -> float:
    kind = effect.kind
    if kind == fx.VP or kind == fx.KNOWLEDGE or kind == fx.EVOLUTION:
        return float(amount) * (1.0 if kind == fx.VP else 1.6)
    if kind == fx.COINS:
        return float(amount) * 0.7
    if kind == fx.EXPLORE or kind == fx.NAVIGATE:
        return 1.5 + 1.3 * float(amount)
    if kind == fx.STAMPS:
        return 1.6 * float(amount)
    if kind == fx.ACADEMY:
        return 1.0 + SEAL_EARLY * early + 0.5 * float(amount)
    if kind == fx.DELIVER:
        return 5.0 - float(effect.price_coins)
    if kind == fx.RESEARCH_MUSEUM or kind == fx.OBJECTIVE:
        return 2.0 - 0.5 * float(effect.price_coins)
    return OTHER_ACTION
