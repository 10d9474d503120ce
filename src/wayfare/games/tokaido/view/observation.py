"""A seat's view as numbers. Pawns go from the observer's own to the neutral one."""

from typing import Final

from mypy_extensions import i64

from wayfare.games.tokaido.components import terms
from wayfare.games.tokaido.components.loaded import Components
from wayfare.games.tokaido.components.terms import GOURMET, SOUVENIR_KINDS
from wayfare.games.tokaido.rules import achievements
from wayfare.games.tokaido.rules.actions import CHOOSE, DECISIONS, SHOP_SIZE
from wayfare.games.tokaido.rules.pawn import ACQUIRED, BATHED, FINISHED_FIRST, GOT, MET, Pawn
from wayfare.games.tokaido.rules.position import DRAWN, MENU, OFFER, Position
from wayfare.games.tokaido.view.view import tiles_in_hand
from wayfare.kit.observation import ObservationWriter
from wayfare.kit.sequences import tag_of, untagged
from wayfare.kit.sets import size
from wayfare.kit.types import NONE, Card, Seat

OWNERS: Final = [f"pawn {index}: " for index in range(5)]


def write_observation(position: Position, writer: ObservationWriter, seat: Seat) -> None:
    components = position.components
    _write_turn(position, writer, seat)
    _write_road(position, writer)
    _write_souvenirs(position, writer)
    writer.block("menu as seen")
    _write_seen(writer, position.meals.seen_by(MENU, seat), len(components.meals), 3)
    writer.block("offered meal")
    offer = position.meals.seen_by(OFFER, seat) if position.meals.piles[OFFER] else None
    _write_seen(writer, offer, len(components.meals), 1)
    writer.block("drawn encounters")
    _write_seen(writer, position.encounters.seen_by(DRAWN, seat), len(components.encounters), 2)
    writer.block("traveler tiles in hand")
    writer.counts(tiles_in_hand(position, seat), len(components.travelers))
    for index in range(components.pawns):
        _write_pawn(components, writer, _listed(position, seat, index), OWNERS[index])
    if components.has_crossroads:
        _write_crossroads(position, writer, seat)
        for index in range(components.pawns):
            _write_finds(position, writer, _listed(position, seat, index), OWNERS[index])


def _listed(position: Position, seat: Seat, index: i64) -> Pawn:
    """The pawn at this place in the observer's list."""
    players = position.components.players
    return position.pawns[(seat + index) % players if index < players else index]


def _write_turn(position: Position, writer: ObservationWriter, seat: Seat) -> None:
    components = position.components
    decision: i64 = NONE
    active: i64 = NONE
    if position.phase < DECISIONS:
        decision, active = position.phase, position.pawn.number
        if not position.pawn.neutral:
            active = (active - seat) % components.players
    writer.block("decision")
    writer.one_hot(decision, DECISIONS if components.has_crossroads else CHOOSE)
    writer.block("active pawn")
    writer.one_hot(active, components.pawns)


def _write_road(position: Position, writer: ObservationWriter) -> None:
    components = position.components
    spaces: i64 = len(components.road)
    writer.block("taken slots by space")
    for pawn in position.pawns:
        place = pawn.place
        if place != NONE:
            there: i64 = 0
            for other in position.pawns:
                there += other.place == place
            writer.share_at(components.place_of(place), spaces, there, components.slots[place])
    writer.skip(spaces)


def _write_souvenirs(position: Position, writer: ObservationWriter) -> None:
    souvenirs, kinds = position.components.souvenirs, i64(len(SOUVENIR_KINDS))
    empty_slots: i64 = SHOP_SIZE - len(position.shop)
    writer.block("shop, by position and souvenir kind")
    for card in position.shop:
        writer.one_hot(souvenirs[card].kind, kinds)
    writer.skip(empty_slots * kinds)
    writer.block("shop prices")
    for card in position.shop:
        writer.share(souvenirs[card].cost, 3)
    writer.skip(empty_slots)
    writer.block("souvenirs that can be drawn")
    writer.counts(position.souvenirs.top, len(souvenirs))


def _write_seen(writer: ObservationWriter, seen: list[Card] | None, faces: i64, full: i64) -> None:
    if seen is None:
        writer.skip(faces)
    else:
        writer.counts(seen, faces, full)


