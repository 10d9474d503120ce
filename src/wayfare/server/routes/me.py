"""A player's own things: profile, tables, crews and devices."""

import time
from contextlib import suppress
from typing import Annotated

from fastapi import Depends, Query, Request, Response
from pydantic_core import to_json

from wayfare.server.api import answers, bodies, coach_answers
from wayfare.server.offered import offered_game, offered_games
from wayfare.server.players import cookies, profile, progress
from wayfare.server.refusals import Refusal
from wayfare.server.routes.common import (
    CHANGES,
    REPLAYS,
    Sender,
    Server,
    bearer_token,
    json_text,
    new_router,
)
from wayfare.server.services import Services
from wayfare.server.store import crews, places, players
from wayfare.server.store.rows import Device

MAX_LISTED = 200
SEEN_WITHIN_SECONDS = 600


async def _device(caller: Sender) -> Device:
    return caller.signed_in


MyDevice = Annotated[Device, Depends(_device)]


router = new_router(prefix="/api/me", tags=["players"])


async def _cookie_token(request: Request, server: Services) -> str:
    return "" if bearer_token(request) else await cookies.own_cookie(request, server.devices)


@router.get("", dependencies=[REPLAYS])
async def read_me(
    device: MyDevice, request: Request, response: Response, server: Server
) -> answers.Me:
    """Also renews a browser's cookie."""
    if token := await _cookie_token(request, server):
        cookies.set_cookie(response, request, token, server.settings.share_url)
    now = time.time()
    rows = await server.database.read(players.devices_of, device.player)
    if any(row.id == device.id and row.seen_at < now - SEEN_WITHIN_SECONDS for row in rows):
        # With a full disk, tables can still be read.
        with suppress(Refusal):
            await server.database.write(players.change_device(device.id, seen_at=now))
    return await server.database.read(profile.profile_of, device.player)


@router.patch("", dependencies=[CHANGES])
async def change_me(wanted: bodies.ChangePlayer, device: MyDevice, server: Server) -> answers.Me:
    preferences = wanted.preferences.copy()
    if "plans" in preferences:
        games = offered_games()
        preferences["plans"] = {
            game: plan for game, plan in preferences["plans"].items() if game in games
        }
    await server.database.write(players.change_player(device.player, wanted.name, preferences))
    return await server.database.read(profile.profile_of, device.player)


@router.delete("", status_code=204, dependencies=[CHANGES])
async def delete_me(caller: Sender, request: Request, response: Response, server: Server) -> None:
    """Deletes the player and tables that are theirs alone, and takes their name off the rest."""
    if token := await _cookie_token(request, server):
        cookies.delete_cookies(response, request, token)
    await server.ownership.delete(caller)


@router.get("/export", response_model=answers.PlayerFile, dependencies=[CHANGES])
async def export_me(device: MyDevice, server: Server) -> Response:
    text = await server.database.read(lambda to: to_json(profile.export(device, to), indent=1))
    return json_text(text, save_as="wayfare-player.json")


@router.get("/tables", response_model=list[answers.OwnTable], dependencies=[REPLAYS])
async def list_my_tables(
    device: MyDevice,
    server: Server,
    limit: Annotated[int, Query(ge=1, le=MAX_LISTED)] = MAX_LISTED,
    offset: Annotated[int, Query(ge=0, lt=2**31)] = 0,
) -> Response:
    """Those that wait for the player, then the other unfinished ones, then the finished."""
    found = await server.database.read(places.listed_tables, device.player, limit, offset)
    return json_text(to_json([profile.own_table(place, device.player) for place in found]))


@router.get("/tables/{id}")
async def read_my_table(id: str, device: MyDevice, server: Server) -> answers.OwnTable:
    found = await server.database.read(places.load_places, device.player, [id])
    if not found:
        raise Refusal("not_your_table")
    return profile.own_table(found[0], device.player)


@router.patch("/tables/{id}", status_code=204, dependencies=[CHANGES])
async def change_my_table(
    id: str, wanted: bodies.ChangePlace, device: MyDevice, server: Server
) -> None:
    table = await read_my_table(id, device, server)
    if wanted.hidden and table["status"] != "over":
        raise Refusal("early_hiding")
    change = places.change_place(id, device.player, wanted.hidden, wanted.chat_read)
    await server.database.write(change)


@router.get("/progress/{game}", dependencies=[REPLAYS])
async def read_progress(game: str, device: MyDevice, server: Server) -> coach_answers.Progress:
    """The player's latest games, and what recurs in those that have been reviewed."""
    return await server.database.read(progress.progress_of, device.player, offered_game(game).info)


@router.put("/crews/{id}", status_code=204, dependencies=[CHANGES])
async def add_my_crew(id: str, device: MyDevice, server: Server) -> None:
    await server.crews.add_member(id, device.player)


@router.delete("/crews/{id}", status_code=204, dependencies=[CHANGES])
async def remove_my_crew(id: str, device: MyDevice, server: Server) -> None:
    """The book stays, for whoever else has it or its link."""
    await server.database.write(crews.remove_member(id, device.player))


@router.post("/adoptions", dependencies=[CHANGES])
async def adopt(wanted: bodies.Adoption, device: MyDevice, server: Server) -> answers.Adopted:
    """Makes these crews, and what these tokens hold, the player's own."""
    return await server.ownership.adopt(device, wanted)


@router.post("/pairings", dependencies=[CHANGES])
async def create_pairing(caller: Sender, server: Server) -> answers.Pairing:
    """A short code that lets in one more device."""
    return await server.acquire(caller, server.devices.new_pairing, caller)


@router.post("/recovery", dependencies=[CHANGES])
async def create_recovery(caller: Sender, server: Server) -> answers.Code:
    """A long code to keep. It works any number of times, until a newer one is made."""
    return await server.acquire(caller, server.devices.new_recovery, caller)


@router.get("/devices", dependencies=[REPLAYS])
async def list_devices(device: MyDevice, server: Server) -> list[answers.DeviceListing]:
    rows = await server.database.read(players.devices_of, device.player)
    return [profile.device_listing(row, device) for row in rows]


@router.delete("/devices/{id}", status_code=204, dependencies=[CHANGES])
async def sign_out(
    id: str, device: MyDevice, request: Request, response: Response, server: Server
) -> None:
    """Ends the device's token and sockets, and the tables' tokens that it was given."""
    if id not in [listed["id"] for listed in await list_devices(device, server)]:
        raise Refusal("no_such_device")
    if id == device.id and (token := await _cookie_token(request, server)):
        cookies.delete_cookies(response, request, token)
    await server.ownership.sign_out(Device(id, device.player))


@router.put("/push", status_code=204, dependencies=[CHANGES])
async def subscribe(subscription: bodies.Subscription, device: MyDevice, server: Server) -> None:
    """Sends this device a notice when a table waits for the player."""
    server.push.check(subscription)
    push = subscription.model_dump_json()
    await server.database.write(players.change_device(device.id, push=push))


@router.delete("/push", status_code=204, dependencies=[CHANGES])
async def unsubscribe(device: MyDevice, server: Server) -> None:
    await server.database.write(players.change_device(device.id, push=None))
