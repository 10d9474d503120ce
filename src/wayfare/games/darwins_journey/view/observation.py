"""What a seat has seen, as numbers from 0 to 1. Seats are listed from the observer on."""

from typing import Final

from mypy_extensions import i64

from wayfare.games.darwins_journey.components import effects as fx
from wayfare.games.darwins_journey.components import terms
from wayfare.games.darwins_journey.rules import crew_draft
from wayfare.games.darwins_journey.rules import position as at
from wayfare.games.darwins_journey.rules.alfred.agenda import Alfred
from wayfare.games.darwins_journey.rules.player import NO_LAG_CAP, Player
from wayfare.games.darwins_journey.rules.position import Position
from wayfare.kit.observation import ObservationWriter
from wayfare.kit.sets import common, lowest, rest, set_of, without
from wayfare.kit.types import NONE, Seat

# A figure at or above its scale reads as 1.
SCORE_SCALE: Final = 300
COIN_SCALE: Final = 50
SMALL_SCALE: Final = 10
PENDING_SCALE: Final = 3
OWNERS: Final = [f"player{offset}_" for offset in range(4)]


def write_observation(position: Position, writer: ObservationWriter, seat: Seat) -> None:
    _turn(position, writer, seat)
    _main_board(position, writer)
    _own_draft(position, writer, seat)
    players = position.components.players
    for offset in range(players):
        _player(position, writer, position.players[(seat + offset) % players], OWNERS[offset])
    if position.components.alfred is not None:
        _alfred(Alfred(position), writer, "alfred_")


def _one_hots(writer: ObservationWriter, items: tuple[i64, ...], places: i64, length: i64) -> None:
    filled = min(places, i64(len(items)))
    for place in range(filled):
        writer.one_hot(items[place], length)
    writer.skip((places - filled) * length)


def _order(writer: ObservationWriter, order: tuple[Seat, ...], seat: Seat, sides: i64) -> None:
    for other in order:
        writer.one_hot((other - seat) % sides, sides)
    writer.skip((sides - len(order)) * sides)


def _turn(position: Position, writer: ObservationWriter, seat: Seat) -> None:
    components, players = position.components, position.components.sides
    writer.block("phase")
    writer.one_hot(position.phase, len(at.PHASES))
    writer.one_hot(
        position.reward_step if position.phase == at.REWARDS else i64(NONE), at.AFTER_GOAL + 1
    )
    writer.block("round")
    writer.one_hot(position.round - 1, terms.ROUNDS)
    writer.block("to_move")
    writer.one_hot(i64(NONE) if position.mover < 0 else (position.mover - seat) % players, players)
    writer.block("turn_order")
    _order(writer, position.order, seat, players)
    _order(writer, position.reserved_order, seat, players)
    writer.block("decision")
    writer.one_hot(position.asking, at.ASK_COUNT)
    writer.flag(position.phase == at.ACTIONS and position.has_placed)
    bounds: i64 = max(terms.ENVELOPES, len(components.tracks))
    if position.asking == at.ASK_TARGET:
        task = position.tasks[position.focus]
        writer.one_hot(task.effect.kind, fx.PLAYER_KINDS)
        writer.share(task.amount, SMALL_SCALE)
        writer.share(i64(0) if task.begun else task.effect.price_coins, SMALL_SCALE)
        writer.flag(task.effect.flexible)
        writer.one_hot(task.bound, bounds)
    else:
        writer.skip(fx.PLAYER_KINDS + 3 + bounds)
    writer.block("pending")
    for other in position.tasks:
        if not other.effect.is_gain:
            writer.count_at(other.effect.wording, len(components.wordings), PENDING_SCALE)
    writer.skip(len(components.wordings))


def _main_board(position: Position, writer: ObservationWriter) -> None:
    components = position.components
    writer.block("special_tiles")
    _one_hots(writer, position.specials, components.special_spots, len(components.specials))
    writer.block("correspondence_tiles")
    _one_hots(writer, position.envelopes, terms.ENVELOPES, len(components.correspondence))
    writer.block("goals")
    _one_hots(writer, position.goals, terms.ROUNDS, len(components.goals))
    writer.block("spots")
    writer.members(position.locked, len(components.spots))
    writer.members(position.occupied_spots, len(components.spots))
    for spots in components.section_spots:
        writer.flag(common(spots, position.occupied_spots) != 0)
    writer.block("seals")
    for seal in position.scrolls:
        writer.one_hot(seal, terms.COLOURS)
    for count in position.seal_supply:
        writer.share(count, components.seals_of_a_colour)
    writer.share(position.purple_seals, components.purple_seals)
    writer.block("map_specimens")
    _one_hots(writer, position.site_specimens, len(components.sites), terms.SPECIMENS)
    writer.block("ribbons")
    for taker in position.ribbon_takers:
        writer.flag(taker != NONE)
    writer.block("museum")
    writer.members(position.museum, terms.SPECIMENS)
    writer.members(position.row_coins, terms.MUSEUM_SIDE)
    writer.block("objectives")
    writer.members(position.display, len(components.objectives))
    writer.members(position.undrawn_objectives, len(components.objectives))
    for pair, taker in enumerate(position.pair_takers):
        if taker == NONE:
            for drawn in range(2 * pair, min(2 * pair + 2, len(position.pairs))):
                writer.flag_at(position.pairs[drawn], len(components.objectives))
        writer.skip(len(components.objectives))


