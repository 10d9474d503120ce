"""Objectives, Beagle goals and envelopes: how near each is to paying."""

from typing import Final

from mypy_extensions import i64

from wayfare.games.darwins_journey.components import terms
from wayfare.games.darwins_journey.components.printed import Need
from wayfare.games.darwins_journey.rules import objectives, rewards
from wayfare.games.darwins_journey.rules import position as at
from wayfare.games.darwins_journey.rules.player import Player
from wayfare.games.darwins_journey.rules.position import Position
from wayfare.kit.observation import ObservationWriter
from wayfare.kit.sequences import add
from wayfare.kit.sets import has, including, lowest, rest, size
from wayfare.kit.types import NONE, BitSet

COUNTED: Final = terms.COUNT_KNOWLEDGE + 1
# Nearness counts down from here by what is still lacking.
COMPLETE: Final = 5
STEPS_A_LACK: Final = 3


def counts(position: Position, own: Player) -> list[i64]:
    return [objectives.count(position, own, what) for what in range(COUNTED)]


def _lack(need: Need, counted: list[i64]) -> i64:
    lack = max(0, need.count - counted[need.what])
    what = need.what
    if what == terms.COUNT_EVOLUTION or what == terms.COUNT_COINS or what == terms.COUNT_VP:
        return (lack + STEPS_A_LACK - 1) // STEPS_A_LACK
    return lack


def _nearness(position: Position, tile: terms.Tile, counted: list[i64]) -> i64:
    nearness: i64 = COMPLETE
    for need in position.components.objectives[tile].needs:
        nearness -= _lack(need, counted)
    return max(1, nearness)


def write_objectives(
    position: Position, writer: ObservationWriter, own: Player, counted: list[i64]
) -> BitSet:
    """Returns the specimens that would help."""
    components = position.components
    slots: i64 = len(components.slots)
    writer.block("slots claimed")
    writer.members(own.slots_claimed, slots)
    writer.thermometer(size(own.slots_claimed), 5, 2)
    writer.block("tiles on slots: how near, and whether all but met")
    for slot, tile in enumerate(own.slot_tiles):
        if tile != NONE and not has(own.slots_claimed, slot):
            nearness = _nearness(position, tile, counted)
            writer.share(nearness, COMPLETE)
            writer.share(nearness - COMPLETE + 2, 2)
        else:
            writer.skip(2)
    writer.block("by metal: the two nearest tiles in the reserve, and the nearest on display")
    for metal in range(2):
        _nearest(position, writer, own.reserve & components.decks[metal], counted, True)
        _nearest(position, writer, position.display & components.decks[metal], counted, False)
    writer.block("tiles held, by nearness")
    _by_tile(position, writer, own.objectives, counted)
    writer.block("tiles on display, by nearness")
    _by_tile(position, writer, position.display, counted)
    lacking: BitSet = 0
    far: BitSet = 0
    last: BitSet = 0
    wanted: BitSet = 0
    tiles = own.objectives
    while tiles:
        all_but_met = _nearness(position, lowest(tiles), counted) == COMPLETE - 1
        for need in components.objectives[lowest(tiles)].needs:
            lack = _lack(need, counted)
            if lack:
                lacking = including(lacking, need.what)
                far = including(far, need.what) if lack > 1 else far
                last = including(last, need.what) if all_but_met else last
                wanted |= components.specimens_counted[need.what]
        tiles = rest(tiles)
    writer.block("what the tiles held lack: some, more than one, and nothing else")
    writer.members(lacking, COUNTED)
    writer.members(far, COUNTED)
    writer.members(last, COUNTED)
    return wanted


def _nearest(
    position: Position, writer: ObservationWriter, tiles: BitSet, counted: list[i64], two: bool
) -> None:
    best: i64 = 0
    second: i64 = 0
    while tiles:
        nearness = _nearness(position, lowest(tiles), counted)
        second = max(second, min(best, nearness))
        best = max(best, nearness)
        tiles = rest(tiles)
    writer.thermometer(best, COMPLETE)
    if two:
        writer.thermometer(second, COMPLETE)


def _by_tile(
    position: Position, writer: ObservationWriter, tiles: BitSet, counted: list[i64]
) -> None:
    length: i64 = len(position.components.objectives)
    while tiles:
        tile = lowest(tiles)
        writer.share_at(tile, length, _nearness(position, tile, counted), COMPLETE)
        tiles = rest(tiles)
    writer.skip(length)


def write_goals(
    position: Position, writer: ObservationWriter, own: Player, counted: list[i64]
) -> BitSet:
    """Returns the specimens that would score."""
    components = position.components
    writer.block("counts")
    for what in range(terms.COUNT_EMPTY_STACKS):
        writer.share(counted[what], 6 if what < terms.COLOURS else 4)
    wanted: BitSet = 0
    tiles: i64 = len(components.goals)
    scored = rewards.goals_scored(position)
    writer.block("goals to come: that it is, how far off, and its count")
    for index in range(scored, len(position.goals)):
        tile: i64 = position.goals[index]
        what = components.goals[tile].what
        writer.share_at(3 * tile, 3 * tiles, 1, 1)
        writer.share_at(3 * tile + 1, 3 * tiles, index + 1 - position.round, terms.ROUNDS - 1)
        writer.share_at(3 * tile + 2, 3 * tiles, counted[what], 5)
        wanted |= components.specimens_counted[what]
    writer.skip(3 * tiles)
    writer.block("goals by rounds until them: points, lag, and lag beyond the points")
    for index in range(position.round - 1, position.round - 1 + terms.ROUNDS):
        if scored <= index < len(position.goals):
            goal = components.goals[position.goals[index]]
            points, lag = counted[goal.what] * goal.points, rewards.lag(position, own, index + 1)
            writer.share(points, 24)
            writer.share(lag, 12)
            writer.share(lag - points, 12)
        else:
            writer.skip(3)
    return wanted


def write_stamps(position: Position, writer: ObservationWriter, own: Player) -> None:
    components = position.components
    writer.block("stamps sent from each stack, and used ones")
    for stack in range(i64(terms.STACKS)):
        writer.thermometer(components.stack_size - own.stacks[stack], 4)
    writer.share(own.stacks[terms.USED_STAMPS], 4)
    paid = position.reward_step if position.phase == at.REWARDS else 0
    leads: list[i64] = [0] * terms.ENVELOPES
    length: i64 = 5 * len(components.correspondence)
    writer.block("correspondence tiles: that it is there, own and rivals' stamps, second, first")
    for envelope in range(paid if position.round == terms.ROUNDS else 0, len(position.envelopes)):
        first: i64 = 5 * position.envelopes[envelope]
        stamps: i64 = own.sent[envelope]
        best: i64 = 0
        for rival in position.players:
            if rival is not own:
                best = max(best, rival.sent[envelope])
        add(leads, envelope, stamps - best)
        writer.share_at(first, length, 1, 1)
        writer.share_at(first + 1, length, stamps, 5)
        writer.share_at(first + 2, length, best, 5)
        if stamps and envelope >= paid:
            place = rewards.place_of(rewards.stamps_on(position, envelope), own.seat)
            if place:
                writer.share_at(first + 5 - place, length, 1, 1)
    writer.skip(length)
    writer.block("lead on each envelope")
    for lead in leads:
        writer.thermometer(lead + 3, 3, 2)
