"""Games that are played on cardboard. These store nothing."""

from fastapi import Response
from pydantic_core import to_json

from wayfare.server.api import club_answers, club_bodies
from wayfare.server.routes.common import REPLAYS, Sender, Server, json_text, new_router

router = new_router(prefix="/api/box", tags=["box"], dependencies=[REPLAYS])


@router.post("/deal", response_model=club_answers.Deal)
async def deal_set_up(wanted: club_bodies.BoxGame, caller: Sender, server: Server) -> Response:
    """A random set-up."""
    return json_text(to_json(await server.boxes.deal(caller, wanted)))


@router.post("/sums", response_model=club_answers.PadSums)
async def add_up_pad(pad: club_bodies.FilledPad, caller: Sender, server: Server) -> Response:
    """The fields of a score pad, any problem with each, and the totals. Start with no entries."""
    return json_text(to_json((await server.boxes.add_up(caller, pad)).sums()))