def _own_draft(position: Position, writer: ObservationWriter, seat: Seat) -> None:
    cards = len(position.components.crew)
    writer.block("draft")
    if not position.hands:
        # The hand, the cards kept, and those passed on after each pick but the last.
        writer.skip((terms.CREW_KEPT + 1) * cards)
        return
    writer.members(crew_draft.cards_held(position, seat), cards)
    writer.members(set_of(crew_draft.kept_by(position, seat)), cards)
    for pick in range(terms.CREW_KEPT - 1):
        passed = pick < crew_draft.picks_passed(position)
        writer.members(crew_draft.cards_passed(position, seat, pick) if passed else 0, cards)


def _supplies(position: Position, writer: ObservationWriter, player: Player, owner: str) -> None:
    components = position.components
    writer.block("supplies", owner)
    writer.share(player.score, SCORE_SCALE)
    writer.share(player.coins, COIN_SCALE)
    writer.share(player.knowledge, SMALL_SCALE)
    writer.share(player.evolution, components.last_step)
    writer.flag(player.free_scrolls)
    writer.share(player.extra_books, SMALL_SCALE)
    writer.share(player.penalty_cut, components.penalty)
    writer.flag(player.lag_cap != NO_LAG_CAP)


def _pieces(position: Position, writer: ObservationWriter, player: Player, owner: str) -> None:
    components = position.components
    writer.block("pieces", owner)
    writer.members(player.lens_spots, len(components.spots))
    writer.members(player.camps, len(components.camps))
    all_stamps = components.stack_size * terms.STACKS
    for stamps in player.stacks:
        writer.share(stamps, all_stamps)
    for stamps in player.sent:
        writer.share(stamps, all_stamps)
    writer.block("travel", owner)
    for track in components.tracks:
        writer.one_hot(player.at[track.index], len(track.spaces))
    writer.block("research", owner)
    writer.members(player.researched, terms.SPECIMENS)


def _alfred(alfred: Alfred, writer: ObservationWriter, owner: str) -> None:
    """The order of his seals matters to him, so each slot has its own place."""
    position, own = alfred.position, alfred.own
    _supplies(position, writer, own, owner)
    writer.block("workers", owner)
    writer.members(own.ready, terms.ROWS)
    for row in range(terms.ROWS):
        _one_hots(writer, own.workers[row].seals, position.components.seal_room, terms.COLOURS)
    _pieces(position, writer, own, owner)
    writer.block("cards", owner)
    for card in position.face_up:
        writer.flag_at(card, len(alfred.parts.cards))
    writer.skip(len(alfred.parts.cards))
    writer.block("bonus", owner)
    writer.one_hot(position.bonus_space - 1, alfred.parts.bonus_spaces)
    writer.one_hot(position.first_bonus, terms.BONUS_CARDS)
    writer.block("level", owner)
    writer.one_hot(terms.LEVELS.index(alfred.parts.level), len(terms.LEVELS))


def _player(position: Position, writer: ObservationWriter, player: Player, owner: str) -> None:
    components = position.components
    _supplies(position, writer, player, owner)
    writer.block("workers", owner)
    writer.members(player.hired, terms.WORKERS)
    writer.members(player.ready, terms.WORKERS)
    for student in range(terms.FIRST_STUDENT, i64(terms.LAST_STUDENT + 1)):
        worker = player.workers[student]
        for colour in range(i64(terms.PURPLE + 1)):
            writer.share(worker.count(colour), components.seal_room)
        writer.flag(worker.crew != NONE)
    _pieces(position, writer, player, owner)
    writer.block("objectives", owner)
    tiles, slots = i64(len(components.objectives)), i64(len(components.slots))
    writer.members(player.reserve, tiles)
    waiting = without(player.slots_filled, player.slots_claimed)
    while waiting:
        slot = lowest(waiting)
        writer.share_at(player.slot_tiles[slot], tiles, slot + 1, slots)
        waiting = rest(waiting)
    writer.skip(tiles)
    writer.members(player.slots_filled, slots)
    writer.members(player.slots_claimed, slots)
    writer.block("crew", owner)
    writer.members(player.crew, len(components.crew))
    writer.members(player.unclaimed_crew, len(components.crew))
