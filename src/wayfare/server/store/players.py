"""Statements about players, their devices, and the codes that let a device in."""

import json
import time
from collections.abc import Mapping, Sequence
from typing import Any

import sqlalchemy as sa
from sqlalchemy import Connection

from wayfare.server.store.chat import erase_lines
from wayfare.server.store.rows import Device
from wayfare.server.store.schema import (
    chat,
    crew_members,
    devices,
    pairings,
    players,
    push_key,
    seat_codes,
)


def add_player(player: str, name: str, connection: Connection) -> None:
    values = {"id": player, "name": name, "created_at": time.time(), "preferences": "{}"}
    connection.execute(players.insert(), values)


def load_player(player: str, connection: Connection) -> sa.Row[Any] | None:
    return connection.execute(players.select().filter_by(id=player)).first()


def change_player(
    player: str, name: str | None, preferences: Mapping[str, object], connection: Connection
) -> None:
    """Merges the preferences in, so that two devices' changes never undo each other."""
    merged = sa.func.json_patch(players.c.preferences, json.dumps(preferences))
    update = players.update().filter_by(id=player)
    connection.execute(update.values(preferences=merged, name=name or players.c.name))


def set_recovery(player: str, digest: str, connection: Connection) -> None:
    update = players.update().filter_by(id=player)
    connection.execute(update.values(recovery_digest=digest, recovery_made_at=time.time()))


def delete_player(player: str, connection: Connection) -> None:
    erase_lines(player, connection)
    connection.execute(players.delete().filter_by(id=player))


def merge_players(old: str, new: str, connection: Connection) -> None:
    """Call once the old one holds no seat."""
    for owned in (crew_members, chat):
        update = owned.update().prefix_with("OR IGNORE").filter_by(player_id=old)
        connection.execute(update.values(player_id=new))
    connection.execute(players.delete().filter_by(id=old))


def add_device(device: Device, digest: str, agent: str, connection: Connection) -> None:
    now = time.time()
    values = {"id": device.id, "player_id": device.player, "digest": digest, "agent": agent}
    connection.execute(devices.insert(), values | {"created_at": now, "seen_at": now})


def find_device(digest: str, connection: Connection) -> Device | None:
    query = sa.select(devices.c.id, devices.c.player_id).filter_by(digest=digest)
    found = connection.execute(query).first()
    return None if found is None else Device(found.id, found.player_id)


def has_device(device: Device, connection: Connection) -> bool:
    return connection.execute(devices.select().filter_by(id=device.id)).first() is not None


def devices_of(player: str, connection: Connection) -> Sequence[sa.Row[Any]]:
    """The most recently seen first."""
    query = devices.select().filter_by(player_id=player).order_by(devices.c.seen_at.desc())
    return connection.execute(query).all()


def change_device(device: str, changes: Mapping[str, object], connection: Connection) -> None:
    connection.execute(devices.update().filter_by(id=device).values(changes))


def drop_subscription(device: str, push: str, connection: Connection) -> None:
    connection.execute(devices.update().filter_by(id=device, push=push).values(push=None))


def delete_device(device: Device, connection: Connection) -> None:
    """Its player's pairing codes go too, since it may have made them."""
    connection.execute(devices.delete().filter_by(id=device.id))
    connection.execute(pairings.delete().filter_by(player_id=device.player))


def add_pairing(digest: str, player: str, expires_at: float, connection: Connection) -> None:
    connection.execute(pairings.delete().where(pairings.c.expires_at < time.time()))
    connection.execute(
        pairings.insert(), {"digest": digest, "player_id": player, "expires_at": expires_at}
    )


def use_pairing(digest: str, connection: Connection) -> None:
    connection.execute(pairings.delete().filter_by(digest=digest))


def player_with_code(digest: str, connection: Connection) -> sa.Row[Any] | None:
    """By a pairing code or a recovery code."""
    paired = (
        sa.select(pairings.c.player_id)
        .filter_by(digest=digest)
        .where(pairings.c.expires_at > time.time())
    )
    query = players.select().where(players.c.id.in_(paired) | (players.c.recovery_digest == digest))
    return connection.execute(query).first()


def add_seat_code(
    table_id: str, digest: str, seat: int | None, expires_at: float, connection: Connection
) -> None:
    values = {"table_id": table_id, "digest": digest, "seat": seat, "expires_at": expires_at}
    connection.execute(seat_codes.insert(), values)


def find_seat_code(table_id: str, digest: str, connection: Connection) -> sa.Row[Any] | None:
    query = seat_codes.select().filter_by(table_id=table_id, digest=digest)
    return connection.execute(query.where(seat_codes.c.expires_at > time.time())).first()


def drop_seat_codes(table_id: str, seat: int | None, connection: Connection) -> None:
    connection.execute(seat_codes.delete().filter_by(table_id=table_id, seat=seat))


def load_push_key(connection: Connection) -> str | None:
    return connection.execute(sa.select(push_key.c.private)).scalar()


def add_push_key(private: str, connection: Connection) -> None:
    connection.execute(push_key.insert(), {"private": private})
