"""The layout for learning: the road as it lies ahead of the observer, and rivals by position.

Seats mean nothing once the game has begun, so rivals go from the rearmost to the foremost.
"""

from typing import Final

from mypy_extensions import i64

from wayfare.games.tokaido.components import terms
from wayfare.games.tokaido.components.terms import Place
from wayfare.games.tokaido.rules import achievements, temple, village
from wayfare.games.tokaido.rules.actions import SHOP_SIZE
from wayfare.games.tokaido.rules.crossroads import calligraphy
from wayfare.games.tokaido.rules.pawn import Pawn
from wayfare.games.tokaido.rules.position import DRAWN, MENU, OFFER, OVER, Position
from wayfare.games.tokaido.view.view import tiles_in_hand
from wayfare.kit.observation import ObservationWriter
from wayfare.kit.sequences import add, holds
from wayfare.kit.sets import including, lowest, rest, size
from wayfare.kit.types import NONE, BitSet, Seat

RIVALS: Final = ("rival 1: ", "rival 2: ", "rival 3: ", "rival 4: ")
CONTESTS: Final = 4
POWERS: Final = terms.BONUS_ON_STOPPING + 1
NEXT_STOPS: Final = 4
MEAL_COSTS: Final = 4


def write_features(position: Position, writer: ObservationWriter, seat: Seat) -> None:
    own = position.pawns[seat]
    _turn(position, writer, own)
    _road(position, writer, own)
    _stops_ahead(position, writer, own)
    _collections(position, writer, own)
    _standing(position, writer, own)
    _cards_on_offer(position, writer, own)
    if position.components.has_crossroads:
        _crossroads(position, writer, own)
    for index, rival in enumerate(_rivals(position, own)):
        _rival(position, writer, own, rival, RIVALS[index])


def _rivals(position: Position, own: Pawn) -> list[Pawn]:
    rivals: list[Pawn] = []
    for pawn in position.pawns:
        if pawn is not own:
            at = len(rivals)
            rivals.append(pawn)
            while at and pawn.is_behind(rivals[at - 1]):
                rivals[at] = rivals[at - 1]
                at -= 1
            rivals[at] = pawn
    return rivals


def _turn(position: Position, writer: ObservationWriter, own: Pawn) -> None:
    components = position.components
    writer.block("players")
    writer.one_hot(components.players - 2, len(RIVALS))
    writer.block("gastronomy, crossroads")
    writer.flag(components.menu_size == components.pawns)
    writer.flag(components.has_crossroads)
    writer.block("own pawn's phase")
    writer.one_hot(position.phase if position.pawn is own else NONE, OVER + 1)
    writer.block("steers the neutral pawn, has a meal to come")
    writer.flag(position.pawn.neutral and position.seat == own.number)
    writer.flag(position.pawn is own and _has_meal_to_come(position))


def _has_meal_to_come(position: Position) -> bool:
    return any(effect.kind == "serve_meal" for effect in position.pending)


def _road(position: Position, writer: ObservationWriter, own: Pawn) -> None:
    components = position.components
    road, owner = components.road, "going back: " if components.backwards else ""
    last = own.place
    behind: i64 = 0
    for pawn in position.pawns:
        last = min(last, pawn.place)
        behind += pawn.is_behind(own)
    writer.block("place", owner)
    writer.one_hot(own.place, len(road))
    writer.block("free slots on this leg", owner)
    if last != NONE:
        for place in range(last + 1, road[last].next_inn):
            writer.share_at(place, len(road), position.free_slots[place], 2)
    writer.skip(len(road))
    writer.block("progress")
    writer.thermometer(own.place, 11, 5)
    writer.block("pawns behind")
    writer.thermometer(behind, len(RIVALS))
    inn = NONE if last == NONE else road[last].next_inn
    writer.block("spaces to the inn, and guests there")
    writer.thermometer(inn - own.place, 7, 2)
    writer.thermometer(0 if inn == NONE else road[inn].slots - position.free_slots[inn], 4)
    writer.block("free slots behind, by kind")
    _free_slots(position, writer, last + 1, own.place + 1, 2)
    writer.block("free slots ahead on this leg, by kind")
    _free_slots(position, writer, own.place + 1, inn, 3)
    writer.block("free slots ahead, by kind")
    _free_slots(position, writer, own.place + 1, len(road), 8)


