"""The map and the museum: where the pieces stand, and what lies within their reach."""

from typing import Final

from mypy_extensions import i64

from wayfare.games.darwins_journey.components import terms
from wayfare.games.darwins_journey.rules import campsites, museum
from wayfare.games.darwins_journey.rules.movement import reach
from wayfare.games.darwins_journey.rules.navigation import markers_passed
from wayfare.games.darwins_journey.rules.player import Player
from wayfare.games.darwins_journey.rules.position import Position
from wayfare.kit.observation import ObservationWriter
from wayfare.kit.sets import common, first, has, including, lowest, rest, size, without
from wayfare.kit.types import NONE, BitSet

NEAR: Final = 2
FAR: Final = 4
ANY_PRICE: Final = 999


def write_map(position: Position, writer: ObservationWriter, own: Player, wanted: BitSet) -> None:
    components = position.components
    writer.block("each track: own space, progress, and the best rival's progress")
    for track in components.tracks:
        spaces: i64 = len(track.spaces)
        space: i64 = own.at[track.index]
        best: i64 = NONE
        for rival in position.players:
            if rival is not own:
                best = max(best, rival.at[track.index])
        writer.one_hot(space, spaces)
        writer.thermometer(space + 1, (spaces + 3) // 4, 4)
        writer.share(best + 1, spaces)
    writer.block("lag markers passed, and how far ahead of the Beagle")
    passed = markers_passed(position, own)
    writer.thermometer(passed, terms.ROUNDS)
    writer.thermometer(passed - position.round + 3, 5)
    writer.block("ribbons taken")
    for taker in position.ribbon_takers:
        writer.flag(taker != NONE)
    free_camps = campsites.pitchable(position, own, first(len(components.camps)), ANY_PRICE)
    writer.block("camps open")
    writer.members(free_camps, len(components.camps))
    writer.block("new specimens by space: half if there is no call for it")
    spaces_in_all = components.tracks[-1].first_space + len(components.tracks[-1].spaces)
    for index, specimen in enumerate(position.site_specimens):
        site = components.sites[index]
        if not has(own.researched, specimen) and own.at[site.track] < site.number:
            at = components.tracks[site.track].first_space + site.number
            writer.share_at(at, spaces_in_all, 1 + i64(has(wanted, specimen)), 2)
    writer.skip(spaces_in_all)
    writer.block("near and far, on land and at sea: specimens new, wanted and undelivered; camps")
    for steps in (NEAR, FAR):
        _within(position, writer, own, 0, components.ocean, steps, wanted, free_camps)
        _within(
            position, writer, own, components.ocean, components.ocean + 1, steps, wanted, free_camps
        )


def _within(
    position: Position,
    writer: ObservationWriter,
    own: Player,
    first_track: i64,
    end_track: i64,
    steps: i64,
    wanted: BitSet,
    free_camps: BitSet,
) -> None:
    specimens: BitSet = 0
    camps: BitSet = 0
    for index in range(first_track, end_track):
        track = position.components.tracks[index]
        spaces = 0 if own.at[index] == NONE else reach(track, own.at[index], steps)
        while spaces:
            space = track.spaces[lowest(spaces)]
            spaces = rest(spaces)
            if 0 <= space.site < len(position.site_specimens):
                specimens = including(specimens, position.site_specimens[space.site])
            if space.camp != NONE:
                camps = including(camps, space.camp)
    new = without(specimens, own.researched)
    writer.thermometer(size(new), 2)
    writer.share(size(common(new, wanted)), 2)
    writer.share(size(without(new, position.museum)), 2)
    writer.share(size(common(camps, free_camps)), 2)


def write_museum(
    position: Position, writer: ObservationWriter, own: Player, wanted: BitSet
) -> None:
    held = museum.deliverable(position, own)
    alone = held
    for rival in position.players:
        if rival is not own:
            alone = without(alone, rival.researched)
    writer.block("specimens that can be researched in the museum: half if there is no call for it")
    for specimen in range(i64(terms.SPECIMENS)):
        is_new = has(position.museum, specimen) and not has(own.researched, specimen)
        writer.share(1 + i64(has(wanted, specimen)) if is_new else 0, 2)
    writer.thermometer(size(without(common(position.museum, wanted), own.researched)), 4)
    writer.block("specimens that can be delivered, and those that no rival has")
    writer.members(held, terms.SPECIMENS)
    writer.thermometer(size(held), 5)
    writer.thermometer(size(alone), 3)
    best: i64 = 0
    second: i64 = 0
    while held:
        steps = museum.delivery_steps(position, lowest(held)) + 1
        second = max(second, min(best, steps))
        best = max(best, steps)
        held = rest(held)
    writer.block("steps for the best and the next delivery")
    writer.thermometer(best, 4, 2)
    writer.thermometer(second, 4, 2)
    writer.block("specimens researched, and on display")
    writer.thermometer(size(own.researched), 6, 2)
    writer.thermometer(size(position.museum), 8, 2)
    writer.block("rows that lack none, one and two")
    for lack in range(3):
        rows: i64 = 0
        for row in position.components.museum_rows:
            rows += size(without(row, position.museum)) == lack
        writer.thermometer(rows, 3 if lack else 4)
