"""Crews and their trophy books."""

from functools import partial

from fastapi import Response

from wayfare.server.api import answers, bodies, club_bodies
from wayfare.server.routes.common import CREATES, REPLAYS, Sender, Server, json_text, new_router
from wayfare.server.tables.crews import book_of, file_of

router = new_router(prefix="/api/crews", tags=["crews"])


@router.post("", status_code=201, dependencies=[CREATES])
async def create_crew(wanted: bodies.NewCrew, caller: Sender, server: Server) -> answers.Crew:
    create = partial(server.crews.create, caller, wanted.game, wanted.name)
    return await read_crew(await server.receipts.once(caller.receipt, create), server)


@router.post("/import", status_code=201, dependencies=[CREATES])
async def import_crew(file: bodies.CrewFile, caller: Sender, server: Server) -> answers.Crew:
    """Makes a new crew with the file's trophies, which are taken on trust."""
    create = partial(server.crews.create, caller, file.game, file.name, file.trophies)
    return await read_crew(await server.receipts.once(caller.receipt, create), server)


@router.put("/{id}/name", dependencies=[REPLAYS])
async def rename_crew(id: str, wanted: bodies.Rename, server: Server) -> answers.Crew:
    return book_of(await server.crews.rename(id, wanted.name))


@router.post("/{id}/trophies", dependencies=[REPLAYS])
async def add_box_trophy(
    id: str, pad: club_bodies.FilledPad, caller: Sender, server: Server
) -> answers.Crew:
    """Puts the trophy of a game on the box in the book. A club's result does so by itself."""
    scored = await server.boxes.result_of(caller, pad)
    return book_of(await server.crews.award(id, scored.game, scored.totals.trophy))


@router.get("/{id}")
async def read_crew(id: str, server: Server) -> answers.Crew:
    return book_of(await server.crews.get(id))


@router.get("/{id}/export", response_model=bodies.CrewFile)
async def export_crew(id: str, server: Server) -> Response:
    file = file_of(await server.crews.get(id))
    return json_text(
        file.model_dump_json(indent=1, exclude_defaults=True) + "\n",
        save_as=f"{file.game}-crew.json",
    )
