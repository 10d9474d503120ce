"""What a player is told about themselves."""

import json
from typing import Any, cast

import sqlalchemy as sa
from sqlalchemy import Connection

from wayfare.server.api.answers import (
    DeviceListing,
    ExportedDevice,
    Me,
    OwnResult,
    OwnTable,
    PlayerFile,
)
from wayfare.server.caller import Access
from wayfare.server.store import attempts, chat, clubs, crews, places, players, results
from wayfare.server.store.places import Place
from wayfare.server.store.rows import Device
from wayfare.server.tables.crews import book_of
from wayfare.server.tables.frames import summary_of

EXPORTED_AT_ONCE = 500


def profile_of(player: str, connection: Connection) -> Me:
    row = players.load_player(player, connection)
    return Me(
        id=row.id,
        name=row.name,
        preferences=json.loads(row.preferences),
        recovery_made_at=row.recovery_made_at,
        crews=crews.crews_of(player, connection),
        clubs=clubs.clubs_of(player, connection),
    )


def own_table(place: Place, player: str) -> OwnTable:
    held = Access.of(place.row.seating, (), player)
    return {
        **summary_of(place.row),
        "your_turn": place.row.player_to_move == player,
        "held": list(held.seats),
        "host": held.host,
        "chat_read": place.chat_read,
        "unread": place.unread,
    }


def device_listing(row: sa.Row[Any], current: Device) -> DeviceListing:
    return DeviceListing(
        id=row.id,
        agent=row.agent,
        created_at=row.created_at,
        seen_at=row.seen_at,
        current=row.id == current.id,
        notified=row.push is not None,
    )


def export(device: Device, connection: Connection) -> PlayerFile:
    """It has no digest, and no move of any game: a live one's would give secrets away."""
    player = device.player
    profile, ids = profile_of(player, connection), places.table_ids(player, connection)
    batches = (ids[at : at + EXPORTED_AT_ONCE] for at in range(0, len(ids), EXPORTED_AT_ONCE))
    books = (crews.load_crew(crew["id"], connection) for crew in profile["crews"])
    return PlayerFile(
        format="wayfare-player",
        version=1,
        player=profile,
        created_at=players.load_player(player, connection).created_at,
        devices=[
            ExportedDevice(
                **device_listing(row, device),
                push_endpoint=row.push and json.loads(row.push)["endpoint"],
            )
            for row in players.devices_of(player, connection)
        ],
        tables=[
            own_table(place, player)
            for batch in batches
            for place in places.load_places(player, batch, connection)
        ],
        crews=[book_of(book) for book in books if book is not None],
        chat=chat.lines_of(player, connection),
        puzzles=attempts.attempts_of(player, None, connection),
        results=[cast(OwnResult, row._asdict()) for row in results.results_of(player, connection)],
    )
