"""Who sits at a table: joining, names, leaving and resigning."""

from dataclasses import replace

from wayfare.core.names import unlike
from wayfare.server import tokens
from wayfare.server.api.answers import Accepted, Joined
from wayfare.server.api.bodies import Join
from wayfare.server.caller import Access, Caller
from wayfare.server.refusals import Refusal
from wayfare.server.store import chat, players
from wayfare.server.store.rows import STAND_IN, Key, Occupant, Seating
from wayfare.server.tables.chat import add_notice
from wayfare.server.tables.frames import seats_of
from wayfare.server.tables.names import seat_names
from wayfare.server.tables.table import Change, Table, commit


async def join(table: Table, caller: Caller, wanted: Join, usual_name: str | None) -> Joined:
    name = wanted.name or usual_name or await _name_of(table, caller)
    async with table.changing():
        before = table.row.seating
        own = Access.of(before, (), caller.player).seats
        if own and not wanted.another:
            seat = caller.likely_seat(before, wanted.seat)
            return Joined(seat=seat, name=seat_names(before)[seat] or name, token=None)
        seat, token = _free_seat(before, wanted.seat, caller.player), tokens.new_token()
        if own and usual_name and not wanted.name:
            # A club keeps a guest's name, so it must not be the member's.
            name = f"Player {seat + 1}"
        name = _own_name(before, seat, name)
        seating = before.with_seat(seat, name=name, key=caller.key(token), bot=None, freed=False)
        if table.row.setup.club is not None and not before.is_full:
            seating = seating.with_seat(seat, invited=None, guest=bool(own))
        change = await table.reseat(seating.hosted())
        if before.seats[seat].freed:
            await add_notice(change, "rejoined", seat, seating)
        return await change.answer(caller, Joined(seat=seat, name=name, token=token))


async def _name_of(table: Table, caller: Caller) -> str:
    if caller.player is None:
        raise Refusal("needs_name")
    return str((await table.database.read(players.load_player, caller.player)).name)


def _free_seat(seating: Seating, wanted: int | None, player: str | None) -> int:
    empty = {seat: one for seat, one in enumerate(seating.seats) if one.is_free or one.freed}
    if kept := [seat for seat, one in empty.items() if one.is_kept_for(player)]:
        return kept[0]
    free = [seat for seat, one in empty.items() if one.invited is None]
    if not free:
        raise Refusal("seat_kept" if empty else "table_full")
    if wanted is not None and wanted not in free:
        raise Refusal("seat_taken")
    return free[0] if wanted is None else wanted


async def rename(table: Table, caller: Caller, name: str, seat: int | None) -> Accepted:
    async with table.changing():
        seating = table.row.seating
        seat = caller.named_seat(seating, seat)
        name = _own_name(seating, seat, name)
        if name != seating.seats[seat].name:
            await commit(await table.reseat(seating.with_seat(seat, name=name)))
        return Accepted(revision=table.row.revision)


def _own_name(seating: Seating, seat: int, wanted: str) -> str:
    others = [other["name"] for at, other in enumerate(seats_of(seating)) if at != seat]
    return unlike(wanted, filter(None, others))


def occupant_at(table: Table, seat: int) -> Occupant:
    if not 0 <= seat < len(table.row.seating.seats):
        raise Refusal("no_such_seat")
    return table.row.seating.seats[seat]


def check_unfinished(table: Table) -> None:
    if table.row.status == "over":
        raise Refusal("game_is_over")


async def free(table: Table, caller: Caller, seat: int) -> Accepted:
    async with table.changing():
        seating = table.row.seating
        if (occupant := occupant_at(table, seat)).is_free and occupant.is_kept_for(caller.player):
            return await (await _declined(table, seat)).accept(caller)
        is_own = seat in caller.member(seating).seats
        if not is_own:
            caller.require_host(seating)
        check_unfinished(table)
        if (occupant.is_free and occupant.invited is None) or occupant.freed:
            return Accepted(revision=table.row.revision)
        if table.row.is_rated_play:
            raise Refusal("rated_table")
        if occupant.is_free:
            change = await table.reseat(seating.with_occupant(seat, Occupant()))
        elif occupant.name is None:
            change = await _without_bot(table, seat)
        else:
            change = await _without_person(table, seat, is_own)
        return await change.accept(caller)


async def _declined(table: Table, seat: int) -> Change:
    seating = table.row.seating
    invited = seating.seats[seat].invited
    assert invited is not None
    change = await table.reseat(seating.with_seat(seat, invited=replace(invited, declined=True)))
    if not invited.declined:
        asked = Occupant(invited.name, key=Key(None, player=invited.player))
        await add_notice(change, "declined", seat, seating.with_occupant(seat, asked))
    return change


async def _without_bot(table: Table, seat: int) -> Change:
    seating = table.row.seating
    emptied = seating.with_occupant(seat, Occupant())
    if not seating.is_full:
        return await table.reseat(emptied)
    if not seating.seats[seat].removable:
        raise Refusal("bot_to_end")
    seats = tuple(Occupant() if one.freed else one for one in emptied.seats)
    # The deal is taken back, so that nobody is handed the bot's cards or its moves.
    undealt = await table.earlier(table.row.setup.first_step or 0)
    change = await table.plan("seats", undealt, replace(emptied, seats=seats))
    await add_notice(change, "bot_removed", seat, seating)
    return change


async def _without_person(table: Table, seat: int, is_own: bool) -> Change:
    seating = table.row.seating
    occupant = seating.seats[seat]
    if not seating.is_full:
        change = await table.reseat(seating.with_occupant(seat, Occupant()))
    elif occupant.resigned:
        raise Refusal("seat_resigned")
    elif not is_own and seat in table.audience.presence.online:
        raise Refusal("present_not_freed")
    else:
        change = await table.reseat(seating.with_seat(seat, key=None, freed=True))
    change.writes += [
        chat.sign_lines(table.row.id, seat, str(occupant.name)),
        players.drop_seat_codes(table.row.id, seat),
    ]
    await add_notice(change, "left" if is_own else "freed", seat, seating)
    return change


async def resign(table: Table, caller: Caller, seat: int | None) -> Accepted:
    async with table.changing():
        return await concede(table, caller, caller.named_seat(table.row.seating, seat))


async def concede(table: Table, caller: Caller, seat: int) -> Accepted:
    """Call it while the table is `changing`."""
    seating = table.row.seating
    if seating.seats[seat].resigned:
        return Accepted(revision=table.row.revision)
    check_unfinished(table)
    if not seating.is_full:
        raise Refusal("early_resignation")
    change = await table.reseat(with_resignation(seating, seat))
    await add_notice(change, "resigned", seat, seating)
    return await change.accept(caller)


def with_resignation(seating: Seating, seat: int) -> Seating:
    return seating.settled().with_seat(seat, resigned=True, bot=STAND_IN)