def _write_springs_and_encounters(
    components: Components, writer: ObservationWriter, pawn: Pawn, owner: str
) -> None:
    """One pass over the diary fills both blocks."""
    springs: i64 = len(components.springs)
    both = springs + len(components.encounters)
    writer.block("springs", owner)
    for entry in pawn.diary:
        if tag_of(entry) == BATHED:
            writer.count_at(untagged(entry), both, 6)
        elif tag_of(entry) == MET:
            writer.count_at(springs + untagged(entry), both, 3)
    writer.skip(springs)
    writer.block("encounters", owner)
    writer.skip(both - springs)


def _write_pawn(components: Components, writer: ObservationWriter, pawn: Pawn, owner: str) -> None:
    road, panoramas = components.road, components.panoramas
    writer.block("space", owner)
    writer.one_hot(i64(NONE) if pawn.place == NONE else road[pawn.place].number, len(road))
    writer.block("progress, slot, coins, points, gift", owner)
    writer.share(pawn.place + 1, len(road))
    writer.share(pawn.slot, components.pawns)
    writer.share(pawn.coins, 20)
    writer.share(pawn.points, 150)
    writer.share(pawn.gift, 20)
    writer.block("traveler", owner)
    writer.one_hot(pawn.traveler, len(components.travelers))
    writer.block("panorama parts", owner)
    for panorama in range(i64(len(panoramas))):
        writer.share(pawn.panorama_parts[panorama], panoramas[panorama].parts)
    writer.block("panorama achievements", owner)
    for panorama in range(i64(len(panoramas))):
        is_whole = pawn.panorama_parts[panorama] == panoramas[panorama].parts
        writer.flag(is_whole and pawn.times(FINISHED_FIRST, panorama) > 0)
    writer.block("souvenirs by kind", owner)
    for count in pawn.souvenirs_by_kind:
        writer.share(count, 6)
    writer.block("meals", owner)
    writer.counts(pawn.meals, len(components.meals))
    _write_springs_and_encounters(components, writer, pawn, owner)
    writer.block("meal costs", owner)
    writer.share(achievements.tally(components, pawn, GOURMET), 12)


def _write_crossroads(position: Position, writer: ObservationWriter, seat: Seat) -> None:
    crossroads = position.components.crossroads
    amulets, scrolls = len(crossroads.amulets), len(crossroads.calligraphy)
    writer.block("cherry trees and bathhouses left")
    writer.share(position.cherry_trees, crossroads.cherry_trees)
    writer.share(position.bathhouses, crossroads.bathhouses)
    writer.block("legendary objects left")
    writer.members(position.legends, len(crossroads.legends))
    writer.block("option chosen")
    writer.one_hot(position.option, len(terms.STOP_OPTIONS))
    writer.block("amulets in use")
    writer.members(position.amulets_in_use, amulets)
    writer.block("own amulets")
    writer.members(position.amulets.hand(seat), amulets)
    writer.block("own ready amulets")
    writer.members(position.ready_amulets if position.pawn.number == seat else 0, amulets)
    writer.block("amulets that rivals may hold")
    writer.members(position.amulets.maybe_with_rivals(seat), amulets)
    writer.block("own calligraphy")
    writer.members(position.calligraphy.hand(seat), scrolls)
    writer.block("calligraphy that rivals may hold")
    writer.members(position.calligraphy.maybe_with_rivals(seat), scrolls)


def _write_finds(position: Position, writer: ObservationWriter, pawn: Pawn, owner: str) -> None:
    writer.block("cherry trees, bathhouses, amulets, calligraphy", owner)
    writer.share(pawn.times(GOT, terms.CHERRY_TREE), 6)
    writer.share(pawn.times(GOT, terms.BATHHOUSE), 6)
    writer.share(size(position.amulets.hand(pawn.number)), 6)
    writer.share(size(position.calligraphy.hand(pawn.number)), 6)
    writer.block("legendary objects", owner)
    legends: i64 = len(position.components.crossroads.legends)
    for entry in pawn.diary:
        if tag_of(entry) == ACQUIRED:
            writer.flag_at(untagged(entry), legends)
    writer.skip(legends)
