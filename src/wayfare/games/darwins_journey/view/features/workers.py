"""The workers' seals, and the spots and crew cards that they reach."""

from typing import Final

from mypy_extensions import i64

from wayfare.games.darwins_journey.components import terms
from wayfare.games.darwins_journey.components.printed import Seals
from wayfare.games.darwins_journey.rules import crew, crew_draft
from wayfare.games.darwins_journey.rules import position as at
from wayfare.games.darwins_journey.rules.player import Player
from wayfare.games.darwins_journey.rules.position import Position
from wayfare.kit.observation import ObservationWriter
from wayfare.kit.sets import has, including, lowest, rest, set_of
from wayfare.kit.types import NONE, BitSet

# How near any worker is; and if it is unlocked, that again, and whether one can use it: at all,
# now, and with a distinction.
SPOT_FACTS: Final = 5
MOST_SHORT: Final = 5


def write_workers(position: Position, writer: ObservationWriter, own: Player) -> None:
    one, two, three = own.workers[1], own.workers[2], own.workers[3]
    writer.block("each student's seals, and whether it has claimed a crew card")
    for worker in (one, two, three):
        for colour in range(terms.PURPLE + 1):
            writer.share(worker.count(colour), 3)
        writer.flag(worker.crew != NONE)
    longest = max(one.size, max(two.size, three.size))
    shortest = min(one.size, min(two.size, three.size))
    writer.block("longest, middle and shortest row, and the longest that is ready")
    writer.thermometer(longest, 6)
    writer.thermometer(one.size + two.size + three.size - longest - shortest, 6)
    writer.thermometer(shortest, 6)
    ready = max(one.size * has(own.ready, 1), two.size * has(own.ready, 2))
    writer.thermometer(max(ready, three.size * has(own.ready, 3)), 3, 2)
    writer.block("by colour: most on a worker, and workers that have it")
    for colour in range(terms.COLOURS):
        a = one.count(colour) + one.purple
        b = two.count(colour) + two.purple
        c = three.count(colour) + three.purple
        writer.thermometer(max(a, max(b, c)), 4)
        writer.thermometer(min(a, 1) + min(b, 1) + min(c, 1), 3)
    writer.block("the first place of each colour on the scrolls")
    seen: BitSet = 0
    places: i64 = len(position.scrolls)
    for place, seal in enumerate(position.scrolls):
        if seal != NONE and not has(seen, seal):
            seen = including(seen, seal)
            writer.share_at(seal, terms.COLOURS, places - place + place % 3, places)
    writer.skip(terms.COLOURS)
    writer.block("seals on the scrolls")
    for seal in position.scrolls:
        writer.one_hot(seal, terms.COLOURS)


def write_spots(position: Position, writer: ObservationWriter, own: Player) -> None:
    components = position.components
    writer.block("main spots")
    length = SPOT_FACTS * components.main_spots
    for spot in range(components.main_spots):
        _spot(position, writer, own, spot, components.spots[spot].offer.needs, spot, length)
    writer.skip(length)
    writer.block("special tiles")
    length = SPOT_FACTS * len(components.specials)
    for place, tile in enumerate(position.specials):
        needs = components.specials[tile].needs
        _spot(position, writer, own, components.main_spots + place, needs, tile, length)
    writer.skip(length)
    writer.block("sections with a penalty")
    for spots in components.sections.values():
        writer.flag(own.ready != 0 and has(position.penalised_spots, lowest(spots)))


def _spot(
    position: Position,
    writer: ObservationWriter,
    own: Player,
    spot: terms.SpotIndex,
    needs: Seals,
    entry: i64,
    length: i64,
) -> None:
    fewest = needs.size
    ready = False
    longest: i64 = 0
    for number in range(i64(terms.FIFTH_WORKER)):
        worker = own.workers[number]
        short = worker.short_of(needs)
        fewest = min(fewest, short)
        ready = ready or (short <= own.knowledge and has(own.ready, number))
        if short == 0:
            longest = max(longest, worker.size)
    first = SPOT_FACTS * entry
    writer.share_at(first, length, 4 - min(fewest, 3), 4)
    if not has(position.locked, spot):
        writer.share_at(first + 1, length, 4 - min(fewest, 3), 4)
        writer.share_at(first + 2, length, i64(fewest == 0), 1)
        writer.share_at(first + 3, length, i64(ready and not has(position.occupied_spots, spot)), 1)
        writer.share_at(first + 4, length, longest - position.components.silver_seals + 1, 3)


def write_crew(position: Position, writer: ObservationWriter, own: Player) -> None:
    cards: i64 = len(position.components.crew)
    drafting = position.phase == at.DRAFT
    writer.block("crew cards in hand")
    writer.members(crew_draft.cards_held(position, own.seat) if drafting else 0, cards)
    writer.block("crew cards kept in the draft")
    writer.members(set_of(crew_draft.kept_by(position, own.seat)) if drafting else 0, cards)
    writer.block("unclaimed crew cards: how near, and whether all but met")
    held = own.unclaimed_crew
    fewest: i64 = MOST_SHORT
    next_fewest: i64 = MOST_SHORT
    colours: BitSet = 0
    while held:
        card = lowest(held)
        held = rest(held)
        number = crew.closest_worker(position, own, card)
        if number == NONE:
            continue
        worker, needs = own.workers[number], position.components.crew[card].needs
        short = worker.short_of(needs)
        writer.share_at(2 * card, 2 * cards, MOST_SHORT + 1 - short, MOST_SHORT + 1)
        writer.share_at(2 * card + 1, 2 * cards, 3 - short, 3)
        next_fewest = min(next_fewest, max(fewest, short))
        fewest = min(fewest, short)
        for colour in range(i64(terms.COLOURS)):
            if 0 < short <= 2 and worker.count(colour) < needs.count(colour):
                colours = including(colours, colour)
    writer.skip(2 * cards)
    writer.block("the two nearest crew cards, and the colours that near ones lack")
    writer.thermometer(MOST_SHORT - fewest, MOST_SHORT)
    writer.thermometer(MOST_SHORT - next_fewest, MOST_SHORT)
    writer.members(colours, terms.COLOURS)
