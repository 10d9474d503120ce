"""What a seat has seen, as numbers from 0 to 1. Seats are listed from the observer on."""

from typing import Final

from mypy_extensions import i64

from wayfare.games.darwins_journey.components import effects as fx
from wayfare.games.darwins_journey.components import terms
from wayfare.games.darwins_journey.rules import crew_draft as draft
from wayfare.games.darwins_journey.rules import position as at
from wayfare.games.darwins_journey.rules.player import NO_LAG_CAP, Player
from wayfare.games.darwins_journey.rules.position import Position
from wayfare.kit.sets import has, listed, set_of
from wayfare.kit.types import NONE

# A figure at or above its scale reads as 1.
SCORE_SCALE: Final = 300
COIN_SCALE: Final = 50
SMALL_SCALE: Final = 10


class Sheet:
    """Named blocks of numbers, whose lengths depend only on the components."""

    def __init__(self) -> None:
        self.numbers: list[float] = []
        self.names: list[str] = []
        self.starts: list[int] = []

    def block(self, name: str) -> None:
        self.names.append(name)
        self.starts.append(len(self.numbers))

    def layout(self) -> list[tuple[str, int]]:
        ends = [*self.starts[1:], len(self.numbers)]
        return [(name, ends[i] - self.starts[i]) for i, name in enumerate(self.names)]

    def share(self, amount: i64, scale: i64) -> None:
        self.numbers.append(min(1.0, float(amount) / float(max(scale, 1))))

    def members(self, members: i64, count: i64) -> None:
        for member in range(count):
            self.numbers.append(1.0 if has(members, member) else 0.0)

    def one_of(self, chosen: i64, count: i64) -> None:
        for index in range(count):
            self.numbers.append(1.0 if index == chosen else 0.0)

    def sequence(self, items: tuple[int, ...], length: i64, count: i64) -> None:
        for index in range(length):
            self.one_of(items[index] if index < len(items) else NONE, count)


def _seen_from(position: Position, seat: i64, other: i64) -> i64:
    return NONE if other < 0 else (other - seat) % position.parts.players


def _turn(sheet: Sheet, position: Position, seat: i64) -> None:
    players = position.parts.players
    sheet.block("phase")
    sheet.one_of(position.phase, len(at.PHASES))
    sheet.one_of(position.reward_step if position.phase == at.REWARDS else NONE, at.AFTER_GOAL + 1)
    sheet.block("round")
    sheet.one_of(position.round - 1, terms.ROUNDS)
    sheet.block("to_move")
    sheet.one_of(_seen_from(position, seat, position.mover), players)
    sheet.block("turn_order")
    for seats in (position.order, position.reserved_order):
        relative: list[int] = [_seen_from(position, seat, other) for other in seats]
        sheet.sequence(tuple(relative), players, players)
    sheet.block("decision")
    sheet.one_of(position.asking, at.ASK_COUNT)
    sheet.share(1 if position.phase == at.ACTIONS and position.has_placed else 0, 1)
    task = position.tasks[position.focus] if position.asking == at.ASK_TARGET else None
    sheet.one_of(task.effect.kind if task else NONE, fx.KIND_COUNT)
    sheet.share(task.amount if task else 0, SMALL_SCALE)
    sheet.share(task.effect.price_coins if task and not task.begun else 0, SMALL_SCALE)
    sheet.share(1 if task and task.effect.flexible else 0, 1)
    sheet.one_of(task.bound if task else NONE, max(terms.ENVELOPES, len(position.parts.tracks)))
    sheet.block("pending")
    waiting = [0] * len(position.parts.wordings)
    for other in position.tasks:
        if other.effect.kind >= fx.FIRST_ACTION:
            waiting[other.effect.wording] += 1
    for count in waiting:
        sheet.share(count, 3)


