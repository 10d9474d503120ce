"""A seat's view as numbers. Pawns go from the observer's own to the neutral one."""

from wayfare.games.tokaido.components import terms
from wayfare.games.tokaido.components.loaded import Components
from wayfare.games.tokaido.components.terms import GOURMET, SOUVENIR_KINDS
from wayfare.games.tokaido.rules import achievements
from wayfare.games.tokaido.rules.actions import CHOOSE, DECISIONS, SHOP_SIZE
from wayfare.games.tokaido.rules.pawn import ACQUIRED, BATHED, FINISHED_FIRST, GOT, MET, Pawn
from wayfare.games.tokaido.rules.position import DRAWN, MENU, OFFER, Position
from wayfare.games.tokaido.view.view import tiles_in_hand
from wayfare.kit.observation import ObservationWriter
from wayfare.kit.sets import size
from wayfare.kit.types import NONE, Seat


def write_observation(position: Position, writer: ObservationWriter, seat: Seat) -> None:
    components, players = position.components, position.players()
    pawns = players[seat:] + players[:seat] + position.pawns[len(players) :]
    deciding = position.phase < DECISIONS
    writer.block("decision")
    writer.one_hot(
        position.phase if deciding else NONE, DECISIONS if components.has_crossroads else CHOOSE
    )
    writer.block("active pawn")
    writer.one_hot(pawns.index(position.pawn) if deciding else NONE, len(pawns))
    writer.block("taken slots by space")
    for number in range(len(components.road)):
        place = components.place_of(number)
        writer.share(sum(pawn.place == place for pawn in pawns), components.road[place].slots)
    _write_souvenirs(position, writer)
    writer.block("menu as seen")
    writer.counts(position.meals.seen_by(MENU, seat) or [], len(components.meals), 3)
    writer.block("offered meal")
    writer.counts(position.meals.seen_by(OFFER, seat) or [], len(components.meals))
    writer.block("drawn encounters")
    writer.counts(position.encounters.seen_by(DRAWN, seat) or [], len(components.encounters), 2)
    writer.block("traveler tiles in hand")
    writer.counts(tiles_in_hand(position, seat), len(components.travelers))
    for index, pawn in enumerate(pawns):
        _write_pawn(components, writer, pawn, f"pawn {index}: ")
    if components.has_crossroads:
        _write_crossroads(position, writer, seat)
        for index, pawn in enumerate(pawns):
            _write_finds(position, writer, pawn, f"pawn {index}: ")


def _write_souvenirs(position: Position, writer: ObservationWriter) -> None:
    souvenirs = position.components.souvenirs
    shop = [souvenirs[card] for card in position.shop]
    writer.block("shop, by position and souvenir kind")
    for slot in range(SHOP_SIZE):
        writer.one_hot(shop[slot].kind if slot < len(shop) else NONE, len(SOUVENIR_KINDS))
    writer.block("shop prices")
    for slot in range(SHOP_SIZE):
        writer.share(shop[slot].cost if slot < len(shop) else 0, 3)
    writer.block("souvenirs that can be drawn")
    writer.counts(position.souvenirs.top, len(souvenirs))


def _write_pawn(components: Components, writer: ObservationWriter, pawn: Pawn, owner: str) -> None:
    road, panoramas = components.road, components.panoramas
    writer.block("space", owner)
    writer.one_hot(NONE if pawn.place == NONE else road[pawn.place].number, len(road))
    writer.block("progress, slot, coins, points, gift", owner)
    writer.share(pawn.place + 1, len(road))
    writer.share(pawn.slot, components.pawns)
    writer.share(pawn.coins, 20)
    writer.share(pawn.points, 150)
    writer.share(pawn.gift, 20)
    writer.block("traveler", owner)
    writer.one_hot(pawn.traveler, len(components.travelers))
    writer.block("panorama parts", owner)
    for panorama, cards in enumerate(panoramas):
        writer.share(pawn.panorama_parts[panorama], cards.parts)
    writer.block("panorama achievements", owner)
    writer.counts(pawn.noted(FINISHED_FIRST), len(panoramas))
    writer.block("souvenirs by kind", owner)
    for count in pawn.souvenirs_by_kind:
        writer.share(count, 6)
    writer.block("meals", owner)
    writer.counts(pawn.meals, len(components.meals))
    writer.block("springs", owner)
    writer.counts(pawn.noted(BATHED), len(components.springs), 6)
    writer.block("encounters", owner)
    writer.counts(pawn.noted(MET), len(components.encounters), 3)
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
    writer.counts(pawn.noted(ACQUIRED), len(position.components.crossroads.legends))
