"""A club, its members, its tables and its house rules."""

from functools import partial
from typing import Annotated

from fastapi import Query, Response
from pydantic_core import to_json
from sqlalchemy import Connection

from wayfare.server.api import answers, bodies, club_answers, club_bodies
from wayfare.server.clubs import house_rules, tables
from wayfare.server.routes.common import (
    CHANGES,
    CREATES,
    REPLAYS,
    OwnClub,
    Sender,
    Server,
    json_text,
    new_router,
)
from wayfare.server.store import clubs, results
from wayfare.server.tables.frames import summary_of

MAX_LISTED = 200

router = new_router(prefix="/api/clubs", tags=["clubs"])


@router.post("", status_code=201, dependencies=[CREATES])
async def create_club(
    wanted: club_bodies.NewClub, caller: Sender, server: Server
) -> club_answers.ClubCreated:
    """Its founder is its first organiser."""
    return await server.acquire(caller, server.membership.found, caller, wanted)


@router.post("/preview", dependencies=[REPLAYS])
async def preview_club(
    wanted: club_bodies.Invited, caller: Sender, server: Server
) -> club_answers.InvitedTo:
    """Whose invitation this is."""
    return await server.membership.preview(caller, wanted.invitation)


@router.post("/join", dependencies=[CHANGES])
async def join_club(wanted: club_bodies.JoinClub, caller: Sender, server: Server) -> answers.Named:
    return await server.acquire(caller, server.membership.join, caller, wanted)


@router.get("/{id}", response_model=club_answers.Club, dependencies=[REPLAYS])
async def read_club(club: OwnClub, caller: Sender, server: Server) -> Response:
    rules = await server.database.read(clubs.house_rules_of, club.id)
    usual_game = await server.database.read(results.usual_game, club.id)
    organiser = club.member(caller.player).is_organiser
    answer = club_answers.Club(
        id=club.id,
        name=club.name,
        organiser=organiser,
        invitation=club.invitation if organiser else None,
        members=[member.listing() for member in club.members.values()],
        house_rules=rules,
        usual_game=usual_game,
        recomputing=club.recomputing,
    )
    return json_text(to_json(answer))


@router.put("/{id}/name", status_code=204, dependencies=[CHANGES])
async def rename_club(club: OwnClub, wanted: bodies.Rename, caller: Sender, server: Server) -> None:
    await server.membership.rename(club, caller, wanted.name)


@router.delete("/{id}", status_code=204, dependencies=[CHANGES])
async def delete_club(club: OwnClub, caller: Sender, server: Server) -> None:
    """With its tables, results and seasons."""
    await server.membership.close(club, caller)


@router.post("/{id}/invitation", dependencies=[CHANGES])
async def replace_invitation(
    club: OwnClub, caller: Sender, server: Server
) -> club_answers.Invitation:
    return await server.receipts.once(
        caller.receipt, server.membership.replace_invitation, club, caller
    )


@router.patch("/{id}/members/{player}", status_code=204, dependencies=[CHANGES])
async def change_member(
    club: OwnClub, player: str, wanted: club_bodies.ChangeMember, caller: Sender, server: Server
) -> None:
    """Members may change their own name. The rest is for organisers."""
    await server.membership.change(club, caller, player, wanted)


@router.delete("/{id}/members/{player}", status_code=204, dependencies=[CHANGES])
async def remove_member(club: OwnClub, player: str, caller: Sender, server: Server) -> None:
    """They resign their games there. Removing someone else also replaces the invitation."""
    async with server.devices.lock(club.named(player).player):
        await server.membership.remove(club, caller.signed_in.player, player)


@router.get("/{id}/tables", response_model=list[club_answers.ClubTable], dependencies=[REPLAYS])
async def list_club_tables(
    club: OwnClub,
    caller: Sender,
    server: Server,
    limit: Annotated[int, Query(ge=1, le=MAX_LISTED)] = MAX_LISTED,
    offset: Annotated[int, Query(ge=0, lt=2**31)] = 0,
) -> Response:
    """The unfinished ones: first those with a free seat, and among each the asker's own."""
    player = caller.signed_in.player

    def listed(connection: Connection) -> bytes:
        rows = clubs.open_tables(club.id, player, limit, offset, connection)
        return to_json(
            [{**summary_of(row), "held": row.seating.players().get(player, [])} for row in rows]
        )

    return json_text(await server.database.report(listed))


@router.delete("/{id}/tables/{table}", status_code=204, dependencies=[CHANGES])
async def close_club_table(club: OwnClub, table: str, caller: Sender, server: Server) -> None:
    """For organisers. A game that it cuts short has no result."""
    club.organiser(caller.player)
    await server.registry.delete(table, partial(tables.check_closing, club, caller))
    await server.reviews.forget(table)


@router.post("/{id}/tables/{table}/forfeit", dependencies=[CHANGES])
async def forfeit_seat(
    club: OwnClub, table: str, wanted: club_bodies.Forfeit, caller: Sender, server: Server
) -> answers.Accepted:
    """For organisers: resigns for someone who has stopped playing."""
    club.organiser(caller.player)
    found = await tables.find(server.registry, club, table)
    return await server.receipts.once(caller.receipt, tables.forfeit, found, caller, wanted.seat)


@router.post("/{id}/house-rules", status_code=201, dependencies=[CREATES])
async def add_house_rules(
    club: OwnClub, wanted: club_bodies.NewHouseRules, caller: Sender, server: Server
) -> club_answers.HouseRules:
    return await server.receipts.once(caller.receipt, house_rules.add, server, club, caller, wanted)


@router.get(
    "/{id}/house-rules/{rules}",
    response_class=Response,
    responses={200: {"content": {"application/toml": {}}}},
    dependencies=[REPLAYS],
)
async def download_house_rules(club: OwnClub, rules: str, server: Server) -> Response:
    found = await house_rules.find(server, club, rules)
    headers = {"Content-Disposition": f'attachment; filename="{found.game}-house-rules.toml"'}
    return Response(found.text, headers=headers, media_type="application/toml")


@router.delete("/{id}/house-rules/{rules}", status_code=204, dependencies=[CHANGES])
async def delete_house_rules(club: OwnClub, rules: str, caller: Sender, server: Server) -> None:
    await house_rules.delete(server, club, caller, rules)
