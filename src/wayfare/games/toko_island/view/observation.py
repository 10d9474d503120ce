"""The position as numbers for a learning agent. They include every face that has been seen."""

from mypy_extensions import i64

from wayfare.games.toko_island.components import terms
from wayfare.games.toko_island.components.printed import Token
from wayfare.games.toko_island.rules import digging, missions, special_tokens, treasure_cards
from wayfare.games.toko_island.rules.position import PHASES, Position
from wayfare.kit.observation import ObservationWriter
from wayfare.kit.types import NONE, Seat


def write_observation(position: Position, writer: ObservationWriter, seat: Seat) -> None:
    components, players = position.components, position.game.players
    writer.block("mission")
    writer.one_hot(components.mission, len(terms.MISSIONS))
    writer.block("level")
    writer.one_hot(components.level, len(terms.LEVELS))
    writer.block("special_token_in_hand")
    writer.one_hot(i64(NONE) if position.special_used else components.special, len(terms.SPECIALS))
    writer.block("phase")
    writer.one_hot(position.phase, len(PHASES))
    writer.block("seats_until_mover")
    writer.one_hot((position.seat - seat) % players, players)
    _write_tools(position, writer)
    _write_tokens(position, writer)
    _write_cards(position, writer)
    writer.block("side_b_filled")
    writer.members(position.filled, len(components.spaces))
    writer.block("cards_and_points")
    writer.share(len(position.collected), len(components.cards))
    writer.share(missions.points(position), max(components.legendary, i64(len(components.cards))))


def _write_tools(position: Position, writer: ObservationWriter) -> None:
    components = position.components
    most_actions: i64 = 1
    writer.block("tools_by_bay_and_type")
    for tool in components.tools:
        writer.share(position.stock[tool.number], components.bay_slots[tool.number])
        most_actions = max(most_actions, special_tokens.actions_of(tool, components.special))
    writer.block("zone")
    writer.one_hot(position.zone, terms.ZONE_COUNT)
    writer.block("actions_left_and_used")
    writer.share(position.actions_left, most_actions)
    writer.share(position.actions_given - position.actions_left, most_actions)


def _write_tokens(position: Position, writer: ObservationWriter) -> None:
    places: i64 = len(position.components.tokens)
    writer.block("token_on_island")
    for token in digging.turned_tokens(position):
        writer.flag_at(token.place, places)
    for top in position.tops:
        while top is not None:
            writer.flag_at(top.place, places)
            top = top.below
    writer.skip(places)
    writer.block("token_face_up")
    for token in position.face_up:
        writer.flag_at(token.place, places)
    writer.skip(places)
    writer.block("token_held")
    writer.one_hot(i64(NONE) if position.held is None else position.held.place, places)
    _write_faces(position, writer, places * terms.TREASURE_COUNT)
    writer.block("unseen_by_size_and_treasure")
    for size in range(i64(len(position.unseen))):
        unseen, totals = position.unseen[size], position.components.token_counts[size]
        for treasure in range(i64(terms.TREASURE_COUNT)):
            writer.share(unseen[treasure], totals[treasure])


def _write_faces(position: Position, writer: ObservationWriter, length: i64) -> None:
    writer.block("token_face_if_seen")
    for top in position.tops:
        while top is not None:
            _write_face(writer, top, length)
            top = top.below
    for token in position.face_up:
        _write_face(writer, token, length)
    for find in position.finds:
        _write_face(writer, find.token, length)
    if position.held is not None:
        _write_face(writer, position.held, length)
    writer.skip(length)


def _write_face(writer: ObservationWriter, token: Token, length: i64) -> None:
    if token.face != NONE:
        writer.flag_at(token.place * terms.TREASURE_COUNT + token.face, length)


def _write_cards(position: Position, writer: ObservationWriter) -> None:
    cards: i64 = len(position.components.cards)
    writer.block("card_in_pile")
    for card in position.deck:
        writer.flag_at(card.number, cards)
    writer.skip(cards)
    writer.block("live_cards")
    for live in position.live:
        writer.one_hot(i64(NONE) if live is None else live.number, cards)
    writer.block("wanted_by_live_cards")
    for slot in range(terms.SLOT_COUNT):
        writer.members(treasure_cards.wanted(position, slot), terms.TREASURE_COUNT)
