"""Set-up: the decks, dealing and choosing travelers, then the starting line."""

from typing import Final

from mypy_extensions import i64

from wayfare.core.rng import Rng
from wayfare.games.tokaido.components.crossroads import Crossroads
from wayfare.games.tokaido.rules import events, road
from wayfare.games.tokaido.rules.actions import CHOOSE_TRAVELER, DRAW_TRAVELER, LINE_UP, Barred
from wayfare.games.tokaido.rules.pawn import Pawn
from wayfare.games.tokaido.rules.position import MEAL_PILES, Phase, Position
from wayfare.kit.deck import Deck, remove_card
from wayfare.kit.secret_deck.deck import shuffled_deck
from wayfare.kit.secret_stack import full_stack
from wayfare.kit.sequences import holds
from wayfare.kit.sets import first
from wayfare.kit.types import NONE, Card, Seat

TILES_EACH: Final = 2


def lay_out(position: Position) -> None:
    components = position.components
    no_parts, no_souvenirs = [0] * len(components.panoramas), [0] * components.souvenir_kinds
    position.pawns = [
        Pawn(number, number >= components.players, no_parts, no_souvenirs)
        for number in range(components.pawns)
    ]
    position.pawn = position.pawns[0]
    position.free_slots = components.slots.copy()
    position.meals = shuffled_deck(components.meal_deck, MEAL_PILES)
    position.encounters = shuffled_deck(components.encounter_deck, 1)
    position.souvenirs = Deck(components.souvenir_deck.copy(), [])
    position.springs = Deck(components.spring_deck.copy(), [])
    position.undealt_tiles = components.traveler_deck.copy()
    position.dealt_tiles, position.shop, position.pending = [], [], []
    if components.has_crossroads:
        _lay_out_crossroads(position, components.crossroads)
    if not components.has_travelers:
        position.phase = LINE_UP
        for pawn in position.players():
            pawn.coins = components.initiation_coins


def _lay_out_crossroads(position: Position, crossroads: Crossroads) -> None:
    players = position.components.players
    position.cherry_trees, position.bathhouses = crossroads.cherry_trees, crossroads.bathhouses
    position.legends = first(len(crossroads.legends))
    position.amulets = full_stack(crossroads.amulet_stack, players)
    position.calligraphy = full_stack(first(len(crossroads.calligraphy)), players)


def tiles_seen_by(position: Position, seat: Seat) -> list[Card]:
    """A seat looks at its tiles once it has both."""
    dealt, at = position.dealt_tiles, TILES_EACH * seat
    if len(dealt) < at + TILES_EACH:
        return []
    one, other = dealt[at], dealt[at + 1]
    return [min(one, other), max(one, other)]


def deal_tile(position: Position, tile: Card) -> None:
    remove_card(position.undealt_tiles, tile)
    position.dealt_tiles.append(tile)
    position.phase = DRAW_TRAVELER
    if len(position.dealt_tiles) % TILES_EACH == 0:
        tiles = tiles_seen_by(position, position.seat)
        events.show_privately(position, "tiles", position.components.travelers, tiles)
        _next_seat(position, after_the_last=CHOOSE_TRAVELER)


def why_barred(position: Position, tile: Card) -> Barred:
    return None if holds(tiles_seen_by(position, position.seat), tile) else "absent"


def keep_tile(position: Position, tile: Card) -> None:
    pawn = position.pawn
    traveler = position.components.travelers[tile]
    pawn.traveler = tile
    pawn.power = traveler.power
    events.gain(position, pawn, "traveler", traveler.id, coins=traveler.coins)
    position.phase = CHOOSE_TRAVELER
    _next_seat(position, after_the_last=LINE_UP)


def _next_seat(position: Position, after_the_last: Phase) -> None:
    position.seat += 1
    if position.seat == position.components.players:
        position.seat = 0
        position.phase = after_the_last
    position.pawn = position.pawns[position.seat]


def waiting_pawns(position: Position) -> list[i64]:
    return [pawn.number for pawn in position.pawns if pawn.place == NONE]


def join_line(position: Position, number: i64) -> None:
    pawn = position.pawns[number]
    road.stand(position, pawn, 0)
    pawn.starting_slot = pawn.slot
    coins: i64 = 0 if pawn.neutral else max(-pawn.coins, position.components.line_coins[pawn.slot])
    pawn.coins += coins
    if position.journal is not None:
        position.announce({"kind": "lined_up", "pawn": number, "coins": coins})
    if pawn.slot + 1 < position.components.pawns:
        position.phase = LINE_UP


def redeal_tiles(position: Position, seat: Seat, rng: Rng) -> None:
    """Gives each rival new tiles in place of those that `seat` has not seen."""
    deck = position.components.traveler_deck
    seen = tiles_seen_by(position, seat)
    known = seen + [pawn.traveler for pawn in position.pawns]
    unseen = [tile for tile in deck if not holds(known, tile)]
    dealt: list[Card] = []
    for pawn in position.players():
        if pawn.number == seat and seen:
            dealt += seen
        elif pawn.traveler != NONE:
            dealt.append(pawn.traveler)
        while len(dealt) < min(len(position.dealt_tiles), TILES_EACH * (pawn.number + 1)):
            dealt.append(unseen.pop(rng.below(len(unseen))))
    position.dealt_tiles = dealt
    position.undealt_tiles = deck.copy()
    for tile in dealt:
        remove_card(position.undealt_tiles, tile)
