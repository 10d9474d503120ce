"""What a club does at its tables: it vets new ones, and steps in for someone who is gone."""

from collections.abc import AsyncIterator
from dataclasses import replace

from wayfare.server.api.answers import Accepted
from wayfare.server.api.bodies import HUMAN, NewTable
from wayfare.server.api.english import FORMER_PLAYER
from wayfare.server.caller import Caller
from wayfare.server.clubs import house_rules
from wayfare.server.clubs.club import Club
from wayfare.server.refusals import Refusal, ignoring
from wayfare.server.runtime import Runtime
from wayfare.server.store import clubs
from wayfare.server.store.rows import Invited, Occupant, Seating, TableRow
from wayfare.server.tables import seats
from wayfare.server.tables.lobby import AtClub
from wayfare.server.tables.registry import Registry
from wayfare.server.tables.table import Table, commit


async def check_room(runtime: Runtime, club: Club) -> None:
    most = runtime.limits.club_tables
    if await runtime.database.read(clubs.count_open_tables, club.id) >= most:
        raise Refusal("club_tables_full", most=most)


async def vet(runtime: Runtime, club: Club, caller: Caller, wanted: NewTable) -> AtClub:
    host, most = club.member(caller.player), runtime.limits.waiting_tables_per_member
    await check_room(runtime, club)
    rows = await runtime.database.read(clubs.tables_naming, club.id, host.player)
    hosted = [
        row
        for row in rows
        if row.status == "waiting" and row.seating.player_at(None) == host.player
    ]
    if len(hosted) >= most:
        raise Refusal("too_many_waiting", most=most)
    named = {seat: player for seat, player in enumerate(wanted.invited) if player is not None}
    humans = {seat for seat, kind in enumerate(wanted.seats) if kind == HUMAN}
    if not named.keys() <= humans or len({host.player, *named.values()}) <= len(named):
        raise Refusal("bad_challenge")
    invited = {seat: Invited(player, club.named(player).name) for seat, player in named.items()}
    if wanted.house_rules is None:
        return AtClub(club.id, invited=invited)
    if wanted.game is None or wanted.components is not None:
        raise Refusal("house_rules_need_game")
    rules = await house_rules.find(runtime, club, wanted.house_rules, wanted.game)
    return AtClub(club.id, rules.name, rules.text, invited)


async def _tables_naming(
    runtime: Runtime, registry: Registry, club: Club, player: str
) -> AsyncIterator[Table]:
    for row in await runtime.database.read(clubs.tables_naming, club.id, player):
        if table := await registry.find(row.id):
            yield table


async def withdraw(runtime: Runtime, registry: Registry, club: Club, player: str) -> None:
    """They resign the games that have started, and lose their place at the rest."""
    async for table in _tables_naming(runtime, registry, club, player):
        with ignoring("not_found"):
            async with table.changing():
                row = table.row
                if row.status != "over":
                    await commit(await table.reseat(_withdrawn(row, player)))
            if table.row.status == "waiting" and table.row.seating.host is None:
                await registry.delete(row.id)


def _withdrawn(row: TableRow, player: str) -> Seating:
    seating = row.seating
    for seat, one in enumerate(seating.seats):
        if row.status == "playing" and seating.player_at(seat) == player:
            # The seat stays theirs, so that the loss does.
            seating = seats.with_resignation(seating, seat)
        elif seating.player_at(seat) == player:
            seating = seating.with_occupant(seat, Occupant())
        elif one.is_kept_for(player):
            seating = seating.with_seat(seat, invited=Invited("", FORMER_PLAYER, declined=True))
    if seating.player_at(None) != player:
        return seating
    heirs = (one.key for one in seating.seats if one.key and one.key.player != player)
    heir = next(heirs, None)
    return replace(seating, host=heir and replace(heir, transfer=None))


async def pass_invitations(
    runtime: Runtime, registry: Registry, club: Club, old: str, new: str
) -> None:
    async for table in _tables_naming(runtime, registry, club, old):
        with ignoring("not_found"):
            async with table.changing():
                seating = table.row.seating
                for seat, one in enumerate(seating.seats):
                    if one.invited is not None and one.invited.player == old:
                        invited = (
                            None if new in seating.players() else replace(one.invited, player=new)
                        )
                        seating = seating.with_seat(seat, invited=invited)
                await commit(await table.amend("seats", seating=seating))


async def find(registry: Registry, club: Club, table_id: str) -> Table:
    table = await registry.table(table_id)
    if table.row.setup.club != club.id:
        raise Refusal("no_such_table")
    return table


async def forfeit(table: Table, caller: Caller, seat: int) -> Accepted:
    """An organiser resigns for someone, but at their own table only for one who holds it up."""
    async with table.changing():
        if seats.occupant_at(table, seat).name is None:
            raise Refusal("no_such_seat")
        if table.row.seating.players().get(str(caller.player)) and not table.is_held_up_by(seat):
            raise Refusal("own_rated_game")
        return await seats.concede(table, caller, seat)


def check_closing(club: Club, caller: Caller, row: TableRow) -> None:
    if row.setup.club != club.id:
        raise Refusal("no_such_table")
    if row.is_rated_play and row.seating.players().get(str(caller.player)):
        raise Refusal("rated_table")
