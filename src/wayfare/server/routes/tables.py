"""Tables and the game played at them."""

from functools import partial
from typing import Annotated

from fastapi import Query, Response
from pydantic_core import to_json

from wayfare.server.api import answers, bodies, coach_answers
from wayfare.server.caller import Access
from wayfare.server.clubs.tables import vet
from wayfare.server.refusals import Refusal
from wayfare.server.routes.common import (
    CREATES,
    REPLAYS,
    FirstStep,
    Sender,
    Server,
    json_text,
    new_router,
)
from wayfare.server.store import queries
from wayfare.server.store.rows import TableRow
from wayfare.server.tables import frames

MAX_SUMMARIES = 100

router = new_router(prefix="/api/tables", tags=["tables"])


@router.post("/{id}/actions")
async def act(id: str, move: bodies.Move, caller: Sender, server: Server) -> answers.Accepted:
    """Makes a move, and answers once it is on disk."""
    table = await server.table(id, caller)
    return await server.receipts.unless_done(caller.receipt, partial(table.move, caller, move))


@router.get("/{id}", response_model=answers.TableView)
async def read_table(id: str, caller: Sender, server: Server) -> Response:
    """The table as the caller sees it; with no seat, as a spectator does."""
    table = await server.table(id, caller)
    return json_text(await table.view(caller.onlooker(table.row.seating)))


@router.post("", status_code=201, response_model=answers.TableCreated, dependencies=[CREATES])
async def create_table(wanted: bodies.NewTable, caller: Sender, server: Server) -> Response:
    async def create() -> tuple[str, str]:
        at_club = None
        if wanted.club is not None:
            at_club = await vet(server, await server.clubs.own(wanted.club, caller), caller, wanted)
            if at_club.invited:
                server.challenges.spend(caller.player)
        return await server.lobby.create(caller, wanted, at_club)

    table_id, host_token = await server.acquire(caller, create)
    table = await server.table(table_id, caller)
    return json_text(await table.view(Access(host=True), host_token=host_token), 201)


@router.get("", dependencies=[REPLAYS])
async def summarise_tables(
    caller: Sender,
    server: Server,
    id: Annotated[list[str], Query(default_factory=list, max_length=MAX_SUMMARIES)],
) -> list[answers.TableSummary]:
    """The tables with these ids, most recently changed first."""
    rows = await server.database.read(queries.table_rows, id)
    return [frames.summary_of(row) for row in await server.clubs.visible(rows, caller)]


@router.delete("/{id}", status_code=204)
async def delete_table(id: str, caller: Sender, server: Server) -> None:
    def check(row: TableRow) -> None:
        caller.require_host(row.seating)
        if row.is_rated_play:
            raise Refusal("rated_table")

    for row in await server.database.read(queries.table_rows, [id]):
        await server.clubs.admit(row, caller)
    await server.registry.delete(id, check)
    await server.reviews.forget(id)


@router.get("/{id}/board", response_model=answers.Board)
async def read_board(id: str, caller: Sender, server: Server) -> Response:
    table = await server.table(id, caller)
    return json_text(await table.at_position(lambda: to_json(table.history.game.board())))


@router.get("/{id}/log", response_model=answers.Log, dependencies=[REPLAYS])
async def read_log(id: str, caller: Sender, server: Server, first: FirstStep = 0) -> Response:
    """Every event so far, as the caller's seat saw it. People at one device get a spectator's."""
    table = await server.table(id, caller)
    held = caller.onlooker(table.row.seating).seats
    seat = held[0] if len(held) == 1 else None
    most = table.limits.log_page_bytes
    page = partial(frames.log_page, table.history, table.row.revision, seat, first, most)
    return json_text(await server.threads.replaying(table.history.game.custom_components).run(page))


@router.post("/{id}/undo")
async def undo(id: str, wanted: bodies.Undo, caller: Sender, server: Server) -> answers.Accepted:
    table = await server.table(id, caller)
    return await server.receipts.unless_done(caller.receipt, partial(table.undo, caller, wanted))


@router.post("/{id}/hint")
async def hint(
    id: str, wanted: bodies.HintRequest, caller: Sender, server: Server
) -> coach_answers.Hints:
    return await server.hints.hint(await server.table(id, caller), caller, wanted.revision)


@router.post("/{id}/rematch", dependencies=[CREATES])
async def rematch(
    id: str, wanted: bodies.Rematch, caller: Sender, server: Server
) -> answers.Created:
    """The next table, with the same people. In a rated game each must join to accept."""
    table = await server.table(id, caller)
    club = table.row.setup.club
    members = {} if club is None else (await server.clubs.find(club)).members
    return await server.receipts.once(
        caller.receipt, server.lobby.rematch, table, caller, wanted, members
    )