def _table(sheet: Sheet, position: Position) -> None:
    parts = position.parts
    sheet.block("special_tiles")
    sheet.sequence(position.specials, terms.SPECIAL_SPOTS, len(parts.specials))
    sheet.block("correspondence_tiles")
    sheet.sequence(position.letters, terms.ENVELOPES, len(parts.letters))
    sheet.block("goals")
    sheet.sequence(position.goals, terms.ROUNDS, len(parts.goals))
    sheet.block("spots")
    sheet.members(position.locked, len(parts.spots))
    sheet.members(position.occupied_spots, len(parts.spots))
    sheet.members(position.occupied_sections, len(parts.sections))
    sheet.block("seals")
    sheet.sequence(tuple(position.scrolls), len(position.scrolls), terms.COLOURS)
    for count in position.seal_supply:
        sheet.share(count, parts.seals_of_a_colour)
    sheet.share(position.purple_seals, parts.purple_seals)
    sheet.block("map_specimens")
    sheet.sequence(position.site_specimens, len(parts.sites), terms.SPECIMENS)
    sheet.block("ribbons")
    for taker in position.ribbon_takers:
        sheet.share(0 if taker == NONE else 1, 1)
    sheet.block("museum")
    sheet.members(position.museum, terms.SPECIMENS)
    sheet.members(position.row_coins, terms.MUSEUM_SIDE)
    sheet.block("objectives")
    sheet.members(position.display, len(parts.objectives))
    sheet.members(position.undrawn_objectives, len(parts.objectives))
    for pair in range(parts.players):
        tiles = (
            position.pairs[2 * pair : 2 * pair + 2] if position.pair_takers[pair] == NONE else ()
        )
        sheet.members(set_of(list(tiles)), len(parts.objectives))


def _own_draft(sheet: Sheet, position: Position, seat: i64) -> None:
    cards = len(position.parts.crew)
    drafting = len(position.hands) > 0
    sheet.block("draft")
    sheet.members(draft.cards_held(position, seat) if drafting else 0, cards)
    sheet.members(set_of(draft.kept_by(position, seat)), cards)
    for pick in range(terms.CREW_KEPT - 1):
        passed = pick < draft.current_pick(position)
        sheet.members(draft.cards_passed(position, seat, pick) if passed else 0, cards)


def _player(sheet: Sheet, position: Position, player: Player, name: str) -> None:
    parts = position.parts
    sheet.block(f"{name}_supplies")
    sheet.share(player.score, SCORE_SCALE)
    sheet.share(player.coins, COIN_SCALE)
    sheet.share(player.knowledge, SMALL_SCALE)
    sheet.share(player.evolution, parts.last_step)
    sheet.share(1 if player.free_scrolls else 0, 1)
    sheet.share(player.extra_books, SMALL_SCALE)
    sheet.share(player.penalty_cut, parts.penalty)
    sheet.share(0 if player.lag_cap == NO_LAG_CAP else 1, 1)
    sheet.block(f"{name}_workers")
    sheet.members(player.hired, terms.WORKERS)
    sheet.members(player.ready, terms.WORKERS)
    for worker in player.workers[terms.FIRST_STUDENT : terms.LAST_STUDENT + 1]:
        for colour in range(terms.PURPLE + 1):
            sheet.share(worker.count(colour), parts.seal_room)
        sheet.share(0 if worker.crew == NONE else 1, 1)
    sheet.block(f"{name}_pieces")
    sheet.members(player.lens_spots, len(parts.spots))
    sheet.members(player.camps, len(parts.camps))
    for stamps in player.stacks + player.sent:
        sheet.share(stamps, parts.stack_size * terms.STACKS)
    sheet.block(f"{name}_travel")
    for index, track in enumerate(parts.tracks):
        sheet.one_of(player.at[index], len(track.spaces))
    sheet.block(f"{name}_research")
    sheet.members(player.researched, terms.SPECIMENS)
    sheet.block(f"{name}_objectives")
    sheet.members(player.reserve, len(parts.objectives))
    waiting = listed(player.slots_filled & ~player.slots_claimed)
    slot_of = {player.slot_tiles[slot]: slot + 1 for slot in waiting}
    for tile in range(len(parts.objectives)):
        sheet.share(slot_of.get(tile, 0), len(parts.slots))
    sheet.members(player.slots_filled, len(parts.slots))
    sheet.members(player.slots_claimed, len(parts.slots))
    sheet.block(f"{name}_crew")
    sheet.members(player.crew, len(parts.crew))
    sheet.members(player.unclaimed_crew, len(parts.crew))


def observation(position: Position, seat: i64) -> Sheet:
    sheet = Sheet()
    _turn(sheet, position, seat)
    _table(sheet, position)
    _own_draft(sheet, position, seat)
    players = position.players
    for offset in range(len(players)):
        _player(sheet, position, players[(seat + offset) % len(players)], f"player{offset}")
    return sheet
