"""Statements about players, their devices, and the codes that let a device in."""

import json
import time
from collections.abc import Mapping, Sequence
from typing import Any

import sqlalchemy as sa
from sqlalchemy import Connection

from wayfare.server.refusals import Refusal
from wayfare.server.store import schema
from wayfare.server.store.chat import erase_lines
from wayfare.server.store.clubs import erase_memberships
from wayfare.server.store.database import Write
from wayfare.server.store.rows import Device
from wayfare.server.store.schema import devices, pairings, players, push_key, seat_codes


def add_player(player: str, name: str) -> Write:
    return players.insert().values(id=player, name=name, created_at=time.time(), preferences="{}")


def load_player(player: str, connection: Connection) -> sa.Row[Any]:
    found = connection.execute(players.select().filter_by(id=player)).first()
    if found is None:
        raise Refusal("signed_out")
    return found


def change_player(player: str, name: str | None, preferences: Mapping[str, object]) -> Write:
    """Merges the preferences in, so that two devices' changes never undo each other."""
    merged = sa.func.json_patch(players.c.preferences, json.dumps(preferences))
    update = players.update().filter_by(id=player)
    return update.values(preferences=merged, name=name or players.c.name)


def set_recovery(player: str, digest: str) -> Write:
    update = players.update().filter_by(id=player)
    return update.values(recovery_digest=digest, recovery_made_at=time.time())


def delete_player(player: str) -> Write:
    return erase_lines(player), erase_memberships(player), players.delete().filter_by(id=player)


def merge_players(old: str, new: str) -> Write:
    """For when the old one holds no seat."""
    moves = [
        owned.update().prefix_with("OR IGNORE").filter_by(player_id=old).values(player_id=new)
        for owned in (schema.crew_members, schema.chat, schema.puzzle_attempts)
    ]
    return moves, players.delete().filter_by(id=old)


def add_device(device: Device, digest: str, agent: str) -> Write:
    now = time.time()
    addition = devices.insert().values(id=device.id, player_id=device.player, digest=digest)
    return addition.values(agent=agent, created_at=now, seen_at=now)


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


def change_device(device: str, **changes: object) -> Write:
    return devices.update().filter_by(id=device).values(changes)


def drop_subscription(device: str, push: str) -> Write:
    return devices.update().filter_by(id=device, push=push).values(push=None)


def delete_device(device: Device) -> Write:
    """Its player's pairing codes go too, since it may have made them."""
    codes = pairings.delete().filter_by(player_id=device.player)
    return devices.delete().filter_by(id=device.id), codes


def add_pairing(digest: str, player: str, seconds: float) -> Write:
    now = time.time()
    addition = pairings.insert().values(digest=digest, player_id=player, expires_at=now + seconds)
    return pairings.delete().where(pairings.c.expires_at < now), addition


def use_pairing(digest: str) -> Write:
    return pairings.delete().filter_by(digest=digest)


def player_with_code(digest: str, connection: Connection) -> sa.Row[Any] | None:
    """By a pairing code or a recovery code."""
    unexpired = sa.select(pairings.c.player_id).where(pairings.c.expires_at > time.time())
    is_paired = players.c.id.in_(unexpired.filter_by(digest=digest))
    query = players.select().where(is_paired | (players.c.recovery_digest == digest))
    return connection.execute(query).first()


def add_seat_code(table_id: str, digest: str, seat: int | None, seconds: float) -> Write:
    addition = seat_codes.insert().values(table_id=table_id, digest=digest, seat=seat)
    return addition.values(expires_at=time.time() + seconds)


def find_seat_code(table_id: str, digest: str, connection: Connection) -> sa.Row[Any] | None:
    query = seat_codes.select().filter_by(table_id=table_id, digest=digest)
    return connection.execute(query.where(seat_codes.c.expires_at > time.time())).first()


def drop_seat_codes(table_id: str, seat: int | None) -> Write:
    return seat_codes.delete().filter_by(table_id=table_id, seat=seat)


def load_push_key(connection: Connection) -> str | None:
    return connection.execute(sa.select(push_key.c.private)).scalar()


def add_push_key(private: str) -> Write:
    return push_key.insert().values(private=private)