def _kinds(position: Position) -> i64:
    return terms.PANORAMA + len(position.components.panoramas)


def _kind_at(position: Position, place: Place) -> i64:
    """Each panorama counts as a kind of stop."""
    space = position.components.road[place]
    return space.stop + space.panorama if space.stop == terms.PANORAMA else space.stop


def _free_slots(
    position: Position, writer: ObservationWriter, start: Place, end: Place, full: i64
) -> None:
    counts: list[i64] = [0] * _kinds(position)
    for place in range(start, end):
        if position.free_slots[place] > 0:
            add(counts, _kind_at(position, place), 1)
    for count in counts:
        writer.share(count, full)


def _stops_ahead(position: Position, writer: ObservationWriter, own: Pawn) -> None:
    place = own.place
    inn = NONE if place == NONE else position.components.road[place].next_inn
    writer.block("next open stops: kind, and whether both slots are free")
    for _ in range(NEXT_STOPS):
        place += 1
        while place < inn and position.free_slots[place] <= 0:
            place += 1
        writer.one_hot(_kind_at(position, place) if place <= inn else NONE, _kinds(position))
        writer.flag(place < inn and position.free_slots[place] > 1)


def _collections(position: Position, writer: ObservationWriter, own: Pawn) -> None:
    components = position.components
    writer.block("coins")
    writer.thermometer(own.coins, 10)
    writer.thermometer(own.coins - 10, 3, 3)
    writer.block("power")
    writer.one_hot(own.power, POWERS)
    writer.block("panoramas: parts, and whether the achievement is open")
    for panorama, cards in enumerate(components.panoramas):
        writer.thermometer(own.panorama_parts[panorama], cards.parts)
        writer.flag(not any(p.panorama_parts[panorama] == cards.parts for p in position.pawns))
    writer.block("souvenirs: cards, and the next one's points")
    for kind, held in enumerate(own.souvenirs_by_kind):
        writer.thermometer(held, 3)
        writer.share(village.set_points(components, own.souvenirs_by_kind, kind), 7)
    writer.block("meals eaten, by cost")
    for cost in range(1, MEAL_COSTS):
        eaten: i64 = 0
        for meal in own.meals:
            eaten += components.meals[meal].cost == cost
        writer.thermometer(eaten, 3)


def _standing(position: Position, writer: ObservationWriter, own: Pawn) -> None:
    components = position.components
    # What each pawn would have if the game ended here, but for secret cards.
    totals: list[i64] = [p.points + temple.rank_points(position, p.gift) for p in position.pawns]
    writer.block("contests: tally and lead")
    for contest in range(CONTESTS):
        tally = achievements.tally(components, own, contest)
        best: i64 = 0
        for pawn in position.pawns:
            if pawn is not own:
                best = max(best, achievements.tally(components, pawn, contest))
        writer.share(tally, 8)
        writer.thermometer(tally - best + 4, 7)
        for pawn in position.pawns:
            if achievements.tally(components, pawn, contest) >= max(1, max(best, tally)):
                add(totals, pawn.number, components.achievement_points)
    writer.block("temple: gift, its rank's points, and lead")
    largest: i64 = 0
    for pawn in position.pawns:
        if pawn is not own:
            largest = max(largest, pawn.gift)
    writer.thermometer(own.gift, 6)
    writer.share(temple.rank_points(position, own.gift), 10)
    writer.thermometer(own.gift - largest + 4, 8)
    best_total: i64 = 0
    bonuses: i64 = 0
    for pawn in position.pawns:
        if pawn is not own and not pawn.neutral:
            best_total = max(best_total, totals[pawn.number])
            bonuses += totals[pawn.number] - pawn.points
    writer.block("end bonuses as things stand: own, rivals', and lead with them")
    writer.thermometer(totals[own.number] - own.points, 2, 12)
    writer.share(bonuses, 16 * (components.players - 1))
    writer.thermometer(totals[own.number] - best_total + 20, 10, 4)


def _cards_on_offer(position: Position, writer: ObservationWriter, own: Pawn) -> None:
    components, seat = position.components, own.number
    writer.block("own shop: kind, cost and points of each card")
    for slot in range(SHOP_SIZE):
        if position.pawn is own and slot < len(position.shop):
            card = components.souvenirs[position.shop[slot]]
            writer.one_hot(card.kind, terms.LEGENDARY_KIND)
            writer.thermometer(card.cost, 3)
            writer.share(village.set_points(components, own.souvenirs_by_kind, card.kind), 7)
        else:
            writer.skip(terms.LEGENDARY_KIND + 4)
    writer.block("costs of the new dishes seen: on the menu, and offered")
    for pile in range(MENU, OFFER + 1):
        costs: BitSet = 0
        for meal in position.meals.seen_by(pile, seat) or []:
            if not holds(own.meals, meal):
                costs = including(costs, min(components.meals[meal].cost, MEAL_COSTS - 1))
        writer.members(costs, MEAL_COSTS)
    writer.block("drawn encounters")
    drawn = position.encounters.seen_by(DRAWN, seat) if position.encounters.piles[DRAWN] else None
    writer.counts(drawn or [], len(components.encounters))
    writer.block("traveler tiles in hand")
    writer.counts(tiles_in_hand(position, seat), len(components.travelers))


def _crossroads(position: Position, writer: ObservationWriter, own: Pawn) -> None:
    crossroads, seat, moving = position.components.crossroads, own.number, position.pawn is own
    amulets, scrolls = len(crossroads.amulets), len(crossroads.calligraphy)
    writer.block("cherry trees, bathhouses and legendary objects left")
    writer.share(position.cherry_trees, crossroads.cherry_trees)
    writer.share(position.bathhouses, crossroads.bathhouses)
    writer.members(position.legends, len(crossroads.legends))
    writer.block("own option")
    writer.one_hot(position.option if moving else NONE, len(terms.STOP_OPTIONS))
    writer.block("own amulets: held, ready and in use")
    writer.members(position.amulets.hand(seat), amulets)
    writer.members(position.ready_amulets if moving else 0, amulets)
    writer.members(position.amulets_in_use if moving else 0, amulets)
    writer.block("own calligraphy, and its points so far")
    cards = position.calligraphy.hand(seat)
    writer.members(cards, scrolls)
    points: i64 = 0
    while cards:
        points += calligraphy.points(position, own, lowest(cards))
        cards = rest(cards)
    writer.thermometer(points, 3, 10)
    writer.block("points for each further souvenir")
    writer.thermometer(own.keepsake_points, 2)


def _rival(
    position: Position, writer: ObservationWriter, own: Pawn, rival: Pawn, owner: str
) -> None:
    components = position.components
    writer.block("neutral, active, behind, at an inn, and spaces ahead", owner)
    writer.flag(rival.neutral)
    writer.flag(rival is position.pawn)
    writer.flag(rival.is_behind(own))
    writer.flag(rival.place != NONE and components.road[rival.place].stop == terms.INN)
    writer.thermometer(rival.place - own.place + 4, 5, 2)
    writer.block("stop", owner)
    is_there = rival is position.pawn and rival.place != NONE
    writer.one_hot(_kind_at(position, rival.place) if is_there else NONE, _kinds(position))
    writer.block("coins, lead, gift and meals", owner)
    writer.thermometer(rival.coins, 2)
    writer.thermometer(rival.coins - 2, 3, 4)
    writer.thermometer(0 if rival.neutral else rival.points - own.points + 24, 4, 12)
    writer.thermometer(rival.gift - own.gift + 3, 3, 2)
    writer.share(len(rival.meals) - len(own.meals) + 1, 2)
    writer.block("power", owner)
    writer.one_hot(rival.power, POWERS)
    writer.block("panoramas: parts, and whether it is finished", owner)
    for panorama, cards in enumerate(components.panoramas):
        writer.share(rival.panorama_parts[panorama], cards.parts)
        writer.flag(rival.panorama_parts[panorama] == cards.parts)
    writer.block("contests", owner)
    for contest in range(CONTESTS):
        writer.share(achievements.tally(components, rival, contest), 8)
    if components.has_crossroads:
        writer.block("amulets, calligraphy, and points for each further souvenir", owner)
        writer.share(size(position.amulets.hand(rival.number)), 2)
        writer.share(size(position.calligraphy.hand(rival.number)), 3)
        writer.share(rival.keepsake_points, 2)
